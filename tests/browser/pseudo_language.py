"""Made-up languages that have no ASCII letter and run 40% longer than English, and projects translated into them."""

import math
import re
from string import ascii_letters

from babel.messages.plurals import get_plural

from builder_py.engine.library import Library
from builder_py.translating.extracting import template
from builder_py.translating.game_files import PoFile
from builder_py.translating.games import texts_of
from builder_py.translating.gettext_files import read_catalog, write_catalog
from builder_py.translating.interface import GAME_TEMPLATE
from builder_py.translating.pages import translation_of
from builder_py.translating.templates import template_fault

LONGER = 0.4
LOOK_ALIKES = "áþçðéƒĝĥíĵķļɱñóƥɋŕšţúṽŵẋýž"
HEBREW = "אבצדעפגהיזכלמנופקרסטובשחיז"
ALPHABETS = {"uk": LOOK_ALIKES + LOOK_ALIKES.upper(), "he": HEBREW * 2}
"""Material and the CLDR have their own words for these two, with no ASCII letter. Ukrainian has three plurals."""

BLANK = r"\{[^{}]*\}"
QUOTED = r"""'[^']*'|"[^"]*\""""
NOT_PROSE = r"(?m)^:::.*(?:\n    .*)*|\{\{.*?\}\}|\{.*?\}|\]\(.*?\)"
"""In Markdown: directives, attributes and the targets of links."""


def pseudo(text, code, kept=BLANK):
    """`Roll {name}` gives `Ŕóļļļļ {name}`."""
    letters = str.maketrans(ascii_letters, ALPHABETS[code])

    def replaced(found):
        if not (word := found["word"]):
            return found[0]
        return (word + word[-math.ceil(len(word) * LONGER) :].lower()).translate(letters)

    return re.sub(f"{kept}|(?P<word>[A-Za-z]+)", replaced, text)


def with_pseudo_quotes(text, code, fault):
    """The quoted words of a game’s expressions, except those that `fault` says that logic reads."""
    for quoted in reversed(list(re.finditer(QUOTED, text))):
        tried = text[: quoted.start()] + pseudo(quoted[0], code) + text[quoted.end() :]
        if not fault(tried):
            text = tried
    return text


def translate_interface(project, codes):
    for code in codes:
        catalog = template()
        catalog.locale, catalog.fuzzy = code, False
        for message in list(catalog)[1:]:
            message.string = _interface_text(message, code)
        write_catalog(project / "translations" / f"{code}.po", catalog)


def _interface_text(message, code):
    if message.pluralizable:
        one, several = (pseudo(form, code) for form in message.id)
        return (one, *[several] * (get_plural(code).num_plurals - 1))
    if GAME_TEMPLATE in message.flags:
        return pseudo(with_pseudo_quotes(message.id, code, lambda tried: template_fault(message.id, tried)), code)
    return pseudo(message.id, code)


def translate_game(project, game, codes):
    """Its texts and its pages."""
    texts = {(text.context, text.original): text for text in texts_of(Library(project), game)}
    pages = list((project / "docs" / game).rglob("*.md"))
    for code in codes:
        file = project / "data" / game / "translations" / f"{code}.po"
        PoFile(file).update(list(texts.values()), game, code)
        catalog = read_catalog(file)
        for message in list(catalog)[1:]:
            message.string = _game_text(texts[message.context, message.id], code)
        write_catalog(file, catalog)
        for page in pages:
            translation_of(page, code).write_text(pseudo(page.read_text("utf-8"), code, NOT_PROSE), "utf-8")


def _game_text(text, code):
    translation = with_pseudo_quotes(text.original, code, text.fault)
    return translation if text.kind == "expression" else pseudo(translation, code)
