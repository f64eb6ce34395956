"""A character's picture, which is stored in its file as a `data:` address."""

import re
from functools import lru_cache

from .limits import PORTRAIT_BYTES


@lru_cache(maxsize=4)
def is_portrait(text: str) -> bool:
    """Anything else is never shown, so that a shared character cannot make a page fetch from elsewhere."""
    return len(text) <= PORTRAIT_BYTES and bool(re.fullmatch(r"data:image/(jpeg|png|webp);base64,[\w+/=]+", text, re.A))
