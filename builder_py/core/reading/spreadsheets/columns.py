"""The columns that a catalog can have, and the headings that stand for them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...language import remembered, tr
from ...shape import Field, Node, Path
from ...words import slug, spelled_out

ID = "id"
NAME = "name"
ROWS_APART = 12
"""How many rows of a list, such as a weapon's techniques, can have columns of their own."""
_OTHER_WORDS = {"cost": "price", "value": "price", "desc": "text", "description": "text", "key": ID}
_JARGON = {
    "health": ("hp", "hit points"),
    "hp": ("health", "hit points"),
    "wounds": ("hp", "health", "hit points"),
    "stamina": ("stam",),
    "damage": ("dmg", "dam"),
    "defense": ("def", "defence"),
    "attack": ("atk", "to hit"),
    "armor": ("armour",),
    "dr": ("armor", "armour"),
    "pool": ("dice",),
    "strength": ("str",),
    "dexterity": ("dex",),
    "willpower": ("wil",),
    "text": ("notes",),
}
"""For a field, the headings that players often give it. Each counts only where no field has it as its own."""
OTHER_TITLES = {"foes": ("monsters", "enemies", "creatures", "npcs", "adversaries", "opponents", "bestiary")}
"""What else a table of a catalog's entries may be called."""
_NAME_WORDS = ("item", "entry", "title", "itemname")
_KEY_IN_BRACKETS = re.compile(r"\[([^\[\]]+)\]$")


class Step(NamedTuple):
    """The words for one step of a column's path."""

    key: str
    label: str
    original: str
    """The label before it is translated."""


class Column(NamedTuple):
    path: Path
    """Its place in an entry."""
    shape: Node
    words: tuple[Step, ...]
    wanted: bool = False
    """An entry without it is partly known."""
    hidden: bool = False

    @property
    def key(self) -> str:
        """Such as `trait.name` or `techniques.2.energy`."""
        return ".".join(step.key for step in self.words)

    @property
    def label(self) -> str:
        """Such as `1st-dan trait: Name` or `Techniques 2: Energy`."""
        label = self.words[0].label
        for place, step in zip(self.path[1:], self.words[1:], strict=True):
            is_row = isinstance(place, int)
            label = f"{label} {step.label}" if is_row else tr("{label}: {text}", label=label, text=step.label)
        return label

    @property
    def takes_many(self) -> bool:
        """Whether several of a table's columns can fill it, as `Skill 1` and `Skill 2` do."""
        return self.shape.kind == "list"


class Columns:
    """A group, or a list of groups, has a column for each of its fields, and also one for the whole."""

    def __init__(self, catalog: str, shape: Node) -> None:
        own_id = [] if ID in shape.item.fields else [Column((ID,), Node("text", Field()), (Step(ID, tr("Id"), "Id"),))]
        entry = Column((), shape.item, (), wanted=True)
        self.by_key = {column.key: column for column in (*_inside(entry), *own_id)}
        self._exact: dict[str, str] = {}
        # A field's key comes before another field's label, and a translated label before an original.
        for column in self.by_key.values():
            self._exact.setdefault(_exact(column.key), column.key)
        for column in self.by_key.values():
            self._learn(column, [(step.key, step.label) for step in column.words])
        for column in self.by_key.values():
            self._learn(column, [(step.key, step.original) for step in column.words])
        self._loose = {_loose(word): key for word, key in _OTHER_WORDS.items()}
        self._loose |= {_loose(word): key for key, words in _JARGON.items() if key in self.by_key for word in words}
        titles = (catalog, shape.label(catalog), shape.field.label or catalog, *OTHER_TITLES.get(catalog, ()))
        for word in (*_NAME_WORDS, *titles):
            self._loose |= {_loose(word): NAME, _loose(f"{word} name"): NAME}
        for column in self.by_key.values():
            if column.path[1:] == ("text",):
                self._loose[_loose(f"{column.path[0]} description")] = column.key
        self._loose |= {_loose(heading): key for heading, key in reversed(self._exact.items())}

    def _learn(self, column: Column, steps: Sequence[tuple[str, str]]) -> None:
        for words in product(*steps):
            self._exact.setdefault(_exact(" ".join(words)), column.key)

    def is_name(self, heading: str) -> bool:
        """Whether it is the very heading of the names, and not just a word that may stand for it."""
        return self._exactly(heading) == NAME

    def is_own(self, heading: str) -> bool:
        """Whether it is a field's very name or label."""
        return bool(self._exactly(heading))

    def _exactly(self, heading: str) -> str:
        bracketed = _KEY_IN_BRACKETS.search(heading)
        return bracketed[1] if bracketed and bracketed[1] in self.by_key else self._exact.get(_exact(heading), "")

    def meant(self, heading: str) -> str:
        """The key of the column that a heading names, or nothing. `Price ($)` names `price`."""
        bare = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", heading)
        for words in (heading, bare, re.sub(r" in \w+$", "", bare, flags=re.IGNORECASE)):
            if (key := self._exactly(words) or self._loose.get(_loose(words))) in self.by_key:
                return key or ""
        if (unnumbered := bare.rstrip("0123456789 ")) != bare:
            key = self.meant(unnumbered)
            return key if key and self.by_key[key].takes_many else ""
        return ""

    def matched(self, headings: Sequence[str]) -> list[str]:
        """Of two headings for one field, the one that is its very name has it, or else the first."""
        keys = [""] * len(headings)
        for place in sorted(range(len(headings)), key=lambda place: not self._exactly(headings[place])):
            key = self.meant(headings[place])
            if key and (key not in keys or self.by_key[key].takes_many):
                keys[place] = key
        return keys

    def heading(self, column: Column) -> str:
        """Its label, unless that would be taken for another column."""
        return column.label if self.meant(column.label) == column.key else spelled_out(column.key)

    def heading_in_file(self, column: Column) -> str:
        """One that is read in every language: `Price`, but `Precio [price]`."""
        word = _exact(column.label)
        is_key = word == _exact(column.key) or _OTHER_WORDS.get(word) == column.key
        return column.label if is_key and self.meant(column.label) == column.key else f"{column.label} [{column.key}]"


@remembered(64)
def columns_of(catalog: str, shape: Node) -> Columns:
    return Columns(catalog, shape)


def _inside(holder: Column) -> Iterator[Column]:
    for name, shape in holder.shape.fields.items():
        is_row_name = name == NAME and holder.shape.kind == "record"
        column = Column(
            (*holder.path, name),
            shape,
            (*holder.words, Step(name, shape.label(name), shape.field.label or name)),
            holder.wanted and (bool(shape.field.wanted) or is_row_name),
            holder.hidden or shape.field.hidden,
        )
        yield column
        yield from _inside(column)
        if not holder.path and shape.kind == "list" and shape.item.kind == "record":
            for place in range(min(ROWS_APART, shape.field.rows)):
                number = str(place + 1)
                words = (*column.words, Step(number, number, number))
                yield from _inside(column._replace(path=(name, place), shape=shape.item, words=words))


def _exact(heading: str) -> str:
    return slug(heading[:200])


def _loose(heading: str) -> str:
    """The same for `Novice Skill` and `noviceSkills`, and for `Class` and `classes`."""
    return "".join(re.sub("(ies|y|s+es|es|s+|e)$", "", word) or word for word in _exact(heading).split("-"))
