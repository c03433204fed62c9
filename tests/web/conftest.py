import os
import shutil

import pytest
from fastapi.testclient import TestClient
from serving import Server

from housebowl.match import keyed_dice
from housebowl.web.app import create_app

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE_MS = 60_000  # Only a failure waits so long.


@pytest.fixture
def client(tmp_path):
    """The app, in this process."""
    with TestClient(create_app(tmp_path / "data", hosts=["testserver"])) as client:
        yield client


@pytest.fixture
def same_dice(monkeypatch):
    """Every match that this process sets up has the same key."""
    monkeypatch.setattr(keyed_dice, "new_key", lambda: "5eed" * 16)


@pytest.fixture(scope="session")
def server_data(tmp_path_factory):
    """The server's folder, where a posed match can be put."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def server(server_data):
    """The URL of a running `housebowl serve`, with no slash at the end."""
    with Server(server_data) as running:
        yield running.url


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, or the browser that HOUSEBOWL_CHROMIUM names."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("HOUSEBOWL_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a context of its own. A console error or a request to another host fails the test.

    `page.faults` lists them, so a test that provokes one can check it and clear it.
    """
    pages = []

    def new_page(**options):
        options = {"base_url": server, "viewport": {"width": 1440, "height": 900}, **options}
        page = browser.new_context(**options).new_page()
        page.set_default_timeout(PATIENCE_MS)
        faults = page.faults = []
        own = (f"{options['base_url']}/", "blob:", "data:")
        page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: None if request.url.startswith(own) else faults.append(request.url))
        pages.append(page)
        return page

    yield new_page
    faults = [fault for page in pages for fault in page.faults]
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
