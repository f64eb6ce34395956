import pytest

from tests.browser.driver import Builder, ready_offline


@pytest.fixture
def context(new_context, request):
    """Storing the site takes longer than most tests, so only those that go offline do it."""
    return new_context(service_workers="allow" if "offline_url" in request.fixturenames else "block")


@pytest.fixture
def konsei(page, site_url):
    return Builder(page, site_url)


@pytest.fixture
def masamune(page, site_url):
    builder = Builder(page, site_url, fragment="#example=masamune")
    builder.saved()
    return builder


@pytest.fixture
def offline_url(context, server, built_site):
    """The address of a site that this profile has visited once, and whose server has since stopped."""
    url = server.mount(built_site, "/away/")
    first = Builder(context.new_page(), url).page
    ready_offline(first)
    first.close()
    server.stop()
    return url
