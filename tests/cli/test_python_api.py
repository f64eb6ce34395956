import copy
import subprocess
import sys

import pytest

import builder_py
from builder_py import Refusal
from tests.samples import DANA, GRAYLEAF_PACK, KONSEI_PACK, MASAMUNE, edited


def test_importing_the_package_imports_nothing_else():
    script = "import sys; before = set(sys.modules); import builder_py; print(*set(sys.modules) - before)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["builder_py"]


def test_every_public_name_is_documented():
    assert all(getattr(builder_py, name).__doc__ for name in builder_py.__all__)
    assert not hasattr(builder_py, "Library")


def test_a_dictionary_is_read_like_a_file_and_left_as_it_was():
    character = edited(MASAMUNE, general_trait="Tough", shield="yes")
    before = copy.deepcopy(character)
    [pack] = builder_py.load_packs([KONSEI_PACK])
    assert builder_py.evaluate(character).derived["defense"].value == 14 + 1
    assert builder_py.evaluate(builder_py.with_pack(character, pack)).derived["defense"].value == 14 + 2
    assert character == before


@pytest.mark.parametrize(
    ("character", "cause"),
    [
        (edited(DANA, traits={"strength": 10**9}), "traits.strength"),
        (edited(DANA, notes={"a", "set"}), "only what JSON can"),
        (None, "not a character"),
    ],
)
def test_what_is_no_character_is_refused(character, cause):
    with pytest.raises(Refusal, match=cause):
        builder_py.evaluate(character)


def test_another_games_pack_is_refused():
    with pytest.raises(Refusal, match="not for Konsei"):
        builder_py.with_pack(edited(MASAMUNE), *builder_py.load_packs([GRAYLEAF_PACK]))


def test_an_export_near_the_size_limit_can_be_read_back():
    character = builder_py.load(MASAMUNE) | {"notes": "word " * 300_000}
    assert builder_py.loads(builder_py.export(character)) == character
