"""Headings that the builder and the book make for themselves."""

from builder_py.core import form
from builder_py.core.rules import name_of
from builder_py.views.widgets import under_title


def test_a_first_heading_does_not_repeat_its_steps_title():
    hint, scores = form.Hint("Spend them."), form.Points("Scores", ())
    assert under_title("Scores", [hint, scores]) == [hint, form.Points("", ())]
    assert under_title("Scores", [form.Heading("Scores"), hint]) == [hint]


def test_a_heading_stays_if_it_follows_another_or_leads_to_a_rule():
    two = [form.Points("Skills", ()), form.Points("Scores", ())]
    assert under_title("Scores", two) == two
    linked = [form.Heading("Scores", "rules/scores")]
    assert under_title("Scores", linked) == linked


def test_a_tracker_that_goes_by_its_id_keeps_the_capitals_of_its_name():
    rules = {"trackers": {"armor_hp": {"name": "{it} HP"}, "ammunition": {"name": "{it} ammunition"}}}
    assert [name_of(rules, "trackers", key) for key in rules["trackers"]] == ["Armor HP", "Ammunition"]
