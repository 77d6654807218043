"""Run as a child of the server: records or links on standard input, and what is made of them on
standard output. Each goes after a line that gives its length."""

import io
import os
import signal
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

from bluffhouse.refusal import Refused

# An answer that starts with this is the code of a refusal.
REFUSED = b"!"


def _maker(part: str) -> Callable[[bytes], bytes]:
    """Imports only what this part needs, for somebody is waiting."""
    if part == "qr":
        import segno

        def draw(link: bytes) -> bytes:
            code, svg = segno.make_qr(link.decode()), io.BytesIO()
            code.save(svg, kind="svg", dark="#1d101a", light="#fbf3df", omitsize=True)
            return svg.getvalue()

        return draw
    import msgspec

    from bluffhouse.bots.coach import review
    from bluffhouse.records import Record
    from bluffhouse.story import story

    tell = story if part == "story" else review
    return lambda record: msgspec.json.encode(tell(Record.from_json(record)))


def _read(inbox: SimpleQueue[bytes]) -> None:
    while length := sys.stdin.buffer.readline():
        inbox.put(sys.stdin.buffer.read(int(length)))
    # The server has gone, however it went, so stop even in the middle of a game.
    os._exit(0)


def main(part: str, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    make, inbox = _maker(part), SimpleQueue[bytes]()
    threading.Thread(target=_read, args=[inbox], daemon=True).start()
    while True:
        try:
            made = make(inbox.get())
        except Refused as refusal:
            made = REFUSED + refusal.code.encode()
        sys.stdout.buffer.write(b"%d\n%s" % (len(made), made))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
