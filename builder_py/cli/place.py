"""Which project a command works on."""

from pathlib import Path

from ..core.home import HOME


def project() -> Path:
    """The current folder if it holds a site, else the bundled one."""
    return Path.cwd() if Path("mkdocs.yml").is_file() else HOME
