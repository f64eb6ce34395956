"""Reading a game's data folder, and packs, which have the same shape."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import combinations
from pathlib import Path as File
from typing import Any

from ..game import Game
from ..home import HOME
from ..packs import pack_id, with_packs
from ..records import PACK_SCHEMA, Walkthrough
from ..refusal import Refusal
from ..rules import Rules, find, overlay
from ..shape import Json, Node, Path, node, walk
from ..words import listed, slug, suggestion
from .characters import accept_character
from .fault import Fault, Misshapen
from .jsontext import contents, decoded, parse_json
from .tidying import respelled, walkable
from .validation import validated

FAULTS_LISTED = 20
_PACK_ENDINGS = (".yaml", ".yml", ".json")
_LABELS = ("schema", "pack", "id", "game")


class Source:
    """One YAML or JSON document, which can say where in it a fault lies."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.lines: dict[Path, int] = {}
        self.faults: list[Fault] = []
        """Those found so far that do not stop the reading."""
        with self.blamed():
            text = decoded(data)
            if name.lower().endswith(".json") or re.match(r'\s*\{\s*"', text):
                self.value = parse_json(text)
            else:
                from .yamltext import parse_yaml

                self.value, self.lines, self.faults = parse_yaml(text)
            if not isinstance(self.value, dict):
                raise Refusal("It must be a group of named fields, such as `pack: My table`.")

    @classmethod
    def of(cls, file: File, name: str = "") -> "Source":
        try:
            data = contents(file)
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
        return f"{self.name}: {f'line {line}: ' if line else ''}{refusal}"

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
        faults.sort(key=lambda fault: self._place(fault.path))
        more = [f"{self.name}: There are more mistakes after these."] * (
            len(self.faults) + len(unknown) > FAULTS_LISTED
        )
        return [*map(self.placed, faults[:FAULTS_LISTED]), *more]


def _paths(value: Any, path: Path = ()) -> Iterator[Path]:
    yield path
    if isinstance(value, dict | list):
        for key, held in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(held, (*path, key))


def _slugged(path: Path) -> Path:
    return tuple(slug(str(part)) for part in path)


def _unknown(shape: Node, name: str, rules: Rules) -> str:
    if shape.kind == "record":
        return f"This is not a field that we know.{suggestion(name, shape.fields)}"
    among = shape.field.ref.split()
    known = [key for catalog in among for key in rules.get(catalog, ())]
    return f"“{name[:60]}” is an unknown reference: it is not among the {listed(among, 'or')}.{suggestion(name, known)}"


def _refuse_all(mistakes: Iterable[list[str]]) -> None:
    if lines := [line for found in mistakes for line in found]:
        raise Refusal("\n".join(lines))


def read_rules(game: Game, folder: File) -> Json:
    """Every YAML file of a game's data folder as one, over the terms that all games share."""
    rules: Json = {}
    parts = []
    if not (files := sorted(folder.glob("*.yaml"))):
        raise Refusal(f"{folder} holds no data for {game.name}.")
    for file in (HOME / "data" / "common.yaml", *files):
        source = Source.of(file)
        with source.blamed():
            parts.append((source, validated(game.data, source.value, _own_ids(source.value))))
        rules = overlay(rules, parts[-1][1])
    # Read again now that every id is known, since a file may refer to one in a later file.
    rules = validated(game.data, rules, rules)
    _refuse_all(source.mistakes(game, validated(game.data, part, rules), rules) for source, part in parts)
    return rules


def _own_ids(value: Json) -> Rules:
    """Built-in ids stand as written, `fate_intervention` included."""
    return {name: {key: {} for key in held} for name, held in value.items() if isinstance(held, dict)}


def read_packs(sources: Sequence[Source], games: Iterable[Game], base: Callable[[Game], Rules]) -> list[Json]:
    """Packs that are used together, so that one may refer to another's entries."""
    by_id = {game.id: game for game in games}
    packs = [_pack(source, by_id, base) for source in sources]
    together: dict[str, Rules] = {}
    for pack in packs:
        together[pack["game"]] = overlay(together.get(pack["game"]) or base(by_id[pack["game"]]), pack)
    read = zip(sources, packs, strict=True)
    _refuse_all(source.mistakes(by_id[pack["game"]], pack, together[pack["game"]]) for source, pack in read)
    return packs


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
    """Packs that will all be switched on must agree, and a character tells them apart by id, a reader by name."""
    for (first, one), (second, other) in combinations(zip(sources, packs, strict=True), 2):
        if one["game"] == other["game"]:
            try:
                if slug(one["pack"]) == slug(other["pack"]):
                    raise Refusal(f"Both packs are named “{other['pack']}” (a duplicate). Rename one.")
                if pack_id(one) == pack_id(other):
                    raise Refusal(f"Both packs have the id “{pack_id(one)}” (a duplicate). Change `id` in one.")
                with_packs({}, [one, other])
            except Refusal as refusal:
                raise Refusal(f"{first.name} and {second.name}: {refusal}") from None


def _pack(source: Source, games: dict[str, Game], base: Callable[[Game], Rules]) -> Json:
    with source.blamed():
        try:
            return accept_pack({"pack": File(source.name).stem, **respelled(source.value, *_LABELS)}, games, base)
        except Misshapen as misshapen:
            source.faults += misshapen.faults
            rest: Json = walkable(node(games[misshapen.value["game"]].data), misshapen.value)
            return rest


def accept_pack(value: Json, games: dict[str, Game], base: Callable[[Game], Rules]) -> Json:
    """A pack in its clean form, its references not yet checked."""
    schema: Any = value.get("schema", PACK_SCHEMA)
    if schema != PACK_SCHEMA:
        newer = str(schema).startswith("rulewright-pack-v")
        cause = "is a newer version. Update Rulewright to open it" if newer else f"is not a pack ({PACK_SCHEMA})"
        raise Fault(("schema",), f"“{str(schema)[:60]}” {cause}.")
    typed = slug(str(value.get("game", "")))
    game = next((game for game in games.values() if typed in (game.id, slug(game.name))), None)
    if game is None:
        absent = f"“{typed[:60]}” is not a game that this site has. " if typed else ""
        raise Fault(("game",), f"{absent}Name the pack’s game here: {listed(games, 'or')}.{suggestion(typed, games)}")
    return validated(game.data, {**value, "schema": PACK_SCHEMA, "game": game.id}, base(game))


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
