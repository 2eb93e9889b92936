"""A Ritual bot that is a program of its own. It needs only Python 3's standard library.

    grimoire match "exec:python3 outside/starter.py" stalker

or, as a contest bot:

    python3 outside/starter.py --listen 8765
    grimoire match ws://127.0.0.1:8765 stalker

It walks to the middle and sets wolves on whoever it meets. Change Summoner.turn to make it yours.
The manual's "Outside bots" page describes the messages.
"""

import argparse
import base64
import collections
import gzip
import hashlib
import json
import socketserver
import struct
import sys

STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # by direction: up, down, left, right
WALKABLE = {0, 3, 5}  # desert, bush, and land that is out of sight
WOLF, WOLF_COST = 6, 30
ADD, SUB, MUL, GET_OWN_INFORMATION, JMPEQ0, JMPG0, CMP, MOVE_TO, USE_ABILITY = 18, 19, 20, 40, 42, 45, 46, 47, 48


def instruction(number, *operands):
    """An operand is a register such as "r1", or an integer."""
    params = [{"type": 0, "value": int(o[1:])} if isinstance(o, str) else {"type": 1, "value": o} for o in operands]
    return {"instruction": number, "params": params}


def wolf_program(x, y):
    """Runs to a tile, and howls when it is near."""
    run = 11  # the index of the last instruction
    return [
        instruction(GET_OWN_INFORMATION, "r1", "r2", "r3", "r4"),  # x, y, life, howls
        instruction(CMP, "r4", 0),
        instruction(JMPEQ0, run),
        instruction(SUB, "r1", x, "r1"),
        instruction(SUB, "r2", y, "r2"),
        instruction(MUL, "r1", "r1", "r1"),
        instruction(MUL, "r2", "r2", "r2"),
        instruction(ADD, "r1", "r2", "r1"),
        instruction(CMP, "r1", 8),
        instruction(JMPG0, run),
        instruction(USE_ABILITY, 0),
        instruction(MOVE_TO, x, y),
    ]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def free_steps(tiles, at):
    for direction, (dx, dy) in enumerate(STEPS):
        x, y = at[0] + dx, at[1] + dy
        if 0 <= x < len(tiles) and 0 <= y < len(tiles[0]):
            if tiles[x][y]["background"] in WALKABLE and "entity" not in tiles[x][y]:
                yield direction, (x, y)


def step_toward(tiles, start, goal):
    """The first step of a path to the reachable tile nearest the goal, or None."""
    first, queue = {start: None}, collections.deque([start])
    while queue and goal not in first:
        at = queue.popleft()
        for direction, to in free_steps(tiles, at):
            if to not in first:
                first[to] = direction if at == start else first[at]
                queue.append(to)
    return first[min(first, key=lambda at: distance(at, goal))]


class Summoner:
    """One seat in one match."""

    def __init__(self):
        self.id = None
        self.tick = -1

    def hear(self, message):
        """Returns the reply, or None for the message that gets none."""
        if message.get("gameStatus") == "start":
            self.id = message["id"]
            return None
        self.tick += 1  # the contest's maps have no tick, so they are counted, from 0
        # A reply that names its tick can never be taken for another one.
        return {"tick": self.tick, **self.turn(message["map"])}

    def turn(self, tiles):
        summoners = {
            (x, y): tile["entity"]
            for x, column in enumerate(tiles)
            for y, tile in enumerate(column)
            if tile.get("entity", {}).get("type") == "summoner"
        }
        here = next(at for at, summoner in summoners.items() if summoner["id"] == self.id)
        me = summoners.pop(here)
        middle = (len(tiles) // 2, len(tiles[0]) // 2)
        enemy = min(summoners, key=lambda at: distance(here, at), default=None)
        room = [direction for direction, _ in free_steps(tiles, here)]

        if room and me["mana"] >= (WOLF_COST if enemy else 100):  # full mana would go to waste
            target = enemy or middle
            print("a wolf goes to", target, file=sys.stderr)  # under exec:, this goes to the match log
            return {"type": "summon", "direction": room[0], "entityType": WOLF, "code": wolf_program(*target)}
        if enemy and distance(here, enemy) == 1:
            return {"type": "punch", "to": enemy}
        direction = step_toward(tiles, here, middle)
        return {"type": "nothing"} if direction is None else {"type": "move", "direction": direction}


def play_on_standard_streams():
    summoner = Summoner()
    for line in sys.stdin:
        reply = summoner.hear(json.loads(line))
        if reply is not None:
            print(json.dumps(reply), flush=True)


class WebSocket(socketserver.StreamRequestHandler):
    """Just enough of RFC 6455 for one seat."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
    disable_nagle_algorithm = True

    def handle(self):
        self.shake_hands()
        summoner = Summoner()
        for text in self.messages():
            reply = summoner.hear(json.loads(gzip.decompress(base64.b64decode(text))))
            if reply is not None:
                self.send(self.TEXT, json.dumps(reply).encode())

    def shake_hands(self):
        key = b""
        while line := self.rfile.readline().strip():
            name, _, value = line.partition(b":")
            if name.lower() == b"sec-websocket-key":
                key = value.strip()
        accept = base64.b64encode(hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
        self.wfile.write(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n"
        )

    def messages(self):
        text = b""
        while len(head := self.rfile.read(2)) == 2:
            final, kind, length = head[0] & 0x80, head[0] & 0x0F, head[1] & 0x7F
            if length >= 126:
                length = int.from_bytes(self.rfile.read(2 if length == 126 else 8), "big")
            mask = self.rfile.read(4)  # a client's frames always have one
            payload = bytes(byte ^ mask[i % 4] for i, byte in enumerate(self.rfile.read(length)))
            if kind == self.CLOSE:
                self.send(self.CLOSE, payload)
                return
            if kind == self.PING:
                self.send(self.PONG, payload)
            elif kind != self.PONG:
                text += payload
                if final:
                    yield text
                    text = b""

    def send(self, kind, payload):
        if len(payload) < 126:
            head = struct.pack("!BB", 0x80 | kind, len(payload))
        elif len(payload) < 1 << 16:
            head = struct.pack("!BBH", 0x80 | kind, 126, len(payload))
        else:
            head = struct.pack("!BBQ", 0x80 | kind, 127, len(payload))
        self.wfile.write(head + payload)


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 16


def main():
    parser = argparse.ArgumentParser(description="A Ritual bot. It plays on standard input and output, or listens.")
    parser.add_argument("--listen", type=int, metavar="PORT", help="serve the contest's protocol; 0 picks a free port")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    options = parser.parse_args()
    if options.listen is None:
        play_on_standard_streams()
        return
    with Server((options.host, options.listen), WebSocket) as server:
        print("ws://%s:%d" % server.server_address, flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
