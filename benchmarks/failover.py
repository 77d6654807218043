"""Times how long play stands still when one of three servers, or their database, fails.

    scripts/uv run python -m benchmarks.failover

Four players are spread over the servers. Each time runs from the trouble until five more moves,
one at least from every seat, have been acknowledged. Each game's record is then checked against
what was acknowledged. It starts a PostgreSQL of its own, as the tests do.
"""

import statistics
import tempfile
from contextlib import closing
from operator import methodcaller
from pathlib import Path

from tests.party import Cluster, Party
from tests.postgres import Postgres

RUNS = 5
TROUBLES = {
    "owner stopped (SIGTERM)": methodcaller("stop_owner"),
    "owner killed (SIGKILL)": methodcaller("kill_owner"),
    "owner frozen (SIGSTOP)": methodcaller("freeze_owner"),
    "database restarted": methodcaller("restart_database"),
    "database crashed and restarted": methodcaller("restart_database", crash=True),
}


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Postgres()) as postgres,
        closing(Cluster(postgres, Path(folder))) as cluster,
    ):
        for name, trouble in TROUBLES.items():
            seconds = []
            for _ in range(RUNS):
                with closing(Party(cluster)) as party:
                    seconds.append(trouble(party))
                    party.check_record()
            median = statistics.median(seconds)
            print(f"{name:32} median {median:4.1f} s, worst {max(seconds):4.1f} s", flush=True)


if __name__ == "__main__":
    main()
