"""The built site, a server for it, and a browser.

Fixtures import what they need, since the rules' tests also run on Pyodide, which has neither MkDocs nor Playwright.
"""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The checkout's site, built once for all of xdist's workers. Copy it before changing it."""
    from filelock import FileLock

    from builder_py.site.project import build

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "built-site.lock"):
        if not (shared / "built-site").exists():
            build(CHECKOUT, shared / "built-site", "https://example.org/table/")
    return shared / "built-site"


@pytest.fixture
def server():
    """A server of the test's own, with nothing mounted: an origin that it may stop, or deploy to."""
    from tests.pages_server import PagesServer

    with PagesServer() as pages:
        yield pages


@pytest.fixture(scope="session")
def site_url(built_site):
    """The address of `built_site`, under a sub-path and ending in a slash."""
    from tests.pages_server import PagesServer

    with PagesServer() as pages:
        yield pages.mount(built_site, "/table/")


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    """The Chromium on the PATH, else Playwright's own."""
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as chromium:
        yield chromium


@pytest.fixture
def new_context(browser):
    """Opens fresh profiles, given Playwright's options. A page error or an outside request in any fails the test."""
    contexts, faults = [], []

    def note_if_outside(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"Outside request: {request.url}")

    def open_context(**options):
        context = browser.new_context(**options)
        context.on("weberror", lambda failure: faults.append(f"Page error: {failure.error.stack or failure.error}"))
        context.on("request", note_if_outside)
        contexts.append(context)
        return context

    yield open_context
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()
