"""The character sheet. One layout serves the book, the builder, the viewer and paper."""

from ..core.game import Game
from ..core.language import remembered, tr, tr_n
from ..core.rolling import can_roll
from ..core.sheet import Row, Section, Sheet
from ..core.value import Value
from ..core.words import figure, with_commas
from .links import Links
from .markup import NOTHING, Blocks, Html, button, expanded, flag, html, look, pips, wrapped
from .portrait import portrait_html
from .problems import problems_html, standing_html
from .tracker_marks import in_play_html, printed_trackers_html
from .working import number_html, printed_working

SHORT_LETTERS, SHORT_LINES = 400, 8
"""On paper, a row with no more text than this takes half the width and stays on one page."""


def sheet_html(game: Game, sheet: Sheet, links: Links) -> Html:
    return html('<article class="rw-sheet" data-game="{}">{}</article>', game.id, sheet_blocks(game, sheet, links))


def sheet_blocks(game: Game, sheet: Sheet, links: Links, live: bool = False, unfolded: str = "") -> Blocks:
    """With `live`, things can be rolled and problems lead to their steps. `unfolded` names an opened section."""
    derived = [_tile(value, links, key, "") for key, value in sheet.derived.items()]
    blocks = [
        _head(sheet.name, sheet.summary, standing_html(sheet.problems, live), sheet.packs),
        portrait_html(sheet.portrait),
        scores_html(game, sheet, links, live),
        _tiles("is-derived", tr("Derived values"), tuple(derived)),
        in_play_html(sheet.trackers, sheet.conditions),
        printed_trackers_html(sheet.trackers),
        *[section_html(section, links, live, section.id == unfolded) for section in sheet.sections],
        section_html(sheet.adjustments, links),
        html(
            '<div class="rw-part is-problems"{}><p class="rw-part-title">{}</p>{}</div>',
            flag("hidden", not sheet.problems),
            tr("To check"),
            problems_html(sheet.problems, links, "mend" if live else ""),
        ),
        html('<p class="rw-sheet-credit">{}</p>', game.credit),
    ]
    return [block for block in blocks if block]


@remembered(1)
def _head(name: str, summary: str, standing: Html, packs: tuple[str, ...]) -> Html:
    return html(
        '<header class="rw-sheet-head"><p class="rw-sheet-name">{name}</p><p>{summary} {standing}</p>{packs}</header>',
        name=name or tr("Unnamed"),
        summary=summary,
        standing=standing,
        packs=wrapped("p", "rw-detail", tr("Packs: {names}", names=with_commas(packs))) if packs else NOTHING,
    )


def scores_html(game: Game, sheet: Sheet, links: Links, live: bool = False) -> Html:
    rolls = {key: f"scores/{key}" for key, check in sheet.checks.items() if live and can_roll(game, check)}
    tiles = [_tile(value, links, "", rolls.get(key, "")) for key, value in sheet.scores.items()]
    return _tiles("is-scores", tr(game.score_title), tuple(tiles))


@remembered(4)
def _tiles(css: str, title: str, tiles: tuple[Html, ...]) -> Html:
    if not tiles:
        return NOTHING
    return html('<div class="rw-tiles {}" role="group" aria-label="{}">{}</div>', css, title, list(tiles))


@remembered(256)
def _tile(value: Value, links: Links, key: str, roll: str) -> Html:
    """`key` is that of a derived value, and `roll` is that of a score's check."""
    return html(
        '<div class="rw-tile"><span class="rw-tile-name">{name}</span>{number}{die}{working}</div>',
        name=links.term(value.name, value.rule),
        number=number_html(value, links, html(' data-value="{}"', key) if key else NOTHING),
        die=_die(value.name, roll),
        working=printed_working(value),
    )


def _die(name: str, roll: str) -> Html:
    if not roll:
        return NOTHING
    opens = look("dialog", f"roll:{roll}")
    # Translators: a button that rolls dice for a score or a skill, as in “Roll Stealth”.
    spoken = tr("Roll {name}", name=name)
    return html('<button type="button" class="rw-die" {} aria-label="{}"></button>', opens, spoken)


@remembered(16)
def section_html(section: Section, links: Links, live: bool = False, unfolded: bool = False) -> Html:
    def rows(faint: bool) -> Html:
        drawn = [
            row_html(row, links, section.pips, key if live and can_roll(links.game, row.check) else "")
            for key, row in section.keyed().items()
            if row.faint == faint
        ]
        return wrapped("ul", "rw-rows", drawn)

    parts = [rows(faint=False), wrapped("p", "rw-part-note", section.note)]
    # The faint rows outnumber the rest, so drawing them on request keeps an edit quick.
    if live and (count := sum(row.faint for row in section.rows)):
        action = look("unfolded", "" if unfolded else section.id)
        # Translators: a button that shows the rest of a list on the sheet.
        more = tr_n("{count} more", "{count} more", count)
        toggle = button(more, html('id="unfold-{}" {} {}', section.id, action, expanded(unfolded)), "is-link")
        parts.append(html('<div class="rw-more">{}{}</div>', toggle, rows(faint=True) if unfolded else NOTHING))
    return html(
        '<div class="rw-part" data-section="{key}"{hidden}><p class="rw-part-title">{title}</p>{parts}</div>',
        key=section.id,
        hidden=flag("hidden", not any(parts)),
        title=section.title,
        parts=parts,
    )


@remembered(256)
def row_html(row: Row, links: Links, length: int = 0, roll: str = "") -> Html:
    bonuses = row.check.offered(row.check.score) if row.check else []
    usual = [f"{figure(bonus.amount, True)} {bonus.label}" for bonus in bonuses if bonus.usual]
    is_long = len(row.detail) > SHORT_LETTERS or row.detail.count("\n") >= SHORT_LINES
    return html(
        '<li class="rw-row{long}"><div class="rw-row-line"><span class="rw-row-name">{name} {tag}</span>'
        "{number}{ladder}{die}</div>{detail}{working}</li>",
        long=flag("is-long", is_long),
        name=links.term(row.name, row.rule),
        tag=wrapped("span", "rw-tag", " · ".join(filter(None, (row.tag, *usual)))),
        number=number_html(row.value, links) if row.value else NOTHING,
        ladder=pips(row.pips, length) if length else NOTHING,
        die=_die(row.name, roll),
        detail=wrapped("p", "rw-detail", row.detail),
        working=printed_working(row.value) if row.value else NOTHING,
    )
