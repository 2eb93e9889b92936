const byID = id => document.getElementById(id);

// Strings among the children become text, and never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function icon(name, className = "") {
  const space = "http://www.w3.org/2000/svg", svg = document.createElementNS(space, "svg");
  svg.setAttribute("class", "icon " + className);
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.appendChild(document.createElementNS(space, "use")).setAttribute("href", "#" + name);
  return svg;
}

// A seat's number on its colour. With no seat it is empty.
function chip(seat) {
  const made = element("span", "chip", seat ? seat.number + 1 : "");
  made.style.setProperty("--colour", seat?.colour ?? "");
  made.style.setProperty("--ink", seat?.ink ?? "");
  return made;
}

function bar(share, colour) {
  const filled = element("i");
  filled.style.width = 100 * clamp(share, 0, 1) + "%";
  filled.style.background = colour;
  return element("span", "bar", filled);
}

// The first stat is life.
function statBar(stat, index) {
  const share = stat.value / stat.limit;
  return bar(share, index > 0 ? "var(--info)" : share <= 0.3 ? "var(--danger)" : "var(--good)");
}

function ordinal(n) {
  const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
  return n + suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(n)];
}

// Fills an element anew, unless it already shows the same.
function refill(target, shows, makeChildren) {
  const key = JSON.stringify(shows);
  if (target.shows !== key) target.replaceChildren(...makeChildren());
  target.shows = key;
}
