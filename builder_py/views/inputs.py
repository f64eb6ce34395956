"""Form fields drawn from a shape."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from ..core.facts import worded
from ..core.rules import Rules, entry_of, find, name_of
from ..core.shape import Json, Node, Path, lookup
from ..core.words import figure, titled
from .listing import Same
from .markup import button, edit, esc, flag, ident, setter, wrapped

MENU_LIMIT = 80
"""A longer catalog is typed into, with suggestions, as a menu that long is slow to draw and to read."""
SHORT_ROW = 5
_ASIDE = ("source", "unconfirmed", "supplement")


class Inputs:
    """Draws the fields of one document. `scope` keeps ids apart where two steps show the same field."""

    def __init__(self, document: Json, root: Node, rules: Rules, scope: str) -> None:
        self.document = document
        self.root = root
        self.rules = rules
        self.scope = scope
        self.suggested: set[str] = set()
        """The long catalogs whose `suggestions` the page needs."""

    def field(self, path: Path, label: str = "", under: Any = None) -> str:
        """`under` is what counts while the field is empty."""
        shape, value = self.root.at(path), lookup(self.document, path)
        label = label or shape.label(path[-1])
        key = ident(self.scope, *path)
        hint = wrapped("small", "rw-hint", shape.field.hint)
        if shape.kind in ("record", "list", "map"):
            if shape.kind == "record":
                inner = self.record(path, under or {})
            elif shape.kind == "list":
                inner = self._rows(path, shape, value, under)
            else:
                inner = self._pairs(path, shape, {**(under or {}), **(value or {})}, value or {})
            return f'<fieldset class="rw-group" id="{key}"><legend>{esc(label)}</legend>{hint}{inner}</fieldset>'
        if shape.kind == "bool":
            # Its label and its wording make one phrase, as in "Starts with: No Heart".
            label += f": {shape.field.show}" if shape.field.show else ""
            checked = flag("checked", under if value is None else value)
            control = f'<input type="checkbox" id="{key}" {setter(path)}{checked}>'
            return f'<label class="rw-switch">{control}<span>{esc(label)}{hint}</span></label>'
        size = "is-wide" if shape.field.long else "is-number" if shape.kind in ("int", "float") else ""
        control = self._control(shape, f'id="{key}" {setter(path)}', value, under)
        return f'<div class="rw-field {size}"><label for="{key}">{esc(label)}</label>{control}{hint}</div>'

    def record(self, path: Path, under: Mapping[str, Any], names: Iterable[str] | None = None) -> str:
        """The named fields, or all of them, with the rarely needed ones folded away."""
        shape = self.root.at(path)
        if (source := shape.fields.get("entry")) and (key := lookup(self.document, (*path, "entry"))):
            under = entry_of(self.rules, find(self.rules, source.field.ref, key))
        first: list[str] = []
        rest: list[str] = []
        for name in shape.fields if names is None else names:
            child = shape.fields[name]
            nothing_to_pick = child.field.ref and not any(map(self.rules.get, child.field.ref.split()))
            if names is None and (child.field.hidden or nothing_to_pick):
                continue
            folded = names is None and "text" in shape.fields and _is_rare(name, child)
            (rest if folded else first).append(self.field((*path, name), under=under.get(name)))
        more = ""
        if rest:
            more = (
                f'<details class="rw-more" id="{ident(self.scope, *path, "-more")}"><summary>More fields</summary>'
                f'<div class="rw-fields">{"".join(rest)}</div></details>'
            )
        return f'<div class="rw-fields">{"".join(first)}</div>{more}'

    def _control(self, shape: Node, marks: str, value: Any, under: Any = None, empty: str = "—") -> str:
        usual = "" if under is None else figure(under) if shape.kind in ("int", "float") else under
        usual = usual and name_of(self.rules, shape.field.ref, usual) if shape.field.ref else usual
        marks += ' autocomplete="off"'
        if shape.kind == "choice":
            return menu(marks, [(choice, titled(choice)) for choice in shape.choices], value, titled(usual) or empty)
        if catalogs := shape.field.ref:
            if sum(len(self.rules.get(catalog, ())) for catalog in catalogs.split()) <= MENU_LIMIT:
                return menu(marks, _named(self.rules, catalogs), value, f"As listed: {usual}" if usual else empty)
            self.suggested.add(catalogs)
            marks += f' list="{ident("all", catalogs)}"'
            value, usual = value and name_of(self.rules, catalogs, value), usual or "Type to search"
        marks += f' placeholder="{esc(usual)}"' if usual else ""
        if shape.kind in ("int", "float"):
            step = 1 if shape.kind == "int" else "any"
            limits = f'min="{shape.field.low}" max="{shape.field.high}" step="{step}"'
            return f'<input type="number" {marks} {limits} value="{"" if value is None else figure(value)}">'
        if shape.field.long:
            # HTML drops a first line break in a textarea, so give it one to drop.
            return f'<textarea {marks} rows="3">\n{esc(value or "")}</textarea>'
        return f'<input type="text" {marks} value="{esc(value or "")}">'

    def _rows(self, path: Path, shape: Node, rows: list[Any] | None, under: Any) -> str:
        if rows is None and under:
            change = button("Change", edit("put", changes=[[path, under]]), "is-small")
            return f"{wrapped('p', 'rw-detail', worded(shape, under, self.rules))}{change}"
        noun = shape.field.show if shape.field.show and "{" not in shape.field.show else ""
        drawn = []
        for place, row in enumerate(rows or ()):
            at, name = (*path, place), f"{noun or shape.label(path[-1])} {place + 1}"
            if shape.item.kind == "record":
                inner = self._row(at, shape.item, row, name)
            else:
                marks = f'id="{ident(self.scope, *at)}" {setter(at)} aria-label="{esc(name)}"'
                inner = self._control(shape.item, marks, row)
            drawn.append(f'<div class="rw-item is-{shape.item.kind}"><div>{inner}</div>{_remover(at, name)}</div>')
        add = f'id="{ident(self.scope, *path, "-add")}" {edit("append", path=path)}'
        words = f"Add {noun}" if noun else f"Add to {shape.label(path[-1])}"
        if len(drawn) >= shape.field.rows:
            return "".join(drawn)
        if shape.item.field.ref:
            marks = f'{add} data-resets aria-label="{esc(words)}"'
            return "".join(drawn) + self._control(shape.item, marks, None, empty=f"Add {noun}".strip() + "…")
        return "".join(drawn) + button(f"Add {noun}".strip(), f"{add} data-adds", "is-small", words)

    def _row(self, path: Path, shape: Node, row: Json, name: str) -> str:
        """A row of many fields folds to its name. The page keeps it open while it is being filled in."""
        fields = self.record(path, {})
        if len(shape.fields) <= SHORT_ROW:
            return fields
        listed = "entry" in row and name_of(self.rules, shape.fields["entry"].field.ref, row["entry"])
        title = esc(row.get("name") or listed or name.capitalize())
        return f'<details class="rw-more"{flag("open", len(row) < 2)}><summary>{title}</summary>{fields}</details>'

    def _pairs(self, path: Path, shape: Node, pairs: Json, own: Json) -> str:
        """A number for each of some ids."""
        drawn = []
        for key, number in pairs.items():
            at, name = (*path, key), name_of(self.rules, shape.key.field.ref, key)
            field = ident(self.scope, *at)
            control = self._control(shape.item, f'id="{field}" {edit("set", path=at, keep=True)}', number)
            remove = _remover(at, name) if key in own else ""
            drawn.append(
                f'<div class="rw-item is-pair"><label for="{field}">{esc(name)}</label>{control}{remove}</div>'
            )
        marks = f'id="{ident(self.scope, *path, "-add")}" {edit("key", path=path)} data-resets'
        label = f' aria-label="Add to {esc(shape.label(path[-1]))}"'
        return "".join(drawn) + self._control(shape.key, marks + label, None, empty="Add…")


def _is_rare(name: str, shape: Node) -> bool:
    """Few entries need it, so a form stays short without it."""
    nested = shape.kind == "record" or (shape.kind == "list" and shape.item.kind == "record")
    return name in _ASIDE or (nested and not shape.field.wanted)


def _remover(path: Path, name: str) -> str:
    return button("×", edit("remove", path=path), "is-icon", f"Remove {name}")


def _named(rules: Rules, catalogs: str) -> list[tuple[str, str]]:
    return [(key, entry.get("name", key)) for name in catalogs.split() for key, entry in rules.get(name, {}).items()]


def menu(marks: str, options: list[tuple[str, str]], chosen: str | None, empty: str = "") -> str:
    """A drop-down. `empty` names the option that picks nothing, if there is one."""
    options = [*([("", empty)] if empty else ()), *options]
    if chosen and all(key != chosen for key, _ in options):
        options.append((chosen, chosen))
    drawn = [f'<option value="{esc(k)}"{flag("selected", k == (chosen or ""))}>{esc(n)}</option>' for k, n in options]
    return f"<select {marks}>{''.join(drawn)}</select>"


@lru_cache(maxsize=8)
def suggestions(rules: Same, catalogs: str) -> str:
    options = "".join([f'<option value="{esc(name)}"></option>' for _, name in _named(rules.held, catalogs)])
    return f'<datalist id="{ident("all", catalogs)}">{options}</datalist>'


def namer(key: str, label: str, actions: Mapping[str, str]) -> str:
    """A name to type, and the buttons that send it."""
    buttons = "".join(f'<button class="rw-button" {action}>{esc(words)}</button>' for words, action in actions.items())
    return (
        f'<form class="rw-namer"><div class="rw-field"><label for="{key}">{esc(label)}</label>'
        f'<input type="text" id="{key}" autocomplete="off" required></div>{buttons}</form>'
    )


def searcher(key: str, label: str, typed: str) -> str:
    return (
        f'<input type="search" class="rw-search" id="{key}" data-look="{key}" autocomplete="off" '
        f'aria-label="{esc(label)}" placeholder="{esc(label)}" value="{esc(typed)}">'
    )
