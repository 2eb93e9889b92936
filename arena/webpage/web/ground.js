// The Ground is the sky, the terrain and the zone's veil.
class Ground {
  static async load({ ground, board }) {
    const [night, day, start, sheet, veil] = await Promise.all(
      [ground.night, ground.day, ground.terrain, ground.sheet, ground.veil].map(loadPhoto));
    return Object.assign(new Ground(), {
      night, day, start, sheet, veil, board, corner: ground.corner, scale: ground.scale, patches: ground.patches,
      zone: new Series(ground.zone), terrain: new Picture(start), patched: 0,
    });
  }

  // How many outer rings are veiled. They close in smoothly.
  ringsAt(position) {
    const tick = Math.floor(position), t = position - tick;
    return blend(this.zone.at(tick), this.zone.at(tick + 1), t * t * (3 - 2 * t));
  }

  patchesAt(position) { return countUpTo(this.patches.length, i => this.patches[i].tick, position); }

  patch(count) {
    if (count === this.patched) return;
    this.canvas ??= newCanvas(this.start.width, this.start.height);
    const pen = this.canvas.getContext("2d");
    if (count < this.patched || this.patched === 0) {
      pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
      pen.drawImage(this.start, 0, 0);
      this.patched = 0;
    }
    for (const p of this.patches.slice(this.patched, count)) {
      pen.clearRect(p.x, p.y, p.width, p.height);
      pen.drawImage(this.sheet, p.sheetX, p.sheetY, p.width, p.height, p.x, p.y, p.width, p.height);
    }
    this.patched = count;
    this.terrain = new Picture(this.canvas);
  }

  // Draws only if the picture would differ from the last.
  draw(pen, position, view) {
    const rings = this.ringsAt(position), patches = this.patchesAt(position);
    const key = [rings, patches, theme.isLight, ...Object.values(view)].join();
    if (key === this.drawn) return;
    this.drawn = key;
    this.patch(patches);
    this.drawSky(pen, view);
    const zoom = view.scale / this.scale, width = this.start.width * zoom;
    pen.drawImage(this.terrain.forWidth(width), view.x + this.corner[0] * view.scale,
      view.y + this.corner[1] * view.scale, width, this.start.height * zoom);
    if (rings > 0 && this.veil) this.drawVeil(pen, rings, view);
  }

  drawSky(pen, view) {
    const parallax = 6, sky = theme.isLight ? this.day : this.night, side = sky.width;
    const first = at => (Math.round(at / parallax) % side - side) % side;
    for (let y = first(view.y); y < view.height; y += side) {
      for (let x = first(view.x); x < view.width; x += side) pen.drawImage(sky, x, y);
    }
  }

  drawVeil(pen, rings, view) {
    const [, , width, height] = this.board, inset = Math.min(rings, width / 2, height / 2);
    const outline = by => {
      const left = Math.round(view.x + by * view.scale), top = Math.round(view.y + by * view.scale);
      pen.rect(left, top, Math.round(view.x + (width - by) * view.scale) - left,
        Math.round(view.y + (height - by) * view.scale) - top);
    };
    pen.save();
    pen.beginPath();
    outline(0);
    outline(inset);
    pen.clip("evenodd");
    pen.drawImage(this.veil, view.x, view.y, width * view.scale, height * view.scale);
    pen.restore();
  }
}
