"""What an expression can see: numbers, text, lists, and entries with their declared fields."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..ids import row_ids
from ..language import tr
from ..refusal import Refusal
from ..rules import Rules, gaps
from ..shape import Field, Json, Node
from ..spelling import is_plain, spelling_in
from ..words import figure, grouped, slug, titled
from .syntax import span

STEP_LIMIT = 300_000
"""How many items of lists the expressions of one level of one character may go through in all."""

_SHAPELESS = Node("record", Field())
_NOTHING: Json = {}


class Miscalculation(Refusal):
    """An expression has no result for this character."""


class Item:
    """An entry of a catalog, a row of a list, or a group of fields. It is false when nothing is chosen or known."""

    __slots__ = ("catalog", "data", "extra", "id", "known", "rule", "shape")

    def __init__(
        self, id: str = "", rule: str = "", data: Json = _NOTHING, shape: Node = _SHAPELESS, extra: Json = _NOTHING
    ) -> None:
        self.id = id
        self.rule = rule
        """`catalog/id`, for an entry that exists."""
        self.catalog = rule.partition("/")[0]
        self.data = data
        self.shape = shape
        self.extra = extra
        """Fields that are worked out, and not stored."""
        self.known = {"id": id, **extra}
        """The fields that have been read, of those that do not depend on the character."""

    @property
    def name(self) -> str:
        return str(self.extra.get("name") or self.data.get("name") or titled(self.id))

    @property
    def is_complete(self) -> bool:
        """Whether it needs no book, and is from no optional one."""
        return not (self.stored("supplement") or gaps(self.shape, self.data, later=False))

    def stored(self, name: str, default: Any = None) -> Any:
        """A declared field as it is written. A field that the shape does not know has no effect."""
        return self.data.get(name, default) if name in self.shape.fields else default

    def has(self, name: str) -> bool:
        """Whether the field that an expression names is filled in."""
        return self.stored(spelling_in(self.shape.fields, name)) is not None

    def plus(self, **extra: Any) -> "Item":
        return Item(self.id, self.rule, self.data, self.shape, self.extra | extra)

    def __bool__(self) -> bool:
        return bool(self.rule or self.data or self.extra)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Item):
            return self.id == other.id
        if not isinstance(other, str):
            return False
        # An id that was written in small letters keeps its accents.
        return self.id in (other, slug(other)) or (not self.id.isascii() and slug(self.id) == slug(other) != "")

    def __hash__(self) -> int:
        return hash(self.id)


class Lookup:
    """Values by id, or by ranges of numbers."""

    __slots__ = ("name", "rows")

    def __init__(self, name: str, rows: Mapping[str, Any]) -> None:
        self.name = name
        self.rows = rows

    def at(self, key: Any) -> Any:
        if isinstance(key, int | float):
            for text, value in self.rows.items():
                if (covered := span(text)) and covered[0] <= key < covered[1] + 1:
                    return value
            raise Miscalculation(tr("“{name}” has no row for {number}.", name=self.name, number=figure(key)))
        wanted = key.id if isinstance(key, Item) else slug(str(key))
        return next((value for text, value in self.rows.items() if slug(text) == slug(wanted)), 0)


class Scope:
    """The names that expressions may use. This one has none but `true` and `false`."""

    def __init__(self, rules: Rules = _NOTHING, data: Node = _SHAPELESS) -> None:
        self.rules = rules
        self.data = data
        """The shape of `rules`."""
        self.steps = STEP_LIMIT
        self.found: dict[tuple[str, str], Item] = {}
        """The entries that have been asked for. Scopes with the same rules may share it."""

    def get(self, name: str, local: Json) -> Any:
        raise Miscalculation(tr("“{name}” is not a name that this game has.", name=name))

    def knows(self, name: str) -> bool:
        """Whether a choice is made, or a setting is given."""
        return False

    def label(self, name: str) -> tuple[str, str]:
        """What readers call a name, and its rule."""
        return titled(name), ""

    def about(self, item: Item, name: str) -> Any:
        """A field that no shape declares."""
        return 0

    def worked_out(self, expression: str | float, item: Item) -> Any:
        """A field that holds a formula or a condition."""
        return expression

    def call(self, name: str, arguments: Sequence[Any]) -> Any:
        raise Miscalculation(tr("“{name}” is not a function.", name=name))

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Miscalculation(tr("It takes more than the limit of {limit} steps.", limit=grouped(STEP_LIMIT)))

    def entry(self, catalogs: str, key: str) -> Item:
        """The entry of that id in the first of the catalogs that has one."""
        if (item := self.found.get((catalogs, key))) is not None:
            return item
        names = catalogs.split()
        for catalog in names:
            if key in (entries := self.rules.get(catalog, _NOTHING)):
                item = Item(key, f"{catalog}/{key}", entries[key], self.data.fields[catalog].item)
                self.found[catalogs, key] = item = self.found.setdefault((catalog, key), item)
                return item
        known = names and names[0] in self.data.fields
        item = Item(key, shape=self.data.fields[names[0]].item if known else _SHAPELESS)
        return item if key else self.found.setdefault((catalogs, key), item)

    def entry_at(self, rule: str) -> Item:
        """The entry that `catalog/id` names."""
        catalog, _, key = rule.partition("/")
        return self.entry(catalog, key)

    def field(self, item: Item, name: str) -> Any:
        """One that is left out is 0, empty or false."""
        if name in item.known:
            return item.known[name]
        if name == "name":
            value = item.name
        elif shape := item.shape.fields.get(name):
            value = self.shaped(shape, item.data.get(name))
            if shape.field.gives in ("number", "truth") and value:
                return self.worked_out(value, item)
        elif not is_plain(name) and (meant := spelling_in([*item.shape.fields, *item.extra], name)) != name:
            return self.field(item, meant)
        else:
            return self.about(item, name)
        item.known[name] = value
        return value

    def shaped(self, shape: Node, value: Any) -> Any:
        """A stored value as expressions see it."""
        kind = shape.kind
        if shape.field.ref:
            return self.entry(shape.field.ref, value or "")
        if kind == "list":
            if shape.item.kind == "record":
                rows = value or []
                return [Item(key, "", row, shape.item) for key, row in zip(row_ids(rows), rows, strict=True)]
            return [self.shaped(shape.item, each) for each in value or () if each != ""]
        if kind == "record":
            return Item("", "", value or _NOTHING, shape)
        if kind == "map":
            return Lookup(shape.field.label, value or _NOTHING)
        if value is None:
            return "" if kind in ("text", "choice") else 0
        return value
