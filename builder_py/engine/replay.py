"""Taking a character through its levels, in order."""

from collections.abc import Sequence

from ..core.language import tr
from ..core.problem import MORE, Problem
from ..core.rules import Rules
from ..core.shape import Json
from .originals import original
from .plan import Plan
from .stage import Stage


def replay(
    plan: Plan,
    character: Json,
    rules: Rules,
    checked: bool = True,
    last: int | None = None,
    kept: Sequence[Stage] = (),
    trial: bool = False,
) -> Stage:
    """The character as it is today, or as if `last` were its level. `kept` are earlier levels that have not changed."""
    stage = levels_of(plan, character, rules, checked, last, kept)
    return today_after(stage, checked, len(kept) if trial else 0)


def levels_of(
    plan: Plan, character: Json, rules: Rules, checked: bool, last: int | None = None, kept: Sequence[Stage] = ()
) -> Stage:
    """The last level, with the others in its history."""
    if last is None:
        last = 1 + len(character.get(plan.growth.key, ())) if plan.growth else 1
    stage = kept[-1] if kept else None
    while stage is None or stage.level < last:
        stage = _next(plan, character, rules, stage, checked, last)
    return stage


def today_after(last: Stage, checked: bool, borrowed: int = 0) -> Stage:
    """The first `borrowed` levels belong to another version of the character, and are left as they are."""
    today, plan = last.as_today(), last.plan
    if plan.extras.begin:
        plan.extras.begin(today)
    if checked:
        plan.checks(last.rules).check_today(today)
    for each in last.history[borrowed:]:
        each.today = today
    return today


def _next(plan: Plan, character: Json, rules: Rules, before: Stage | None, checked: bool, last: int) -> Stage:
    stage = Stage(plan, character, rules, before)
    if plan.extras.begin:
        plan.extras.begin(stage)
    choices = plan.at_levels if before else plan.at_creation
    # A level's choice counts even where it is not offered, and is then an error.
    for choice in choices:
        if choice.is_made(stage) if before else choice.is_offered(stage):
            choice.apply(stage)
    if checked and not _is_past_the_top(stage, last):
        checks = plan.checks(rules)
        for choice in choices:
            choice.judge(stage, checks)
        checks.check_level(stage)
    return stage


def _is_past_the_top(stage: Stage, last: int) -> bool:
    growth, design = stage.plan.growth, stage.plan.design.get("growth", {})
    if not growth or stage.level <= growth.top or design.get("endless"):
        return False
    if stage.level <= (top := growth.top_under(stage.rules)):
        return False
    # Translators: Both are names of levels, such as “Level 12” or “10th dan”.
    message = tr("The character is {level}, and growth ends at {top}.", level=growth.name(last), top=growth.name(top))
    word = original(stage.plan.design, "growth.word", design.get("word", "level"))
    stage.report.error(f"{word}:{last}", message, stage.rule(design.get("rule", "")), "growth", MORE)
    return True


def problems_of(today: Stage) -> list[Problem]:
    """By level, and there by step. A fault that lasts over several levels is listed at the first."""
    found: dict[str, Problem] = {}
    places = {step: place for place, step in enumerate(today.plan.steps)}
    for stage in today.history:
        for problem in sorted(stage.report.problems.values(), key=lambda each: places.get(each.step, len(places))):
            found.setdefault(problem.code, problem)
    for code, problem in today.report.problems.items():
        found.setdefault(code, problem)
    return list(found.values())
