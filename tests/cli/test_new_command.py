import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

from builder_py import load_packs
from builder_py.cli import new
from builder_py.cli.source import source_of
from tests.samples import uncommented
from tests.site.built_pages import Html

WORKFLOW = "table/.github/workflows/pages.yml"
PUBLIC = "git+https://example.org/me/rulewright.git"


def tree(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_new_site_holds_the_tables_own_files_alone(rulewright, tmp_path):
    title = 'No: "Tuesday" <games> 侍'
    assert rulewright("new", "table", "--title", title, "--game", "Konsei Reiyotan", "--source", PUBLIC).err == ""
    files = tree(tmp_path / "table")
    assert set(files) == {
        "mkdocs.yml",
        "docs/house-rules.md",
        "data/packs/konsei-house-rules.yaml",
        ".github/workflows/pages.yml",
    }
    config = {"site_name": title, "theme": "material", "plugins": [{"rulewright": {"games": ["konsei"]}}]}
    assert yaml.safe_load(files["mkdocs.yml"]) == config
    assert yaml.safe_load(files[".github/workflows/pages.yml"])["env"] == {"RULEWRIGHT_SOURCE": PUBLIC}
    assert yaml.safe_load(files["data/packs/konsei-house-rules.yaml"])["pack"] == f"{title} house rules"


def test_the_example_packs_do_nothing_until_they_are_uncommented(rulewright, tmp_path):
    rulewright("new", "table")
    packs = tmp_path / "table" / "data" / "packs"
    general = (new.TEMPLATE / "pack.yaml").read_text()
    (packs / "any.yaml").write_text(general.replace("<game>", "konsei").replace("<name>", "Other"))
    assert rulewright("check", "table").out.count("0 added, 0 completed or changed, 0 house rules") == 3
    for pack in packs.iterdir():
        pack.write_text(uncommented(pack))
    out = rulewright("check", "table").out
    assert (out.count("1 added"), out.count("1 house rule")) == (3, 2)


def test_each_pack_has_an_id_of_its_own(rulewright, tmp_path):
    for folder in ("ours", "theirs"):
        rulewright("new", folder, "--title", "Thursday Table")
    assert len({pack["id"] for file in tmp_path.glob("*/data/packs/*") for pack in load_packs([file])}) == 4


def test_the_next_step_needs_no_shells_quoting(rulewright, tmp_path):
    assert f"`rulewright serve` in the folder {tmp_path / 'My Table'}.\n" in rulewright("new", "My Table").out


def test_a_site_may_be_titled_like_its_pack_and_gain_a_game(rulewright, tmp_path):
    rulewright("new", ".", "--title", "River folk", "--game", "konsei")
    (tmp_path / "data/packs/river.yaml").write_text("pack: River folk\ngame: konsei\n")
    (tmp_path / "data/packs/veterans.yaml").write_text("pack: Veterans\ngame: grayleaf\nsettings: {budget: 20}\n")
    config = tmp_path / "mkdocs.yml"
    config.write_text(config.read_text().replace("[konsei]", "[konsei, grayleaf]"))
    assert rulewright("build").status == 0
    html = (tmp_path / "site/house-rules/index.html").read_text(encoding="utf-8")
    assert re.findall(r"<h([23])[^>]*>([^<]+)", html) == [
        ("2", "Konsei Reiyotan"),
        ("3", "River folk house rules"),
        ("3", "River folk"),
        ("2", "Grayleaf"),
        ("3", "Veterans"),
    ]


def test_a_title_stays_text_on_every_page(rulewright, tmp_path):
    title = 'The "Iron" </title><Iron> &amp; Co'
    rulewright("new", ".", "--title", title, "--game", "grayleaf")
    with (tmp_path / "mkdocs.yml").open("a") as config:
        config.write(yaml.safe_dump({"site_description": '"><Iron>', "site_author": '"><Iron>'}))
    assert rulewright("build").status == 0
    pages = [file for file in (tmp_path / "site").rglob("*.html") if "roll20" not in file.parts]
    assert len(pages) > 20
    for file in pages:
        html = file.read_text(encoding="utf-8")
        assert "<Iron>" not in html, file
        assert title in Html(html).text, file
        assert "&amp;lt;/title" not in html, file
    assert json.loads((tmp_path / "site/search/search_index.json").read_bytes())["games"][""] == title
    assert json.loads((tmp_path / "site/manifest.webmanifest").read_bytes())["name"] == title


@pytest.mark.parametrize(
    "own", ["mkdocs.yml", "mkdocs.yaml", "docs", "docs/house-rules/index.md", ".github/workflows/pages.yml"]
)
def test_nothing_is_overwritten_or_hidden(rulewright, tmp_path, own):
    file = tmp_path / "table" / own
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    status, _, err = rulewright("new", "table")
    assert (status, tree(tmp_path / "table")) == (2, {own: b"mine"})
    assert f"table/{own}" in err


def test_an_unknown_game_writes_nothing(rulewright, tmp_path):
    assert "Did you mean “grayleaf”?" in rulewright("new", "table", "--game", "greyleaf").err
    assert not (tmp_path / "table").exists()


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "https://example.org/me/rulewright.git", **GIT}, PUBLIC),
        ({"url": "https://me:hunter2@example.org/me/rulewright.git", **GIT}, PUBLIC),
        ({"url": "ssh://git@example.org:22/me/rulewright.git", **GIT}, PUBLIC),
        (
            {"url": PUBLIC[4:], "vcs_info": {"vcs": "git", "requested_revision": "v1"}, "subdirectory": "app"},
            f"{PUBLIC}@v1#subdirectory=app",
        ),
        ({"url": "https://hunter2@example.org/r.whl?token=hunter2", "archive_info": {}}, "https://example.org/r.whl"),
        ({"url": "https://example.org/${{x}}.whl", "archive_info": {}}, "https://example.org/%24%7B%7Bx%7D%7D.whl"),
        ({"url": "file:///no/such/clone", **GIT}, "git+file:///no/such/clone"),
    ],
)
def test_the_workflow_installs_from_the_users_source_without_its_secrets(record, source):
    assert source_of(json.dumps(record)) == source


@pytest.mark.parametrize(
    "origin", ["git@example.org:me/rulewright.git", "https://hunter2@example.org/me/rulewright.git"]
)
def test_a_clone_stands_for_the_repository_it_came_from(tmp_path, origin):
    record = json.dumps({"url": tmp_path.as_uri(), "dir_info": {"editable": True}})
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    assert source_of(record) == tmp_path.as_uri()
    subprocess.run(["git", "remote", "add", "origin", origin], cwd=tmp_path, check=True)
    assert source_of(record) == PUBLIC


@pytest.mark.parametrize("source", ["file:///no/such/rulewright.whl", "git+file:///no/such/clone", ""])
def test_a_source_that_github_cannot_reach_is_explained_twice(rulewright, tmp_path, monkeypatch, source):
    monkeypatch.setattr(new, "installed_source", lambda: source)
    status, _, err = rulewright("new", "table")
    assert status == 0
    assert "set RULEWRIGHT_SOURCE" in err

    workflow = yaml.safe_load((tmp_path / WORKFLOW).read_text())
    [step] = [step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == "Install Rulewright"]
    done = subprocess.run(["bash", "-ec", step["run"]], env=os.environ | workflow["env"], capture_output=True)
    assert done.returncode == 1
    assert b"::error::GitHub cannot reach your computer" in done.stdout


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH; .ci/run installs it")
def test_the_workflow_passes_actionlint(rulewright):
    rulewright("new", "table", "--source", PUBLIC)
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
