"""Games in a reader's language. A translation holds no number and no rule, and what it lacks stays as it is."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from ..core.game import Game
from ..core.language import CONTEXT, ENGLISH, ID, ORIGINAL, Language, active, use_language
from ..core.reading.data import FAULTS_LISTED
from ..core.refusal import Refusal
from ..core.shape import Json, lookup
from ..engine.library import Library
from ..engine.originals import with_originals
from ..engine.plan import Plan
from ..engine.review import design_faults
from .game_files import Found, PoFile
from .game_texts import COMMON, GameTexts, Text, common_texts


@contextmanager
def in_english() -> Iterator[None]:
    """A library keeps what it has read, so the names that it makes from ids must not be in some reader's language."""
    before = active()
    use_language(ENGLISH)
    try:
        yield
    finally:
        use_language(before)


def texts_of(library: Library, name: str) -> list[Text]:
    """What a translation of the game has to translate."""
    with in_english():
        return GameTexts(library, name).own()


def translation_files(library: Library, name: str) -> dict[str, Path]:
    """By the language's code. A project's own comes before that of an installed game."""
    folders = reversed(library.folders(name))
    return {file.stem: file for folder in folders for file in sorted(folder.glob("translations/[!.]*.po"))}


def prompts(library: Library, name: str) -> Iterator[tuple[str, str, str]]:
    """The context, the text and the place of each text of a game that is translated with the interface."""
    with in_english():
        texts = GameTexts(library, name)
        found = [(context, text.original, text.context) for context, text in _prompts(texts, name)]
        found += [(ID, original, "") for original in dict.fromkeys(texts.ids())]
    for context, original, path in found:
        yield context, original, f"{COMMON if context == COMMON else name}: {path}" if path else name


def _prompts(texts: GameTexts, name: str) -> Iterator[tuple[str, Text]]:
    for text in texts.in_design():
        if text.path[1] not in ("name", "names") and "samples" not in text.path:
            yield name, text
    for text in texts.in_rules():
        is_prompt = text.kind == "template" or text.path[3:4] in (("target_name",), ("labels",))
        if text.path[1] in ("rolls", "trackers", "checks") and (is_prompt or text.path[3::2] == ("outcomes", "name")):
            yield name, text
    yield from ((COMMON, text) for text in common_texts())


class TranslatedLibrary(Library):
    """The games of `source`, with their texts in `language`."""

    def __init__(self, source: Library, language: Language) -> None:
        super().__init__(source.project)
        self.source = source
        self.language = language
        self._own: dict[str, dict[Text, Found]] = {}

    def read(self, name: str) -> Json:
        with in_english():
            original, own = self.source.checked(name), self._own_translations(name)
            if not (own or self.language.messages):
                return original
            texts = GameTexts(self.source, name)
            translations = self._from_interface(texts, name, original)
            translations |= {text: found.translation for text, found in own.items()}
            read = _with_texts(original, translations)
            if own:
                self._refuse(name, self._miscalculations(name, read, own))
        return read

    def messages(self, names: Iterable[str]) -> dict[str, str]:
        """What the games' own files add to the language: names made from ids, books' sections and original names."""
        messages = {}
        for name in names:
            for text, found in self._own_translations(name).items():
                match text.path:
                    case ():
                        messages[text.context + CONTEXT + text.original] = found.translation
                    case ("rules", catalog, key, "name"):
                        messages[f"{ORIGINAL}{CONTEXT}{catalog}/{key}/{found.translation}"] = text.original
        return messages

    def original_language(self, name: str) -> str | None:
        """The language that the game says that it is written in."""
        with in_english():
            language: str | None = lookup(self.source.recipe(name), ("design", "language"))
        return language

    def _own_translations(self, name: str) -> dict[Text, Found]:
        if name not in self._own:
            file = translation_files(self.source, name).get(self.language.code)
            found = PoFile(file).found(texts_of(self.source, name)) if file else {}
            own = {text: each for text, each in found.items() if not each.is_stale}
            self._refuse(name, [(text, each, text.fault(each.translation)) for text, each in own.items()])
            self._own[name] = own
        return self._own[name]

    def _from_interface(self, texts: GameTexts, name: str, original: Json) -> dict[Text, str]:
        found = {}
        for context, text in _prompts(texts, name):
            translation = self.language.messages.get(context + CONTEXT + text.original)
            # A game may have its own words for a term that all games share.
            if translation and lookup(original, text.path) == text.original:
                if cause := text.fault(translation):
                    raise Refusal(f"The “{self.language.code}” translation of {name}’s {text.context}: {cause}")
                found[text] = translation
        return found

    def _miscalculations(self, name: str, read: Json, own: Mapping[Text, Found]) -> Iterator[tuple[Text, Found, str]]:
        """Such as `counted` around something that is no number."""
        if not isinstance(python := self.python(name), Game):
            faults = dict(design_faults(Plan(name, read["design"], python), read["rules"]))
            yield from ((text, found, faults.get(text.path[1:], "")) for text, found in own.items() if text.path)

    def _refuse(self, name: str, faults: Iterable[tuple[Text, Found, str]]) -> None:
        if lines := [f"line {found.line}: {text.context}: {cause}" for text, found, cause in faults if cause]:
            file = translation_files(self.source, name)[self.language.code]
            raise Refusal("\n".join(f"{file}: {line}" for line in lines[:FAULTS_LISTED]))


def _with_texts(original: Json, translations: Mapping[Text, str]) -> Json:
    read = deepcopy(original)
    for text, translation in translations.items():
        if text.path:
            lookup(read, text.path[:-1])[text.path[-1]] = translation
    if "design" in read and read != original:
        read["design"] = with_originals(original, read)
    return read
