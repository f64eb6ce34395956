"""Formulas, conditions and templates: their results, their words, their working, their kinds and their limits."""

import random

import pytest

from builder_py.core.expressions.functions import FUNCTIONS
from builder_py.core.expressions.kinds import NUMBER, TEXT, Kind, kind_of, list_of
from builder_py.core.expressions.running import as_number, fill, run
from builder_py.core.expressions.scope import Item, Lookup, Miscalculation, Scope
from builder_py.core.expressions.syntax import names_in, parse, span
from builder_py.core.expressions.wording import Unwordable, words
from builder_py.core.expressions.working import terms_of
from builder_py.core.formula import Effects, derive
from builder_py.core.refusal import Refusal
from builder_py.core.shape import TypedDict, node
from builder_py.core.value import Value
from builder_py.core.words import titled


class Gear(TypedDict, total=False):
    name: str
    slots: int
    armor: int
    tags: list[str]


def gear(key, **fields):
    return Item(key, f"gear/{key}", fields, node(Gear))


AXE = gear("axe", name="War Axe", slots=2, tags=["sharp", "heavy"], secret=7)
MAIL = gear("mail", slots=3, armor=2, tags=["heavy"])
ENTRY = Kind("entry", shapes=(node(Gear),), ids=("axe", "mail", "rope"))
NAMES = {
    "might": (3, NUMBER),
    "wits": (-1, NUMBER),
    "zero": (0, NUMBER),
    "class": ("thief", Kind("text", ids=("thief", "priest"))),
    "notes": ("n" * 100_000, TEXT),
    "dice": ([6, 2, 6, 0], list_of(NUMBER)),
    "many": (list(range(1000)), list_of(NUMBER)),
    "weapon": (AXE, ENTRY),
    "shield": (Item(shape=node(Gear)), ENTRY),
    "pack": ([MAIL, AXE, gear("rope", armor=0)], list_of(ENTRY)),
    "bonus": (Lookup("Bonus", {"3 or less": -1, "4-14": 0, "15+": 2, "axe": 5}), Kind("lookup", NUMBER)),
}


class Hero(Scope):
    """The values of `NAMES`, and their kinds."""

    def get(self, name, local):
        return NAMES[name][0] if name in NAMES else super().get(name, local)

    def kind_of(self, name, local):
        return NAMES[name][1] if name in NAMES else None

    def known(self):
        return NAMES

    def of_field(self, shape):
        return {"list": list_of(TEXT), "text": TEXT}.get(shape.kind, NUMBER)

    def spelled_as(self, name, local):
        return ""

    def of_call(self, name, given, literal):
        return None


def result(text):
    return run(text, Hero())


OPERATORS = {
    "1 + 2 * might": 7,
    "(1 + 2) * might": 9,
    "10 - might - 2": 5,
    "7 / 2": 3.5,
    "7 // 2": 3,
    "-7 // 2": -4,
    "7 % 3": 1,
    "-7 % 3": 2,
    "-wits + +wits": 0,
    "6 × 2 ÷ 4 − 1": 2,
    "1 +\r\n 2": 3,
    "true + true + false": 2,
    "unlimited": 10**15,
    "might == 3": True,
    "might != 3": False,
    "might < 3": False,
    "might <= 3": True,
    "might > 3": False,
    "might ≥ 3": True,
    "wits < zero < might": True,
    "wits < might < zero": False,
    "6 in dice": True,
    "6 not in dice": False,
    "not zero": True,
    "might and wits": -1,
    "zero or 4": 4,
    "zero and 1 / zero": 0,
    "1 if might > 5 else 2 if might > 2 else 3": 2,
    "1if might else 1 / zero": 1,
    "class == “thief”": True,
    "'a # ×' + \"b\"": "a # ×b",
    "[1, might] + dice": [1, 3, 6, 2, 6, 0],
    "dice[2]": 2,
    "[die + 1 for die in dice if die if die < 6]": [3],
}
FRACTIONS = {
    "ceil(0.1 * 30)": 3,
    "0.1 + 0.2 == 0.3": True,
    "floor(1 / 3 * 3)": 1,
    "floor(1000000 / 3 * 3)": 1_000_000,
    "ceil(2 / 3 * 3)": 2,
    "1 // 0.1": 10,
    "0.3 % 0.1": 0,
    "ceil(sum(0.1, 0.2) * 10)": 3,
}
ENTRIES = {
    "weapon.slots": 2,
    "weapon.name": "War Axe",
    "weapon.id": "axe",
    "weapon.armor": 0,
    "weapon.secret": 0,
    "weapon == 'Axe'": True,
    "'mail' in pack": True,
    "not shield": True,
    "shield.slots": 0,
    "pack.slots": [3, 2, 0],
    "pack.tags": ["heavy", "sharp", "heavy"],
    "pack['mail'].armor": 2,
    "pack['hat'].armor": 0,
    "[known(item.armor) for item in pack]": [True, False, True],
    "[bonus[-9], bonus[3], bonus[4], bonus[14.5], bonus[15], bonus[weapon], bonus.hat]": [-1, -1, 0, 0, 2, 5, 0],
}
CALLS = {
    "min(might, 2, dice)": 0,
    "min([])": 0,
    "max(wits, 1)": 1,
    "sum(dice)": 14,
    "sum(item.slots for item in pack if item.armor)": 3,
    "count(dice)": 3,
    "count(dice, 6)": 2,
    "floor(-2.5)": -3,
    "ceil(2.1)": 3,
    "round(2.5)": 3,
    "round(-2.5)": -2,
    "abs(wits)": 1,
    "any(die > 6 for die in dice)": False,
    "all(die < 7 for die in dice)": True,
    "first(pack).armor": 2,
    "first([]).name": "",
    "last(dice)": 0,
    "unique(dice)": [6, 2, 0],
    "sorted(dice)": [0, 2, 6, 6],
    "sorted(pack).id": ["axe", "mail", "rope"],
    "counted(1, 'point')": "1 point",
    "counted(might, 'point')": "3 points",
    "counted(2, 'die', 'dice')": "2 dice",
    "counted(2, '点')": "2 点",
    "counted(2, 'café')": "2 cafés",
    "plural(1, 'is', 'are')": "is",
    "plural(0, 'point')": "points",
    "ordinal(22)": "22nd",
    "title(class)": "Thief",
    "trim('  a ')": "a",
    "join(', ', '', weapon, [1, 2])": "War Axe, 1, 2",
}


@pytest.mark.parametrize(("text", "expected"), (OPERATORS | FRACTIONS | ENTRIES | CALLS).items())
def test_results(text, expected):
    assert result(text) == expected


def test_every_function_has_a_case():
    assert {text.partition("(")[0] for text in CALLS} == set(FUNCTIONS)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{weapon} fills {weapon.slots} slots.", "War Axe fills 2 slots."),
        ("{might:+} {zero:+} {zero:++} {wits:+}", "+3 0 +0 -1"),
        ("{pack}; {pack:or}", "Mail, War Axe and Rope; Mail, War Axe or Rope"),
        ("{might > 1}, {7 / 2}, {4 / 2}", "yes, 3.50, 2"),
        ("{{might}} {{{might}}}", "{might} {3}"),
    ],
)
def test_templates(template, text):
    assert fill(template, Hero()) == text


def test_text_that_fills_a_blank_is_not_read_again():
    assert fill("{name}", Hero(), {"name": "{might}"}) == "{might}"


@pytest.mark.parametrize("template", ["{might", "might}", "{}", "{might:>9999999}", "{might!r}", "a" * 10_000 + "{1}"])
def test_broken_templates(template):
    with pytest.raises(Refusal):
        fill(template, Hero())


def test_the_names_that_are_read():
    assert names_in("sum(item.slots * might for item in pack) + class") == {"might", "pack", "class"}
    assert names_in("{might:+} {{wits}}", True) == {"might"}


def test_ranges():
    spans = [span(text) for text in ("7", "4–14", "-3 to -1", "91-00", "18+", "3 or less", "axe")]
    assert spans == [(7, 7), (4, 14), (-3, -1), (91, 100), (18, 10**15), (-(10**15), 3), None]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4 + 2 * wits", "4 + 2 × Wits"),
        ("might - (wits - 1.5)", "Might − (Wits − 1.5)"),
        ("(might - 10) // 2", "(Might − 10) ÷ 2, rounded down"),
        ("1 + ceil(might / 2)", "1 + (Might ÷ 2, rounded up)"),
        ("0 if slots >= 10 else hit_protection", "0 if Slots is 10 or more, and otherwise Hit protection"),
        ("min(3, sum(pack.armor))", "the total of Pack’s armor, at most 3"),
        ("max(might, wits)", "the highest of Might and Wits"),
        ("count(item for item in pack if item.slots > 1)", "the number of Pack where slots is more than 1"),
        ("bonus[might]", "Bonus for Might"),
        ("1 + (might > 2)", "1 + (Might is more than 2)"),
        ("abs(might - wits)", "the size of (Might − Wits)"),
        ("abs(might) - wits", "the size of Might − Wits"),
        ("not (might and wits)", "not (Might and Wits)"),
    ],
)
def test_words(text, said):
    assert words(text, titled) == said


@pytest.mark.parametrize("text", ["ordinal(might)", "sum(sum(a * b for a in dice) for b in dice)"])
def test_what_has_no_words(text):
    with pytest.raises(Unwordable):
        words(text, titled)


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("4 + might - wits", "4 base + 3 Might + 1 Wits"),
        ("10 - (might + 2)", "10 base − 3 Might − 2 base"),
        ("2 * might + weapon.slots", "6 for Might 3 × 2 + 2 War Axe"),
        ("sum(pack.slots)", "3 Mail + 2 War Axe"),
        ("sum(2 * item.slots for item in pack if item.armor)", "6 Mail"),
        ("min(4, sum(pack.slots))", "3 Mail + 2 War Axe − 1 over the limit of 4"),
        ("max(1, wits)", "-1 Wits + 2 to reach the minimum of 1"),
        ("max(1, might)", "3 Might"),
        ("0 if might > 2 else wits", "0 as Might is more than 2"),
        ("(might - 10) // 2", "-4 for (Might 3 − 10) ÷ 2, rounded down"),
        ("2 * (might if true else missing)", "6 for 2 × (Might 3 if True, and otherwise Missing)"),
    ],
)
def test_working(text, working):
    assert Value("", tuple(terms_of(text, Hero(), "values/test"))).working == working


def test_a_term_links_to_its_entry():
    assert [term.rule for term in terms_of("1 + sum(pack.armor)", Hero(), "values/a")] == ["values/a", "gear/mail"]


def test_a_bound_on_a_list_has_a_working():
    assert [term.amount for term in terms_of("max(1, pack.slots)", Hero(), "")] == [3]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("might > 1", "number"),
        ("title(class) + '!'", "text"),
        ("pack.tags", "list"),
        ("first(pack)", "entry"),
        ("bonus[might]", "number"),
        ("weapon or shield", "entry"),
        ("1 if might else 'none'", "any"),
    ],
)
def test_kinds(text, name):
    assert kind_of(text, Hero(), {}).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mihgt + 1", "Did you mean “might”"),
        ("weapon.slot", "Did you mean “slots”"),
        ("flor(might)", "Did you mean “floor”"),
        ("class == 'theif'", "Did you mean “thief”"),
        ("weapon in ['axe', 'male']", "Did you mean “mail”"),
        ("1 + pack.slots", "is a list. A number is needed there. Put it inside sum"),
        ("weapon * 2", "is an entry. A number is needed"),
        ("class", "is text. A number is needed"),
        ("might == 'three'", "is text. It is compared with a number"),
        ("count(might)", "A list is needed"),
        ("count([dice, dice])", "a list cannot hold another"),
        ("floor(1, 2)", "given 2 things, where it takes 1"),
        ("count()", "where it takes 1 or 2"),
        ("known(1 + might)", "takes one name or one field"),
        ("d6 + 1", "Dice cannot stand in a formula"),
        ("2d6 + 1", "Dice cannot stand in a formula"),
        ("might = 3", "Write =="),
        ("if might then 1 else 2", "A if CONDITION else B"),
        ("1 if might", "needs its `else`"),
        ("2 x might", r"Write \* to multiply"),
        ("hit points", "Join the words"),
        ("1,500", "without commas"),
        ("might ^ 2", "has a power"),
        ("", "cannot be read"),
    ],
)
def test_mistakes_are_named_before_anything_runs(text, cause):
    with pytest.raises(Refusal, match=cause):
        kind_of(text, Hero(), {}, "number")


def test_what_is_just_within_the_limits():
    assert result("1" + " " * 999) == 1
    assert result("+".join(["might"] * 40)) == 120
    assert result("(" * 40 + "1" + ")" * 40) == 1
    assert result("100000 * 10000000000") == 10**15
    assert result("sum(sum(dice) for a in many)") == 14_000


def test_the_kind_of_a_deep_comparison_is_found_without_doubling_the_work():
    assert kind_of("(" * 38 + "might" + "==1)" * 38, Hero(), {}) == NUMBER


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1" + " " * 1000, "1,000 characters"),
        ("+".join(["1"] * 41), "limit of 40"),
        ("(" * 41 + "1" + ")" * 41, "limit of 40"),
        ("[" * 1000, "limit of 40"),
        ("-" * 999 + "1", "limit of 40"),
        ("not " * 249 + "1", "limit of 40"),
        ("a" + ".a" * 499, "limit of 40"),
        ("1 if 1 else " * 83 + "1", "limit of 40"),
        ("1000000000000001", "past the limit"),
        ("9" * 1000, "past the limit"),
        ("1e999", "past the limit"),
        ("9 ** 9 ** 9 ** 9", "has a power"),
        ("1 << 99999999999", "do not have"),
        ("[a for a in many for b in many]", "more than one `for`"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_refused_as_it_is_read(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 / zero", "divides by zero"),
        ("1 // zero", "divides by zero"),
        ("1.5 % zero", "divides by zero"),
        ("unlimited + 1", "past the limit"),
        ("1 / 1e-300", "past the limit"),
        ("sum(unlimited, unlimited)", "past the limit"),
        ("sum(sum(sum(a for a in many) for b in many) for c in many)", "300,000 steps"),
        ("count(a in many for a in many)", "300,000 steps"),
        ("sum(sum(max(" + "a," * 400 + "a) for a in dice + dice) for b in many)", "300,000 steps"),
        ("[notes + notes for a in many]", "300,000 steps"),
        ("join(notes, many)", "1,000,000 characters"),
        ("title([notes for a in many])", "1,000,000 characters"),
        ("'a' * 1000000000000", "wrong kind"),
        ("dice * 1000000000000", "wrong kind"),
        ("'%999999999d' % 1", "wrong kind"),
        ("[many for a in many]", "cannot hold another list"),
        ("dice[0]", "no place 0"),
        ("dice[1.5]", "no place 1.50"),
        ("missing", "not a name"),
    ],
    ids=lambda text: text[:30],
)
def test_what_has_no_result(text, cause):
    with pytest.raises(Miscalculation, match=cause):
        result(text)


def test_templates_and_workings_have_the_same_limits():
    with pytest.raises(Miscalculation, match="1,000,000 characters"):
        fill("{notes}" * 1000, Hero())
    with pytest.raises(Miscalculation, match="past the limit"):
        terms_of("unlimited + unlimited", Hero(), "")


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "eval('1')",
        "getattr(weapon, 'data')",
        "__builtins__",
        "''.__class__",
        "might.real",
        "dice.__len__",
        "class.upper()",
        "weapon.plus()",
        "max.run",
        "(lambda: 1)()",
        "f'{weapon}'",
        "(a := 1)",
        "max(*dice)",
        "max(dice, key=abs)",
        "{1: 2}",
        "dice[1:2]",
        "b'a'",
        "...",
        "None",
        "[1 for weapon.id in dice]",
    ],
)
def test_nothing_of_python_is_in_reach(text):
    with pytest.raises(Refusal):
        result(text)


@pytest.mark.parametrize("name", ["__class__", "__class____", "__dict__", "data", "shape", "extra", "stored", "rows"])
def test_an_attribute_of_python_is_only_a_field_that_nothing_has(name):
    assert [result(f"{holder}.{name}") for holder in ("weapon", "bonus", "pack")] == [0, 0, [0, 0, 0]]


def test_an_entry_reads_as_its_name_wherever_text_is_made():
    assert result("counted(2, weapon)") == "2 War Axes"


def test_a_game_in_python_has_expressions_too():
    values = {"guard": "2 * might + edge", "edge": "might // 2", "share": "6 / (might - 3)", "loop": "loop + 1"}
    rules = {"scores": {"might": {}}, "values": {key: {"formula": text} for key, text in values.items()}}
    found = {key: derive(key, rules, {"might": 3}, Effects({})) for key in values}
    assert [value.value for value in found.values()] == [7, 1, 0, 0]
    assert "divides by zero" in found["share"].working
    assert "depends on itself" in found["loop"].working


_ANY_FORMS = [
    *[f"(@ {sign} @)" for sign in ("+", "-", "*", "/", "//", "%", "<", "==", "in", "and", "or")],
    *[f"{name}({arguments})" for name in (*FUNCTIONS, "known") for arguments in ("@", "@, @")],
    *["(-@)", "(not @)", "(@ if @ else @)", "[@, @]", "(@)[@]", "(@).slots", "(@).tags", "[@ for it in @ if @]"],
]
_ANY_ATOMS = ["0", "2", "0.1", "unlimited", "'axe'", "''", "[]", "it", *NAMES.keys() - {"notes", "many"}]
_NUMBER_FORMS = [
    *[f"(@ {sign} @)" for sign in ("+", "+", "-", "-", "*", "//", "%", ">", "or")],
    *["min(2, @)", "max(@, 1)", "max(@, @)", "abs(@)", "floor(@ / 3)", "(-@)", "(@ if @ else @)", "bonus[@]"],
    *["sum(it.slots * @ for it in pack if @)", "sum(it + @ for it in dice)"],
]
_NUMBER_ATOMS = ["1", "7", "0.5", "might", "wits", "zero", "weapon.slots", "sum(pack.slots)", "max(0, dice)"]


def made_up(chance, forms, atoms, depth):
    if not depth or chance.random() < 0.2:
        return chance.choice(atoms)
    first, *rest = chance.choice(forms).split("@")
    return first + "".join(made_up(chance, forms, atoms, depth - 1) + piece for piece in rest)


def attempt(work, *given):
    try:
        return work(*given)
    except Refusal as refusal:
        return refusal


@pytest.mark.parametrize("seed", range(4))
def test_the_terms_of_a_working_add_up_to_its_value(seed):
    chance, compared = random.Random(seed), 0
    for _ in range(200):
        text = made_up(chance, _NUMBER_FORMS, _NUMBER_ATOMS, 3)
        if not isinstance(value := attempt(result, text), Refusal):
            assert sum(term.amount for term in terms_of(text, Hero(), "")) == pytest.approx(as_number(value)), text
            compared += 1
    assert compared > 150


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_a_plain_result_or_a_refusal(seed):
    chance, results = random.Random(seed), 0
    for _ in range(500):
        text = made_up(chance, _ANY_FORMS, sorted(_ANY_ATOMS), chance.randint(1, 3))
        while chance.random() < 0.3:
            at = chance.randrange(len(text) + 1)
            text = (
                text[:at] + chance.choice("()[]{}'\"“.,:=*#\\ \n\t\0\ud800é０ej_") + text[at + chance.randint(0, 2) :]
            )
        value = attempt(result, text)
        assert isinstance(value, int | float | str | list | Item | Lookup | Refusal), text
        assert isinstance(attempt(kind_of, text, Hero(), {}), Kind | Refusal), text
        assert isinstance(attempt(terms_of, text, Hero(), ""), list | Refusal), text
        for said in (attempt(words, text, titled), attempt(fill, f"{{{text}:+}}", Hero())):
            assert "builder_py" not in str(said), text
        results += not isinstance(value, Refusal)
    assert results > 50
