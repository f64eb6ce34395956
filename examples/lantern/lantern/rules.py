"""From a character's choices to its sheet."""

from builder_py.core.formula import Effects, derive
from builder_py.core.problem import Budget, Report
from builder_py.core.rules import Rules, name_of
from builder_py.core.sheet import Row, Section, Sheet, Tracker
from builder_py.core.value import Term, Value

from .shapes import Character


def evaluate(character: Character, rules: Rules) -> Sheet:
    report, effects = Report(), Effects(character)

    knacks = []
    if key := character.get("knack"):
        knack, name = rules["knacks"].get(key, {}), name_of(rules, "knacks", key)
        effects.add(knack.get("effects", {}), name, f"knacks/{key}")
        knacks.append(Row(name, knack.get("text", ""), f"knacks/{key}"))
    else:
        report.todo("knack", "Choose a knack.", "rules/knack", "knack")

    spent = character.get("scores", {})
    budget = Budget("Points", sum(spent.values()), rules["settings"]["points"], "rules/points")
    report.balance("points", budget, "scores")

    scores = {}
    for key in rules["scores"]:
        terms = (Term(spent.get(key, 0), "spent", "rules/points"), *effects.on(key))
        scores[key] = Value(name_of(rules, "scores", key), terms, f"scores/{key}")
    levels = {key: int(score.value) for key, score in scores.items()}
    derived = {key: derive(key, rules, levels, effects) for key in rules["values"]}
    oil = derived["oil"].value

    return Sheet(
        name=character.get("name", ""),
        summary="Lamplighter",
        level=1,
        scores=scores,
        derived=derived,
        skills={},
        sections=(Section("knack", "Knack", tuple(knacks)),),
        problems=tuple(report.problems.values()),
        budgets={"points": budget},
        timeline=(),
        trackers=(Tracker("oil", "Oil", oil, oil, "Refill"),),
        checks={},
    )
