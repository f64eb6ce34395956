"""Options as cards that say what they give, what they would change, and why they are ruled out."""

from collections.abc import Iterable, Mapping

from ..core.changes import put
from ..core.editing.edits import catalogs_picked
from ..core.facts import facts
from ..core.form import Choose, Copy, Pick
from ..core.language import remembered, tr, tr_n, translatable
from ..core.shape import Path, lookup, node
from ..core.value import Value
from ..core.words import from_to, grouped, titled, with_commas
from .context import ViewContext
from .controls import namer, searcher
from .copying import copy_html
from .entry import shape_of
from .links import Links
from .listing import SHOWN, ByIdentity, Listed, card_words, kanji_of, listing, matching, overflow, plain
from .markup import (
    NOTHING,
    Blocks,
    Html,
    button,
    edit,
    expanded,
    flag,
    hint,
    html,
    ident,
    joined,
    look,
    setter,
    wrapped,
)
from .tabs import titles

SHORT = 12
"""A list up to this long needs no search, and every card in it is tried for what it would change."""
_GROUPS = (translatable("Fully known"), translatable("To complete from your book"), translatable("From optional books"))


def choose_html(choose: Choose, context: ViewContext) -> Html:
    held = lookup(context.character, choose.path, choose.default)
    group, cards = ident(context.step, *choose.path), []
    for value, name, text, barred in choose.choices:
        if choose.many:
            control = _checkbox(group, choose.path, value, value in (held or ()))
        else:
            control = _radio(group, choose.path, value, value == held or (held is None and value == ""))
        cards.append(_card(control, name, wrapped("span", "rw-card-line", text), barred=barred))
    return _fieldset(group, choose.label, context, [html('<div class="rw-cards is-short">{}</div>', cards)])


def pick_html(pick: Pick, context: ViewContext) -> Html:
    cards = _Cards(pick, context)
    parts, query = [], ""
    if len(cards.options) > SHORT:
        query = context.state.get(f"{cards.group}--search", "")
        count = len(cards.options)
        label = tr_n("Search {number} option", "Search {number} options", count, number=grouped(count))
        parts.append(searcher(f"{cards.group}--search", label, query))
    parts += cards.found(query) if query.strip() else cards.grouped()
    if pick.own is not None:
        parts.append(namer(f"{cards.group}--own", tr("Not listed? Type its name from your book"), cards.adders()))
    return _fieldset(cards.group, pick.label, context, parts)


class _Cards:
    """The cards of one `Pick`. A chosen entry's form comes straight after its card."""

    def __init__(self, pick: Pick, context: ViewContext) -> None:
        self.pick = pick
        self.context = context
        self.group = ident(context.step, *pick.path)
        self.shape = node(context.game.character).at(pick.path)
        self.catalogs = catalogs_picked(self.shape)
        self.is_several = self.shape.kind == "list"
        self.held = self._held()
        self.options = listing(node(context.game.data), context.offered, self.catalogs)
        if offered := pick.offered:
            self.options = [each for each in self.options if offered(each.rule, each.entry) or each.key in self.held]
        self.chosen = [option for option in self.options if option.key in self.held]
        # Whatever replaces the one chosen entry takes its effects away, even if it has none of its own.
        loses_effects = not self.is_several and any(option.alters for option in self.chosen)
        self.plain_changes = self._changes_with(None) if loses_effects else ""

    def _held(self) -> list[str]:
        held = lookup(self.context.character, self.pick.path)
        if not held:
            return []
        return held if self.is_several else [held]

    def _changes(self, option: Listed) -> str:
        if option.key in self.held:
            return ""
        if not option.alters and len(self.options) > SHORT:
            return self.plain_changes
        return self._changes_with(sorted([*self.held, option.key]) if self.is_several else option.key)

    def _changes_with(self, choice: str | list[str] | None) -> str:
        context = self.context
        if not context.game.numbers:
            return ""
        after = context.game.numbers(put(context.character, self.pick.path, choice), context.offered)
        return _difference(context.sheet.derived, after)

    def _control(self, key: str) -> Html:
        draw = _checkbox if self.is_several else _radio
        return draw(self.group, self.pick.path, key, key in self.held)

    def _strays(self) -> Blocks:
        """Chosen ids that the rules lack. Each needs a card, or it could not be unticked."""
        known = {option.key for option in self.chosen}
        strays = [key for key in dict.fromkeys(self.held) if key not in known]
        return [_card(self._control(key), titled(key), barred=tr("It is not in the rules.")) for key in strays]

    def found(self, query: str) -> Blocks:
        """A chosen entry stays in view, since its form may be in use."""
        pick, of_entry = self.pick, card_words(node(self.context.game.data), self.context.offered)

        def words(option: Listed) -> str:
            added = self._badge(option) + (f" {pick.gives(option.rule, option.entry)}" if pick.gives else "")
            return f"{of_entry(option)} {plain(added)}" if added else of_entry(option)

        found = matching(self.options, query, words)
        grid = self._grid(0, [*found, *[option for option in self.chosen if option not in found]])
        return [grid] if found else [hint(tr("Nothing matches.")), grid]

    def grouped(self) -> Blocks:
        """The first group is always open. The others are folded, down to their chosen cards."""
        (_, first), *folded = _grouped(self.pick, self.catalogs, self.options, self.context) or [(0, [])]
        parts = [self._grid(0, first, self._strays() if self.is_several else self._nothing())]
        for number, members in folded:
            key, chosen = f"{self.group}--{number}", [option for option in members if option.key in self.held]
            opened = bool(self.context.state.get(key, chosen))
            toggle = html('id="{}" {} {}', key, look(key, "" if opened else "1"), expanded(opened))
            label = tr("{name} ({detail})", name=tr(_GROUPS[number]), detail=grouped(len(members)))
            parts.append(button(label, toggle, "is-fold"))
            if opened or chosen:
                parts.append(self._grid(number, members if opened else chosen))
        return parts

    def adders(self) -> dict[str, Html]:
        """For each catalog, the button that adds the player's own entry to it."""
        first, *others = self.catalogs.split()
        data, adders = node(self.context.game.data), {}
        for name in (first, *others):
            preset = dict(self.pick.own or {}) if name == first else {}
            action = edit("create", path=("custom", name), preset=preset, choose=self.pick.path)
            label = tr("Add to {list}", list=data.fields[name].label(name)) if others else tr("Add")
            adders[label] = html("{} data-opens", action)
        return adders

    def _nothing(self) -> Blocks:
        """The card that picks nothing, if there is one."""
        if not self.pick.none:
            return []
        path = self.pick.path
        undecided = self.shape.field.nullable and path[-1] not in lookup(self.context.character, path[:-1], ())
        return [_card(_radio(self.group, path, "", not (self.held or undecided)), self.pick.none)]

    def _grid(self, number: int, options: list[Listed], first: Iterable[Html] = ()) -> Html:
        shown = [*options[:SHOWN], *[option for option in options[SHOWN:] if option.key in self.held]]
        return html(
            '<div class="rw-cards" id="{group}--cards-{number}">{cards}</div>{more}',
            group=self.group,
            number=number,
            cards=[*first, *[self._card(option) for option in shown]],
            more=overflow(len(options)),
        )

    def _badge(self, option: Listed) -> str:
        return tr("Recommended") if option.key in self.pick.advised else ""

    def _card(self, option: Listed) -> Html:
        pick = self.pick
        card = _entry_card(
            self._control(option.key),
            option.rule,
            ByIdentity(option.entry),
            ByIdentity(self.context.offered),
            self.context.links,
            self._badge(option),
            pick.gives(option.rule, option.entry) if pick.gives else "",
            self._changes(option),
            pick.barred(option.rule, option.entry) if pick.barred else "",
        )
        return joined([card, copy_html(Copy(option.rule), self.context)]) if option.key in self.held else card


def _grouped(pick: Pick, catalogs: str, options: list[Listed], context: ViewContext) -> list[tuple[int, list[Listed]]]:
    """The options of each of `_GROUPS` that has any, by the group's number.

    They are grouped by what the book knows, and not by what the player has typed, so cards stay put during typing.
    """
    gaps = {option.rule: option.gaps for option in listing(node(context.game.data), context.book, catalogs)}
    whole, partial, optional = [], [], []
    for option in options:
        if option.entry.get("supplement"):
            optional.append(option)
        elif gaps.get(option.rule):
            partial.append(option)
        else:
            whole.append(option)
    for members in (whole, partial, optional):
        members.sort(key=lambda option: (option.key not in pick.advised, gaps.get(option.rule, 0)))
    return [(number, members) for number, members in enumerate((whole, partial, optional)) if members]


def _difference(before: Mapping[str, Value], after: Mapping[str, Value]) -> str:
    """`Wounds 4 → 5, Faith 2`."""
    changes = []
    for key, new in after.items():
        if key not in before:
            changes.append(f"{new.name} {new.text}")
        elif before[key].value != new.value:
            changes.append(f"{new.name} {from_to(before[key].text, new.text)}")
    return with_commas(changes)


@remembered(256)
def _radio(group: str, path: Path, value: str | int, chosen: bool) -> Html:
    return _control("radio", group, value, setter(path), chosen)


@remembered(256)
def _checkbox(group: str, path: Path, value: str | int, chosen: bool) -> Html:
    return _control("checkbox", group, value, edit("tally", path=path, item=value), chosen)


def _control(kind: str, group: str, value: str | int, action: Html, chosen: bool) -> Html:
    return html(
        '<input type="{kind}" name="{group}" id="{key}" value="{value}" {action} autocomplete="off"{checked}>',
        kind=kind,
        group=group,
        key=ident(group, value),
        value=value,
        action=action,
        checked=flag("checked", chosen),
    )


@remembered(128)
def _entry_card(
    control: Html,
    rule: str,
    entry: ByIdentity,
    rules: ByIdentity,
    links: Links,
    badge: str,
    gives: str,
    changes: str,
    barred: str,
) -> Html:
    kanji = kanji_of(entry.held)
    known = facts(shape_of(links.game, rule), entry.held, rules.held, card=True)
    known = [fact for fact in known if not (kanji and fact.key == "kanji")]
    lines = [text if key == "text" else html("<i>{}</i> {}", label, text) for key, label, text in known]
    body = [wrapped("span", "rw-card-line", line) for line in (*lines, *gives.splitlines())]
    body.append(wrapped("span", "rw-card-change", changes))
    name = entry.held.get("name") or titled(rule.partition("/")[2])
    return _card(control, name, joined(body), badge, barred, links.term(tr("Full entry"), rule), kanji)


@remembered(128)
def _card(
    control: Html,
    name: str,
    body: Html = NOTHING,
    badge: str = "",
    barred: str = "",
    link: Html = NOTHING,
    kanji: str = "",
) -> Html:
    return html(
        '<div class="rw-card{css}"><label><span class="rw-card-name">{control}<b>{name}</b>{kanji}{badge}</span>'
        "{body}{barred}</label>{link}</div>",
        css=flag("is-barred", barred),
        control=control,
        name=name,
        kanji=wrapped("span", "rw-kanji", kanji),
        badge=wrapped("span", "rw-badge", badge),
        body=body,
        barred=wrapped("span", "rw-barred", barred),
        link=link,
    )


def _fieldset(key: str, label: str, context: ViewContext, parts: Blocks) -> Html:
    """A legend that repeats the step's title is only for screen readers."""
    css = "rw-spoken" if titles(context.game).get(context.step) == label else ""
    return html(
        '<fieldset class="rw-choice" id="{}"><legend class="{}">{}</legend>{}</fieldset>', key, css, label, parts
    )
