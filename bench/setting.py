"""What every measurement is given."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import Playwright


@dataclass(frozen=True)
class Setting:
    playwright: Playwright
    scratch: Path
    games: list[str]
    runs: int
    edits: int

    @property
    def root(self) -> Path:
        """Holds our site as `site/` and the baseline as `stock/`."""
        return self.scratch / "www"

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))
