"""A table, as it is stored. Members and awards are held by id, so that an undo touches only the one that changed."""

from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

from ..files.sent import Award, Level
from ..game import Game
from ..records import AMOUNT_LIMIT, Play
from ..shape import Field, TypedDict

TABLE_SCHEMA = "rulewright-table-v1"
MEMBER_LIMIT = 200
Place = Annotated[int, Field(low=0, high=AMOUNT_LIMIT)]


class Member(TypedDict, total=False):
    """A character, or a foe. Each game adds `foe`, which holds a foe's name and numbers."""

    side: Literal["party", "foes"]
    place: Annotated[Place, Field(hidden=True)]
    """Where it stands in the GM's own order."""
    character: dict[str, Any]
    """As its player last sent it, with what the GM has tracked since."""
    sent: Annotated[Play, Field(hidden=True)]
    """How its trackers and conditions stood when its player sent it."""
    news: Annotated[list[str], Field(hidden=True)]
    """What its updates changed, until the GM has seen it."""
    play: Play
    """A foe's trackers and conditions."""


class Fight(TypedDict, total=False):
    round: Annotated[int, Field(low=1, high=AMOUNT_LIMIT)]
    turn: Annotated[str, Field(hidden=True)]
    """The member whose turn it is, where the GM gives the order."""


class Issued(TypedDict, total=False):
    place: Annotated[Place, Field(hidden=True)]
    award: Award


class Table(TypedDict, total=False):
    """Each game adds `members`, and its `settings` as the table's house rules."""

    schema: Annotated[Literal["rulewright-table-v1"], Field(hidden=True)]
    game: Annotated[str, Field(hidden=True)]
    id: Annotated[str, Field(hidden=True)]
    name: str
    level: Level
    packs: dict[str, str]
    """The name of each pack that the table uses, by its id."""
    fight: Fight
    awards: dict[str, Issued]
    play: Play
    """The table's log and notes."""


def table_shape(game: Game) -> Any:
    return _shape(game.play.foe, game.data)


@cache
def _shape(foe: Any, data: Any) -> Any:
    make: Any = TypedDict
    member = make("Member", Member.__annotations__ | {"foe": foe}, total=False)
    settings = {name: hint for name, hint in get_type_hints(data, include_extras=True).items() if name == "settings"}
    return make("Table", Table.__annotations__ | settings | {"members": dict[str, member]}, total=False)  # type: ignore[valid-type]
