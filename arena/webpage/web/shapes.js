// The forms of paint.Form, and the one that package reel adds.
const FILL = 0, OUTLINE = 1, OVAL = 2, GLOW = 3, RING = 4, STREAK = 5, STAMP = 6, SILHOUETTE = 7, TEXT = 8;
const LIMIT = -1;
const TURN = 2 * Math.PI;

// A Painter draws shapes as package paint does. A shape's lengths are in pixels, and its colour is 0xRRGGBB.
class Painter {
  constructor(pen, pictures, captions) {
    this.pen = pen;
    this.pictures = pictures;
    this.captions = captions;
    this.styles = remembering();
    this.glows = remembering();
    this.silhouettes = remembering();
    this.isLimited = false;
    this.colour = -1;
  }

  styleOf(colour) { return this.styles(colour, () => "#" + colour.toString(16).padStart(6, "0")); }

  dip(colour) {
    if (colour !== this.colour) this.pen.fillStyle = this.styleOf(colour);
    this.colour = colour;
  }

  // Lifts any limit, and forgets the pen's colour.
  reset() {
    if (this.isLimited) this.pen.restore();
    this.isLimited = false;
    this.colour = -1;
  }

  draw(form, s) {
    this.pen.globalAlpha = s.alpha;
    switch (form) {
      case FILL: return this.fill(s);
      case OUTLINE: return this.outline(s);
      case OVAL: return this.oval(s);
      case GLOW: return this.glow(s);
      case RING: return this.ring(s);
      case STREAK: return this.streak(s);
      case STAMP: return this.centred(this.pictures[s.item].forWidth(s.spanX), s.x, s.y, s.spanX, s.spanY);
      case SILHOUETTE: return this.silhouette(s);
      case TEXT: return this.text(s);
      case LIMIT: return this.limit(s);
    }
  }

  fill(s) {
    if (s.spanX <= 0 || s.spanY <= 0) return;
    const left = Math.round(s.x), top = Math.round(s.y);
    this.dip(s.colour);
    this.pen.fillRect(left, top, Math.max(Math.round(s.x + s.spanX) - left, 1),
      Math.max(Math.round(s.y + s.spanY) - top, 1));
  }

  outline(s) {
    const left = Math.round(s.x), top = Math.round(s.y), line = Math.max(Math.round(s.width), 1);
    const width = Math.round(s.x + s.spanX) - left, height = Math.round(s.y + s.spanY) - top;
    if (Math.min(width, height) <= 2 * line) return this.fill(s);
    this.dip(s.colour);
    this.pen.fillRect(left, top, width, line);
    this.pen.fillRect(left, top + height - line, width, line);
    this.pen.fillRect(left, top + line, line, height - 2 * line);
    this.pen.fillRect(left + width - line, top + line, line, height - 2 * line);
  }

  // Makes the path of an ellipse, unless it is empty.
  ellipse(s) {
    if (s.spanX <= 0 || s.spanY <= 0) return false;
    this.pen.beginPath();
    this.pen.ellipse(s.x, s.y, s.spanX, s.spanY, 0, 0, TURN);
    return true;
  }

  oval(s) {
    this.dip(s.colour);
    if (this.ellipse(s)) this.pen.fill();
  }

  ring(s) {
    this.pen.strokeStyle = this.styleOf(s.colour);
    this.pen.lineWidth = Math.max(s.width, 1);
    if (this.ellipse(s)) this.pen.stroke();
  }

  glow(s) {
    const colour = s.colour & 0xf8f8f8 | 0x040404, radius = 48, stops = 10;
    const picture = this.glows(colour, () => {
      const canvas = newCanvas(2 * radius, 2 * radius), pen = canvas.getContext("2d");
      pen.fillStyle = pen.createRadialGradient(radius, radius, 0, radius, radius, radius);
      for (let i = 0; i <= stops; i++) {
        const t = 1 - i / stops, alpha = Math.round(255 * t * t * (3 - 2 * t));
        pen.fillStyle.addColorStop(i / stops, this.styleOf(colour) + alpha.toString(16).padStart(2, "0"));
      }
      pen.fillRect(0, 0, canvas.width, canvas.height);
      return canvas;
    });
    if (s.spanX > 0 && s.spanY > 0) this.centred(picture, s.x, s.y, 2 * s.spanX, 2 * s.spanY);
  }

  streak(s) {
    if (s.width <= 0 && s.endWidth <= 0) return;
    const pen = this.pen, side = Math.atan2(s.spanY, s.spanX) + TURN / 4, thinnest = 0.2;
    this.dip(s.colour);
    pen.beginPath();
    pen.arc(s.x, s.y, Math.max(s.width / 2, thinnest), side, side + TURN / 2);
    pen.arc(s.x + s.spanX, s.y + s.spanY, Math.max(s.endWidth / 2, thinnest), side + TURN / 2, side + TURN);
    pen.fill();
  }

  centred(image, x, y, width, height) { this.pen.drawImage(image, x - width / 2, y - height / 2, width, height); }

  silhouette(s) {
    const picture = this.silhouettes(s.item * 2 ** 24 + s.colour, () => {
      const image = this.pictures[s.item].sizes[0];
      const canvas = newCanvas(image.width, image.height), pen = canvas.getContext("2d");
      pen.drawImage(image, 0, 0);
      pen.globalCompositeOperation = "source-in";
      pen.fillStyle = this.styleOf(s.colour);
      pen.fillRect(0, 0, canvas.width, canvas.height);
      return new Picture(canvas);
    });
    this.centred(picture.forWidth(s.spanX), s.x, s.y, s.spanX, s.spanY);
  }

  text(s) {
    const pen = this.pen, caption = this.captions[s.item], size = Math.round(s.width), base = s.y + 0.36 * size;
    pen.font = `bold ${size}px system-ui, sans-serif`;
    pen.textAlign = ["left", "center", "right"][caption.align + 1];
    if (s.haloAlpha > 0) {
      pen.globalAlpha = s.haloAlpha;
      pen.strokeStyle = `rgb(${caption.halo})`;
      pen.lineWidth = 2 * Math.max(1.2, size / 9);
      pen.lineJoin = "round";
      pen.strokeText(caption.text, s.x, base);
      pen.globalAlpha = s.alpha;
    }
    this.dip(s.colour);
    pen.fillText(caption.text, s.x, base);
  }

  limit(s) {
    this.reset();
    this.isLimited = true;
    this.pen.save();
    this.pen.beginPath();
    this.pen.rect(s.x, s.y, s.spanX, s.spanY);
    this.pen.clip();
  }
}
