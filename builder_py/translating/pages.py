"""A page's translation is `index.ja.md` beside `index.md`."""

import re
from collections.abc import Collection
from pathlib import Path
from zlib import crc32

_FRONT_MATTER = re.compile(r"---\s*\n(.*?\n)(?:---|\.\.\.)\s*(?:\n|$)", re.DOTALL)


def language_of(path: str, codes: Collection[str]) -> tuple[str, str]:
    """`lantern/index.ja.md` gives `lantern/index.md` and `ja`. An original gives itself, and no code."""
    found = re.fullmatch(r"(.*[^/])\.([^./]+)\.md", path)
    return (f"{found[1]}.md", found[2]) if found and found[2] in codes else (path, "")


def translation_of(page: Path, code: str) -> Path:
    return page.with_suffix(f".{code}.md")


def fingerprint(page: Path) -> str:
    """Eight hex digits. Line endings and the wrapping of lines make no difference."""
    return f"{crc32(' '.join(_text(page).split()).encode()):08x}"


def translated_from(translation: Path) -> str:
    """The fingerprint in its front matter, or nothing. YAML would read one such as `00123456` as a number."""
    front = _FRONT_MATTER.match(_text(translation))
    found = front and re.search(r"""^original:\s*["']?([0-9a-fA-F]{8})\b""", front[1], re.MULTILINE)
    return found[1].lower() if found else ""


def _text(page: Path) -> str:
    return page.read_text(encoding="utf-8-sig", errors="replace")
