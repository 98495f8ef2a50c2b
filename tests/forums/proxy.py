"""A proxy on loopback that speaks HTTP and SOCKS5, and leads only to one practice board."""

import re
import select
import socket
import socketserver
import threading
from base64 import b64encode
from contextlib import suppress

USER, SECRET = "owl", "s3cr3t/#@"
_CREDENTIALS = b64encode(f"{USER}:{SECRET}".encode())


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, board_port):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.board_port, self.place = board_port, f"127.0.0.1:{self.server_address[1]}"
        self.tls = None  # a context in which it plays the board's end of a tunnel
        self.drips = False
        self.closing, self.shook_hands = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            client = self.request
            if not (self._socks() if client.recv(1, socket.MSG_PEEK) == b"\5" else self._http()):
                return
            self.server.shook_hands.set()
            if self.server.tls:
                client = self.server.tls.wrap_socket(client, server_side=True)
            with client, socket.create_connection(("127.0.0.1", self.server.board_port)) as board:
                while True:
                    (source, *_), _, _ = select.select([client, board], [], [])
                    if not (data := source.recv(2**16)):
                        return
                    if source is client:
                        board.sendall(re.sub(rb"^(GET|POST) http://[^/]+", rb"\1 ", data))
                    else:
                        client.sendall(data)

    def _http(self):
        head = self.request.recv(2**16, socket.MSG_PEEK)
        if _CREDENTIALS not in head:
            self.request.recv(2**16)
            self._say(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            return False
        if head.startswith(b"CONNECT"):
            self.request.recv(2**16)
            self._say(b"HTTP/1.1 200 " + b"a" * 255 + b"\r\n\r\n")
        return True

    def _socks(self):
        self.request.recv(512)
        self._say(b"\5\2")
        if not self.request.recv(512).endswith(SECRET.encode()):
            self._say(b"\1\1")
            return False
        self._say(b"\1\0")
        self.request.recv(512)
        self._say(b"\5\0\0\3\xff" + b"a" * 255 + b"\0\0")
        return True

    def _say(self, data):
        for piece in [bytes([byte]) for byte in data] if self.server.drips else [data]:
            self.request.sendall(piece)
            self.server.closing.wait(0.03 * self.server.drips)
