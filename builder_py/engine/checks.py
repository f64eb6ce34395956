"""A game's checks. The same one gives a problem on the sheet, and the reason why an option is barred."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.expressions.running import run
from ..core.expressions.scope import Item, Miscalculation
from ..core.expressions.syntax import conditions_in
from ..core.facts import in_words
from ..core.language import tr
from ..core.problem import Problem, Size
from ..core.shape import Json
from ..core.words import figure
from .phrases import literal

if TYPE_CHECKING:
    from .choices import Choice
    from .plan import Plan
    from .stage import Stage

LEVELS = ("error", "todo", "note")
_SIZE = "\0"


def size_in_code(size: float) -> str:
    """Waivers store it, so it has a decimal point in every language."""
    return str(int(size)) if size == int(size) else f"{size:.2f}"


def problem_of(stage: "Stage", spec: Json, local: Json) -> Problem:
    """`spec` has the fields of a check, with every default filled in."""
    code = stage.text(spec["code"], stage.untranslated(local) | {"size": _SIZE})
    size = None
    if "size" in spec:
        code = code if _SIZE in code else f"{code}:{_SIZE}"
        parts = code.split(":")
        part = parts.index(_SIZE) if _SIZE in parts[:-1] else -1
        size = Size(-1 if spec.get("worse") == "lower" else 1, part)
        code = code.replace(_SIZE, size_in_code(stage.number(spec["size"], local)))
    level: Any = stage.text(spec.get("level", "error"), local)
    at = max(int(stage.number(spec["arises"], local)), 1) if "arises" in spec else stage.report.at
    message, rule = stage.text(spec["says"], local), stage.rule(spec.get("rule", ""), local)
    step = stage.text(spec["step"], local)
    step = step if step in stage.plan.steps or step == "play" else "gm"
    return Problem(level if level in LEVELS else "error", code, message, rule, step, at, size=size)


def file(stage: "Stage", spec: Json, local: Json) -> None:
    problem = problem_of(stage, spec, local)
    stage.report.problems.setdefault(problem.code, problem)


def _broken(stage: "Stage", checks: list[Json], local: Json) -> list[Json]:
    """Of the checks of one entry. Their conditions share many parts, and each part is worked out once."""
    found, known = [], dict[str, Any]()
    for check in checks:
        try:
            for key, part in conditions_in(check.get("when", "")):
                if key not in known:
                    known[key] = run(part, stage, local)
                if not known[key]:
                    break
            else:
                if "require" not in check or not stage.value(check["require"], local, True):
                    found.append(check)
        except Miscalculation as cause:
            stage.miscalculated(check["when"], cause)
    return found


class Checks:
    """Sorted by when they are made."""

    def __init__(self, specs: Json, plan: "Plan") -> None:
        self.plan = plan
        self._of: dict[tuple[str, bool], list[Json]] = {}
        """By choice, and by whether it is today's character that is checked."""
        self._barring: dict[tuple[str, bool], list[Json]] = {}
        """Those of them that may be errors."""
        self._at: dict[str, list[Json]] = {"now": [], "creation": [], "each-level": []}
        for key, spec in specs.items():
            for choice in [plan.choices[name] for name in spec.get("of", ()) if name in plan.choices]:
                today = spec.get("at") == "now" or ("at" not in spec and choice.changes_in_play)
                self._of.setdefault((choice.id, today), []).append(check := self._completed(key, spec, choice))
                if spec.get("level") not in ("note", "todo"):
                    self._barring.setdefault((choice.id, today), []).append(check)
            if "of" not in spec:
                self._at[spec.get("at", "now")].append(self._completed(key, spec, None))

    def _completed(self, key: str, spec: Json, choice: "Choice | None") -> Json:
        """A check that names no step or rule takes those of the choice that it is about."""
        about = choice or ({"step", "rule"} - spec.keys() and self.plan.choice_behind(spec)) or None
        subject = ":{it.id}" if choice else ":{it}" if "each" in spec else ""
        defaults = {"code": key.replace("{", "").replace("}", "") + subject, "step": about.step if about else "gm"}
        if choice and choice.at_levels:
            defaults["step"] = f"{{'growth' if level > 1 else '{choice.step}'}}"
        if "says" not in spec:
            defaults["says"] = literal(
                tr("A rule is not kept: {condition}.", condition=in_words(spec.get("require", key), {}))
            )
        return defaults | ({"rule": about.spec.get("rule", "")} if about else {}) | spec

    def check_level(self, stage: "Stage") -> None:
        self._check(stage, self._at["each-level"] if stage.before else [*self._at["creation"], *self._at["each-level"]])

    def check_today(self, today: "Stage") -> None:
        for choice in self.plan.choices.values():
            if self._of.get((choice.id, True)) and (choice.at_levels or choice.is_offered(today.history[0])):
                self.check_chosen(today, choice, choice.so_far(today))
            choice.judge_today(today)
        self._check(today, self._at["now"])
        self._check_money(today)

    def _check(self, stage: "Stage", checks: list[Json]) -> None:
        for check in checks:
            for local in [{"it": member} for member in stage.members(check["each"])] if "each" in check else [{}]:
                if _broken(stage, [check], local):
                    file(stage, check, local)

    def _check_money(self, today: "Stage") -> None:
        design = self.plan.money
        if design and not design.get("debts") and (short := -sum([p.value for p in today.numbers.purses.values()])) > 0:
            step = next((self.plan.choices[key].step for key in design.get("buys", ())), "play")
            says = literal(tr("You have spent {amount} more than you had.", amount=figure(short)))
            file(
                today,
                {"code": "overspent", "size": short, "says": says, "rule": design.get("rule", "ledger"), "step": step},
                {},
            )

    def check_chosen(self, stage: "Stage", choice: "Choice", items: list[Item]) -> None:
        checks = self._of.get((choice.id, stage.is_now))
        for item in items if checks else ():
            local = {"it": item, "slot": choice.field}
            for check in _broken(stage, checks or [], local):
                file(stage, check, local)

    def barred(self, stage: "Stage", choice: "Choice", item: Item, with_today: bool = True) -> str:
        """The first reason that rules an option out, or nothing."""
        return next(self._objections(stage, choice, item, with_today), "")

    def _objections(self, stage: "Stage", choice: "Choice", item: Item, with_today: bool) -> Iterator[str]:
        local = {"it": item, "slot": choice.field}
        for at in (stage, stage.today) if with_today else (stage,):
            for check in _broken(at, self._barring.get((choice.id, at.is_now), []), local):
                if at.text(check.get("level", "error"), local) == "error":
                    yield at.text(check["bars" if "bars" in check else "says"], local)

    def bear_on(self, choice: "Choice") -> bool:
        """Whether a check that is about the whole character may rule out an option of this choice."""
        general = [check for checks in self._at.values() for check in checks if check.get("level", "error") == "error"]
        buys = choice.id in self.plan.money.get("buys", ())
        return not self.plan.design.get("plain") and bool(general or buys)
