"""A test module asks for these with `pytest_plugins`."""

import pytest

from tests.installed import require
from tests.postgres import Postgres, programs


@pytest.fixture(scope="session")
def postgres():
    require(programs(), "PostgreSQL", "on Debian: apt-get install postgresql")
    # No test cuts the power, and syncing dozens of new databases takes long.
    running = Postgres("-c", "fsync=off")
    yield running
    running.close()


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
