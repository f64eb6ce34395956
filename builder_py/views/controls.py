"""Single controls that belong to no shape."""

from collections.abc import Mapping, Sequence

from ..core.language import active, remembered
from .markup import NOTHING, Blocks, Html, flag, html, joined, setter


def as_label(noun: str) -> str:
    """A game's noun, such as `level`, where it stands alone. Only its first letter changes."""
    return noun[:1].upper() + noun[1:]


def labelled(key: str, label: str, control: Html, css: str = "") -> Html:
    """A control under its label. `key` is the control's id."""
    return html('<div class="rw-field {}"><label for="{}">{}</label>{}</div>', css, key, label, control)


def menu(marks: Html, options: Sequence[tuple[str, str]], chosen: str | None, empty: str = "") -> Html:
    """A drop-down. `empty` names the option that picks nothing, if there is one."""
    return html("<select {}>{}</select>", marks, _options(tuple(options), chosen or "", empty))


@remembered(128)
def _options(options: tuple[tuple[str, str], ...], chosen: str, empty: str) -> Html:
    names = [("", empty), *options] if empty else list(options)
    if chosen and all(key != chosen for key, _ in names):
        names.append((chosen, chosen))
    return joined(
        html('<option value="{}"{}>{}</option>', key, flag("selected", key == chosen), name) for key, name in names
    )


def number_field(marks: Html, shown: str, usual: str = "", signed: bool = False) -> Html:
    """A text field, since a browser's number field drops what it cannot read, and so turns 12,50 into 1250.

    The number pad of a phone has no minus sign, so a `signed` field keeps the whole keyboard.
    """
    return html(
        '<input type="text" {marks} data-number{pad} autocomplete="off"{usual} value="{shown}">',
        marks=marks,
        pad=flag('inputmode="decimal"', not signed),
        usual=placeholder(usual),
        shown=shown,
    )


def placeholder(text: str | None) -> Html:
    return html(' placeholder="{}"', text) if text else NOTHING


def typed_figure(number: float) -> str:
    """A number for a field, with every digit that counts. Three decimals get a fourth, so as not to be thousands."""
    if number == int(number):
        return str(int(number))
    places = len(f"{number:.10f}".rstrip("0").partition(".")[2])
    return f"{number:.{2 if places <= 2 else max(places, 4)}f}".replace(".", active().point)


def submitters(actions: Mapping[str, Html], has_default: bool = True) -> Blocks:
    """The buttons of a form. Each sends its edit with the form's fields, by their names.

    Enter presses the first if the form `has_default`. Any other form needs two fields, or Enter still sends it.
    """
    kind = flag('type="button"', not has_default)
    return [html('<button{} class="rw-button" {}>{}</button>', kind, act, words) for words, act in actions.items()]


def namer(key: str, label: str, actions: Mapping[str, Html]) -> Html:
    """A name to type, and the buttons that send it."""
    name = html('<input type="text" id="{}" name="value" dir="auto" autocomplete="off" required>', key)
    return html('<form class="rw-namer">{}{}</form>', labelled(key, label, name), submitters(actions))


@remembered(16)
def searcher(key: str, label: str, typed: str) -> Html:
    return html(
        '<input type="search" class="rw-search" id="{key}" data-look="{key}" dir="auto" autocomplete="off" '
        'aria-label="{label}" placeholder="{label}" value="{typed}">',
        key=key,
        label=label,
        typed=typed,
    )


@remembered(1)
def name_blocks(field: str, name: str, label: str, prompt: str) -> Blocks:
    """The toolbar's field for the name of a character or a pack, which the document holds in `field`."""
    return [
        html('<label class="rw-spoken" for="name">{}</label>', label),
        html(
            '<input type="text" id="name" {} placeholder="{}" dir="auto" autocomplete="off" value="{}">',
            setter((field,)),
            prompt,
            name,
        ),
    ]
