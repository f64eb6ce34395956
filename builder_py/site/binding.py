"""Makes pages that are already rendered into chapters of one document, whose links lead within it."""

import re
from collections.abc import Collection
from html import escape, unescape
from urllib.parse import quote, unquote, urljoin, urlsplit

from builder_py.views.markup import Html

_TAG = re.compile(r"""<([a-zA-Z][\w-]*+)((?:"[^"]*"|'[^']*'|[^<>"']++)*+)>""")
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ADDRESSES = ("href", "xlink:href", "src", "poster")
_IDS = ("id", "name", "for", "headers", "aria-labelledby", "aria-describedby", "aria-controls")
_SITE = "https://site.invalid/"
"""Stands for the site's root while a relative address is worked out."""


def anchor(page: str, name: str = "") -> str:
    """The id, in the document, of a page or of an id on it: `lantern/knacks/` and `lantern/knacks/:thrifty`."""
    return f"{page}:{name}" if name else page


def bound(content: str, page: str, pages: Collection[str], root: str) -> Html:
    """The HTML of `page`, for a document that holds all of `pages` and reaches the site's root by `root`.

    Each page goes by its address from the site's root. Folded parts are opened.
    """

    def attribute(found: re.Match[str]) -> str:
        name, value = found[1].lower(), unescape(found[2] or found[3] or found[4] or "")
        if name in _ADDRESSES:
            value = _address(value, page, pages, root)
        elif name in _IDS:
            value = " ".join(anchor(page, word) for word in value.split())
        elif name == "srcset" and "data:" not in value:
            value = ", ".join(_address(source.strip(), page, (), root) for source in value.split(","))
        elif "url(#" in value:  # A drawing refers to its own parts in this way.
            value = value.replace("url(#", f"url(#{quote(page)}:")
        elif name == "loading":  # A picture that waits to be scrolled to could be missing from the paper.
            value = "eager"
        else:
            return found[0]
        return f'{name}="{escape(value)}"'

    def tag(found: re.Match[str]) -> str:
        # A number's working would open over its neighbours. The sheet has a line for it on paper.
        folded = found[1] == "details" and "rw-number" not in found[2]
        return f"<{found[1]}{' open' if folded else ''}{_ATTRIBUTE.sub(attribute, found[2])}>"

    return Html(_TAG.sub(tag, content))


def _address(written: str, page: str, pages: Collection[str], root: str) -> str:
    if re.match(r"/|[a-zA-Z][\w+.-]*:", written):
        return written
    from_root = urljoin(_SITE + quote(page), written).removeprefix(_SITE)
    target = urlsplit(f"/{from_root}")
    path = unquote(target.path[1:]).removesuffix("index.html")
    if path in pages:
        return "#" + quote(anchor(path, unquote(target.fragment)), safe="/:")
    return root + from_root
