"""Run as a child of the server: records on standard input, and their stories or reviews on
standard output. Each goes after a line that gives its length."""

import os
import signal
import sys
import threading
from queue import SimpleQueue


def _read(records: SimpleQueue[bytes]) -> None:
    while length := sys.stdin.buffer.readline():
        records.put(sys.stdin.buffer.read(int(length)))
    # The server has gone, however it went, so stop even in the middle of a game.
    os._exit(0)


def main(part: str, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    import msgspec

    from bluffhouse.bots.coach import review
    from bluffhouse.records import Record
    from bluffhouse.story import story

    work = story if part == "story" else review
    records: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=[records], daemon=True).start()
    while True:
        answer = msgspec.json.encode(work(Record.from_json(records.get())))
        sys.stdout.buffer.write(b"%d\n%s" % (len(answer), answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
