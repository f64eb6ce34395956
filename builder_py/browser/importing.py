"""What the page is given, by picker, drop, paste or link."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..core.editing.growth import at_level
from ..core.files.export import pack_file
from ..core.files.link import NO_CHARACTER, fragments, from_fragment
from ..core.language import tr, tr_n, translatable
from ..core.limits import BACKUP_BYTES, FILE_BYTES, PACK_BYTES, SPREADSHEET_BYTES
from ..core.packs.carrying import stacked, with_packs
from ..core.reading import sent
from ..core.reading.backups import accept_backup, parse_backup
from ..core.reading.characters import accept_character
from ..core.reading.data import Source, pack_limit, read_packs
from ..core.reading.jsontext import decoded, head_of, parse_json, within
from ..core.reading.messages import split_message
from ..core.reading.tidying import respelled
from ..core.refusal import Refusal, blamed
from ..core.shape import Json, node
from ..core.words import figure
from ..views.site import Site

PARTY_LIMIT = 50
PASTED = translatable("Pasted text")
_SPREADSHEET_ENDINGS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
AtHand = Mapping[str, Mapping[str, Json]]


class Reading(NamedTuple):
    found: list[Json]
    """Each has its `kind`, `game` and `content` and, from a backup, `restored` and the labels of a `Kept`."""
    left_out: list[str]
    """A sentence for each link, and each item of a backup, that cannot be read."""


def admit(name: str, size: int, head: str) -> None:
    with blamed(name):
        within(size, SPREADSHEET_BYTES if _is_named_spreadsheet(name) else _limit(base64.b64decode(head)))


def _is_named_spreadsheet(name: str) -> bool:
    return name.lower().endswith(_SPREADSHEET_ENDINGS)


def is_spreadsheet(site: Site, name: str, data: bytes) -> bool:
    """Whether it is rows and columns, and not a link, a character or a pack."""
    if _is_named_spreadsheet(name) or data.startswith(b"PK\x03\x04"):
        return True
    text = data.replace(b"\0", b"").decode("ascii", "ignore")
    if name.lower().endswith((".json", ".yaml", ".yml")) or re.match(r"\s*[{\[]", text):
        return False
    if {"pack", "game"} & _yaml_fields(text) or fragments(text) or split_message(text)[0]:
        return False
    return "<table" in text.lower() or len(re.findall(r"(?m)^[^\t;,|\n]*[\t;,|]", text)) > 1


def read(site: Site, files: Sequence[Json], pasted: str, at_hand: AtHand) -> Reading:
    """One unreadable file refuses them all. A pack may refer to those `at_hand`, which are by game and then by id."""
    given = [(file["name"], base64.b64decode(file["data"])) for file in files]
    readings = []
    documents, words = ([], pasted) if _is_yaml_pack(site, pasted) else split_message(pasted)
    if links := _links(site, words):
        readings.append(_linked(site, links, at_hand))
    elif not documents and pasted.startswith(("http://", "https://")):
        raise Refusal(tr(NO_CHARACTER))
    elif not documents and (pasted or not given):
        documents = [pasted]
    if len(documents) > PARTY_LIMIT:
        raise Refusal(
            tr_n(
                "That is more than the limit of {count} character or pack in one message.",
                "That is more than the limit of {count} characters or packs in one message.",
                PARTY_LIMIT,
            )
        )
    given += [(tr(PASTED), text.encode(errors="replace")) for text in documents]
    sources = []
    for name, data in given:
        with blamed(name):
            reading = _unless_a_pack(site, name, data, at_hand)
        if reading is None:
            sources.append(Source(name, data))
        else:
            readings.append(reading)
    packs = read_packs(sources, site.games.values(), site.rules, at_hand)
    found = [item for reading in readings for item in reading.found]
    found += [{"kind": "pack", "game": pack["game"], "content": pack} for pack in packs]
    return Reading(found, [sentence for reading in readings for sentence in reading.left_out])


def _unless_a_pack(site: Site, name: str, data: bytes, at_hand: AtHand) -> Reading | None:
    """What one file holds. A pack gives None, since packs are read together."""
    if _is_named_spreadsheet(name):
        raise Refusal(tr("It is a spreadsheet. Open it on the Packs page, which makes a pack of it."))
    text = decoded(data, _limit(data))
    if name.lower().endswith((".yaml", ".yml")):
        return None
    if links := _links(site, text):
        return _linked(site, links, at_hand)
    if {"pack", "game"} & _yaml_fields(text):
        return None
    value = parse_backup(text) if _is_backup(data) else parse_json(text)
    schema = _schema(value)
    if schema.startswith("rulewright-backup"):
        found, left_out = accept_backup(value | {"schema": schema}, site.games, site.rules)
        return _unless_all_left_out([item | {"restored": True} for item in found], left_out)
    if schema.startswith("rulewright-pack"):
        return None
    within(len(data), PACK_BYTES if schema.startswith("rulewright-invitation") else FILE_BYTES)
    return Reading([_accepted(site, value, at_hand)], [])


def _accepted(site: Site, value: Any, at_hand: AtHand) -> Json:
    """One thing that a link or a file may hold."""
    named = re.match(r"rulewright-([a-z]+)", _schema(value))
    kind = named[1] if named else "character"
    if kind == "pack":
        return _packs(site, [value], at_hand)[0]
    if kind not in sent.KINDS:
        game, character = accept_character(value, site.games.values(), site.rules)
        return {"kind": "character", "game": game.id, "content": character}
    game, content = sent.accept(kind, value, site.games, site.rules)
    if kind != "invitation":
        return {"kind": kind, "game": game.id, "content": content}
    packs = _packs(site, [pack | {"game": game.id} for pack in content.pop("packs", ())], at_hand)
    rules = with_packs(site.rules(game), [pack["content"] for pack in packs])
    # It is refused now if no character can start at its level, before anything is stored.
    at_level(game, game.blank, content.get("level", 1), stacked([rules, *site.packs(game).values()]))
    return {"kind": kind, "game": game.id, "content": content, "packs": packs}


def _packs(site: Site, values: Sequence[Json], at_hand: AtHand) -> list[Json]:
    sources = [Source(f"{str(value.get('pack', 'Pack'))[:60]}.json", pack_file(value).encode()) for value in values]
    packs = read_packs(sources, site.games.values(), site.rules, at_hand)
    return [{"kind": "pack", "game": pack["game"], "content": pack} for pack in packs]


def _links(site: Site, text: str) -> list[str]:
    """A pack that mentions a link is still a pack."""
    return [] if _is_yaml_pack(site, text) else fragments(text)


def _is_yaml_pack(site: Site, text: str) -> bool:
    """A message with a line such as `Game: Friday` is not one."""
    fields = _yaml_fields(text)
    of_packs = {field for game in site.games.values() for field in node(game.data).fields}
    return "game" in fields and len(fields & of_packs) > 1


def _linked(site: Site, links: list[str], at_hand: AtHand) -> Reading:
    if len(links) > PARTY_LIMIT:
        raise Refusal(
            tr_n(
                "That is more than the limit of {count} link at once.",
                "That is more than the limit of {count} links at once.",
                PARTY_LIMIT,
            )
        )
    found, left_out = [], []
    for place, fragment in enumerate(links, 1):
        try:
            found.append(_accepted(site, parse_json(decoded(from_fragment(fragment))), at_hand))
        except Refusal as refusal:
            if len(links) > 1:
                left_out.append(tr("Link {number} is left out: {cause}", number=figure(place), cause=refusal))
            else:
                left_out.append(tr("The link: {cause}", cause=refusal))
    return _unless_all_left_out(found, left_out)


def _unless_all_left_out(found: list[Json], left_out: list[str]) -> Reading:
    if not found:
        raise Refusal("\n".join(left_out))
    return Reading(found, left_out)


def _yaml_fields(text: str) -> set[str]:
    """The words that start a line and have a colon after them, unless the text is JSON."""
    if re.match(r"\s*[{\[]", text):
        return set()
    return {word.lower() for word in re.findall(r"^[ \t\ufeff]*(\w+) *:", text, re.MULTILINE)}


def _schema(value: Any) -> str:
    """A pack need not name its schema."""
    fields = respelled(value, "schema", "pack", "game") if isinstance(value, dict) else {}
    implied = "rulewright-pack" if {"pack", "game"} & fields.keys() else ""
    return str(fields.get("schema") or implied).strip().lower()


def _is_backup(data: bytes) -> bool:
    return bool(re.search(r'"schema"\s*:\s*"rulewright-backup', head_of(data)))


def _limit(data: bytes) -> int:
    if _is_backup(data):
        return BACKUP_BYTES
    is_invitation = re.search(r'"schema"\s*:\s*"rulewright-invitation', head_of(data))
    return PACK_BYTES if is_invitation else pack_limit(data)
