"""Reads HTML for the tests."""

from html.parser import HTMLParser


class Html(HTMLParser):
    """A page's text, its tags, and the ids and addresses in them."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._words = [], []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())
        self.ids = [attrs["id"] for _, attrs in self.tags if "id" in attrs]
        self.addresses = [attrs[key] for _, attrs in self.tags for key in ("href", "src") if key in attrs]

    @classmethod
    def of(cls, site, url):
        return cls((site / url / "index.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words.append(data)


def book_pages(site):
    """The address, from the site's root, of each page that the book's theme draws."""
    files = (file for file in sorted(site.rglob("index.html")) if "md-container" in file.read_text(encoding="utf-8"))
    return [file.relative_to(site).as_posix().removesuffix("index.html") for file in files]
