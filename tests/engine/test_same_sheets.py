"""Both games give the sheets that they gave when they were written in Python.

The fixture holds generated characters, legal and not, each with what those rules made of it. It leaves out the few
that put points on an id that is not a skill, or use one id for both a Trait and a skill.
"""

import gzip
import json
from pathlib import Path

import pytest

from builder_py.core.evaluation import evaluate
from builder_py.core.files.export import sheet_json
from tests.shipped import LIBRARY

SAMPLES = Path(__file__).parents[1] / "fixtures" / "sheets-from-python.json.gz"


def figures(sheet):
    return {
        "numbers": {
            key: [term["amount"] for term in value["terms"]]
            for key, value in (sheet["scores"] | sheet["derived"]).items()
        },
        "skills": {key: points for key, points in sheet["skills"].items() if points},
        "trackers": {key: [tracker["now"], tracker["high"]] for key, tracker in sheet["trackers"].items()},
        "problems": sorted([problem["level"], problem["code"], problem["at"]] for problem in sheet["problems"]),
    }


@pytest.mark.parametrize("name", ["konsei", "grayleaf"])
def test_a_character_has_the_figures_and_problems_that_it_had(name):
    game = LIBRARY.game(name)
    samples = json.loads(gzip.decompress(SAMPLES.read_bytes()))[name]
    assert len(samples) > 1000
    for character, expected in samples:
        assert figures(sheet_json(game, evaluate(game, character, LIBRARY.rules(game)))) == expected, character
