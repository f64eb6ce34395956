import base64
import json
import zlib

import pytest

from builder_py import Refusal, from_link, link
from builder_py.core.limits import DEPTH, FILE_BYTES
from tests.samples import DANA, MASAMUNE, edited

SITE = "https://example.org/table/"


def holding(data):
    return f"{SITE}viewer/#1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


def test_a_link_is_the_documented_encoding():
    assert from_link(holding(DANA.read_bytes())) == [edited(DANA)]
    assert link(edited(DANA), SITE).startswith(f"{SITE}viewer/#1.")


def test_a_link_may_hold_a_party_and_stand_in_a_sentence():
    party = f"{link(edited(DANA), SITE)}&{link(edited(MASAMUNE), SITE).partition('#')[2]}"
    assert from_link(f"Here we are ({party}).") == [edited(DANA), edited(MASAMUNE)]


def test_a_link_cut_off_or_changed_anywhere_is_detected():
    whole = link(edited(MASAMUNE), SITE)
    # The last letter has bits to spare, so a change there may be no change.
    for place in range(whole.index("#") + 3, len(whole) - 1):
        for damaged in (whole[:place], whole[:place] + ("B" if whole[place] == "A" else "A") + whole[place + 1 :]):
            try:
                assert from_link(damaged) == [edited(MASAMUNE)]
            except Refusal as refusal:
                assert "damaged or cut off" in str(refusal)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (SITE, "holds no character"),
        (f"{SITE}#2.abc", "newer version"),
        (holding(b" " * (FILE_BYTES * 20)), "more than the limit of 2 MB"),
        (holding(b"[" * (DEPTH + 1)), "nested more than"),
        (holding(json.dumps(edited(DANA, traits={"strength": 100})).encode()), "traits.strength"),
    ],
    ids=range(5),
)
def test_a_link_has_the_limits_of_a_file(address, cause):
    with pytest.raises(Refusal, match=cause):
        from_link(address)
