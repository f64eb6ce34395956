"""Play in another language. The words change, and what is stored means the same."""

import pytest

from builder_py.core.language import CONTEXT, ENGLISH, ID, Language, use_language
from tests.play.devices import Device

SPANISH = Language(
    "es",
    {
        "New round": "Nueva ronda",
        f"{ID}{CONTEXT}Short rest": "Descanso corto",
        "Round {number}": "Ronda {number}",
        "Paid {amount}": "Pagado: {amount}",
        "earned and spent in play": "ganado y gastado en juego",
    },
    point=",",
    thousands=".",
)


@pytest.fixture(autouse=True)
def in_spanish():
    use_language(SPANISH)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("game", "tracker", "event", "shown"),
    [("cairn", "hp", "Short rest", "Descanso corto"), ("konsei", "energy", "New round", "Nueva ronda")],
)
def test_an_event_is_sent_by_its_original_text_and_logged_in_translation(game, tracker, event, shown):
    player = Device(game).player()
    full = player.trackers
    player.make("track", key=tracker, by=-1)
    player.make("refill", event=event)
    assert (player.trackers, player.log[0]["name"]) == (full, shown)


def test_a_new_round_at_the_table_refills_whatever_it_is_called():
    table = Device("konsei").table()
    table.add_foes("Oni", wounds=3, energy=9)
    table.make("round")
    table.play("Oni", "track", key="energy", by=-2)
    table.make("round")
    assert ("play" in table.member("Oni"), table.log[0]["name"]) == (False, "Ronda 2")


def test_the_log_has_a_decimal_comma_and_the_ledger_a_number():
    player = Device("konsei").player()
    player.make("transact", value="2,5", pays=True)
    assert (player.log[0]["name"], player.stored["ledger"][0]["amount"]) == ("Pagado: 2,50", -2.5)


def test_a_released_character_is_upgraded_alike_in_every_language():
    released = {"play": {"trackers": {"gold": 3}}}
    player = Device("konsei").player(**released)
    assert "+3, ganado y gastado en juego" in player.words()
    use_language(ENGLISH)
    assert Device("konsei").player(**released).stored == player.stored
