"""A real PostgreSQL of the tests' own: in a temporary folder, on loopback, as an ordinary user."""

import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.serving import PATIENCE

PASSWORD = "hunter2-of-the-tests"


def programs():
    """The folder that holds `initdb`, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).resolve().parent


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return result


class Postgres:
    def __init__(self, *flags):
        self.flags = flags
        self.programs, self.port, self.names = programs(), free_port(), itertools.count()
        # Not under pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="bluffhouse-postgres-"))
        self.options = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        (self.folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:
            # It refuses to run as root.
            self.options |= {"user": "nobody", "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, "nobody")
        flags = "-D data -U bluff -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        subprocess.run([self.programs / "initdb", *flags.split()], check=True, **self.options)
        self.start()

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", ""]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*command, "-p", str(self.port), *self.flags], stderr=log, **self.options
            )
        wait_for(self._is_ready)

    def _is_ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        ask = [self.programs / "pg_isready", "-q", "-d", self.url("postgres")]
        return subprocess.run(ask).returncode == 0

    def stop(self, crash=False):
        """After a crash it has to recover from its log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(PATIENCE)

    def close(self):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://bluff:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test{next(self.names)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer:
    """A real pooler in front of a `Postgres`."""

    def __init__(self, postgres, *settings):
        self.postgres, self.port = postgres, free_port()
        users, config = (postgres.folder / f"{self.port}.{kind}" for kind in ("users", "ini"))
        users.write_text(f'"bluff" "{PASSWORD}"\n')
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {self.port}", "unix_socket_dir ="]
        lines += ["auth_type = scram-sha-256", f"auth_file = {users}", *settings]
        config.write_text("\n".join(lines))
        self.process = subprocess.Popen([pgbouncer(), "--quiet", config], **postgres.options)
        ask = [postgres.programs / "pg_isready", "-q", "-d", self.url(postgres.url("postgres"))]
        wait_for(lambda: subprocess.run(ask).returncode == 0)

    def url(self, direct):
        return direct.replace(f":{self.postgres.port}/", f":{self.port}/")

    def close(self):
        self.process.kill()
        self.process.wait(PATIENCE)


def sql(url, statement):
    """What psql prints for it."""
    command = [programs() / "psql", "-XqAt", "-d", url, "-c", statement]
    env = os.environ | {"PGOPTIONS": "-c search_path=bluffhouse"}
    return subprocess.check_output(command, env=env, text=True, timeout=PATIENCE).strip()


def dump(url, *flags):
    """Plain SQL, without pg_dump's comments and its commands for psql."""
    flags += ("--no-owner", "--inserts", "--schema", "bluffhouse")
    text = subprocess.check_output([programs() / "pg_dump", *flags, url], text=True)
    return re.sub(r"(?m)^(--.*|\\.*|)\n", "", text)
