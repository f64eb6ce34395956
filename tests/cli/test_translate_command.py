"""A translator's path: `translate`, `check` and `new --language`."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from builder_py.core.language import Language
from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal
from builder_py.engine.library import Library
from builder_py.translating.games import TranslatedLibrary

GAME = Path("data/lantern/game.yaml")
SPANISH = Path("data/lantern/translations/es.po")


@pytest.fixture
def lantern(rulewright, tmp_path):
    shutil.copytree(HOME / "examples/lantern", tmp_path, dirs_exist_ok=True)
    return rulewright


def change(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def in_spanish():
    return TranslatedLibrary(Library(Path.cwd()), Language("es")).read("lantern")["rules"]


def test_lantern_is_wholly_translated_and_its_files_are_up_to_date(lantern):
    ran, before = lantern("check"), SPANISH.read_bytes()
    assert (ran.status, re.findall(r"“(\w+)” translation is complete", ran.out).count("ja")) == (0, 1)
    assert "missing" not in ran.out
    assert "0 missing, 0 out of date" in lantern("translate", "es").out
    assert SPANISH.read_bytes() == before


def test_a_new_language_gets_a_file_and_advice(lantern):
    ran = lantern("translate", "pt_br")
    assert "pt-BR]" in ran.out and "docs/lantern/index.pt-BR.md" in ran.out
    assert 'msgctxt "scores.grit.name"\nmsgid "Grit"\nmsgstr ""' in SPANISH.with_stem("pt-BR").read_text("utf-8")
    ran = lantern("check")
    assert ran.status == 0
    assert "Missing: name: “Lantern”" in ran.out and "Missing: docs/lantern/index.pt-BR.md" in ran.out


def test_a_changed_original_falls_back_and_keeps_its_translation_as_fuzzy(lantern):
    change(GAME, "You trim every wick.", "You waste no wick.")
    assert re.search(r"Out of date: line \d+: knacks.thrifty.text", lantern("check").out)
    assert "0 missing, 1 out of date" in lantern("translate", "es").out
    assert in_spanish()["knacks"]["thrifty"]["text"] == "You waste no wick."
    change(SPANISH, "#, fuzzy\n", "")
    assert in_spanish()["knacks"]["thrifty"]["text"] == "Apuras cada mecha."


def test_a_text_that_goes_and_comes_back_keeps_its_translation(lantern):
    whole = GAME.read_bytes()
    change(GAME, "text: The dark is an old friend., ", "")
    lantern("translate", "es")
    assert '#~ msgstr "La oscuridad es una vieja amiga."' in SPANISH.read_text("utf-8")
    GAME.write_bytes(whole)
    assert "0 missing, 0 out of date" in lantern("translate", "es").out
    assert "#~" not in SPANISH.read_text("utf-8")


def test_a_changed_page_is_out_of_date_until_its_line_is_written(lantern):
    change("docs/lantern/index.md", "until dawn", "all night")
    line = re.search(r"Out of date: docs/lantern/index.es.md.*`(original: \w{8})`", lantern("check").out)[1]
    page = Path("docs/lantern/index.es.md")
    page.write_text(re.sub("original: .*", line, page.read_text("utf-8")), "utf-8")
    assert "“es” translation is complete" in lantern("check").out


def test_a_language_of_the_site_needs_no_file_to_be_checked(lantern):
    Path("mkdocs.yml").write_text("site_name: L\ntheme: {name: material, language: pl}\nplugins: [rulewright]")
    assert re.search(r"“pl” translation has \d+ texts and 2 pages missing", lantern("check").out)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Farolero"', '"Farolero', "in straight quotation marks"),
        ('"Farolero"', "“Farolero”", "in straight quotation marks"),
        ('"Farolero"', '"El "farolero""', "in straight quotation marks"),
        ('"Farolero"', '"Farolero {oil}"', "summary: It has {oil}, which the original lacks."),
        ('msgstr "Farolero"\n', "", "A msgstr line must come before this msgctxt."),
    ],
)
def test_a_faulty_file_fails_the_check(lantern, old, new, cause):
    change(SPANISH, old, new)
    ran = lantern("check")
    assert ran.status == 2
    assert re.search(r"es\.po: line \d+: ", ran.err) and cause in ran.err


@pytest.mark.parametrize(("encoding", "declared"), [("utf-8-sig", "utf-8"), ("utf-16", "utf-8")])
def test_a_file_saved_on_windows_is_read(lantern, encoding, declared):
    text = SPANISH.read_text("utf-8").replace("charset=utf-8", f"charset={declared}")
    SPANISH.write_text(text, encoding, newline="\r\n")
    assert in_spanish()["rolls"]["test"]["outcomes"]["success"]["name"] == "Éxito"


def test_a_file_in_an_older_encoding_is_refused_with_the_cause(lantern):
    SPANISH.write_text(SPANISH.read_text("utf-8"), "cp1252")
    with pytest.raises(Refusal, match=r"es\.po: .*UTF-8"):
        in_spanish()


def test_a_new_site_may_have_a_language(rulewright):
    assert rulewright("new", "mesa", "--language", "es").status == 0
    assert yaml.safe_load(Path("mesa/mkdocs.yml").read_text("utf-8"))["theme"] == {"name": "material", "language": "es"}


@pytest.mark.parametrize(("typed", "meant"), [("jp", "ja"), ("es-MX", "es"), ("Polish", "pl")])
def test_an_unknown_language_is_refused_with_a_suggestion(rulewright, typed, meant):
    ran = rulewright("new", "site", "--language", typed)
    assert (ran.status, Path("site").exists()) == (2, False)
    assert f"Did you mean “{meant}”?" in ran.err


def test_a_language_without_an_interface_is_told_so(lantern):
    assert "`rulewright translate fr --interface`" in lantern("translate", "fr").out
    assert "--interface" not in lantern("translate", "es").out


def test_a_translation_that_is_just_begun_lists_ten_texts_and_counts_the_rest(lantern):
    missing = int(re.search(r"(\d+) missing", lantern("translate", "fr").out)[1])
    report = lantern("check").out
    assert len(re.findall(r"Missing: \S+: “", report)) == 10
    assert f"There are {missing - 10} more." in report
