"""Whoever is being played: the character on a play screen, or one member of a GM's table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core.records import Throw
from ..core.sheet import Sheet
from .links import Links
from .markup import Html, ViewState, edit, ident


class Owner(NamedTuple):
    """Whose controls these are. `member` is empty on a play screen."""

    links: Links
    member: str = ""

    def edit(self, op: str, **details: Any) -> Html:
        return edit(op, **details, member=self.member) if self.member else edit(op, **details)

    def ident(self, *parts: object) -> Html:
        return ident(self.member, *parts) if self.member else ident(*parts)


class Player(NamedTuple):
    owner: Owner
    sheet: Sheet
    mark: float
    """See `records.Play`."""
    log: Sequence[Throw]
    state: ViewState

    def just_rolled(self) -> tuple[str, Throw]:
        """The key of what this page rolled last, and its line of the log. An undo or a reload leaves none."""
        if wanted := self.state.get("rolled"):
            for line in self.log:
                if line.get("id") == wanted and line.get("member", "") == self.owner.member:
                    return wanted.rpartition(" ")[0], line
        return "", {}
