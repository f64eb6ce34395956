"""Reading and writing gettext's PO files, through Babel."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from ..core.reading.jsontext import contents, decoded
from ..core.refusal import Refusal, blamed

SIZE_LIMIT = 20_000_000
_WORD = r"msgctxt|msgid_plural|msgid|msgstr\[\d\]|msgstr"
_LINE = re.compile(rf'(#(?!~).*|#~\|.*|(#~)?\s*(({_WORD})\s+)?("([^"\\]|\\.)*")|#~)?')
_FOLLOWING = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[N]",),
    "msgstr": ("msgctxt", "msgid"),
    "msgstr[N]": ("msgstr[N]", "msgctxt", "msgid"),
}


def read_catalog(file: Path, locale: Locale | None = None) -> Catalog:
    """`locale` gives the plural forms of a file whose header does not."""
    with blamed(str(file)):
        text = decoded(contents(file, SIZE_LIMIT), SIZE_LIMIT)
        lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text)]
        _check_lines(lines)
        try:
            return read_po(io.StringIO("\n".join(lines)), locale, abort_invalid=True)
        except PoFileError as error:
            raise Refusal(f"line {error.lineno + 1}: This line is out of place in its entry.") from None
        except (ValueError, LookupError):
            raise Refusal("Its header cannot be read. Mend or delete the entry whose msgid is empty.") from None


def _check_lines(lines: Sequence[str]) -> None:
    """Babel passes over a broken quotation mark or a missing line, and loses the words."""
    last, at = "msgstr", 0
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.fullmatch(line)):
            raise Refusal(
                f'line {number}: Write msgctxt, msgid or msgstr, and then one text in straight quotation marks ("…"). '
                'Inside it, write \\" for a quotation mark.'
            )
        if word := re.sub(r"\d", "N", found[4] or ""):
            if word not in _FOLLOWING[last]:
                raise Refusal(f"line {number}: A {_FOLLOWING[last][-1]} line must come before this {word}.")
            last, at = word, number
    if not last.startswith("msgstr"):
        raise Refusal(f"line {at}: A {_FOLLOWING[last][-1]} line must follow this {last}.")


def write_catalog(file: Path, catalog: Catalog) -> None:
    catalog.charset = "utf-8"
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}  # Babel guesses these from a percent sign or a brace.
    written = io.BytesIO()
    write_po(written, catalog, width=0, include_previous=True, include_lineno=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(written.getvalue().rstrip() + b"\n")
