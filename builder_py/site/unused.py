"""The files among a site's packs that have no effect on it."""

from collections.abc import Collection, Mapping
from pathlib import Path

from builder_py.core.reading.data import passed_over
from builder_py.core.shape import Json


def unread(folder: Path) -> dict[Path, str]:
    return {file: f"Not used: {why}" for file, why in passed_over(folder).items()}


def for_other_games(packs: Mapping[Path, Json], games: Collection[str]) -> dict[Path, str]:
    return {
        file: f"Not used: it is for {pack['game']}, which this site does not have. Add that to `games` in mkdocs.yml."
        for file, pack in packs.items()
        if pack["game"] not in games
    }
