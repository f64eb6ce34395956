"""Form fields drawn from a shape."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..core.facts import facts, phrase, worded
from ..core.ids import has_ids, row_names
from ..core.language import remembered, tr, tr_in
from ..core.rules import Rules, entry_of, find, name_of
from ..core.shape import Json, Node, Path, lookup
from ..core.words import titled, with_commas
from .controls import as_label, labelled, menu, number_field, placeholder, typed_figure
from .listing import ByIdentity
from .markup import (
    NOTHING,
    Blocks,
    Html,
    button,
    edit,
    flag,
    html,
    ident,
    joined,
    setter,
    wrapped,
)

MENU_LIMIT = 80
"""A longer catalog is typed into, with suggestions, as a menu that long is slow to draw and to read."""
SHORT_ROW = 5
_ASIDE = ("source", "unconfirmed", "supplement")


class Place(NamedTuple):
    """One field of a document."""

    path: Path
    """As an edit names it, with each row by its name."""
    key: str
    """Its element's id."""
    shape: Node
    value: Any

    def child(self, name: str) -> "Place":
        return Place((*self.path, name), ident(self.key, name), self.shape.at((name,)), (self.value or {}).get(name))

    def rows(self) -> list["Place"]:
        rows, places = self.value or [], []
        for at, name in enumerate(row_names(self.shape, rows)):
            key = ident(self.key, name.removeprefix("#") if has_ids(self.shape) else at)
            places.append(Place((*self.path, name), key, self.shape.item, rows[at]))
        return places

    @property
    def marks(self) -> Html:
        """The attributes of a control that sets it."""
        return _marks(self.key, self.path)


@remembered(1024)
def _marks(key: str, path: Path) -> Html:
    return html('id="{}" {}', key, setter(path))


class Inputs:
    """Draws the fields of one document. `scope` keeps ids apart where two steps show the same field."""

    def __init__(self, document: Json, root: Node, data: Node, rules: Rules, scope: str) -> None:
        self.document = document
        self.root = root
        self.data = data
        self.rules = rules
        self.scope = scope
        self.suggested: set[str] = set()
        """The long catalogs whose `suggestions` the page needs."""

    def field(self, path: Path, label: str = "", under: Any = None) -> Html:
        """`under` is what counts while the field is empty."""
        return self._field(self._at(path), label, under)

    def record(self, path: Path, under: Mapping[str, Any], names: Iterable[str] | None = None) -> Html:
        """The named fields, or all of them, with the rarely needed ones folded away."""
        return self._record(self._at(path), under, names)

    def _at(self, path: Path) -> Place:
        return Place(path, ident(self.scope, *path), self.root.at(path), lookup(self.document, path))

    def _field(self, place: Place, label: str, under: Any) -> Html:
        path, key, shape, value = place
        label = label or shape.label(path[-1])
        if shape.kind in ("record", "list", "map"):
            draw = {"record": self._record, "list": self._rows, "map": self._pairs}[shape.kind]
            return html(
                '<fieldset class="rw-group" id="{key}"><legend>{label}</legend>{note}{inner}</fieldset>',
                key=key,
                label=label,
                note=_note(shape),
                inner=draw(place, under or {}),
            )
        if shape.field.ref or shape.field.long or shape.kind == "any":
            return _under_label(place, label, self._control(shape, place.marks, value, under))
        return _short_field(place, label, under)

    def _record(self, place: Place, under: Mapping[str, Any], names: Iterable[str] | None = None) -> Html:
        shape = place.shape
        if (source := shape.fields.get("entry")) and (key := (place.value or {}).get("entry")):
            under = entry_of(self.rules, find(self.rules, source.field.ref, key))
        first: Blocks = []
        rest: Blocks = []
        can_fold = names is None and "text" in shape.fields
        for name in self._usable(shape) if names is None else names:
            field = self._field(place.child(name), "", under.get(name))
            if can_fold and _is_rare(name, shape.fields[name]):
                rest.append(field)
            else:
                first.append(field)
        more = NOTHING
        if rest:
            more = html(
                '<details class="rw-more" id="{}--more"><summary>{}</summary><div class="rw-fields">{}</div></details>',
                place.key,
                tr("More fields"),
                rest,
            )
        return html('<div class="rw-fields">{}</div>{}', first, more)

    def _usable(self, shape: Node) -> list[str]:
        """The fields that a form shows. One that picks from empty catalogs is left out, as it has nothing to offer."""
        return [
            name
            for name, child in shape.fields.items()
            if not child.field.hidden and (not child.field.ref or any(map(self.rules.get, child.field.ref.split())))
        ]

    def _control(self, shape: Node, marks: Html, value: Any, under: Any = None, empty: str = "—") -> Html:
        if shape.field.ref:
            return self._chooser(shape.field.ref, html('{} autocomplete="off"', marks), value, under, empty)
        return _plain_control(shape, marks, value, under)

    def _chooser(self, catalogs: str, marks: Html, value: str | None, under: str | None, empty: str) -> Html:
        usual = name_of(self.rules, catalogs, under) if under else ""
        if sum(len(self.rules.get(catalog, ())) for catalog in catalogs.split()) <= MENU_LIMIT:
            options = _menu_options(self.data, ByIdentity(self.rules), catalogs)
            # Translators: The option of a menu that keeps what the rules give.
            return menu(marks, options, value, tr("As listed: {name}", name=usual) if usual else empty)
        self.suggested.add(catalogs)
        return html(
            '<input type="text" {marks} dir="auto" list="{suggestions}" placeholder="{usual}" value="{shown}">',
            marks=marks,
            suggestions=ident("all", catalogs),
            usual=usual or tr("Type to search"),
            shown=name_of(self.rules, catalogs, value) if value else "",
        )

    def _rows(self, place: Place, under: Any) -> Html:
        path, _, shape, rows = place
        if rows is None and under:
            change = button(tr_in("verb", "Change"), edit("set-rows", path=path, rows=under), "is-small")
            return joined([wrapped("p", "rw-detail", worded(shape, under, self.rules)), change])
        noun = "" if "{" in shape.field.show else tr(shape.field.show)
        label = shape.label(path[-1])
        drawn = [self._row(row, f"{noun or label} {number}") for number, row in enumerate(place.rows(), 1)]
        if len(drawn) < shape.field.rows:
            drawn.append(self._adder(place, noun, label))
        return joined(drawn)

    def _adder(self, place: Place, noun: str, label: str) -> Html:
        """A menu that adds the id that is picked, or else a button that adds an empty row."""
        add = _add_marks("append", place.key, place.path)
        # Translators: {noun} is what one row of a list is called, such as “skill” or “item”.
        shown = tr("Add {noun}", noun=noun) if noun else tr("Add")
        spoken = shown if noun else tr("Add to {list}", list=label)
        if place.shape.item.field.ref:
            return self._control(place.shape.item, _adding(add, spoken), None, empty=f"{shown}…")
        return button(shown, html("{} data-adds", add), "is-small", spoken)

    def _row(self, row: Place, name: str) -> Html:
        if row.shape.kind == "record":
            inner = self._folded(row, name)
        else:
            inner = self._control(row.shape, html('{} aria-label="{}"', row.marks, name), row.value)
        return html(
            '<div class="rw-item is-{kind}" id="{key}--row"><div>{inner}</div>{remove}</div>',
            kind=row.shape.kind,
            key=row.key,
            inner=inner,
            remove=remover(row.path, tr("Remove {name}", name=name)),
        )

    def _folded(self, row: Place, name: str) -> Html:
        """A row of many fields folds to its name. The page keeps it open while it is being filled in."""
        fields, shape = self._record(row, {}), row.shape
        if sum(not child.field.hidden for child in shape.fields.values()) <= SHORT_ROW:
            return fields
        title = row.value.get("name")
        if not title and "entry" in row.value:
            title = name_of(self.rules, shape.fields["entry"].field.ref, row.value["entry"])
        return html(
            '<details class="rw-more"{opened}><summary>{title} {facts}</summary>{fields}</details>',
            facts=wrapped("span", "rw-tag", self._in_brief(row)),
            opened=flag("open", len(row.value.keys() - {"id"}) < 2),
            title=title or as_label(name),
            fields=fields,
        )

    def _in_brief(self, row: Place) -> str:
        """The short facts of a row that can name an entry, so that it need not be opened to compare it with others."""
        if not (source := row.shape.fields.get("entry")):
            return ""
        known = entry_of(self.rules, find(self.rules, source.field.ref, row.value.get("entry", ""))) | row.value
        short = {name: held for name, held in known.items() if name != "text" and not isinstance(held, list | dict)}
        found = facts(row.shape, short, self.rules, card=True)
        return " · ".join(filter(None, [phrase(row.shape, fact) for fact in found]))

    def _pairs(self, place: Place, under: Json) -> Html:
        """A number for each of some ids."""
        own = place.value or {}
        drawn = [self._pair(place, key, number, key in own) for key, number in (under | own).items()]
        add = _add_marks("key", place.key, place.path)
        marks = _adding(add, tr("Add to {list}", list=place.shape.label(place.path[-1])))
        return joined([*drawn, self._control(place.shape.key, marks, None, empty=tr("Add…"))])

    def _pair(self, place: Place, key: str, number: Any, is_own: bool) -> Html:
        pair, name = place.child(key), name_of(self.rules, place.shape.key.field.ref, key)
        marks = html('id="{}" {}', pair.key, edit("set", path=pair.path, keep=True))
        return html(
            '<div class="rw-item is-pair" id="{key}--row"><label for="{key}">{name}</label>{control}{remove}</div>',
            key=pair.key,
            name=name,
            control=self._control(pair.shape, marks, number),
            remove=remover(pair.path, tr("Remove {name}", name=name)) if is_own else NOTHING,
        )


@remembered(512)
def _short_field(place: Place, label: str, under: Any) -> Html:
    """Most fields are short and do not depend on the rules, so they are drawn again only when they change."""
    if place.shape.kind == "bool":
        return _switch(place, label, under if place.value is None else place.value)
    return _under_label(place, label, _plain_control(place.shape, place.marks, place.value, under))


def _under_label(place: Place, label: str, control: Html) -> Html:
    return labelled(place.key, label, joined([control, _note(place.shape)]), _size(place.shape))


def _note(shape: Node) -> Html:
    return wrapped("small", "rw-hint", tr(shape.field.hint))


def _plain_control(shape: Node, marks: Html, value: Any, under: Any) -> Html:
    """The control for anything but an id."""
    if shape.kind in ("int", "float"):
        return number_field(marks, _as_typed(value), _as_typed(under), signed=shape.field.low < 0)
    if shape.kind == "formula":
        marks = html('{} data-formula autocapitalize="off" spellcheck="false"', marks)
        return number_field(marks, _as_typed(value), _as_typed(under), signed=True)
    marks = html('{} autocomplete="off"', marks)
    if shape.kind == "choice":
        options = [(choice, titled(choice)) for choice in shape.choices]
        return menu(marks, options, value, titled(under) if under else "—")
    if shape.field.long:
        # HTML drops a first line break in a textarea, so give it one to drop.
        return html('<textarea {}{} dir="auto" rows="3">\n{}</textarea>', marks, placeholder(under), value or "")
    return html('<input type="text" {}{} dir="auto" value="{}">', marks, placeholder(under), value or "")


def _switch(place: Place, label: str, is_on: bool) -> Html:
    # Its label and its wording make one phrase, as in "Starts with: No Heart".
    wording = tr(place.shape.field.show)
    return html(
        '<label class="rw-switch"><input type="checkbox" {marks}{checked}><span>{label}{note}</span></label>',
        marks=place.marks,
        checked=flag("checked", is_on),
        label=tr("{label}: {text}", label=label, text=wording) if wording else label,
        note=_note(place.shape),
    )


@remembered(128)
def _add_marks(op: str, key: str, path: Path) -> Html:
    return html('id="{}--add" {}', key, edit(op, path=path))


def _adding(add: Html, spoken: str) -> Html:
    """The attributes of a menu that adds what is picked, and then shows its prompt again."""
    return html('{} data-resets aria-label="{}"', add, spoken)


def _size(shape: Node) -> str:
    if shape.field.long:
        return "is-wide"
    return "is-number" if shape.kind in ("int", "float") else ""


def _as_typed(value: float | str | None) -> str:
    """A number or an expression, as its field shows it."""
    if value is None:
        return ""
    return value if isinstance(value, str) else typed_figure(value)


def _is_rare(name: str, shape: Node) -> bool:
    """Few entries need it, so a form stays short without it."""
    nested = shape.kind == "record" or (shape.kind == "list" and shape.item.kind == "record")
    return name in _ASIDE or (nested and not shape.field.wanted)


@remembered(256)
def remover(path: Path, spoken: str) -> Html:
    return button("×", edit("remove", path=path), "is-icon", spoken)


def _options(data: Node, rules: Rules, catalogs: str) -> list[tuple[str, str, str]]:
    """Each entry's id, its name, and what a menu shows beside that, such as its price."""
    options = []
    for catalog in catalogs.split():
        if catalog in rules:
            shown = {name: field for name, field in data.fields[catalog].item.fields.items() if field.field.in_menus}
            for key, entry in rules[catalog].items():
                beside = [worded(field, entry[name], rules) for name, field in shown.items() if name in entry]
                options.append((key, entry.get("name", key), with_commas(beside)))
    return options


@remembered(32)
def _menu_options(data: Node, rules: ByIdentity, catalogs: str) -> list[tuple[str, str]]:
    options = _options(data, rules.held, catalogs)
    return [
        (key, tr("{name} ({detail})", name=name, detail=beside) if beside else name) for key, name, beside in options
    ]


@remembered(8)
def suggestions(data: Node, rules: ByIdentity, catalogs: str) -> Html:
    options = [
        html(
            '<option value="{}">{}</option>', name, tr("{name} ({detail})", name=name, detail=beside) if beside else ""
        )
        for _, name, beside in _options(data, rules.held, catalogs)
    ]
    return html('<datalist id="{}">{}</datalist>', ident("all", catalogs), options)
