// A Camera says which point of the board is in the middle of the stage, and how many points a unit takes.
class Camera {
  constructor(reel) {
    this.reel = reel;
    this.width = 1;
    this.height = 1;
    // chosen is null while the camera fits the board.
    this.chosen = null;
    this.fitted = { x: 0, y: 0, scale: 1 };
  }

  get now() { return this.chosen ?? this.fitted; }

  fitOf([left, top, right, bottom]) {
    const scale = 0.976 * Math.min(this.width / (right - left), this.height / (bottom - top));
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  // The fitted view closes in behind the zone.
  fit(position) {
    const ringsKept = 2, leastSide = 16, [, , width, height] = this.reel.board;
    const rings = Math.min(this.reel.ground.ringsAt(position) - ringsKept, (Math.min(width, height) - leastSide) / 2);
    const inset = Math.max(rings, 0), share = clamp(1 + rings / ringsKept, 0, 1);
    const safe = [inset, inset, width - inset, height - inset];
    this.fitted = this.fitOf(this.reel.extent.map((edge, i) => blend(edge, safe[i], share)));
  }

  toBoard(x, y) {
    const now = this.now;
    return { x: now.x + (x - this.width / 2) / now.scale, y: now.y + (y - this.height / 2) / now.scale };
  }

  toStage(x, y) {
    const now = this.now;
    return { x: this.width / 2 + (x - now.x) * now.scale, y: this.height / 2 + (y - now.y) * now.scale };
  }

  choose(x, y, scale = this.now.scale) {
    const [, , width, height] = this.reel.board;
    this.chosen = { x: clamp(x, 0, width), y: clamp(y, 0, height), scale };
  }

  pan(dx, dy) { this.choose(this.now.x - dx / this.now.scale, this.now.y - dy / this.now.scale); }

  // Keeps the same thing at a point of the stage.
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const whole = this.fitOf(this.reel.extent), held = this.toBoard(x, y);
    const most = Math.max(2.5 * this.reel.levels.at(-1).scale, 2 * this.fitted.scale);
    const scale = Math.min(this.now.scale * factor, most);
    if (scale <= whole.scale) this.chosen = this.fitted.scale > whole.scale ? whole : null;
    else this.choose(held.x - (x - this.width / 2) / scale, held.y - (y - this.height / 2) / scale, scale);
  }
}
