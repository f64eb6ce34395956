"""What was worked out for the last character, and how much of it holds for the next.

Most edits change one field. A sheet, a level or a card's numbers are used again while every field that they read is
as it was.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.rules import Rules
from ..core.shape import Json
from ..core.sheet import Sheet
from ..core.value import Value
from .plan import Plan
from .replay import levels_of, today_after
from .stage import Stage

Readings = dict[str, str]
"""Each field that was read, with its value as text, which stays true if the character is then changed in place."""
CARDS_KEPT = 32
SHEETS_KEPT = 24
"""Enough for a GM's table, whose members take turns."""


class _Watched(dict[str, Any]):
    """A character that notes which of its fields are asked for."""

    def __init__(self, character: Json) -> None:
        super().__init__(character)
        self.asked: set[Any] = set()
        self._texts: Readings = {}

    def __getitem__(self, key: str) -> Any:
        self.asked.add(key)
        return dict.__getitem__(self, key)

    def __contains__(self, key: object) -> bool:
        self.asked.add(key)
        return dict.__contains__(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        self.asked.add(key)
        return dict.get(self, key, default)

    def _text(self, key: str) -> str:
        if key not in self._texts:
            self._texts[key] = repr(dict.get(self, key, ...))
        return self._texts[key]

    def readings(self, but: str = "") -> Readings:
        return {key: self._text(key) for key in self.asked if key != but}

    def is_as_read(self, readings: Readings) -> bool:
        """If so, those fields count as asked for, since what was made from them is about to be used."""
        for key, text in readings.items():
            if self._text(key) != text:
                return False
        self.asked.update(readings)
        return True


class _Kept(NamedTuple):
    stage: Stage
    stored: str
    """What the character holds for this level, as text."""
    problems: int
    """How many it had when it was judged."""


class _Levels:
    """The levels of the last character. Unchecked ones read fewer fields, and so last longer.

    Creation reads nearly every field, and later levels only a few. So they outlast it, if it gives the same points.
    """

    def __init__(self, plan: Plan, checked: bool) -> None:
        self.plan = plan
        self.checked = checked
        self._rules: Rules | None = None
        self._levels: list[_Kept] = []
        self._read_first: Readings = {}
        self._read_later: Readings = {}
        """Apart from what each level has stored for itself."""

    def today(self, character: _Watched, rules: Rules) -> Stage:
        growth = self.plan.growth
        known, self._levels = self._levels if rules is self._rules else [], []
        first = self._first(character, rules, known)
        asked_first, character.asked = character.asked, set()
        stored = ["", *map(repr, character.get(growth.key, ()) if growth else ())]
        # It forgets what it has worked out, so that a later level which needs that reads the fields itself.
        kept = [first.again(character, None, len(first.report.problems)) if stored[1:] else first]
        if known and first.leads_on_as(known[0].stage) and character.is_as_read(self._read_later):
            for text, old in zip(stored[1:], known[1:], strict=False):
                if text != old.stored:
                    break
                kept.append(old.stage.again(character, kept[-1], old.problems))
        last = levels_of(self.plan, character, rules, self.checked, kept=kept)
        self._rules, self._read_later = rules, character.readings(but=growth.key if growth else "")
        character.asked |= asked_first
        # The problem of a level past the top names the character's last level, so such a one is not kept.
        usual = zip(last.history[: growth.top if growth else 1], stored, strict=False)
        self._levels = [_Kept(stage, text, len(stage.report.problems)) for stage, text in usual]
        return today_after(last, self.checked)

    def _first(self, character: _Watched, rules: Rules, known: list[_Kept]) -> Stage:
        if known and character.is_as_read(self._read_first):
            return known[0].stage.again(character, None, known[0].problems)
        first = levels_of(self.plan, character, rules, self.checked, last=1)
        self._read_first = character.readings()
        return first


class Recent:
    def __init__(self, plan: Plan) -> None:
        self._checked, self._unchecked = _Levels(plan, True), _Levels(plan, False)
        self._sheets: deque[tuple[Rules, Readings, Sheet]] = deque(maxlen=SHEETS_KEPT)
        self._today: tuple[Json, Stage] | None = None
        self._numbers: deque[tuple[Rules, Readings, dict[str, Value]]] = deque(maxlen=CARDS_KEPT)

    def sheet(self, character: Json, rules: Rules, make: Callable[[Stage], Sheet]) -> Sheet:
        self._today, watched = None, _Watched(character)
        for under, readings, sheet in self._sheets:
            if under is rules and watched.is_as_read(readings):
                return sheet
        today = self._checked.today(watched, rules)
        sheet, self._today = make(today), (character, today)
        self._sheets.appendleft((rules, watched.readings(), sheet))
        return sheet

    def today(self, character: Json, rules: Rules) -> Stage:
        """A step is drawn straight after its sheet, and can use the same replay."""
        if not (self._today and self._today[0] is character and self._today[1].rules is rules):
            return self._unchecked.today(_Watched(character), rules)
        today = self._today[1]
        for stage in (*today.history, today):
            stage.rest()
        return today

    def numbers(self, character: Json, rules: Rules) -> dict[str, Value]:
        """The derived values alone. Each card asks for those that it would give, and asks again after each edit."""
        watched = _Watched(character)
        for under, readings, numbers in self._numbers:
            if under is rules and watched.is_as_read(readings):
                return numbers
        numbers = self._unchecked.today(watched, rules).numbers.derived()
        self._numbers.appendleft((rules, watched.readings(), numbers))
        return numbers
