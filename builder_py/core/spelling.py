"""The different ways in which people type the same name, or the same sum."""

import re
import unicodedata
from collections.abc import Collection

from .words import slug

_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(ord("！"), ord("～") + 1)}
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_SIGNS = {
    **_FULL_WIDTH,
    **str.maketrans("×÷−–、､،٫٪〜\xa0\u202f\u3000\n\r", "*/--,,,.%~     ", _DIRECTION_MARKS),
    **str.maketrans({"≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "≠": "!="}),
}
_NUMBER = re.compile(r"(?<!\w)[\da-zA-Z]+(?!\w)")
"""A number, or dice such as `4d6kh3`. The digits in a name of another script are a part of its id, and stay."""


def plain_signs(typed: str) -> str:
    """With the signs, spaces and numbers of an English keyboard: `２×（٣＋１）` gives `2*(3+1)`."""
    plain = typed.translate(_SIGNS)
    return plain if plain.isascii() else _NUMBER.sub(_western, unicodedata.normalize("NFC", plain))


def _western(number: re.Match[str]) -> str:
    return "".join([str(unicodedata.decimal(digit, digit)) for digit in number[0]])


def spelling_in(known: Collection[str], typed: str) -> str:
    """The known id that `typed` is, or else differs from only in capitals, accents or width. Failing that, `typed`."""
    if is_plain(typed) or typed in known or not (wanted := slug(typed)):
        return typed
    return next((key for key in known if slug(key) == wanted), typed)


def is_plain(name: str) -> bool:
    """Whether it has no capital, no accent and no other script, as in `hit_points`. That is an id as it stands."""
    return name.isascii() and name.islower()
