"""A design's `play`, as the views and the GM's table use it."""

from collections.abc import Callable
from functools import partial

from ..core.facts import facts
from ..core.language import tr_in
from ..core.play import Limit, PlayRules
from ..core.rules import Rules
from ..core.shape import Json
from ..core.sheet import Section
from .choices.written import Rows
from .phrases import labelled
from .plan import Plan
from .sections import section_of
from .stage import Stage

TodayOf = Callable[[Json, Rules], Stage]


def play_rules(plan: Plan, today_of: TodayOf) -> PlayRules:
    design, usual = plan.design.get("play", {}), PlayRules()
    lists = [choice.id for choice in plan.at_creation if isinstance(choice, Rows) and choice.catalogs]
    return PlayRules(
        attacks=tuple(design["attacks"]) if "attacks" in design else None,
        sections=partial(_sections, design["sections"], today_of) if "sections" in design else None,
        damage=tuple(design.get("damage", ())),
        soak=design.get("soak", ""),
        limit=_limit(design["limit"]) if "limit" in design else None,
        round=design.get("round", usual.round),
        fight=design.get("fight", usual.fight),
        conditions=tuple(design.get("conditions", ())),
        order=tuple(design.get("order", ())),
        exp=plan.choices[design["exp"]].field if design.get("exp") in plan.choices else "",
        items=tuple(plan.choices[key].field for key in design.get("items", lists[:1]) if key in plan.choices),
        foe=plan.types.entry("foes"),
        rolled=tuple(design.get("rolled", ())),
        rolled_cost=partial(_rolled_cost, plan) if "rolled_spends" in design else None,
        foes=partial(_foes, plan),
    )


def _limit(design: Json) -> Limit:
    rule = design.get("rule", "")
    rule = f"rules/{rule}" if rule and "/" not in rule else rule
    return Limit(design.get("of", ""), design.get("most", ""), design.get("per") or tr_in("in a fight", "turn"), rule)


def _sections(specs: Json, today_of: TodayOf, character: Json, rules: Rules) -> list[Section]:
    today = today_of(character, rules)
    return [section_of(today, key, spec)._replace(id=f"play-{key}") for key, spec in specs.items()]


def _rolled_cost(plan: Plan, rules: Rules) -> tuple[str, float]:
    design = plan.design["play"]
    return design["rolled_spends"], Stage(plan, {}, rules).number(design.get("rolled_cost", 1))


def _foes(plan: Plan, rules: Rules) -> dict[str, Json]:
    stage = Stage(plan, {}, rules)
    return stage.per_rules(_foes, lambda: _listed_foes(stage))


def _listed_foes(stage: Stage) -> dict[str, Json]:
    found = {item.rule: item.data | {"name": item.name} for item in stage.entries("foes")}
    for catalog, fields in stage.plan.design.get("play", {}).get("foes_from", {}).items():
        for item in stage.entries(catalog):
            stage.rest()
            numbers = {field: int(stage.number(formula, {"it": item})) for field, formula in fields.items()}
            known = facts(item.shape, item.data, stage.rules, card=True)
            text = " · ".join([fact.text if fact.key == "text" else labelled(fact.label, fact.text) for fact in known])
            found[item.rule] = {"name": item.name, "text": text} | {key: n for key, n in numbers.items() if n}
    return found
