"""Reading a game's data folder, and packs, which have the same shape."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, reduce
from itertools import combinations
from pathlib import Path as File
from typing import Any

from ..game import Game
from ..language import tr
from ..limits import FILE_BYTES, PACK_BYTES
from ..packs.carrying import has_content, pack_id, with_packs
from ..packs.consistency import contradictions
from ..paths import HOME
from ..records import PACK_SCHEMA, Walkthrough
from ..refusal import Refusal
from ..rules import Rules, find, overlay
from ..shape import Json, Node, Path, node, walk
from ..words import listed, slug, suggestion
from .characters import accept_character
from .fault import Fault, Misshapen, about, on_line
from .jsontext import compact_json, contents, decoded, head_of, parse_json
from .names import Index, index_of
from .tidying import respelled, walkable
from .validation import validated

FAULTS_LISTED = 20
_PACK_ENDINGS = (".yaml", ".yml", ".json")
_LABELS = ("schema", "pack", "id", "game")


def pack_limit(data: bytes) -> int:
    """The size that a file which starts like this may have."""
    head = head_of(data)
    is_export = re.match(r'\s*\{\s*"', head) and re.search(rf'"schema"\s*:\s*"{PACK_SCHEMA}"', head)
    return PACK_BYTES if is_export else FILE_BYTES


class Source:
    """One YAML or JSON document, which can say where in it a fault lies."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.lines: dict[Path, int] = {}
        self.faults: list[Fault] = []
        """Those found so far that do not stop the reading."""
        with self.blamed():
            text = decoded(data, pack_limit(data))
            if name.lower().endswith(".json") or re.match(r'\s*\{\s*"', text):
                self.value = parse_json(text)
            else:
                from .yamltext import parse_yaml

                self.value, self.lines, self.faults = parse_yaml(text)
            if not isinstance(self.value, dict):
                raise Refusal(tr("It must be a group of named fields, such as `pack: My table`."))

    @classmethod
    def of(cls, file: File, name: str = "") -> "Source":
        try:
            data = contents(file, PACK_BYTES)
        except Refusal as refusal:
            raise Refusal(f"{name or file}: {refusal}") from None
        return cls(name or str(file), data)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise Refusal(self.placed(refusal)) from None

    def placed(self, refusal: Refusal) -> str:
        line = self._place(refusal.path)[0] if isinstance(refusal, Fault) else 0
        return about(self.name, on_line(line, str(refusal)) if line else str(refusal))

    @cached_property
    def _places(self) -> dict[Path, tuple[int, int]]:
        """Each path's line, which JSON lacks, and its turn in the file."""
        paths = self.lines or dict.fromkeys(_paths(self.value), 0)
        return {_slugged(path): (line, turn) for turn, (path, line) in enumerate(paths.items()) if path}

    def _place(self, path: Path) -> tuple[int, int]:
        """That of the path or, where tidying has renamed a part of it, of what holds that part."""
        holders = (_slugged(path[:length]) for length in range(len(path), 0, -1))
        return next((self._places[holder] for holder in holders if holder in self._places), (0, 0))

    def mistakes(self, game: Game, data: Json, rules: Rules) -> list[str]:
        """The faults found so far, unknown fields, and references to nothing, in the file's order."""
        unknown = [
            (path, shape, name)
            for path, shape, name in walk(node(game.data), data)
            if shape.kind == "record" or not find(rules, shape.field.ref, name)
        ]
        # A suggestion is slow to find, so only those that may be listed are worded.
        first = sorted(unknown, key=lambda found: self._place(found[0]))[:FAULTS_LISTED]
        faults = [*self.faults, *(Fault(path, _unknown(shape, name, rules)) for path, shape, name in first)]
        if game.review and not faults:
            faults = [Fault(*found) for found in game.review(data, rules)]
        faults.sort(key=lambda fault: self._place(fault.path))
        listing = [*map(self.placed, faults[:FAULTS_LISTED])]
        if len(self.faults) + len(unknown) > FAULTS_LISTED:
            listing.append(about(self.name, tr("There are more mistakes after these.")))
        return listing


def _paths(value: Any, path: Path = ()) -> Iterator[Path]:
    yield path
    if isinstance(value, dict | list):
        for key, held in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(held, (*path, key))


def _slugged(path: Path) -> Path:
    return tuple(slug(str(part)) for part in path)


def _unknown(shape: Node, name: str, rules: Rules) -> str:
    if shape.kind == "record":
        return tr("This is not a field that we know.") + suggestion(name, shape.fields)
    among = shape.field.ref.split()
    known = [key for catalog in among for key in rules.get(catalog, ())]
    # Translators: {catalogs} are ids as a pack file spells them, such as "skills or scores".
    cause = tr(
        "“{name}” is an unknown reference: it is not among the {catalogs}.",
        name=name[:60],
        catalogs=listed(among, "or"),
    )
    return cause + suggestion(name, known)


def _refuse_all(mistakes: Iterable[list[str]]) -> None:
    if lines := [line for found in mistakes for line in found]:
        raise Refusal("\n".join(lines))


def data_files(folder: File) -> list[File]:
    """The files of a game's data folder that are read: its YAML, then its catalogs in CSV."""
    # Spreadsheet programs leave files such as `~$gear.csv` and `._gear.csv` beside those that they have open.
    return [*sorted(folder.glob("*.yaml")), *sorted(folder.glob("[!.~]*.csv"))]


def read_rules(game: Game, folder: File) -> Json:
    """Every file of a game's data folder as one, over the terms that all games share."""
    if not (files := sorted(folder.glob("*.yaml"))):
        raise Refusal(f"{folder} holds no data for {game.name}.")
    return rules_from(game, [(source, source.value) for source in map(Source.of, files)], data_files(folder))


def rules_from(game: Game, written: Sequence[tuple[Source, Json]], files: Sequence[File] = ()) -> Json:
    """The data that some documents hold, as one, and over it the catalogs in those of `files` that are CSV."""
    if tables := [file for file in files if file.suffix == ".csv"]:
        from .spreadsheets.game_data import catalog_sources

        written = [*written, *((source, source.value) for source in catalog_sources(game, tables, written))]
    common = Source.of(HOME / "data" / "common.yaml")
    written = [(common, common.value), *written]
    # A file may refer to an entry of a later file, by its id or its name.
    ids = reduce(overlay, [_own_ids(value) for _, value in written])
    beside = index_of(node(game.data), [value for _, value in written], ids)
    parts = []
    for source, value in written:
        try:
            parts.append((source, validated(game.data, value, ids, beside)))
        except Refusal as refusal:
            faults = refusal.faults[:FAULTS_LISTED] if isinstance(refusal, Misshapen) else [refusal]
            raise Refusal("\n".join(map(source.placed, faults))) from None
    rules: Json = reduce(overlay, [part for _, part in parts])
    _refuse_all(source.mistakes(game, part, rules) for source, part in parts)
    return rules


def _own_ids(value: Json) -> Rules:
    """Built-in ids stand as written, `fate_intervention` included."""
    return {name: {key: {} for key in held} for name, held in value.items() if isinstance(held, dict)}


def read_packs(
    sources: Sequence[Source],
    games: Iterable[Game],
    base: Callable[[Game], Rules],
    at_hand: Mapping[str, Mapping[str, Json]] | None = None,
) -> list[Json]:
    """Packs that may refer to one another's entries, and to those of the packs `at_hand`, by game and then by id."""
    by_id = {game.id: game for game in games}
    given = [_labelled(source, by_id) for source in sources]
    packs: dict[int, Json] = {}
    mistakes: dict[int, list[str]] = {}
    for key in dict.fromkeys(value["game"] for value in given):
        game, rules, shape = by_id[key], base(by_id[key]), node(by_id[key].data)
        ours = {place: value for place, value in enumerate(given) if value["game"] == key}
        # A new version of a pack cannot lean on the version that it replaces.
        replaced = {slug(str(value.get("id") or value["pack"])) for value in ours.values()}
        others = [walkable(shape, pack) for held, pack in (at_hand or {}).get(key, {}).items() if held not in replaced]
        beside = index_of(shape, [*others, *ours.values()], rules)
        for place, value in ours.items():
            packs[place] = _pack(sources[place], value, game, rules, beside)
        for place in ours:
            sources[place].faults += _parts_of_formulas(packs[place], rules)
        together = reduce(overlay, [*others, *(packs[place] for place in ours)], rules)
        for place in ours:
            mistakes[place] = sources[place].mistakes(game, packs[place], together)
    _refuse_all(mistakes[place] for place in sorted(mistakes))
    return [packs[place] for place in sorted(packs)]


def _parts_of_formulas(pack: Json, rules: Rules) -> list[Fault]:
    """A `base` would change nothing in a value that is one expression."""
    return [
        Fault(
            ("values", key, part),
            tr("This value is the formula “{formula}”. Give it another `formula`.", formula=whole["formula"]),
        )
        for key, value in pack.get("values", {}).items()
        if "formula" in (whole := rules.get("values", {}).get(key, {}) | value)
        for part in ("base", "per", "rise", "grows")
        if part in value
    ]


def pack_files(folder: File) -> list[File]:
    return sorted(file for file in folder.glob("*") if not _why_no_pack(file))


def passed_over(folder: File) -> dict[File, str]:
    """Everything else in a folder of packs, and why it is not read."""
    return {file: why for file in sorted(folder.glob("*")) if (why := _why_no_pack(file))}


def _why_no_pack(file: File) -> str:
    # Editors leave hidden files beside the ones that they have open.
    if file.name.startswith("."):
        return "its name starts with a dot, which marks a hidden file."
    if file.is_dir():
        return "it is a folder. Move any packs out of it."
    if file.suffix.lower() in _PACK_ENDINGS:
        return ""
    added = file.suffix.lower() == ".txt" and File(file.stem).suffix.lower() in _PACK_ENDINGS
    remedy = f" Rename it to {file.stem} (Notepad adds .txt, and Windows may hide it)." if added else ""
    return f"a pack’s name ends in {listed(_PACK_ENDINGS, 'or')}.{remedy}"


def refuse_conflicts(sources: Sequence[Source], packs: Sequence[Json]) -> None:
    """Packs that will all be switched on must agree, and a character tells them apart by id, a reader by name.

    A pack that is still empty, as a new site's is, gives way to one that is not.
    """
    for (first, one), (second, other) in combinations(zip(sources, packs, strict=True), 2):
        if one["game"] == other["game"] and has_content(one) == has_content(other):
            try:
                if slug(one["pack"]) == slug(other["pack"]):
                    raise Refusal(f"Both packs are named “{other['pack']}” (a duplicate). Rename one.")
                if pack_id(one) == pack_id(other):
                    raise Refusal(f"Both packs have the id “{pack_id(one)}” (a duplicate). Change `id` in one.")
                with_packs({}, [one, other])
            except Refusal as refusal:
                raise Refusal(f"{first.name} and {second.name}: {refusal}") from None


def _labelled(source: Source, games: dict[str, Game]) -> Json:
    """A pack file's fields, with its schema, its game's id and a name, which by default is the file's."""
    value = respelled(source.value, *_LABELS)
    with source.blamed():
        game = _game_of(value, games)
    name = File(source.name).stem if value.get("pack") in (None, "") else value["pack"]
    labels = {"schema": PACK_SCHEMA, "pack": name, "game": game.id}
    return labels | {key: held for key, held in value.items() if key not in labels}


def _pack(source: Source, value: Json, game: Game, rules: Rules, beside: Index) -> Json:
    """As much of it as has the right shape. Its faults are added to the source's."""
    with source.blamed():
        try:
            pack = validated(game.data, value, rules, beside)
        except Misshapen as misshapen:
            source.faults += misshapen.faults
            pack = walkable(node(game.data), misshapen.value)
        else:
            # Aliases, and short names for long ids, can make a pack too large to export.
            compact_json(pack, PACK_BYTES)
    source.faults += [Fault(*found) for found in contradictions(node(game.data), pack, rules)]
    return pack


def accept_pack(value: Json, games: dict[str, Game], base: Callable[[Game], Rules]) -> Json:
    """A stored pack in its clean form. It may be unfinished, so its references and house rules are not checked."""
    game = _game_of(value, games)
    return validated(game.data, {**value, "schema": PACK_SCHEMA, "game": game.id}, base(game))


def _game_of(value: Json, games: dict[str, Game]) -> Game:
    schema = str(value.get("schema") or PACK_SCHEMA).strip().lower()
    if schema != PACK_SCHEMA:
        if schema.startswith("rulewright-pack-v"):
            cause = tr("“{schema}” is a newer version. Update Rulewright to open it.", schema=schema[:60])
        else:
            cause = tr("“{schema}” is not a pack ({known}).", schema=schema[:60], known=PACK_SCHEMA)
        raise Fault(("schema",), cause)
    typed = slug(str(value.get("game") or ""))
    game = next((game for game in games.values() if typed in (game.id, slug(game.name))), None)
    if game is None:
        absent = tr("“{game}” is not a game that this site has.", game=typed[:60]) + " " if typed else ""
        advice = tr("Name the pack’s game here: {games}.", games=listed(games, "or"))
        raise Fault(("game",), absent + advice + suggestion(typed, games))
    return game


def read_walkthroughs(game: Game, folder: File, rules: Rules) -> dict[str, Walkthrough]:
    """The book's characters, by the names of their files."""
    found: dict[str, Walkthrough] = {}
    for file in sorted(folder.glob("walkthroughs/*.yaml")):
        source = Source.of(file)
        _refuse_all([[source.placed(fault) for fault in source.faults]])
        with source.blamed():
            read = validated(Walkthrough, source.value, rules)
            character = accept_character(read["character"], [game], lambda _: rules)[1]
        found[file.stem] = {"character": character, "teaches": read["teaches"]}
    return found
