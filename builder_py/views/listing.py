"""Catalog entries sorted and searched, quickly enough for a pack of thousands."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.facts import facts
from ..core.language import remembered, tr_n
from ..core.rules import Rules, catalogs, gaps
from ..core.shape import Json, Node
from ..core.words import grouped, slug
from .markup import (
    NOTHING,
    Html,
    hint,
)

SHOWN = 40
"""The most entries that one list draws. Searching reaches the rest."""


class Listed(NamedTuple):
    rule: str
    key: str
    entry: Json
    gaps: int
    words: str
    alters: bool
    """Whether it declares an effect on the sheet."""


class ByIdentity:
    """A cache key for data that is never changed in place. It compares by identity, and keeps that data alive."""

    __slots__ = ("held",)

    def __init__(self, held: Any) -> None:
        self.held = held

    def __hash__(self) -> int:
        return id(self.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.held is self.held


_entries: dict[tuple[Node, str], Listed] = {}


def listing(data: Node, rules: Rules, names: str) -> list[Listed]:
    found: list[Listed] = []
    for catalog in names.split():
        if catalog in rules:
            # An id that two catalogs share means the earlier one's entry.
            taken = {listed.key for listed in found}
            more = _catalog(data.fields[catalog].item, catalog, ByIdentity(rules[catalog]))
            found += [listed for listed in more if listed.key not in taken] if taken else more
    return found


@remembered(32)
def _catalog(shape: Node, catalog: str, entries: ByIdentity) -> list[Listed]:
    """An edit copies a catalog but shares its entries, so only a changed entry is read again."""
    found = []
    for key, entry in entries.held.items():
        known = _entries.get((shape, key))
        if not known or known.entry is not entry:
            words = f"{key} {entry.get('name', '')} {kanji_of(entry)} {entry.get('text', '')}".casefold()
            missing = len(gaps(shape, entry, later=False))
            known = _entries[shape, key] = Listed(f"{catalog}/{key}", key, entry, missing, words, _alters(entry))
        found.append(known)
    return found


def _alters(entry: Json) -> bool:
    return "effects" in entry or any(isinstance(part, dict) and _alters(part) for part in entry.values())


def kanji_of(entry: Json) -> str:
    """A field by this name is the entry's name in Chinese or Japanese, and stands beside its name."""
    kanji = entry.get("kanji")
    return kanji if isinstance(kanji, str) else ""


def plain(text: str) -> str:
    """Without case, Latin accents or apostrophes: `Onmyōji’s` gives `onmyojis`."""
    return unicodedata.normalize("NFC", re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()))


class _CardWords(NamedTuple):
    entry: Json
    names: int
    words: str


@remembered(1)
def _cards() -> dict[tuple[Node, str], _CardWords]:
    """The words of each card that has been searched in this language."""
    return {}


def card_words(data: Node, rules: Rules) -> Callable[[Listed], str]:
    """Gives what an entry's card says of it, in `plain` text. Only a search asks, so other edits pay nothing.

    A card names entries of other catalogs, so it is read again if one of those is renamed, or its own entry changes.
    """
    names = {catalog: _names(ByIdentity(rules[catalog])) for catalog, _ in catalogs(data) if catalog in rules}
    every_name, cards = sum(names.values()), _cards()

    def words(listed: Listed) -> str:
        catalog = listed.rule.partition("/")[0]
        shape, others = data.fields[catalog].item, every_name - names[catalog]
        known = cards.get((shape, listed.key))
        if not known or known.entry is not listed.entry or known.names != others:
            shown = facts(shape, listed.entry, rules, card=True)
            lines = [text if key == "text" else f"{label} {text}" for key, label, text in shown]
            known = cards[shape, listed.key] = _CardWords(listed.entry, others, plain(" ".join([listed.words, *lines])))
        return known.words

    return words


@remembered(128)
def _names(entries: ByIdentity) -> int:
    """A number that changes when any name in the catalog does."""
    return hash(tuple(entry.get("name") for entry in entries.held.values()))


def matching(found: list[Listed], query: str, words: Callable[[Listed], str] = lambda each: each.words) -> list[Listed]:
    """The entries whose `words` hold every word of the query. Those whose id starts with the query come first."""
    for word in query.split():
        typed, bare, key = word.casefold(), plain(word), slug(word) or word
        found = [listed for listed in found if typed in listed.words or key in listed.key or bare in words(listed)]
    start = slug(query)
    return sorted(found, key=lambda listed: not listed.key.startswith(start)) if start else found


def overflow(count: int) -> Html:
    if (more := count - SHOWN) <= 0:
        return NOTHING
    return hint(
        tr_n("{number} more. Search to find it.", "{number} more. Search to find them.", more, number=grouped(more))
    )
