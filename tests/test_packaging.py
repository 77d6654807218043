"""Each way to install gives a `bluffhouse` that serves the pages from any folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import Server

ROOT = Path(__file__).parents[1]


def run(*command, cwd=None):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """The source as it is now, with nothing built."""
    copy = tmp_path / "checkout"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def test_a_wheel_built_from_the_source_archive_serves_the_pages(checkout, tmp_path, monkeypatch):
    uv, site = ROOT / "scripts" / "uv", tmp_path / "site"
    run(uv, "build", "--python", sys.executable, "--out-dir", tmp_path, checkout)
    (wheel,) = tmp_path.glob("*.whl")
    run(uv, "pip", "install", "--python", sys.executable, "--no-deps", "--target", site, wheel)
    shutil.rmtree(checkout)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    assert str(site) in run(sys.executable, "-c", "import bluffhouse; print(bluffhouse.__file__)")

    server = Server(tmp_path / "data")
    try:
        for page in ("/", "/shake", "/wheel", "/g/any"):
            html = server.fetch(page).read().decode()
            scripts = re.findall(r'src="\./(assets/[^"]+\.js)"', html)
            assert scripts
            assert all(server.fetch(f"/{script}").status == 200 for script in scripts)
    finally:
        server.close()
