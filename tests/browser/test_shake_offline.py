import gzip
import re
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bluffhouse.cli.commands.export import PAGES
from tests.browser.one_phone import Phone, QuietFiles, static_host

CONTROLLED = """() => navigator.serviceWorker.controller ? null
  : new Promise(done => navigator.serviceWorker.oncontrollerchange = () => done())"""

UPDATED = """() => new Promise(done => {
  navigator.serviceWorker.oncontrollerchange = () => done();
  navigator.serviceWorker.ready.then(registration => registration.update());
})"""

ANSWERED = """async paths => {
  const replies = await Promise.allSettled(paths.map(path => fetch(path)));
  return paths.filter((_, index) => replies[index].status === "fulfilled");
}"""


def visit(phone, url):
    shake = Phone(phone(service_workers="allow"), url)
    shake.page.evaluate(CONTROLLED)
    return shake


def test_after_one_visit_a_round_and_the_wheel_work_with_the_server_stopped(phone, tmp_path):
    with static_host(tmp_path) as url:
        shake = visit(phone, url)
        page = shake.page
        devtools = page.context.new_cdp_session(page)
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        devtools.send("Network.clearBrowserCache")
    page.goto(url)
    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_text("it opens with no signal")).to_be_visible()
    page.get_by_label("Language").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    shake.close_sheet()
    shake.start(["Ana", "Beto"], wild=False)
    shake.challenge(10, 6, bidder=1)
    shake.skip_count()
    expect(page.locator(".drinks")).to_have_text("Bebe Beto")
    page.get_by_role("link", name="Ruleta de castigos").tap()
    expect(page.locator("h1")).to_have_text("Ruleta de castigos")


@pytest.mark.parametrize("trouble", ["hangs", "fails"])
def test_a_saved_export_opens_at_its_folder_when_the_host_is_ill(phone, tmp_path, trouble):
    ill, over = threading.Event(), threading.Event()

    class Files(QuietFiles):
        def send_head(self):
            if not ill.is_set():
                return super().send_head()
            if trouble == "hangs":
                over.wait(60)
            else:
                self.send_error(502)
            return None

    with static_host(tmp_path, Files) as url:
        shake = visit(phone, url)
        ill.set()
        try:
            shake.page.reload()
            shake.at("quick")
        finally:
            over.set()


def test_the_worker_answers_for_neither_the_tavern_nor_the_api(phone, serve):
    server = serve()
    code, _ = server.create()
    page = phone(service_workers="allow", expected_errors=["Failed to load resource"])
    shake = Phone(page, server.url + "/shake")
    page.evaluate(CONTROLLED)
    live = ["./", "rules", f"t/{code}", f"t/{code}/tv", "g/any", "tavern.html", "api/health"]
    kept = ["shake", "shake/", "shake.html", "wheel"]
    assert page.evaluate(ANSWERED, live + kept) == live + kept
    server.stop()
    assert page.evaluate(ANSWERED, live + kept) == kept
    page.goto(server.url + "/shake/")
    shake.start(["Ann", "Bo"])
    shake.challenge(10, 6, bidder=0)
    shake.skip_count()
    page.get_by_role("link", name="Drink wheel").tap()
    expect(page).to_have_url(server.url + "/wheel#drink")
    shake.at("wheel")


def test_an_update_waits_for_the_next_load(phone, tmp_path):
    with static_host(tmp_path) as url:
        shake = visit(phone, url + "shake.html")
        page, site = shake.page, tmp_path / "pub/games"
        shake.set_up(["Ann", "Bo"])
        shake.go_on()
        hand = shake.open_hand()
        for version in ("second", "third"):
            html, worker = site / "shake.html", site / "sw.js"
            html.write_text(html.read_text().replace("<body", f"<body data-{version}"))
            script = re.sub(r'"version":"\w+"', f'"version":"{version}"', worker.read_text())
            worker.write_text(script)
            page.evaluate(UPDATED)
        assert shake.dice() == hand
        expect(page.locator("[data-second]")).to_have_count(0)
        page.reload()
        expect(page.locator("[data-third]")).to_have_count(1)
        assert len(page.evaluate("caches.keys()")) == 2


def test_the_script_is_within_its_budget_and_in_one_language(phone, exported):
    page = phone(locale="zh-CN")
    scripts = {PAGES / "sw.js"}

    def note(request):
        if request.resource_type == "script":
            scripts.add(PAGES / urlsplit(request.url).path.removeprefix("/pub/games/"))

    page.on("request", note)
    Phone(page, exported)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    assert {script.name[:3] for script in scripts} & {"en-", "es-", "zh-"} == {"zh-"}
    size = sum(len(gzip.compress(script.read_bytes())) for script in scripts)
    print(f"{size} bytes of gzipped script")
    assert size <= 60_000
