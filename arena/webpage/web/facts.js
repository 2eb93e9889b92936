// These read what facts.go has gathered.

const readGauge = gauge => ({ value: new Series(gauge.value), limit: new Series(gauge.limit) });

class Entity {
  constructor(data) {
    Object.assign(this, data);
    for (const key of ["x", "y", "ground"]) this[key] = new Series(data[key]);
    this.stats = data.stats.map(readGauge);
  }

  isOnBoard(tick) { return tick >= this.from && tick <= this.to; }

  // The left, top, right and bottom of its squares, part of the way through a tick.
  areaAt(position) {
    const tick = Math.floor(position), glide = series => blend(series.at(tick), series.at(tick + 1), position - tick);
    const x = glide(this.x), y = glide(this.y), [left, top, right, bottom] = this.body;
    return [x + left, y + top, x + right, y + bottom];
  }
}

class Seat {
  constructor(data, number) {
    Object.assign(this, data, { number });
    for (const key of ["name", "place", "points", "kills", "errors", "faults", "life", "leader"]) {
      this[key] = new Series(data[key]);
    }
    this.tallies = data.tallies.map(readGauge);
  }
}

class Facts {
  constructor(data) {
    Object.assign(this, data);
    this.seats = data.seats.map((seat, number) => new Seat(seat, number));
    this.entities = data.entities.map(entity => new Entity(entity));
    this.byID = new Map(this.entities.map(entity => [entity.id, entity]));
  }

  entity(id) { return this.byID.get(id); }

  nameOf(seat, tick) { return this.words[seat.name.at(tick)]; }

  // The seats that are taken. Those still playing keep their order, so that rows stay put.
  ranking(tick) {
    const key = this.hosted ? seat => -seat.points.at(tick) : seat => seat.place.at(tick);
    return this.seats.filter(seat => this.nameOf(seat, tick)).sort((a, b) => key(a) - key(b));
  }

  // The stats that an entity has.
  statsOf(entity, tick) {
    return this.stats
      .map((stat, i) => ({ ...stat, value: entity.stats[i].value.at(tick), limit: entity.stats[i].limit.at(tick) }))
      .filter(stat => stat.limit > 0);
  }

  // Who has won, in words, or "".
  outcome() {
    const winners = this.seats.filter(seat => seat.place.at(this.to) === 1).map(seat => this.nameOf(seat, this.to));
    if (!this.over || winners.length === 0) return "";
    if (winners.length === 1) return `${winners[0]} wins`;
    return winners.length === 2 ? `${winners[0]} and ${winners[1]} tie` : `${winners.length} bots tie`;
  }
}
