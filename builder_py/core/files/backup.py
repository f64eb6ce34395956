"""One file for a whole roster."""

from typing import Annotated, Any, Literal

from ..shape import Field, TypedDict

BACKUP_SCHEMA = "rulewright-backup-v1"
_LAST_DATE = 8_640_000_000_000_000
"""The latest that JavaScript can show."""


class Kept(TypedDict, total=False):
    id: str
    """Tells a later version of a character from another one of the same name."""
    binned: bool
    updated: Annotated[int, Field(low=0, high=_LAST_DATE)]
    """When it was last changed, in milliseconds since 1970."""
    remark: str
    """The badge that tells it from another version of the same name."""
    content: dict[str, Any]
    """A character file without its sheet, a pack or a table."""


class _Tables(TypedDict, total=False):
    tables: list[Kept]


class Backup(_Tables):
    schema: Literal["rulewright-backup-v1"]
    characters: list[Kept]
    packs: list[Kept]
