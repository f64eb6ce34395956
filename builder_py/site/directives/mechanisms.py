"""Checks, rolls, trackers, tables and levels in sentences, since their fields are written for the engine."""

from collections.abc import Callable, Iterator

from builder_py.core.expressions.syntax import names_in, parse_template
from builder_py.core.facts import facts, in_words
from builder_py.core.language import tr, tr_n
from builder_py.core.rules import Rules, entry_of, name_of
from builder_py.core.shape import Json, node
from builder_py.core.tracking import event_name
from builder_py.core.words import listed, titled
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
        said = [_stated(fact.label, fact.text) for fact in known if fact.key not in ("text", "source")]
    return [entry["text"], *said] if entry.get("text") else said


def _stated(label: str, text: str) -> str:
    return tr("{label}: {text}.", label=label, text=text)


def _check(check: Json, rules: Rules) -> Iterator[str]:
    if "require" in check:
        # Translators: {condition} is a formula in words, such as “Wits is at least 2”.
        yield tr("It requires that {condition}.", condition=in_words(check["require"], rules))
    yield from _only_while(check, rules)
    if "says" in check:
        says = _filled(check["says"], rules)
        if "require" in check:
            yield tr("If not, the sheet says: “{message}”", message=says)
        else:
            yield tr("The sheet then says: “{message}”", message=says)


def _roll(roll: Json, rules: Rules) -> Iterator[str]:
    if "dice" in roll:
        yield _throw(roll, rules)
        if "for" in roll:
            # Translators: “it” is a kind of roll, and {catalog} is a title such as “Skills”.
            yield tr("It is rolled for anything under “{catalog}”.", catalog=titled(roll["for"]))
    if "rating" in roll:
        yield tr("Your rating is {amount}.", amount=_amount(roll["rating"], rules))
    if "target" in roll:
        yield tr("The usual target is {target}.", target=roll["target"])
    if "spends" in roll:
        tracker = name_of(rules, "trackers values", roll["spends"])
        # Translators: as in “It costs 2 Mana.”
        yield tr("It costs {amount} {tracker}.", amount=_amount(roll.get("cost", 1), rules), tracker=tracker)
    yield from _only_while(roll, rules)
    for key, outcome in roll.get("outcomes", {}).items():
        name = outcome.get("name") or titled(key)
        if outcome.get("when"):
            # Translators: as in “Success: if the total is at least 7.”
            when = tr("{outcome}: if {condition}.", outcome=name, condition=in_words(outcome["when"], rules))
        else:
            # Translators: the outcome of a roll when none of the others holds.
            when = tr("{outcome}: otherwise.", outcome=name)
        yield f"{when} {outcome.get('text', '')}".rstrip()


def _throw(roll: Json, rules: Rules) -> str:
    dice, adds = _filled(roll["dice"], rules), _adds_rating(roll)
    if "against" not in roll:
        return tr("Roll {dice} + your rating.", dice=dice) if adds else tr("Roll {dice}.", dice=dice)
    against = _filled(roll["against"], rules)
    if adds:
        return tr("Roll {dice} + your rating against {other_dice}.", dice=dice, other_dice=against)
    return tr("Roll {dice} against {other_dice}.", dice=dice, other_dice=against)


def _adds_rating(roll: Json) -> bool:
    """A rating is added to the dice, unless the dice or the outcomes already use it."""
    conditions = [outcome["when"] for outcome in roll.get("outcomes", {}).values() if outcome.get("when")]
    is_used = "rating" in names_in(roll["dice"], True) or any("rating" in names_in(each) for each in conditions)
    return not is_used and ("rating" in roll or roll.get("for") in ("scores", "skills"))


def _tracker(tracker: Json, rules: Rules) -> Iterator[str]:
    if "text" in tracker and ("each" in tracker or "{" in tracker.get("name", "")):
        return  # Its fields speak of one character's things, so its own text says it better.
    kind = tracker.get("kind", "counter")
    yield {
        "counter": tr("A counter."),
        "boxes": tr("A row of boxes."),
        "condition": tr("A condition, which is on or off."),
    }[kind]
    if "max" in tracker:
        most = _amount(tracker["max"], rules)
        if kind == "boxes":
            yield tr("Its number of boxes is {amount}.", amount=most)
        else:
            yield tr("Its maximum is {amount}.", amount=most)
    if "labels" in tracker:
        yield tr("Its boxes are {labels}.", labels=listed(tracker["labels"]))
    if "start" in tracker:
        yield tr("It starts at {amount}.", amount=_amount(tracker["start"], rules))
    if events := [tr("“{name}”", name=_filled(event_name(event), rules)) for event in tracker.get("refill", ())]:
        # Translators: “it” is a tracker, and {events} are such as “Rest” or “New round”.
        yield tr("It returns to its start on {events}.", events=listed(events, "or"))
    yield from _only_while(tracker, rules)


def _lookup(lookup: Json, rules: Rules) -> Iterator[str]:
    # Translators: one row of a table to look things up in, as in “For 3: 20.”
    yield from (tr("For {key}: {value}.", key=key, value=cell) for key, cell in lookup.get("rows", {}).items())


def _table(table: Json, rules: Rules) -> Iterator[str]:
    count = len(table.get("rows", ()))
    yield tr_n("Roll {dice} on {count} row.", "Roll {dice} on {count} rows.", count, dice=dice_of(table))


def _only_while(entry: Json, rules: Rules) -> Iterator[str]:
    if "when" in entry:
        condition = in_words(entry["when"], rules)
        is_name = all(part.isidentifier() for part in str(entry["when"]).split("."))
        if is_name:
            # Translators: {name} is something that a character may have, such as a talent.
            yield tr("It applies only with {name}.", name=condition)
        else:
            # Translators: {condition} is a formula in words, such as “Wits is at least 2”.
            yield tr("It applies only while {condition}.", condition=condition)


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
