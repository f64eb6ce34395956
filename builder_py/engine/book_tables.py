"""The tables that any game's book can have worked out. Each takes a character, and its directive's lines."""

from collections.abc import Sequence

from ..core.expressions.scope import Item
from ..core.expressions.syntax import names_in
from ..core.formula import Effects, derive
from ..core.game import Table
from ..core.language import tr, tr_in
from ..core.refusal import Refusal
from ..core.words import figure, from_to, suggestion, titled, with_commas
from .choices.points import Spend
from .outcomes import RollKind, chances
from .phrases import percent
from .stage import Stage
from .timeline import gains_of

_HIGHEST_SHOWN = 7


def _odds(stage: Stage, lines: Sequence[str]) -> Table:
    """Each outcome's chance, for a range of ratings. The lines name the roll and, if need be, the range."""
    key, *limits = " ".join(lines).split() or [""]
    rolls = stage.rules.get("rolls", {})
    if not key and (aimed := [spec for spec in rolls.values() if "target" in spec and "outcomes" in spec]):
        return _odds_by_target(RollKind(aimed[0], stage, {"it": Item()}))
    if key not in rolls:
        raise Refusal(f"“{key}” is not a roll of this game.{suggestion(key, rolls)}")
    if not rolls[key].get("outcomes"):
        raise Refusal(f"The roll “{key}” has no `outcomes`, so it has no table of odds.")
    kind = RollKind(rolls[key], stage, {"it": Item()})
    notation, is_pool = kind.notation(1), "rating" in kind.spec.get("dice", "")
    is_under = not is_pool and kind.formula(1) == kind.formula(2)
    low, high = (notation.low, notation.high) if is_under else (1, 6) if is_pool else (-1, 4)
    if len(limits) == 2 and all(limit.lstrip("+-").isdecimal() for limit in limits):
        low, high = map(int, limits)
    ratings = range(low, min(high, low + 200) + 1, max((high - low) // 10, 1))
    names = [outcome.get("name") or titled(name) for name, outcome in kind.spec["outcomes"].items()]
    shares = {rating: chances(kind, rating, kind.target or 0) for rating in ratings}
    rows = [[str(rating), *[percent(share) for share in each.values()]] for rating, each in shares.items()]
    # Translators: A rating is what a character brings to a roll, such as a bonus or a number of dice.
    head = tr("Rating") if kind.target is None else tr("Rating, against {target}", target=kind.target)
    return Table([head, *names], rows)


def _odds_by_target(kind: RollKind) -> Table:
    """The chance of any outcome that is judged by the target, for each modifier and some targets near the usual one."""
    met = [key for key, outcome in kind.spec["outcomes"].items() if "target" in names_in(outcome.get("when") or "1")]
    targets = range(kind.spec["target"] - 2, kind.spec["target"] + 7, 2)

    def share(added: int, target: int) -> str:
        return percent(sum(chances(kind, added, target)[key] for key in met))

    rows = [(f"{added:+}", *[share(added, target) for target in targets]) for added in range(-3, 7)]
    return Table((tr("Modifier"), *[tr("Target {number}", number=target) for target in targets]), rows)


def _named(stage: Stage, catalogs: str, key: str) -> Item:
    if not (item := stage.entry(catalogs, key)):
        known = [name for catalog in catalogs.split() for name in stage.rules.get(catalog, ())]
        raise Refusal(f"This table cannot use “{key}” there.{suggestion(key, known)}")
    return item


def _ladder(stage: Stage, item: Item) -> range:
    """The points that its pips show at creation."""
    buyers = [each for each in stage.plan.at_creation if isinstance(each, Spend) and item.catalog in each.on]
    return buyers[0].ladder(stage, item) if buyers else range(_HIGHEST_SHOWN + 1)


def _by_level(stage: Stage, lines: Sequence[str]) -> Table:
    """The lines name a score, then the values that follow from it."""
    key, *keys = " ".join(lines).split() or [""]
    score, values = _named(stage, "scores skills", key), [_named(stage, "values", each) for each in keys]
    rows = [
        [str(points), *[derive(value.id, stage.rules, {key: points}, Effects({})).text for value in values]]
        for points in range(_ladder(stage, score).start, _HIGHEST_SHOWN + 1)
    ]
    return Table([each.name for each in (score, *values)], rows)


def _by_two_levels(stage: Stage, lines: Sequence[str]) -> Table:
    """The lines name a value, the score down the side and the score or skill along the top."""
    key, side, top, *_ = *" ".join(lines).split(), "", "", ""
    value, down, across = _named(stage, "values", key), *[_named(stage, "scores skills", each) for each in (side, top)]
    columns = _ladder(stage, across)
    rows = [
        [str(row), *[derive(value.id, stage.rules, {side: row, top: column}, Effects({})).text for column in columns]]
        for row in range(_ladder(stage, down).start, _HIGHEST_SHOWN + 1)
    ]
    return Table([down.name, *[f"{across.name} {column}" for column in columns]], rows)


def _spending(stage: Stage, lines: Sequence[str]) -> Table:
    """Where a character's points went at creation, with a running total."""
    creation, spent, rows = stage.history[0], 0.0, []
    for choice in [each for each in stage.plan.at_creation if isinstance(each, Spend)]:
        for item, start, end, cost in choice.purchases(creation):
            spent += cost
            rows.append([item.name, from_to(start, end), figure(cost, True), figure(spent)])
    return Table([tr("Spent on"), tr_in("of a score or a skill", "Level"), tr("Cost"), tr("Spent so far")], rows)


def _levels(stage: Stage, lines: Sequence[str]) -> Table:
    """What each level after the first added."""
    rows = [[str(each.level), with_commas(gains_of(each))] for each in stage.history[1:]]
    return Table([stage.plan.level_title, tr_in("what a level adds", "Gains")], rows)


TABLES = {
    "odds": _odds,
    "by-level": _by_level,
    "by-two-levels": _by_two_levels,
    "spending": _spending,
    "levels": _levels,
}
