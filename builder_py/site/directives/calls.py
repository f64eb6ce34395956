"""From a directive's words to a call of its function. The function's signature is the directive's grammar."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature, signature
from typing import TypeVar

from builder_py.core.refusal import Refusal
from builder_py.core.words import listed, suggestion
from builder_py.site.directives import figures, front, house_rules, random_tables, reference, worked
from builder_py.site.directives.place import Block, Place

Result = TypeVar("Result")

INLINE: dict[str, Callable[..., str]] = {
    "data": figures.data,
    "count": figures.count,
    "formula": figures.formula,
    "term": figures.term,
    "value": worked.value,
    "working": worked.working,
}
BLOCKS: dict[str, Callable[..., Block]] = {
    "entries": reference.entries,
    "entry": reference.entry,
    "table": reference.table,
    "formulas": reference.formulas,
    "glossary": reference.glossary,
    "ruling": reference.ruling,
    "rulings": reference.rulings,
    "random-table": random_tables.random_table,
    "odds": worked.odds,
    "computed": worked.computed,
    "math": worked.math,
    "section": worked.section,
    "sheet": worked.sheet,
    "open": worked.open_button,
    "house-rules": house_rules.house_rules,
    "games": front.games,
    "card": front.card,
    "credits": front.credits,
    "licences": front.licences,
    "roll20": front.roll20,
    "schemas": front.schemas,
}
TAKE_LINES = ("computed", "odds", "games", "credits")


def call(directives: Mapping[str, Callable[..., Result]], place: Place, text: str) -> Result:
    name, *words = text.split() or [""]
    if name not in directives:
        raise Refusal(_unknown(name, directives))
    grammar = signature(directives[name])
    try:
        grammar.bind(place, *words)
    except TypeError:
        raise Refusal(_misworded(name, words, grammar, place)) from None
    if "book" not in grammar.parameters or not words:
        return directives[name](place, *words)
    game, books = words[0], place.edition.books
    if game not in books:
        raise Refusal(f"This site has no game “{game}”. It has {listed(books)}.{suggestion(game, books)}")
    return directives[name](place, books[game], *words[1:])


def _unknown(name: str, directives: Mapping[str, object]) -> str:
    if name in BLOCKS:
        return f"“{name}” takes a line of its own, which starts with :::."
    if name in INLINE:
        return f"“{name}” goes inside a sentence, between {{{{ and }}}}."
    return f"There is no directive “{name}”.{suggestion(name, directives)}"


def _misworded(name: str, words: list[str], grammar: Signature, place: Place) -> str:
    """For a directive that has too few words, or too many."""
    wanted, books = list(grammar.parameters.values())[1:], place.edition.books
    usage = " ".join(["Write it as:", name, *map(_usage, wanted)])
    if "book" not in grammar.parameters:
        return usage
    if not words or words[0] not in books:
        return f"{usage}, where GAME is {listed(books, 'or')}."
    return f"{usage}, with a hyphen for each space in a name." if len(words) > len(wanted) else usage


def _usage(parameter: Parameter) -> str:
    word = "GAME" if parameter.name == "book" else parameter.name.upper()
    if parameter.kind is Parameter.VAR_POSITIONAL:
        return f"[{word}...]"
    return word if parameter.default is Parameter.empty else f"[{word}]"
