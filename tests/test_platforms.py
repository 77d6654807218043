"""Hosts have no compiler, so all that is installed must come ready-made for their machines.

Nothing here runs on those systems: it checks what the registries and the locks hold for them.
"""

import json
import os
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# uv's name for each, and npm's.
HOSTS = {
    "x86_64-pc-windows-msvc": ("win32", "x64"),
    "aarch64-pc-windows-msvc": ("win32", "arm64"),
    "x86_64-apple-darwin": ("darwin", "x64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-manylinux_2_28": ("linux", "x64"),
    "aarch64-manylinux_2_28": ("linux", "arm64"),
}


def run(*command, env=None, stdin=None):
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | (env or {}), input=stdin, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments, stdin=None):
    oldest_mac = {"MACOSX_DEPLOYMENT_TARGET": "13.5"}
    return run(ROOT / "scripts" / "uv", *arguments, env=oldest_mac, stdin=stdin)


@pytest.fixture(scope="module")
def locks(tmp_path_factory):
    """What is locked for running, and what a build would choose today."""
    folder = tmp_path_factory.mktemp("locks")
    running, building = folder / "pylock.running.toml", folder / "pylock.building.toml"
    uv("export", "--frozen", "--no-dev", "--all-extras", "--no-emit-project", "-o", running)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    everywhere = "--universal", "--python-version", PYTHONS[0]
    uv("pip", "compile", "-", *everywhere, "-o", building, stdin="\n".join(needs))
    return running, building


@pytest.mark.parametrize("host", HOSTS)
def test_every_python_package_has_a_wheel(locks, host, tmp_path):
    pretend = "pip", "install", "--dry-run", "--no-build", "--target", tmp_path
    for python in PYTHONS:
        for lock in locks:
            uv(*pretend, "--python-platform", host, "--python-version", python, "-r", lock)


@pytest.mark.parametrize("host", HOSTS)
def test_every_native_npm_package_is_locked(host):
    system, cpu = HOSTS[host]
    packages = json.loads((ROOT / "web/package-lock.json").read_text())["packages"]
    checked = []
    for name, package in packages.items():
        optional = package.get("optionalDependencies", {})
        # A native tool names one build for each system.
        if any("linux-x64" in each for each in optional):
            builds = [packages.get(f"node_modules/{each}", {}) for each in optional]
            assert any(system in it.get("os", ()) and cpu in it["cpu"] for it in builds), name
            checked.append(name)
    assert "node_modules/rolldown" in checked


def test_no_two_files_differ_only_in_case():
    names = Counter(run("git", "ls-files").lower().splitlines())
    assert [name for name, count in names.items() if count > 1] == []


ON_THE_OLDEST = """
import asyncio, importlib, pkgutil, sys
import aiohttp.web, bluffhouse, gymnasium

assert all(each.__file__.startswith(sys.argv[1]) for each in (aiohttp, gymnasium))
for module in pkgutil.walk_packages(bluffhouse.__path__, "bluffhouse."):
    importlib.import_module(module.name)
bluffhouse.bots.pettingzoo.env("cards").reset()

async def stay_silent():
    runner = aiohttp.web.AppRunner(aiohttp.web.Application(), keepalive_timeout=0.1)
    await runner.setup()
    await aiohttp.web.TCPSite(runner, "127.0.0.1", 0).start()
    reader, writer = await asyncio.open_connection(*runner.addresses[0])
    await asyncio.wait_for(reader.read(), 30)

asyncio.run(stay_silent())
"""


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="The oldest NumPy has no wheel for it.")
def test_the_oldest_libraries_allowed_import_and_close_a_silent_connection(tmp_path):
    oldest = "--resolution", "lowest-direct", "--no-build", "--no-compile-bytecode"
    wanted = "-r", "pyproject.toml", "--all-extras"
    uv("pip", "install", "--python", sys.executable, "--target", tmp_path, *oldest, *wanted)
    run(sys.executable, "-c", ON_THE_OLDEST, tmp_path, env={"PYTHONPATH": str(tmp_path)})
