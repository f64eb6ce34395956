"""From a character to its sheet: the game's own rules, and the checks that every game shares."""

from collections.abc import Iterator

from .files.released import upgraded
from .game import Game
from .ids import dotted_by_id, filled_rows
from .language import tr
from .limits import PORTRAIT_BYTES
from .packs.carrying import rules_for
from .packs.overrides import overrides
from .portrait import is_portrait
from .problem import Problem, Report
from .rules import Rules, find, name_of
from .shape import Json, dotted, lookup, node, walk
from .sheet import Sheet
from .value import ADJUSTMENT
from .waivers import waived
from .words import figure, grouped, suggestion, unique

_ORDER = {"error": 0, "todo": 1, "note": 2}
GM_STEP = "gm"
MISTAKES_LISTED = 20


def evaluate(game: Game, character: Json, base: Rules) -> Sheet:
    """The sheet of any character that has the game's shape, however unfinished or illegal."""
    rules = rules_for(character, base)
    return evaluate_under(game, upgraded(game, character, rules), base, rules)


def evaluate_under(game: Game, character: Json, base: Rules, rules: Rules) -> Sheet:
    """The same, given a character in today's format, and `rules` that already hold its packs and own entries."""
    sheet = game.evaluate(character, rules)
    found = (*_mistakes(game, character, rules), *sheet.problems, *overrides(character, base))
    problems = [waived(problem, character.get("waivers", ())) for problem in found]
    problems += _idle_adjustments(character, sheet, rules)
    moved, portrait = lookup(character, ("play", "trackers"), {}), character.get("portrait", "")
    if portrait and not is_portrait(portrait):
        message = tr(
            "The portrait is not a JPEG, PNG or WebP picture of up to {size} kB, so it is not shown.",
            size=grouped(PORTRAIT_BYTES // 1000),
        )
        problems.append(Problem("note", "portrait", message, "rules/files", GM_STEP))
    names = unique([tracker.name for tracker in sheet.trackers], "{} ({})")
    return sheet._replace(
        problems=tuple(sorted(problems, key=lambda problem: _ORDER[problem.level])),
        trackers=tuple(
            [
                tracker._replace(name=name, moved=moved.get(tracker.key, 0))
                for tracker, name in zip(sheet.trackers, names, strict=True)
            ]
        ),
        packs=tuple(pack.get("pack", key) for key, pack in sorted(character.get("packs", {}).items())),
        conditions=tuple(lookup(character, ("play", "conditions"), ())),
        portrait=portrait if is_portrait(portrait) else "",
    )


def _idle_adjustments(character: Json, sheet: Sheet, rules: Rules) -> Iterator[Problem]:
    for key, row in filled_rows(character.get("adjustments", ())).items():
        number, amount = row.get("to", ""), figure(row.get("amount", 0), True)
        if not number:
            message = tr("The GM’s adjustment of {amount} names no number, so it changes nothing.", amount=amount)
        elif number not in sheet.derived and number not in sheet.scores:
            name = name_of(rules, "values scores", number)
            message = tr(
                "The GM’s adjustment of {amount} changes nothing, as this sheet has no {name}.",
                amount=amount,
                name=name,
            )
        else:
            continue
        yield Problem("note", f"adjustment:{key}", message, ADJUSTMENT, GM_STEP)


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
        place = dotted_by_id(node(game.character), character, path)
        if shape.kind == "record":
            message = tr("The field “{field}” is not one that we know. It is kept, and has no effect.", field=where)
            report.note(f"field:{place}", message + suggestion(name, shape.fields), "rules/files", GM_STEP)
        elif path[0] != "shelved":
            known = [key for catalog in shape.field.ref.split() for key in rules.get(catalog, ())]
            message = tr(
                "“{name}” ({field}) is not in the rules or in this character’s packs.", name=name[:60], field=where
            )
            report.error(f"unknown:{place}:{name}", message + suggestion(name, known), "rules/files", step)
    return list(report.problems.values())
