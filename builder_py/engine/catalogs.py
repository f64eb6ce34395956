"""The shapes of the catalogs that every game written as data has. Packs may add to each of them."""

from typing import Annotated, Literal

from ..core.records import Condition, Entry, Expression, Listed, Score, ScoreId, Template
from ..core.shape import Field, TypedDict

Each = Annotated[str, Field(gives="list")]
DiceText = Annotated[str, Field(gives="dice")]
Cell = Annotated[int | float | str, Field(low=-(10**12), high=10**12)]

# These fields' names are words that Python reserves.
_For = TypedDict(
    "_For",
    {"for": Annotated[str, Field(hint="A catalog or a choice. Each of its entries gets this roll, and is `it`")]},
    total=False,
)
_With = TypedDict(
    "_With",
    {
        "with": Annotated[
            str, Field(hint='The score that is added, which the player may change. `""` leaves it to them', gives="any")
        ]
    },
    total=False,
)
_If = TypedDict("_If", {"if": Annotated[Condition, Field(hint="It is offered only while this holds")]}, total=False)


class Wording(TypedDict, total=False):
    """How a problem is put."""

    says: Annotated[Template, Field(hint="The message, as a whole sentence")]
    bars: Annotated[Template, Field(hint="What a card or a pip that it rules out says, if not the message")]
    rule: Annotated[Template, Field(hint="What “Why?” opens: an id in `rules`, or `catalog/id`")]
    code: Annotated[Template, Field(hint="What waivers know it by. The default is its id, and that of `it`")]
    step: Annotated[
        Template, Field(hint="The id of the step where it is mended. The default follows from what it reads")
    ]
    size: Annotated[Expression, Field(hint="How large the breach is. A waiver holds until this grows")]


class Check(Wording, total=False):
    """A rule that a character must keep. It gives the problem, bars the card and steers random characters."""

    name: Annotated[str, Field(hint="Its name in a pack’s list")]
    require: Annotated[Condition, Field(hint="What must be true. Without it, the problem stands whenever `when` holds")]
    level: Annotated[Template, Field(hint="`error` (the default), `todo` or `note`")]
    when: Annotated[Condition, Field(hint="It applies only while this holds")]
    of: Annotated[list[str], Field(hint="Choices. It is checked for each thing chosen or raised there, which is `it`")]
    each: Annotated[Each, Field(hint="A list. It is checked for each member, which is `it`")]
    at: Annotated[
        Literal["now", "creation", "each-level"],
        Field(hint="Which character is checked. The default is `now` or, with `of`, the level of the choice"),
    ]
    worse: Annotated[Literal["higher", "lower"], Field(hint="Which way `size` grows. The default is `higher`")]
    arises: Annotated[Expression, Field(hint="The level at which the timeline shows it")]


class Outcome(Entry, total=False):
    """One way that a roll can turn out."""

    when: Annotated[Condition, Field(hint="The first outcome whose condition holds counts. The last needs none")]


class Offer(Listed, total=False):
    """A bonus that the player may tick for a roll."""

    add: Annotated[Expression, Field(hint="The amount")]
    label: Annotated[Template, Field(hint="Its words. With `each`, the default is the name of `it`")]
    each: Annotated[Each, Field(hint="A list, which may use the roll’s `it`. Each member is offered, and is then `it`")]
    when: Annotated[Condition, Field(hint="It is offered only while this holds")]
    spends: Annotated[str, Field(hint="A tracker that taking it lowers by 1", ref="trackers")]


class Roll(Entry, _For, _With, total=False):
    """A kind of roll."""

    dice: Annotated[DiceText, Field(hint='Such as `2d6`, `d20` or `"{rating}d6"`. See the dice notation')]
    rating: Annotated[
        Expression, Field(hint="The character’s part, with its working. For a score or a skill, its total")
    ]
    when: Annotated[Condition, Field(hint="It is offered only while this holds")]
    target: Annotated[
        int, Field("Target Number", hint="The usual `target`, which the player may change", low=-999, high=999)
    ]
    target_name: Annotated[str, Field(hint="What players call the target. The default is `Target Number`")]
    against: Annotated[DiceText, Field(hint="Other dice that are thrown with it. Their faces are the list `against`")]
    outcomes: Annotated[
        dict[Annotated[str, Field(defines=True)], Annotated[Outcome, Field(short="when")]],
        Field(hint="Each outcome’s name, and its condition"),
    ]
    offers: Annotated[list[Offer], Field(hint="Bonuses that the player may tick", show="bonus")]
    spends: Annotated[str, Field(hint="A tracker that the roll lowers", ref="trackers")]
    cost: Annotated[Expression, Field(hint="By how much. The default is 1")]
    note: Annotated[Template, Field(hint="A reminder in the roll’s dialog")]
    result: Annotated[Template, Field(hint="The log’s line, which may use `outcome`")]
    odds: Annotated[Template, Field(hint="The line of odds, where `chance.ID` is an outcome’s percentage")]


class Tracker(Entry, total=False):
    """Something that changes in play. Expressions read it by its id, or as `trackers.ID`."""

    name: Annotated[Template, Field(hint="By default, that of `it`, or of the value with its id")]
    kind: Annotated[Literal["counter", "boxes", "condition"], Field(hint="The default is `counter`")]
    max: Annotated[Expression, Field("Maximum", hint="The highest count, or the number of boxes")]
    start: Annotated[Expression, Field(hint="Where a counter starts. The default is its maximum")]
    labels: Annotated[list[str], Field(hint="What each box says")]
    refill: Annotated[list[Template], Field(hint="The events that return it to its start, such as `Rest`")]
    refill_when: Annotated[Condition, Field(hint="Those events refill it only while this holds")]
    when: Annotated[Condition, Field(hint="Only these characters have it")]
    each: Annotated[Each, Field(hint="A list. Each member, which is `it`, gets a tracker of its own")]
    key: Annotated[Template, Field(hint="With `each`, what a character’s file knows each one by")]


class Lookup(Entry, total=False):
    """A look-up table, read as `ID[number]` or `ID[entry]`."""

    rows: Annotated[dict[str, Cell], Field(hint="For each number, range (`4-5`, `18+`) or id: a number or a word")]


class Bonus(Listed, _If, total=False):
    """Offered when something is rolled."""

    checks: Annotated[dict[ScoreId, Score], Field("To checks of", hint="By score or skill", show="checks {:+}")]
    rolls: Annotated[
        dict[Annotated[str, Field(ref="rolls")], Score], Field("To rolls", hint="By kind of roll", show="{:+}")
    ]
    when: Annotated[
        str, Field(hint="Words for a condition that the player judges. Without any, it starts ticked", show="{}")
    ]


class TableRow(Listed, total=False):
    """A row of a random table. It also has `gives`, a list of the entries that it grants."""

    roll: Annotated[str, Field(hint="The totals that lead here, such as `7` or `4-14`", show="{}")]
    weight: Annotated[
        int, Field(hint="In a table without totals, how likely the row is. The default is 1", low=1, high=999)
    ]
    text: Annotated[str, Field(hint="What it says. The default is the names of what it gives")]
    then: Annotated[list[Annotated[str, Field(ref="tables")]], Field(hint="Tables to roll on next")]
    choose: Annotated[bool, Field(hint="The player takes just one of its entries and tables", show="one of them")]


class Table(Entry, total=False):
    """A random table."""

    dice: Annotated[str, Field(hint="Such as `d20`. Without it, one die that fits the rows")]


class Foe(Entry, total=False):
    """Someone for the GM to run. Its numbers and dice are the fields under `catalogs.foes`."""
