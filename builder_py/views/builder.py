"""The builder: steps beside a live sheet."""

from collections.abc import Callable, Sequence

from ..core.editing.growth import as_it_stood, at_level
from ..core.editing.session import EditSession
from ..core.evaluation import GM_STEP
from ..core.game import Game
from ..core.language import remembered, tr
from ..core.problem import Problem
from ..core.shape import Json, node
from ..core.sheet import Sheet
from .context import ViewContext
from .controls import name_blocks
from .gm import gm_blocks
from .inputs import suggestions
from .listing import ByIdentity
from .markup import NOTHING, Blocks, Html, Regions, ViewState, button, html, look, take_back
from .play import play_blocks, player_of
from .problems import problems_html, standing, standing_html
from .roll_dialog import roll_blocks
from .rule_dialog import rule_blocks
from .share import share_blocks
from .sheet import sheet_blocks
from .tabs import PLAY_STEP, SHARE_STEP, step_head_html, tab_html, titles
from .widgets import under_title, widget_blocks

_SHARED: dict[str, Callable[[ViewContext], Blocks]] = {
    GM_STEP: gm_blocks,
    PLAY_STEP: play_blocks,
    SHARE_STEP: share_blocks,
}


def builder_regions(session: EditSession, character: Json, sheet: Sheet, state: ViewState) -> Regions:
    """The open step and everything around it."""
    game, steps = session.game, list(titles(session.game))
    step = state["step"] if state.get("step") in steps else steps[0]
    context = ViewContext(session, character, sheet, state, step)
    dialog = ViewContext(session, character, sheet, state, "dialog")
    dialog.inputs.suggested = context.inputs.suggested
    return {
        "identity": name_blocks("name", character.get("name", ""), tr("Character’s name"), tr("Name your character")),
        "steps": _tabs(context),
        f"step-{step}": step_blocks(context),
        "sheet": _sheet(session, context),
        "summary": _summary(game, sheet, step),
        "dialog-body": _dialog(dialog),
        "suggestions": [
            suggestions(node(game.data), ByIdentity(context.offered), names)
            for names in sorted(context.inputs.suggested)
        ],
    }


def listed_as(game: Game, sheet: Sheet) -> Json:
    """What the roster shows, stored with the character so that the list needs no Python."""
    level, words = standing(sheet.problems)
    numbers = [f"{sheet.derived[key].name} {sheet.standing_at(key)}" for key in game.headline if key in sheet.derived]
    line = f"{sheet.summary} · {game.name}"
    return {"name": sheet.name, "line": line, "numbers": " · ".join(numbers), "standing": level, "words": words}


def step_blocks(context: ViewContext) -> Blocks:
    key, steps = context.step, titles(context.game)
    chapter = NOTHING
    if key in _SHARED:
        body = _SHARED[key](context)
    else:
        step = next(step for step in context.game.steps if step.id == key)
        widgets = step.fields(context.character, context.offered, context.sheet)
        body = widget_blocks(under_title(step.title, widgets), context)
        if step.page:
            chapter = html('<a href="{}{}">{}</a>', context.links.root, step.page, tr("Read the chapter"))
    # Problems go below the controls, so that nothing moves under a finger when they change.
    problems = [problem for problem in context.sheet.problems if problem.step == key]
    others = ("todo",) if key == PLAY_STEP else ("todo", "note")  # Play has its notes beside the trackers.
    errors = [problem for problem in problems if problem.level == "error" and key != GM_STEP]
    return [
        step_head_html(steps[key], chapter),
        *body,
        html('<div class="rw-errors" id="{}--errors">{}</div>', key, problems_html(errors, context.links, "waive")),
        problems_html([problem for problem in problems if problem.level in others], context.links),
        _ways(tuple(steps.items()), key),
    ]


@remembered(16)
def _ways(steps: tuple[tuple[str, str], ...], step: str) -> Html:
    """The buttons that lead to the steps before and after this one. `steps` has the id and the title of each."""
    place = [key for key, _ in steps].index(step)
    ways = []
    if place > 0:
        key, title = steps[place - 1]
        ways.append(button(tr("Back: {step}", step=title), html('data-step="{}"', key)))
    if place + 1 < len(steps):
        key, title = steps[place + 1]
        ways.append(button(tr("Next: {step}", step=title), html('data-step="{}"', key), "is-primary is-next"))
    return html('<p class="rw-actions is-ways">{}</p>', ways)


def _tabs(context: ViewContext) -> Blocks:
    standings = _standings(context.sheet.problems)
    return [
        tab_html(key, title, key == context.step, *standings.get(key, ()))
        for key, title in titles(context.game).items()
    ]


def _standings(problems: Sequence[Problem]) -> dict[str, tuple[str, str]]:
    """The standing of each step that has any problems."""
    steps = {problem.step for problem in problems}
    standings = {step: standing([problem for problem in problems if problem.step == step]) for step in steps}
    if any(problem.code.startswith("pack:") for problem in problems):
        standings[GM_STEP] = "todo", tr("A pack has a new version")
    return standings


def _sheet(session: EditSession, context: ViewContext) -> Blocks:
    """The live sheet or, if the player has asked for it, the sheet of an earlier level."""
    game, level = context.game, int(context.state.get("view") or 0)
    if not (game.growth and 1 <= level < context.sheet.level and level <= game.growth.top_under(context.offered)):
        return sheet_blocks(game, context.sheet, context.links, True, context.state.get("unfolded", ""))
    earlier = session.sheet(at_level(game, context.character, level, context.offered))
    back = button(tr("Back to the present"), look("view", ""), "is-small")
    # Translators: Above the sheet of an earlier level, such as “Level 3” or “3rd dan”.
    notice = tr("As it stood at {level}.", level=game.growth.name(level))
    return [
        html('<p class="rw-notice is-then">{} {}</p>', notice, back),
        *sheet_blocks(game, as_it_stood(earlier, context.sheet), context.links),
    ]


def _summary(game: Game, sheet: Sheet, step: str) -> Blocks:
    keys = [key for key in game.headline or sheet.derived if key in sheet.derived][:3]
    numbers = [
        html(
            '<button type="button" class="rw-headline" data-command="working" value="{}">'
            "<b>{}</b><small>{}</small></button>",
            key,
            sheet.standing_at(key),
            sheet.derived[key].name,
        )
        for key in keys
    ]
    if step == PLAY_STEP:
        return [*numbers, take_back()]
    if sheet.ready:
        return [*numbers, button(tr("Play"), html('data-step="play"'))]
    return [*numbers, standing_html(sheet.problems, live=True)]


def _dialog(context: ViewContext) -> Blocks:
    kind, _, key = context.state.get("dialog", "").partition(":")
    if kind == "roll":
        return roll_blocks(player_of(context), key)
    return rule_blocks(context, key) if kind == "rule" else []
