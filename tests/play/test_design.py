"""A designer's mistake under `play` gets its file, its line and what was probably meant."""

import pytest

from builder_py.core.refusal import Refusal
from tests.engine.projects import library_with

START = """\
name: Mine
scores: [Might]
values: {health: 5, armor: 1}
trackers: {health: {max: health, refill: [New turn]}}
catalogs: {gear: {fields: {size: count}}, foes: {fields: {health: count, bite: score}}}
choices: {gear: {list: gear}, marks: {list: own, fields: {amount: count, reason: text}}}
sheet: {gear: [gear]}
play:
"""


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("damge: health", "damage"),
        ("damage: helth", "health"),
        ("attacks: gaer", "gear"),
        ("soak: armour", "armor"),
        ("limit: {of: helth, most: armor}", "health"),
        ("limit: {of: health, most: armr}", "armor"),
        ("round: New trun", "New turn"),
        ("fight: New trun", "New turn"),
        ("order: [health, mihgt]", "might"),
        ("exp: makrs", "marks"),
        ("items: gaer", "gear"),
        ("rolled: bitte", "bite"),
        ("foes_from: {gaer: {health: 1}}", "gear"),
        ("foes_from: {gear: {helth: 1}}", "health"),
        ("foes_from: {gear: {health: it.szie}}", "size"),
        ("sections: {kit: [gaer]}", "gear"),
        ("sections: {kit: [{name: Dash, spends: helth}]}", "health"),
        ("sections: {kit: [{name: Dash, spends: health, cost: mihgt}]}", "might"),
    ],
)
def test_a_misspelling_is_found(tmp_path, line, meant):
    with pytest.raises(Refusal) as refusal:
        library_with(tmp_path, f"{START}  {line}\n").game("mine")
    (complaint,) = str(refusal.value).splitlines()
    assert "game.yaml: line 9: play" in complaint
    assert f"Did you mean “{meant}”?" in complaint
