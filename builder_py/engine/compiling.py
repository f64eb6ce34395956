"""A design as a `Game`, which is all that the views, the files and the commands know."""

from collections.abc import Callable, Sequence
from functools import partial

from ..core.formula import wording
from ..core.game import Game, Paper, Table
from ..core.language import tr
from ..core.records import Formula
from ..core.refusal import Refusal
from ..core.rules import Rules
from ..core.shape import Json, Path
from ..core.sheet import Sheet
from ..core.words import titled, with_commas
from .book_tables import TABLES
from .choices.pick import Pick
from .choices.rolled import Roll
from .choices.written import Rows
from .extras import Extras
from .fields import BUILT_IN
from .finishing import finish
from .plan import Plan
from .play import play_rules
from .recent import Recent
from .renames import followed
from .replay import problems_of, replay
from .rolls import rolls_of
from .sections import sections_of, usual_sheet
from .stage import Stage
from .steps import steps_of
from .timeline import gains_of
from .trackers import all_trackers
from .trying import tried

_CARRIED_WHOLE = ("checks", "rolls", "trackers", "lookups", "tables")


def compile_game(id: str, design: Json, extras: Extras) -> Game:
    plan = Plan(id, design, extras)
    engine, file, growth = _Engine(plan), design.get("file", {}), plan.growth
    schema = file.get("schema", f"{id}-character-v1")
    always = [name for name, spec in plan.catalogs.items() if spec.get("always")]
    return Game(
        id=id,
        name=design.get("name") or titled(id),
        schema=schema,
        character=plan.character,
        data=plan.data,
        blank={"schema": schema, **_blank(plan)},
        evaluate=engine.evaluate,
        steps=steps_of(plan, engine.today),
        pages=_pages(plan),
        headline=tuple(design.get("headline", ())),
        score_title=plan.label("scores"),
        numbers=engine.recent.numbers,
        places=_places(plan),
        always=tuple(dict.fromkeys([*plan.counted[1:], *always, *([growth.table] if growth else []), *_CARRIED_WHOLE])),
        attached={name: spec["owner"] for name, spec in plan.catalogs.items() if "owner" in spec},
        marker=(file["marker"], file.get("unmarked", tr("It lacks a field that every file has.")))
        if "marker" in file
        else None,
        growth=growth,
        finish=partial(finish, plan, engine.evaluate),
        tables={name: partial(engine.table, work) for name, work in {**TABLES, **extras.tables}.items()},
        credit=design.get("credit", ""),
        home=extras.home,
        paper=Paper(*(tuple(design.get("paper", {}).get(name, ())) for name in ("labels", "trackers"))),
        look=design.get("look", {}),
        wording=engine.wording,
        act=engine.act,
        follow=partial(followed, plan),
        review=engine.review,
        trial=partial(tried, plan),
        play=play_rules(plan, engine.today),
        purses=plan.purses,
        purchases=(lambda character, rules: engine.today(character, rules).numbers.purchases())
        if "buys" in plan.money
        else None,
        renamed=extras.renamed and (lambda character, rules: extras.renamed(engine.today(character, rules))),
    )


def _blank(plan: Plan) -> Json:
    blank = {choice.field: choice.blank() for choice in plan.at_creation if isinstance(choice, Rows) and choice.blank()}
    if marker := plan.design.get("file", {}).get("marker"):
        return blank | {marker: next(iter(plan.choices[marker].spec["options"]))}
    return blank


def _pages(plan: Plan) -> dict[str, str]:
    named = {name: spec["page"].strip("/") for name, spec in plan.catalogs.items() if "page" in spec}
    names = ("rules", "values", *plan.types.own, *BUILT_IN)
    return {name: f"{plan.id}/{named.get(name, 'reference')}/".replace("/index/", "/") for name in names}


def _places(plan: Plan) -> dict[str, str]:
    places = {field: choice.step for choice in plan.at_creation for field in choice.shapes()}
    return places | ({plan.growth.key: "growth"} if plan.growth else {})


class _Engine:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.sheet = plan.design.get("sheet") or usual_sheet(plan)
        self.recent = Recent(plan)

    def today(self, character: Json, rules: Rules) -> Stage:
        return self.recent.today(character, rules)

    def evaluate(self, character: Json, rules: Rules) -> Sheet:
        return self.recent.sheet(character, rules, self._sheet)._replace(name=character.get("name", ""))

    def _sheet(self, today: Stage) -> Sheet:
        numbers, rolls = today.numbers, rolls_of(today)
        scores, history = numbers.scores(), today.history
        checks = {key: check for key in scores if (check := rolls.take(f"scores/{key}"))}
        sheet = Sheet(
            name="",
            summary=today.text(self.plan.design["summary"]) if "summary" in self.plan.design else self._summary(today),
            level=today.level,
            scores=scores,
            derived=numbers.derived(),
            skills=numbers.skills(),
            sections=sections_of(today, self.sheet),
            problems=(),
            budgets={
                f"{key}-{stage.level}" if stage.before else key: budget
                for stage in history
                for key, budget in stage.budgets.items()
            },
            timeline=tuple([gains_of(stage) for stage in history]) if self.plan.growth else (),
            trackers=all_trackers(today),
            checks=checks,
        )
        return sheet._replace(problems=tuple(problems_of(today)))

    def _summary(self, today: Stage) -> str:
        picks = [
            choice for choice in self.plan.at_creation if isinstance(choice, Pick) and not (choice.many or choice.on)
        ]
        names = [item.name for choice in picks[:2] for item in choice.so_far(today)[:1]]
        return with_commas([*names, *([self.plan.level_name(today.level)] if self.plan.growth else [])])

    def act(self, character: Json, rules: Rules, edit: Json) -> Json:
        history, choice = (
            replay(self.plan, character, rules, checked=False).history,
            self.plan.choices.get(edit["choice"]),
        )
        if not choice or edit["level"] > len(history):
            raise Refusal(tr("That roll is no longer here, so nothing was changed."))
        return choice.act(history[edit["level"] - 1], edit)

    def label(self, rules: Rules, name: str) -> str:
        """A number that is rolled at creation reads as its dice."""
        choice = self.plan.choices.get(name)
        if isinstance(choice, Roll) and not choice.on and "{" not in choice.spec["roll"]:
            if choice.at_levels:
                # Translators: {level} is the game's word for a level, such as “level” or “rank”.
                return tr("{dice} (rolled at each {level})", dice=choice.spec["roll"], level=self.plan.word)
            return tr("{dice} (rolled at creation)", dice=choice.spec["roll"])
        if (
            name in self.plan.data_node.fields["settings"].fields
            and not choice
            and isinstance(rules["settings"].get(name), int)
        ):
            return str(rules["settings"][name])
        return choice.title if choice and not choice.gives_points else self.plan.label_of(name, rules)[0]

    def wording(self, formula: Formula, rules: Rules) -> str:
        return wording(self.plan.amended(formula, rules), rules, partial(self.label, rules))

    def review(self, data: Json, rules: Rules) -> list[tuple[Path, str]]:
        from .review import data_faults  # Only reading a pack needs it, so start-up does not.

        return data_faults(self.plan, data, rules)

    def table(
        self, work: Callable[[Stage, Sequence[str]], Table], rules: Rules, character: Json | None, lines: Sequence[str]
    ) -> Table:
        return work(replay(self.plan, character or {}, rules, checked=False), lines)
