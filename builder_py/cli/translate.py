"""`rulewright translate`."""

from argparse import Namespace
from pathlib import Path

from ..core.refusal import Refusal
from ..core.words import counted
from ..engine.library import Library
from ..translating.game_files import PoFile
from ..translating.games import texts_of
from ..translating.interface import catalog_files, start_catalog
from .languages import known_language, site_languages
from .place import holds_project
from .terminal import say


def run(options: Namespace) -> int:
    code = known_language(options.code)
    if not holds_project(Path()):
        raise Refusal("This folder has no mkdocs.yml and no game. Run this in your site’s folder.")
    library, languages = Library(Path()), site_languages(Path())
    if options.interface:
        say(f"Wrote {start_catalog(Path(), code)}")
    names = _games(library, options.game) if options.game or not options.interface else []
    # Every file is read before any is written, so a broken one changes nothing.
    work = [(name, PoFile(Path("data", name, "translations", f"{code}.po")), texts_of(library, name)) for name in names]
    for name, file, texts in work:
        found = file.found(texts)
        file.update(texts, library.game(name).name, code)
        stale = sum(each.is_stale for each in found.values())
        counts = f"{counted(len(texts), 'text')}, {len(texts) - len(found)} missing, {stale} out of date"
        say(f"Wrote {file.file}: {counts}.")
    say("Next, fill in each empty msgstr, and mend each entry that is marked fuzzy, in a text editor or a PO editor.")
    if names:
        say(f"To translate a page, copy it: docs/{names[0]}/index.{code}.md stands beside docs/{names[0]}/index.md.")
        say("`rulewright check` lists what is missing or out of date.")
    if not options.interface and not _has_interface(code):
        say(
            "The builder’s own buttons and messages stay in English, as they have no translation into this language.",
            f"To translate them too, run `rulewright translate {code} --interface`.",
        )
    if code not in languages:
        line = f"languages: [{', '.join([*languages[1:], code])}]"
        say("To publish it, give the plugin this option in mkdocs.yml:", "plugins:", "  - rulewright:", f"      {line}")
    return 0


def _has_interface(code: str) -> bool:
    return code == "en" or bool(catalog_files(code, Path()))


def _games(library: Library, asked: list[str] | None) -> list[str]:
    names = list(dict.fromkeys(library.game(name).id for name in asked)) if asked else library.own_games
    if not names:
        raise Refusal("This project has no game of its own. To translate the site’s interface, add --interface.")
    for name in names:
        if name not in library.own_games:
            raise Refusal(
                f"{library.game(name).name} is not one of this project’s own games. "
                "Its prompts and problems are translated with the interface: use --interface."
            )
    return names
