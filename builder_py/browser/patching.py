"""Only what changed goes to the page."""

from ..core.shape import Json
from ..views.markup import Regions


class Screen:
    """The blocks that the page is known to show.

    The page may ask for an edit that its player then does not make. So each patch has a number, and the page says which
    one it drew last.
    """

    def __init__(self) -> None:
        self._made = 0
        self._after: dict[int, Regions] = {}

    def patch(self, regions: Regions, drawn: int) -> Json:
        """For each region that differs, its blocks. A number stands for the block that was in that place."""
        shown = self._after.get(drawn, {})
        patch: Json = {}
        for key, blocks in regions.items():
            if (old := shown.get(key)) != blocks:
                places = {block: place for place, block in enumerate(old or ())}
                patch[key] = [places.get(block, block) for block in blocks]
        self._made += 1
        self._after = {drawn: shown, self._made: shown | regions}
        return {"patch": patch, "drawing": self._made}
