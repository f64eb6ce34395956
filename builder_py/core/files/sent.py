"""What a GM sends to players, as a link or a file."""

from typing import Annotated, Any, Literal

from ..records import AMOUNT_LIMIT
from ..shape import SCORE_LIMIT, Field, TypedDict

INVITATION_SCHEMA = "rulewright-invitation-v1"
AWARD_SCHEMA = "rulewright-award-v1"
Level = Annotated[int, Field("Starting level", low=1, high=SCORE_LIMIT)]


class Invitation(TypedDict, total=False):
    schema: Literal["rulewright-invitation-v1"]
    game: str
    table: str
    """The table's name."""
    level: Level
    packs: Annotated[list[dict[str, Any]], Field(rows=50)]
    """Whole packs. The site's own are left out, as every new character has them."""


class Gift(TypedDict, total=False):
    list: str
    """The field of a character that takes it."""
    name: str
    entry: str
    """`catalog/id`, if it is an entry."""
    rules: dict[str, Any]
    """That entry and those that it names, where they come from packs, in the shape of a pack."""


class Recipient(TypedDict, total=False):
    id: str
    name: str


class Award(TypedDict, total=False):
    schema: Literal["rulewright-award-v1"]
    game: str
    id: str
    table: str
    to: Recipient
    """Without one, it is for everyone."""
    exp: Annotated[int, Field(low=0, high=AMOUNT_LIMIT)]
    money: Annotated[float, Field(low=0, high=AMOUNT_LIMIT)]
    purse: str
    item: Gift
    reason: str
