"""Fresh inputs of the usual size (`scale` 1) and of ten times that."""

import json
import random
import string
from typing import Any

import builder_py


def words(count: int) -> str:
    return " ".join("".join(random.choices(string.ascii_lowercase, k=random.randint(2, 9))) for _ in range(count))


def character(scale: int) -> dict[str, Any]:
    belongings = [{"name": words(2)} for _ in range(4 * scale)]
    made = builder_py.random_character("konsei", level=scale)
    return made | {"name": words(2), "notes": words(40 * scale), "belongings": belongings}


def pack(scale: int) -> tuple[str, str]:
    """Its name, and its YAML."""
    name = words(2)
    weapons = (
        f"  {words(2)} {number}:\n    text: {words(8)}\n    skill: Archery\n"
        f"    techniques:\n      - {{name: {words(1)}, attribute: Finesse, energy: 2}}\n"
        for number in range(200 * scale)
    )
    return name, f"pack: {name}\ngame: konsei\nweapons:\n{''.join(weapons)}"


def price_list(scale: int) -> str:
    rows = (f"{words(2)} {number};{number},50 €;Medicine;{words(8)}\n" for number in range(500 * scale))
    return f"Name;Price;Helps with;Description\n{''.join(rows)}"


def backup(scale: int) -> str:
    characters = [{"content": character(1)} for _ in range(20 * scale)]
    return json.dumps({"schema": "rulewright-backup-v1", "characters": characters, "packs": []})


def table(scale: int) -> str:
    party = [{"side": "party", "character": character(1) | {"id": f"c{place}"}} for place in range(2 * scale)]
    foes = [{"side": "foes", "foe": {"name": words(1), "wounds": 5, "attack": 2}} for _ in range(6 * scale)]
    members = {f"m{place}": member | {"place": place} for place, member in enumerate(party + foes)}
    table = {"schema": "rulewright-table-v1", "game": "konsei", "id": words(1), "fight": {"round": 1}}
    return json.dumps(table | {"members": members})
