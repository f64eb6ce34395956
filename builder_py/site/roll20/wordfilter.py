"""Roll20 drops a sheet that holds certain words, even inside others: "medieval" is enough."""

import html
import json
import re
from typing import Any

_FILTERED = re.compile("(?=eval|data:|cookie|window|parent|this|behaviou?r|expression|moz-binding).", re.IGNORECASE)


def shown(text: str) -> str:
    """Text for the HTML, with a character reference in each such word."""
    return _FILTERED.sub(lambda letter: f"&#{ord(letter[0])};", html.escape(text))


def scripted(value: Any) -> str:
    """JSON for the worker, with an escape in each such word. Without `<`, it cannot end its script."""
    # Other letters stay as they are, or the last digit of an escape could be taken for the start of such a word.
    text = json.dumps(value, ensure_ascii=False)
    return _FILTERED.sub(lambda letter: f"\\u{ord(letter[0]):04x}", text).replace("<", "\\u003c")


def named(key: str) -> str:
    """An id as part of an attribute's name."""
    return _FILTERED.sub(r"\g<0>0", re.sub("[^a-z0-9]", "_", key.lower()))
