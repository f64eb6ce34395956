"""Where Rulewright was installed from, as something that pip can install on GitHub's machines."""

import json
import re
import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

_LOCAL_HOSTS = (None, "localhost", "127.0.0.1", "::1")


def installed_source() -> str:
    """Nothing, if the installer kept no record."""
    record = distribution("rulewright").read_text("direct_url.json")
    return source_of(record) if record else ""


def source_of(direct_url: str) -> str:
    """The source that a `direct_url.json` describes. For a clone, that is the repository it was cloned from."""
    record = json.loads(direct_url)
    url, vcs = record["url"], record.get("vcs_info")
    origin = _origin(Path(url2pathname(urlsplit(url).path))) if url.startswith("file:") else ""
    if reachable(origin):
        url, vcs = origin, vcs or {"vcs": "git"}
    source = public(url)
    if vcs:
        revision = vcs.get("requested_revision")
        source = f"{vcs['vcs']}+{source}{f'@{quote(revision)}' if revision else ''}"
    return f"{source}#subdirectory={quote(record['subdirectory'])}" if "subdirectory" in record else source


def public(url: str) -> str:
    """The address without a user, a password or a query, any of which may be a secret. A runner has no SSH key."""
    parts = urlsplit(url)
    scheme, host = parts.scheme, parts.netloc.rpartition("@")[2]
    if scheme.endswith("ssh"):
        scheme, host = scheme.replace("ssh", "https"), host.partition(":")[0]
    path = quote(parts.path, safe="/%@:+~")
    return f"{scheme}://{host}{path}" if scheme else path


def reachable(source: str) -> bool:
    return urlsplit(source).hostname not in _LOCAL_HOSTS


def _origin(folder: Path) -> str:
    if not ((folder / ".git").exists() and shutil.which("git")):
        return ""
    asked = ["git", "-C", str(folder), "config", "--get", "remote.origin.url"]
    origin = subprocess.run(asked, capture_output=True, text=True, check=False).stdout.strip()
    # Git's short form, `git@host:owner/name`.
    return re.sub(r"^([^/:@]+@[^/:]+):/?", r"ssh://\1/", origin)
