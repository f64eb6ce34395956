"""What `rulewright check` says of a game's translations. A gap is a remark, and a faulty file is refused."""

from collections.abc import Iterator
from pathlib import Path

from ..core.language import Language
from ..core.refusal import Refusal
from ..core.words import counted
from ..engine.library import Library
from ..translating.game_files import PoFile
from ..translating.games import TranslatedLibrary, texts_of, translation_files
from ..translating.pages import fingerprint, language_of, translated_from, translation_of
from .languages import known_language, language_codes, site_languages

SHOWN = 60
"""How much of a text is quoted."""
AT_THE_TOP = "at its top, between two lines of ---"
LISTED = 10
"""How many texts are named, so that a translation that is just begun does not bury the other remarks."""


def translation_remarks(project: Path, library: Library, name: str) -> Iterator[str]:
    """For each language that has a file of texts or is one of the site's, but for the game's own."""
    files, languages = translation_files(library, name), site_languages(project)
    for file in files.values():
        _check_name(file)
    original = library.recipe(name)["design"].get("language", languages[0])
    for code in dict.fromkeys([*(code for code in languages if code != original), *files]):
        TranslatedLibrary(library, Language(code)).game(name)
        file = project / "data" / name / "translations" / f"{code}.po"
        texts, pages = list(_texts(library, name, file)), list(_pages(project, name, code))
        gaps = f"has {counted(len(texts), 'text')} and {counted(len(pages), 'page')} missing or out of date"
        yield f"{file.relative_to(project)}: The “{code}” translation {gaps if texts or pages else 'is complete'}."
        if file.exists():
            yield from (f"  {line}" for line in texts[:LISTED])
            if len(texts) > LISTED:
                yield f"  There {'is' if len(texts) == LISTED + 1 else 'are'} {len(texts) - LISTED} more."
        if texts:
            yield f"  Run `rulewright translate {code}` to bring that file up to date, and then fill in those texts."
        yield from (f"  {line}" for line in pages)


def _check_name(file: Path) -> None:
    try:
        code = known_language(file.stem)
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None
    if code != file.stem:
        raise Refusal(f"{file}: No site would read it. Rename it to {code}.po.")


def _texts(library: Library, name: str, file: Path) -> Iterator[str]:
    texts = texts_of(library, name)
    found = PoFile(file).found(texts)
    # Those that are out of date come first, since a long list is cut short.
    for text in sorted(texts, key=lambda text: text not in found):
        quoted = " ".join(text.original.split())
        about = f"{text.context}: “{quoted[:SHOWN]}{'…' * (len(quoted) > SHOWN)}”"
        if text not in found:
            yield f"Missing: {about}"
        elif found[text].is_stale:
            yield f"Out of date: line {found[text].line}: {about}"


def _pages(project: Path, name: str, code: str) -> Iterator[str]:
    codes = language_codes()
    for page in sorted((project / "docs" / name).rglob("[!.]*.md")):
        if language_of(page.name, codes)[1]:
            continue
        translation = translation_of(page, code)
        place, line = translation.relative_to(project), f"`original: {fingerprint(page)}`"
        if not translation.exists():
            yield f"Missing: {place}. Translate {page.name} there, with {line} {AT_THE_TOP}."
        elif not (origin := translated_from(translation)):
            yield f"Perhaps out of date: {place}. If it matches {page.name}, write {line} {AT_THE_TOP}."
        elif origin != fingerprint(page):
            yield f"Out of date: {place}. Once it matches {page.name} again, write {line} in its front matter."
