// Plays Treasure War with the real Socket.IO 0.9 client: node bot.js URL
// It exits once it has scored by bringing a treasure home.
const socket = require("socket.io-client").connect(process.argv[2], { reconnect: false });
const steps = { n: [0, -1], ne: [1, -1], e: [1, 0], se: [1, 1], s: [0, 1], sw: [-1, 1], w: [-1, 0], nw: [-1, -1] };
const key = (p) => `${p.x},${p.y}`;
const known = new Map();

// The first step of a shortest known way to a tile that is wanted.
function toward(from, blocked, wanted) {
  const queue = [from];
  const seen = new Set([key(from), ...blocked]);
  for (const at of queue) {
    for (const [dir, [dx, dy]] of Object.entries(steps)) {
      const next = { x: at.x + dx, y: at.y + dy, dir: at.dir || dir };
      if (seen.has(key(next)) || known.get(key(next)) === "wall") continue;
      if (wanted(key(next))) return next.dir;
      seen.add(key(next));
      if (known.has(key(next))) queue.push(next);
    }
  }
}

socket.emit("set name", "real client");
socket.on("error", (error) => { throw new Error(error); });
socket.on("tick", ({ you, tiles, nearby_items, nearby_players }) => {
  if (you.stash.treasures.length > 0) {
    console.log(`${you.name} has ${you.score}`);
    return socket.disconnect();
  }
  for (const tile of tiles) if (tile.type === "wall" || tile.type === "floor") known.set(key(tile), tile.type);
  const goals = (you.item_in_hand ? [you.stash] : nearby_items).map(key);
  if (goals.includes(key(you.position))) return socket.emit(you.item_in_hand ? "drop" : "pick up");
  const go = (wanted) => toward(you.position, nearby_players.map(key), wanted);
  const dir = go((at) => goals.includes(at)) || go((at) => !known.has(at)) || Object.keys(steps)[Math.floor(Math.random() * 8)];
  socket.emit("move", { dir });
});
socket.on("disconnect", () => process.exit());
