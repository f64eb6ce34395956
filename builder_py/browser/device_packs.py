"""The packs at hand: the site's, and those stored on this device."""

import json
from collections.abc import Sequence

from ..core.language import tr, tr_in
from ..core.packs.carrying import PacksById, pack_id
from ..core.shape import Json
from .editors import fingerprint


def packs_at_hand(published: PacksById, stored: Sequence[Json]) -> tuple[dict[str, Json], str]:
    """The packs by id, and the id of the player's own book, if there is one.

    A stored version of a site's pack takes its place until the site changes that pack, and is then offered beside it.
    """
    packs, book = dict(published), ""
    for record in stored:
        try:
            pack = json.loads(record["text"])
            key = pack_id(pack)
        except (AttributeError, TypeError, ValueError):
            continue  # The Packs page shows it as damaged.
        if key in published and pack == published[key]:
            continue
        replaces = key in published and packs[key] is published[key] and record.get("over") == fingerprint(packs[key])
        while key in packs and not replaces:
            key = f"{key}-copy"
            pack |= {"id": key, "pack": tr("{name} (copy)", name=pack.get("pack", tr_in("noun", "Pack")))}
        packs[key] = pack
        if record["id"].startswith("pack-book-"):
            book = key
    return packs, book
