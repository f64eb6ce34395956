"""Puts the book, the data and the page assets inside the wheel. An editable install reads them from the checkout."""

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

QUOTED = ("examples", "tests/fixtures/lantern")
"""The manual shows these files, so a site cannot be built without them."""
BUNDLED = (
    "data",
    "docs",
    *QUOTED,
    "site_overrides",
    "translations",
    "LICENSE",
    "mkdocs.yml",
    "package.json",
    "package-lock.json",
)


class Bundle(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "standard":
            build_data["force_include"] |= {name: f"builder_py/_bundled/{name}" for name in BUNDLED}
