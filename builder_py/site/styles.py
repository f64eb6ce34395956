"""Each game's own CSS, from its `Look`. It is written into every page, so the first paint waits for no further file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from builder_py.core.colors import written
from builder_py.core.game import Game
from builder_py.core.look import HEADING_FONTS, SCHEMES, SYSTEM_FONTS, Look, Scheme, colors_of, look_faults
from builder_py.core.refusal import Refusal
from builder_py.core.shape import dotted
from builder_py.core.words import slug

DARK = '[data-md-color-scheme="slate"]'
ORNAMENTS = {
    "brush": "width:6rem;height:7px;clip-path:polygon(0 35%,4% 0,45% 22%,100% 55%,48% 72%,3% 100%)",
    "leaf": "height:9px;border-radius:0 100%/0 100%",
    "diamond": "width:5rem;height:9px;clip-path:polygon(0 50%,42% 38%,50% 0,58% 38%,100% 50%,58% 62%,50% 100%,42% 62%)",
    "dots": "width:50px;height:0;border-top:7px dotted var(--rw-accent);background:none",
    "double": "width:100%;height:0;border-top:5px double var(--rw-accent);background:none",
    "none": "display:none",
}


def styles(games: Sequence[Game]) -> Callable[[str], Markup]:
    """The CSS for a page, given its way to the site's root, such as `../..`."""
    for game in games:
        # A game in Python has met no other check.
        if faults := look_faults(game.look, game.home / "docs" / game.id):
            raise Refusal("\n".join(f"{game.name}: {dotted(('look', *path))}: {cause}" for path, cause in faults))
    return cache(lambda root: Markup("".join(rule for game in games for rule in _rules(game, root.rstrip("/")))))


def _rules(game: Game, root: str) -> Iterator[str]:
    look, own = game.look, f"[data-game={css_string(game.id)}]"
    folder = f"{root}/{quote(game.id)}"
    if look.keys() & {"accent", "paper", *SCHEMES}:
        yield f"{own}{{{_colors(look, 'light')}}}"
        # Paper is always light.
        yield f"@media screen{{{DARK}{own},{DARK} {own}{{{_colors(look, 'dark')}}}}}"
    if name := look.get("heading_font"):
        yield _font(own, "display", name, HEADING_FONTS, folder, weight=700)
    if name := look.get("text_font"):
        yield _font(own, "text", name, SYSTEM_FONTS, folder, weight=400)
        yield f"{own}{{font-family:var(--rw-text)}}"
    if "corners" in look:
        yield f"{own}{{--rw-radius:{int(look['corners'])}px}}"
    if ornament := ORNAMENTS.get(look.get("ornament", "")):
        yield f"{own} .md-content h1::after{{{ornament}}}"
    band = f".md-typeset .rw-block .rw-game{own}>:first-child"
    if layers := list(_pictures(look, folder)):
        yield f"{band}{{background:{','.join(layers)} var(--rw-band)}}"
    if look.get("cover"):
        yield f"{band}{{min-height:clamp(9rem,22vw,14rem)}}"


def _pictures(look: Look, folder: str) -> Iterator[str]:
    """The layers of the band on the home page, from the front. A shadow over the cover keeps the name readable."""
    if look.get("emblem"):
        yield f"{_url(folder, look['emblem'])} var(--rw-end) bottom/auto 100% no-repeat"
    if look.get("cover"):
        yield "linear-gradient(to top,color-mix(in srgb,var(--rw-band) 88%,transparent) 2rem,transparent 6rem)"
        yield f"{_url(folder, look['cover'])} center/cover"


def _colors(look: Look, scheme: Scheme) -> str:
    return ";".join(
        f"--rw-{name.replace('_', '-')}:{written(shade)}" for name, shade in colors_of(look, scheme).items()
    )


def _font(selector: str, use: str, name: str, fonts: Mapping[str, str], folder: str, weight: int) -> str:
    """A file stands for the weight that its use asks for, so that the browser does not thicken it."""
    if slug(name) in fonts:
        return f"{selector}{{--rw-{use}:{_for_any_script(fonts[slug(name)])}}}"
    family = css_string(f"{folder.rpartition('/')[2]} {use}")
    return (
        f"@font-face{{font-family:{family};font-weight:{weight};font-display:swap;src:{_url(folder, name)}}}"
        f"{selector}{{--rw-{use}:{family},{_for_any_script(SYSTEM_FONTS['sans'])}}}"
    )


def _for_any_script(stack: str) -> str:
    """Lets `css/languages.css` choose, by the page's language, its generic family and what stands in for Shippori."""
    stack = stack.replace('"Shippori Mincho"', "var(--rw-shippori)")
    return re.sub("(sans-)?serif$", r"var(--rw-\g<0>)", stack)


def _url(folder: str, name: str) -> str:
    return f"url({css_string(f'{folder}/{quote(name)}')})"


def css_string(text: str) -> str:
    """A CSS string that can end neither itself nor the `<style>` around it."""
    return '"' + re.sub(r"[^\w ./%-]", lambda sign: f"\\{ord(sign[0]):x} ", text) + '"'
