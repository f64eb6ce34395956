"""Everything that follows from a character's choices."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol

from .chance import Chance
from .language import tr, translatable
from .problem import Budget, Problem
from .value import ADJUSTMENT, Term, Value
from .words import figure, unique

# Translators: The number that a roll must reach.
TARGET_NAME = translatable("Target Number")


class Thrower(Protocol):
    """How a check is rolled. Each function takes the check's total."""

    def __hash__(self) -> int: ...

    @property
    def formula(self) -> Callable[[int], str]:
        """`2d10+3`, or `5d6`."""

    @property
    def throw(self) -> Callable[[int, int, Chance], tuple[list[int], str]]:
        """With the target: the faces, and the result in words."""

    @property
    def target(self) -> int | None:
        """The usual Target Number, for a roll that has one."""

    @property
    def odds(self) -> Callable[[int, int], str] | None: ...


class Dice(NamedTuple):
    """A `Thrower` made of plain functions, for a game in Python."""

    formula: Callable[[int], str]
    throw: Callable[[int, int, Chance], tuple[list[int], str]]
    target: int | None = None
    odds: Callable[[int, int], str] | None = None


class Bonus(NamedTuple):
    """Something that a roll may add."""

    id: str
    amount: float
    label: str
    rule: str = ""
    usual: bool = False
    """It has no condition, and so applies unless the player says otherwise."""
    score: str = ""
    """It is offered only when the roll is made with this score."""
    spends: str = ""
    """The key of a tracker that taking it lowers by 1."""


class Check(NamedTuple):
    """Something to roll: a score, plus `terms`, plus whichever `bonuses` the player says apply."""

    score: str
    """The attribute or Trait offered first. Empty when the player picks it."""
    terms: tuple[Term, ...] = ()
    bonuses: tuple[Bonus | Term, ...] = ()
    """A plain term is a bonus that is known by its place here."""
    note: str = ""
    automatic: bool = False
    """Succeeds without dice."""
    usual: tuple[Term, ...] = ()
    """Those of the plain terms that have no condition."""
    spends: str = ""
    """The key of a tracker that each use lowers by its `cost`."""
    cost: float = 1
    dice: Thrower | None = None
    """By default, the game's."""
    fixed: bool = False
    """It is not rolled with a score of the player's choice."""
    target_name: str = TARGET_NAME
    only_spends: bool = False
    """With `automatic`: it is no test at all, such as moving or taking a stance."""

    def offered(self, score: str) -> list[Bonus]:
        """The bonuses of a roll with this score. No two have the same label."""
        if not self.bonuses:
            return []
        found = [
            bonus if isinstance(bonus, Bonus) else Bonus(str(place), *bonus, usual=bonus in self.usual)
            for place, bonus in enumerate(self.bonuses)
        ]
        found = [bonus for bonus in found if bonus.score in ("", score)]
        labels = unique([bonus.label for bonus in found], "{} ({})")
        return [bonus._replace(label=label) for bonus, label in zip(found, labels, strict=True)]

    def total(self, scores: Mapping[str, Value], score: str) -> float:
        """With this score and the usual bonuses."""
        bonuses = [bonus.amount for bonus in self.offered(score) if bonus.usual]
        return sum([scores[score].value if score in scores else 0, *[term.amount for term in self.terms], *bonuses])


class Row(NamedTuple):
    name: str
    detail: str = ""
    rule: str = ""
    tag: str = ""
    """A word or two beside the name, such as a tier or a cost."""
    value: Value | None = None
    pips: int = 0
    check: Check | None = None
    faint: bool = False
    """Not held, but listed so that it can be rolled or filled in on paper."""
    id: str = ""
    """Tells it from the section's other rows. By default its rule does, or else its place."""
    unrolled: str = ""
    """For a weapon without a `check`: why it cannot be rolled."""


class Section(NamedTuple):
    id: str
    title: str
    rows: tuple[Row, ...]
    lines: int = 3
    """How many empty lines a blank printed sheet gives it."""
    pips: int = 0
    """The length of its rows' ladders, if they have any."""
    note: str = ""
    """A sentence under its rows, such as what holds for the skills that are not listed."""

    def keyed(self) -> dict[str, Row]:
        """Its rows, by keys that outlast changes to the other rows."""
        keys = unique([row.id or row.rule or str(place) for place, row in enumerate(self.rows)])
        return {f"{self.id}/{key}": row for key, row in zip(keys, self.rows, strict=True)}


class Tracker(NamedTuple):
    """A number that moves in play, between 0 and `high`."""

    key: str
    name: str
    start: float
    high: float | None
    """None for money, which has no maximum."""
    refill: str = ""
    """The event on the button that returns it to its start, such as `New round`."""
    moved: float = 0
    """How far play has taken it from its start. A game leaves this out."""
    kind: Literal["counter", "boxes", "condition"] = "counter"
    """A condition is 1 or 0. Boxes are ticked one by one, and `moved` has a bit for each."""
    labels: tuple[str, ...] = ()
    """What each box says. By default, its number."""
    events: tuple[str, ...] = ()
    """What returns it to its start along with other trackers, such as `Rest`.

    An event is known by this text in every language. `tracking.event_name` gives what readers see.
    """
    rule: str = ""

    def is_ticked(self, box: int) -> bool:
        """Boxes count from 0."""
        return bool(max(int(self.moved), 0) >> box & 1)

    @property
    def now(self) -> float:
        """For boxes, how many are ticked."""
        if self.kind == "boxes":
            return sum([self.is_ticked(box) for box in range(int(self.high or 0))])
        value = round(self.start + self.moved, 2)
        return value if self.high is None else max(min(value, self.high), 0)


class Sheet(NamedTuple):
    name: str
    summary: str
    """One line under the name, such as `Samurai, 1st dan`."""
    level: int
    scores: dict[str, Value]
    """Attributes or Traits, as they stand now."""
    derived: dict[str, Value]
    skills: dict[str, int]
    """Current points or levels."""
    sections: tuple[Section, ...]
    """The same sections for every character of a game, empty or not."""
    problems: tuple[Problem, ...]
    budgets: dict[str, Budget]
    timeline: tuple[tuple[str, ...], ...]
    """What each level added, from the first."""
    trackers: tuple[Tracker, ...]
    checks: dict[str, Check]
    """How each score is rolled by itself."""
    packs: tuple[str, ...] = ()
    """The names of the character's packs. A game leaves this out, and the two below."""
    conditions: tuple[str, ...] = ()
    """Those that were typed in during play."""
    portrait: str = ""

    @property
    def ready(self) -> bool:
        """Legal and complete: nothing but notes."""
        return all(problem.level == "note" for problem in self.problems)

    @property
    def adjustments(self) -> Section:
        """Listed in the open, so that a number that the GM changed is never taken for the book's."""
        rows = [
            Row(f"{value.name} {figure(term.amount, True)}", tag=term.label)
            for value in (*self.scores.values(), *self.derived.values())
            for term in value.terms
            if term.rule == ADJUSTMENT
        ]
        return Section("adjustments", tr("GM adjustments"), tuple(rows))

    def standing_at(self, key: str) -> str:
        """A derived value as it stands in play: `4/5` for a wounded character, and otherwise `5`."""
        lost = [tracker for tracker in self.trackers if tracker.key == key and tracker.now != tracker.start]
        return f"{figure(lost[0].now)}/{self.derived[key].figure}" if lost else self.derived[key].text

    def section(self, key: str) -> Section:
        return next(section for section in self.sections if section.id == key)
