// The Standings list the seats, with their points and health.
class Standings {
  constructor(facts, select) {
    this.facts = facts;
    this.list = document.querySelector("#standings ol");
    this.rows = facts.seats.map(seat => {
      const button = element("button", "seat");
      button.dataset.seat = seat.number;
      button.onclick = () => select(this.championOf(seat));
      return element("li", "", button);
    });
  }

  // The entity that stands for a seat, or else the last that did.
  championOf(seat) {
    const earlier = seat.leader.values.filter((id, i) => id && seat.leader.ticks[i] <= this.tick);
    return this.facts.entity(earlier.at(-1));
  }

  draw(tick, selected) {
    this.tick = tick;
    const ranking = this.facts.ranking(tick);
    refill(this.list, ranking.map(seat => seat.number), () => ranking.map(seat => this.rows[seat.number]));
    for (const seat of ranking) {
      const button = this.rows[seat.number].firstChild, state = this.stateOf(seat, tick);
      button.classList.toggle("out", state.isOut);
      button.setAttribute("aria-pressed", Boolean(selected) && selected === this.championOf(seat));
      refill(button, state, () => this.cellsOf(seat, state));
    }
  }

  stateOf(seat, tick) {
    const leader = this.facts.entity(seat.leader.at(tick)), place = seat.place.at(tick);
    const tallies = seat.tallies.map((tally, i) =>
      ({ name: this.facts.tallies[i], value: tally.value.at(tick), limit: tally.limit.at(tick) }));
    return {
      name: this.facts.nameOf(seat, tick), place, tallies, isOut: !leader && place !== 1,
      points: seat.points.at(tick), kills: seat.kills.at(tick),
      errors: seat.errors.at(tick), faults: seat.faults.at(tick),
      bars: leader && !place && !tallies.length ? this.facts.statsOf(leader, tick).filter(stat => stat.bar) : [],
    };
  }

  cellsOf(seat, state) {
    const count = (what, picture, tone) => {
      const made = element("span", "count " + what, icon(picture, tone), state[what]);
      return state[what] ? Object.assign(made, { title: what }) : "";
    };
    const counts = element("span", "counts", count("faults", "warning", "caution"),
      count("errors", "warning", "danger"), count("kills", "skull"),
      state.place ? element("span", "place", ordinal(state.place)) : "");
    const middle = element("div", "",
      element("div", "top", element("span", "name", state.name), state.place === 1 ? icon("crown", "gold") : "",
        counts));
    if (state.bars.length) middle.append(element("div", "bars", ...state.bars.map(statBar)));
    if (state.tallies.length) {
      const [first] = state.tallies, words = state.tallies.map(t => `${t.name}\u00a0${t.value}/${t.limit}`);
      middle.append(element("div", "bars", bar(first.value / (first.limit || 1), seat.colour)),
        element("div", "tallies", words.join(" · ")));
    }
    return [chip(seat), middle, element("b", "points", state.points)];
  }
}
