"""A game's file of texts, `data/GAME/translations/CODE.po`: reading it, and bringing it up to date."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message

from .game_texts import Text
from .gettext_files import read_catalog, write_catalog

_ADVICE = {
    "template": "Keep each {…}, in any order. Inside one, change only the quoted words that are shown.",
    "pattern": "A value takes the place of any braces.",
    "expression": "An expression. Change only the quoted words that are shown.",
}


class Found(NamedTuple):
    """What a file has for one text."""

    translation: str = ""
    line: int = 0
    is_stale: bool = False
    """It translates an earlier original, or is marked fuzzy."""


class PoFile:
    """One that does not exist yet is empty."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.catalog = read_catalog(file) if file.exists() else None
        held = [] if self.catalog is None else [*self.catalog, *self.catalog.obsolete.values()]
        self._messages = [each for each in held if each.id]

    def found(self, texts: Sequence[Text]) -> dict[Text, Found]:
        """For the texts that have a translation, whether or not it is out of date."""
        return {
            text: Found(str(message.string), message.lineno or 0, message.fuzzy or message.id != text.original)
            for text, message in self._matched(texts).items()
            if str(message.string).strip()
        }

    def _matched(self, texts: Sequence[Text]) -> dict[Text, Message]:
        """The entry with its path and its original, else one with its original, else one with its path."""
        exact = {(each.context, each.id): each for each in reversed(self._messages)}
        originals = {text.original for text in texts}
        moved, changed = defaultdict(list), defaultdict(list)
        for each in sorted(self._messages, key=lambda each: each.fuzzy):
            moved[each.id].append(each)
            if each.id not in originals:
                changed[each.context].append(each)
        matched = {}
        for text in texts:
            own = [exact[key]] if (key := (text.context, text.original)) in exact else []
            fitting = [*own, *moved[text.original], *(changed[text.context] if text.path else ())]
            if chosen := [each for each in fitting if str(each.string).strip()] or own:
                matched[text] = chosen[0]
        return matched

    def update(self, texts: Sequence[Text], game: str, code: str) -> None:
        """Keeps every translation. Those that nothing needs any more go to the end, as comments."""
        catalog = self.catalog if self.catalog is not None else _started(game, code)
        matched = self._matched(texts)
        used = {id(each) for each in matched.values()}
        for each in list(catalog):
            catalog.delete(each.id, each.context)
        catalog.obsolete.clear()
        for each in self._messages:
            if each.string and id(each) not in used:
                catalog.obsolete[str(each.id), each.context or ""] = each
        for text in texts:
            catalog[text.original] = _entry(text, matched.get(text))
        write_catalog(self.file, catalog)


def _started(game: str, code: str) -> Catalog:
    return Catalog(
        locale=code.replace("-", "_"),
        project=" ".join(game.split()),
        version="translation",
        header_comment="# Write each translation in its msgstr. One that is empty or fuzzy shows the original.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def _entry(text: Text, held: Message | None) -> Message:
    advice = (
        [_ADVICE[text.kind]] if text.kind == "expression" or (text.kind in _ADVICE and "{" in text.original) else []
    )
    entry = Message(text.original, held.string if held else "", auto_comments=advice, context=text.context)
    if held:
        entry.user_comments = held.user_comments
        if held.fuzzy or held.id != text.original:
            entry.flags.add("fuzzy")
            entry.previous_id = held.previous_id if held.id == text.original else [str(held.id)]
    return entry
