"""Starting Firefox and WebKitGTK, each at a phone's size and behind a proxy."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.installed import require

WIDTH, HEIGHT = 390, 664


def _living_in(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home)}


@contextmanager
def firefox(proxy_port, home):
    options = webdriver.FirefoxOptions()
    found = which("firefox-esr") or which("firefox")
    options.binary_location = require(found, "Firefox", "on Debian: apt-get install firefox-esr")
    geckodriver = require(which("geckodriver"), "geckodriver", "conda-forge has it")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.proxy = Proxy({"socksProxy": f"127.0.0.1:{proxy_port}", "socksVersion": 5})
    # Firefox's own services may otherwise go round the proxy.
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(geckodriver, env=_living_in(home))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be made so narrow.
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(driver.current_window_handle, size)
        yield driver


class _OnAVirtualScreen(webdriver.WebKitGTKService):
    def command_line_args(self):
        return ["--auto-servernum", "WebKitWebDriver", *super().command_line_args()]

    def stop(self):
        if process := getattr(self, "process", None):
            # xvfb-run passes no signal on to the screen and the driver.
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            self.process = None


@contextmanager
def webkit(proxy_port, home):
    advice = "on Debian: apt-get install webkit2gtk-driver xauth xvfb"
    found = which("WebKitWebDriver") and next(Path("/usr/lib").glob("*/webkit*/MiniBrowser"), None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(require(found, "WebKitGTK's driver", advice))
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    # Otherwise the toolbar keeps the window wider than a phone.
    styles = home / ".config/gtk-3.0/gtk.css"
    styles.parent.mkdir(parents=True)
    styles.write_text("* { min-width: 0; padding: 0; margin: 0 }")
    xvfb_run = require(which("xvfb-run"), "Xvfb", advice)
    service = _OnAVirtualScreen(
        xvfb_run, env=_living_in(home), popen_kw={"start_new_session": True}
    )
    with webdriver.WebKitGTK(options, service) as driver:
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(WIDTH + frame[0], HEIGHT + frame[1])
        yield driver
