"""What the rules say about one entry."""

from collections.abc import Iterable

from ..core.facts import Fact, facts
from ..core.game import Game
from ..core.language import tr
from ..core.rules import Rules, entry_of, gaps
from ..core.shape import Json, Node, node
from ..core.words import listed
from .links import Links
from .markup import (
    Html,
    filled,
    html,
    joined,
    wrapped,
)

_ASIDE = ("text", "source", "unconfirmed", "supplement")
_FORMULA = ("base", "per", "rise", "grows", "minimum", "unit", "formula", "worded", "hidden")


def shape_of(game: Game, rule: str) -> Node:
    """The shape of the entry `catalog/id`, or of `settings`."""
    shape = node(game.data).fields[rule.partition("/")[0]]
    return shape.item if shape.kind == "map" else shape


def entry_html(game: Game, rules: Rules, rule: str, links: Links, added: bool = False) -> Html:
    """With `added`, the entry comes from a pack and not from the base rules."""
    shape, entry = shape_of(game, rule), entry_of(rules, rule)
    parts = [wrapped("p", "rw-detail", entry.get("text", "")), facts_html(_known(game, rules, rule))]
    if unknown := listed(shape.fields[name].label(name) for name in gaps(shape, entry)):
        if added:
            lacking = tr("Not given in its pack, in whole or in part: {fields}.", fields=unknown)
        else:
            lacking = tr("Not in our sources, in whole or in part: {fields}.", fields=unknown)
        parts.append(wrapped("p", "rw-gap", lacking))
    if doubt := entry.get("unconfirmed"):
        parts.append(wrapped("p", "rw-gap", tr("Unconfirmed: {doubt}", doubt=doubt)))
    return html('<div class="rw-entry">{}{}</div>', parts, source_html(entry))


def _known(game: Game, rules: Rules, rule: str) -> list[Fact]:
    """A derived value's formula is one line in words, in place of the fields that make it up."""
    entry = entry_of(rules, rule)
    known = [fact for fact in facts(shape_of(game, rule), entry, rules) if fact.key not in _ASIDE]
    if rule.startswith("values/"):
        known = [fact for fact in known if fact.key not in _FORMULA]
        if formula := game.wording(entry, rules):
            known.insert(0, Fact("", tr("Formula"), formula))
    return known + figures(game, rules, rule)


def figures(game: Game, rules: Rules, rule: str) -> list[Fact]:
    """The settings that hold a rule's numbers, as they stand in `rules`. Any that is not set is left out."""
    named = entry_of(rules, rule).get("figures", ())
    settings = {key: value for key, value in rules.get("settings", {}).items() if key in named}
    return facts(shape_of(game, "settings"), settings, rules) if settings else []


def facts_html(known: Iterable[Fact]) -> Html:
    rows = [html("<div><dt>{}</dt><dd>{}</dd></div>", fact.label, fact.text) for fact in known]
    return wrapped("dl", "rw-facts", rows)


def source_html(entry: Json) -> Html:
    remarks = []
    if entry.get("ruling"):
        remarks.append(tr("This site’s ruling"))
    if entry.get("supplement"):
        remarks.append(tr("From an optional book"))
    source, link = entry.get("source", ""), entry.get("link", "")
    if link.startswith("https://"):
        # Translators: The text of a link, in “Source: the book”.
        source = html('<a href="{}" rel="noreferrer">{}</a>', link, source or tr("the book"))
    if source:
        remarks.append(filled(tr("Source: {source}"), source=source))
    return wrapped("p", "rw-source", joined(remarks, " · "))
