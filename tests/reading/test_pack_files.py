import json

import pytest
import yaml

from builder_py import Refusal, load_packs
from builder_py.core.limits import DEPTH, FILE_BYTES
from builder_py.core.reading import yamltext
from tests.samples import DANA, GRAYLEAF_PACK

HEAD = "pack: Ours\ngame: grayleaf\n"


@pytest.fixture(params=["C", "pure, as in the browser"])
def read(request, tmp_path, monkeypatch):
    if request.param != "C":
        monkeypatch.setattr(yamltext, "_LOADER", yaml.BaseLoader)
    monkeypatch.chdir(tmp_path)

    def read(*texts):
        names = [f"{name}.yaml" for name in "abc"[: len(texts)]]
        for name, text in zip(names, texts, strict=True):
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return load_packs(names)

    return read


@pytest.mark.parametrize("name", ["no", "1.10", "010", "1e3", "2027-01-04", "12:30", "null", "~", "on", "0x1F"])
def test_an_unquoted_name_stays_as_typed(read, name):
    assert read(f"{HEAD}gear:\n  thing:\n    name: {name}\n")[0]["gear"]["thing"]["name"] == name


def test_a_tag_runs_nothing(read):
    [pack] = read(f"{HEAD}gear:\n  thing:\n    name: !!python/name:os.getcwd words\n")
    assert pack["gear"]["thing"] == {"name": "words"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_another_editors_pack_is_the_same(read, encoding):
    assert read(GRAYLEAF_PACK.read_text().replace("\n", "\r\n").encode(encoding)) == load_packs([GRAYLEAF_PACK])


def test_json_is_the_same_pack_whatever_its_file_is_called(read):
    packs = load_packs([GRAYLEAF_PACK])
    assert read(json.dumps(packs[0], indent="\t")) == packs


def test_names_stand_for_ids_and_fields(read):
    [pack] = read("Game: Grayleaf\nGear:\n  Lock Picks:\n    Skill: Martial Arts\n    effects: {Maximum Warp: +1}\n")
    assert (pack["pack"], pack["game"]) == ("a", "grayleaf")
    assert pack["gear"] == {"lock-picks": {"name": "Lock Picks", "skill": "martial-arts", "effects": {"max_warp": 1}}}


def test_aliases_and_merges_work(read):
    [pack] = read(
        f"{HEAD}gear:\n  a: &a {{price: 1, sdm: 1}}\n  b: &b {{price: 2, text: B}}\n  c: {{<<: [*a, *b], sdm: 3}}"
    )
    assert pack["gear"]["c"] == {"price": 1, "sdm": 3, "text": "B"}


def test_names_that_differ_in_a_sign_are_two_entries(read):
    skills = "skills:\n  Sword +1:\n  Sword -1:\n  Null:\n"
    gear = "gear:\n  a: {skill: Sword -1}\n  b: {skill: Sword +1}\n  c: {skill: Null}\n  d: {skill: ~}\n"
    for packs in (read(HEAD + gear + skills), read(HEAD + gear, f"game: grayleaf\n{skills}")):
        names = {key: entry["name"] for key, entry in packs[-1]["skills"].items()}
        assert names == {"sword-1": "Sword +1", "sword-1-2": "Sword -1", "null": "Null"}
        assert [entry.get("skill") for entry in packs[0]["gear"].values()] == ["sword-1-2", "sword-1", "null", None]


def test_a_signed_name_alone_has_its_plain_id_and_takes_no_other_entrys(read):
    assert list(read(f"{HEAD}gear:\n  Sword -1:")[0]["gear"]) == ["sword-1"]
    [pack] = read(f"{HEAD}gear:\n  Rope+:\n  rope:\n  Rope 2:")
    assert list(pack["gear"]) == ["rope-3", "rope", "rope-2"]


def test_numbers_are_read_as_people_write_them(read):
    [pack] = read(f"{HEAD}gear:\n  kit:\n    price: 1.500,25 €\n    sdm: −1\nsettings:\n  wallet: $1,500")
    assert (pack["gear"]["kit"], pack["settings"]) == ({"price": 1500.25, "sdm": -1}, {"wallet": 1500})


@pytest.mark.parametrize("text", ['{"pack": null, "schema": null, "game": "grayleaf"}', "pack:\ngame: grayleaf"])
def test_a_pack_with_no_name_has_its_files(read, text):
    assert read(text)[0]["pack"] == "a"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("point_buy_low: 3\n  point_buy_high: 1", r"line 4: settings\.point_buy_high: .* is 1, .* less than .* is 3"),
        ("point_buy_low: 9", r"line 3: settings\.point_buy_low: .* less than .* is 9"),
    ],
)
def test_a_range_that_runs_backwards_is_refused(read, settings, cause):
    with pytest.raises(Refusal, match=cause):
        read(f"game: konsei\nsettings:\n  {settings}")


def test_thresholds_may_be_unordered_level_or_unfinished(read):
    rows = "[{level: 4, exp: 50}, {level: 3}, {level: 2, exp: 50}, {exp: 1}]"
    assert len(read(f"{HEAD}settings: {{exp_thresholds: {rows}}}")[0]["settings"]["exp_thresholds"]) == 4


def test_a_pack_may_refer_to_another(read):
    packs = read(f"{HEAD}gear: {{lute: {{skill: music}}}}", "game: grayleaf\nskills: {music: {name: Music}}")
    assert packs[0]["gear"]["lute"]["skill"] in packs[1]["skills"]


THRESHOLD = "settings:\n  exp_thresholds:\n  - {level: 3, exp: 50}\n"
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
CHAIN = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {'[' * 30}*a{n}{']' * 30}\n" for n in range(50))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("gear:\n  kit:\n    skill: medcine", "line 5: gear.kit.skill: “medcine” is an unknown reference"),
        ("gear:\n  kit:\n    skill: medcine", "Did you mean “medicine”?"),
        ("gear:\n  kit:\n    effects:\n      helth: 1", "line 6: gear.kit.effects.helth"),
        (
            "gear:\n  kit:\n    prise: 3",
            "line 5: gear.kit.prise: This is not a field that we know. Did you mean “price”?",
        ),
        (f"{THRESHOLD}  - {{level: 3, exp: 60}}", "line 6: settings.exp_thresholds[2].level: Level 3 is given twice"),
        (f"{THRESHOLD}  - {{level: 4, exp: 40}}", "line 6: settings.exp_thresholds[2].exp: “EXP in all” falls from 50"),
        (f"{THRESHOLD}  - {{level: 2, exp: 60}}", "falls from 60 at Level 2 to 50 at Level 3"),
        (f"{THRESHOLD}  - {{level: x, exp: []}}\n  - 3", "“x” is not a number"),
        ("wepons: {}", "line 3: wepons: This is not a field that we know. Did you mean “weapons”?"),
        ("gear:\n  kit: {}\n  kit: {}", "line 5: “kit” is a duplicate of line 4"),
        ("gear:\n  lock-picks: {}\n  Lock Picks: {}", "line 5: gear.Lock Picks: This is a duplicate"),
        ("gear:\n  Lock Picks:\n    price: cheap", "line 5: gear.lock-picks.price: “cheap” is not a number"),
        ("gear:\n  First Aid Kit:\n    sdm: 100", "line 5: gear.first-aid-kit.sdm: “100” is past the limit"),
        ("gear:\n  - name: Kit", "line 3: gear: It must be a group of named entries"),
        (
            "gear:\n  - name: Kit",
            "it is a list. Leave out the dashes. Start each entry with its name and a colon (`Kit:`)",
        ),
        ("gear: {kit: {name: [a, b]}}", "It must be text. Here it is a list."),
        ("gear:\n  kit: {name: 侍é, text: When alone, you gain +2.}", "line 4: gear.kit.text: Inside { } a comma ends"),
        ("gear: {kit: {text: Cheap, name}}", "stops at “Cheap” and loses “name”. Put quotation marks"),
        ("gear: {kit: {price: 1,000,000 }}", "Write a number without commas."),
        ("gear: {kit: {effects: {health: 1,500}}}", "Write a number without commas."),
        ("gear:\n  kit:\n    price: 28.269", "line 5: gear.kit.price: “28.269” is ambiguous"),
        ("gear: {kit: {text: See [page 3]}}", "Put quotation marks around the whole text"),
        ("values: {health: 12}", "write `health: {base: 12}`"),
        ("settings:\n  budget:3", "Put a space after the colon: `budget: 3`"),
        ("settings:\n  budget:3\n  wallet: 2", "Put a space after the colon: `budget: 3`"),
        ("settings:\n  wallet: 2\n  budget:3\ngear: {}", "Put a space after the colon: `budget: 3`"),
        ("gear: {kit: {effects: {health:2}}}", "Put a space after the colon: `health: 2`"),
        ("gear:\n  kit:\n  price: 3", "indent it further"),
        ("gear:\n\tkit: {}", "line 4: It is not valid YAML"),
        ("gear:\n\tkit: {}", "Indent with spaces"),
        ("gear:\n  kit:\n    text: Note: heavy", "quotation marks around text that holds a colon"),
        ('gear: {kit: {name: "\\ud800"}}', "valid"),
        ("gear: {kit: {name: \x07}}", "not valid YAML"),
        ("gear:\xa0{}\nskills: {}", "no-break space"),
        ("---\ngear: {}", "line 4: A second document"),
        ("schema: rulewright-pack-v2", "line 3: schema: “rulewright-pack-v2” is a newer version"),
        ("gear: &self {kit: *self}", "The alias *self names nothing"),
        (BOMB, "aliases repeat more than the limit of 50,000"),
        (f"a: &a {'x' * 99_999}\nb: [{'*a, ' * 99}]", "aliases repeat more than the limit"),
        (CHAIN, f"nested more than {DEPTH}"),
        ("gear: " + "[" * 9_999, f"nested more than {DEPTH}"),
        ("#" * FILE_BYTES, "larger than the limit of 2 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_pack_is_refused_with_its_place_and_cause(read, text, cause):
    with pytest.raises(Refusal, match=r"^a\.yaml: ") as raised:
        read(HEAD + text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pack: Ours", "game: Name the pack’s game"),
        ("game: greyleaf", "Did you mean “grayleaf”?"),
        ("- one", "group of named fields"),
        ("# Nothing yet", "group of named fields"),
        (DANA.read_text(), "is not a pack"),
    ],
    ids=range(5),
)
def test_what_is_no_pack_is_refused(read, text, cause):
    with pytest.raises(Refusal) as raised:
        read(text)
    assert cause in str(raised.value)


def test_every_unknown_name_in_every_file_is_listed(read):
    with pytest.raises(Refusal) as raised:
        read(f"{HEAD}gear:\n  a: {{skill: x}}\n  b: {{skill: y}}", "game: grayleaf\ngeer: {}")
    places = [line.split(": ")[:2] for line in str(raised.value).splitlines()]
    assert places == [["a.yaml", "line 4"], ["a.yaml", "line 5"], ["b.yaml", "line 2"]]


def test_mistakes_of_every_kind_are_listed_at_once_in_the_files_order(read):
    entries = ["{skill: x}", "{sdm: 100, price: cheap}", "{text: One, two}", "{prise: 1}", "{skill: [x]}", "7"]
    with pytest.raises(Refusal) as raised:
        read(f"{HEAD}gear:\n" + "".join(f"  e{n}: {entry}\n" for n, entry in enumerate(entries)) + "settings: 3")
    places = [line.split(": ")[2].removeprefix("gear.") for line in str(raised.value).splitlines()]
    assert places == ["e0.skill", "e1.sdm", "e1.price", "e2.text", "e3.prise", "e4.skill", "e5", "settings"]


def test_a_long_list_of_mistakes_says_that_it_goes_on(read):
    with pytest.raises(Refusal) as raised:
        read(json.dumps({"game": "grayleaf", "gear": {f"e{n}": {("sdm", "skill")[n % 2]: "x"} for n in range(30)}}))
    *listed, last = str(raised.value).splitlines()
    assert [line.split(".")[2] for line in listed] == [f"e{n}" for n in range(20)]
    assert "more mistakes" in last


def test_braces_may_hold_quoted_commas_and_empty_fields(read):
    [pack] = read(f'{HEAD}gear: {{侍: {{text: "One, two", price: , name: é}}, b: }}')
    assert pack["gear"] == {"侍": {"text": "One, two", "name": "é"}, "b": {}}


def test_an_ansi_file_is_called_one(read):
    with pytest.raises(Refusal, match=r"Notepad’s “ANSI”, so a character on line 3 .* Save it as UTF-8"):
        read(f"{HEAD}gear: {{Café: {{}}}}".encode("cp1252"))


def test_two_packs_may_not_share_an_id(read):
    with pytest.raises(Refusal, match="Both packs have the id “ours”"):
        read(HEAD, "pack: Renamed\nid: ours\ngame: grayleaf")


def test_packs_in_conflict_are_refused(read):
    assert len(read(f"{HEAD}settings: {{budget: 14}}", "game: grayleaf\nsettings: {budget: 14}")) == 2
    with pytest.raises(Refusal, match=r"a\.yaml and b\.yaml: .* both set settings\.budget"):
        read(f"{HEAD}settings: {{budget: 14}}", "game: grayleaf\nsettings: {budget: 15}")
    with pytest.raises(Refusal, match="Both packs are named “Ours”"):
        read(HEAD, HEAD)


def test_a_pack_of_2000_entries_loads(read):
    entries = "".join(f"  Thing {n}: {{price: {n}, skill: Medicine}}\n" for n in range(2000))
    [pack] = read(f"{HEAD}gear:\n{entries}")
    assert len(pack["gear"]) == 2000
    assert pack["gear"]["thing-1999"] == {"name": "Thing 1999", "price": 1999, "skill": "medicine"}
