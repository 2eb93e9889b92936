const SPEEDS = [[0.25, "¼×"], [0.5, "½×"], [1, "1×"], [2, "2×"], [4, "4×"], [8, "8×"], [16, "16×"]];

// Playback is where the page stands in the match, and how it is moving. It calls draw at most once a frame.
class Playback {
  constructor(facts, draw) {
    this.facts = facts;
    this.draw = draw;
    // position is in ticks, and goal is where to stop.
    this.position = facts.from;
    this.goal = facts.from;
    this.isPlaying = false;
    this.speed = SPEEDS.findIndex(([factor]) => factor === 1);
    this.isDue = false;
    this.lastFrame = 0;
  }

  get tick() { return Math.floor(this.position); }

  redraw() {
    if (!this.isDue) requestAnimationFrame(time => this.advance(time));
    this.isDue = true;
  }

  advance(time) {
    const longestFrame = 200; // a stall should not skip the action
    const seconds = this.lastFrame ? Math.min(time - this.lastFrame, longestFrame) / 1000 : 0;
    this.position = Math.min(this.position + seconds * this.facts.pace * SPEEDS[this.speed][0], this.goal);
    const goesOn = this.position < this.goal;
    this.isDue = false;
    this.isPlaying &&= goesOn;
    this.lastFrame = goesOn ? time : 0;
    if (goesOn) this.redraw();
    this.draw();
  }

  seek(tick) {
    this.position = clamp(tick, this.facts.from, this.facts.to);
    this.runTo(this.position);
  }

  runTo(goal, isPlaying = false) {
    this.goal = Math.min(goal, this.facts.to);
    this.isPlaying = isPlaying;
    this.redraw();
  }

  play() {
    if (this.position === this.facts.to) this.position = this.facts.from;
    this.runTo(this.facts.to, true);
  }

  toggle() {
    if (this.isPlaying) this.seek(Math.round(this.position));
    else this.play();
  }

  // Plays one tick. Asked again meanwhile, it skips to where it was going.
  step() {
    this.position = this.isPlaying ? Math.ceil(this.position) : this.goal;
    this.runTo(this.position + 1);
  }

  stepBack() { this.seek(Math.ceil(this.position) - 1); }

  setSpeed(index) {
    this.speed = clamp(index, 0, SPEEDS.length - 1);
    this.redraw();
  }
}
