"""What a game declares. Register a `Game` under the `rulewright.games` entry point."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .chance import Chance
from .form import Widget
from .formula import wording
from .language import translatable
from .look import Look
from .money import Purchase
from .paths import HOME
from .play import PlayRules
from .shape import Json
from .sheet import Dice as Dice
from .sheet import Sheet, Thrower
from .trying import Trial, tried
from .value import Value


class Step(NamedTuple):
    id: str
    title: str
    fields: Callable[[Any, Any, Sheet], Sequence[Widget]]
    """Given the character, the rules and the sheet."""
    page: str = ""
    """The book's page about it, from the site's root, such as `konsei/attributes/`."""


class Growth(NamedTuple):
    key: str
    """The character's list with one entry for each level after the first. `shelved` has the same shape."""
    word: str
    """`dan`, or `level`."""
    name: Callable[[int], str]
    """`3rd dan`, or `Level 3`."""
    top: int
    table: str = ""
    """A catalog with an entry for each level. A pack that lengthens it raises the top."""

    def top_under(self, rules: Mapping[str, Any]) -> int:
        numbers = [re.match(r"\d{1,2}(?!\d)", key) for key in rules.get(self.table, ())]
        return max([self.top, *[int(number[0]) for number in numbers if number]])


class Table(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Paper(NamedTuple):
    """What a blank printed sheet needs besides the parts of a new character's sheet."""

    labels: tuple[str, ...] = ()
    """Lines to fill in beside the name, such as `Class`."""
    trackers: tuple[str, ...] = ()
    """The names of trackers that only some characters have."""


class Renamed(NamedTuple):
    """What an earlier release called a character's trackers and problems, and what they are called now."""

    trackers: Mapping[str, str] = {}
    problems: Mapping[str, str] = {}


class Game(NamedTuple):
    id: str
    name: str
    schema: str
    """The `schema` of its character files."""
    character: Any
    """A TypedDict that extends `records.Character`."""
    data: Any
    """A TypedDict that extends `records.Data`."""
    blank: Json
    """A new character."""
    evaluate: Callable[[Any, Any], Sheet]
    """Given the character and its rules. Unknown ids, unknown fields and waivers are handled around it."""
    steps: tuple[Step, ...]
    pages: Mapping[str, str]
    """For each catalog, the book's page that lists it."""
    headline: tuple[str, ...] = ()
    """The derived values that a phone's summary bar and the roster show."""
    score_title: str = translatable("Attributes")
    numbers: Callable[[Any, Any], Mapping[str, Value]] | None = None
    """The derived values alone, quickly, so that a card can say what it would change."""
    places: Mapping[str, str] = {}
    """For each of the character's fields that holds ids, the step where it is chosen."""
    always: tuple[str, ...] = ()
    """Catalogs, besides `values` and `scores`, that bear on every character, so that it carries a pack's part whole."""
    attached: Mapping[str, str] = {}
    """For a catalog, the field that names an entry's owner. A character who uses the owner carries the entry too."""
    marker: tuple[str, str] | None = None
    """A key that every file of our layout has, and what to tell the owner of a file without it."""
    growth: Growth | None = None
    finish: Callable[[Any, Any, Chance], Json] | None = None
    """A copy of the character with its open choices made, at every level that it has, and a name if it has none."""
    dice: Thrower | None = None
    """How a check is rolled, unless it has dice of its own."""
    tables: Mapping[str, Callable[[Any, Any, Sequence[str]], Table]] = {}
    """Computed tables for the book, given the rules, a walkthrough's character or None, and the directive's lines."""
    credit: str = ""
    """One plain sentence for the foot of its pages and printed sheets."""
    home: Path = HOME
    """The folder that holds `data/<id>/` and `docs/<id>/`."""
    paper: Paper = Paper()
    look: Look = {}  # noqa: RUF012
    """Its colors, type and cover. Without them, it has the site's."""
    wording: Callable[[Any, Any], str] = wording
    """Given an entry of `values` and the rules: its formula in words."""
    act: Callable[[Any, Any, Json], Json] | None = None
    """Given the character, its rules and an edit that a `Rolled` or a `Swap` sent: the character after it."""
    review: Callable[[Json, Any], Sequence[tuple[tuple[str | int, ...], str]]] | None = None
    """Given a pack or a file of data, and all the rules: the place and the cause of each mistake in its expressions."""
    follow: Callable[[Any, Any], Json] | None = None
    """Given the same two: the character with each renamed field and entry under its present name."""
    purses: tuple[str, ...] = ()
    """The trackers that are balances of the character's `ledger`, in the order in which they pay for gear."""
    purchases: Callable[[Any, Any], Mapping[str, Purchase]] | None = None
    """Given the character and its rules: what it owns, with its price, by a key that outlasts a rename."""
    renamed: Callable[[Any, Any], Renamed] | None = None
    """Given the same: how its stored trackers and waivers are known now."""
    trial: Callable[[Any, str, Mapping[str, float]], Trial] = tried
    """Given the rules, a value's id and some numbers by name: that formula, for a reader who tries it."""
    play: PlayRules = PlayRules()
