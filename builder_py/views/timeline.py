"""Growth: the choice of level, what each level added, and the choices of the one that is open."""

from collections.abc import Callable

from ..core.game import Growth
from ..core.language import remembered, tr
from ..core.rules import Rules
from ..core.words import with_commas
from .context import ViewContext
from .controls import as_label, labelled, menu
from .markup import NOTHING, Blocks, Html, button, edit, expanded, flag, html, look, wrapped
from .problems import standing


def level_menu(growth: Growth, rules: Rules, marks: Html, level: int) -> Html:
    levels = [(str(each), growth.name(each)) for each in range(1, growth.top_under(rules) + 1)]
    return menu(html('{} autocomplete="off"', marks), levels, str(level))


def open_level(context: ViewContext) -> int:
    return min(int(context.state.get("level") or context.sheet.level), context.sheet.level)


def timeline_blocks(context: ViewContext, choices: Callable[[int], Blocks]) -> Blocks:
    growth, sheet = context.game.growth, context.sheet
    if not growth:
        return []
    opened = open_level(context)
    blocks = [_chooser(growth, context.offered, sheet.level)]
    for level, gains in enumerate(sheet.timeline, 1):
        state, words = standing(problem for problem in sheet.problems if problem.at == level)
        blocks.append(_level(level, growth.name(level), with_commas(gains), state, words, level == opened))
        if level == opened:
            blocks += [*choices(level), _actions(growth, level, sheet.level)]
    return blocks


def _chooser(growth: Growth, rules: Rules, level: int) -> Html:
    # A change of level opens the top one, where the new choices are.
    chooser = level_menu(growth, rules, html('id="level" {} data-forget="level"', edit("level")), level)
    rise = NOTHING
    if level < growth.top_under(rules):
        action = html('id="level-up" {} data-forget="level" data-reveals', edit("level", value=level + 1))
        # Translators: {level} is a name such as “Level 3” or “3rd dan”.
        rise = button(tr("Go up to {level}", level=growth.name(level + 1)), action, "is-primary")
    return html('<div class="rw-namer">{}{}</div>', labelled("level", as_label(growth.word), chooser), rise)


@remembered(64)
def _level(level: int, name: str, gains: str, state: str, words: str, is_open: bool) -> Html:
    return html(
        '<button type="button" class="rw-level is-{state}" id="level-{level}" {opens} {expanded}>'
        "<b>{name}</b><span>{gains}</span>{standing}</button>",
        state=state,
        level=level,
        opens=look("level", level),
        expanded=expanded(is_open),
        name=name,
        gains=gains or tr("Nothing chosen yet"),
        standing=NOTHING if state == "ready" else wrapped("span", f"rw-standing is-{state}", words),
    )


def _actions(growth: Growth, level: int, top: int) -> Html:
    buttons = []
    if level < top:
        # Translators: {level} is a name such as “Level 3” or “3rd dan”.
        words = tr("View the sheet at {level}", level=growth.name(level))
        buttons.append(button(words, look("view", level), "is-small"))
    if level > 1:
        buttons.append(button(tr("Take back these choices"), edit("take-back", level=level), "is-small"))
    return html('<p class="rw-actions is-level"{}>{}</p>', flag("hidden", not buttons), buttons)
