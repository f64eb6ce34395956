"""Reading a game's data folder, and packs, which have the same shape."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path as File
from typing import Any

from ..game import Game
from ..home import HOME
from ..packs import pack_id, with_packs
from ..records import PACK_SCHEMA, Walkthrough
from ..refusal import Refusal
from ..rules import Rules, find, overlay
from ..shape import Json, Path, node, walk
from ..words import listed, slug, suggestion
from .characters import accept_character
from .fault import Fault
from .jsontext import contents, decoded, parse_json
from .tidying import respelled
from .validation import validated

FAULTS_LISTED = 20
_LABELS = ("schema", "pack", "game")


class Source:
    """One YAML or JSON document, which can say where in it a fault lies."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.lines: dict[Path, int] = {}
        with self.blamed():
            text = decoded(data)
            if name.lower().endswith(".json") or re.match(r'\s*\{\s*"', text):
                self.value = parse_json(text)
            else:
                from .yamltext import parse_yaml

                self.value, self.lines = parse_yaml(text)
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
        wanted = [slug(str(part)) for part in refusal.path] if isinstance(refusal, Fault) else []
        near = [
            (len(path), line)
            for path, line in (self.lines.items() if wanted else ())
            if path and all(slug(str(part)) == want for part, want in zip(path, [*wanted, ""], strict=False))
        ]
        return f"{self.name}: {f'line {max(near)[1]}: ' if near else ''}{refusal}"

    def mistakes(self, game: Game, data: Json, rules: Rules) -> list[str]:
        """Unknown fields, and references to nothing."""
        faults: list[str] = []
        for path, shape, name in walk(node(game.data), data):
            if shape.kind == "record":
                cause = f"This is not a field that we know.{suggestion(name, shape.fields)}"
            elif not find(rules, shape.field.ref, name):
                known = [key for catalog in shape.field.ref.split() for key in rules.get(catalog, ())]
                among = listed(shape.field.ref.split(), "or")
                cause = f"“{name[:60]}” is an unknown reference: it is not among the {among}.{suggestion(name, known)}"
            else:
                continue
            faults.append(self.placed(Fault(path, cause)))
            if len(faults) == FAULTS_LISTED:
                break
        return faults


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
    """Editors leave hidden files beside the ones that they have open, so those are passed over."""
    files = (file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml", ".json"))
    return sorted(files)


def refuse_conflicts(sources: Sequence[Source], packs: Sequence[Json]) -> None:
    """Packs that will all be switched on must agree, and a character tells them apart by name."""
    for (first, one), (second, other) in combinations(zip(sources, packs, strict=True), 2):
        if one["game"] == other["game"]:
            try:
                if pack_id(one) == pack_id(other):
                    raise Refusal(f"Both packs are named “{other['pack']}” (a duplicate). Rename one.")
                with_packs({}, [one, other])
            except Refusal as refusal:
                raise Refusal(f"{first.name} and {second.name}: {refusal}") from None


def _pack(source: Source, games: dict[str, Game], base: Callable[[Game], Rules]) -> Json:
    with source.blamed():
        return accept_pack({"pack": File(source.name).stem, **respelled(source.value, *_LABELS)}, games, base)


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
        raise Fault(("game",), f"Name the pack’s game here: {listed(games, 'or')}.{suggestion(typed, games)}")
    return validated(game.data, {**value, "schema": PACK_SCHEMA, "game": game.id}, base(game))


def read_walkthroughs(game: Game, folder: File, rules: Rules) -> dict[str, Walkthrough]:
    """The book's characters, by the names of their files."""
    found: dict[str, Walkthrough] = {}
    for file in sorted(folder.glob("walkthroughs/*.yaml")):
        source = Source.of(file)
        with source.blamed():
            read = validated(Walkthrough, source.value, rules)
            character = accept_character(read["character"], [game], lambda _: rules)[1]
        found[file.stem] = {"character": character, "teaches": read["teaches"]}
    return found
