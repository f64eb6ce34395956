"""A command that is typed wrongly says how to type it."""

import pytest

from builder_py.cli import main


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ([], "start a table's own site"),
        (["new", "marsh", "--own-game", "Marsh", "Wardens"], "“Wardens”. Put quotation marks around a name"),
        (["serve", "--port", "8001"], "`rulewright serve --help` lists its options."),
    ],
)
def test_a_mistyped_command_is_refused_with_advice(words, advice, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words)
    assert stop.value.code == 2
    assert advice in capsys.readouterr().err
