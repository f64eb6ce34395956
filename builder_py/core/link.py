"""A whole character as the fragment of a link: `1.`, then its JSON, zlib-compressed, in base64url."""

import base64
import binascii
import json
import re
import zlib

from .limits import FILE_BYTES
from .refusal import Refusal
from .shape import Json

_DAMAGED = "This link is damaged or cut off. Ask for it again, or for the character’s file."


def to_fragment(character: Json) -> str:
    """The roll log stays behind: it is no part of the character, and would soon outgrow a message."""
    play = {key: held for key, held in character.get("play", {}).items() if key != "log"}
    shared = {key: held for key, held in {**character, "play": play}.items() if key != "play" or play}
    text = json.dumps(shared, ensure_ascii=False, separators=(",", ":"))
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode().rstrip("=")


def from_fragment(fragment: str) -> bytes:
    """The character file in a fragment. zlib's checksum finds damage."""
    if not (match := re.fullmatch(r"(\d{1,3})\.([\w-]+)", fragment, re.ASCII)):
        raise Refusal(_DAMAGED)
    if match[1] != "1":
        raise Refusal("This link is of a newer version. Update Rulewright to open it.")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(match[2] + "=="), FILE_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise Refusal(_DAMAGED) from None
    if len(data) > FILE_BYTES:
        raise Refusal(f"This link holds more than the limit of {FILE_BYTES // 1_000_000} MB.")
    if not inflater.eof or inflater.unused_data:
        raise Refusal(_DAMAGED)
    return data


def fragments(text: str) -> list[str]:
    """The characters in pasted links. One link may hold several, joined by `&`."""
    return [part for found in re.findall(r"#([^\s<>\"')]+)", text) for part in found.rstrip(".,").split("&")]
