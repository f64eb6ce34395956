"""The builder's views follow the reader's language, and what the page reads back does not."""

from typing import Annotated

import pytest

from builder_py.core.facts import facts, phrase, worded
from builder_py.core.language import CONTEXT, ENGLISH, ID, Language, use_language
from builder_py.core.shape import Field, TypedDict, node
from builder_py.views.inputs import Inputs
from builder_py.views.listing import card_words, listing, matching

POLISH = Language(
    "pl",
    {
        "Yes": "Tak",
        "No": "Nie",
        "{} Energy": "{} Energii",
        f"{ID}{CONTEXT}Energy": "Energia",
        f"{ID}{CONTEXT}Bulky": "Nieporęczny",
        "In pounds": "W funtach",
    },
    point=",",
)


class Tool(TypedDict, total=False):
    name: str
    energy: Annotated[int, Field(show="{} Energy")]
    bulky: Annotated[bool, Field(card=True)]
    weight: Annotated[float, Field(hint="In pounds")]


class Data(TypedDict):
    tools: dict[Annotated[str, Field(defines=True)], Tool]


@pytest.fixture(autouse=True)
def in_polish():
    use_language(POLISH)
    yield
    use_language(ENGLISH)


def phrases(**entry):
    return [phrase(node(Tool), fact) for fact in facts(node(Tool), entry, {})]


def test_a_switch_gives_its_label_only_while_it_is_on():
    assert (phrases(bulky=True), phrases(bulky=False)) == (["Nieporęczny"], [""])


def test_a_value_does_not_repeat_its_label_though_the_language_inflects_it():
    assert worded(node(Tool).fields["energy"], 2, {}) == "2 Energii"
    assert phrases(energy=2) == ["Energia 2"]


def test_a_number_field_has_a_translated_hint_and_its_readers_decimal_sign():
    field = Inputs({"weight": 1.25}, node(Tool), node(Data), {}, "gear").field(("weight",))
    assert 'value="1,25"' in field
    assert "W funtach" in field


def test_a_search_reads_cards_in_the_present_language():
    rules = {"tools": {"anvil": {"name": "Anvil", "bulky": True}}}

    def found(query):
        options = listing(node(Data), rules, "tools")
        return [option.key for option in matching(options, query, card_words(node(Data), rules))]

    assert (found("nieporeczny"), found("bulky")) == (["anvil"], [])
    use_language(ENGLISH)
    assert (found("nieporeczny"), found("bulky")) == ([], ["anvil"])
