"""What every kind of choice shares."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from ...core import form
from ...core.changes import put
from ...core.expressions.kinds import ANY, Kind
from ...core.expressions.running import run
from ...core.expressions.scope import Item, Scope
from ...core.expressions.syntax import names_in
from ...core.language import tr, tr_n
from ...core.problem import MORE, Budget
from ...core.refusal import Refusal
from ...core.shape import Field, Json, Path
from ...core.sheet import Row
from ...core.words import figure, slug, spelled_out, titled
from ..checks import Checks, file
from ..originals import original
from ..phrases import is_english, literal, title_of

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..plan import Plan
    from ..stage import Stage
    from ..vocabulary import Vocabulary


class Choice:
    takes: ClassVar[tuple[str, ...]] = ()
    """The fields of a choice's design that this kind reads, besides those that all do."""
    gives_points = False
    """Its points are read by the ids of the scores or skills, so it has no name of its own in expressions."""
    changes_in_play = False
    is_optional = False
    has_own_hint = False
    has_effects = False

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        self.id = id
        self.spec = spec
        self.plan = plan
        self.field: str = spec.get("field", id)
        label = spec.get("label", "")
        self.title: str = label if label and "{" not in label else titled(id)
        self.at_levels = "at" in spec
        listed_levels = spec.get("at", "").strip("[] ").replace(" ", "").split(",")
        self.levels = [int(level) for level in listed_levels] if all(map(str.isdecimal, listed_levels)) else None
        self.at_creation = not self.at_levels or 1 in (self.levels or ()) or _holds_at_first(spec["at"])
        self._is_always_offered = not (spec.get("at") or spec.get("when"))
        self.step, self.step_title = self._step()
        self.on: list[str] = []
        """The catalogs whose entries it gives points."""

    def _step(self) -> tuple[str, str]:
        """The id of its step, which is the same in every language, and that step's usual title."""
        if self.spec.get("step"):
            named, shown = self.original("step"), self.spec["step"]
        elif self.at_creation:
            label = self.original("label")
            named, shown = label if label and "{" not in label else spelled_out(self.id), self.title
        else:
            named = shown = "growth"
        key = named if named in self.plan.design.get("steps", ()) else slug(named)
        return key, title_of(shown) if named.islower() else shown

    def original(self, field: str) -> str:
        """A text of its design as it was before any translation, for making ids."""
        return original(self.plan.design, f"choices.{self.id}.{field}", self.spec.get(field, ""))

    def shapes(self) -> Json:
        """Its fields in a character's file."""
        raise NotImplementedError

    def stored(self) -> Json:
        """Those, and the earlier names of its own."""
        shapes = self.shapes()
        former = {name: Annotated[shapes[self.field], Field(hidden=True)] for name in self.spec.get("formerly", ())}
        return former | shapes

    def path(self, stage: "Stage") -> Path:
        return (*stage.path, self.field)

    def is_made(self, stage: "Stage") -> bool:
        return bool(stage.chosen.get(self.field))

    def is_offered(self, stage: "Stage") -> bool:
        if self._is_always_offered:
            return True
        if self.id not in (offers := stage.offers):
            # Its effects count only while it is offered, so they cannot have a say in that.
            has_a_say = self.has_effects and "when" in self.spec and not (stage.before or self.plan.design.get("plain"))
            offers[self.id] = self._is_due(stage.above(self) if has_a_say else stage)
        return offers[self.id]

    def _is_due(self, stage: "Stage") -> bool:
        if self.levels is not None:
            return stage.level in self.levels and stage.holds(self.spec, "when")
        return stage.holds(self.spec, "at") and stage.holds(self.spec, "when")

    def may_stay_open(self, stage: "Stage") -> bool:
        return stage.holds(self.spec, "optional", otherwise=self.is_optional)

    def label(self, stage: "Stage") -> str:
        return stage.text(self.spec.get("label", self.title))

    def rule(self, stage: "Stage") -> str:
        if "rule" in self.spec:
            return stage.rule(self.spec["rule"])
        return f"rules/{self.id}" if self.id in stage.rules.get("rules", ()) else ""

    def step_at(self, stage: "Stage") -> str:
        return "growth" if stage.level > 1 and not stage.is_now else self.step

    def value_in(self, stage: "Stage") -> Any:
        """What is chosen at that level, as expressions see it."""
        return 0

    def here(self, stage: "Stage") -> Any:
        return self.value_in(stage if self.at_levels else stage.history[0])

    def read(self, stage: "Stage") -> Any:
        """What its name means. For a choice that comes back at later levels, that is the list of all so far."""
        if not self.at_levels:
            return self.here(stage)
        made = [
            self.value_in(each) for each in stage.history if self.is_made(each) and (each.before or self.at_creation)
        ]
        return [member for value in made for member in (value if isinstance(value, list) else [value])]

    def so_far(self, stage: "Stage") -> list[Any]:
        return [member for member in stage.members(self.id) if member]

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        """Of `value_in`."""
        return ANY

    def subject(self, vocabulary: "Vocabulary") -> Kind:
        """Of `it`, in the choice's own expressions and in the checks of it."""
        kind = self.kind(vocabulary)
        return kind.member or kind

    def spent(self, stage: "Stage") -> float:
        return 0

    def apply(self, stage: "Stage") -> None:
        """Adds any points that it gives."""

    def held(self, stage: "Stage") -> list[Item]:
        """Its entries whose effects and bonuses count."""
        return []

    def judge(self, stage: "Stage", checks: Checks) -> None:
        if self.is_offered(stage):
            self.check(stage, checks)
        elif stage.before and self.is_made(stage):
            level = self.plan.level_name(stage.level)
            # Translators: “Level 3 gives no feat.” {choice} is the game's name for something that a player chooses.
            says = tr("{level} gives no {choice}. Take that choice back.", level=level, choice=self.noun)
            code, rule = (
                f"no-slot:{stage.level}:{self.field}",
                self.plan.design["growth"].get("surplus", self.rule(stage)),
            )
            stage.report.error(code, says, stage.rule(rule), "growth")
            self.check(stage, checks)

    def check(self, stage: "Stage", checks: Checks) -> None:
        """Files its problems, at a level that offers it or holds it."""

    def judge_today(self, today: "Stage") -> None:
        """Files the problems that are about the character as it is now."""

    @property
    def noun(self) -> str:
        return str(
            self.spec.get("noun") or (self.title.lower() if is_english() and not self.title.isupper() else self.title)
        )

    def object_to(self, stage: "Stage", kind: str, defaults: Json, local: Json | None = None) -> None:
        """Files one of the choice's own problems, in the game's words if it has any."""
        wording = {"rule": self.rule(stage), "step": self.step_at(stage)} | defaults
        file(stage, wording | self.spec.get("problems", {}).get(kind, {}), local or {})

    def ask_for(self, stage: "Stage", says: str) -> None:
        if self.may_stay_open(stage):
            return
        code = f"open:{stage.level}:{self.field}" if stage.level > 1 and not stage.is_now else self.id
        self.object_to(stage, "todo", {"level": "todo", "code": code, "says": literal(says)})

    def balance(self, stage: "Stage", budget: Budget, unit: str) -> None:
        """What is left over is a todo, and what is overspent is an error."""
        wording = self.spec.get("problems", {}).get("budget", {})
        code = (
            stage.text(wording["code"])
            if "code" in wording
            else f"{self.id}:{stage.level}"
            if stage.before
            else self.id
        )
        if unit == "pick" and not self.on and budget.spent < budget.total:
            says = tr_n(
                "{name}: choose {count} more.",
                "{name}: choose {count} more.",
                budget.total - budget.spent,
                name=budget.name,
            )
            stage.report.todo(code, says, budget.rule, self.step_at(stage))
        elif unit == "pick" and not self.on and budget.spent > budget.total:
            says = tr_n(
                "{name}: {count} is chosen, and you may have {most}.",
                "{name}: {count} are chosen, and you may have {most}.",
                budget.spent,
                name=budget.name,
                most=budget.total,
            )
            stage.report.error(f"{code}:{budget.spent - budget.total}", says, budget.rule, self.step_at(stage), MORE)
        else:
            stage.report.balance(code, budget, self.step_at(stage))

    def would_break(self, stage: "Stage", version: Callable[[], Json]) -> str:
        """What a check of the whole character would say against this version of it. The choice's own limits aside."""
        if not self.plan.checks(stage.rules).bear_on(self):
            return ""
        from ..finishing import errors_of, new_errors
        from ..replay import replay

        before = stage.remembered("/errors", lambda _: errors_of(replay(self.plan, stage.character, stage.rules)))
        after = errors_of(replay(self.plan, version(), stage.rules, kept=stage.history[:-1], trial=True))
        # A player may change their mind, even though a choice that followed from this one is then left over.
        excused = {self.id, "no-slot"}
        return next((p.message for p in new_errors(before, after) if excused.isdisjoint(p.code.split(":"))), "")

    def is_for_chance(self, stage: "Stage") -> bool:
        """Whether a random character makes it."""
        wanted = bool({"samples", "min"} & self.spec.keys() and self.is_optional) or not self.may_stay_open(stage)
        return stage.holds(self.spec, "fills", otherwise=wanted)

    def shown(self, stage: "Stage") -> Iterable[form.Widget]:
        if self.is_offered(stage):
            if "hint" in self.spec and not self.has_own_hint:
                yield form.Hint(stage.text(self.spec["hint"]), self.rule(stage))
            yield from self.widgets(stage)
        elif stage.before and self.is_made(stage):
            changes = tuple(((*stage.path, field), None) for field in self.shapes() if field in stage.chosen)
            yield form.Action(tr("Take back the {choice}", choice=self.noun), changes)

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        raise NotImplementedError

    def rows(self, today: "Stage") -> list[Row]:
        return []

    def gains(self, stage: "Stage") -> list[str]:
        """For the timeline."""
        return []

    def standing(self, stage: "Stage", item: Item) -> str:
        """A score or a skill with its points, such as `Quick +3`."""
        signed = self.plan.catalogs.get(item.catalog, {}).get("signed", False)
        return f"{item.name} {figure(stage.about(item, 'points'), signed)}"

    def finish(self, draft: "Draft") -> None:
        """Makes it by chance, if it is open."""

    def act(self, stage: "Stage", edit: Json) -> Json:
        return stage.character

    def holding(self, stage: "Stage", value: Any) -> Json:
        """The character with this stored for the choice."""
        return dict(put(stage.character, self.path(stage), value))


def _holds_at_first(condition: str) -> bool:
    """Whether a condition on the level alone, such as `level <= 9`, takes in the first."""
    try:
        return names_in(condition) == {"level"} and bool(run(condition, Scope(), {"level": 1}))
    except Refusal:
        return False  # The review of the design reports it.
