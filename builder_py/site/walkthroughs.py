"""The book's characters. They stay on the base rules, and the rules are held to what they teach."""

from collections.abc import Iterator

from builder_py.core.editing.growth import as_it_stood, at_level, level_of
from builder_py.core.evaluation import evaluate
from builder_py.core.refusal import Refusal
from builder_py.core.shape import Json
from builder_py.core.sheet import Sheet
from builder_py.core.words import figure, suggestion
from builder_py.site.book import Book


def character_of(book: Book, walkthrough: str) -> Json:
    """`name`, or `name@2` for the character as it stood at that level."""
    name, at, level = walkthrough.partition("@")
    if name not in book.walkthroughs:
        raise Refusal(f"{book.game.name} has no walkthrough “{name}”.{suggestion(name, book.walkthroughs)}")
    character = book.walkthroughs[name]["character"]
    if not at:
        return character
    top = level_of(book.game, character)
    if level not in map(str, range(1, top + 1)):
        raise Refusal(f"The walkthrough “{name}” goes from level 1 to {top}, and has no level “{level}”.")
    return at_level(book.game, character, int(level), book.base)


def sheet_of(book: Book, walkthrough: str) -> Sheet:
    sheet = evaluate(book.game, character_of(book, walkthrough), book.base)
    name, earlier, _ = walkthrough.partition("@")
    return as_it_stood(sheet, sheet_of(book, name)) if earlier else sheet


def results(book: Book, sheet: Sheet) -> dict[str, float]:
    """Every skill, score and derived value, by key."""
    values = {key: value.value for key, value in (sheet.scores | sheet.derived).items()}
    return {**dict.fromkeys(book.base.get("skills", ()), 0), **sheet.skills, **values}


def walkthrough_faults(book: Book) -> list[str]:
    lines = []
    for name in book.walkthroughs:
        if faults := list(_faults(book, name)):
            path = f"{book.game.id}/walkthroughs/{name}"
            lines += [f"The walkthrough {path} ({sheet_of(book, name).name}) {fault}" for fault in faults]
            lines.append(f"If the rules are as you want them, mend data/{path}.yaml, or delete it and its page.")
    return lines


def _faults(book: Book, name: str) -> Iterator[str]:
    sheet = sheet_of(book, name)
    found = results(book, sheet)
    for key, taught in book.walkthroughs[name]["teaches"].items():
        if key not in found:
            yield f"teaches “{key}”, which is not on its sheet.{suggestion(key, found)}"
        elif found[key] != taught:
            working = f" ({sheet.derived[key].working})" if key in sheet.derived else ""
            yield f"teaches that {key} is {figure(taught)}, but the rules give {figure(found[key])}{working}."
    for problem in sheet.problems:
        if problem.level != "note":
            yield f"{'breaks a rule' if problem.level == 'error' else 'is unfinished'}: {problem.message}"
