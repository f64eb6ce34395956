"""Small pieces of wording that several parts of the engine share."""

from ..core.language import active, tr, tr_in
from ..core.words import titled


def title_of(key: str) -> str:
    """Like `titled`. The ids that the engine itself gives are spelled out here, so that translators are given them."""
    own = {
        "details": tr_in("id", "Details"),
        "growth": tr_in("id", "Growth"),
        "money": tr_in("id", "Money"),
        "notes": tr_in("id", "Notes"),
        "scores": tr_in("id", "Scores"),
        "skills": tr_in("id", "Skills"),
    }
    return own.get(key) or titled(key)


def is_english() -> bool:
    """Only there is it known that a label loses its capital inside a sentence."""
    return active().code.partition("-")[0] == "en"


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}", label=label, text=text)


def detailed(name: str, detail: str) -> str:
    return tr("{name} ({detail})", name=name, detail=detail)


def tenths(number: float) -> str:
    """To one place at most: `7`, or `3.5`."""
    return f"{round(number, 1):g}".replace(".", active().point)


def percent(share: float) -> str:
    return tr("{number}%", number=tenths(share))


def literal(text: str) -> str:
    """Text for a template, which is to stay as it is."""
    return text.replace("{", "{{").replace("}", "}}")
