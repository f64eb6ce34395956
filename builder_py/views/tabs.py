"""The steps of a builder: the game's own, then those that every game shares."""

from ..core.evaluation import GM_STEP
from ..core.game import Game
from ..core.language import remembered, tr, translatable
from .markup import NOTHING, Html, flag, html

PLAY_STEP, SHARE_STEP = "play", "share"
# Translators: the titles of tabs. “Play” is where a finished character is played.
_SHARED = {
    GM_STEP: translatable("GM & packs"),
    PLAY_STEP: translatable("Play"),
    SHARE_STEP: translatable("Share & print"),
}
# Translators: the titles of the tabs of the GM’s table.
TABLE_TITLES = {
    "members": translatable("Party and foes"),
    "invite": translatable("Invite"),
    "awards": translatable("Awards"),
}


def titles(game: Game) -> dict[str, str]:
    """Every step's title by its id, in order. A game's own `play` step is part of the shared one."""
    own = {step.id: step.title for step in game.steps if step.id not in _SHARED}
    return own | {step: tr(title) for step, title in _SHARED.items()}


@remembered(128)
def tab_html(step: str, title: str, is_open: bool, level: str = "ready", words: str = "") -> Html:
    """`level` and `words` are the step's standing, which the tab marks unless the step is ready."""
    mark = NOTHING if level == "ready" else html('<i class="is-{}" role="img" aria-label="{}"></i>', level, words)
    return html(
        '<button type="button" id="tab-{step}" data-step="{step}"{current}>{title}{mark}</button>',
        step=step,
        current=flag('aria-current="step"', is_open),
        title=title,
        mark=mark,
    )


@remembered(16)
def step_head_html(title: str, aside: Html) -> Html:
    return html('<header class="rw-step-head"><h2 tabindex="-1">{}</h2>{}</header>', title, aside)
