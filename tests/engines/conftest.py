import os
from contextlib import ExitStack

import pytest

from tests.engines.browsers import Firefox, WebKit
from tests.engines.player import Player
from tests.pages_server import PagesServer


@pytest.fixture(scope="module")
def shared_server():
    with PagesServer() as pages:
        yield pages


@pytest.fixture(scope="module", params=[WebKit, Firefox], ids=["webkit", "firefox"])
def returning_player(request, built_site, shared_server, tmp_path_factory):
    """Someone whose browser has stored the site. A first visit is slow, so an engine's journeys share one."""
    engine = request.param
    if missing := engine.missing():
        give_up = pytest.fail if os.environ.get("RULEWRIGHT_REQUIRE_BROWSERS") else pytest.skip
        give_up(f"This needs {' and '.join(missing)}, which .ci/run installs")
    folder = tmp_path_factory.mktemp(engine.__name__)
    with ExitStack() as cleanup:
        player = Player(engine(folder, cleanup), shared_server.mount(built_site, "/table/"), downloads=folder)
        player.visit("builder/konsei/")
        player.find("html[data-offline=ready]")
        yield player


@pytest.fixture
def player(returning_player):
    """A page error during the test fails it."""
    yield returning_player
    returning_player.browser.go("about:blank")
    assert returning_player.new_page_errors() == []
