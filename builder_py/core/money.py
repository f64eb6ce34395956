"""Purses. Each has one balance: its start, plus and minus the character's ledger, less what gear cost."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .language import tr, tr_n, translatable
from .records import LedgerLine
from .sheet import Row, Tracker
from .value import Term, Value
from .words import figure, slug, with_commas

RULE = "rules/ledger"
LINES_SHOWN = 8
"""A purse's working sums up the lines before these."""
# Translators: The reason of a line of money, which follows its amount: “+12 earned and spent in play”.
BEFORE_THE_LEDGER = translatable("earned and spent in play")
"""The reason of a line that an upgrade writes. It is stored in English, so that every language upgrades alike."""


class Purchase(NamedTuple):
    name: str
    price: float
    number: int = 1


def cost_of(purchases: Mapping[str, Purchase], ledger: Sequence[LedgerLine] = ()) -> float:
    """What gear has cost in all. What is lost, used or sold was still paid for."""
    gone = sum([-line.get("amount", 0) for line in ledger if line.get("gone")])
    return round(sum([bought.price * bought.number for bought in purchases.values()]) + gone, 2)


def purse_of(line: LedgerLine, purses: Sequence[str]) -> str:
    named = slug(line.get("purse", ""))
    return named if named in purses else purses[0]


def balances(
    character: Mapping[str, Any], starts: Mapping[str, Value], purchases: Mapping[str, Purchase], rule: str = RULE
) -> dict[str, Value]:
    """Gear is paid for from the purses in their order, and the last one takes any debt. `rule` is the game's for that.

    Each line says how much gear was paid for before it, so later earnings never change who paid for earlier gear.
    """
    ledger: Sequence[LedgerLine] = character.get("ledger", ())
    cost, purses = cost_of(purchases, ledger), list(starts)
    left = {key: start.value for key, start in starts.items()}
    paid = dict.fromkeys(purses, 0.0)
    lines: dict[str, list[Term]] = {key: [] for key in purses}

    def pay_up_to(total: float) -> None:
        due = max(min(total, cost) - sum(paid.values()), 0)
        for key in purses:
            part = due if key == purses[-1] else min(due, max(left[key], 0))
            paid[key], left[key], due = paid[key] + part, left[key] - part, due - part

    for line in ledger:
        if not line.get("gone"):
            pay_up_to(line.get("after", 0))
            key = purse_of(line, purses)
            left[key] += line.get("amount", 0)
            lines[key].append(Term(line.get("amount", 0), _reason(line), RULE))
    pay_up_to(cost)
    for key in purses:
        lines[key] = _latest(lines[key])
        if spent := round(paid[key], 2):
            # Translators: It follows an amount of money in a sum: “100 base − 30 for gear”.
            lines[key].append(Term(-spent, tr("for gear"), rule))
    return {key: start._replace(terms=(*start.terms, *lines[key])) for key, start in starts.items()}


def _reason(line: LedgerLine) -> str:
    reason = line.get("reason")
    if reason == BEFORE_THE_LEDGER:
        return tr(BEFORE_THE_LEDGER)
    # Translators: It follows an amount of money that was given no reason: “5 base − 3 in play”.
    return reason or tr("in play")


def _latest(terms: list[Term]) -> list[Term]:
    if len(terms) <= LINES_SHOWN + 1:
        return terms
    earlier = terms[:-LINES_SHOWN]
    total = round(sum([term.amount for term in earlier]), 2)
    # Translators: It follows an amount of money in a sum, and stands for the older lines of the ledger.
    label = tr_n("in {count} earlier line", "in {count} earlier lines", len(earlier))
    return [Term(total, label, RULE), *terms[-LINES_SHOWN:]]


def line_text(line: LedgerLine) -> str:
    """`+350, sold the van`."""
    amount, reason = line.get("amount", 0), _reason(line)
    if line.get("gone"):
        return tr(
            "{item} is lost, used or sold, and the {cost} that it cost stays spent", item=reason, cost=figure(-amount)
        )
    return with_commas([figure(amount, True), reason])


def purse_rows(character: Mapping[str, Any], purses: Mapping[str, Value]) -> tuple[Row, ...]:
    """Each balance for the sheet, over its latest lines."""
    lines: dict[str, list[LedgerLine]] = {key: [] for key in purses}
    for line in character.get("ledger", ()):
        if not line.get("gone"):
            lines[purse_of(line, list(purses))].append(line)
    return tuple(
        Row(purse.name, "\n".join(map(line_text, lines[key][-LINES_SHOWN:])), purse.rule, value=purse, id=key)
        for key, purse in purses.items()
    )


def purse_trackers(purses: Mapping[str, Value]) -> list[Tracker]:
    return [Tracker(key, purse.name, purse.value, None) for key, purse in purses.items()]
