import json
import re
from functools import cache
from html.parser import HTMLParser

import pytest

import builder_py
from builder_py.core.dice import parse
from builder_py.core.game import Game
from builder_py.core.language import ENGLISH, Language, use_language
from builder_py.core.records import Character, Data
from builder_py.core.rules import overlay
from builder_py.core.sheet import Sheet, Tracker
from builder_py.engine.library import Library
from builder_py.site.roll20 import files
from tests.roll20.tabletop import imported, rows
from tests.samples import DANA, MASAMUNE, edited

LIBRARY = Library()
GAMES = pytest.mark.parametrize("game", ["konsei", "grayleaf"])
FILTERED = re.compile("eval|data:|cookie|window|parent|this|behaviou?r|expression|moz-binding", re.IGNORECASE)


def sheet_files(game, pack=None):
    return files(LIBRARY.game(game), overlay(LIBRARY.rules(LIBRARY.game(game)), pack or {}))


@cache
def html(game):
    return sheet_files(game)[f"{game}.html"]


def export(file, **fields):
    return builder_py.export(edited(file, **fields))


class Elements(HTMLParser):
    """Each element as its tag, its attributes and the repeating section that it is in."""

    def __init__(self, text):
        super().__init__()
        self.found, self.section = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.section = dict(attributes)["class"] if tag == "fieldset" else self.section
        self.found.append((tag, dict(attributes), self.section))

    def handle_endtag(self, tag):
        self.section = "" if tag == "fieldset" else self.section

    def names(self, prefix):
        named = ((attributes.get("name", ""), section) for _, attributes, section in self.found)
        return [(section, name.removeprefix(prefix)) for name, section in named if name.startswith(prefix)]


def chat(game, attributes, button, row=None):
    """What a roll button sends, once Roll20 has put the attributes in."""
    command = re.search(rf'name="roll_{button}_check"[^>]* value="([^"]*)"', html(game))[1]
    values = attributes | {f"row_{name}": value for name, value in (row or {}).items()}
    return re.sub(r"@\{(\w+)\}", lambda name: values[name[1]], command)


def named(attributes, section):
    return {row["name"]: row for row in rows(attributes, section)}


def test_an_export_fills_the_konsei_sheet():
    [sheet] = imported(html("konsei"), export(MASAMUNE))
    numbers = {"courage": 2, "fate": -1, "energy": 11, "wounds": 5, "defense": 14, "command_energy": 2, "cohesion": 4}
    assert {key: int(sheet[key]) for key in numbers} == numbers
    assert (sheet["character_name"], sheet["sheet_status"], sheet["sheet_paste"]) == (
        "Kagura Masamune",
        "Imported.",
        "",
    )
    assert sheet["wounds_working"] == "3 base + 1 Physique + 1 Tough"
    assert sheet["now_wounds"] == sheet["now_wounds_max"] == "5"
    assert named(sheet, "skills")["Horsemanship"]["pips"] == "1"
    listed = [value for name, value in sheet.items() if name.endswith("_row_name")]
    assert {"Tough", "Uchigatana", "Ashigaru Spearmen"} <= set(listed)
    assert chat("konsei", sheet, "courage") == "/roll 2d10+2 [Kagura Masamune: Courage]"
    assert chat("konsei", sheet, "fate") == "/roll 2d10-1 [Kagura Masamune: Fate]"


def test_an_export_fills_the_grayleaf_sheet():
    [sheet] = imported(html("grayleaf"), export(DANA))
    assert [sheet[key] for key in ("health", "stamina", "movement", "movement_text")] == ["12", "15", "75", "75 ft"]
    skills = named(sheet, "skills")
    assert chat("grayleaf", sheet, "row", skills["Firearms"]) == "/roll 6d6 [Dana Reyes: Firearms]"
    assert skills["Stealth"]["dice"].startswith("?{Roll with|Charisma,3d6|Constitution,5d6|")
    assert (skills["Stealth"]["rolls"], sheet["health_rolls"]) == ("1", "0")


def without_row_ids(attributes):
    return sorted((re.sub("_-m[0-9]+_", "_", name), value) for name, value in attributes.items())


@pytest.mark.parametrize("clicks", [1, 2])
def test_a_second_import_leaves_nothing_of_the_first(clicks):
    grown = builder_py.export(builder_py.random_character("konsei", seed=3, level=10))
    alone = export(MASAMUNE, squad=None)
    *_, replaced = imported(html("konsei"), grown, export(MASAMUNE), alone, clicks=clicks)
    assert replaced["cohesion"] == ""
    assert without_row_ids(replaced) == without_row_ids(imported(html("konsei"), alone)[0])


@GAMES
def test_every_number_and_row_of_an_export_arrives_in_a_field_of_the_sheet(game):
    exports = [builder_py.export(builder_py.random_character(game, seed, level=seed)) for seed in range(1, 11)]
    fields = set(Elements(html(game)).names("attr_"))
    for text, attributes in zip(exports, imported(html(game), *exports), strict=True):
        sheet = json.loads(text)["sheet"]
        numbers = {key: value["value"] for key, value in (sheet["scores"] | sheet["derived"]).items()}
        assert {key: float(attributes[key]) for key in numbers} == numbers
        for section, listed in sheet["sections"].items():
            arrived = rows(attributes, re.sub("[-_]", "", section))
            assert [(row["name"], row["dice"]) for row in arrived if "?" not in row["dice"]] == [
                (row["name"], row.get("dice", "")) for row in listed if "dice_with" not in row
            ]
        assert {re.fullmatch("(?:(.*)_-m[0-9]+_)?(.*)", name).groups("") for name in attributes} <= fields


def test_a_name_stays_text():
    name = "[[1d6]] @{x} %{y|z} ?{q} &{template:t} #macro ]\n/w gm hi"
    [sheet] = imported(html("grayleaf"), export(DANA, name=name, weapons=[{"name": name, "skill": "firearms"}]))
    [weapon] = rows(sheet, "weapons")
    assert sheet["character_name"] == weapon["name"] == name
    assert re.fullmatch(r"/roll 6d6 \[[^][{}@%?&#\n]+\]", chat("grayleaf", sheet, "row", weapon))


def rolled(*rolls):
    """The rows that the sheet makes of skills with these fields."""
    file = json.loads(export(MASAMUNE))
    file["sheet"]["sections"]["skills"] = [{"name": "Skill", **roll} for roll in rolls]
    return rows(imported(html("konsei"), json.dumps(file))[0], "skills")


def test_each_kind_of_dice_is_put_into_roll20s_syntax():
    same = ["d20", "2d10-1", "0d6", "4dF+2", "4d6kh3", "2d20kl1+5", "d6!", "3d6*10", "10-2d6", "5d6=6", "d660", "-3"]
    wanted = {text: text for text in same} | {
        "5d6>=5": "5d6>5",
        "5d6>4+1": "5d6>5+1",
        "5d6<=2": "5d6<2",
        "5d6<3": "5d6<2",
        "4dF<0": "{4dF+1}<0",
        "2d20kh1>=15": "2d20kh1>15",
        "5d10!>=8": "{5d10!}>8",
        "5d10!kh3": "5d10!!kh3",
        "2d6kh0": "0d6",
        "d66*2": "(d6*10+d6)*2",
        "3d6>=5+d4": "[[3d6>5]]+d4",
        "max(d8!,d6!)-2": "{d8!,d6!}kh1-2",
        "max(d4-1,1)": "{d4-1,1+0d0}kh1",
        "min(5d6>=5,3)": "{[[5d6>5]]+0d0,3+0d0}kl1",
        "min(max(d4,d6)+1,d66)*2": "{{d4,d6}kh1+1,(d6*10+d6)}kl1*2",
    }
    assert [parse(text).text for text in wanted] == list(wanted)
    assert [row["dice"] for row in rolled(*({"dice": text} for text in wanted))] == list(wanted.values())


def test_a_query_holds_dice_with_commas_and_braces():
    [row] = rolled({"dice_with": {"Wit": "max(d8!,d6!)", "Luck": "@{x}", "Grit": "d4"}})
    assert row["dice"] == "?{Roll with|Wit,{d8!&#44;d6!&#125;kh1|Grit,d4}"


def test_only_dice_are_rolled():
    texts = ["1d6\n/w gm [[1d4]]", "d6\n", "d6+@", "max(d6,@{x})", "max(d6)", "max(d6,d8", "2max(d6,d8)", "d6,d8"]
    texts += ["{d6}", "d6;", "d6+", "d6+" * 70 + "1", ["d6"], 6]
    assert [(row["dice"], row["rolls"]) for row in rolled(*({"dice": text} for text in texts))] == [("", "0")] * 14


def test_a_game_with_boxes_and_a_condition_needs_no_scores_or_skills():
    trackers = (Tracker("stress", "Stress", 0, 3, kind="boxes"), Tracker("dazed", "Dazed", 0, 1, kind="condition"))
    bare = Sheet("", "", 1, {}, {}, {}, (), (), {}, (), trackers, {})
    game = Game("bare", "Bare", "bare-v1", Character, Data, {"schema": "bare-v1"}, lambda *_: bare, (), {})
    page = files(game, {})["bare.html"]
    sheet = {"name": "Ash", "summary": "", "scores": {}, "derived": {}, "sections": {}, "problems": []}
    sheet["trackers"] = {
        "stress": {"name": "Stress", "kind": "boxes", "now": 2, "high": 3},
        "dazed": {"name": "Dazed", "kind": "condition", "now": 1, "high": 1},
        "luck": {"name": "Luck", "now": 4, "high": 5},
    }
    [attributes] = imported(page, json.dumps({"schema": "bare-v1", "sheet": sheet}))
    assert [attributes[name] for name in ("now_stress", "now_stress_max", "now_dazed")] == ["2", "3", "1"]
    assert named(attributes, "sheetmore")["Luck"]["tag"] == "4 / 5"
    assert ("input", {"type": "checkbox", "name": "attr_now_dazed", "value": "1"}, "") in Elements(page).found
    assert re.findall("<h3>(.*?)</h3>", page) == ["In play", "Other numbers", "Problems and notes", "Import"]


@pytest.mark.parametrize(("accent", "used"), [("#1f6f8b", "#1f6f8b"), ("1f6f8b", "#1f6f8b"), ("}", "#888")])
def test_the_sheet_has_the_games_accent(accent, used):
    game = LIBRARY.game("konsei")._replace(look={"accent": accent})
    assert re.findall("--accent: (.*);", files(game, LIBRARY.rules(game))["konsei.css"])[-1] == used


def test_a_number_that_the_sheet_was_built_without_is_listed():
    [sheet] = imported(html("grayleaf"), export(DANA, custom={"values": {"luck": {"name": "Luck", "base": 7}}}))
    assert named(sheet, "sheetmore")["Luck"]["text"] == "7"


def test_a_failed_import_says_why_and_changes_nothing():
    good = export(MASAMUNE)
    damaged = json.loads(good)
    damaged["sheet"]["sections"]["skills"].append(None)
    causes = {
        " ": "Paste the text",
        good[:-30]: "cut off",
        "null": "not a hy-character-v1 character",
        export(DANA): "not a hy-character-v1 character",
        MASAMUNE.read_text(): "no computed sheet",
        json.dumps(damaged): "damaged",
    }
    before, *failures = imported(html("konsei"), f"\ufeff{good}", *causes)
    assert before["wounds"] == "5"
    for (paste, cause), after in zip(causes.items(), failures, strict=True):
        assert cause in after["sheet_status"]
        assert after == before | {"sheet_paste": paste, "sheet_status": after["sheet_status"]}


AWKWARD = {
    "values": {
        key: {"name": "This medieval <b>window</b></script>", "base": 1}
        for key in ("medieval", "character-name", "energy-max", "health-text", "気", "row-name", "</script>")
    }
}


@GAMES
@pytest.mark.parametrize("pack", [None, AWKWARD], ids=["base", "awkward"])
def test_the_sheet_keeps_to_roll20s_names_and_words(game, pack):
    made = sheet_files(game, pack)
    manifest = json.loads(made["sheet.json"])
    assert set(made) == {manifest["html"], manifest["css"], "sheet.json"}
    assert not FILTERED.findall(made[manifest["html"]] + made[manifest["css"]])
    elements = Elements(made[manifest["html"]])
    assert made[manifest["html"]].count("</script>") == 1
    for tag, attributes, section in elements.found:
        assert tag in ("div", "span", "p", "h3", "label", "input", "textarea", "button", "fieldset", "script")
        assert "id" not in attributes
        assert re.fullmatch("(repeating_[a-z0-9]+)?", section)
        if tag in ("input", "textarea", "button"):
            pattern = {"roll": r"roll_\w+", "action": "act_[a-z]+"}.get(attributes.get("type"), "attr_[a-z0-9_]+")
            assert re.fullmatch(pattern, attributes["name"])
        for used in re.findall(r"@\{(.*?)\}", attributes.get("value", "")):
            assert {(section, used), ("", used)} & set(elements.names("attr_"))
    fields = elements.names("attr_")
    assert len(fields) == len(set(fields))
    assert not {name for section, name in fields if section} & {name for section, name in fields if not section}


def test_a_filtered_word_in_an_id_still_gets_its_number():
    custom = {"values": {"medieval": {"base": 7}}}
    [sheet] = imported(sheet_files("grayleaf", custom)["grayleaf.html"], export(DANA, custom=custom))
    assert sheet["medie0val"] == "7"


def test_a_translated_sheet_keeps_its_attributes_and_gets_past_the_word_filter():
    english, exported = html("konsei"), export(MASAMUNE)
    # In JSON's escapes, “の” ends in an e, which would join “val” in a filtered word.
    messages = {"Import": "<Medieval>", "Imported.": "のval medieval", "Nothing was changed.": "Sin cambios."}
    use_language(Language("es", messages))
    try:
        translated = sheet_files("konsei")["konsei.html"]
    finally:
        use_language(ENGLISH)
    assert "<h3>&lt;Medi&#101;val&gt;</h3>" in translated and not FILTERED.search(translated)
    assert Elements(translated).names("attr_") == Elements(english).names("attr_")
    filled, refused = imported(translated, exported, "")
    assert (filled["sheet_status"], filled["wounds"]) == ("のval medieval", "5")
    assert refused["sheet_status"].startswith("Sin cambios. ")
