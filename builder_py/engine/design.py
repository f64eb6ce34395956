"""The shape of a `game.yaml`, less its data. The manual's reference and the JSON Schema are made from it."""

from typing import Annotated, Literal

from ..core.look import Look
from ..core.records import Condition, Count, Expression, Template
from ..core.shape import Field, TypedDict
from .catalogs import Check, DiceText, Each, Wording

Names = Annotated[list[str], Field()]
Anything = Annotated[str, Field(gives="any")]
Large = Annotated[int, Field(low=-(10**12), high=10**12)]


class FieldDesign(TypedDict, total=False):
    """A field of an entry or of a row. A lone word stands for its `type`."""

    type: Annotated[str, Field(hint="See the types of field. The default is `text`")]
    options: Annotated[Names, Field(hint="The words that it may be")]
    label: Annotated[str, Field(hint="Its name in forms and on cards. The default comes from its id")]
    hint: Annotated[str, Field(hint="A line under it in forms")]
    min: Annotated[Large, Field(hint="The lowest number that a form or a file may give")]
    max: Annotated[Large, Field(hint="The highest")]
    rows: Annotated[int, Field(hint="The longest that a list may be", low=1, high=500)]
    card: Annotated[bool, Field(hint="Shown on the entry’s card. The default is `true`, unless the game sets `plain`")]
    wanted: Annotated[
        Literal["now", "later"],
        Field(hint="An entry may leave it to the player’s book. It is needed at creation (`now`) or as one grows"),
    ]
    show: Annotated[
        str, Field(hint='How it reads, such as `"{} gold"` or `"{:+}"`. For a list, what one row is called')
    ]
    show_each: Annotated[str, Field(hint="How each member of a list reads")]
    hidden: Annotated[bool, Field(hint="No form or card shows it")]
    in_menus: Annotated[bool, Field(hint="Shown beside the entry’s name in menus, as a price is")]
    not_below: Annotated[str, Field(hint="Another field, which a pack may not set higher than this one")]
    rising: Annotated[
        Names, Field(hint="For rows: the first of these fields never repeats, and the others rise with it")
    ]


Fields = Annotated[dict[str, Annotated[FieldDesign, Field(short="type")]], Field(hint="Each field, by its id")]


class CatalogDesign(TypedDict, total=False):
    """A kind of entry. Its entries stand under a top-level key of the same id."""

    label: Annotated[str, Field(hint="What readers call it")]
    fields: Fields
    page: Annotated[
        str, Field(hint="The page of your book that lists it, such as `gear`. The default is a generated one")
    ]
    signed: Annotated[bool, Field(hint="For scores and skills: shown with a plus sign")]
    shown_as: Annotated[Template, Field(hint="For scores and skills: the name of `it` on the sheet")]
    sorted: Annotated[bool, Field(hint="Listed by id, and not in the order written")]
    always: Annotated[bool, Field(hint="It bears on every character, so each carries a pack’s entries for it whole")]
    owner: Annotated[str, Field(hint="A field. A character who has the entry that it names carries this one too")]


class Option(TypedDict, total=False):
    """One of a choice's own options. A lone sentence stands for its `text`."""

    name: Annotated[Template, Field(hint="The default comes from its id")]
    text: Annotated[Template, Field(hint="A line on its card")]


class Problems(TypedDict, total=False):
    """Your own words for the problems that a choice raises by itself."""

    todo: Annotated[Wording, Field(hint="It is not made yet", short="says")]
    budget: Annotated[
        Wording, Field(hint="Its points or picks do not add up. Only `code` and `rule` count", short="code")
    ]
    too_low: Annotated[Wording, Field(hint="`it` is below `limit`", short="says")]
    too_high: Annotated[Wording, Field(hint="`it` is above `limit`", short="says")]


_For = TypedDict(
    "_For", {"for": Annotated[str, Field(hint="`roll`: a catalog, each of whose entries gets a roll")]}, total=False
)
_From = TypedDict(
    "_From",
    {"from": Annotated[Each, Field(hint="`pick`: a list, such as `background.skills`, to choose from")]},
    total=False,
)


class ChoiceDesign(_For, _From, total=False):
    """Something that the player decides. It has exactly one of the first eight fields, which gives its kind."""

    pick: Annotated[str, Field(hint="Pick entries of this catalog, or of `a or b`")]
    options: Annotated[dict[str, Annotated[Option, Field(short="text")]], Field(hint="Pick one of these")]
    assign: Annotated[Each, Field(hint="Place these numbers, one on each entry")]
    spend: Annotated[Expression, Field(hint="Spend this many points")]
    roll: Annotated[DiceText, Field(hint="Roll these dice")]
    table: Annotated[Names, Field(hint="Roll on these random tables")]
    list: Annotated[str, Field(hint="Keep a list of rows: entries of this catalog, or `own` for rows with none")]
    type: Annotated[str, Field(hint="Fill in a field of this type, such as `text`, `prose` or `number`")]

    label: Annotated[Template, Field(hint="What it is called. The default comes from its id")]
    hint: Annotated[Template, Field(hint="A line of advice")]
    step: Annotated[str, Field(hint="The step that holds it. The default is one of its own. `play` is the Play step")]
    rule: Annotated[str, Field(hint="What “Why?” opens: an id in `rules`, or `catalog/id`")]
    when: Annotated[Condition, Field(hint="It is offered only while this holds")]
    at: Annotated[Anything, Field(hint="The levels that offer it: `[2, 4]`, or a condition such as `level % 2 == 0`")]
    optional: Annotated[Condition, Field(hint="It may be left open, or partly spent. `type` and `list` are by default")]
    field: Annotated[str, Field(hint="The field of a character’s file that stores it. The default is its id")]
    formerly: Annotated[Names, Field(hint="Earlier names of that field. Saved characters follow")]
    problems: Annotated[Problems, Field(hint="Your own words for its problems")]

    count: Annotated[Expression, Field(hint="`pick`: how many. The default is one, and `unlimited` is any number")]
    offer: Annotated[Condition, Field(hint="`pick`: the entries that belong in it, each being `it`")]
    advise: Annotated[Each, Field(hint="`pick`: the entries to recommend")]
    gives: Annotated[Template, Field(hint="`pick`, `spend`, `assign`: a line beside each entry, which is `it`")]
    none: Annotated[Template, Field(hint="`pick`: the name of a card that picks nothing")]
    own: Annotated[
        dict[str, Anything], Field(hint="`pick`: players may add an entry from their book, with these fields")
    ]
    adds: Annotated[Count, Field(hint="`pick`: each picked score or skill gains this many points")]
    trade: Annotated[bool, Field(hint="`pick` with a `count` of 2: the picked scores or skills trade their points")]
    default: Annotated[Anything, Field(hint="`options`, `type`: what counts until it is chosen")]
    look: Annotated[
        Literal["cards", "short", "menu", "pips", "scale", "typed"],
        Field(hint="`pick`: `cards`, `short` or `menu`. `spend`: `pips`, `scale` or `typed`"),
    ]

    on: Annotated[Names, Field(hint="`spend`, `assign`: the catalogs that get the points. The default is `scores`")]
    start: Annotated[Expression, Field(hint="`spend`: where each entry, `it`, starts. The default is 0")]
    min: Annotated[
        Expression, Field(hint="`spend`: the lowest for `it`, by default its start. `list`: the fewest rows")
    ]
    max: Annotated[Expression, Field(hint="`spend`: the highest for `it`. `list`: the most rows")]
    cost: Annotated[Expression, Field(hint="`spend`: the price of raising `it` to `rank`. The default is 1")]
    stores: Annotated[
        Literal["totals", "added", "list"],
        Field(
            hint="`spend`: what a file holds. The default is `totals` for a catalog’s first choice, and then `added`"
        ),
    ]
    group: Annotated[Template, Field(hint="`spend`: the heading that `it` is listed under")]
    pips: Annotated[Expression, Field(hint="`spend`: the length of the ladders. The default follows from `max`")]
    stored_in: Annotated[dict[str, str], Field(hint="`spend`: a file’s field for each catalog, if they are apart")]
    term: Annotated[str, Field(hint="`spend`, `assign`: what its points are called in a score’s working")]
    suggests: Annotated[Template, Field(hint="`assign`: the label of a button that places them by `prefer`")]

    swaps: Annotated[Expression, Field(hint="`roll` with `for`: how many pairs may be swapped, or `unlimited`")]
    into: Annotated[str, Field(hint="`table`: the `list` choice that takes what the tables give")]

    fields: Annotated[Fields, Field(hint="`list`: the fields of a row. The default is those of its catalog")]
    noun: Annotated[str, Field(hint="`list`: what one row is called. `pick`: what messages call the pick")]
    begins: Annotated[Names, Field(hint="`list`: the entries that a new character has")]
    counts: Annotated[Condition, Field(hint="`list`: the rows whose effects apply, each being `it`")]
    low: Annotated[Large, Field(hint="`type`: the lowest number that may be typed")]
    high: Annotated[Large, Field(hint="`type`: the highest")]

    prefer: Annotated[
        Expression, Field(hint="Random characters take the `it` for which this is highest. `luck` is from 0 to 1")
    ]
    suits: Annotated[Condition, Field(hint="Random characters take only such an `it`. The default is the fully known")]
    fills: Annotated[
        Condition, Field(hint="Random characters make this choice while this holds. The default is unless optional")
    ]
    samples: Annotated[Names, Field(hint="`type`, `list`: texts for random characters")]
    keeps: Annotated[Condition, Field(hint="`list`: a random character leaves rolled rows behind until this holds")]


_Copy = TypedDict(
    "_Copy", {"copy": Annotated[Anything, Field(hint='An entry, or `"settings"`, to copy `fields` for')]}, total=False
)


class Shown(_Copy, total=False):
    """A part of a step. A lone word stands for `of`."""

    of: Annotated[str, Field(hint="A choice, or `notes`, `money` (earning and paying) or `levels` (the timeline)")]
    heading: Annotated[Template, Field(hint="A heading")]
    hint: Annotated[Template, Field(hint="A line of advice")]
    rule: Annotated[Template, Field(hint="The rule that the heading or the hint links to")]
    values: Annotated[Each, Field(hint="The ids of values to show with their working")]
    section: Annotated[str, Field(hint="A section of the sheet to show")]
    fields: Annotated[Each, Field(hint="With `copy`: the fields to ask for, while our data lacks them")]
    suggest: Annotated[str, Field(hint="An `assign` choice, whose `suggests` button is shown")]
    add: Annotated[str, Field(hint="A `list` choice. A button adds the entry `it` to it")]
    each: Annotated[Each, Field(hint="A list. The part is shown for each member, which is `it`")]
    when: Annotated[Condition, Field(hint="It is shown only while this holds")]
    python: Annotated[str, Field(hint="One of the game’s `Extras.widgets`")]


Parts = Annotated[
    list[Annotated[Shown, Field(short="of")]], Field(hint="Its parts, in order. The default is its choices")
]


class StepDesign(TypedDict, total=False):
    """A step of the builder. A lone text stands for its `title`."""

    title: Annotated[str, Field(hint="The default comes from its id")]
    page: Annotated[str, Field(hint="The page of your book about it, such as `creation`")]
    show: Parts


class RowDesign(TypedDict, total=False):
    """Some rows of the sheet. A lone word stands for `of`."""

    of: Annotated[str, Field(hint="The usual rows of a choice or a catalog, or of `rolls`, `money` or `notes`")]
    each: Annotated[Each, Field(hint="A list. Each member, which is `it`, gets a row")]
    when: Annotated[Condition, Field(hint="The row is there only while this holds")]
    name: Annotated[Template, Field(hint="The default is the name of `it`")]
    tag: Annotated[Template, Field(hint="A word or two beside the name")]
    detail: Annotated[Template, Field(hint="A line under it")]
    value: Annotated[Expression, Field(hint="A number at its end, with its working")]
    rule: Annotated[Template, Field(hint="What its name links to. The default is `it`")]
    spends: Annotated[str, Field(hint="A tracker. One tap on the row pays its `cost`, and rolls nothing")]
    cost: Annotated[Expression, Field(hint="The default is 1")]
    python: Annotated[str, Field(hint="One of the game’s `Extras.rows`")]


class SectionDesign(TypedDict, total=False):
    """A section of the sheet. A lone list stands for its `rows`."""

    title: Annotated[str, Field(hint="The default comes from its id")]
    rows: Annotated[list[Annotated[RowDesign, Field(short="of")]], Field(hint="Its rows, in order")]
    lines: Annotated[Count, Field(hint="Empty lines on a blank sheet. The default is 3")]
    pips: Annotated[Expression, Field(hint="The length of its rows’ ladders")]
    note: Annotated[Template, Field(hint="A sentence under its rows")]


class GrowthDesign(TypedDict, total=False):
    """Levels. Each is replayed in order, with the choices whose `at` offers them."""

    top: Annotated[int, Field(hint="The highest level. A longer `levels` catalog raises it", low=1)]
    word: Annotated[str, Field(hint="What a level is called. The default is `level`")]
    name: Annotated[Template, Field(hint='The name of one, such as `"{ordinal(level)} rank"`')]
    table: Annotated[str, Field(hint="The catalog with an entry for each level. The default is `levels`")]
    field: Annotated[str, Field(hint="The list in a character’s file. The default is `levels`")]
    endless: Annotated[bool, Field(hint="A file may go past the top without an error")]
    rule: Annotated[str, Field(hint="What “Why?” opens")]
    surplus: Annotated[str, Field(hint="What it opens for a choice that its level does not give")]
    show: Annotated[Parts, Field(hint="The parts of an open level. The default is its choices")]


class EffectDesign(TypedDict, total=False):
    """A change to a number that follows from the rules, and belongs to no one entry."""

    to: Annotated[str, Field(hint="A value, a score or a skill")]
    add: Annotated[Expression, Field(hint="The amount")]
    label: Annotated[Template, Field(hint="Its words in the working")]
    rule: Annotated[Template, Field(hint="What those words link to")]
    when: Annotated[Condition, Field(hint="It applies only while this holds")]
    last: Annotated[bool, Field(hint="It comes after the entries’ effects")]


class PurseDesign(TypedDict, total=False):
    """Money with a ledger. A lone expression stands for its `start`."""

    start: Annotated[Expression, Field(hint="What it holds at first. The default is the value with its id")]
    name: Annotated[str, Field(hint="The default comes from its id")]
    rule: Annotated[str, Field(hint="What its start links to")]


class MoneyDesign(TypedDict, total=False):
    """Purses, and what they pay for."""

    purses: Annotated[
        dict[str, Annotated[PurseDesign, Field(short="start")]], Field(hint="In the order in which they pay")
    ]
    buys: Annotated[Names, Field(hint="The choices whose entries cost their `price`, times any `quantity`")]
    rule: Annotated[str, Field(hint="The rule about paying")]
    debts: Annotated[bool, Field(hint="Overspending is no error, or your own checks judge it")]


class LimitDesign(TypedDict, total=False):
    """The most that may be spent in one go. Going past it is pointed out, and not prevented."""

    of: Annotated[str, Field(hint="The tracker")]
    most: Annotated[str, Field(hint="The value that says how much")]
    per: Annotated[str, Field(hint="What one go is called. The default is `turn`")]
    rule: Annotated[str, Field(hint="What the warning links to")]


class PlayDesign(TypedDict, total=False):
    """The play screen, and the GM's table."""

    attacks: Annotated[
        Names, Field(hint="The sections of the sheet whose rolls come first. The default is all but lists of skills")
    ]
    sections: Annotated[
        dict[str, Annotated[SectionDesign, Field(short="rows")]],
        Field(hint="The play screen’s own lists. The default is the sheet’s sections that have any text"),
    ]
    damage: Annotated[Names, Field(hint="The trackers that damage comes off. What one cannot cover passes to the next")]
    soak: Annotated[str, Field(hint="A value, such as armor, that comes off the damage of a hit")]
    limit: Annotated[LimitDesign, Field(hint="The most of a tracker that may be spent in one go")]
    round: Annotated[str, Field(hint="The event that the GM’s “New round” sets off. The default is `New round`")]
    fight: Annotated[str, Field(hint="The event that starting a fight sets off. The default is `New fight`")]
    conditions: Annotated[Names, Field(hint="Conditions to suggest, besides those under `trackers`")]
    order: Annotated[
        Names,
        Field(hint="Trackers, values or scores. The highest acts first, and the last tie goes to the party"),
    ]
    exp: Annotated[str, Field(hint="A `list` choice with the fields `amount` and `reason`, which takes awards of EXP")]
    items: Annotated[
        Names, Field(hint="The `list` choices that take awarded items. The default is the first that has a catalog")
    ]
    rolled: Annotated[Names, Field(hint="Fields of `foes` that are rolled as a score is, such as an attack bonus")]
    rolled_spends: Annotated[str, Field(hint="A tracker of the foe that each of those rolls lowers")]
    rolled_cost: Annotated[Expression, Field(hint="By how much. The default is 1")]
    foes_from: Annotated[
        dict[str, dict[str, Expression]],
        Field(hint="Other catalogs whose entries can be foes: for each, the fields of a foe, given `it`. 0 is unknown"),
    ]


class FileDesign(TypedDict, total=False):
    """A character's file."""

    schema: Annotated[str, Field(hint="The default is `ID-character-v1`")]
    marker: Annotated[
        str, Field(hint="An `options` choice that every file holds, where another tool shares the schema")
    ]
    unmarked: Annotated[str, Field(hint="What to tell the owner of a file without it")]


class PaperDesign(TypedDict, total=False):
    """What a blank printed sheet needs besides a new character's parts."""

    labels: Annotated[Names, Field(hint="Lines beside the name, such as `Class`")]
    trackers: Annotated[Names, Field(hint="The names of trackers that only some characters have")]


class Design(TypedDict, total=False):
    """The structure of a game. Every other top-level key is data: `settings`, or a catalog's entries."""

    name: Annotated[str, Field(hint="The game’s name. Its id is the name of its folder")]
    language: Annotated[str, Field(hint="The language that it is written in, such as `en` or `pt-BR`")]
    credit: Annotated[str, Field(hint="One sentence for the foot of its pages and sheets")]
    look: Annotated[Look, Field(hint="Its colors, type and cover")]
    catalogs: Annotated[
        dict[str, CatalogDesign], Field(hint="Its kinds of entry, and more fields for the built-in ones")
    ]
    parts: Annotated[dict[str, Fields], Field(hint="Groups of fields, each of which can be the `type` of a field")]
    choices: Annotated[dict[str, ChoiceDesign], Field(hint="What the player decides, in order")]
    definitions: Annotated[
        dict[str, Anything], Field(hint="Names for expressions that several others share. One may use `it`")
    ]
    effects: Annotated[list[EffectDesign], Field(hint="Changes to numbers that belong to no one entry")]
    checks: Annotated[dict[str, Check], Field(hint="Its rules, as a list or by id")]
    growth: Annotated[GrowthDesign, Field(hint="Levels")]
    money: Annotated[MoneyDesign, Field(hint="Purses with a ledger")]
    steps: Annotated[
        dict[str, Annotated[StepDesign, Field(short="title")]], Field(hint="The builder’s steps, in order")
    ]
    sheet: Annotated[
        dict[str, Annotated[SectionDesign, Field(short="rows")]], Field(hint="The sheet’s sections, in order")
    ]
    play: Annotated[PlayDesign, Field(hint="The play screen, and the GM’s table")]
    summary: Annotated[Template, Field(hint="The line under a character’s name")]
    headline: Annotated[Names, Field(hint="The values that a phone’s bar and the roster show")]
    names: Annotated[list[Names], Field(hint="Lists of words. A random character’s name takes one from each")]
    random_order: Annotated[Names, Field(hint="Choices that a random character makes first")]
    paper: Annotated[PaperDesign, Field(hint="The blank sheet")]
    file: Annotated[FileDesign, Field(hint="A character’s file")]
    plain: Annotated[
        bool, Field(hint="Its entries have only the fields that it declares, and cards show only those marked")
    ]
