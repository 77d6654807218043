import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.serving import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the programs that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def serve(tmp_path):
    """Starts real servers, each with these flags and by default a data folder of its own."""
    servers = []

    def start(*flags, data=None, **options):
        servers.append(Server(data or tmp_path / f"data{len(servers)}", *flags, **options))
        return servers[-1]

    yield start
    _close(servers)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One real server with no flags, for a module's tests to share."""
    shared = Server(tmp_path_factory.mktemp("server") / "data")
    yield shared
    _close([shared])


def _close(servers):
    for each in servers:
        each.close()
    for each in servers:
        assert '"stack"' not in each.log(), f"The server logged a fault: {each.log()}"
