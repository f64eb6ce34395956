"""The party on one page, for paper."""

from collections.abc import Sequence

from ...core.game import Game
from ...core.language import remembered, tr
from ...core.rules import Rules, name_of
from ...core.sheet import Sheet
from ...core.table.seats import Seat
from ...core.words import figure
from ..listing import ByIdentity
from ..markup import Blocks, Html, html, wrapped
from ..problems import standing

SKILLS_LISTED = 8


def party_sheet_blocks(game: Game, name: str, seats: Sequence[Seat], rules: Rules) -> Blocks:
    """It has each number at its full, as the paper outlasts the evening. Money is what is in hand."""
    sheets = [seat.sheet for seat in seats if "character" in seat.member and not seat.is_foe]
    members = [
        _member(
            sheet.name,
            sheet.summary,
            ByIdentity(sheet.scores),
            ByIdentity(sheet.derived),
            ByIdentity(sheet.skills),
            ByIdentity(rules),
            tuple((each.key, each.name, figure(each.now)) for each in sheet.trackers if each.key in game.purses),
            remarks(sheet),
        )
        for sheet in sheets
    ]
    title = html("<h2>{} <small>{}</small></h2>", name or tr("The party"), game.name)
    return [title, *members, html('<p class="rw-sheet-credit">{}</p>', game.credit)]


def remarks(sheet: Sheet) -> str:
    """Its standing, unless it is simply ready."""
    level, words = standing(sheet.problems)
    return words if level != "ready" or any(problem.waived for problem in sheet.problems) else ""


@remembered(32)
def _member(
    name: str,
    summary: str,
    scores: ByIdentity,
    derived: ByIdentity,
    skills: ByIdentity,
    rules: ByIdentity,
    purses: tuple[tuple[str, str, str], ...],
    remark: str,
) -> Html:
    def line(pairs: list[tuple[str, object]]) -> Html:
        return wrapped("p", "", [html("<span>{} <b>{}</b></span> ", label, text) for label, text in pairs])

    numbers = {key: (value.name, value.text) for key, value in derived.held.items()}
    numbers |= {key: (label, amount) for key, label, amount in purses}
    best = sorted([pair for pair in skills.held.items() if pair[1] > 0], key=lambda pair: -pair[1])[:SKILLS_LISTED]
    return html(
        "<div><h3>{name}<small>{summary}</small></h3><div>{lines}</div></div>",
        name=name or tr("Unnamed"),
        summary=" · ".join(filter(None, (summary, remark))),
        lines=[
            line([(value.name, value.text) for value in scores.held.values()]),
            line(list(numbers.values())),
            line([(name_of(rules.held, "skills", key), points) for key, points in best]),
        ],
    )
