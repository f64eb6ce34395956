"""Putting a roll together, in any game."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from .chance import Chance
from .game import Game
from .language import tr, tr_in
from .numbers import read_number
from .records import AMOUNT_LIMIT, Throw
from .refusal import Refusal
from .shape import SCORE_LIMIT
from .sheet import Check, Sheet, Thrower, Tracker
from .value import Term, Value

TARGET_LIMIT = 999


def checks(sheet: Sheet) -> dict[str, tuple[str, Check]]:
    """Everything on a sheet that can be rolled, with its name, by a key that views can pass back."""
    found = {f"scores/{key}": (sheet.scores[key].name, check) for key, check in sheet.checks.items()}
    for section in sheet.sections:
        found |= {key: (row.name, row.check) for key, row in section.keyed().items() if row.check}
    return found


def can_roll(game: Game, check: Check | None) -> bool:
    """Whether it has dice, of its own or the game's, or needs none."""
    return check is not None and bool(check.dice or game.dice or check.automatic)


def asks_for_score(check: Check, sheet: Sheet) -> bool:
    """Whether the player may choose the score that it is rolled with."""
    return bool(sheet.scores) and not check.fixed


def total(name: str, check: Check, sheet: Sheet, score: str, applied: Collection[str] = (), modifier: int = 0) -> Value:
    """The check's modifier or pool, with this score and the bonuses whose ids are in `applied`."""
    terms = list(check.terms)
    if chosen := sheet.scores.get(score):
        terms.insert(0, Term(chosen.value, chosen.name, chosen.rule))
    terms += [Term(bonus.amount, bonus.label, bonus.rule) for bonus in check.offered(score) if bonus.id in applied]
    if modifier:
        # Translators: It follows a number in a roll’s sum: “3 Finesse + 2 modifier”.
        terms.append(Term(modifier, tr("modifier")))
    return Value(name, tuple(terms))


class Roll(NamedTuple):
    """A check, with what the player has chosen for it on the page."""

    key: str
    name: str
    check: Check
    dice: Thrower | None
    """None for a check that succeeds without dice, in a game that has none."""
    state: Mapping[str, Any]
    """What the page is showing, which holds those choices."""

    @property
    def score(self) -> str:
        if self.check.fixed:
            return self.check.score
        return self.state.get(f"score:{self.key}") or self.check.score

    @property
    def applied(self) -> list[str]:
        offered = self.check.offered(self.score)
        return [bonus.id for bonus in offered if self.state.get(f"bonus:{self.key}:{bonus.id}", bonus.usual)]

    @property
    def usual_target(self) -> int | None:
        return self.dice.target if self.dice else None

    @property
    def target_key(self) -> str:
        """Where the page keeps the typed Target Number. Only rolls with the same usual target share one."""
        return f"target:{self.usual_target}"

    def target(self) -> int:
        if self.usual_target is None:
            return 0
        # A journal of release 0.1.0 has one Target Number for every roll.
        key = self.target_key if self.target_key in self.state else "target"
        # Translators: {target} is the game’s name for the number that a roll must reach, such as “Target Number”.
        fault = tr("The {target} cannot be used.", target=tr(self.check.target_name))
        return self._number(key, fault, TARGET_LIMIT, self.usual_target)

    def value(self, sheet: Sheet) -> Value:
        modifier = self._number(f"modifier:{self.key}", tr("The modifier cannot be used."), SCORE_LIMIT, 0)
        return total(self.name, self.check, sheet, self.score, self.applied, modifier)

    def costs(self, sheet: Sheet) -> list[tuple[Tracker, float]]:
        """What the roll and its chosen bonuses take from each tracker."""
        key, applied = f"cost:{self.key}", self.applied
        own = self.check.cost
        if self.state.get(key, "").strip():
            own = self._number(key, tr("The cost cannot be used."), AMOUNT_LIMIT, 0, 0)
        spent = [bonus.spends for bonus in self.check.offered(self.score) if bonus.id in applied]
        costs = [(each, own * (each.key == self.check.spends) + spent.count(each.key)) for each in sheet.trackers]
        return [(tracker, cost) for tracker, cost in costs if cost]

    def _number(self, key: str, fault: str, limit: int, empty: int, low: int | None = None) -> int:
        typed = self.state.get(key, "").strip()
        try:
            return int(read_number(typed, -limit if low is None else low, limit)) if typed else empty
        except Refusal as refusal:
            raise Refusal(f"{fault} {refusal}") from None


def find_roll(game: Game, sheet: Sheet, key: str, state: Mapping[str, Any]) -> Roll | None:
    """The roll with this key of `checks`, unless it has left the sheet."""
    name, check = checks(sheet).get(key, ("", None))
    if check is None or not can_roll(game, check):
        return None
    return Roll(key, name, check, check.dice or game.dice, state)


def throw(dice: Thrower | None, check: Check, value: Value, target: int, chance: Chance) -> Throw:
    if check.automatic or dice is None:
        result = (
            tr_in("result of an action that needs no roll", "Done") if check.only_spends else tr("Automatic success")
        )
        return {"name": value.name, "working": check.note, "faces": [], "result": result}
    faces, result = dice.throw(int(value.value), target, chance)
    formula = dice.formula(int(value.value))
    working = tr("{label}: {text}", label=formula, text=value.working) if value.terms else formula
    return {"name": value.name, "working": working, "faces": faces, "result": result}
