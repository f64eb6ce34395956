"""Any of our files as the fragment of a link: `1.`, then its JSON, zlib-compressed, in base64url."""

import base64
import re
import zlib

from ..changes import put
from ..language import tr, translatable
from ..limits import FILE_BYTES
from ..reading.jsontext import compact_json
from ..refusal import Refusal
from ..shape import Json
from ..words import grouped

NO_CHARACTER = translatable("This link holds no character: the part after # is missing.")
_DAMAGED = translatable("This link is damaged or cut off. Ask for it again, or for the file.")
_START = re.compile(
    r"""(?: viewer/\#                                  # The viewer's address, whatever is left after it.
          | /\#(?=\d{1,3}\.)                           # Another address, before a version.
          | (?<=[\w-]{20})&(?=\d{1,3}(?:\.|$))         # The next member of a party.
          | (?=1\.e[AFJN])                             # Version 1 and zlib's header, after anything at all.
        ) (\d{0,3}\.?)""",
    re.ASCII | re.VERBOSE,
)
# What wrapping, quoting in an email, and Markdown's escapes put inside a link.
_INSERTED = re.compile(r"^[ \t>]+|[\s\\=\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]", re.MULTILINE)
# What stands between a link and its label, as in `[label](link)`, `<link|label>` and `<a href="link">label`.
_LABEL_MARKS = ("]", "[", "(", "<", "|", '"', "…", "...")


def without_log_and_portrait(character: Json) -> Json:
    """Either would soon outgrow a message."""
    return dict(put(put(character, ("play", "log"), None), ("portrait",), None))


def to_fragment(character: Json) -> str:
    try:
        return packed(without_log_and_portrait(character))
    except Refusal as refusal:
        outcome = tr("This character has no link, as it could not be opened from one.")
        raise Refusal(f"{outcome} {refusal}") from None


def packed(document: Json) -> str:
    data = zlib.compress(compact_json(document).encode(), 9)
    return "1." + base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_fragment(fragment: str) -> bytes:
    """The file in a fragment. zlib knows where it ends, and its checksum finds damage."""
    if not (match := re.fullmatch(r"(\d{1,3})\.([\w-]+)", fragment, re.ASCII)):
        raise Refusal(tr(_DAMAGED))
    if match[1] != "1":
        raise Refusal(tr("This link is of a newer version. Update Rulewright to open it."))
    inflater = zlib.decompressobj()
    # Words may have run on from its end, and base64 cannot stop one letter into a group of four.
    letters = match[2][:-1] if len(match[2]) % 4 == 1 else match[2]
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), FILE_BYTES + 1)
    except zlib.error:
        raise Refusal(tr(_DAMAGED)) from None
    if len(data) > FILE_BYTES:
        raise Refusal(tr("This link holds more than the limit of {size} MB.", size=grouped(FILE_BYTES // 1_000_000)))
    if not inflater.eof:
        raise Refusal(tr(_DAMAGED))
    return data


def fragments(text: str) -> list[str]:
    """The fragment of each link in a message, sound or not. A JSON file has none, whatever its notes hold."""
    if re.match(r'[\s\ufeff]*(```\w*\s*)?\{\s*["“]', text):
        return []
    _, *parts = _START.split(_restored(text))
    found: list[str] = []
    between = ""
    for version, rest in zip(parts[::2], parts[1::2], strict=True):
        letters = re.split(r"[^A-Za-z0-9_-]", rest, maxsplit=1)[0]
        fragment = version + letters
        if between.startswith(_LABEL_MARKS) and (fragment.startswith(found[-1]) or found[-1].startswith(fragment)):
            # A label repeats its link, in whole or in part.
            found[-1] = max(found[-1], fragment, key=len)
        else:
            found.append(fragment)
        between = rest[len(letters) :]
    return found


def _restored(text: str) -> str:
    """Without line breaks and spaces, and with percent-encoding undone, however many redirects added theirs."""
    if re.fullmatch(r"#\S+", text):  # The viewer passes on its own fragment alone.
        text = f"viewer/{text}"
    joined = _INSERTED.sub("", text)
    plain = re.sub("%(?:25)*([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), joined)
    # A word processor makes a dash of two hyphens.
    return _INSERTED.sub("", plain).replace("—", "--")
