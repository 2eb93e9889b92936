// The Board draws a moment of the match on two canvases: the ground, which seldom changes, and what moves over it.
class Board {
  constructor(reel, facts) {
    this.reel = reel;
    this.facts = facts;
    this.camera = new Camera(reel);
    this.groundPen = byID("ground").getContext("2d", { alpha: false });
    this.pen = byID("figures").getContext("2d");
    this.painter = new Painter(this.pen, reel.pictures, reel.captions);
    this.density = 1;
  }

  resize(width, height) {
    const mostDensity = 2.5;
    this.density = Math.min(devicePixelRatio, mostDensity);
    Object.assign(this.camera, { width: Math.max(width, 1), height: Math.max(height, 1) });
    for (const { canvas } of [this.groundPen, this.pen]) {
      canvas.width = Math.round(this.camera.width * this.density);
      canvas.height = Math.round(this.camera.height * this.density);
    }
    this.reel.ground.drawn = "";
  }

  draw(position, selected, follows) {
    const { camera, density, pen } = this, { width, height } = pen.canvas;
    const area = selected?.isOnBoard(Math.floor(position)) ? selected.areaAt(position) : null;
    camera.fit(position);
    if (area && follows) camera.choose((area[0] + area[2]) / 2, (area[1] + area[3]) / 2);
    const corner = camera.toStage(0, 0), scale = camera.now.scale;
    const view = { scale: scale * density, x: corner.x * density, y: corner.y * density, width, height };
    this.reel.ground.draw(this.groundPen, position, view);
    pen.clearRect(0, 0, width, height);
    this.painter.reset();
    this.reel.levelFor(scale).draw(this.painter, position, view);
    if (area) this.drawBrackets(area, view);
  }

  drawBrackets([left, top, right, bottom], view) {
    const pen = this.pen, x = view.x + (left + right) / 2 * view.scale, y = view.y + (top + bottom) / 2 * view.scale;
    const half = (Math.max(right - left, bottom - top) / 2 + 0.2) * view.scale + 6 * this.density, arm = 0.6 * half;
    pen.beginPath();
    for (const [across, down] of [[-1, -1], [1, -1], [1, 1], [-1, 1]]) {
      pen.moveTo(x + across * arm, y + down * half);
      pen.lineTo(x + across * half, y + down * half);
      pen.lineTo(x + across * half, y + down * arm);
    }
    Object.assign(pen, { globalAlpha: 1, lineCap: "round", lineJoin: "round" });
    for (const [style, points] of [["#17122699", 4], ["#ffffff", 2]]) {
      Object.assign(pen, { strokeStyle: style, lineWidth: points * this.density });
      pen.stroke();
    }
  }

  // Returns the entities nearest to a point of the stage, within some points: several if they share a place.
  entitiesAt(x, y, position, slack) {
    const at = this.camera.toBoard(x, y), tick = Math.floor(position), near = [];
    for (const entity of this.facts.entities) {
      if (!entity.isOnBoard(tick)) continue;
      const [left, top, right, bottom] = entity.areaAt(position);
      const outside = Math.hypot(at.x - clamp(at.x, left, right), at.y - clamp(at.y, top, bottom));
      if (outside * this.camera.now.scale > slack) continue;
      near.push({ entity, gap: Math.hypot(at.x - (left + right) / 2, at.y - (top + bottom) / 2) });
    }
    near.sort((a, b) => a.gap - b.gap || a.entity.neutral - b.entity.neutral);
    return near.filter(({ gap }) => gap === near[0].gap).map(({ entity }) => entity);
  }
}
