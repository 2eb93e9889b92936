const clamp = (x, least, most) => Math.min(Math.max(x, least), most);
const blend = (from, to, share) => from + (to - from) * share;

// How many of some sorted items come no later than a tick.
function countUpTo(length, tickOf, tick) {
  let low = 0, high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(middle) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

function runningSums(steps) {
  let sum = 0;
  return steps.map(step => sum += step);
}

// A Series is a number that changes from tick to tick: see reel.Series and reel.Choices.
class Series {
  constructor(written, isChoices = false) {
    const half = written.length / 2;
    this.ticks = runningSums(written.slice(0, half));
    this.values = isChoices ? written.slice(half) : runningSums(written.slice(half));
  }

  at(tick) {
    const count = countUpTo(this.ticks.length, i => this.ticks[i], tick);
    return count ? this.values[count - 1] : 0;
  }
}
