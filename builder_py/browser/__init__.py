"""What the page's worker calls: `start` once, then `handle` for each request."""

import json

from ..core.language import Language, use_language
from ..core.refusal import Refusal
from ..views.site import Site
from .engine import Engine

_engines: list[Engine] = []


def start(site_json: str) -> None:
    """Nothing of a user's is in memory after this, so the state may be kept for later visits."""
    site = json.loads(site_json)
    use_language(Language(**site.get("language", {})))
    _engines[:] = [Engine(Site(site))]


def rehearse() -> None:
    """Before the state is kept: works out each walkthrough, so that later visits find the games' expressions read."""
    _engines[0].rehearse()


def handle(request: str) -> str:
    """A request may be repeated once the late libraries are in, so none changes anything before it has its answer."""
    asked = json.loads(request)
    try:
        reply = getattr(_engines[0], asked["method"])(**asked["args"])
    except Refusal as refusal:
        reply = {"refusal": str(refusal)}
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()
