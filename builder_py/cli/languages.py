"""The languages that a site can have, and those that a project's site has."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from ..core.refusal import Refusal
from ..core.shape import lookup
from ..core.words import suggestion
from .place import holds_site


def language_codes() -> list[str]:
    folder = files("material") / "templates" / "partials" / "languages"
    return sorted(file.name.removesuffix(".html") for file in folder.iterdir())


def known_language(typed: str) -> str:
    """The code as Material spells it: `pt_br` gives `pt-BR`."""
    codes, wanted = language_codes(), typed.strip().replace("_", "-").lower()
    if found := [code for code in codes if code.lower() == wanted]:
        return found[0]
    advice = suggestion(_meant(wanted), codes, 1) or suggestion(wanted, codes, 0.6)
    raise Refusal(f"“{typed[:60]}” is not a language’s code.{advice} The codes are {', '.join(codes)}.")


def _meant(typed: str) -> str:
    """The language of `es-mx`, of `spanish` or, for a country's code such as `jp`, of that country."""
    from babel.core import Locale, get_global

    by_name = {name.lower(): code for code, name in Locale("en").languages.items()}
    of_country = get_global("likely_subtags").get(f"und_{typed.upper()}")
    return str(by_name.get(typed) or of_country or typed).replace("_", "-").partition("-")[0]


def site_languages(project: Path) -> list[str]:
    """The site's own language, and then those that it is translated into."""
    settings = _settings(project)
    plugins = settings.get("plugins") or []
    groups = plugins if isinstance(plugins, list) else [plugins]
    lists = [lookup(group, ("rulewright", "languages")) for group in groups]
    others = [code for codes in lists if isinstance(codes, list) for code in codes]
    return [str(code) for code in (lookup(settings, ("theme", "language"), "en"), *others)]


def _settings(project: Path) -> dict[str, Any]:
    if not holds_site(project):
        return {}
    from mkdocs.utils.yaml import yaml_load  # Only a site's games wait for MkDocs to load.

    from ..site.project import config_file, refusing

    with refusing(), config_file(project).open("rb") as file:
        settings = yaml_load(file)
    return settings if isinstance(settings, dict) else {}
