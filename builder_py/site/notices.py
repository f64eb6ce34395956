"""The licences of our own code and of the theme. The runtime lists its own."""

from importlib.metadata import version
from pathlib import Path

from builder_py.core.paths import HOME
from builder_py.core.words import slug
from builder_py.site.runtime import Licence

TEXTS = Path(__file__).with_name("licence_texts")
# Material's wheel holds these inside its scripts and pages, without their licences' texts or their versions.
WITHIN_MATERIAL = (
    ("RxJS", "Apache-2.0", "reactivex/rxjs"),
    ("clipboard", "MIT", "zenorocha/clipboard.js"),
    ("escape-html", "MIT", "component/escape-html"),
    ("focus-visible", "W3C", "WICG/focus-visible"),
    ("tslib", "0BSD", "Microsoft/tslib"),
    ("Material Design Icons", "Apache-2.0", "Templarian/MaterialDesign"),
)


def own_licences() -> dict[Licence, Path]:
    """Each work, and the file that holds its licence's text."""
    material = version("mkdocs-material")
    theme = ("Material for MkDocs", material, "MIT", "squidfunk/mkdocs-material")
    within = ((name, f"Material {material}", licence, source) for name, licence, source in WITHIN_MATERIAL)
    works = {
        Licence("Rulewright", version("rulewright"), "MIT", "", "assets/licences/rulewright.txt"): HOME / "LICENSE"
    }
    for name, release, licence, source in (theme, *within):
        file = f"{slug(name)}.txt"
        works[Licence(name, release, licence, f"https://github.com/{source}", f"assets/licences/{file}")] = TEXTS / file
    return works
