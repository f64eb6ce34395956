"""Characters, their sheets, and packs, as files that other tools can use and that we can read again."""

import json
from itertools import islice

from ..game import Game
from ..language import tr, translatable
from ..limits import FILE_BYTES, PACK_BYTES, SCORES_OFFERED
from ..problem import Problem
from ..reading.jsontext import compact_json
from ..records import PACK_SCHEMA
from ..refusal import Refusal
from ..rolling import asks_for_score
from ..shape import Json
from ..sheet import Check, Row, Sheet, Tracker
from ..tracking import boxes_of
from ..value import Value

_NOT_EXPORTED = {
    "character": translatable("This character is not exported, as its file could not be opened again."),
    "pack": translatable("This pack is not exported, as its file could not be opened again."),
    "table": translatable("This table is not exported, as its file could not be opened again."),
    "invitation": translatable("This invitation is not exported, as its file could not be opened again."),
    "award": translatable("This award is not exported, as its file could not be opened again."),
}


def character_file(game: Game, character: Json, sheet: Sheet) -> str:
    """The choices, laid out for reading, then the sheet on one line."""
    shortest = _shortest("character", character, FILE_BYTES)
    choices = json.dumps(character, ensure_ascii=False, indent=2)
    computed = json.dumps(sheet_json(game, sheet), ensure_ascii=False, separators=(",", ":"))
    text = f'{choices[:-2]},\n  "sheet": {computed}\n}}\n'
    return _if_small(text) or shortest


def pack_file(pack: Json) -> str:
    """The schema comes first, since that is what allows a file the larger limit."""
    return document_file("pack", {"schema": PACK_SCHEMA, **pack}, PACK_BYTES)


def document_file(kind: str, document: Json, limit: int) -> str:
    shortest = _shortest(kind, document, limit)
    return _if_small(json.dumps(document, ensure_ascii=False, indent=2) + "\n") or shortest


def _shortest(kind: str, document: Json, limit: int) -> str:
    try:
        return compact_json(document, limit)
    except Refusal as refusal:
        raise Refusal(f"{tr(_NOT_EXPORTED[kind])} {refusal}") from None


def _if_small(text: str) -> str:
    """Layout, and a sheet that repeats the notes, must not take a file past its limit."""
    data = text.encode(errors="replace")
    return data.decode() if len(data) <= FILE_BYTES else ""


def sheet_json(game: Game, sheet: Sheet) -> Json:
    def dice(check: Check | None) -> Json:
        try:
            return _dice(game, sheet, check)
        except Refusal as refusal:
            return {"no_dice": str(refusal)}

    def row(shown: Row) -> Json:
        value = {"value": _value(shown.value)} if shown.value else {}
        words = {"name": shown.name, "tag": shown.tag, "detail": shown.detail, "pips": shown.pips}
        return {**words, **value, **dice(shown.check)}

    return {
        "name": sheet.name,
        "game": game.id,
        "summary": sheet.summary,
        "level": sheet.level,
        "scores": {key: _value(value) | dice(sheet.checks.get(key)) for key, value in sheet.scores.items()},
        "derived": {key: _value(value) for key, value in sheet.derived.items()},
        "skills": sheet.skills,
        "trackers": {tracker.key: _tracker(tracker) for tracker in sheet.trackers},
        "sections": {part.id: [row(shown) for shown in part.rows if not shown.faint] for part in sheet.sections},
        "problems": [_problem(problem) for problem in sheet.problems],
    }


def _dice(game: Game, sheet: Sheet, check: Check | None) -> Json:
    if check is None or check.automatic or not (dice := check.dice or game.dice):
        return {}
    if check.score or not asks_for_score(check, sheet):
        return {"dice": dice.formula(int(check.total(sheet.scores, check.score)))}
    scores = islice(sheet.scores.items(), SCORES_OFFERED)
    return {"dice_with": {score.name: dice.formula(int(check.total(sheet.scores, key))) for key, score in scores}}


def _tracker(tracker: Tracker) -> Json:
    said: Json = {"name": tracker.name, "start": tracker.start, "high": tracker.high, "now": tracker.now}
    if tracker.kind != "counter":
        said["kind"] = tracker.kind
    if tracker.kind == "boxes":
        said["boxes"] = [{"label": label, "ticked": ticked} for label, ticked in boxes_of(tracker)]
    return said


def _problem(problem: Problem) -> Json:
    return {key: held for key, held in problem._asdict().items() if key != "size"} | {"id": problem.id}


def _value(value: Value) -> Json:
    terms = [{"amount": amount, "label": label, "rule": rule} for amount, label, rule in value.terms]
    return {"name": value.name, "value": value.value, "text": value.text, "terms": terms}
