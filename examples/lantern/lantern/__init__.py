"""Lantern: lamplighters keep a town lit for one long night."""

from pathlib import Path

from builder_py.core.form import Meter, Pick, Point, Points, Widget
from builder_py.core.game import Game, Step
from builder_py.core.rules import Rules
from builder_py.core.sheet import Sheet

from .rules import evaluate
from .shapes import Character, Data


def scores(character: Character, rules: Rules, sheet: Sheet) -> list[Widget]:
    rows = (Point(("scores", key), s.name, int(s.value), rule=s.rule) for key, s in sheet.scores.items())
    return [Meter(sheet.budgets["points"]), Points("Scores", tuple(rows))]


def knack(character: Character, rules: Rules, sheet: Sheet) -> list[Widget]:
    return [Pick(("knack",), "Knack")]


GAME = Game(
    id="lantern",
    name="Lantern",
    schema="lantern-character-v1",
    character=Character,
    data=Data,
    blank={"schema": "lantern-character-v1"},
    evaluate=evaluate,
    steps=(Step("scores", "Scores", scores, "lantern/"), Step("knack", "Knack", knack, "lantern/")),
    pages=dict.fromkeys(("scores", "knacks", "values", "rules"), "lantern/"),
    headline=("oil", "nerve"),
    score_title="Scores",
    places={"scores": "scores", "knack": "knack"},
    credit="Lantern is Rulewright’s example game, under the MIT licence.",
    home=Path(__file__).parent,
)
