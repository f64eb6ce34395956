"""The sheet's HTML: a fragment, as Roll20 wants it."""

from collections.abc import Iterable

from ...core.game import Game
from ...core.language import tr, tr_in
from .layout import Layout, Slot
from .wordfilter import shown


def markup(game: Game, layout: Layout) -> str:
    own = (Slot("repeating_sheetmore", tr("Other numbers")), Slot("repeating_sheetproblems", tr("Problems and notes")))
    name, action = shown(tr("Name")), shown(tr("Import"))
    exported = shown(tr("Exported character"))
    prompt = shown(tr("Paste the text of a file exported from the builder"))
    return "\n".join(
        [
            '<div class="rulewright">',
            f'<div class="masthead"><span class="game">{shown(game.name)}</span>',
            f'<input type="text" name="attr_character_name" dir="auto" aria-label="{name}" placeholder="{name}">',
            f"{_text('sheet_summary')}{_hidden('sheet_chat')}</div>",
            _tiles(game.score_title, map(_number, layout.scores.values())),
            _tiles(tr("Derived values"), map(_number, layout.derived.values())),
            _tiles(tr("In play"), map(_tracker, layout.trackers.values())),
            '<div class="lists">',
            *map(_section, (*layout.sections.values(), *own)),
            "</div>",
            f'<div class="import"><h3>{action}</h3>',
            f'<textarea name="attr_sheet_paste" aria-label="{exported}"',
            f'placeholder="{prompt}"></textarea>',
            f'<button type="action" name="act_import">{action}</button> {_text("sheet_status")}</div>',
            f'<p class="credit">{shown(game.credit)}</p>',
            "</div>",
        ]
    )


def _tiles(title: str, tiles: Iterable[str]) -> str:
    inner = "\n".join(tiles)
    return f'<h3>{shown(title)}</h3>\n<div class="tiles">\n{inner}\n</div>' if inner else ""


def _number(slot: Slot) -> str:
    name = slot.attribute
    return (
        f'<div class="tile"><span class="label">{shown(slot.label)}</span>{_hidden(name)}'
        f"{_text(f'{name}_text', 'figure')}{_text(f'{name}_working', 'small')}{_roll(name)}</div>"
    )


def _tracker(slot: Slot) -> str:
    name = slot.attribute
    if slot.kind == "condition":
        fields = f'<input type="checkbox" name="attr_{name}" value="1">{_hidden(f"{name}_max")}'
    else:
        maximum = shown(tr("Maximum"))
        fields = (
            f'<span><input type="number" name="attr_{name}"> / '
            f'<input type="number" name="attr_{name}_max" aria-label="{maximum}"></span>'
        )
    # Translators: under a number, which says how many.
    ticked = shown(tr("boxes ticked"))
    note = f'<span class="small">{ticked}</span>' if slot.kind == "boxes" else ""
    return f'<label class="tile"><span class="label">{shown(slot.label)}</span>{fields}{note}</label>'


def _section(slot: Slot) -> str:
    return (
        f'<div class="list"><h3>{shown(slot.label)}</h3>\n<fieldset class="{slot.attribute}"><div class="line">'
        f"{_text('row_name', 'label')}{_text('row_pips')}{_text('row_tag', 'small')}{_text('row_text', 'amount')}"
        f"{_roll('row')}{_text('row_working', 'small wide')}{_text('row_detail', 'small wide')}"
        "</div></fieldset></div>"
    )


def _roll(name: str) -> str:
    """The button uses only what the worker has made safe for chat. The style sheet hides one that has no dice."""
    spoken = shown(tr_in("verb", "Roll"))
    return (
        f"{_hidden(f'{name}_dice')}{_hidden(f'{name}_chat')}"
        f'<input type="hidden" class="rolls" name="attr_{name}_rolls" value="0">'
        f'<button type="roll" name="roll_{name}_check" aria-label="{spoken}" '
        f'value="/roll @{{{name}_dice}} [@{{sheet_chat}}: @{{{name}_chat}}]"></button>'
    )


def _text(name: str, classes: str = "plain") -> str:
    return f'<span class="{classes}" name="attr_{name}"></span>'


def _hidden(name: str) -> str:
    return f'<input type="hidden" name="attr_{name}">'
