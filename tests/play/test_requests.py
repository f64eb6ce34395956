"""The page's requests, as text through `handle`. Masamune has 3 + 1 Physique + 1 Tough = 5 Wounds, and Defense 14."""

import base64
import io
import json
import re
import zipfile

import openpyxl
import pytest

from builder_py import browser
from builder_py.core.editing.session import EditSession
from builder_py.engine.library import Library
from tests.play.devices import TABLE, held_by_site
from tests.samples import MASAMUNE, edited

HARDY = {"schema": "rulewright-pack-v1", "pack": "Hardy", "id": "hardy", "game": "konsei"} | {
    "values": {"wounds": {"base": 4}}
}
KONSEI, GRAYLEAF = (held_by_site(Library(), name) for name in ("konsei", "grayleaf"))


def start(*packs):
    konsei = KONSEI | {"packs": packs, "examples": {"masamune": edited(MASAMUNE)}}
    browser.start(json.dumps({"title": "Test", "games": {"konsei": konsei, "grayleaf": GRAYLEAF}}))


@pytest.fixture(autouse=True)
def started():
    start()


def ask(method, **args):
    return json.loads(browser.handle(json.dumps({"method": method, "args": args})))


def record(document, kind="character", game="konsei"):
    return {"kind": kind, "game": game, "text": json.dumps(document) if document else ""}


def masamune(**fields):
    return record(edited(MASAMUNE, **fields))


def edit(held, *edits, **more):
    """The record after the edits, and the last one's outcome."""
    reply = ask("edit", id="test", **held, edits=[{"seed": 1} | each for each in edits], **more)
    return held | {"text": reply.get("text", held["text"])}, reply["outcomes"][-1]


def stored(held):
    return json.loads(held["text"])


def exported(held):
    return json.loads(ask("export", **held)["text"])


def number(held, key):
    return exported(held)["sheet"]["derived"][key]["value"]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode()}


def words(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def break_the_rules(monkeypatch, when=lambda character: True):
    """As a mistake in a game's Python would."""
    sound = EditSession.sheet
    monkeypatch.setattr(EditSession, "sheet", lambda self, held: 1 / 0 if when(held) else sound(self, held))


def test_a_refusal_is_a_reply():
    assert ask("blank_sheet", game="chess") == {"refusal": "This site does not have the game “chess”."}


def test_half_of_a_character_never_reaches_the_page():
    reply = browser.handle(json.dumps({"method": "blank_sheet", "args": {"game": "神\ud83d"}}))
    assert "“神?”" in reply


def test_a_rehearsal_changes_no_answer():
    before = ask("edit", id="test", **masamune(), look={})
    start()
    browser.rehearse()
    assert ask("edit", id="test", **masamune(), look={}) == before


def test_a_walkthrough_opens_as_a_character():
    held, _ = edit(record(None), {"op": "example", "name": "masamune"})
    assert (stored(held)["name"], number(held, "wounds")) == ("Kagura Masamune", 5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"op": "example", "name": "nobody"}, "no walkthrough called “nobody”"),
        ({"op": "teleport", "path": ["name"]}, "a change that this release does not know"),
        ({"op": "create", "path": ["custom", "traits"], "value": "  "}, "Type a name for it first"),
        ({"op": "set", "path": ["notes"], "value": "神" * 140_000}, "past the limit of 400 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_edit_names_its_cause_and_changes_nothing(change, cause):
    held, outcome = edit(masamune(), change)
    assert cause in outcome["refusal"]
    assert (held, outcome["undo"]) == (masamune(), [])


def test_a_character_that_is_past_the_limit_can_be_restored_and_shortened():
    held, _ = edit(masamune(), {"op": "replace", "text": masamune(notes="x" * 500_000)["text"]})
    assert len(stored(held)["notes"]) == 500_000
    held, _ = edit(held, {"op": "set", "path": ["notes"], "value": "x" * 450_000})
    assert len(stored(held)["notes"]) == 450_000


def test_taking_another_version_can_be_undone():
    held, outcome = edit(masamune(), {"op": "replace", "text": masamune(armor="light")["text"]})
    assert number(held, "defense") == 12
    held, _ = edit(held, {"op": "undo", "changes": outcome["undo"]})
    assert stored(held) == edited(MASAMUNE)


def test_an_edit_that_the_rules_fail_on_is_dropped_and_the_others_are_kept(monkeypatch):
    break_the_rules(monkeypatch, lambda character: character["armor"] == "light")
    changes = [{"op": "set", "path": [field], "value": to} for field, to in (("armor", "light"), ("name", "Ran"))]
    reply = ask("edit", id="test", **masamune(), edits=changes)
    assert "a fault of ours (ZeroDivisionError" in reply["outcomes"][0]["refusal"]
    assert stored(reply) == edited(MASAMUNE, name="Ran")


def test_a_character_is_imported_and_exported_whole_while_the_rules_are_at_fault(monkeypatch):
    break_the_rules(monkeypatch)
    (found,) = ask("read", files=[upload("hero.json", MASAMUNE.read_bytes())])["found"]
    assert (stored(found), found["summary"]["name"]) == (edited(MASAMUNE), "Kagura Masamune")
    assert "ZeroDivisionError" in ask("edit", id="test", **masamune())["fault"]
    assert exported(masamune()) == edited(MASAMUNE)


def test_a_stored_text_without_a_schema_is_damaged():
    assert ask("edit", id="test", **masamune(schema="")) == {"damaged": True}


def test_what_another_tab_changed_is_named():
    reply = ask("edit", id="test", **masamune(name="Ran", armor="light"), since=masamune()["text"])
    assert set(reply["elsewhere"].split(" and ")) == {"Name", "Armor"}


def test_a_fingerprint_tells_versions_apart_and_one_damaged_record_spoils_no_other():
    def rope(row_id):
        return masamune(belongings=[{"name": "Rope", "id": row_id}])

    records = [rope("a"), masamune() | {"text": "{"}, rope("b"), masamune(), masamune() | {"game": "chess"}]
    first, damaged, same, other, foreign = ask("describe", records=records)["described"]
    assert (damaged, foreign, first["summary"]["name"]) == (None, None, "Kagura Masamune")
    assert first["fingerprint"] == same["fingerprint"] != other["fingerprint"]


ROPE = {"id": "a", "name": "Rope"}


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ({}, {}, []),
        ({}, {"armor": "light"}, ["Defense: 14 → 12", "Armor: Heavy armor → Light armor"]),
        ({}, {"belongings": [ROPE]}, ["Belongings: added Rope"]),
        ({"belongings": [ROPE]}, {}, ["Belongings: removed Rope"]),
        ({"belongings": [ROPE]}, {"belongings": [ROPE | {"note": "Wet"}]}, ["Belongings, Rope, Note: none → Wet"]),
        ({"notes": "x" * 60 + "a"}, {"notes": "x" * 60 + "b"}, ["Notes: the text differs further on"]),
        ({"mood": 1}, {"mood": 2}, ["mood differs"]),
        ({}, {"portrait": "data:image/png;base64,AAAA"}, ["Portrait: a new picture"]),
    ],
)
def test_two_versions_of_a_character_are_compared(old, new, changes):
    assert ask("compare", old=masamune(**old), new=masamune(**new)) == {"changes": changes, "more": 0}


def test_a_comparison_gives_the_level_and_the_numbers_before_the_choices():
    changes = ask("compare", old=masamune(), new=masamune(advances=[{"attribute": "physique"}]))["changes"]
    assert changes[:2] == ["Level: 1 → 2", "Wounds: 5 → 6"]
    assert changes[2].endswith("none → Physique")


def test_a_long_comparison_counts_what_it_leaves_out():
    rows = [{"id": f"row{place}", "name": f"Stone {place}"} for place in range(45)]
    reply = ask("compare", old=masamune(), new=masamune(belongings=rows))
    assert (len(reply["changes"]), reply["more"]) == (40, 5)


def test_a_pack_is_compared_from_the_books_figure():
    empty = {key: held for key, held in HARDY.items() if key != "values"}
    (change,) = ask("compare", old=record(empty, "pack"), new=record(HARDY, "pack"))["changes"]
    assert "Wounds" in change
    assert change.endswith(": 3 → 4")


def test_a_table_is_compared_by_its_members():
    empty = record(edited(TABLE, members={}), "table", "grayleaf")
    with_wolf, _ = edit(empty, {"op": "foes", "name": "Wolf", "count": "1", "entry": ""})
    assert "Wolf is added" in ask("compare", old=empty, new=with_wolf)["changes"]
    assert "Wolf is removed" in ask("compare", old=with_wolf, new=empty)["changes"]


def test_an_award_that_is_gone_is_not_sent():
    reply = ask("send", game="grayleaf", text=json.dumps(edited(TABLE)), id="test", award="gone")
    assert reply == {"refusal": "That award is no longer in this table’s list."}


def test_a_sites_pack_can_be_copied_for_editing():
    start(HARDY)
    held, _ = edit(record(None, "pack"), {"op": "site-pack", "pack": "hardy"})
    assert stored(held) == HARDY


def test_a_pack_without_an_id_is_still_the_same_pack_once_renamed():
    held = record({key: value for key, value in HARDY.items() if key != "id"}, "pack")
    renamed, _ = edit(held, {"op": "set", "path": ["pack"], "value": "Sturdy"})
    assert (stored(renamed)["pack"], stored(renamed)["id"]) == ("Sturdy", "hardy")


def own_book(**parts):
    book = {"pack": "My book", "id": "book-konsei", "game": "konsei"} | parts
    return {"id": "pack-book-konsei", "game": "konsei", "text": json.dumps(book)}


def new_character():
    return edit(record(None), {"op": "set", "path": ["name"], "value": "Ran"})[0]


def test_a_new_character_uses_the_players_own_book_whatever_else_is_stored():
    start(HARDY)
    others = [{"id": "pack-a", "game": "konsei", "text": text} for text in ("{", "[]", json.dumps(HARDY))]
    ask("use_packs", packs=[*others, own_book(values={"energy": {"base": 12}})])
    held = new_character()
    assert stored(held)["packs"].keys() == {"hardy", "book-konsei"}
    assert (number(held, "wounds"), number(held, "energy")) == (4, 12)


def test_the_players_own_book_gives_way_to_a_sites_pack_that_it_conflicts_with():
    start(HARDY)
    ask("use_packs", packs=[own_book(values={"wounds": {"base": 9}})])
    held = new_character()
    assert (list(stored(held)["packs"]), number(held, "wounds")) == (["hardy"], 4)


def test_an_empty_form_is_not_saved_to_a_pack():
    reply = ask("own_entry", game="konsei", text=masamune()["text"], rule="traits/tough", fields=["text"])
    assert reply == {"refusal": "Type something from your book first."}


@pytest.mark.parametrize(("packs", "wounds"), [((), "3 base + 2 Physique = 5"), ((HARDY,), "4 base + 2 Physique = 6")])
def test_a_formula_is_tried_under_the_sites_packs(packs, wounds):
    start(*packs)
    reply = ask("try_formula", game="konsei", key="wounds", typed={"physique": "2"}, root="", place="a")
    assert words(reply["result"]) == f"Wounds {wounds}"


def test_a_character_that_is_too_large_for_a_link_is_still_shown():
    small, large = (
        ask("view", party=[masamune(**fields) | {"stamp": {}}]) for fields in ({}, {"more": "x" * 2_000_001})
    )
    assert "Kagura Masamune" in large["html"]
    assert large["fragment"] == ""
    (found,) = ask("read", pasted=f"https://example.org/viewer/#{small['fragment']}")["found"]
    assert stored(found) == edited(MASAMUNE)


@pytest.mark.parametrize(
    ("name", "head", "megabytes"),
    [
        ("hero.json", '{"schema": "hy-character-v1"', 2),
        ("prices.CSV", "Name,Price", 5),
        ("pack.json", '{"schema": "rulewright-pack-v1"', 10),
        ("invitation.json", '{"schema": "rulewright-invitation-v1"', 10),
        ("backup.json", '{"schema": "rulewright-backup-v1"', 50),
    ],
)
def test_a_file_is_admitted_up_to_the_limit_of_its_kind(name, head, megabytes):
    head = upload(name, head)["data"]
    assert ask("admit", name=name, size=megabytes * 10**6, head=head) == {}
    assert re.match(
        f"{name}: .*{megabytes} MB", ask("admit", name=name, size=megabytes * 10**6 + 1, head=head)["refusal"]
    )


def test_a_message_holds_at_most_fifty_characters():
    block = f"```json\n{MASAMUNE.read_text()}\n```\n"
    assert len(ask("read", pasted=block * 50)["found"]) == 50
    assert "limit of 50 characters or packs" in ask("read", pasted=block * 51)["refusal"]


@pytest.mark.parametrize(
    ("name", "data", "is_one"),
    [
        ("prices.csv", "", True),
        ("download", b"PK\x03\x04", True),
        ("pasted", "Name\tPrice\nRope\t2", True),
        ("pasted", "Name\tPrice\nRope\t2".encode("utf-16"), True),
        ("pasted", "<TABLE><tr><td>Rope", True),
        ("pasted", "Hello, all", False),
        ("pasted", '{"a": 1,\n"b": 2,\n"c": 3}', False),
        ("pasted", "pack: Ours, mostly\ngame: konsei\nnotes: a, b", False),
        ("ours.yaml", "a, b\nc, d", False),
    ],
)
def test_a_spreadsheet_is_told_from_other_files(name, data, is_one):
    assert ask("spot_spreadsheets", files=[upload(name, data)]) == {"spotted": [is_one]}


def test_a_spreadsheet_that_is_imported_as_a_character_is_sent_to_the_packs_page():
    assert "Open it on the Packs page" in ask("read", files=[upload("armor.csv", "Name,Defense")])["refusal"]


def preview(name, data, **choices):
    """What it says, and the edit that it offers."""
    reply = ask("preview", game="konsei", text=json.dumps(HARDY), id="test", file=upload(name, data), choices=choices)
    return words("".join(reply["blocks"])), reply["edit"]


def test_a_spreadsheet_is_previewed_taken_and_undone():
    said, taking = preview("armor.csv", "Name,Defense\nLight armor,13\nHeavy armor,14\nStraw,11\nSilk,lots\n")
    assert "1 added, 1 changed, 1 unchanged, 1 refused." in said
    assert "Light armor Defense: 12 → 13" in said
    assert "Row 5, column B (Defense)" in said
    assert "Import the other 2 rows" in said

    held, outcome = edit(record(HARDY, "pack"), taking)
    assert stored(held) == HARDY | {"armor": {"light": {"defense": 13}, "straw": {"name": "Straw", "defense": 11}}}
    assert outcome["said"].startswith("The pack has taken 2 rows.")
    assert stored(edit(held, {"op": "undo", "changes": outcome["undo"]})[0]) == HARDY


def test_a_preview_follows_the_users_corrections():
    table = "Name,Toughness\nStraw,11\n"
    said, _ = preview("grayleaf list.csv", table, catalog="armor")
    assert "No field matches column B (Toughness)" in said
    assert "The file is named after Grayleaf" in said
    _, taking = preview("list.csv", table, catalog="armor", columns={"B": "defense"})
    assert taking["part"] == {"armor": {"straw": {"name": "Straw", "defense": 11}}}


def test_a_spreadsheet_that_cannot_be_read_offers_no_change():
    said, taking = preview("armor.xlsx", b"PK\x03\x04 cut off")
    assert "It is damaged" in said
    assert taking["part"] == {}


def test_a_downloaded_catalog_has_the_packs_figures_and_changes_nothing_when_it_returns():
    pack = {"game": "konsei", "text": json.dumps(HARDY | {"armor": {"light": {"defense": 13}}}), "id": "test"}
    file = ask("spreadsheet", **pack, catalog="armor")
    rows = openpyxl.load_workbook(io.BytesIO(base64.b64decode(file["data"]))).active.values
    assert 13 in next(row for row in rows if "Light armor" in row)
    back = ask("preview", **pack, file=file, choices={})
    assert (file["name"], back["catalog"], back["edit"]["part"]) == ("konsei-armor.xlsx", "armor", {})


@pytest.mark.parametrize(
    ("fields", "change", "said"),
    [
        ({}, {"op": "finish"}, "Nothing is left to choose for you."),
        ({"advances": [{}]}, {"op": "take-back", "level": 2}, None),
        ({"advances": [{"attribute": "fate"}]}, {"op": "take-back", "level": 2}, "Taken back from 2nd dan: Fate to 0."),
    ],
)
def test_an_edit_says_what_it_did(fields, change, said):
    assert edit(masamune(**fields), change)[1].get("said") == said


def test_a_patch_holds_what_differs_from_the_one_that_the_page_drew():
    """The page may ask for an edit that its player then does not make."""
    first = ask("edit", id="test", **masamune(), look={})
    lighter = {"look": {}, "drawn": first["drawing"], "edits": [{"op": "set", "path": ["armor"], "value": "light"}]}
    unmade, made = (ask("edit", id="test", **masamune(), **lighter) for _ in range(2))
    assert unmade["patch"] == made["patch"] != {}
    assert ask("edit", id="test", **masamune(armor="light"), look={}, drawn=made["drawing"])["patch"] == {}


@pytest.mark.parametrize(
    ("catalog", "table", "choices", "cause"),
    [
        ("armor", b"\xd0\xcf\x11\xe0", {}, "an old Excel workbook"),
        ("armor", "Name\nStraw", {"encoding": "runes"}, "“runes” is not an encoding"),
        ("armor", b"Name\nCaf\xe9", {"encoding": "utf-8"}, "not text in the encoding utf-8"),
        ("armor", "Name" + ",x" * 500, {}, "500 columns"),
        ("armor", "<table>" + "<tr><td rowspan=20000 colspan=500>x", {}, "2,000,000 cells"),
        ("armor", 'Name,Defense\n"Straw,11\n' + "Silk,12\n" * 18_000, {}, "Row 2 cannot be read. A cell is far too"),
        ("armor", "Name,Defense", {}, "It has no rows under its headings"),
        ("armor", "Name\nStraw", {"header": "5"}, "Row 5 is empty"),
        ("armor", "Name\nStraw", {"columns": {"Z": "defense"}}, "It has no column “Z”"),
        ("armor", "Name,X\nStraw,1", {"columns": {"B": "colour"}}, "“colour” is not a field"),
        ("armor", "Name,X,Y\nStraw,1,2", {"columns": {"B": "defense", "C": "defense"}}, "Two columns are chosen"),
        ("armor", "Name,Named armor\nStraw,perhaps", {}, "It must be yes or no, not “perhaps”"),
        ("armor", "Name,Effects\nStraw,wounds: 1; wounds: 2", {}, "(a duplicate)"),
        ("traits", "Name,Kind\nSly,generel", {}, "not “generel”. Did you mean"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_wrong_with_a_spreadsheet_is_named_and_none_of_it_is_taken(catalog, table, choices, cause):
    said, taking = preview("list.csv", table, catalog=catalog, **choices)
    assert cause in said
    assert not taking["part"].get(catalog)


def test_a_workbooks_formula_gives_its_saved_result_and_its_true_is_a_yes():
    book = openpyxl.Workbook()
    for row in (["Name", "Defense", "Named armor"], ["Straw", "=10+1", True]):
        book.active.append(row)
    book.save(unsaved := io.BytesIO())
    # openpyxl works out no formula, so the result is put in as a spreadsheet program would.
    with zipfile.ZipFile(unsaved) as source, zipfile.ZipFile(saved := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>11</v>", source.read(name)))
    _, taking = preview("armor.xlsx", saved.getvalue())
    assert taking["part"] == {"armor": {"straw": {"name": "Straw", "defense": 11, "named": True}}}
