"""What the page is given, by picker, drop, paste or link."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..core.backup import BACKUP_SCHEMA, Backup
from ..core.limits import BACKUP_BYTES, FILE_BYTES
from ..core.link import fragments, from_fragment
from ..core.reading.characters import accept_character
from ..core.reading.data import Source, accept_pack, read_packs
from ..core.reading.jsontext import decoded, parse_json, within
from ..core.reading.validation import validated
from ..core.refusal import Refusal
from ..core.shape import Json
from ..views.site import Site

HEAD = 300
PARTY_LIMIT = 50


def admit(name: str, size: int, head: str) -> None:
    with _blamed(name):
        within(size, _limit(base64.b64decode(head)))


def read(site: Site, files: Sequence[Json], pasted: str) -> list[Json]:
    given = [(file["name"], base64.b64decode(file["data"])) for file in files]
    if "{" not in pasted and "game:" not in pasted and (links := fragments(pasted)):
        if len(links) > PARTY_LIMIT:
            raise Refusal(f"That is more than the limit of {PARTY_LIMIT} links at once.")
        for place, fragment in enumerate(links, 1):
            with _blamed(name := f"Link {place}" if len(links) > 1 else "The link"):
                given.append((name, from_fragment(fragment)))
    elif pasted or not given:
        given.append(("Pasted text", pasted.encode(errors="replace")))
    found: list[Json] = []
    packs = []
    for name, data in given:
        with _blamed(name):
            text = decoded(data, _limit(data))
            is_yaml = name.lower().endswith((".yaml", ".yml")) or ("game:" in text and text.lstrip()[0] not in "{[")
            value = {"pack": name} if is_yaml else parse_json(text)
            if isinstance(value, dict) and value.get("schema") == BACKUP_SCHEMA:
                found += _restored(site, value)
            elif _is_pack(value):
                packs.append((name, data))
            else:
                game, character = accept_character(value, site.games.values(), site.rules)
                found.append({"kind": "character", "game": game.id, "content": character})
    read_together = read_packs([Source(*pack) for pack in packs], site.games.values(), site.rules)
    return found + [{"kind": "pack", "game": pack["game"], "content": pack} for pack in read_together]


def _is_pack(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    return (
        str(value["schema"]).startswith("rulewright-pack") if "schema" in value else bool({"pack", "game"} & {*value})
    )


def _restored(site: Site, value: Json) -> Iterator[Json]:
    backup = validated(Backup, value, {})
    for kind, kept in (("character", backup["characters"]), ("pack", backup["packs"])):
        for place, item in enumerate(kept, 1):
            with _blamed(f"{kind} {place}"):
                if kind == "character":
                    game, content = accept_character(item.get("content"), site.games.values(), site.rules)
                else:
                    content = accept_pack(item.get("content", {}), site.games, site.rules)
                    game = site.games[content["game"]]
            yield {**item, "kind": kind, "game": game.id, "content": content}


def _limit(data: bytes) -> int:
    """A backup names itself at its start, in whichever encoding."""
    return BACKUP_BYTES if b"rulewright-backup" in data[:HEAD].replace(b"\0", b"") else FILE_BYTES


@contextmanager
def _blamed(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
