"""Only what changed goes to the page."""

from ..core.shape import Json
from ..views.markup import Regions


class Screen:
    """The blocks that the page is known to show."""

    def __init__(self) -> None:
        self._shown: Regions = {}

    def patch(self, regions: Regions, fresh: bool) -> Json:
        """For each region that differs, its blocks. A number stands for the block that was in that place."""
        if fresh:
            self._shown = {}
        patch: Json = {}
        for key, blocks in regions.items():
            if (old := self._shown.get(key)) != blocks:
                places = {block: place for place, block in enumerate(old or ())}
                patch[key] = [places.get(block, block) for block in blocks]
        self._shown |= regions
        return patch
