"""A translation changes what is read, and never a number, a key or a rule."""

import ast
import shutil
from copy import deepcopy
from importlib.metadata import EntryPoint

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.expressions.syntax import Blank, parse, parse_template
from builder_py.core.language import CONTEXT, ENGLISH, Language, use_language
from builder_py.core.paths import HOME
from builder_py.core.reading.data import Source, read_packs
from builder_py.core.refusal import Refusal
from builder_py.engine.library import Library
from builder_py.translating.game_texts import common_texts
from builder_py.translating.games import TranslatedLibrary, prompts, texts_of
from builder_py.translating.pages import language_of
from builder_py.translating.templates import pattern_fault, results, template_fault
from tests.shipped import LIBRARY

JAPANESE = Language("ja")
GAME = """\
name: Duel
scores: [Grit]
catalogs:
  blades: {fields: {style: text, reach: text, lore: text, cost: {type: number, show: "{} gold"}}}
blades:
  sabre: {style: fast, reach: d6, lore: Curved, cost: 3}
lookups:
  ladder: {0: Poor, 1+: Good}
  sides: {0: low, 1+: high}
choices:
  blade: {pick: blades, hint: "{blade.lore}, {ladder[grit]}: {counted(grit, 'point')}"}
values:
  speed: 2 if blade.style == "fast" and sides[grit] == "low" else 1
checks:
  slow: {require: speed > 1, says: Too slow., level: note, code: slow, step: blade}
trackers:
  wind: {max: 3, refill: Rest}
tables:
  omens: {dice: d4, rows: {1-2: Crows, 3 or more: Rain}}
"""
DAGGER = "  dagger: {name: Main Gauche, style: slow}\n"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "data/duel").mkdir(parents=True)
    (tmp_path / "data/duel/game.yaml").write_text(GAME)
    return tmp_path


def write(project, game, entries):
    catalog = Catalog()
    for context, original, translation, *flags in entries:
        catalog.add(original, translation, context=context, flags=flags)
    file = project / "data" / game / "translations/ja.po"
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as out:
        write_po(out, catalog)
    return TranslatedLibrary(Library(project), JAPANESE)


@pytest.mark.parametrize(
    ("original", "translation"),
    [
        ("{it} needs {cost:+}.", "{cost:+}が{ it }に必要です。"),
        ('{counted(n, "point")}', "{n}点"),
        ("{n} left", '{plural(n, "Queda", "Quedan")} {counted(n, "punto", "puntos")}'),
        ("{ordinal(level)} dan", "{level}段"),
        ("{'Fast' if it.tag == 'kata' else ''}", "{'速い' if it.tag == 'kata' else ''}"),
        ("{join(' ', 'Milestone', level - 1)}", "{join('', '節目', level - 1)}"),
    ],
)
def test_a_template_may_be_reworded(original, translation):
    assert template_fault(original, translation) == ""


@pytest.mark.parametrize(
    ("original", "translation", "cause"),
    [
        ("{cost + 1}", "{cost + 2}", "It has {cost + 2} where the original has {cost + 1}."),
        ("{it} needs {cost:+}.", "{it}", "It lacks {cost:+}"),
        ("Too slow.", "{speed}", "It has {speed}, which the original lacks."),
        ("{cost:+}", "{cost}", "It has {cost} where"),
        ("{'a' if it.tag == 'kata' else ''}", "{'a' if it.tag == '型' else ''}", "Change only the quoted words"),
        ("{moves['attack'].energy}", "{moves['ataque'].energy}", "Change only the quoted words"),
        ("{'Barred' if barred else ''}", "{'' if barred else 'Libre'}", "Change only the quoted words"),
        ("{it}", "{it", "without its partner"),
    ],
)
def test_a_template_may_not_compute_anything_else(original, translation, cause):
    assert cause in template_fault(original, translation)


def test_a_pattern_keeps_its_braces():
    assert pattern_fault("{} gold", "金貨{}枚") == ""
    assert pattern_fault("{:+} gold", "{0.real} oro") == "It must hold {:+} once, and no other brace."


def test_only_what_is_shown_is_listed(duel):
    listed = {text.original for text in texts_of(Library(duel), "duel")}
    assert {"Duel", "Curved", "{} gold", "Poor", "Too slow.", "Crows", "Sabre", "Blade", "Style", "Rest"} <= listed
    assert listed.isdisjoint({"fast", "low", "d6", "d4", "3 or more", "note", "slow", "blade", "blades", "Waiver"})


def test_a_file_cannot_reach_a_number_or_a_rule(duel):
    library = write(
        duel,
        "duel",
        [
            ("values.speed.formula", '2 if blade.style == "fast" and sides[grit] == "low" else 1', "9"),
            ("blades.sabre.cost", "3", "0"),
            ("blades.sabre.style", "fast", "速い"),
            ("checks.slow.level", "note", "error"),
            ("trackers.wind.refill[1]", "Rest", "休息"),
        ],
    )
    assert library.read("duel") == Library(duel).read("duel")
    assert library.messages(["duel"]) == {f"id{CONTEXT}Rest": "休息"}


@pytest.mark.parametrize(
    ("typed", "meant"), [("Cavalry Sword", "sabre"), ("Main Gauche", "dagger"), ("短剣", "dagger"), ("Axe", "axe")]
)
def test_a_file_may_call_an_entry_by_its_original_name(duel, typed, meant):
    """The sabre’s translated name is the dagger’s original one."""
    named = GAME.replace("  sabre: {", "  sabre: {name: Cavalry Sword, ").replace("lookups:", DAGGER + "lookups:")
    (duel / "data/duel/game.yaml").write_text(named)
    names = [("blades.sabre.name", "Cavalry Sword", "Main Gauche"), ("blades.dagger.name", "Main Gauche", "短剣")]
    library = write(duel, "duel", names)
    use_language(Language("ja", library.messages(["duel"])))
    pack = Source("prices.yaml", f"pack: prices\ngame: duel\nblades:\n  {typed}: {{cost: 9}}\n".encode())
    assert list(read_packs([pack], [library.game("duel")], library.rules)[0]["blades"]) == [meant]


def test_a_moved_text_is_found_and_a_stale_one_falls_back(duel):
    entries = [("old.place", "Crows", "鴉"), ("blades.sabre.lore", "Bent", "曲"), ("name", "Duel", "決闘", "fuzzy")]
    library = write(duel, "duel", [*entries, ("blades.sabre.name", "Sabre", "サーベル")])
    before = deepcopy(library.source.rules(library.source.game("duel")))
    rules = library.rules(game := library.game("duel"))
    assert (game.name, rules["tables"]["omens"]["rows"][0]["text"]) == ("Duel", "鴉")
    assert (rules["blades"]["sabre"]["lore"], rules["blades"]["sabre"]["name"]) == ("Curved", "サーベル")
    assert library.source.rules(game) == before


@pytest.mark.parametrize(
    "translation", ["{blade.lore}", "{counted(blade.lore, 'x')}, {ladder[grit]}: {counted(grit, 'point')}"]
)
def test_a_faulty_template_is_refused_with_its_place(duel, translation):
    original = "{blade.lore}, {ladder[grit]}: {counted(grit, 'point')}"
    with pytest.raises(Refusal, match=r"ja\.po: line \d+: choices\.blade\.hint: \S"):
        write(duel, "duel", [("choices.blade.hint", original, translation)]).game("duel")


def test_a_shipped_game_takes_its_prompts_from_the_interface_and_keeps_its_names():
    found = {(context, text) for context, text, _ in prompts(LIBRARY, "konsei")}
    assert {("konsei", "Choose a class."), ("common", "Waiver"), ("id", "New round")} <= found
    assert {text for _, text in found}.isdisjoint({"Samurai", "Konsei Reiyotan", "Akiyama", "{it.text}"})
    messages = {f"konsei{CONTEXT}Choose a class.": "クラスを選んでください。", f"common{CONTEXT}Waiver": "特例"}
    read = TranslatedLibrary(LIBRARY, Language("ja", messages)).read("konsei")
    assert read["design"]["choices"]["class"]["problems"]["todo"]["says"] == "クラスを選んでください。"
    assert read["rules"]["rules"]["waiver"]["name"] == "特例"


def test_a_game_in_python_has_its_rules_translated(tmp_path, monkeypatch):
    fixture = HOME / "tests/fixtures/lantern"
    monkeypatch.syspath_prepend(fixture)
    shutil.copytree(fixture / "lantern/data", tmp_path / "data")
    point = EntryPoint("lantern", "lantern:GAME", "rulewright.games")
    monkeypatch.setattr("builder_py.engine.library.entry_points", lambda group: [point])
    library = write(tmp_path, "lantern", [("scores.grit.name", "Grit", "根性")])
    assert library.rules(library.game("lantern"))["scores"]["grit"]["name"] == "根性"
    assert library.original_language("lantern") is None


def test_a_page_names_its_language():
    assert language_of("lantern/index.pt-BR.md", ["pt-BR"]) == ("lantern/index.md", "pt-BR")
    assert language_of("lantern/v1.2.md", ["ja"]) == ("lantern/v1.2.md", "")


def scrambled(text):
    def words(plain):
        return "".join(chr(0x3041 + ord(letter) % 80) if letter.isalpha() else letter for letter in plain)

    def expression(written):
        tree = deepcopy(parse(written))
        for part in results(tree):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                part.value = words(part.value)
        return ast.unparse(tree)

    if text.kind != "template":
        return expression(text.original) if text.kind == "expression" else words(text.original)
    return "".join(
        f"{{{expression(part.expression)}{':' * bool(part.style)}{part.style}}}"
        if isinstance(part, Blank)
        else words(part)
        for part in parse_template(text.original)
    )


def essence(library, name, character):
    game = library.game(name)
    sheet = evaluate(game, character, library.rules(game))
    return {
        "numbers": {key: value.value for key, value in (sheet.scores | sheet.derived).items()} | sheet.skills,
        "rows": [
            (key, row.value and row.value.value) for section in sheet.sections for key, row in section.keyed().items()
        ],
        "trackers": [(each.key, each.start, each.high, each.events) for each in sheet.trackers],
        "problems": [(each.level, each.code, each.rule, each.step, each.at) for each in sheet.problems],
        "steps": [step.id for step in game.steps],
    }


@pytest.mark.parametrize("name", ["konsei", "grayleaf"])
def test_walkthroughs_are_the_same_under_scrambled_prompts(name):
    characters = [each["character"] for each in LIBRARY.walkthroughs(LIBRARY.game(name)).values()]
    characters.append(LIBRARY.game(name).blank)
    expected = [essence(LIBRARY, name, character) for character in characters]
    texts = {text.original: text for text in (*common_texts(), *texts_of(LIBRARY, name))}
    messages = {context + CONTEXT + text: scrambled(texts[text]) for context, text, _ in prompts(LIBRARY, name)}
    use_language(language := Language("ja", messages))
    library = TranslatedLibrary(LIBRARY, language)
    assert [essence(library, name, character) for character in characters] == expected


@pytest.mark.parametrize("name", ["lantern", "cairn", "fate-accelerated"])
def test_characters_are_the_same_under_a_scrambled_translation(name, tmp_path):
    shutil.copytree(HOME / "examples" / name, tmp_path, dirs_exist_ok=True)
    source = Library(tmp_path)
    game = source.game(name)
    characters = [game.blank, *(each["character"] for each in source.walkthroughs(game).values())]
    characters += [surprise(game, source.rules(game), seed, 1 + seed % 3 * bool(game.growth)) for seed in range(6)]
    expected = [essence(source, name, character) for character in characters]

    library = write(tmp_path, name, [(text.context, text.original, scrambled(text)) for text in texts_of(source, name)])
    use_language(Language("ja", library.messages([name])))
    names = [entry["name"] for entry in library.rules(library.game(name))["scores"].values()]
    assert names and not any(map(str.isascii, names))
    assert [essence(library, name, character) for character in characters] == expected
    assert library.walkthroughs(library.game(name)) == source.walkthroughs(game)
