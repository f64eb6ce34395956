"""The web manifest, which lets a browser install the site as an app."""

import json
from collections.abc import Sequence

from builder_py.core.language import active, tr
from builder_py.views.pages import Page


def manifest(title: str, apps: Sequence[Page]) -> bytes:
    """Addresses are relative to the manifest, so it holds under any path, and two sites on one origin are two apps."""
    icons = [
        {"src": "assets/icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "assets/icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "assets/icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "assets/icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
    fields = {
        "name": title,
        "description": tr("A rulebook and character builder that works offline"),
        "lang": active().code,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6f4ef",
        "theme_color": "#232b40",
        "icons": icons,
        "shortcuts": [{"name": page.title, "url": page.path} for page in apps],
    }
    return json.dumps(fields, ensure_ascii=False, indent=2).encode()
