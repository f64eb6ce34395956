"""What a game says about play: on a player's screen, and at the GM's table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from .language import translatable
from .records import AMOUNT_LIMIT, Entry
from .shape import Field, Json
from .sheet import Section

Tally = Annotated[int, Field(low=0, high=AMOUNT_LIMIT)]


class PlainFoe(Entry, total=False):
    """For a game in Python that gives its foes no shape."""

    hits: Annotated[Tally, Field("Damage that it can take")]
    attack: Annotated[str, Field(hint="Dice, such as 2d6+1", gives="dice")]


class Limit(NamedTuple):
    """The most of a tracker that may be spent in one go."""

    tracker: str
    value: str
    """The derived value that says how much."""
    per: str
    """What one go is called, such as `turn`."""
    rule: str = ""


class PlayRules(NamedTuple):
    attacks: tuple[str, ...] | None = None
    """The sections of the sheet whose rolls come first. By default, those that are no list of skills."""
    sections: Callable[[Any, Any], Sequence[Section]] | None = None
    """Given the character and its rules: the play screen's own lists. By default, the sheet's that have any text."""
    damage: tuple[str, ...] = ()
    """The trackers that damage comes off. What one cannot cover passes to the next."""
    soak: str = ""
    """A derived value that comes off the damage of a hit."""
    limit: Limit | None = None
    round: str = translatable("New round")
    fight: str = translatable("New fight")
    """This and `round` are the events that the GM's table sets off for everyone. See `Tracker.events`."""
    conditions: tuple[str, ...] = ()
    """Names to suggest, besides the trackers that are conditions."""
    order: tuple[str, ...] = ()
    """The trackers, values and scores that give the turn order, the highest first. Without any, the GM gives it."""
    exp: str = ""
    """The character's list whose rows have an `amount` of experience, and a `reason`."""
    items: tuple[str, ...] = ()
    """The character's lists to which an award may add an item."""
    foe: Any = PlainFoe
    """The shape of a foe. A number named as a tracker is tracked, and one named as a score is rolled."""
    rolled: tuple[str, ...] = ()
    """A foe's other numbers that are rolled as a score is."""
    rolled_cost: Callable[[Any], tuple[str, float]] | None = None
    """Given the rules: the tracker that each of those rolls lowers, and by how much."""
    foes: Callable[[Any], Mapping[str, Json]] | None = None
    """Given the rules: the foes that they hold, by `catalog/id`."""
