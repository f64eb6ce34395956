"""Every text that a reader sees in a game's design and rules, and nothing that logic reads or that is stored."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import yaml

from ..core.expressions.syntax import names_in
from ..core.game import Game
from ..core.language import ID
from ..core.paths import HOME
from ..core.reading.data import Source
from ..core.rules import catalogs, find
from ..core.shape import Json, Node, Path, dotted, lookup, node
from ..core.words import spelled_out
from ..engine.design import Design
from ..engine.extras import Extras
from ..engine.fields import BUILT_IN
from ..engine.library import Library
from .logic import UNSEEN, Leaf, words_read
from .templates import (
    expression_fault,
    expression_has_words,
    has_words,
    pattern_fault,
    template_fault,
    template_has_words,
)

NAV = "nav"
"""The context of a section's title in a book's `.nav.yml`."""
COMMON = "common"
"""The context of the glossary that every game shares."""

Kind = Literal["plain", "template", "pattern", "expression"]

_PLAIN_IN_DESIGN = (
    *("name", "credit", "blurb", "text", "label", "hint", "title", "term", "noun", "word", "per", "unmarked"),
    *("samples", "names", "conditions", "labels", "trackers"),
)
_OF_EVERY_ENTRY = ("name", "text", "source", "unconfirmed", "unit", "worded")
_IDS_AND_DICE = {("checks", "of"), ("rolls", "for"), ("tables", "roll"), ("tables", "dice")}
_NAMED_BY_USE = ("checks", "rolls", "trackers")
"""Without a name, one of these takes that of its value or of `it`, so a translation gives it none."""
_DICE = re.compile(r"[\d\s+−-]*(d(\d+|F)[\d\s+−-]*)+")


class Text(NamedTuple):
    context: str
    """Its path, `ID` or `NAV`."""
    original: str
    kind: Kind = "plain"
    path: Path = ()
    """Its place in what a library reads, from `design` or `rules`. Without one, it is looked up as it is shown."""

    def fault(self, translation: str) -> str:
        checks = {"template": template_fault, "pattern": pattern_fault, "expression": expression_fault}
        return checks[self.kind](self.original, translation) if self.kind in checks else ""


class GameTexts:
    """The library must read in English, which `games.in_english` sees to."""

    def __init__(self, library: Library, name: str) -> None:
        game, python = library.game(name), library.python(name)
        self.design: Json = library.recipe(name).get("design", {})
        self.rules = library.rules(game)
        self._data = node(game.data)
        self._nav = game.home / "docs" / name / ".nav.yml"
        self._has_python = isinstance(python, Game) or python != Extras(home=python.home)
        self._leaves = [
            *_leaves(node(Design), self.design, ("design",)),
            *_leaves(self._data, self.rules, ("rules",)),
        ]
        self._read = words_read(self._leaves, self.design)

    def own(self) -> list[Text]:
        """What the game's own file holds."""
        shared = {(text.path, text.original) for text in common_texts()}
        rules = [text for text in self.in_rules() if (text.path, text.original) not in shared]
        return [*self.in_design(), *rules, *_unplaced(ID, self.ids()), *self.in_nav()]

    def in_design(self) -> Iterator[Text]:
        for path, field, shape, text in self._leaves:
            if path[0] != "design":
                continue
            if shape.field.gives == "text":
                if field not in UNSEEN and template_has_words(text):
                    yield _placed(path, text, "template")
            elif field == "definitions":
                if path[-1] in self._shown_definitions() and expression_has_words(text):
                    yield _placed(path, text, "expression")
            elif field in ("show", "show_each"):
                if has_words(text):
                    yield _placed(path, text, "pattern")
            elif field in _PLAIN_IN_DESIGN and has_words(text) and not (field == "samples" and path[2] in self._read):
                yield _placed(path, text)

    def _shown_definitions(self) -> set[str]:
        """Those that templates use and that logic does not."""
        templates = [leaf.text for leaf in self._leaves if leaf.shape.field.gives == "text"]
        found = {name for text in templates for name in names_in(text, True)}
        waiting = {key: text for key, text in self.design["definitions"].items() if text}
        while reached := found & waiting.keys():
            found.update(name for key in reached for name in names_in(waiting.pop(key)))
        return found - self._read

    def in_rules(self) -> Iterator[Text]:
        for leaf in self._leaves:
            if leaf.path[0] != "rules":
                continue
            if leaf.shape.field.gives == "text":
                if leaf.field not in UNSEEN and template_has_words(leaf.text):
                    yield _placed(leaf.path, leaf.text, "template")
            elif self._is_only_shown(leaf) and has_words(leaf.text) and not _DICE.fullmatch(leaf.text):
                yield _placed(leaf.path, leaf.text)
        for catalog, shape in catalogs(self._data):
            if catalog not in _NAMED_BY_USE and "name" in shape.item.fields and "name" not in self._read:
                for key, entry in self.rules.get(catalog, {}).items():
                    if not entry.get("name") and has_words(key):
                        yield _placed(("rules", catalog, key, "name"), spelled_out(key))

    def _is_only_shown(self, leaf: Leaf) -> bool:
        catalog, field = leaf.path[1], leaf.shape.field
        if field.gives or field.hidden or leaf.field in self._read or (catalog, leaf.field) in _IDS_AND_DICE:
            return False
        if (catalog, leaf.field) == ("lookups", "rows"):
            return not self._has_python and str(leaf.path[2]).replace("-", "_") not in self._read
        # There is no telling what a game's Python reads, so its other short texts stay as they are.
        is_prose = field.long or leaf.field in _OF_EVERY_ENTRY or (self.design and catalog in BUILT_IN)
        return bool(is_prose or not self._has_python)

    def ids(self) -> Iterator[str]:
        """The names that are made from ids, and the events that refill trackers."""
        yield from map(spelled_out, self._design_ids())
        yield from map(spelled_out, self._rule_ids())
        for spec in self.design.get("choices", {}).values():
            if (step := spec.get("step", "")) and not step.islower():
                yield step
        for spec in self.rules.get("trackers", {}).values():
            for event in spec.get("refill", ()):
                yield from self._events(event)

    def _design_ids(self) -> Iterator[str]:
        design = self.design
        for key, spec in design.get("choices", {}).items():
            if "{" in spec.get("label", "{"):
                yield key
            if "step" in spec and not lookup(design, ("steps", spec["step"], "title")):
                yield spec["step"]
            yield from _lacking("name", spec.get("options", {}))
        for sections in (design.get("steps", {}), design.get("sheet", {}), lookup(design, ("play", "sections"), {})):
            yield from _lacking("title", sections)
        yield from _lacking("name", lookup(design, ("money", "purses"), {}))
        for key, shape in catalogs(self._data) if design else ():
            if key not in BUILT_IN and not shape.field.label and (self.rules.get(key) or key in design["catalogs"]):
                yield key
        for key, spec in self._fields():
            if not spec.get("hidden"):
                yield from ([] if "label" in spec else [key])
            yield from spec.get("options", ())

    def _fields(self) -> list[tuple[str, Json]]:
        holders = [*self.design.get("catalogs", {}).values(), *self.design.get("choices", {}).values()]
        groups = [*(spec.get("fields", {}) for spec in holders), *self.design.get("parts", {}).values()]
        return [field for group in groups for field in group.items()]

    def _rule_ids(self) -> Iterator[str]:
        for catalog in _NAMED_BY_USE:
            for key, spec in self.rules.get(catalog, {}).items():
                if "{" in spec.get("name", "{") and not (catalog == "trackers" and find(self.rules, "values", key)):
                    yield key
                yield from _lacking("name", spec.get("outcomes", {}))

    def _events(self, event: str) -> Iterator[str]:
        """`New {it.per}` gives an event for each word that the field `per` may be."""
        if "{" not in event:
            yield event
        elif found := re.fullmatch(r"([^{}]*)\{\w+\.(\w+)\}([^{}]*)", event):
            words = [word for key, spec in self._fields() if key == found[2] for word in spec.get("options", ())]
            yield from (f"{found[1]}{word}{found[3]}" for word in words)

    def in_nav(self) -> list[Text]:
        try:
            nav = yaml.safe_load(self._nav.read_bytes())
        except (OSError, yaml.YAMLError):  # A book needs no such file, and a build says what is wrong with one.
            return []
        return _unplaced(NAV, _titles(nav))


def common_texts() -> list[Text]:
    terms = Source.of(HOME / "data" / "common.yaml").value["rules"]
    return [
        _placed(("rules", "rules", key, field), term[field])
        for key, term in terms.items()
        for field in ("name", "text")
    ]


def _leaves(shape: Node, value: Any, path: Path, field: str = "") -> Iterator[Leaf]:
    """Each text that is neither an entry's id nor one of a fixed set of words."""
    if shape.kind == "record" and isinstance(value, dict):
        for key, held in value.items():
            child = shape.fields.get(key)
            if child and (child.field.gives or not child.field.hidden):
                yield from _leaves(child, held, (*path, key), key)
    elif shape.kind in ("map", "list") and value:
        for key, held in value.items() if shape.kind == "map" else enumerate(value):
            yield from _leaves(shape.item, held, (*path, key), field)
    elif isinstance(value, str) and shape.kind != "choice" and not shape.field.ref:
        yield Leaf(path, field, shape, value)


def _placed(path: Path, original: str, kind: Kind = "plain") -> Text:
    return Text(dotted(path[1:]), original, kind, path)


def _unplaced(context: str, originals: Iterator[str]) -> list[Text]:
    return [Text(context, original) for original in dict.fromkeys(originals) if has_words(original)]


def _lacking(field: str, specs: Json) -> list[str]:
    return [key for key, spec in specs.items() if not spec.get(field)]


def _titles(nav: Any) -> Iterator[str]:
    if isinstance(nav, dict):
        yield from map(str, nav)
    if isinstance(nav, dict | list):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _titles(item)
