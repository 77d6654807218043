"""Starting Chromium, for the tests and for the scripts that take screenshots."""

import os
import shutil

from playwright.sync_api import Browser, Playwright, expect

# Unlike localhost this is no secure context, just as a LAN address over plain http is none.
INSECURE_HOST = "bluffhouse.test"

expect.set_options(timeout=20_000)


def launch(playwright: Playwright) -> Browser:
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(
        executable_path=os.environ.get("BLUFFHOUSE_CHROMIUM") or found,
        args=[
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
        ],
    )


def insecure(url: str) -> str:
    """The same loopback address under a name that makes the page an insecure context."""
    return url.replace("127.0.0.1", INSECURE_HOST).replace("localhost", INSECURE_HOST)
