// This plays what package reel has recorded: see its description of curves, tracks, clips and strands.

// A Table is rows of numbers, from 1. Past the first few of a row, they name rows of another table.
class Table {
  constructor(written, plain, build) {
    this.written = written;
    this.build = build;
    this.starts = [0];
    this.built = [];
    let named = 0;
    for (let at = 0; at < written.length; at += written[at] + 1) {
      this.starts.push(at);
      for (let i = plain + 1; i <= written[at]; i++) written[at + i] ||= ++named;
    }
    this.built.length = this.starts.length;
  }

  row(id) {
    const start = this.starts[id];
    return this.built[id] ??= this.build(this.written.slice(start + 1, start + 1 + this.written[start]));
  }
}

function inRows(columns) {
  const numbers = [];
  for (let row = 0; row < columns[0]?.length; row++) {
    for (const column of columns) numbers.push(column[row]);
  }
  return numbers;
}

// A curve stays at its last value.
function valueOf(curve, moment) {
  const last = curve.length - 1, before = Math.floor(moment);
  return before >= last ? curve[last] : blend(curve[before], curve[before + 1], moment - before);
}

// A Level is all that moves, as it is drawn at one scale.
class Level {
  constructor(data, steps, facts) {
    this.scale = data.scale;
    this.quanta = data.quanta;
    this.steps = steps;
    this.facts = facts;
    this.first = new Series(data.first, true);
    this.strands = data.strands;
    const curves = new Table(data.curves, Infinity, runningSums);
    const tracks = new Table(inRows(data.tracks), 5, ([form, first, last, startX, startY, ...ids]) => {
      const [item, x, y, spanX, spanY, width, endWidth, red, green, blue, alpha, haloAlpha] =
        ids.map(id => curves.row(id));
      return {
        form, first, last, startX, startY,
        item, x, y, spanX, spanY, width, endWidth, red, green, blue, alpha, haloAlpha,
      };
    });
    this.clips = new Table(data.clips, 0, ids => this.clipOf(ids.map(id => tracks.row(id))));
    this.tick = -1;
    this.shape = {};
  }

  // A clip's reach is how far from its anchor it may draw, in units.
  clipOf(tracks) {
    const most = curve => Math.max(...curve.map(Math.abs));
    let reach = 0;
    for (const t of tracks) {
      t.reach ??= Math.max(Math.abs(t.startX) + most(t.x) + most(t.spanX), Math.abs(t.startY) + most(t.y) +
        most(t.spanY)) + most(t.width) * (t.form === TEXT ? 30 : 1) + most(t.endWidth);
      reach = Math.max(reach, t.reach);
    }
    return { tracks, reach: reach / this.quanta };
  }

  strand(id) {
    const data = this.strands[id - 1];
    return data.read ??= {
      entity: this.facts.entity(data.entity), x: new Series(data.x), y: new Series(data.y),
      clip: new Series(data.clip, true), next: new Series(data.next, true),
    };
  }

  // Returns the clips of a tick and their anchors, from the back to the front.
  partsOf(tick) {
    if (tick === this.tick) return this.parts;
    this.tick = tick;
    this.parts = [];
    for (let id = this.first.at(tick); id;) {
      const strand = this.strand(id), entity = strand.entity?.isOnBoard(tick) ? strand.entity : null;
      this.parts.push({
        clip: this.clips.row(strand.clip.at(tick)),
        x: strand.x.at(tick) + (entity?.x.at(tick) ?? 0), y: strand.y.at(tick) + (entity?.y.at(tick) ?? 0),
      });
      id = strand.next.at(tick);
    }
    return this.parts;
  }

  // The view has the pixels a unit, the pixel of the board's corner, and the canvas's size.
  draw(painter, position, view) {
    const tick = Math.floor(position), moment = (position - tick) * this.steps, nearest = Math.round(moment);
    for (const part of this.partsOf(tick)) {
      const x = view.x + part.x * view.scale, y = view.y + part.y * view.scale, reach = part.clip.reach * view.scale;
      if (x + reach < 0 || y + reach < 0 || x - reach > view.width || y - reach > view.height) continue;
      for (const track of part.clip.tracks) {
        if (nearest < track.first || nearest > track.last) continue;
        const shape = this.shapeOf(track, Math.max(moment - track.first, 0), x, y, view.scale / this.quanta);
        if (shape.alpha > 0 || shape.haloAlpha > 0 || track.form === LIMIT) painter.draw(track.form, shape);
      }
      if (painter.isLimited) painter.reset();
    }
  }

  shapeOf(track, moment, x, y, pixels) {
    const s = this.shape;
    s.item = valueOf(track.item, Math.round(moment));
    s.x = x + (track.startX + valueOf(track.x, moment)) * pixels;
    s.y = y + (track.startY + valueOf(track.y, moment)) * pixels;
    s.spanX = valueOf(track.spanX, moment) * pixels;
    s.spanY = valueOf(track.spanY, moment) * pixels;
    s.width = valueOf(track.width, moment) * pixels;
    s.endWidth = valueOf(track.endWidth, moment) * pixels;
    s.colour = valueOf(track.red, moment) << 16 | valueOf(track.green, moment) << 8 | valueOf(track.blue, moment);
    s.alpha = valueOf(track.alpha, moment) / 255;
    s.haloAlpha = valueOf(track.haloAlpha, moment) / 255;
    return s;
  }
}

class Reel {
  static async load(data, facts) {
    const [ground, ...images] = await Promise.all([Ground.load(data), ...data.pictures.map(loadImage)]);
    return Object.assign(new Reel(), {
      ground, extent: data.extent, board: data.board, captions: data.captions, sources: data.pictures,
      pictures: images.map(image => new Picture(image)),
      levels: data.levels.map(level => new Level(level, data.steps, facts)),
    });
  }

  // Returns the level that was drawn nearest to some points a unit.
  levelFor(scale) {
    const gap = level => Math.abs(Math.log(level.scale / scale));
    return this.levels.reduce((best, level) => gap(level) < gap(best) ? level : best);
  }
}
