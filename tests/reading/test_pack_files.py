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


def test_a_pack_may_refer_to_another(read):
    packs = read(f"{HEAD}gear: {{lute: {{skill: music}}}}", "game: grayleaf\nskills: {music: {name: Music}}")
    assert packs[0]["gear"]["lute"]["skill"] in packs[1]["skills"]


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
        ("wepons: {}", "line 3: wepons: This is not a field that we know. Did you mean “weapons”?"),
        ("gear:\n  kit: {}\n  kit: {}", "line 5: “kit” is a duplicate of line 4"),
        ("gear:\n  lock-picks: {}\n  Lock Picks: {}", "line 5: gear.Lock Picks: This is a duplicate"),
        ("gear:\n  Lock Picks:\n    price: cheap", "line 5: gear.lock-picks.price: It must be a number, not “cheap”"),
        ("gear:\n  First Aid Kit:\n    sdm: 100", "line 5: gear.first-aid-kit.sdm: 100 is past the limit"),
        ("gear:\n  - name: Kit", "line 3: gear: It must be a group of named entries"),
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
