"""What the builder says after an edit that does more than its button shows."""

from ..core.editing.edits import entry_meant
from ..core.editing.session import EditSession
from ..core.language import tr
from ..core.rules import name_of
from ..core.shape import Json, node
from ..core.words import listed
from ..views.tabs import titles


def character_remark(session: EditSession, before: Json, after: Json, edit: Json) -> str:
    game = session.game
    if edit["op"] == "finish":
        changed = [field for field in after if after[field] != before.get(field)]
        steps = {game.places.get(field) for field in changed}
        named = [tr("“{name}”", name=title) for step, title in titles(game).items() if step in steps]
        if not changed:
            return tr("Nothing is left to choose for you.")
        if not named:
            return tr("The open choices are made for you.")
        return tr("Chosen for you, under {steps}.", steps=listed(named))
    if edit["op"] == "take-back" and game.growth and after != before:
        gains = session.sheet(before).timeline[edit["level"] - 1]
        level = game.growth.name(edit["level"])
        if not gains:
            return tr("The choices of {level} are taken back.", level=level)
        return tr("Taken back from {level}: {gains}.", level=level, gains=listed(gains))
    if edit["op"] == "create":
        session.resolve_rules(before)
        rule, is_new = entry_meant(edit, node(game.character), session.offered)
        name = name_of(session.offered, *rule.split("/", 1))
        return "" if is_new else tr("{name} is already listed, so that entry is chosen.", name=name)
    return ""
