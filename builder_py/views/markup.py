"""Writing HTML. Whatever is not an `Html` is text, and is escaped where it joins a template."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, LiteralString

from ..core.language import remembered, tr
from ..core.shape import Path


class Html(str):
    """Elements or attributes that are safe to put on a page. `html` and `joined` make them.

    In every other way it is a string, so `+` and `str.join` give plain text, which a template would escape.
    """

    __slots__ = ()


NOTHING = Html()
Blocks = list[Html]
"""Single elements. The page is patched a block at a time."""
Regions = dict[str, Blocks]
"""The children of the page's elements, by id."""
ViewState = Mapping[str, Any]
"""What the page is showing, such as the step or a search. It is never saved."""

_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def html(template: LiteralString, /, *values: object, **named: object) -> Html:
    """Fills a template as `str.format` does, and escapes each value that is not `Html`. A list is joined.

    `html("<b>{}</b>", "R&D")` gives `<b>R&amp;D</b>`.
    """
    if named:
        for name, value in named.items():
            if type(value) is not Html:
                named[name] = _escaped(value)
        return Html(template.format_map(named))
    return Html(template.format(*[value if type(value) is Html else _escaped(value) for value in values]))


def filled(message: str, /, **values: object) -> Html:
    """A translated message with elements in it: `filled(tr("See {page}."), page=link)`. Its own words are escaped."""
    return Html(_escaped(message).format_map({name: _escaped(value) for name, value in values.items()}))


def joined(parts: Iterable[object], between: LiteralString = "") -> Html:
    return Html(between.join([part if type(part) is Html else _escaped(part) for part in parts]))


def _escaped(value: object) -> str:
    """Text is escaped as by `html.escape`. Calling that as well would slow every edit."""
    if type(value) is Html:
        return value
    if type(value) is list:
        return joined(value)
    text = str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("'", "&#x27;")


def wrapped(tag: LiteralString, css: str, content: str | Blocks) -> Html:
    """Content in an element, or nothing when there is no content."""
    return Html(f'<{tag} class="{_escaped(css)}">{_escaped(content)}</{tag}>') if content else NOTHING


@remembered(64, typed=True)
def heading(content: str) -> Html:
    return html('<h3 class="rw-heading">{}</h3>', content)


def hint(content: str) -> Html:
    return html('<p class="rw-hint">{}</p>', content)


def flag(name: LiteralString, on: object) -> Html:
    """An attribute or a class, with a space before it, if it is `on`."""
    return Html(f" {name}") if on else NOTHING


def expanded(is_open: bool) -> Html:
    return Html('aria-expanded="true"' if is_open else 'aria-expanded="false"')


def edit(op: str, **details: Any) -> Html:
    """The attribute that makes a control send an edit. The page adds the control's value."""
    return Html(f'data-edit="{_escaped(_JSON({"op": op, **details}))}"')


@remembered(4096)
def setter(path: Path) -> Html:
    return edit("set", path=path)


@remembered(512)
def look(key: str, value: str | int | None = None) -> Html:
    """The attribute that makes a control change one key of the `ViewState`."""
    if value is None:
        return html('data-look="{}"', key)
    return html('data-look="{}" value="{}"', key, value)


@remembered(4096)
def ident(*parts: object) -> Html:
    """An element id that is safe whatever the parts hold."""
    return Html(re.sub(r"[^A-Za-z0-9_-]", lambda odd: f"_{ord(odd[0]):x}", "-".join(map(str, parts))))


@remembered(512)
def button(label: str, action: Html, css: str = "", name: str = "") -> Html:
    """`name` is what a screen reader says, where the label is not enough."""
    spoken = html(' aria-label="{}"', name) if name else NOTHING
    return html('<button type="button" class="rw-button {}" {}{}>{}</button>', css, action, spoken, label)


@remembered(256)
def pips(on: int, length: int, fixed: int = 0) -> Html:
    marks = [html('<i class="{}"></i>', _pip(place, on, fixed)) for place in range(length)]
    if not 0 <= on <= length:
        marks.append(html("<b>{}</b>", on))
    spoken = tr("{number} of {most}", number=on, most=length)
    return html('<span class="rw-pips" role="img" aria-label="{}">{}</span>', spoken, marks)


def _pip(place: int, on: int, fixed: int) -> str:
    if place >= on:
        return ""
    return "fixed" if place < fixed else "on"


@remembered(1)
def take_back() -> Html:
    """Undo for a bar that stays in view: the toolbar scrolls away, and a mistaken tap should be easy to take back."""
    # Translators: Undoes the last change.
    return button("↶", html('id="take-back" data-command="undo" data-repeats'), "is-icon", tr("Take back"))
