"""A page's HTML as plain text, cut at its headings."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
UNREAD = {"script", "style", "svg", "template"}
UNREAD_CLASSES = {"headerlink", "rw-ruling-label", "rw-source"}
VOID = {"br", "hr", "img", "input"}
ENCLOSING = {"article", "div", "tr"}
"""A heading inside one of these, as in a card or a table's row, heads nothing beyond it."""
INLINE = {"a", "abbr", "b", "code", "em", "i", "kbd", "mark", "span", "strong", "sub", "sup"}
"""Any other tag parts the words on either side of it."""
AFTER = {"dt": ": "} | dict.fromkeys(("dd", "li", "p", "td", "th"), " · ")


@dataclass
class Section:
    anchor: str = ""
    is_row: bool = False
    heading_parts: list[str] = field(default_factory=list)
    text_parts: list[str] = field(default_factory=list)

    @property
    def heading(self) -> str:
        return " ".join("".join(self.heading_parts).split())

    @property
    def text(self) -> str:
        text = " ".join("".join(self.text_parts).split())
        # One dot parts two cells, and none is needed after a sentence.
        return re.sub("(?<=[.:!?·]) ·", "", text).strip(" ·")


def sections(html: str) -> list[Section]:
    """The first is the top of the page, under its title. Whatever is marked `data-search-exclude` is left out."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.sections


class _Open(NamedTuple):
    tag: str
    section: Section
    """The one that was being read when the tag opened."""
    into: list[str]
    """Where text went then."""


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.section = Section()
        self.sections = [self.section]
        self.into = self.section.text_parts
        self.open: list[_Open] = []
        self.excluded: list[str] = []
        """Takes the text that belongs to no section."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag not in INLINE:
            self.into.append(" ")
        self.open.append(_Open(tag, self.section, self.into))
        is_excluded = tag in UNREAD or "data-search-exclude" in attributes or attributes.get("class") in UNREAD_CLASSES
        if tag in HEADINGS and self.into is not self.excluded:
            self._begin_section(tag, attributes.get("id") or "", is_excluded)
        elif is_excluded and tag not in VOID:
            self.into = self.excluded

    def _begin_section(self, tag: str, anchor: str, is_excluded: bool) -> None:
        top = self.sections[0]
        if tag == "h1" and not top.heading_parts and not is_excluded:
            self.section = top
        elif anchor:
            self.section = Section(anchor, is_row=any(each.tag == "tr" for each in self.open))
            if not is_excluded:
                self.sections.append(self.section)
        else:  # No link can lead to it, so it is part of the text.
            return
        self.into = self.section.heading_parts

    def handle_endtag(self, tag: str) -> None:
        if not any(each.tag == tag for each in reversed(self.open)):
            return
        # Some tags, such as `<br>`, are never closed.
        while (opened := self.open.pop()).tag != tag:
            pass
        if tag in ENCLOSING:
            self.section = opened.section
        self.into = opened.into if self.section is opened.section else self.section.text_parts
        if tag not in INLINE:
            self.into.append(AFTER.get(tag, " "))

    def handle_data(self, data: str) -> None:
        self.into.append(data)
