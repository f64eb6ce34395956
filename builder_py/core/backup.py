"""One file for a whole roster."""

from typing import Any, Literal

from .shape import TypedDict

BACKUP_SCHEMA = "rulewright-backup-v1"


class Kept(TypedDict, total=False):
    id: str
    """Tells a later version of a character from another one of the same name."""
    binned: bool
    content: dict[str, Any]
    """A character file without its sheet, or a pack."""


class Backup(TypedDict):
    schema: Literal["rulewright-backup-v1"]
    characters: list[Kept]
    packs: list[Kept]
