"""A foe is a name and a few numbers. As a `Sheet`, it is tracked, rolled and drawn as a character is."""

from collections.abc import Iterator

from .. import dice
from ..chance import Chance
from ..game import Game
from ..language import tr
from ..rules import Rules
from ..shape import Json, Node, lookup, node
from ..sheet import Check, Dice, Row, Section, Sheet, Tracker
from ..tracking import BOX_LIMIT
from ..value import Term, Value
from ..words import figure, slug


def foe_fields(game: Game) -> dict[str, Node]:
    """Its numbers and its dice, which are all that the quick form asks for."""
    fields = node(game.play.foe).fields.items()
    return {name: shape for name, shape in fields if shape.kind in ("int", "float") or shape.field.gives == "dice"}


def foe_sheet(game: Game, blank: Sheet, member: Json, rules: Rules) -> Sheet:
    """`blank` is a new character's sheet, which says what the game tracks and how it rolls a score."""
    foe, fields = member.get("foe", {}), foe_fields(game)
    numbers = {
        _key_in(blank, name): Value(shape.label(name), (Term(foe[name], tr("base")),))
        for name, shape in fields.items()
        if name in foe and shape.kind != "text"
    }
    moved = lookup(member, ("play", "trackers"), {})
    trackers = {each.key: each._replace(moved=moved.get(each.key, 0)) for each in _trackers(game, blank, numbers)}
    rows = [
        Row(shape.label(name), id=name, check=Check("", dice=_plain_dice(foe[name]), fixed=True))
        for name, shape in fields.items()
        if shape.kind == "text" and foe.get(name)
    ]
    for key, value in numbers.items():
        if like := blank.checks.get(key) or (key in game.play.rolled and next(iter(blank.checks.values()), None)):
            rating = Term(trackers[key].now if key in trackers else value.value, value.name)
            check = like._replace(score="", terms=(rating,), bonuses=(), fixed=True)
            if key in game.play.rolled and game.play.rolled_cost:
                spends, cost = game.play.rolled_cost(rules)
                check = check._replace(spends=spends, cost=cost)
            rows.append(Row(value.name, id=key, check=check))
    rows.sort(key=lambda row: row.id in blank.scores)
    return Sheet(
        name=foe.get("name", ""),
        summary=foe.get("text", ""),
        level=1,
        scores={},
        derived=numbers,
        skills={},
        sections=(Section("foe", tr("Rolls"), tuple(rows)),),
        problems=(),
        budgets={},
        timeline=(),
        trackers=tuple(trackers.values()),
        checks={},
        conditions=tuple(lookup(member, ("play", "conditions"), ())),
    )


def _key_in(blank: Sheet, field: str) -> str:
    """A field's id has `_` where that of a score or a tracker may have `-`."""
    known = [*blank.scores, *blank.derived, *[tracker.key for tracker in blank.trackers]]
    return next((key for key in known if slug(key) == slug(field)), field)


def _trackers(game: Game, blank: Sheet, numbers: dict[str, Value]) -> Iterator[Tracker]:
    """If the game tracks none of a foe's numbers, damage comes off the first."""
    usual = {tracker.key: tracker for tracker in blank.trackers if tracker.key not in game.purses}
    keys = [_key_in(blank, name) for name, shape in foe_fields(game).items() if shape.kind != "text"]
    for key in [key for key in keys if key in usual or key in game.play.damage] or keys[:1]:
        if key in numbers:
            like, size = usual.get(key, Tracker(key, "", 0, 0)), max(numbers[key].value, 0)
            if like.kind == "boxes":
                yield like._replace(name=numbers[key].name, high=min(size, BOX_LIMIT))
            elif like.kind == "counter":
                yield like._replace(name=numbers[key].name, start=size if like.start or not like.high else 0, high=size)
    yield from (tracker for tracker in usual.values() if tracker.kind == "condition")


def _plain_dice(text: str) -> Dice:
    def notation(modifier: int) -> dice.Notation:
        return dice.parse(f"{text} {modifier:+}" if modifier else text)

    def throw(modifier: int, target: int, chance: Chance) -> tuple[list[int], str]:
        result = dice.throw(notation(modifier), chance)
        return list(result.faces), tr("Total {total}", total=figure(result.total))

    return Dice(lambda modifier: notation(modifier).text, throw)
