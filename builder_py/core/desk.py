"""A character being worked on: the rules that count for it, the entries on offer, and its edits."""

from . import edits
from .chance import Chance
from .changes import changed, put
from .evaluation import evaluate_under
from .game import Game
from .growth import at_level, level_of, take_back
from .packs import Shelf, carry, differences, rules_for, switch_on
from .records import AMOUNT_LIMIT
from .refusal import Refusal
from .rolling import checks, throw, total
from .rules import Rules, overlay
from .shape import Json, lookup, node
from .sheet import Sheet
from .surprise import finished

LOG_LENGTH = 30


class Desk:
    """`shelf` holds the packs at hand; a new character has those in `usual` switched on."""

    def __init__(self, game: Game, base: Rules, shelf: Shelf, usual: tuple[str, ...] = ()) -> None:
        self.game = game
        self.base = base
        self.shelf = shelf
        self.usual = usual
        self._layers: object = None
        self._switched_on: object = None
        self.rules = self.offered = self.book = self._live = base

    def blank(self) -> Json:
        character = self.game.blank
        for key in self.usual:
            try:
                character = switch_on(self.game, character, self.base, self.shelf[key], self.shelf)
            except Refusal:
                # The player's own pack may conflict with the site's. Switching it on by hand says how.
                continue
        return character

    def lay(self, character: Json) -> None:
        """Set `rules` (what counts), `offered` (that, plus the rest of its packs) and `book` (that, less `custom`)."""
        carried = character.get("packs", {})
        if self._switched_on != sorted(carried):
            self._switched_on, self._live = sorted(carried), self.base
            for key in sorted(carried.keys() & self.shelf.keys()):
                entries = {name: held for name, held in self.shelf[key].items() if name != "settings"}
                self._live = overlay(self._live, entries)
        # Views cache on these objects, so they change only when they must.
        if self._layers != (layers := (carried, character.get("custom"))):
            self._layers = layers
            self.rules = rules_for(character, self.base)
            self.book = rules_for({"packs": carried}, self._live)
            self.offered = overlay(self.book, character["custom"]) if "custom" in character else self.book

    def sheet(self, character: Json) -> Sheet:
        self.lay(character)
        sheet = evaluate_under(self.game, character, self.base, self.rules)
        notes = differences(self.game, character, self.rules, self.shelf)
        return sheet._replace(problems=(*sheet.problems, *notes))

    def edited(self, character: Json, edit: Json) -> Json:
        self.lay(character)
        game = self.game
        match edit["op"]:
            case "pack":
                if edit.get("value", True) and edit["pack"] in self.shelf:
                    return switch_on(game, character, self.base, self.shelf[edit["pack"]], self.shelf)
                return dict(put(character, ("packs", edit["pack"]), None))
            case "undo":
                # It restores what was carried as well, so nothing is carried anew.
                return changed(character, edit["changes"])
            case "level":
                level = level_of(game, character) + edit["by"] if "by" in edit else int(edit["value"])
                new = at_level(game, character, level)
            case "take-back" if game.growth:
                new = take_back(game.growth, character, edit["level"])
            case "finish":
                new = finished(game, character, self.offered, edit["seed"])
            case "surprise":
                level = int(edit.get("value") or level_of(game, character))
                character = self.blank()
                self.lay(character)
                new = finished(game, at_level(game, character, level), self.offered, edit["seed"])
            case "track":
                new = self._tracked(character, edit)
            case "roll":
                new = self._rolled(character, edit)
            case _:
                new = edits.apply(character, edit, node(game.character), self.offered)
                if edit["op"] == "set" and edit["path"][-1] == "name" and lookup(new, ("play", "trackers")):
                    new = self._renamed(character, new)
        self.lay(new)
        return carry(game, character, new, self.offered, self.shelf)

    def _renamed(self, before: Json, after: Json) -> Json:
        """A tracker's key may hold a name, such as a gun's, and renaming a gun does not reload it."""
        old, new = self.sheet(before).trackers, self.sheet(after).trackers
        if len(old) != len(new):
            return after
        moved = {now.key: then.moved for then, now in zip(old, new, strict=True) if then.moved}
        return dict(put(after, ("play", "trackers"), moved or None))

    def _tracked(self, character: Json, edit: Json) -> Json:
        tracker = next((held for held in self.sheet(character).trackers if held.key == edit["key"]), None)
        if not tracker or edit.get("value") == "":
            return character
        path = ("play", "trackers", tracker.key)
        high = AMOUNT_LIMIT if tracker.high is None else tracker.high
        if "by" in edit:
            now = max(min(tracker.now + edit["by"], high), 0)
        else:
            now = edits.number(edit["value"], 0, high, whole=tracker.high is not None)
        moved = max(min(round(now - tracker.start, 2), AMOUNT_LIMIT), -AMOUNT_LIMIT)
        return dict(put(character, path, moved or None))

    def _rolled(self, character: Json, edit: Json) -> Json:
        sheet, dice = self.sheet(character), self.game.dice
        if not dice or not (found := checks(sheet).get(edit["check"])):
            raise Refusal("That is no longer on the sheet, so it was not rolled.")
        name, check = found
        value = total(name, check, sheet, edit["score"], edit["applied"], edit["modifier"])
        rolled = throw(dice, check, value, edit["target"], Chance(edit["seed"]))
        return dict(put(character, ("play", "log"), [rolled, *lookup(character, ("play", "log"), ())][:LOG_LENGTH]))
