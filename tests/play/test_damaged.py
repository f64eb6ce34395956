"""A table, an invitation or an award that is damaged or edited by hand either works or is refused with its cause."""

import json
import random

import pytest

from builder_py.core.files.link import packed
from builder_py.core.refusal import Refusal
from tests.browser.test_engine_monkey import HOSTILE
from tests.play.devices import AWARD, INVITATION, TABLE, Device
from tests.play.test_monkey import Forms
from tests.samples import edited

ODD = [None, True, -1, 0, 1.5, 10**9, 10**30, "", "a/b", HOSTILE, [], [1], [{}], {}, {"a": 1}, {HOSTILE: {}}]


@pytest.fixture
def device():
    return Device("grayleaf")


@pytest.mark.parametrize(
    ("file", "fields", "cause"),
    [
        (TABLE, {"schema": "rulewright-table-v2"}, "newer version"),
        (TABLE, {"schema": "rulewright-table"}, "is not rulewright-table-v1"),
        (TABLE, {"game": "chess"}, "does not have that game"),
        (TABLE, {"game": None}, "game: This field is missing"),
        (TABLE, {"fight": {"round": "soon"}}, r"fight\.round"),
        (TABLE, {"members": {"a": {"character": {"name": "Ash"}}}}, r"members\.a\.character"),
        (TABLE, {"members": {f"m{n}": {} for n in range(201)}}, "limit of 200"),
        (TABLE, {"name": "x" * 2_000_000}, "2 MB"),
        (INVITATION, {"level": 0}, "level"),
        (INVITATION, {"level": 99}, "level"),
        (INVITATION, {"packs": [{"pack": "Odd", "weapons": {"a": {"mag": "many"}}}]}, "mag"),
        (
            INVITATION,
            {"packs": [{"pack": name, "settings": {"wallet": len(name)}} for name in ("A", "Bb")]},
            "conflict",
        ),
        (AWARD, {"id": ""}, "lacks its id"),
        (AWARD, {"mony": 5}, "Did you mean “money”"),
        (INVITATION, {"levle": 5}, "Did you mean “level”"),
        (AWARD, {"exp": -5}, "exp"),
        (AWARD, {"purse": "mattress"}, "purse"),
        (AWARD, {"item": {"list": "notes", "name": "Key"}}, "no place"),
        (AWARD, {"item": {"list": "items", "name": "Key", "entry": "skills/melee"}}, "does not belong"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(device, file, fields, cause):
    with pytest.raises(Refusal, match=cause):
        device.read(json.dumps(edited(file, **fields)))


@pytest.mark.parametrize("file", [TABLE, INVITATION, AWARD], ids=lambda file: file.stem)
def test_what_is_cut_off_is_refused(device, file):
    text, link = file.read_text(encoding="utf-8").strip(), f"https://example.org/builder/#{packed(edited(file))}"
    for share in (0.3, 0.6, 0.98):
        with pytest.raises(Refusal, match=r"sent\.json"):
            device.read(text[: int(len(text) * share)])
        with pytest.raises(Refusal, match="damaged or cut off"):
            device.open(link[: int(len(link) * share)])


@pytest.mark.parametrize("file", [TABLE, INVITATION, AWARD], ids=lambda file: file.stem)
def test_capitals_in_the_labels_are_understood(device, file):
    fields = edited(file)
    fields |= {"Schema": fields.pop("schema").upper(), "Game": fields.pop("game").title()}
    ours, theirs = (device.read(json.dumps(each)) | {"text": ""} for each in (edited(file), fields))
    assert theirs == ours


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key != "character":
            yield from places(value[key])


def use(device, found):
    """The outcomes of what a user would do with it next."""
    if found["kind"] == "invitation":
        return [device.join(found).drawn()]
    if found["kind"] == "award":
        player = device.player()
        return [player.do("award", award=found["content"]), device.read(json.dumps(player.file))]
    if found["kind"] != "table":
        return []
    table = device.table(json.loads(found["text"]))
    members, awards = table.stored.get("members", {}), table.stored.get("awards", {})
    looks = [
        {"step": "invite"},
        *[{"member": key} for key in members],
        *[{"step": "awards", "entry": key} for key in awards],
    ]
    for look in looks:
        patch = table.engine.edit(**table.address, text=table.text, look=look)["patch"]
        Forms(block for blocks in patch.values() for block in blocks)
    outcomes = [table.do(op, exp="1") for op in ("turn", "round", "foes", "give")]
    outcomes += [table.do("track", member=key, key="health", by=-1) for key in members]
    return [*outcomes, table.seat(device.player()), device.read(json.dumps(table.file))]


@pytest.mark.parametrize("file", [TABLE, INVITATION, AWARD], ids=lambda file: file.stem)
def test_with_any_field_missing_or_odd_it_is_refused_or_works(file):
    chance, opened, device = random.Random(1), 0, Device("grayleaf")
    for place in range(len(list(places(edited(file))))):
        for odd in ["missing", chance.choice(ODD)]:
            document, device.packs = edited(file), []
            holder, key = list(places(document))[place]
            holder[key] = odd
            if odd == "missing":
                del holder[key]
            try:
                found = device.read(json.dumps(document))
            except Refusal:
                continue
            opened += 1
            assert "fault of ours" not in str(use(device, found)), (key, odd)
    assert opened > 3
