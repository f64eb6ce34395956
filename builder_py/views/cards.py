"""Options as cards that say what they give, what they would change, and why they are ruled out."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from ..core.changes import put
from ..core.facts import facts
from ..core.form import Choose, Pick
from ..core.shape import Path, lookup, node
from ..core.value import Value
from ..core.words import titled
from .entry import shape_of
from .inputs import namer, searcher
from .links import Links
from .listing import SHOWN, Listed, Same, listing, matching, overflow
from .markup import button, edit, esc, flag, ident, look, setter, wrapped
from .scene import Scene

SHORT = 12
"""A list up to this long needs no search, and every card in it is tried for what it would change."""
_GROUPS = ("Fully known", "To complete from your book", "From optional books")


def choose_html(choose: Choose, scene: Scene) -> str:
    held = lookup(scene.character, choose.path, choose.default)
    group, cards = ident(scene.step, *choose.path), []
    for value, name, text, barred in choose.choices:
        if choose.many:
            chosen = value in (held or ())
            control = _control("checkbox", group, value, edit("tally", path=choose.path, item=value), chosen)
        else:
            chosen = value == held or (held is None and value == "")
            control = _control("radio", group, value, setter(choose.path), chosen)
        cards.append(_card(control, name, wrapped("span", "rw-card-line", text), "", barred))
    return _fieldset(group, choose.label, scene, f'<div class="rw-cards is-short">{"".join(cards)}</div>')


def pick_html(pick: Pick, scene: Scene) -> str:
    game, group = scene.game, ident(scene.step, *pick.path)
    field = node(game.character).at(pick.path).field
    catalogs = field.ref
    held = lookup(scene.character, pick.path, "")
    options = listing(node(game.data), scene.offered, catalogs)
    if offered := pick.offered:
        options = [option for option in options if offered(option.rule, option.entry) or option.key == held]
    changes = _previewer(pick.path, scene, options, held)

    def cards(found: list[Listed], first: str = "") -> str:
        shown = [*found[:SHOWN], *(option for option in found[SHOWN:] if option.key == held)]
        drawn = [
            _entry_card(
                _control("radio", group, option.key, setter(pick.path), option.key == held),
                option.rule,
                Same(option.entry),
                Same(scene.offered),
                scene.links,
                "Recommended" if option.key in pick.advised else "",
                "" if option.key == held else changes(option),
                pick.barred(option.rule, option.entry) if pick.barred else "",
            )
            for option in shown
        ]
        return f'<div class="rw-cards">{first}{"".join(drawn)}</div>{overflow(len(found))}'

    undecided = field.nullable and pick.path[-1] not in lookup(scene.character, pick.path[:-1], ())
    nothing = pick.none and _card(_control("radio", group, "", setter(pick.path), not (held or undecided)), pick.none)
    query = scene.look.get(f"{group}--search", "") if len(options) > SHORT else ""
    parts = [searcher(f"{group}--search", f"Search {len(options):,} options", query)] * (len(options) > SHORT)
    if query.strip():
        found = matching(options, query)
        parts.append(cards(found) if found else '<p class="rw-hint">Nothing matches.</p>')
    else:
        for place, (title, members) in enumerate(_grouped(pick, options, scene)):
            key = f"{group}--{_GROUPS.index(title)}"
            if not place:
                parts.append(cards(members, nothing))
                nothing = ""
                continue
            opened = bool(scene.look.get(key, any(option.key == held for option in members)))
            toggle = f'id="{key}" {look(key, "" if opened else "1")} aria-expanded="{str(opened).lower()}"'
            chosen = [option for option in members if option.key == held]
            parts.append(button(f"{title} ({len(members):,})", toggle, "is-fold"))
            parts.append(cards(members if opened else chosen) if opened or chosen else "")
        parts.append(nothing and cards([], nothing))
    if pick.own is not None:
        names = catalogs.split()
        adders = {
            f"Add to {name}" if len(names) > 1 else "Add": edit(
                "create", path=("custom", name), preset={} if place else dict(pick.own), choose=pick.path
            )
            for place, name in enumerate(names)
        }
        parts.append(namer(f"{group}--own", "Not listed? Type its name from your book", adders))
    return _fieldset(group, pick.label, scene, "".join(parts))


def _grouped(pick: Pick, options: list[Listed], scene: Scene) -> list[tuple[str, list[Listed]]]:
    """By what the book knows, not by what the player has typed, so that cards stay put during typing."""
    catalogs = node(scene.game.character).at(pick.path).field.ref
    known = {option.rule: option.gaps for option in listing(node(scene.game.data), scene.book, catalogs)}
    groups: tuple[list[Listed], ...] = ([], [], [])
    for option in options:
        groups[2 if option.entry.get("supplement") else 1 if known.get(option.rule) else 0].append(option)
    for members in groups:
        members.sort(key=lambda option: (option.key not in pick.advised, known.get(option.rule, 0)))
    return [(title, members) for title, members in zip(_GROUPS, groups, strict=True) if members]


def _previewer(path: Path, scene: Scene, options: list[Listed], held: str) -> Callable[[Listed], str]:
    numbers = scene.game.numbers

    def changes(key: str | None) -> str:
        after = numbers(put(scene.character, path, key), scene.offered) if numbers else {}
        return _difference(scene.sheet.derived, after)

    plain = changes(None) if any(option.alters for option in options if option.key == held) else ""
    return lambda option: changes(option.key) if option.alters or len(options) <= SHORT else plain


def _difference(before: Mapping[str, Value], after: Mapping[str, Value]) -> str:
    return ", ".join(
        f"{new.name} {f'{before[key].text} → ' if key in before else ''}{new.text}"
        for key, new in after.items()
        if key not in before or before[key].value != new.value
    )


def _control(kind: str, group: str, value: Any, action: str, chosen: bool) -> str:
    marks = f'name="{group}" id="{ident(group, value)}" value="{esc(value)}"'
    return f'<input type="{kind}" {marks} {action} autocomplete="off"{flag("checked", chosen)}>'


@lru_cache(maxsize=128)
def _entry_card(
    control: str, rule: str, entry: Same, rules: Same, links: Links, badge: str, changes: str, barred: str
) -> str:
    lines = [
        f'<span class="rw-card-line">{"" if key == "text" else f"<i>{esc(label)}</i> "}{esc(text)}</span>'
        for key, label, text in facts(shape_of(links.game, rule), entry.held, rules.held, card=True)
    ]
    name = entry.held.get("name") or titled(rule.partition("/")[2])
    lines.append(wrapped("span", "rw-card-change", changes))
    return _card(control, name, "".join(lines), badge, barred, links.term("Full entry", rule))


def _card(control: str, name: str, body: str = "", badge: str = "", barred: str = "", link: str = "") -> str:
    return (
        f'<div class="rw-card{flag("is-barred", barred)}"><label><span class="rw-card-name">{control}'
        f"<b>{esc(name)}</b>{wrapped('span', 'rw-badge', badge)}</span>"
        f"{body}{wrapped('span', 'rw-barred', barred)}</label>{link}</div>"
    )


def _fieldset(key: str, label: str, scene: Scene, inner: str) -> str:
    said = any(step.id == scene.step and step.title == label for step in scene.game.steps)
    legend = f'<legend class="{"rw-spoken" if said else ""}">{esc(label)}</legend>'
    return f'<fieldset class="rw-choice" id="{key}">{legend}{inner}</fieldset>'
