"""What a site needs of MkDocs and Material, so that a project's own mkdocs.yml need not say it."""

from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from builder_py.core.language import tr, translatable
from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal
from builder_py.site.cache_files import recall, remember

OVERRIDES = HOME / "site_overrides"
# Instant navigation and tracking are left off: they would swap in, or rewrite the address of, the builder's pages.
FEATURES = (
    "navigation.tabs",
    "navigation.sections",
    "navigation.footer",
    "navigation.prune",
    "content.code.copy",
)
# The theme stores the first of these on a first visit, so the first must be the one that follows the device.
SCHEMES = (
    ("", "default", "brightness-auto", translatable("Switch to dark colours")),
    (": dark", "slate", "weather-night", translatable("Switch to light colours")),
    (": light", "default", "weather-sunny", translatable("Switch to the device’s colours")),
)
EXTENSIONS = (
    "admonition",
    "attr_list",
    "def_list",
    "md_in_html",
    "pymdownx.details",
    "pymdownx.snippets",
    "pymdownx.superfences",
)


def require_material(config: MkDocsConfig) -> None:
    if config.theme.name != "material":
        raise Refusal("Rulewright needs the line `theme: material` in mkdocs.yml.")
    if not config.use_directory_urls:
        raise Refusal("Rulewright's links need `use_directory_urls`. Remove that line from mkdocs.yml.")


def material_languages(config: MkDocsConfig) -> list[str]:
    """The codes that `theme.language` may have."""
    return [file.stem for folder in config.theme.dirs for file in Path(folder).glob("partials/languages/*.html")]


def dress(config: MkDocsConfig) -> None:
    """A project's own templates, logo, features and extensions stay."""
    theme = config.theme
    theme.dirs.insert(1 if theme.custom_dir else 0, str(OVERRIDES))
    theme["font"] = False
    theme["palette"] = [
        {
            "media": f"(prefers-color-scheme{look})",
            "scheme": scheme,
            "primary": "custom",
            "accent": "custom",
            "toggle": {"icon": f"material/{icon}", "name": escape(tr(label))},
        }
        for look, scheme, icon, label in SCHEMES
    ]
    theme["features"] = [*FEATURES, *_as_list(theme["features"])]
    theme.setdefault("logo", "assets/icon.svg")
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = "assets/icon.svg"
    config.extra.setdefault("generator", False)

    config.markdown_extensions += [name for name in EXTENSIONS if name not in config.markdown_extensions]
    config.mdx_configs.setdefault("toc", {}).setdefault("toc_depth", 3)
    # The manual quotes the example game from its own files.
    snippets = config.mdx_configs.setdefault("pymdownx.snippets", {"check_paths": True})
    project = Path(config.config_file_path).parent
    # What is not text is a `!relative` tag, which MkDocs works out for each page.
    own = [str(project / path) if isinstance(path, str) else path for path in _as_list(snippets.get("base_path", "."))]
    snippets["base_path"] = [*own, str(HOME)]

    # A site has one search, which is ours, even if its project lists Material's among its plugins.
    if search := config.plugins.get("material/search"):
        search.config["enabled"] = False


def _as_list(setting: Any) -> list[Any]:
    """A setting that takes a list may also hold one item, or nothing."""
    if setting is None:
        return []
    return setting if isinstance(setting, list) else [setting]


def escape_settings(config: MkDocsConfig) -> None:
    """Material's templates print these as they are. Where a template does escape one, it is not escaped twice."""
    for key in ("site_name", "site_description", "site_author"):
        if config[key]:
            config[key] = escape(config[key])


class CompiledTemplates(jinja2.BytecodeCache):
    """Compiling Material's templates is a seventh of a build. Jinja checks each kept one against its source."""

    ORIGIN = jinja2.__version__.encode()

    def load_bytecode(self, bucket: Bucket) -> None:
        if compiled := recall(f"templates/{bucket.key}", self.ORIGIN):
            bucket.bytecode_from_string(compiled)

    def dump_bytecode(self, bucket: Bucket) -> None:
        remember(f"templates/{bucket.key}", self.ORIGIN, bucket.bytecode_to_string())


def is_unused(file: File, config: MkDocsConfig) -> bool:
    """Theme files that no page asks for. Every file of a site is stored for offline use, so they cost each reader."""
    if file.src_dir == str(OVERRIDES):
        return not file.src_uri.startswith("assets/")
    if file.src_uri.startswith(("assets/javascripts/lunr/", "assets/javascripts/workers/search.")):
        return True
    return file.src_dir in config.theme.dirs and file.src_uri.endswith(".map")


def with_attributes(page: str, game: str) -> str:
    """Material's templates have no block for the attribute that gives a page its game's look."""
    return page.replace("<body dir=", f'<body data-game="{game}" dir=', 1) if game else page


def with_reachable_tables(html: str) -> str:
    """Material lets a wide table scroll sideways. A keyboard can do that only if the table takes the focus."""
    return html.replace("<table>", '<table tabindex="0">')
