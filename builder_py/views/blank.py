"""A sheet to print and fill in by hand."""

from collections.abc import Iterable

from ..core.game import Game
from ..core.language import tr
from ..core.rules import Rules, name_of
from ..core.sheet import Section, Sheet
from .controls import as_label
from .markup import NOTHING, Html, html, pips, wrapped
from .tracker_marks import blank_trackers_html


def blank_html(game: Game, rules: Rules, sheet: Sheet) -> Html:
    """The layout of a new character's `sheet`, with room as well for what only some characters have."""
    shown = [key for key, entry in rules.get("values", {}).items() if not entry.get("hidden")]
    derived = {key: name_of(rules, "values", key) for key in shown}
    derived |= {key: value.name for key, value in sheet.derived.items()}
    parts = [
        _head(game),
        _tiles("is-scores", [score.name for score in sheet.scores.values()]),
        _tiles("is-derived", derived.values()),
        blank_trackers_html(sheet.trackers, game.paper.trackers),
        *map(_section, sheet.sections),
        wrapped("p", "rw-sheet-credit", game.credit),
    ]
    return html('<article class="rw-sheet is-blank" data-game="{}">{}</article>', game.id, parts)


def _head(game: Game) -> Html:
    labels = [tr("Name"), *game.paper.labels]
    if game.growth:
        labels.append(as_label(game.growth.word))
    lines = [html("<span>{}</span>", label) for label in labels]
    return html('<header class="rw-sheet-head"><p>{}</p></header>', lines)


def _tiles(css: str, names: Iterable[str]) -> Html:
    tiles = [html('<div class="rw-tile"><span class="rw-tile-name">{}</span></div>', name) for name in names]
    return wrapped("div", f"rw-tiles {css}", tiles)


def _section(section: Section) -> Html:
    """A section with ladders lists every row that could be held. Any other has empty lines."""
    if section.pips:
        rows = [_ladder(row.name, section.pips) for row in section.rows]
    else:
        rows = [html('<li class="rw-row is-empty"></li>') for _ in range(section.lines)]
    if not (rows or section.note):
        return NOTHING
    return html(
        '<div class="rw-part">{title}<ul class="rw-rows">{rows}</ul>{note}</div>',
        title=wrapped("p", "rw-part-title", section.title),
        rows=rows,
        note=wrapped("p", "rw-part-note", section.note),
    )


def _ladder(name: str, length: int) -> Html:
    return html(
        '<li class="rw-row"><div class="rw-row-line"><span class="rw-row-name">{}</span>{}</div></li>',
        name,
        pips(0, length),
    )
