"""Seeded runs of every control that the play screen and the table draw."""

import json
import random
from collections import Counter

import pytest

from tests.browser.test_engine_monkey import HOSTILE, Page, value_of
from tests.play.devices import GAMES, Device

NUMBERS = ["", "1", "2", "3", "7", "0", "-1", "2.5", "999999", "x"]
TEXTS = ["", "Wolf", "d6", "3d6+2", "Rope", "{1/0}", "\ud83d", HOSTILE]


class Forms(Page):
    """A control in a form sends the form's fields too."""

    form = None
    is_in_datalist = False

    def handle_starttag(self, tag, attributes):
        if self.is_in_datalist:
            return  # Its options need no end tags.
        self.is_in_datalist = tag == "datalist"
        super().handle_starttag(tag, attributes)
        attributes = dict(attributes)
        if tag == "form":
            self.form = []
        elif self.form is not None:
            if "data-edit" in attributes:
                self.controls[-1]["fields"] = self.form
            elif "name" in attributes:
                self.form.append(attributes | {"options": []})
            elif tag == "option" and self.form:
                self.form[-1]["options"].append(attributes["value"])

    def handle_endtag(self, tag):
        self.is_in_datalist &= tag != "datalist"
        if not self.is_in_datalist:
            super().handle_endtag(tag)
        self.form = None if tag == "form" else self.form


def filled_in(field, chance):
    usual = NUMBERS[:5] * 6 + NUMBERS if "data-number" in field else ["", "", "d6", *TEXTS]
    return chance.choice(field["options"] or usual)


def edit_of(control, look, chance):
    edit = json.loads(control["data-edit"])
    if "fields" in control:
        return edit | {field["name"]: filled_in(field, chance) for field in control["fields"]}
    if "data-with-look" in control:
        return edit | {"look": dict(look)}
    return edit if control["tag"] == "button" else edit | {"value": value_of(control, chance)}


def kind_of(control):
    if "data-edit" not in control:
        return control.get("data-look", "rule").partition(":")[0]
    edit = json.loads(control["data-edit"])
    return edit["op"], control["tag"], *sorted(edit), *edit.get("path", [])[:1]


def press_everything(editing, device, steps, chance, presses):
    """It prefers the kinds of control that it has pressed least, and returns the edits that changed something."""
    look, pressed, changing = {"base": "https://example.org/"}, Counter(), set()
    for turn in range(presses):
        look["step"] = steps[turn // 10 % len(steps)]
        patch = editing.engine.edit(**editing.address, text=editing.text, look=look)["patch"]
        Forms(block for blocks in patch.values() for block in blocks)
        shown = Forms([*patch[f"step-{look['step']}"], *patch.get("dialog-body", ())]).controls
        controls = [control for control in shown if "data-step" not in control]
        if not controls:
            continue
        control = min(controls, key=lambda each: pressed[kind_of(each)] + 3 * chance.random())
        pressed[kind_of(control)] += 1
        if "data-look" in control:
            look[control["data-look"]] = (
                str(value_of(control, chance) or "") if control["tag"] != "button" else control["value"]
            )
        elif "data-edit" not in control:
            look["dialog"] = f"rule:{control['data-rule']}"
        else:
            before, edit = editing.stored, edit_of(control, look, chance)
            outcome = editing.do(**edit)
            if "answers" in outcome:
                outcome = editing.do(**chance.choice(list(outcome["answers"].values())))
            assert "fault of ours" not in outcome.get("refusal", ""), edit
            look |= outcome.get("look", {})
            if (after := editing.stored) != before:
                changing.add(edit["op"])
                undone = editing.undo(outcome)
                assert editing.stored == before, edit
                editing.undo(undone)
                assert editing.stored == after, edit
                file = editing.engine.export(**editing.address, text=editing.text)["text"]
                assert json.loads(device.read(file)["text"]) == after, edit
    return changing


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_in_play_can_be_undone_exported_and_read_back(game):
    device = Device(game)
    changing = press_everything(device.player(name=HOSTILE), device, ["play"], random.Random(1), 100)
    assert {"track", "condition"} <= changing


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_at_a_table_can_be_undone_exported_and_read_back(game):
    device, chance, changing = Device(game), random.Random(1), set()
    device.import_pack(pack=HOSTILE, rules={"odd": {"name": HOSTILE, "text": HOSTILE}})
    table = device.table()
    table.set("name", to=HOSTILE)
    for evening in range(2):
        table.seat(device.player(name=HOSTILE, notes=f"{HOSTILE} {evening}"))
        table.add_foes(HOSTILE, 2)
        changing |= press_everything(table, device, ["members"] * 4 + ["invite", "awards"], chance, 60)
    assert {"round", "track", "pack"} <= changing
