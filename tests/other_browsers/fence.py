"""A SOCKS5 proxy that leads a browser to one server on loopback, and nowhere else."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.browser.chromium import INSECURE_HOST

NO_PASSWORD = b"\x05\x00"
CONNECT_BY_NAME = b"\x05\x01\x00\x03"
GRANTED, NOT_ALLOWED = (bytes([5, answer, 0, 1, 0, 0, 0, 0, 0, 0]) for answer in (0, 2))


@contextmanager
def fence(port):
    """Gives the proxy's own port."""
    allowed = bytes([len(INSECURE_HOST)]) + INSECURE_HOST.encode() + port.to_bytes(2)

    class Gate(StreamRequestHandler):
        def handle(self):
            with suppress(OSError, ValueError):
                _, methods = self.rfile.read(2)
                self.rfile.read(methods)
                self.wfile.write(NO_PASSWORD)
                if self.rfile.read1() != CONNECT_BY_NAME + allowed:
                    self.wfile.write(NOT_ALLOWED)
                    return
                with socket.create_connection(("127.0.0.1", port)) as server:
                    self.wfile.write(GRANTED)
                    _join(self.connection, server)

    with ThreadingTCPServer(("127.0.0.1", 0), Gate) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=(0.02,)).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


def _join(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(1 << 16)):
                return
            (other if source is one else one).sendall(data)
