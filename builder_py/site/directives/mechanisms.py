"""Checks, rolls, trackers, tables and levels in sentences, since their fields are written for the engine."""

from collections.abc import Callable, Iterator

from builder_py.core.expressions.syntax import names_in, parse_template
from builder_py.core.facts import facts, in_words
from builder_py.core.rules import Rules, entry_of, name_of
from builder_py.core.shape import Json, node
from builder_py.core.words import counted, listed, titled
from builder_py.engine.tables import dice_of
from builder_py.site.book import Book
from builder_py.views.entry import shape_of


def is_mechanism(book: Book, catalog: str) -> bool:
    """A game in Python may have a catalog of its own by one of these names."""
    return catalog in _SENTENCES and _SENTENCES.keys() <= node(book.game.data).fields.keys()


def gist(book: Book, rule: str) -> list[str]:
    """What an entry is, in a few sentences."""
    catalog, entry = rule.partition("/")[0], entry_of(book.rules, rule)
    if is_mechanism(book, catalog):
        said = list(_SENTENCES[catalog](entry, book.rules))
    else:
        known = facts(shape_of(book.game, rule), entry, book.rules)
        said = [f"{fact.label}: {fact.text}." for fact in known if fact.key not in ("text", "source")]
    return [entry["text"], *said] if entry.get("text") else said


def _check(check: Json, rules: Rules) -> Iterator[str]:
    if "require" in check:
        yield f"It requires that {in_words(check['require'], rules)}."
    yield from _only_while(check, rules)
    if "says" in check:
        lead = "If not, the sheet says" if "require" in check else "The sheet then says"
        yield f"{lead}: “{_filled(check['says'], rules)}”"


def _roll(roll: Json, rules: Rules) -> Iterator[str]:
    against = f" against {_filled(roll['against'], rules)}" if "against" in roll else ""
    among = f", for any of the {titled(roll['for']).lower()}" if "for" in roll else ""
    if "dice" in roll:
        added = " + your rating" if _adds_rating(roll) else ""
        yield f"Roll {_filled(roll['dice'], rules)}{added}{against}{among}."
    if "rating" in roll:
        yield f"Your rating is {_amount(roll['rating'], rules)}."
    if "target" in roll:
        yield f"The usual target is {roll['target']}."
    if "spends" in roll:
        yield f"It costs {_amount(roll.get('cost', 1), rules)} {name_of(rules, 'trackers values', roll['spends'])}."
    yield from _only_while(roll, rules)
    for key, outcome in roll.get("outcomes", {}).items():
        condition = f"if {in_words(outcome['when'], rules)}" if outcome.get("when") else "otherwise"
        yield f"{outcome.get('name') or titled(key)}: {condition}. {outcome.get('text', '')}".rstrip()


def _adds_rating(roll: Json) -> bool:
    """A rating is added to the dice, unless the dice or the outcomes already use it."""
    conditions = [outcome["when"] for outcome in roll.get("outcomes", {}).values() if outcome.get("when")]
    is_used = "rating" in names_in(roll["dice"], True) or any("rating" in names_in(each) for each in conditions)
    return not is_used and ("rating" in roll or roll.get("for") in ("scores", "skills"))


def _tracker(tracker: Json, rules: Rules) -> Iterator[str]:
    if "text" in tracker and ("each" in tracker or "{" in tracker.get("name", "")):
        return  # Its fields speak of one character's things, so its own text says it better.
    kind = tracker.get("kind", "counter")
    yield {"counter": "A counter.", "boxes": "A row of boxes.", "condition": "A condition, which is on or off."}[kind]
    if "max" in tracker:
        yield f"Its {'number of boxes' if kind == 'boxes' else 'maximum'} is {_amount(tracker['max'], rules)}."
    if "labels" in tracker:
        yield f"Its boxes are {listed(tracker['labels'])}."
    if "start" in tracker:
        yield f"It starts at {_amount(tracker['start'], rules)}."
    if events := [f"“{_filled(event, rules)}”" for event in tracker.get("refill", ())]:
        yield f"It returns to its start on {listed(events, 'or')}."
    yield from _only_while(tracker, rules)


def _lookup(lookup: Json, rules: Rules) -> Iterator[str]:
    yield from (f"For {key}: {cell}." for key, cell in lookup.get("rows", {}).items())


def _table(table: Json, rules: Rules) -> Iterator[str]:
    yield f"Roll {dice_of(table)} on {counted(len(table.get('rows', ())), 'row')}."


def _only_while(entry: Json, rules: Rules) -> Iterator[str]:
    if "when" in entry:
        condition = in_words(entry["when"], rules)
        is_name = all(part.isidentifier() for part in str(entry["when"]).split("."))
        yield f"It applies only with {condition}." if is_name else f"It applies only while {condition}."


def _amount(expression: str | float, rules: Rules) -> str:
    return in_words(str(expression), rules)


def _filled(template: str, rules: Rules) -> str:
    """`You have {wits}.` reads `You have [Wits].`"""
    pieces = parse_template(template)
    return "".join(piece if isinstance(piece, str) else f"[{in_words(piece.expression, rules)}]" for piece in pieces)


_SENTENCES: dict[str, Callable[[Json, Rules], Iterator[str]]] = {
    "checks": _check,
    "rolls": _roll,
    "trackers": _tracker,
    "lookups": _lookup,
    "tables": _table,
}
