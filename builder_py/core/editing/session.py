"""A character being worked on: the rules that count for it, the entries on offer, and its edits."""

from collections.abc import Sequence

from ..changes import changed, put
from ..evaluation import evaluate_under
from ..files.released import upgraded
from ..game import Game
from ..ids import with_row_ids
from ..packs.carrying import PacksById, absences, carry, differences, rules_for, switch_on
from ..refusal import Refusal
from ..rules import Rules, overlay
from ..shape import Json, lookup, node
from ..sheet import Sheet
from ..waivers import covers, with_waiver
from . import edits, ledger, rolls, tracking
from .awards import awarded
from .growth import at_level, level_of, take_back
from .own_entries import without_entry
from .surprise import finished

PLAY_EDITS = {
    "track": tracking.tracked,
    "refill": tracking.refilled,
    "mark": tracking.marked,
    "harm": tracking.harmed,
    "condition": tracking.conditioned,
    "roll": rolls.rolled,
}
"""Those that a GM's table makes too."""
_WITH_SHEET = {**PLAY_EDITS, "transact": ledger.transacted, "award": awarded}


class EditSession:
    """`at_hand` holds the packs of this site and this device. A new character has those in `usual` switched on."""

    def __init__(self, game: Game, base: Rules, at_hand: PacksById, usual: tuple[str, ...] = ()) -> None:
        self.game = game
        self.base = base
        self.at_hand = at_hand
        self.usual = usual
        self._layers: object = None
        self._switched_on: object = None
        self._last: tuple[Json, Sheet] | None = None
        self.rules = self.offered = self.book = self._live = base

    def blank(self, packs: Sequence[str] = ()) -> Json:
        """`packs` are switched on before the usual ones."""
        character = self.game.blank
        for key in [key for key in dict.fromkeys([*packs, *self.usual]) if key in self.at_hand]:
            try:
                character = switch_on(self.game, character, self.base, self.at_hand[key], self.at_hand)
            except Refusal:
                # The player's own pack may conflict with the site's. Switching it on by hand says how.
                continue
        return character

    def opened(self, character: Json) -> Json:
        """The character as the builder keeps it: in today's format, with an id on each row."""
        self.resolve_rules(character)
        shape = node(self.game.character)
        return with_row_ids(shape, upgraded(self.game, with_row_ids(shape, character), self.rules))

    def resolve_rules(self, character: Json) -> None:
        """Sets three layers of rules for this character.

        `rules` are those that count: the base rules, the parts of packs that it carries, and its own entries.
        `offered` adds the rest of those packs, to choose from. `book` is `offered` without its own entries.
        """
        carried = character.get("packs", {})
        if self._switched_on != sorted(carried):
            self._switched_on, self._live = sorted(carried), self.base
            for key in sorted(carried.keys() & self.at_hand.keys()):
                entries = {name: held for name, held in self.at_hand[key].items() if name != "settings"}
                self._live = overlay(self._live, entries)
        # Views cache on these objects, so they change only when they must.
        if self._layers != (layers := (carried, character.get("custom"))):
            self._layers = layers
            self.rules = rules_for(character, self.base)
            self.book = rules_for({"packs": carried}, self._live)
            self.offered = overlay(self.book, character["custom"]) if "custom" in character else self.book

    def sheet(self, character: Json) -> Sheet:
        self.resolve_rules(character)
        if not self._last or self._last[0] is not character:
            sheet = evaluate_under(self.game, character, self.base, self.rules)
            notes = differences(self.game, character, self.base, self.rules, self.at_hand)
            self._last = (
                character,
                sheet._replace(problems=(*sheet.problems, *notes, *absences(character, self.at_hand))),
            )
        return self._last[1]

    def play_sheet(self, character: Json) -> Sheet:
        """The sheet, and after its sections those that only the play screen has."""
        sheet, own = self.sheet(character), self.game.play.sections
        return sheet._replace(sections=(*sheet.sections, *own(character, self.rules))) if own else sheet

    def edited(self, character: Json, edit: Json) -> Json:
        if edit["op"] == "join":
            character, edit = self.blank(edit["packs"]), {"op": "level", "value": edit["level"]}
        self.resolve_rules(character)
        if edit["op"] == "undo":
            # It restores what was carried as well, so nothing is carried anew.
            return self.opened(changed(character, edit["changes"]))
        if edit["op"] == "pack":
            return self._switched(character, edit["pack"], edit.get("value", True))
        if edit["op"] == "surprise":
            level = int(edit.get("value") or level_of(self.game, character))
            blank = self.blank()
            self.resolve_rules(blank)
            character, edit = at_level(self.game, blank, level, self.offered), {**edit, "op": "finish"}
        new = self.opened(self._chosen(character, edit))
        new = carry(self.game, character, new, self.offered, self.at_hand)
        self.resolve_rules(new)
        new = ledger.settled(self.game, character, new, self.offered, edit)
        return self._tidied(character, new) if edit["op"] == "remove" else new

    def _switched(self, character: Json, key: str, on: bool) -> Json:
        if on and key in self.at_hand:
            return switch_on(self.game, character, self.base, self.at_hand[key], self.at_hand)
        return character if on else dict(put(character, ("packs", key), None))

    def _chosen(self, character: Json, edit: Json) -> Json:
        game = self.game
        match edit["op"]:
            case "level":
                level = level_of(game, character) + edit["by"] if "by" in edit else int(edit["value"])
                return at_level(game, character, level, self.offered)
            case "take-back" if game.growth:
                return take_back(game.growth, character, edit["level"])
            case "finish":
                return finished(game, character, self.offered, edit["seed"])
            case "act" if game.act:
                return game.act(character, self.offered, edit)
            case "forget":
                return without_entry(game, character, self.book, edit["rule"])
            case "waive":
                found = [p for p in self.sheet(character).problems if p.code == edit["problem"] and p.level == "error"]
                return with_waiver(character, found[0], edit["seed"]) if found else character
            case "dice":
                return rolls.thrown(character, edit)
            case op if op in _WITH_SHEET:
                sheet = self.play_sheet(character) if op == "roll" else self.sheet(character)
                return _WITH_SHEET[op](game, character, self.offered if op == "award" else self.rules, sheet, edit)
        return edits.apply(character, edit, node(game.character), self.offered)

    def _tidied(self, before: Json, after: Json) -> Json:
        """A removed row takes its trackers and its waivers with it."""
        moved, waivers = lookup(after, ("play", "trackers"), {}), after.get("waivers", [])
        if not (moved or waivers):
            return after
        old, new = self.sheet(before), self.sheet(after)
        gone = {tracker.key for tracker in old.trackers} - {tracker.key for tracker in new.trackers}
        left = {problem.id for problem in new.problems}
        mended = [p._replace(level="error") for p in old.problems if p.waived and p.id not in left]
        kept = [waiver for waiver in waivers if not any(covers(waiver, problem) for problem in mended)]
        after = put(after, ("play", "trackers"), {key: by for key, by in moved.items() if key not in gone} or None)
        return dict(put(after, ("waivers",), kept or None))
