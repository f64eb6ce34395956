import shutil

import pytest

from builder_py.site.runtime import seal


@pytest.fixture
def url(server, built_site):
    """The site on a server that the test may stop."""
    return server.mount(built_site, "/table/")


@pytest.fixture
def site_copy(built_site, tmp_path):
    return shutil.copytree(built_site, tmp_path / "copy")


@pytest.fixture
def next_release(built_site, tmp_path):
    """The site with each page marked as release 2, and with scripts and rules under new names, as a change gives."""
    site = shutil.copytree(built_site, tmp_path / "next")
    folder = site / "assets/rulewright"
    changed = [file for pattern in ("app-*.js", "app-*.xz", "worker-*.js") for file in folder.glob(pattern)]
    for file in (*site.rglob("*.html"), *folder.glob("*.js")):
        text = file.read_text(encoding="utf-8").replace("<html ", '<html data-release="2" ')
        for old in changed:
            text = text.replace(old.name, f"{old.stem}2{old.suffix}")
        file.write_text(text, encoding="utf-8")
    for old in changed:
        old.rename(old.with_stem(f"{old.stem}2"))
    seal(site)
    return site
