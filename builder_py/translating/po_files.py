"""A game's file of texts, `data/GAME/translations/CODE.po`: reading it, and bringing it up to date."""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from ..core.reading.jsontext import contents
from ..core.refusal import Refusal
from .game_texts import Text

SIZE_LIMIT = 20_000_000
_LINE = re.compile(r'(#(?!~).*|#~\|.*|(#~)?\s*((msgctxt|msgid|msgstr)\s+)?("([^"\\]|\\.)*")|#~)?')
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
        try:
            self.catalog = _parsed(_decoded(contents(file, SIZE_LIMIT))) if file.exists() else None
        except Refusal as refusal:
            raise Refusal(f"{file}: {refusal}") from None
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
        catalog.charset = "utf-8"
        written = io.BytesIO()
        write_po(written, catalog, width=0, no_location=True, include_previous=True)
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(written.getvalue().rstrip() + b"\n")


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
    entry.flags.clear()  # Babel takes a percent sign or a brace for Python's formatting.
    if held:
        entry.user_comments = held.user_comments
        if held.fuzzy or held.id != text.original:
            entry.flags.add("fuzzy")
            entry.previous_id = held.previous_id if held.id == text.original else [str(held.id)]
    return entry


def _decoded(data: bytes) -> str:
    """UTF-8 comes before what the header says, as an editor that converts a file leaves its header alone."""
    declared = re.search(rb"charset=([\w-]+)", data)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8-sig", *([declared[1].decode()] if declared else [])]
    for encoding in encodings:
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except (UnicodeError, LookupError):
            continue
    raise Refusal("It is neither UTF-8 nor in the charset that its header names. Save it as UTF-8.")


def _parsed(text: str) -> Catalog:
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text)]
    _check_lines(lines)
    try:
        catalog = read_po(io.StringIO("\n".join(lines)), abort_invalid=True)
    except PoFileError as error:
        raise Refusal(f"line {error.lineno + 1}: This line is out of place in its entry.") from None
    except (ValueError, LookupError):
        raise Refusal("Its header cannot be read. Mend or delete the entry whose msgid is empty.") from None
    return catalog


def _check_lines(lines: Sequence[str]) -> None:
    """Babel passes over a broken quotation mark or a missing line, and loses the words."""
    following = {"msgstr": ("msgctxt", "msgid"), "msgctxt": ("msgid",), "msgid": ("msgstr",)}
    last, at = "msgstr", 0
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.fullmatch(line)):
            raise Refusal(
                f'line {number}: Write msgctxt, msgid or msgstr, and then one text in straight quotation marks ("…"). '
                'Inside it, write \\" for a quotation mark.'
            )
        if word := found[4]:
            if word not in following[last]:
                raise Refusal(f"line {number}: A {following[last][-1]} line must come before this {word}.")
            last, at = word, number
    if last != "msgstr":
        raise Refusal(f"line {at}: A {following[last][-1]} line must follow this {last}.")
