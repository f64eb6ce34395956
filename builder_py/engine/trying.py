"""Trying one of a game's formulas with numbers of the reader's own."""

from collections.abc import Iterator, Mapping

from ..core.expressions.scope import Miscalculation
from ..core.formula import own_terms, sources, value_of
from ..core.language import tr
from ..core.rules import Rules, id_meant
from ..core.trying import Trial
from ..core.value import Term
from .plan import Plan
from .replay import replay
from .stage import Stage


def tried(plan: Plan, rules: Rules, key: str, given: Mapping[str, float]) -> Trial:
    """What is not given, and whatever is no number, is as a new character has it."""
    stage = replay(plan, {}, rules, checked=False)
    inputs = {name: (stage.label(name)[0], given.get(name, usual)) for name, usual in _inputs(stage, key, {key})}
    stage = stage.supposing({name.replace("-", "_"): number for name, (_, number) in inputs.items()})
    formula = plan.amended(rules["values"][key], rules)
    try:
        terms = own_terms(key, formula, stage, lambda name: int(stage.get(name.replace("-", "_"))))
    except Miscalculation as cause:
        # Translators: It follows the amount 0 in the working of a formula.
        terms = [Term(0, tr("as it has no result ({cause})", cause=cause))]
    return Trial(inputs, value_of(key, formula, tuple(terms)))


def _inputs(stage: Stage, key: str, seen: set[str]) -> Iterator[tuple[str, float]]:
    """The numbers that a value reads. Another value gives way to its own, unless it also reads a list or the like."""
    plan, rules = stage.plan, stage.rules
    for name in _names(stage, key):
        inner = id_meant(rules, "values", name).partition("/")[2] if name not in plan.readers else ""
        if inner and inner not in seen and (read := _names(stage, inner)) and all(_is_number(stage, n) for n in read):
            yield from _inputs(stage, inner, seen | {inner})
        elif _is_number(stage, name):
            yield name, stage.value(name.replace("-", "_"))


def _names(stage: Stage, key: str) -> list[str]:
    plan, formula = stage.plan, stage.plan.amended(stage.rules["values"][key], stage.rules)
    names = sorted(plan.reads(str(formula["formula"]))) if "formula" in formula else sources(formula, stage.rules)
    fixed = {*plan.definitions, *stage.data.fields["settings"].fields, "settings", "unlimited"} - plan.readers.keys()
    return [name for name in names if name not in fixed]


def _is_number(stage: Stage, name: str) -> bool:
    return type(stage.value(name.replace("-", "_"), otherwise=None)) in (int, float)
