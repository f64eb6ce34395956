"""The shapes that every game's data and characters build on."""

from typing import Annotated, Any, Literal

from .shape import Field, TypedDict

PACK_SCHEMA = "rulewright-pack-v1"
AMOUNT_LIMIT = 10**12
CONDITION_LIMIT = 30

Key = Annotated[str, Field(defines=True)]
Score = Annotated[int, Field()]
Count = Annotated[int, Field(low=0)]
Amount = Annotated[int, Field(low=-AMOUNT_LIMIT, high=AMOUNT_LIMIT)]
Money = Annotated[float, Field(low=0, high=AMOUNT_LIMIT)]
Position = Annotated[float, Field(low=-2 * AMOUNT_LIMIT, high=2 * AMOUNT_LIMIT)]
Prose = Annotated[str, Field(long=True)]
Expression = Annotated[int | float | str, Field(low=-AMOUNT_LIMIT, high=AMOUNT_LIMIT, gives="number")]
"""A number, or an expression that gives one."""
Condition = Annotated[str, Field(gives="truth")]
Template = Annotated[str, Field(gives="text")]
ScoreId = Annotated[str, Field(ref="scores skills")]
NumberId = Annotated[str, Field(ref="values scores")]
Effects = Annotated[dict[NumberId, Amount], Field("Changes to the sheet", card=True, show="{:+}")]


class Entry(TypedDict, total=False):
    """Anything in a catalog."""

    name: str
    text: Annotated[Prose, Field("Description", card=True)]
    source: Annotated[str, Field(hint="Book and page")]
    link: Annotated[str, Field(hidden=True)]
    """The address of the page that defines it."""
    unconfirmed: Annotated[str, Field(hint="What about it is inferred, not stated")]
    supplement: Annotated[bool, Field("From an optional book")]
    open: Annotated[list[str], Field(hidden=True)]
    """Known fields that a player may still change."""


class Rule(Entry, total=False):
    """A term of the glossary, or one of this site's rulings."""

    ruling: Annotated[bool, Field(hidden=True)]
    figures: Annotated[list[str], Field(hidden=True)]
    """The settings that hold this rule's numbers, which are shown with it."""


class Rise(TypedDict, total=False):
    """Adds `add` once a score reaches `at`, and again `every` so many levels after that."""

    of: ScoreId
    at: Score
    add: Score
    every: Annotated[int, Field(low=1)]


class Growing(TypedDict, total=False):
    """The base is the value at level 1. Each further level adds `percent`, rounded up."""

    of: ScoreId
    percent: Annotated[int, Field(low=0, high=1000)]


class Formula(Entry, total=False):
    """A derived value. Effects and the GM's adjustments are added after the minimum."""

    formula: Annotated[Expression, Field(hint="An expression, such as 4 + 2 * wits. It replaces the four parts below")]
    worded: Annotated[str, Field("In words", hint="How the book gives the formula, if not in its own words")]
    base: Amount
    per: Annotated[dict[ScoreId, Amount], Field("For each level of")]
    rise: Rise
    grows: Growing
    minimum: Score
    unit: str
    signed: Annotated[bool, Field(hint="Shown with a plus sign", hidden=True)]
    when: Annotated[Condition, Field(hint="Only these characters have it", hidden=True)]
    hidden: Annotated[bool, Field(hint="Other formulas use it, and the sheet leaves it out", hidden=True)]


class Data(TypedDict, total=False):
    """A game's data, or a pack. A game adds `scores`, `skills`, `settings` and its other catalogs."""

    schema: Annotated[Literal["rulewright-pack-v1"], Field(hidden=True)]
    pack: Annotated[str, Field("Name of the pack")]
    id: Annotated[str, Field(hidden=True)]
    """What characters know the pack by, so that it can be renamed. By default, its name."""
    game: Annotated[str, Field(hidden=True)]
    rules: Annotated[dict[Key, Rule], Field("Glossary")]
    values: Annotated[dict[Key, Annotated[Formula, Field(short="formula")]], Field("Derived values")]


class Listed(TypedDict, total=False):
    """A row of a list."""

    id: Annotated[str, Field(hidden=True)]
    """What edits, trackers and waivers know it by. Without one, its place in the list."""


class LedgerLine(Listed, total=False):
    amount: Annotated[float, Field(low=-AMOUNT_LIMIT, high=AMOUNT_LIMIT, show="{}")]
    reason: Annotated[str, Field("What for", show="{}")]
    purse: Annotated[str, Field(show="{}")]
    """By default, the game's first."""
    after: Annotated[Money, Field(hidden=True)]
    """How much had been paid for gear when this line was written."""
    gone: Annotated[bool, Field(show="gear that is gone")]
    """The line stands for gear that was paid for and is no longer owned."""


Ledger = Annotated[list[LedgerLine], Field("Money", rows=5000)]


class Adjustment(Listed, total=False):
    to: Annotated[NumberId, Field("Number")]
    amount: Amount
    label: Annotated[str, Field("Reason")]


class Waiver(Listed, total=False):
    problem: Annotated[str, Field(hidden=True)]
    about: Annotated[str, Field(hidden=True)]
    """What the problem said when it was waived, to show once the waiver no longer applies."""
    reason: str


class Throw(TypedDict, total=False):
    """One line of the log: a roll, or a change."""

    id: str
    member: str
    who: str
    """At a GM's table, the key and the name of the member."""
    name: str
    working: str
    faces: Annotated[list[Annotated[int, Field(low=-1000, high=1000)]], Field(rows=5000)]
    result: str
    spent: str
    warning: str
    tracker: str
    was: Position
    now: Position
    """For a counter that was moved by hand: its key, and from where to where."""


class Play(TypedDict, total=False):
    trackers: Annotated[dict[str, Position], Field(hidden=True)]
    """How far each tracker is from its start, so that it follows a maximum that changes."""
    mark: Annotated[Position, Field(hidden=True)]
    """In a game that limits what one go may spend: how far that tracker was from its start when this go began."""
    conditions: Annotated[list[str], Field(rows=CONDITION_LIMIT)]
    notes: Annotated[Prose, Field("Notes for the evening")]
    log: Annotated[list[Throw], Field(hidden=True)]


class Character(TypedDict, total=False):
    """A character's choices. A game adds its own, then `custom` (its data shape) and `packs` (a map of them)."""

    schema: str
    id: str
    """Given by the first device that stores it, so that a later version is known as the same character."""
    changed: str
    """When that device last changed it, such as `2027-01-04T18:30:00.000Z`."""
    name: str
    notes: Prose
    adjustments: Annotated[list[Adjustment], Field("GM adjustments", show="adjustment")]
    waivers: Annotated[list[Waiver], Field()]
    play: Play
    portrait: Annotated[str, Field(hidden=True)]
    """A small picture, as a `data:` address."""
    awards: Annotated[list[str], Field(hidden=True, rows=5000)]
    """The ids of those that it has taken."""


class Walkthrough(TypedDict):
    """A character of the book, and the results that its page teaches."""

    character: dict[str, Any]
    teaches: dict[str, Annotated[float, Field(low=-AMOUNT_LIMIT, high=AMOUNT_LIMIT)]]
