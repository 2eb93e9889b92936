// The Transport is the buttons, and the timeline with its chart and its marks of deaths and errors.
class Transport {
  constructor(facts, playback) {
    this.facts = facts;
    this.playback = playback;
    this.span = Math.max(facts.to - facts.from, 1);
    this.charts = this.listCharts();
    byID("play").onclick = () => playback.toggle();
    byID("back").onclick = () => playback.stepBack();
    byID("forward").onclick = () => playback.step();
    byID("speed").append(...SPEEDS.map(([, label]) => new Option(label)));
    byID("speed").onchange = event => playback.setSpeed(event.target.selectedIndex);
    byID("charted").append(...this.charts.map(chart => new Option(chart.name)));
    byID("charted").onchange = () => this.drawChart();
    byID("last-tick").textContent = "/ " + facts.to;
    byID("tick").style.minWidth = String(facts.to).length + "ch";
    Object.assign(byID("scrubber"), { min: facts.from, max: facts.to });
    byID("scrubber").oninput = event => playback.seek(event.target.valueAsNumber);
    this.watchDrags(byID("timeline"));
    this.addMarks();
    new ResizeObserver(() => this.drawChart()).observe(byID("timeline"));
  }

  // The range input serves the keyboard. On a phone it would move only if a drag began on its thumb.
  watchDrags(timeline) {
    const seek = event => {
      const box = timeline.getBoundingClientRect();
      this.playback.seek(this.facts.from + Math.round((event.clientX - box.left) / box.width * this.span));
    };
    timeline.onpointerdown = event => {
      timeline.setPointerCapture(event.pointerId);
      seek(event);
    };
    timeline.onpointermove = event => timeline.hasPointerCapture(event.pointerId) && seek(event);
  }

  // The first is what the game is won by.
  listCharts() {
    const { seats, points, tallies, charts } = this.facts;
    const of = (name, seriesOf) => ({ name, lines: seats.map(seat => ({ seat, series: seriesOf(seat) })) });
    const life = { ...of("life", seat => seat.life), isStacked: true };
    const score = of(points || "points", seat => seat.points);
    const tally = tallies.slice(0, 1).map(name => of(name, seat => seat.tallies[0].value));
    const own = [...new Set(charts.map(chart => chart.name))].map(name => ({
      name,
      lines: charts.filter(chart => chart.name === name).map(({ seat, ticks, values }) =>
        ({ seat: seats[seat], series: Object.assign(new Series([]), { ticks, values }) })),
    }));
    return [...points ? [score, ...tally, life] : [...tally, life, score], ...own];
  }

  drawChart() {
    const canvas = byID("chart"), chart = this.charts[byID("charted").selectedIndex];
    canvas.width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 2);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const ticks = Array.from({ length: canvas.width }, (_, x) => this.facts.from + x / (canvas.width - 1) * this.span);
    const rows = chart.lines.map(line => ticks.map(tick => line.series.at(Math.round(tick))));
    for (let i = 1; chart.isStacked && i < rows.length; i++) {
      rows[i] = rows[i].map((value, x) => value + rows[i - 1][x]);
    }
    const least = Math.min(0, ...rows.map(row => Math.min(...row)));
    const range = Math.max(...rows.map(row => Math.max(...row))) - least || 1;
    const pen = canvas.getContext("2d"), margin = chart.isStacked ? 0 : 2 * devicePixelRatio;
    const yOf = value => blend(canvas.height - margin, margin, (value - least) / range);
    for (let i = rows.length - 1; i >= 0; i--) {
      pen.beginPath();
      rows[i].forEach((value, x) => pen.lineTo(x, yOf(value)));
      Object.assign(pen, { fillStyle: chart.lines[i].seat.colour, lineJoin: "round" });
      if (chart.isStacked) {
        pen.lineTo(canvas.width, canvas.height);
        pen.lineTo(0, canvas.height);
        pen.fill();
        continue;
      }
      for (const [style, points] of [["#17122655", 2.6], [chart.lines[i].seat.colour, 1.6]]) {
        Object.assign(pen, { strokeStyle: style, lineWidth: points * devicePixelRatio });
        pen.stroke();
      }
    }
  }

  addMarks() {
    const slots = 60, taken = new Set();
    const add = (tick, name, tone) => {
      const share = (tick - this.facts.from) / this.span, slot = name + Math.round(share * slots);
      if (taken.has(slot)) return;
      taken.add(slot);
      byID("marks").appendChild(icon(name, tone)).style.left = 100 * share + "%";
    };
    for (const seat of this.facts.seats) {
      const placed = seat.place.ticks[0];
      if (placed > this.facts.from && seat.life.at(placed) === 0) add(placed - 1, "skull", "muted");
    }
    for (const line of this.facts.story) {
      if (line.tone === "danger") add(line.tick, "warning", "danger");
    }
  }

  draw() {
    const { position, tick, isPlaying, speed } = this.playback;
    byID("future").style.width = 100 * (1 - (position - this.facts.from) / this.span) + "%";
    const shows = [tick, isPlaying, speed].join();
    if (shows === this.shows) return;
    this.shows = shows;
    byID("tick").textContent = tick;
    byID("scrubber").value = tick;
    byID("speed").selectedIndex = speed;
    byID("play").classList.toggle("playing", isPlaying);
    byID("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  }
}
