import json
import os
import shutil
import subprocess

import pytest
import yaml

from builder_py.cli import new
from builder_py.cli.source import source_of
from tests.samples import uncommented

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
    assert yaml.safe_load(files["data/packs/konsei-house-rules.yaml"])["pack"] == title
    assert b"::: house-rules konsei" in files["docs/house-rules.md"]


def test_the_example_packs_do_nothing_until_they_are_uncommented(rulewright, tmp_path):
    rulewright("new", "table")
    packs = tmp_path / "table" / "data" / "packs"
    (packs / "any-game.yaml").write_text(
        (new.TEMPLATE / "pack.yaml").read_text().replace("<game>", "konsei").replace("<title>", "Other")
    )
    assert rulewright("check", "table").out.count("0 added, 0 completed or changed, 0 house rules") == 3
    for pack in packs.iterdir():
        pack.write_text(uncommented(pack))
    out = rulewright("check", "table").out
    assert (out.count("1 added"), out.count("1 house rule")) == (3, 2)


@pytest.mark.parametrize("own", ["mkdocs.yml", "docs", ".github/workflows/pages.yml"])
def test_nothing_is_overwritten(rulewright, tmp_path, own):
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
