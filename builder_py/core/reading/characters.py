"""Reading a character, from a file, a link or a backup."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, get_type_hints

from ..game import Game
from ..language import tr
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json, TypedDict
from ..words import listed, slug, suggestion
from .fault import Fault
from .jsontext import decoded, parse_json
from .tidying import respelled
from .validation import validated

_OWN_RULES = frozenset(("custom", "packs"))


def read_character(data: bytes, games: Iterable[Game], base: Callable[[Game], Rules]) -> tuple[Game, Json]:
    return accept_character(parse_json(decoded(data)), games, base)


def accept_character(value: Any, games: Iterable[Game], base: Callable[[Game], Rules]) -> tuple[Game, Json]:
    if not isinstance(value, dict):
        raise Refusal(tr("It is not a character: a character file holds one group of named fields, in { and }."))
    value = respelled(value, "schema")
    game = _game(value, games)
    if game.marker and respelled(value, game.marker[0]).get(game.marker[0]) is None:
        raise Refusal(tr(game.marker[1]))
    # An export's sheet is for other tools. Ours is always worked out afresh.
    choices = {key: held for key, held in value.items() if key != "sheet"}
    shape = _less_own_rules(game.character) if _OWN_RULES.isdisjoint(map(slug, choices)) else game.character
    return game, validated(shape, {**choices, "schema": game.schema}, base(game))


@cache
def _less_own_rules(shape: Any) -> Any:
    """Most characters carry no entries, and the validator for those takes far the longest to build."""
    hints = get_type_hints(shape, include_extras=True)
    make: Any = TypedDict
    return make("Choices", {name: hint for name, hint in hints.items() if name not in _OWN_RULES}, total=False)


def _game(value: Json, offered: Iterable[Game]) -> Game:
    schema = str(value.get("schema") or "").strip().lower()
    games = []
    for game in offered:
        if game.schema == schema:
            return game
        games.append(game.schema)
    if (not schema and {"pack", "game"} & value.keys()) or schema.startswith("rulewright-pack"):
        raise Refusal(tr("It is a pack, not a character. Open it on the Packs page, or with --pack."))
    if schema.startswith("rulewright-backup"):
        raise Refusal(tr("It is a backup of a whole roster. Restore it on the Characters page."))
    if schema.startswith(("rulewright-table", "rulewright-invitation", "rulewright-award")):
        raise Refusal(tr("It is a GM’s table, invitation or award, not a character. Open it on the site, with Import."))
    if not schema:
        advice = tr("A character file names {schemas} there.", schemas=listed(games, "or"))
        raise Fault(("schema",), tr("This field is missing.") + " " + advice)
    for known in games:
        family, _, version = known.rpartition("-v")
        theirs = schema.removeprefix(f"{family}-v")
        if theirs != schema and theirs.isdecimal() and len(theirs) < 9 and int(theirs) > int(version):
            cause = tr(
                "“{schema}” is a newer version than {known}. Update Rulewright to open it.", schema=schema, known=known
            )
            raise Fault(("schema",), cause)
    # Every game's schema ends alike, so only a very close match is a typo.
    meant = suggestion(schema, games, 0.88)
    if not meant and re.fullmatch(r".+-character-v\d+", schema):
        cause = tr(
            "It is another game’s character ({schema}), and this site does not have that game. "
            "Open it on a site that does. This one opens {schemas}.",
            schema=schema[:60],
            schemas=listed(games),
        )
        raise Fault(("schema",), cause)
    raise Fault(("schema",), tr("“{schema}” is not {known}.", schema=schema[:60], known=listed(games, "or")) + meant)
