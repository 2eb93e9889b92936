// A Feed shows the latest of some lines up to a tick, the newest on top. A line leads to its tick.
class Feed {
  constructor(list, facts, goTo) {
    Object.assign(this, { list, facts, goTo });
    this.show([], 0);
  }

  show(lines, room) {
    Object.assign(this, { lines, room, first: 0, end: 0 });
    this.list.replaceChildren();
  }

  // Changes only the rows that come and go.
  draw(tick) {
    const end = countUpTo(this.lines.length, i => this.lines[i].tick, tick), first = Math.max(end - this.room, 0);
    if (first >= this.end || end <= this.first) {
      this.list.replaceChildren();
      Object.assign(this, { first, end: first });
    }
    for (; this.end > end; this.end--) this.list.firstChild.remove();
    for (; this.first < first; this.first++) this.list.lastChild.remove();
    for (; this.end < end; this.end++) this.list.prepend(this.rowOf(this.lines[this.end]));
    for (; this.first > first; this.first--) this.list.append(this.rowOf(this.lines[this.first - 1]));
  }

  rowOf(line) {
    const button = element("button", "", element("span", "when muted", line.tick), chip(this.facts.seats[line.seat]),
      element("span", "words " + (line.tone ?? ""), line.text));
    button.onclick = () => this.goTo(line);
    return element("li", "", button);
  }
}

const STORY_ROWS = 60;

// The Story is the panel of events, or of the log, for everyone or for one seat.
class Story {
  constructor(facts, goTo) {
    this.facts = facts;
    this.feed = new Feed(byID("lines"), facts, goTo);
    this.tick = facts.from;
    const nameOf = seat => facts.words[seat.name.values.findLast(Boolean)] ?? `Seat ${seat.number + 1}`;
    byID("filter").append(new Option("Everyone"), ...facts.seats.map(seat => new Option(nameOf(seat))));
    byID("filter").onchange = () => this.choose(this.isLog);
    byID("earlier").onclick = () => {
      this.feed.room += 3 * STORY_ROWS;
      this.draw(this.tick);
    };
  }

  choose(isLog) {
    const seat = byID("filter").selectedIndex - 1;
    const involves = line => {
      const other = this.facts.entity(line.other);
      return seat < 0 || line.seat === seat || other?.seat === seat && !other.neutral;
    };
    this.isLog = isLog;
    this.feed.show(this.facts.story.filter(line => Boolean(line.isLog) === isLog && involves(line)), STORY_ROWS);
    this.draw(this.tick);
  }

  draw(tick) {
    this.tick = tick;
    this.feed.draw(tick);
    const empty = this.isLog ? "Nothing has been logged yet." : "Nothing has happened yet.";
    const untold = this.facts.untold ? `The page had no room for the last ${this.facts.untold} lines.` : "";
    byID("story-note").textContent = this.feed.end ? untold : empty;
    byID("earlier").hidden = this.feed.first === 0;
  }
}
