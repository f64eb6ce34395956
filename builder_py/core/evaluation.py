"""From a character to its sheet: the game's own rules, and the checks that every game shares."""

from .departures import departures
from .game import Game
from .packs import rules_for
from .problem import Problem, Report
from .rules import Rules, find
from .shape import Json, dotted, lookup, node, walk
from .sheet import Sheet
from .words import suggestion

_ORDER = {"error": 0, "todo": 1, "note": 2}
GM_STEP = "gm"
MISTAKES_LISTED = 20


def evaluate(game: Game, character: Json, base: Rules) -> Sheet:
    """The sheet of any character that has the game's shape, however unfinished or illegal."""
    return evaluate_under(game, character, base, rules_for(character, base))


def evaluate_under(game: Game, character: Json, base: Rules, rules: Rules) -> Sheet:
    """The same, given `rules` that already hold the character's packs and own entries."""
    sheet = game.evaluate(character, rules)
    reasons = {waiver.get("problem"): waiver.get("reason", "") for waiver in character.get("waivers", ())}
    problems = [
        _waived(problem, reasons[problem.code]) if problem.level == "error" and problem.code in reasons else problem
        for problem in (*_mistakes(game, character, rules), *sheet.problems, *departures(character, base))
    ]
    if moved := lookup(character, ("play", "trackers")):
        sheet = sheet._replace(trackers=tuple(held._replace(moved=moved.get(held.key, 0)) for held in sheet.trackers))
    packs = tuple(pack.get("pack", key) for key, pack in sorted(character.get("packs", {}).items()))
    return sheet._replace(problems=tuple(sorted(problems, key=lambda problem: _ORDER[problem.level])), packs=packs)


def _waived(problem: Problem, reason: str) -> Problem:
    message = f"Waived by the GM{f' ({reason})' if reason else ''}: {problem.message}"
    return problem._replace(level="note", message=message, waived=True)


def _mistakes(game: Game, character: Json, rules: Rules) -> list[Problem]:
    """Ids that name nothing, and fields that we do not know."""
    report = Report()
    found = [
        (dotted(path), path, shape, name)
        for path, shape, name in walk(node(game.character), character)
        if shape.kind == "record" or not find(rules, shape.field.ref, name)
    ]
    for where, path, shape, name in sorted(found, key=lambda f: (f[2].kind == "record", f[0]))[:MISTAKES_LISTED]:
        step = game.places.get(str(path[0]), GM_STEP)
        grown = game.growth and path[0] == game.growth.key and len(path) > 1
        report.at = int(path[1]) + 2 if grown else 1
        if shape.kind == "record":
            message = f"The field “{where}” is not one that we know. It is kept, and has no effect."
            report.note(f"field:{where}", message + suggestion(name, shape.fields), "rules/files", GM_STEP)
        elif path[0] != "shelved":
            known = [key for catalog in shape.field.ref.split() for key in rules.get(catalog, ())]
            message = f"“{name[:60]}” ({where}) is not in the rules or in this character’s packs."
            report.error(f"unknown:{where}:{name}", message + suggestion(name, known), "rules/files", step)
    return list(report.problems.values())
