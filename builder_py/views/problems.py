"""Problems: what is wrong, the rule behind it, and the way to where it is mended."""

from collections.abc import Iterable

from ..core.evaluation import GM_STEP
from ..core.language import remembered, tr, tr_n, translatable
from ..core.problem import Problem
from ..core.value import ADJUSTMENT
from .links import Links
from .markup import (
    NOTHING,
    Html,
    button,
    edit,
    flag,
    html,
    ident,
)
from .tabs import titles

_WORDS = {"error": translatable("Breaks a rule"), "todo": translatable("To do"), "note": translatable("Note")}
_NO_PROBLEMS = html('<ul class="rw-problems" hidden></ul>')


def standing(problems: Iterable[Problem]) -> tuple[str, str]:
    """The worst level, or `ready`, and a few words for it."""
    levels = ["waived" if problem.waived else problem.level for problem in problems]
    if errors := levels.count("error"):
        return "error", tr_n("{count} problem", "{count} problems", errors)
    if todos := levels.count("todo"):
        return "todo", tr_n("{count} to do", "{count} to do", todos)
    if waivers := levels.count("waived"):
        return "ready", tr_n("Ready, with {count} waiver", "Ready, with {count} waivers", waivers)
    return "ready", tr("Ready to play")


def for_the_gm(problem: Problem) -> bool:
    """Whether it needs the GM's word, or tells the GM that a number is not the book's."""
    return problem.level != "note" or problem.waived or problem.rule in ("rules/packs", ADJUSTMENT)


def standing_html(problems: Iterable[Problem], live: bool = False) -> Html:
    """With `live`, it leads to the list of what is left."""
    return _standing_html(*standing(problems), live)


@remembered(32)
def _standing_html(level: str, words: str, live: bool) -> Html:
    if live and level != "ready":
        return html('<button type="button" class="rw-standing is-{}" data-command="problems">{}</button>', level, words)
    return html('<span class="rw-standing is-{}">{}</span>', level, words)


def problems_html(problems: Iterable[Problem], links: Links, actions: str = "") -> Html:
    """`actions` is `mend` for a way to each one's step, or `waive` for the GM's button."""
    items = [_problem(problem, links, actions) for problem in problems]
    return html('<ul class="rw-problems">{}</ul>', items) if items else _NO_PROBLEMS


@remembered(128)
def _problem(problem: Problem, links: Links, actions: str) -> Html:
    growth = links.game.growth
    return html(
        '<li class="is-{level}{waived}"><b>{kind}{when}</b> {message} <span class="rw-ways">{why}{action}</span></li>',
        level=problem.level,
        waived=flag("is-waived", problem.waived),
        kind=tr(_WORDS[problem.level]),
        when=f" · {growth.name(problem.at)}" if growth and problem.at > 1 else "",
        message=problem.message,
        why=links.term(tr("Why?"), problem.rule) if problem.rule else NOTHING,
        action=_action(problem, links, actions),
    )


def _action(problem: Problem, links: Links, actions: str) -> Html:
    if actions == "mend":
        step = GM_STEP if problem.waived else problem.step
        steps = titles(links.game)
        label = tr("Go to {step}", step=steps.get(step, steps[GM_STEP]))
        # A choice that is still open gives its id to its problem, and to its group of controls.
        choice = ident(step, problem.id)
        return button(
            label, html('data-step="{}" data-level="{}" data-choice="{}"', step, problem.at, choice), "is-link"
        )
    if actions == "waive" and problem.level == "error":
        return button(tr("Waive (GM)"), edit("waive", problem=problem.code), "is-link")
    return NOTHING
