"""The data against the counts that the rulebook gives, and the book against the data."""

import re
from collections import Counter

from builder_py.core.reading.data import Source, read_packs
from tests.shipped import KONSEI as GAME
from tests.shipped import book_catalogs

BOOK = GAME.home / "docs" / "konsei"


def test_the_rulebooks_counts(rules):
    tiers = Counter(entry["tier"] for entry in rules["classes"].values() if not entry.get("supplement"))
    assert tiers == {"basic": 6, "extended": 12, "majin": 12, "outsider": 3}
    assert list(Counter(skill["group"] for skill in rules["skills"].values()).values()) == [6] * 6
    assert Counter(heart["way"] for heart in rules["hearts"].values()) == {"rites": 2, "emptiness": 2, "mystery": 2}


def test_known_lists_are_whole(rules):
    for entry in rules["classes"].values():
        assert "trained" not in entry or len({entry["trained"], *entry["novice"]}) == 4
        assert "master" not in entry or len(set(entry["master"])) == 6
    assert {len(entry["skills"]) for entry in rules["backgrounds"].values() if "skills" in entry} == {3}


def test_every_entry_names_its_source_and_its_page(rules):
    for catalog in book_catalogs(GAME):
        assert (BOOK.parent / f"{GAME.pages[catalog].rstrip('/')}.md").is_file()
        unsourced = {
            key for key, entry in rules.get(catalog, {}).items() if not (entry.get("source") or entry.get("ruling"))
        }
        assert unsourced <= {"adjustment", "waiver", "ledger", "files", "packs"}


def test_every_ruling_is_shown_beside_a_rule(rules):
    shown = {
        key for page in BOOK.rglob("*.md") for key in re.findall(r"::: ruling konsei (\S+)", page.read_text("utf-8"))
    }
    assert shown == {key for key, entry in rules["rules"].items() if entry.get("ruling")}


def test_the_example_pack_works(rules, sheet):
    example = (GAME.home / "data" / "konsei" / "README.md").read_text("utf-8").split("```")[1].removeprefix("yaml")
    (pack,) = read_packs([Source("example.yaml", example.encode())], [GAME], lambda _: rules)
    ronin = sheet(class_="ronin", packs={"ours": pack}, free_skills={"riding": 3})
    assert (ronin.derived["wounds"].value, ronin.derived["energy"].value, ronin.problems) == (6, 12, ())
