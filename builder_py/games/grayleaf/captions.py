"""A few words beside each ladder in the builder, on what its level buys."""

from ...core.formula import Effects, derive
from ...core.records import Formula
from ...core.rules import Rules, name_of
from .history import Stage
from .pools import rung_names


def captions_of(stage: Stage, rules: Rules) -> dict[str, str]:
    """`Health 12` for a Trait that sets a number, and `Expert · with Dexterity` for a skill."""
    sets: dict[str, list[str]] = {}
    for key, formula in rules["values"].items():
        value = derive(key, rules, stage.levels, Effects({}))
        for source in _sources(formula):
            sets.setdefault(source, []).append(f"{value.name} {value.text}")
    rungs, captions = rung_names(rules), {}
    for key, ladder in stage.nature.ladders.items():
        if ladder.is_trait:
            words = sets.get(key) or [rules["scores"][key].get("text", "")]
        else:
            trait = name_of(rules, "scores", rules["skills"][key].get("trait", ""))
            words = [rungs.get(stage.levels[key], ""), trait and f"with {trait}"]
        captions[key] = " · ".join(filter(None, words))
    return captions


def _sources(formula: Formula) -> set[str]:
    return {*formula.get("per", ()), formula.get("rise", {}).get("of", ""), formula.get("grows", {}).get("of", "")}
