"""Links from the app and the book to a rule."""

from builder_py.engine.library import Library
from builder_py.views.links import Links


def test_a_link_follows_its_catalog_to_another_page():
    """As when a designer changes `page` while `serve` runs."""
    for page in ("grayleaf/knacks/", "grayleaf/gifts/"):
        links = Links(Library().game("grayleaf")._replace(pages={"knacks": page}), "../")
        assert f'href="../{page}#knacks-thrifty"' in links.term("Thrifty", "knacks/thrifty")
