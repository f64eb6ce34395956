"""The members of one table, each with its sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from ..changes import put
from ..editing import log
from ..editing.session import PLAY_EDITS, EditSession
from ..game import Game
from ..language import tr
from ..packs.carrying import PacksById, has_content, pack_id, stacked, without_foes
from ..problem import Problem
from ..records import PACK_SCHEMA
from ..rules import Rules
from ..shape import Json, lookup
from ..sheet import Sheet
from .foes import foe_sheet


class Seat(NamedTuple):
    key: str
    member: Json
    sheet: Sheet

    @property
    def name(self) -> str:
        return self.sheet.name or tr("Unnamed")

    @property
    def is_foe(self) -> bool:
        return self.member.get("side") == "foes"

    @property
    def play(self) -> Json:
        """Its trackers and conditions, as they are stored."""
        play: Json = self.member.get("character", self.member).get("play", {})
        return play


class Seats:
    """It keeps each member's sheet until that member changes, so that a tap costs the same at a table of any size.

    `published` are the site's packs, which every table uses. `at_hand` has the device's as well.
    """

    def __init__(self, game: Game, base: Rules, published: PacksById, at_hand: PacksById) -> None:
        self.game = game
        self.base = base
        self.published = published
        self.at_hand = at_hand
        self.blank = EditSession(game, base, {}).sheet(game.blank)
        self.packs: dict[str, Json] = {}
        """Those that the table uses, with its house rules as one more."""
        self.for_players: dict[str, Json] = {}
        """The same, less their foes, which are the GM's secret."""
        self.rules = base
        self._chosen: object = None
        self._sessions: dict[str, EditSession] = {}
        self._seats: dict[str, Seat] = {}

    def use(self, table: Json) -> None:
        settings = table.get("settings")
        chosen = table.get("packs"), settings, table.get("id"), settings and table.get("name")
        if chosen != self._chosen:
            self._chosen, self._sessions, self._seats = chosen, {}, {}
            keys = [*self.published, *table.get("packs", ())]
            self.packs = {key: self.at_hand[key] for key in keys if key in self.at_hand}
            if settings:
                house = _house_rules(table)
                self.packs[pack_id(house)] = house
            self.rules = stacked([self.base, *self.packs.values()])
            self.for_players = dict(self._for_players())

    def _for_players(self) -> Iterator[tuple[str, Json]]:
        for key, pack in self.packs.items():
            part = without_foes(self.game, pack, self.rules)
            if "foes" not in pack or has_content(part):
                yield key, part

    def of(self, table: Json) -> list[Seat]:
        """In the GM's own order."""
        self.use(table)
        members = sorted(table.get("members", {}).items(), key=lambda pair: (pair[1].get("place", 0), pair[0]))
        self._seats = {key: self.seat(key, member) for key, member in members}
        self._sessions = {key: session for key, session in self._sessions.items() if key in self._seats}
        return list(self._seats.values())

    def seat(self, key: str, member: Json) -> Seat:
        if key not in self._seats or self._seats[key].member is not member:
            if "character" in member:
                sheet = self._sheet(key, member["character"])
            else:
                sheet = foe_sheet(self.game, self.blank, member, self.rules)
            self._seats[key] = Seat(key, member, sheet)
        return self._seats[key]

    def session(self, key: str) -> EditSession:
        if key not in self._sessions:
            self._sessions[key] = EditSession(self.game, self.base, {**self.at_hand, **self.packs}, tuple(self.packs))
        return self._sessions[key]

    def _sheet(self, key: str, character: Json) -> Sheet:
        sheet = self.session(key).sheet(character)
        lacking = [
            Problem(
                "note",
                f"without:{name}",
                tr("It does not use the pack “{pack}”.", pack=pack["pack"]),
                "rules/packs",
                "gm",
            )
            for name, pack in self.for_players.items()
            if name not in character.get("packs", ())
        ]
        return sheet._replace(problems=(*sheet.problems, *lacking))

    def played(self, seat: Seat, edit: Json) -> tuple[Json, list[Json]]:
        """The member after an edit of play, and the lines that this wrote for the table's log."""
        holder = put(seat.member.get("character", seat.member), log.PATH, None)
        rules = self.session(seat.key).rules if "character" in seat.member else self.rules
        after = PLAY_EDITS[edit["op"]](self.game, holder, rules, seat.sheet, edit)
        if after is holder:
            return seat.member, []
        lines, after = lookup(after, log.PATH, []), put(after, log.PATH, None)
        return seat.member | {"character": after} if "character" in seat.member else after, lines


def _house_rules(table: Json) -> Json:
    name = tr("House rules of {table}", table=table["name"]) if table.get("name") else tr("House rules")
    labels = {"schema": PACK_SCHEMA, "pack": name, "id": f"house-{table.get('id', 'rules')}", "game": table["game"]}
    return labels | {"settings": table["settings"]}
