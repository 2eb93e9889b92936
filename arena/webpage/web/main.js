const ZOOM_STEP = 1.5;

// The Player joins the board and the panels, and holds what is selected.
class Player {
  constructor(facts, reel) {
    this.facts = facts;
    this.board = new Board(reel, facts);
    this.playback = new Playback(facts, () => this.draw());
    this.transport = new Transport(facts, this.playback);
    this.standings = new Standings(facts, entity => this.select(entity));
    this.story = new Story(facts, line => this.goTo(line));
    this.inspector = new Inspector(facts, reel, line => this.goTo(line));
    this.selected = undefined;
    this.follows = false;
    // panelsTick is the tick that the panels show. They follow only when it changes.
    this.panelsTick = -1;
    this.outcome = facts.outcome();
    document.querySelector("#outcome span").textContent = this.outcome;
    this.watchBoard();
    this.watchTabs();
    this.watchKeys();
    theme.onChange = () => this.playback.redraw();
  }

  // A link that ends in #tick=97 opens there, paused.
  start() {
    const followLink = () => {
      const tick = /^#tick=(\d+)$/.exec(location.hash)?.[1];
      if (tick) this.playback.seek(Number(tick));
      return tick;
    };
    addEventListener("hashchange", followLink);
    if (!followLink() && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.playback.play();
  }

  draw() {
    const { position, tick } = this.playback;
    this.board.draw(position, this.selected, this.follows);
    this.transport.draw();
    if (tick === this.panelsTick) return;
    this.panelsTick = tick;
    this.standings.draw(tick, this.selected);
    this.story.draw(tick);
    this.inspector.draw(tick);
    byID("outcome").hidden = !this.outcome || tick < this.facts.to;
  }

  select(entity) {
    this.selected = entity;
    this.inspector.choose(entity);
    this.panelsTick = -1;
    this.follow(this.follows && Boolean(entity));
  }

  follow(follows) {
    this.follows = follows;
    byID("follow").setAttribute("aria-pressed", follows);
    this.playback.redraw();
  }

  toggleFollow() {
    const camera = this.board.camera, near = camera.reel.levels.at(-1).scale;
    if (!this.selected) return;
    if (!this.follows && !camera.chosen) camera.zoom(Math.max(near / camera.now.scale, ZOOM_STEP));
    this.follow(!this.follows);
  }

  selectNext(step) {
    const present = this.facts.entities.filter(entity => entity.isOnBoard(this.playback.tick));
    const index = present.indexOf(this.selected);
    this.select(present.at(index < 0 ? Math.min(step, 0) : (index + step) % present.length));
  }

  goTo(line) {
    const entity = this.facts.entity(line.entity), camera = this.board.camera;
    this.playback.seek(line.tick);
    if (!entity) return;
    this.select(entity);
    const tick = clamp(line.tick, entity.from, entity.to);
    if (camera.chosen) camera.choose(entity.x.at(tick) + 0.5, entity.y.at(tick) + 0.5);
  }

  tap(x, y, isTouch) {
    const found = this.board.entitiesAt(x, y, this.playback.position, isTouch ? 20 : 8);
    this.select(found[(found.indexOf(this.selected) + 1) % found.length]);
    if (this.selected && this.isNarrow()) this.showTab("inspector");
  }

  zoom(factor, x, y) {
    this.board.camera.zoom(factor, x, y);
    this.playback.redraw();
  }

  fit() {
    this.board.camera.chosen = null;
    this.follow(false);
  }

  watchBoard() {
    const canvas = byID("figures"), { board, playback } = this;
    watchGestures(canvas, {
      tap: (x, y, isTouch) => this.tap(x, y, isTouch),
      zoom: (factor, x, y) => this.zoom(factor, x, y),
      hover: (x, y) => canvas.classList.toggle("over-entity", board.entitiesAt(x, y, playback.position, 8).length > 0),
      pan: (dx, dy) => {
        board.camera.pan(dx, dy);
        this.follow(false);
      },
    });
    new ResizeObserver(([{ contentRect }]) => {
      board.resize(contentRect.width, contentRect.height);
      this.showTab(byID("player").dataset.tab);
      this.draw();
    }).observe(byID("stage"));
    byID("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    byID("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    byID("fit").onclick = () => this.fit();
    byID("follow").onclick = () => this.toggleFollow();
    byID("deselect").onclick = () => this.select(undefined);
  }

  // The style sheet decides whether the standings and the inspector are tabs.
  isNarrow() { return document.querySelector("#tabs [data-tab=inspector]").offsetWidth > 0; }

  watchTabs() {
    document.querySelector("#tabs [data-tab=log]").hidden = !this.facts.story.some(line => line.isLog);
    for (const button of byID("tabs").children) button.onclick = () => this.showTab(button.dataset.tab);
    this.showTab("standings");
  }

  showTab(wanted) {
    const tab = this.isNarrow() || wanted === "log" ? wanted : "events";
    byID("player").dataset.tab = tab;
    for (const button of byID("tabs").children) button.setAttribute("aria-pressed", button.dataset.tab === tab);
    if (this.story.isLog !== (tab === "log")) this.story.choose(tab === "log");
  }

  watchKeys() {
    const { playback, facts } = this;
    const actions = {
      " ": () => playback.toggle(),
      ArrowRight: () => playback.step(),
      ArrowLeft: () => playback.stepBack(),
      ArrowUp: () => playback.setSpeed(playback.speed + 1),
      ArrowDown: () => playback.setSpeed(playback.speed - 1),
      Home: () => playback.seek(facts.from),
      End: () => playback.seek(facts.to),
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.fit(),
      f: () => this.toggleFollow(),
      n: () => this.selectNext(1),
      N: () => this.selectNext(-1),
      Escape: () => this.select(undefined),
    };
    addEventListener("keydown", event => {
      const action = actions[event.key], pressesButton = event.key === " " && event.target.matches("button");
      if (!action || pressesButton || event.target.matches("select")) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    });
    // What the mouse has used gives the keys back, so that Space still pauses.
    addEventListener("click", event => event.detail && event.target.closest("button")?.blur());
    addEventListener("change", event => event.target.matches("select:hover") && event.target.blur());
  }
}

async function unpack(base64) {
  if (!window.DecompressionStream) throw new Error("this browser is too old; one from 2023 or later will do");
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

let player;

async function load() {
  const show = await unpack(byID("data").textContent), facts = new Facts(show.facts);
  byID("data").remove();
  player = new Player(facts, await Reel.load(show.reel, facts));
  player.start();
  byID("notice").hidden = true;
  byID("player").classList.remove("loading");
}

load().catch(error => byID("notice").textContent = `This match cannot be shown: ${error.message}.`);
