"""The widgets that a game's steps are made of. They are plain values; the shared views draw them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .problem import Budget
from .shape import Path
from .sheet import Row


class Heading(NamedTuple):
    text: str
    rule: str = ""


class Hint(NamedTuple):
    text: str
    rule: str = ""


class Input(NamedTuple):
    """Whatever the shape declares at `path`: text, a number, a switch, a drop-down, a record or a list of rows."""

    path: Path
    label: str = ""
    default: Any = None
    """What counts while it is empty."""


class Choice(NamedTuple):
    value: str | int
    name: str
    text: str = ""
    barred: str = ""
    """Why the rules rule it out. It can still be picked, since the GM may waive that."""


class Choose(NamedTuple):
    """One of a few choices as cards or, with `many`, several into a list."""

    path: Path
    label: str
    choices: tuple[Choice, ...]
    many: bool = False
    default: str | int | None = None


class Scale(NamedTuple):
    """One number from a short range."""

    path: Path
    name: str
    values: tuple[int, ...]
    text: str = ""
    rule: str = ""
    tag: str = ""


class Pick(NamedTuple):
    """One entry of the catalogs that the field at `path` refers to, or several if that field is a list.

    They are cards, with the fully known ones first.

    The chosen entry's "copy this from your book" form follows by itself.
    """

    path: Path
    label: str
    offered: Callable[[str, Any], bool] | None = None
    """Given `catalog/id` and the entry: whether it belongs in this list."""
    barred: Callable[[str, Any], str] | None = None
    """Given the same: why the rules rule it out, or nothing."""
    advised: tuple[str, ...] = ()
    none: str = ""
    """The name of the card that picks nothing, if there is one."""
    own: Mapping[str, Any] | None = None
    """Offers a new entry from the player's book. One in the first catalog starts with these fields."""
    gives: Callable[[str, Any], str] | None = None
    """Given `catalog/id` and the entry: what it would give this character, where the entry alone does not say."""


class Point(NamedTuple):
    """A row of pips. `path` holds a number or, with `item`, a list that names `item` once a point."""

    path: Path
    name: str
    total: int
    """Pips shown as filled."""
    fixed: int = 0
    """How many of those come from elsewhere."""
    text: str = ""
    rule: str = ""
    item: str = ""
    default: int = 0
    low: int = 0
    """The stored number goes no lower."""
    barred: str = ""
    """Why one more point would break a rule. It can still be added."""
    typed: bool = False
    """Its number is typed, for a range too long to tap through. It is stored as it is typed."""


class Points(NamedTuple):
    title: str
    rows: tuple[Point, ...]
    pips: int = 5
    """With 0, each row shows its total as a number."""


class Meter(NamedTuple):
    budget: Budget


class Copy(NamedTuple):
    """The "copy this from your book" form for what our data lacks about an entry (`catalog/id`, or `settings`)."""

    rule: str
    fields: tuple[str, ...] = ()
    """Which fields to ask for. By default, those that a new character needs."""


class Show(NamedTuple):
    """Rows of the sheet, shown where they are decided."""

    rows: tuple[Row, ...]


class Action(NamedTuple):
    """A button that sets several paths at once."""

    label: str
    sets: tuple[tuple[Path, Any], ...]


class Append(NamedTuple):
    """A button that adds a row to the list at `path`."""

    label: str
    path: Path
    row: Mapping[str, Any]


class Purses(NamedTuple):
    """The game's purses, the form for earning and paying, and the ledger."""


class Portrait(NamedTuple):
    """The character's picture, and the way to choose one."""


class Throw(NamedTuple):
    """One roll of a `Rolled`."""

    key: str
    name: str
    dice: str
    """`3d6`."""
    faces: tuple[int, ...] = ()
    """Empty until it is rolled. A total that was typed in stands alone."""
    result: str = ""
    """`12`, or what a table gave."""
    rule: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """The id and the name of each thing that the result lets the player choose between."""
    taken: str = ""
    follows: bool = False
    """Whether the roll before it led to it."""


class Rolled(NamedTuple):
    """Dice that are rolled during creation, here or at the table.

    Its buttons send `{"op": "act", "act": "throw", "choice", "level"}`, with a `key` to roll only that one. Its fields
    send the same with `"act": "faces"`, a `key`, and the typed text as `value`. An option sends `"act": "take"`, a
    `key`, and its id as `option`.
    """

    choice: str
    level: int
    label: str
    throws: tuple[Throw, ...]


class Swap(NamedTuple):
    """Which roll each score takes. A menu sends `{"op": "act", "act": "swap", "choice", "level", "key", "value"}`."""

    choice: str
    level: int
    label: str
    takers: tuple[tuple[str, str, str], ...]
    """For each score: its key, its name, and the key of the roll that it has."""
    rolls: tuple[tuple[str, str], ...]
    """For each roll: its key, and its words."""


class Timeline(NamedTuple):
    """The choice of level and the list of levels. `fields` gives the widgets of the one that is open."""

    fields: Callable[[int], Sequence["Widget"]]


Widget = (
    Heading
    | Hint
    | Input
    | Choose
    | Scale
    | Pick
    | Points
    | Meter
    | Copy
    | Show
    | Action
    | Append
    | Purses
    | Portrait
    | Rolled
    | Swap
    | Timeline
)
