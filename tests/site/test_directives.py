"""Real Markdown through the extension, without MkDocs. Figures are worked by hand from Lantern's data."""

import json
import random

import markdown
import pytest

from builder_py.core.game import Table
from builder_py.core.language import ENGLISH, Language, use_language
from builder_py.core.refusal import Refusal
from builder_py.engine.library import Library
from builder_py.site.book import open_books
from builder_py.site.directives import Directives, Edition
from tests.site.built_pages import Html

HOUSE = {
    "pack": "Foggy Town",
    "settings": {"points": 6},
    "values": {"oil": {"base": 5}},
    "knacks": {"thrifty": {"effects": {"oil": 3}}, "whistler": {"name": "Whistler", "text": "You are heard."}},
}


def lamps(rules, character, lines):
    rows = [(line, str(rules["settings"]["points"])) for line in lines]
    return Table(("Street", character["name"] if character else "Points"), rows)


@pytest.fixture
def convert(lantern, tmp_path):
    def html(source, url="house/", pack=None):
        if pack:
            (tmp_path / "data/packs").mkdir(parents=True, exist_ok=True)
            (tmp_path / "data/packs/pack.json").write_text(json.dumps({"game": "lantern", **pack}))
        books = open_books(Library(tmp_path), ["lantern"])
        books["lantern"].game = books["lantern"].game._replace(tables={"lamps": lamps})
        directives = Directives(Edition(books))
        directives.turn_to("house.md", url)
        others = ["tables", "attr_list", "admonition", "md_in_html", "toc", "pymdownx.superfences"]
        return Html(markdown.markdown(source, extensions=[*others, directives]))

    return html


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Spend {{ data lantern settings.points }}.", "Spend 4."),
        ("{{data lantern knacks.thrifty.effects}}", "Oil +2"),
        ("A line that {{ data lantern\nsettings.points }} wraps", "A line that 4 wraps"),
        ("{{ count lantern knacks }}", "2"),
        ("{{ count lantern knacks effects=oil }}", "1"),
        ("{{ count lantern knacks name=night-owl effects=oil }}", "0"),
        ("{{ count lantern knacks source= }}", "2"),
        ("{{ count lantern knacks supplement=false }}", "2"),
        ("{{ formula lantern oil }}", "4 + 2 × Wits"),
        ("{{ formula lantern Oil }} is {{ value lantern wren Oil }}", "4 + 2 × Wits is 12"),
        ("{{ term lantern knacks/night_owl }}: {{ data lantern knacks.Night-Owl.effects }}", "Night Owl: Nerve +1"),
        (":::table lantern knacks name=thrifty", "Name Thrifty"),
        (":::tabletop", ":::tabletop"),
        ("**{{ term lantern knacks/night-owl }}**", "Night Owl"),
        ("{{ value lantern wren oil }} and {{ value lantern wren@1 wits }}", "12 and 3"),
        ("{{ working lantern wren nerve }}", "2 base + 1 Grit = 3"),
        ("| a |\n|---|\n| {{ value lantern wren oil }} |", "a 12"),
        ("`{{ data nothing }}`", "{{ data nothing }}"),
        ("```\n::: nothing\n{{ data nothing }}\n```", "::: nothing {{ data nothing }}"),
        ("::: house-rules lantern", "This site plays Lantern by the base rules."),
        ("::: table lantern knacks effects name=thrifty", "Name Changes to the sheet Thrifty Oil +2"),
        ("Before\n::: computed lantern lamps\n    High\n    Low\nAfter", "Before Street Points High 4 Low 4 After"),
        ("::: computed lantern lamps wren\n\n    High", "Street Wren High 4"),
        ("!!! note\n\n    ::: computed lantern lamps\n        High", "Note Street Points High 4"),
        ("::: math lantern wren", "Oil 4 base + 6 for Wits 3 × 2 + 2 Thrifty = 12 Nerve 2 base + 1 Grit = 3"),
    ],
)
def test_a_directive_gives_its_words(convert, source, text):
    assert convert(source).text == text


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ dta lantern settings.points }}", "There is no directive “dta”. Did you mean “data”?"),
        ("{{ }}", "There is no directive"),
        ("{{ sheet lantern wren }}", "takes a line of its own"),
        ("::: value lantern wren oil", "goes inside a sentence"),
        ("{{ data lantern }}", "Write it as: data GAME PATH"),
        ("::: entries knacks", "[FILTERS...], where GAME is lantern."),
        ("{{ term lantern knacks/Night Owl }}", "with a hyphen for each space in a name."),
        ("{{ term lantern thrifty }}", "Name its catalog too: knacks/thrifty"),
        ("::: computed lantern", "Write it as: computed GAME NAME [WALKTHROUGH]"),
        ("{{ data lanturn settings.points }}", "This site has no game “lanturn”. It has lantern."),
        ("{{ data lantern settings.pints }}", "Did you mean “points”?"),
        ("{{ data lantern knacks.thirsty.name }}", "“thirsty” is not among the knacks."),
        ("{{ data lantern knacks.thrifty.source }}", "The data holds nothing at knacks.thrifty.source."),
        ("{{ count lantern nacks }}", "no catalog “nacks”"),
        ("{{ count lantern knacks oil }}", "Write field=value."),
        ("{{ count lantern knacks supplement=maybe }}", "supplement is true or false"),
        ("{{ formula lantern wax }}", "“wax” is not among the values."),
        ("{{ value lantern wran oil }}", "Did you mean “wren”?"),
        ("{{ value lantern wren@2 oil }}", "has no level “2”"),
        ("{{ value lantern wren wax }}", "The sheet of Wren has no number “wax”."),
        ("::: table lantern knacks price", "There is no field “price”"),
        ("::: section lantern wren gear", "Choose scores or knack."),
        ("::: ruling lantern points", "not a ruling"),
        ("::: computed lantern lumps", "Did you mean “lamps”?"),
        ("::: formulas lantern\n    oil", "It takes no indented lines."),
    ],
)
def test_a_wrong_directive_names_its_page_and_cause(convert, source, cause):
    with pytest.raises(Refusal) as refusal:
        convert(source)
    assert str(refusal.value).startswith(f"house.md: {source.splitlines()[0]}: ")
    assert cause in str(refusal.value)


def test_every_wrong_directive_of_a_page_is_listed_once(convert):
    with pytest.raises(Refusal) as refusal:
        convert("::: entries lantern nacks\n\n{{ formula lantern wax }} {{ formula lantern wax }}\n\n::: tabel")
    directives = [line.split(": ", 1)[1].rsplit(": ", 1)[0] for line in str(refusal.value).splitlines()]
    assert sorted(directives) == ["::: entries lantern nacks", "::: tabel", "{{ formula lantern wax }}"]


def test_links_are_relative_to_the_page(convert):
    page = convert("{{ term lantern knacks/thrifty }}\n\n::: open lantern wren", url="a/b/")
    assert page.addresses == ["../../lantern/#knacks-thrifty", "../../builder/lantern/#example=wren"]


def test_an_entry_has_its_anchor_once_and_only_on_its_catalogs_page(convert):
    source = "## Knacks\n\n::: table lantern knacks text\n\n::: entries lantern knacks"
    page = convert(source, url="lantern/")
    assert page.ids == ["knacks", "knacks-thrifty", "knacks-night-owl"]
    assert ("h3", {"id": "knacks-thrifty"}) in page.tags
    assert "../lantern/#knacks-thrifty" in page.addresses
    assert "knacks-thrifty" not in convert(source).ids


@pytest.mark.parametrize(
    ("source", "url", "text"),
    [
        ("{{ data lantern settings.points }}", "house/", "6 Foggy Town; base rules: 4"),
        ("{{ data lantern settings.points }}", "lantern/walkthroughs/wren/", "4 Foggy Town: 6"),
        ("{{ data lantern knacks.whistler.text }}", "house/", "You are heard. Foggy Town"),
        ("{{ data lantern values.nerve.base }}", "house/", "2"),
        ("{{ count lantern knacks }}", "house/", "3 Foggy Town; base rules: 2"),
        ("{{ formula lantern oil }}", "house/", "5 + 2 × Wits Foggy Town; base rules: 4 + 2 × Wits"),
        ("{{ value lantern wren oil }}", "house/", "12"),
        ("::: computed lantern lamps wren\n    High", "house/", "Street Wren High 4"),
    ],
)
def test_a_figure_says_where_the_table_differs(convert, source, url, text):
    assert convert(source, url, HOUSE).text == text


@pytest.mark.parametrize(
    ("source", "phrases"),
    [
        (
            "::: entry lantern knacks/thrifty",
            ["Oil +3", "Foggy Town overrules “Changes to the sheet” (base rules: Oil +2)"],
        ),
        ("::: entry lantern knacks/whistler", ["You are heard.", "Foggy Town adds this entry."]),
        ("::: table lantern knacks effects", ["Thrifty Foggy Town Oil +3 Base rules: Oil +2", "Night Owl Nerve +1"]),
        ("::: computed lantern lamps\n    High", ["High 6", "Foggy Town changes this table", "High 4"]),
        ("::: house-rules lantern", ["Foggy Town", "Points for scores 6 4", "Oil: Base 5 4", "Knacks: Whistler"]),
        ("::: sheet lantern wren", ["2 Thrifty = 12", "Made with the base rules"]),
    ],
)
def test_a_block_says_where_the_table_differs(convert, source, phrases):
    text = convert(source, pack=HOUSE).text
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_glossary_files_a_term_as_an_index_does(convert):
    filed = ["An Ember", "Étude", "“The Fog”", "A Moth", "Theft", "the Wick"]
    pack = {"rules": {f"term-{number}": {"name": name} for number, name in enumerate(reversed(filed))}}
    assert sorted(filed, key=convert("::: glossary lantern", pack=pack).text.index) == filed


def test_a_value_without_a_formula_says_where_it_comes_from(convert):
    text = convert("::: formulas lantern", pack={"values": {"glow": {"name": "Glow"}}}).text
    assert "GlowThe sum of what your gear, traits and other choices give" in text


def test_a_packs_ruling_is_marked_as_one(convert):
    pack = {"rules": {"rain": {"name": "Rain", "text": "It costs one Oil.", "ruling": True}}}
    for source in ("::: ruling lantern rain", "::: rulings lantern", "::: glossary lantern"):
        text = convert(source, pack=pack).text
        assert text.count("This site’s ruling") == 1
        assert "It costs one Oil." in text


def test_a_packs_entry_that_the_filters_miss_still_gets_its_anchor(convert):
    page = convert("::: entries lantern knacks effects=oil", "lantern/", HOUSE)
    assert {"knacks-thrifty", "knacks-whistler", "values-oil"} <= set(page.ids)


def test_a_packs_text_stays_text(convert):
    pieces = [
        "<b>",
        "</td>",
        "*a*",
        "[a](b)",
        "{{ x }}",
        "{: .c }",
        "&amp;",
        "`",
        "|",
        '"',
        "::: x",
        "[TOC]",
        "\\",
        "#",
    ]
    source = (
        "{{ data lantern knacks.odd.name }} {{ term lantern knacks/odd }}\n\n::: entries lantern knacks\n\n"
        "::: table lantern knacks text\n\n::: glossary lantern\n\n::: house-rules lantern\n\n::: credits"
    )

    def page(words):
        entry = {"odd": {"name": words, "text": words, "source": words}}
        return convert(source, "lantern/", {"pack": words, "knacks": entry, "rules": entry})

    plain, chance = page("zz marker"), random.Random(1)
    for _ in range(12):
        words = "zz " + " ".join(chance.sample(pieces, 6))
        odd = page(words)
        assert [tag for tag, _ in odd.tags] == [tag for tag, _ in plain.tags]
        assert odd.text == plain.text.replace("zz marker", words)


def test_markdowns_own_placeholders_in_a_pack_do_nothing(convert):
    pack = {"pack": "P", "knacks": {"odd": {"name": "\x02wzxhzdk:0\x03"}}}
    assert convert("{{ term lantern knacks/odd }}", pack=pack).text == "wzxhzdk:0"


def test_a_translation_is_text_and_changes_no_anchor(convert):
    english = convert("# Knacks", "lantern/", HOUSE)
    messages = {"More rules": "*Más* <reglas>", "{pack} adds this entry.": "La añade <{pack}>."}
    use_language(Language("es", messages))
    try:
        spanish = convert("# Knacks", "lantern/", HOUSE)
    finally:
        use_language(ENGLISH)
    assert "*Más* <reglas>" in spanish.text and "La añade <Foggy Town>." in spanish.text
    assert "more-rules" in spanish.ids and spanish.ids == english.ids
