"""The entries that a cell can name. A look-up takes no longer among thousands than among ten."""

from functools import lru_cache

from ...language import tr
from ...refusal import Refusal
from ...rules import Rules, entry_of, find
from ...words import listed, signed_slug, slug, spelled_out, suggestion, titled

_SUGGESTED = 50
"""A suggestion is slow to find, so only the first unknown names get one."""


class Directory:
    def __init__(self, rules: Rules, is_whole: bool = True) -> None:
        """Unless it `is_whole`, a name that it lacks is left as it is, for a later reader to judge."""
        self.rules = rules
        self.is_whole = is_whole
        self._advice: dict[tuple[str, str], str] = {}
        self._index = lru_cache(maxsize=None)(self._index_of)

    def _index_of(self, catalog: str) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, entry in self.rules.get(catalog, {}).items():
            if name := entry.get("name"):
                index.setdefault(spelling(name), []).append(key)
        for key in self.rules.get(catalog, ()):
            index.setdefault(spelling(key), [key])
        for key, entry in self.rules.get(catalog, {}).items():
            if not entry.get("name"):
                index.setdefault(spelling(titled(key)), [key])
        return index

    def keys(self, typed: str, catalogs: str) -> list[str]:
        """The entries that have this id or this name, in the first of the catalogs that has any."""
        if find(self.rules, catalogs, typed):
            return [typed]
        for catalog in catalogs.split():
            if keys := self._index(catalog).get(spelling(typed)):
                return keys
        return []

    def key(self, typed: str, catalogs: str) -> str:
        """The one entry with this id or name, or nothing."""
        keys = self.keys(typed, catalogs)
        if len(keys) > 1:
            raise Refusal(
                tr(
                    "Several entries are named “{name}”. Give its id: {ids}.",
                    name=typed[:60],
                    ids=listed(keys[:5], "or"),
                )
            )
        return keys[0] if keys else ""

    def id_of(self, typed: str, catalogs: str) -> str:
        if (key := self.key(typed, catalogs)) or not (self.is_whole and typed):
            return key or typed
        if (typed, catalogs) not in self._advice and len(self._advice) < _SUGGESTED:
            known = [key for catalog in catalogs.split() for key in self.rules.get(catalog, ())]
            self._advice[typed, catalogs] = suggestion(slug(typed), known)
        advice = self._advice.get((typed, catalogs), "")
        among = listed(map(titled, catalogs.split()), "or")
        raise Refusal(tr("“{name}” is not listed under {catalogs}.", name=typed[:60], catalogs=among) + advice)

    def name_of(self, key: str, catalogs: str) -> str:
        """Its name, if that spells its id and so finds it in every language. Otherwise, its id."""
        name = entry_of(self.rules, find(self.rules, catalogs, key)).get("name") or spelled_out(key)
        return name if spelling(name) == spelling(key) and self.keys(name, catalogs) == [key] else key


def spelling(name: str) -> str:
    """Equal for names that differ only in case, accents or punctuation. The sign of `Sword +1` counts."""
    return signed_slug(name) or name
