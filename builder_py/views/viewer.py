"""The read-only viewer: one character, or a party side by side."""

from collections.abc import Iterable, Sequence

from ..core.game import Game
from ..core.language import tr
from ..core.sheet import Sheet
from .links import Links
from .markup import Blocks, Html, button, html, wrapped
from .problems import for_the_gm, problems_html, standing_html
from .sheet import sheet_html

ROOT = "../"


def viewer_blocks(party: Sequence[tuple[Game, Sheet]]) -> Blocks:
    tables = []
    if len(party) > 1:
        for game in {game.id: game for game, _ in party}.values():
            tables.append(_comparison(game, [sheet for other, sheet in party if other is game]))
    members = [_member(place, game, sheet) for place, (game, sheet) in enumerate(party)]
    return [*tables, html('<div class="rw-party">{}</div>', members)]


def _member(place: int, game: Game, sheet: Sheet) -> Html:
    name = sheet.name or tr("Unnamed")
    saving = html('data-command="save-copy" value="{}"', place)
    return html(
        '<div class="rw-member" data-game="{game}"><p class="rw-actions">{save}{close}</p>{sheet}</div>',
        game=game.id,
        save=button(tr("Save a copy"), saving, "is-primary", tr("Save a copy of {name}", name=name)),
        close=button(tr("Close"), html('data-command="close" value="{}"', place), "", tr("Close {name}", name=name)),
        sheet=sheet_html(game, sheet, Links(game, ROOT)),
    )


def _comparison(game: Game, sheets: Sequence[Sheet]) -> Html:
    """The numbers that a GM compares, and what needs the GM's word."""
    names = {key: value.name for sheet in sheets for key, value in sheet.derived.items()}
    # Translators: the headings of columns. “Standing” says whether a character is ready, unfinished or breaks a rule.
    head = (tr("Character"), *names.values(), tr("Standing"))
    return html(
        '<div class="rw-compare" data-game="{game}" role="region" aria-label="{spoken}" tabindex="0">'
        "<table><caption>{name}</caption><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>",
        game=game.id,
        name=game.name,
        spoken=tr("{game} party", game=game.name),
        head=[html('<th scope="col">{}</th>', name) for name in head],
        rows=[_row(game, sheet, names) for sheet in sheets],
    )


def _row(game: Game, sheet: Sheet, keys: Iterable[str]) -> Html:
    extras = [tr("Pack: {name}", name=name) for name in sheet.packs]
    extras += [tr("{name} ({detail})", name=row.name, detail=row.tag) for row in sheet.adjustments.rows]
    return html(
        '<tr><th scope="row">{name}<small>{summary}</small></th>{cells}<td>{standing}{extras}{problems}</td></tr>',
        name=sheet.name or tr("Unnamed"),
        summary=sheet.summary,
        cells=[html("<td>{}</td>", sheet.standing_at(key) if key in sheet.derived else "") for key in keys],
        standing=standing_html(sheet.problems),
        extras=wrapped("small", "rw-extras", " · ".join(extras)),
        problems=problems_html(filter(for_the_gm, sheet.problems), Links(game, ROOT)),
    )
