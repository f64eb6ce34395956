"""Adding characters and foes to a table, and taking in a character's newer version."""

import re
from itertools import islice

from .. import dice
from ..changes import put
from ..editing.edits import plain_text, typed
from ..editing.growth import level_of
from ..files.link import without_log_and_portrait
from ..files.versions import character_changes
from ..ids import without_row_ids
from ..language import tr, tr_n
from ..numbers import read_number
from ..refusal import Question, Refusal, blamed
from ..shape import Json, lookup, node
from ..tracking import state_of
from .foes import foe_fields
from .seats import Seat, Seats
from .shapes import MEMBER_LIMIT

NEWS_LISTED = 30
AT_ONCE = 50
_TRACKED = ("trackers", "conditions")


def with_members(table: Json, members: list[Json], seed: int) -> Json:
    held = dict(table.get("members", {}))
    if len(held) + len(members) > MEMBER_LIMIT:
        raise Refusal(
            tr_n(
                "That would pass the limit of {count} character or foe at one table.",
                "That would pass the limit of {count} characters and foes at one table.",
                MEMBER_LIMIT,
            )
        )
    last = max([member.get("place", 0) for member in held.values()], default=0)
    for place, member in enumerate(members, last + 1):
        held[f"m{place}-{seed % 16**4:x}"] = member | {"place": place}
    return table | {"members": held}


def same_character(seats: Seats, table: Json, character: Json) -> Seat | None:
    """The member that it is a version of. A character without an id is known by its name."""
    for seat in seats.of(table):
        is_random = seat.is_foe and "sent" not in seat.member
        if (held := seat.member.get("character")) and not is_random:
            field = "id" if "id" in held and "id" in character else "name"
            if character.get(field) and held.get(field) == character[field]:
                return seat
    return None


def seated(seats: Seats, table: Json, edit: Json) -> Json:
    """A table keeps neither a character's portrait nor its log."""
    if edit["character"].get("schema") != seats.game.schema:
        raise Refusal(tr("That is not a {game} character, and a table plays one game.", game=seats.game.name))
    character = seats.session("").opened(without_log_and_portrait(edit["character"]))
    sent = {name: held for name, held in character.get("play", {}).items() if name in _TRACKED}
    if not (seat := same_character(seats, table, character)):
        return with_members(table, [{"side": "party", "character": character, "sent": sent}], edit["seed"])
    old = seat.member["character"]
    if _said(old) == _said(character) and seat.member.get("sent", {}) == sent:
        return table
    if character.get("changed", "~") < old.get("changed", "") and not edit.get("anyway"):
        question = tr("This version of {name} is older than the one at the table.", name=seat.name)
        raise Question(question, {tr("Use the older one"): edit | {"anyway": True}})
    merged = _with_play(character, _merged(seat.member.get("sent", {}), seat.play, sent))
    if limit := seats.game.play.limit:
        spent = ("trackers", limit.tracker)
        if lookup(merged, ("play", *spent)) == lookup(seat.play, spent):
            # The GM's figure stands, and so does the GM's count of what this go has spent.
            merged = put(merged, ("play", "mark"), seat.play.get("mark"))
    updated = seat.member | {"character": merged, "sent": sent, "news": _news(seats, seat, character)}
    return dict(put(table, ("members", seat.key), updated))


def _news(seats: Seats, seat: Seat, character: Json) -> list[str]:
    """What its player has changed, after the latest of what the GM has yet to see."""
    as_sent = _with_play(seat.member["character"], seat.member.get("sent", {}))
    changes = character_changes(seats.session(""), _unstamped(as_sent), _unstamped(character))
    lines = [*seat.member.get("news", ()), *islice(changes, NEWS_LISTED)]
    return lines[-NEWS_LISTED:] or [tr("Nothing on its sheet differs.")]


def _unstamped(character: Json) -> Json:
    return {name: held for name, held in character.items() if name not in ("id", "changed")}


def _said(character: Json) -> object:
    return without_row_ids({name: held for name, held in character.items() if name not in ("play", "changed")})


def _with_play(character: Json, tracked: Json) -> Json:
    for name in _TRACKED:
        character = put(character, ("play", name), tracked.get(name) or None)
    return character


def _merged(before: Json, gms: Json, players: Json) -> Json:
    """What the GM has changed since `before` stands. All else is as the player now has it."""
    was, mine = before.get("trackers", {}), gms.get("trackers", {})
    kept = {key: mine.get(key, 0) for key in was | mine if was.get(key, 0) != mine.get(key, 0)}
    had, has = before.get("conditions", []), gms.get("conditions", [])
    conditions = [name for name in players.get("conditions", []) if name in has or name not in had]
    return {
        "trackers": {key: moved for key, moved in (players.get("trackers", {}) | kept).items() if moved},
        "conditions": list(dict.fromkeys([*conditions, *[name for name in has if name not in had]])),
    }


def disagreements(seat: Seat) -> list[str]:
    """Where the GM's figures stand in place of the player's."""
    theirs, found = lookup(seat.member, ("sent", "trackers"), {}), []
    for tracker in seat.sheet.trackers:
        ours, their = state_of(tracker), state_of(tracker._replace(moved=theirs.get(tracker.key, 0)))
        if ours != their:
            found.append(
                tr(
                    "{tracker} stays at {yours}, as you tracked it. The player has {theirs}.",
                    tracker=tracker.name,
                    yours=ours,
                    theirs=their,
                )
            )
    if {*seat.sheet.conditions} != {*lookup(seat.member, ("sent", "conditions"), ())}:
        found.append(tr("The conditions stay as you set them."))
    return found


def as_the_player_has_it(seat: Seat) -> Json:
    member = seat.member | {"character": _with_play(seat.member["character"], seat.member.get("sent", {}))}
    return dict(put(member, ("news",), None))


def with_foes(seats: Seats, table: Json, edit: Json) -> Json:
    """The form's numbers lie over those of the entry that it names, if any."""
    game = seats.game
    known = game.play.foes(seats.rules) if game.play.foes else {}
    if edit.get("entry") and edit["entry"] not in known:
        raise Refusal(tr("That foe is no longer in the book or in this table’s packs, so nothing was added."))
    foe = known.get(edit.get("entry", ""), {}) | _typed_fields(seats, edit)
    name = plain_text(edit.get("name", "")).strip() or foe.get("name") or tr("Foe")
    foe = {field: held for field, held in foe.items() if field in node(game.play.foe).fields}
    names = _numbered(name, _how_many(edit), [seat.sheet.name for seat in seats.of(table)])
    return with_members(table, [{"side": "foes", "foe": foe | {"name": each}} for each in names], edit["seed"])


def _typed_fields(seats: Seats, edit: Json) -> Json:
    found = {}
    for name, shape in foe_fields(seats.game).items():
        if text := plain_text(edit.get(f"foe-{name}", "")).strip():
            with blamed(shape.label(name)):
                found[name] = dice.parse(text).text if shape.kind == "text" else typed(shape, text, seats.rules)
    return found


def _how_many(edit: Json) -> int:
    with blamed(tr("How many")):
        return int(read_number(edit.get("count", "").strip() or "1", 1, AT_ONCE))


def _numbered(name: str, count: int, taken: list[str]) -> list[str]:
    """`Bandit` alone, or `Bandit 3` and on, after those that the table has."""
    numbers = [
        int(found[1] or 1) for each in taken if (found := re.fullmatch(rf"{re.escape(name)}(?: (\d{{1,6}}))?", each))
    ]
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{name} {number}" for number in range(first, first + count)]


def with_random_foe(seats: Seats, table: Json, edit: Json) -> Json:
    level = int(edit.get("level") or table.get("level") or level_of(seats.game, seats.game.blank))
    session = seats.session("")
    character = session.edited(session.blank(), {"op": "surprise", "value": level, "seed": edit["seed"]})
    return with_members(table, [{"side": "foes", "character": character}], edit["seed"])
