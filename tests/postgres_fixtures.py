"""A test module asks for these with `pytest_plugins`."""

import os

import pytest

from tests.postgres import Postgres, programs

NOT_INSTALLED = "PostgreSQL is not installed (on Debian: apt-get install postgresql)"


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NOT_INSTALLED)
    # No test cuts the power, and syncing dozens of new databases takes long.
    running = Postgres("-c", "fsync=off")
    yield running
    running.close()


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
