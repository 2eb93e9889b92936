// The Inspector describes the selected entity.
class Inspector {
  constructor(facts, reel, goTo) {
    this.facts = facts;
    this.reel = reel;
    this.feed = new Feed(byID("own-story"), facts, goTo);
  }

  choose(entity) {
    const rows = 20;
    this.entity = entity;
    byID("hint").hidden = Boolean(entity);
    byID("details").hidden = !entity;
    if (!entity) return;
    byID("portrait").src = this.reel.sources[entity.portrait];
    byID("subject-name").textContent = entity.name;
    this.feed.show(this.facts.story.filter(line => line.entity === entity.id || line.other === entity.id), rows);
  }

  draw(tick) {
    const e = this.entity;
    if (!e) return;
    const stats = e.isOnBoard(tick) ? this.facts.statsOf(e, tick) : [];
    const rows = stats.map((stat, i) => this.rowOf(stat, i, tick)).filter(Boolean);
    if (!e.name.includes(e.kind)) rows.push(["kind", e.kind]);
    if (e.program) rows.push(["runs", element("span", "name", e.program)]);
    byID("whereabouts").textContent = this.whereabouts(tick);
    byID("stats").replaceChildren(
      ...rows.map(([name, ...cells]) => element("div", "", element("dt", "name", name), element("dd", "", ...cells))));
    this.feed.draw(tick);
  }

  whereabouts(tick) {
    const e = this.entity;
    if (tick < e.from) return `appears in tick ${e.from - 1}`;
    if (tick > e.to) return `gone since tick ${e.to}`;
    return `(${e.x.at(tick)}, ${e.y.at(tick)}) ${this.facts.words[e.ground.at(tick)]}`;
  }

  rowOf(stat, index, tick) {
    if (!stat.isSeat) return [stat.name, statBar(stat, index), element("span", "", `${stat.value} / ${stat.limit}`)];
    const seat = this.facts.seats[stat.value - 1];
    return seat && [stat.name, element("span", "name gold", this.facts.nameOf(seat, tick))];
  }
}
