"""Listens for the contest's protocol: a WebSocket for each seat of each match."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import socketserver
import struct
from typing import Callable, Iterator

from ._link import Seat


class WebSocket(socketserver.StreamRequestHandler):
    """Just enough of RFC 6455 for one seat."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        self.shake_hands()
        seat = self.server.new_seat()
        for text in self.messages():
            reply = seat.hear(json.loads(gzip.decompress(base64.b64decode(text))))
            if reply is not None:
                self.send(self.TEXT, reply.encode())

    def shake_hands(self) -> None:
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

    def messages(self) -> Iterator[bytes]:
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

    def send(self, kind: int, payload: bytes) -> None:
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
    new_seat: Callable[[], Seat]


def listen(host: str, port: int, new_seat: Callable[[], Seat]) -> None:
    with Server((host, port), WebSocket) as server:
        server.new_seat = new_seat
        print(f"ws://{host}:{server.server_address[1]}", flush=True)
        server.serve_forever()
