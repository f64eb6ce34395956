"""What the sheet's worker says. It runs inside Roll20, so the build hands it these in place of a catalog."""

from ...core.game import Game
from ...core.language import tr, tr_in
from ...core.shape import Json


def worker_words(game: Game) -> Json:
    return {
        "rollWith": tr("Roll with"),
        "unnamed": tr("Unnamed"),
        "levels": {
            "error": tr_in("kind of problem", "error"),
            "todo": tr_in("kind of problem", "todo"),
            "note": tr_in("kind of problem", "note"),
        },
        "waived": tr_in("kind of problem", "waived"),
        "imported": tr("Imported."),
        "unchanged": tr("Nothing was changed."),
        "empty": tr("Paste the text of an exported character first."),
        "tooLong": tr("The text is longer than any export."),
        # Translators: {format} is the id of a game's file format, which is not translated.
        "otherGame": tr("The text is not a {format} character.", format=game.schema),
        "noSheet": tr("The file holds no computed sheet. Open it in the builder and export it."),
        "notJson": tr("The text is cut off or is not JSON. Paste the whole file."),
        "damaged": tr("The file's computed sheet is damaged. Export it again."),
    }
