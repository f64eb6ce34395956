"""The interface's gettext catalogs: ours in `translations/`, and a project's own, which corrects or adds a language."""

import re
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from ..core.language import CONTEXT, ENGLISH, NUMBERS_TABLED, Language
from ..core.paths import HOME
from ..core.refusal import Refusal
from .gettext_files import read_catalog, write_catalog
from .templates import template_fault

FOLDER = "translations"
TEMPLATE = HOME / FOLDER / "rulewright.pot"
GAME_TEMPLATE = "rulewright-template"
"""The flag of a message whose braces hold a game's expressions, and not plain names."""
_BLANK = re.compile(r"\{\{|\}\}|\{[^{}\s]*\}|[{}]")
_LAST_ORDINAL = f"any other ordinal{CONTEXT}{{number}}th"


def catalog_files(code: str, project: Path) -> list[Path]:
    """Those that exist. Where both translate a message, the later one counts."""
    files = dict.fromkeys(home.resolve() / FOLDER / f"{code}.po" for home in (HOME, project))
    return [file for file in files if file.is_file()]


def locale_of(code: str) -> Locale:
    """Material has a few languages that Babel lacks. Their numbers and lists are written as in English."""
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")


def compile_language(code: str, project: Path) -> Language:
    messages = {key: text for file in catalog_files(code, project) for key, text in _translations(file, code)}
    locale = locale_of(code)
    if locale.language == "en":
        return ENGLISH._replace(code=code, messages=messages)
    return Language(
        code=code,
        messages=messages,
        plurals=_plurals(code),
        ordinals=list(map(locale.ordinal_form, range(NUMBERS_TABLED))) if _LAST_ORDINAL in messages else (),
        point=get_decimal_symbol(locale),
        thousands=get_group_symbol(locale),
        lists={"and": _list_patterns(locale, "standard"), "or": _list_patterns(locale, "or")},
        direction=locale.text_direction,
    )


def _plurals(code: str) -> str:
    form = c2py(get_plural(locale_of(code)).plural_expr)
    return "".join(str(form(number)) for number in range(NUMBERS_TABLED))


def plural_forms(code: str) -> int:
    """How many a message needs. Some catalogs have one more, for whole millions, which is never used."""
    return int(max(_plurals(code))) + 1


def _list_patterns(locale: Locale, style: str) -> list[str]:
    patterns = locale.list_patterns[style]
    return [patterns.get("2", patterns["end"]), patterns["middle"], patterns["end"]]


def key_of(message: Message) -> str:
    """What `tr`, `tr_in` and `tr_n` look it up by."""
    return (f"{message.context}{CONTEXT}" if message.context else "") + _forms(message.id)[0]


def _translations(file: Path, code: str) -> Iterator[tuple[str, Any]]:
    plurals = plural_forms(code)
    for message in read_catalog(file, locale_of(code)):
        if message.id and not message.fuzzy and any(_forms(message.string)):
            if cause := translation_fault(message, plurals):
                raise Refusal(f"{file}: line {message.lineno}: {cause}")
            yield key_of(message), _forms(message.string) if message.pluralizable else message.string


def translation_fault(message: Message, plurals: int) -> str:
    """Why a translation cannot be used, or nothing."""
    original, forms = _forms(message.id)[-1], _forms(message.string)
    if GAME_TEMPLATE in message.flags:
        return template_fault(original, forms[0])
    if message.pluralizable and (len(forms) < plurals or not all(forms[:plurals])):
        return f"This language has {plurals} plural forms, and each needs a translation."
    # A form may give its number in words, or add it.
    optional = {"{count}"} if message.pluralizable else set()
    wanted = set(_BLANK.findall(original)) - optional
    for form in forms[:plurals]:
        found = set(_BLANK.findall(form)) - optional
        if missing := sorted(wanted - found):
            return f"The translation lacks {missing[0]}. Keep each name in braces as the original has it."
        if unknown := sorted(found - wanted):
            return f"The translation has {unknown[0]}, which the original does not."
    return ""


def _forms(text: Any) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def messages_used_in(*folders: str) -> set[str]:
    """The keys of the messages that files under these folders hold, by the template."""
    return {
        key_of(message)
        for message in read_catalog(TEMPLATE)
        if any(file.startswith(folders) for file, _ in message.locations)
    }


def start_catalog(project: Path, code: str) -> Path:
    """Writes or updates a project's catalog for a language. It starts as a copy of ours, if we have one."""
    earlier = catalog_files(code, project)
    catalog = read_catalog(earlier[-1]) if earlier else Catalog(locale_of(code), project="Rulewright", fuzzy=False)
    catalog.update(read_catalog(TEMPLATE), no_fuzzy_matching=True, update_creation_date=False)
    write_catalog(file := project / FOLDER / f"{code}.po", catalog)
    return file
