"""Writes the service worker that keeps a finished site available offline."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from builder_py.core.paths import HOME
from builder_py.site.runtime.cache import fingerprint

PREVIEW = re.compile(rb"""<meta\s+name=["']?rulewright-preview""")
# No page asks for these, and a host may keep its own settings to itself, which would fail the whole installation.
UNUSED = re.compile(r"\.map$|(^|/)sitemap\.xml|^sw\.js$|(^|/)\.|^(CNAME|_headers|_redirects)$")


def seal(site_dir: Path, folders: Sequence[str] = ()) -> None:
    """Writes `sw.js`, listing each file of the built site with its hash. Nothing may change them afterwards.

    `folders` are those of the site's other languages.
    """
    files = {}
    preview = False
    for path in sorted(site_dir.rglob("*")):
        name = path.relative_to(site_dir).as_posix()
        if path.is_file() and not UNUSED.search(name):
            content = path.read_bytes()
            files[name] = base64.b64encode(hashlib.sha256(content).digest()).decode()
            preview = preview or (path.suffix == ".html" and bool(PREVIEW.search(content)))
    script = (HOME / "site_overrides/js/sw.js").read_text(encoding="utf-8")
    release = {"id": fingerprint(json.dumps(files), script), "preview": preview, "folders": folders, "files": files}
    (site_dir / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{script}", encoding="utf-8")
