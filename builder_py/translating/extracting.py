"""Finds every message of the interface. `python -m builder_py.translating.extracting` updates our catalogs."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from typing_extensions import is_typeddict

from ..core import records
from ..core.language import ID
from ..core.paths import HOME
from ..core.shape import Node, node
from ..core.words import spelled_out
from ..engine import catalogs, outcomes
from ..engine.library import Library
from .games import prompts
from .gettext_files import write_catalog
from .interface import FOLDER, GAME_TEMPLATE, TEMPLATE, start_catalog

_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("tr", "translatable")),
    **dict.fromkeys(("tr_n", "trN"), (1, 2)),
    **dict.fromkeys(("tr_in", "trIn"), _WITH_CONTEXT),
}
_SOURCES = {
    "builder_py/**/*.py": "python",
    "site_overrides/js/**/*.js": "javascript",
    "site_overrides/**/*.html": "jinja2.ext:babel_extract",
}
_OPTIONS = {"parse_template_string": True, "jsx": False, "silent": "false"}
_FIRST_MADE = datetime(2027, 1, 4, tzinfo=UTC)


class Found(NamedTuple):
    text: Any
    """A message, or its singular and its plural."""
    context: str | None
    file: str
    comments: Sequence[str] = ()
    flags: Sequence[str] = ()


def template() -> Catalog:
    """It names files but no lines, and has a fixed date, so that it changes only when a message does."""
    catalog = Catalog(project="Rulewright", creation_date=_FIRST_MADE, header_comment="# Rulewright’s interface.")
    for found in (*in_code(), *_in_shapes(records), *_in_shapes(catalogs), *_in_rolls(), *_in_games()):
        catalog.add(found.text, None, [(found.file, 0)], found.flags, found.comments, context=found.context)
    return catalog


def in_code() -> Iterator[Found]:
    for pattern, method in _SOURCES.items():
        for file in sorted(HOME.glob(pattern)):
            for _, text, comments, context in extract_from_file(
                method, file, _KEYWORDS, ["Translators:"], _OPTIONS, strip_comment_tags=True
            ):
                yield Found(text, context, _named(file), comments)


def _in_shapes(module: ModuleType) -> Iterator[Found]:
    """Forms and cards are drawn from shapes, so the labels and hints of their fields are messages too."""
    file = _named(Path(module.__file__ or ""))
    for shape in filter(is_typeddict, vars(module).values()):
        for name, child in node(shape).fields.items():
            for context, text in _field_texts(name, child):
                if re.search(r"[A-Za-z]", re.sub(r"\{.*?\}", "", text)):
                    yield Found(text, context, file, [f"Of the field `{name}`, in forms and on cards."])


def _field_texts(name: str, shape: Node) -> Iterator[tuple[str | None, str]]:
    field = shape.field
    if not field.hidden:
        yield (None, field.label) if field.label else (ID, spelled_out(name))
        yield from ((None, text) for text in (field.hint, field.show))
        yield from ((ID, spelled_out(choice)) for choice in shape.choices)


def _in_rolls() -> Iterator[Found]:
    """A book words a roll's outcomes from their expressions, which have names that no game declares."""
    for name in sorted(outcomes.OF_TOTALS | outcomes.OF_FACES):
        comment = f"A roll’s `{name}`, in a formula such as “Natural is 1 or Total is 4 or more”."
        yield Found(spelled_out(name), ID, _named(Path(outcomes.__file__)), [comment])


def _in_games() -> Iterator[Found]:
    library = Library()
    for name in ("konsei", "grayleaf"):
        for context, text, place in prompts(library, name):
            flags = [GAME_TEMPLATE] if re.search(r"\{[^:}]", text) else []  # A `show` has only `{}` or `{:+}`.
            yield Found(text, context, "builder_py/games" if context == ID else f"data/{name}", [place], flags)


def _named(file: Path) -> str:
    return file.relative_to(HOME).as_posix()


if __name__ == "__main__":
    write_catalog(TEMPLATE, template())
    for translation in sorted((HOME / FOLDER).glob("*.po")):
        start_catalog(HOME, translation.stem)
