"""Finds directives in Markdown. Their HTML goes into Markdown's stash, so no text in it is read as markup."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from textwrap import dedent
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor

from builder_py.core.language import tr
from builder_py.core.refusal import Refusal
from builder_py.core.rules import entry_of
from builder_py.site.directives.calls import BLOCKS, INLINE, TAKE_LINES, call
from builder_py.site.directives.place import Edition, Heading, Place
from builder_py.site.directives.reference import cards, unlisted
from builder_py.views.markup import joined

# The name of a known directive needs no space before it.
_OPENING = rf":::(?: +|(?=(?:{'|'.join(BLOCKS)})(?!\S)))"
BLOCK = re.compile(rf"^ {{0,3}}{_OPENING}(?P<words>(?P<name>\S+).*)(?P<lines>(?:\n {{4}}.*)*)\n?", re.MULTILINE)
PENDING = "rulewright-directive"


class Directives(Extension):
    """Call `turn_to` before converting each page."""

    def __init__(self, edition: Edition) -> None:
        super().__init__()
        self.edition = edition
        self.turn_to("index.md", "")

    def turn_to(self, source: str, url: str) -> None:
        """`source` names the page in errors. `url` is its address from the site's root."""
        self.source = source
        self.place = Place(self.edition, url)
        self.faults: list[str] = []

    def extendMarkdown(self, md: Markdown) -> None:
        # After code spans and backslashes, and before links and emphasis.
        md.inlinePatterns.register(_Inline(md, self), "rulewright", 175)
        md.parser.blockprocessors.register(_Finder(md.parser), "rulewright", 110)
        md.treeprocessors.register(_Expander(md, self), "rulewright", 30)
        md.postprocessors.register(_Judge(md, self), "rulewright", 100)

    @contextmanager
    def blamed(self, directive: str) -> Iterator[None]:
        """Notes a mistake and goes on, so that one build lists all those of a page."""
        try:
            yield
        except Refusal as refusal:
            self.faults.append(f"{self.source}: {' '.join(directive.split())}: {refusal}")


class _Judge(Postprocessor):
    """Refuses a page that has a wrong directive."""

    def __init__(self, md: Markdown, directives: Directives) -> None:
        super().__init__(md)
        self.directives = directives

    def run(self, text: str) -> str:
        if self.directives.faults:
            raise Refusal("\n".join(dict.fromkeys(self.directives.faults)))
        return text


def _stashed(md: Markdown, content: str) -> str:
    """Content that is not `Html` is text."""
    # Markdown marks its own placeholders with these two characters.
    html = joined([content]).replace("\x02", "").replace("\x03", "")
    # Whatever reads the page as plain text drops these tags, and would run the words on either side together.
    return md.htmlStash.store(re.sub("</(?:d[td]|t[dh])>", r"\g<0> ", html))


class _Inline(InlineProcessor):
    def __init__(self, md: Markdown, directives: Directives) -> None:
        super().__init__(r"\{\{([^{}]*)\}\}", md)
        self.directives = directives

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        words = ""
        with self.directives.blamed(m[0]):
            words = call(INLINE, self.directives.place, m[1])
        return _stashed(self.md, words), m.start(), m.end()


class _Finder(BlockProcessor):
    """Leaves an element where each block directive stands."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(BLOCK.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        found = next(BLOCK.finditer(block))
        if before := block[: found.start()].rstrip():
            self.parser.parseBlocks(parent, [before])
        lines = found["lines"]
        if after := block[found.end() :]:
            blocks.insert(0, after)
        while found["name"] in TAKE_LINES and blocks and blocks[0].startswith("    "):
            lines += f"\n{blocks.pop(0)}"
        SubElement(parent, PENDING, name=found["name"], words=found["words"], lines=dedent(lines).strip())


class _Expander(Treeprocessor):
    """Fills those elements once the whole page is known."""

    def __init__(self, md: Markdown, directives: Directives) -> None:
        super().__init__(md)
        self.directives = directives

    def run(self, root: Element) -> None:
        place, pending, level = self.directives.place, [], 2
        for element in root.iter():
            if re.fullmatch("h[1-5]", element.tag):
                level = int(element.tag[1]) + 1
            elif element.tag == PENDING:
                pending.append((element, level))
        # Where a page has a row and a card for one entry, the card takes the anchor and the row links to it.
        for element, level in sorted(pending, key=lambda held: held[0].get("name") in ("table", "rulings")):
            place.level = level
            name, words = element.attrib["name"], element.attrib["words"]
            place.lines = element.attrib["lines"].splitlines()
            with self.directives.blamed(f"::: {words}"):
                if place.lines and name in BLOCKS and name not in TAKE_LINES:
                    raise Refusal("It takes no indented lines.")
                self._fill(element, name, call(BLOCKS, place, words))
        if rest := list(unlisted(place)):
            in_base = any(entry_of(book.base, rule) for book, rule in rest)
            title = tr("More rules") if in_base else tr("More from this site’s packs")
            anchor = "more-rules" if in_base else "more-from-this-sites-packs"
            SubElement(root, "h2", id=anchor).text = _stashed(self.md, title)
            place.level = 3
            self._fill(SubElement(root, "div"), "entries", cards(place, rest))

    def _fill(self, element: Element, name: str, pieces: Iterable[str | Heading]) -> None:
        element.tag, element.attrib, element.text = "div", {"class": f"rw-block rw-block-{name}"}, ""
        for piece in pieces:
            if isinstance(piece, Heading):
                ids = {"id": piece.anchor} if piece.anchor else {}
                heading = SubElement(element, f"h{min(self.directives.place.level + piece.depth, 6)}", ids)
                heading.text, heading.tail = _stashed(self.md, piece.text), ""
            elif len(element):
                element[-1].tail = f"{element[-1].tail}{_stashed(self.md, piece)}"
            else:
                element.text += _stashed(self.md, piece)
