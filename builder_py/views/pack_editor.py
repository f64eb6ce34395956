"""The form-based editor of a pack, and the list of what is still unknown."""

import json
from collections.abc import Callable

from ..core.game import Game
from ..core.language import remembered, tr, tr_n, translatable
from ..core.packs.carrying import pack_id
from ..core.packs.consistency import contradictions
from ..core.refusal import Refusal
from ..core.rules import Rules, catalogs, entry_of, find, gaps
from ..core.shape import Json, Node, dotted, node, walk
from ..core.words import grouped, listed, titled
from .completeness import completeness_blocks, spreadsheet_buttons
from .controls import labelled, menu, name_blocks, namer, searcher
from .entry import shape_of, source_html
from .inputs import Inputs, suggestions
from .listing import SHOWN, ByIdentity, Listed, listing, matching, overflow
from .markup import (
    NOTHING,
    Blocks,
    Html,
    Regions,
    ViewState,
    button,
    edit,
    expanded,
    flag,
    heading,
    hint,
    html,
    ident,
    look,
    wrapped,
)
from .sending import sent_html
from .tabs import step_head_html, tab_html

TITLES = {
    "unknown": translatable("Catalogs"),
    "entries": translatable("Entries"),
    "house": translatable("House rules"),
    "share": translatable("Share"),
}


class PackEditor:
    """`rules` are the base rules with the pack laid over them. `file` gives its text, or refuses an unsound pack."""

    def __init__(
        self, game: Game, base: Rules, rules: Rules, pack: Json, state: ViewState, file: Callable[[], str]
    ) -> None:
        self.file = file
        self.game = game
        self.base = base
        self.rules = rules
        self.pack = pack
        self.state = state
        self.data = node(game.data)
        self.step = state["step"] if state.get("step") in TITLES else "unknown"
        self.inputs = Inputs(pack, self.data, self.data, rules, self.step)

    def regions(self) -> Regions:
        body = {"unknown": self._unknown, "entries": self._entries, "house": self._house, "share": self._share}[
            self.step
        ]()
        head = step_head_html(tr(TITLES[self.step]), html("<span>{}</span>", self.game.name))
        return {
            "identity": name_blocks("pack", self.pack.get("pack", ""), tr("Name of the pack"), tr("Name your pack")),
            "steps": [tab_html(key, tr(title), key == self.step) for key, title in TITLES.items()],
            f"step-{self.step}": [head, *body],
            "suggestions": [
                suggestions(self.data, ByIdentity(self.rules), names) for names in sorted(self.inputs.suggested)
            ],
        }

    def _unknown(self) -> Blocks:
        query = self.state.get("unknown--search", "")
        unknown: Blocks = []
        for name, shape in catalogs(self.data):
            found = [option for option in listing(self.data, self.base, name) if gaps(shape.item, option.entry)]
            if found := matching(found, query):
                unknown.append(heading(shape.label(name)))
                unknown += [self._item(option, gaps(shape.item, option.entry)) for option in found]
        if (settings := self.data.fields.get("settings")) and (names := gaps(settings, self.base.get("settings", {}))):
            unknown += [heading(tr("Numbers")), html("<div>{}</div>", self.inputs.record(("settings",), {}, names))]
        if not (unknown or query):
            return completeness_blocks(self.data, self.base, self.rules)
        return [
            *completeness_blocks(self.data, self.base, self.rules),
            html('<h2 class="rw-subhead">{}</h2>', tr("Still unknown")),
            hint(
                tr(
                    "Our sources name these but do not define them. Open one and copy it from your book: "
                    "it is saved in this pack, for every character that has the pack switched on."
                )
            ),
            searcher("unknown--search", tr("Search what is unknown"), query),
            *unknown,
        ]

    def _entries(self) -> Blocks:
        kinds = self._kinds()
        chosen = self.state.get("catalog") or next((name for name, _ in kinds if name in self.pack), kinds[0][0])
        query = self.state.get("entries--search", "")
        every, own = listing(self.data, self.rules, chosen), self.pack.get(chosen, {})
        found = matching(every, query)
        # The newest of the pack's own come first, so that one just added is in view.
        newest = [option for option in reversed(found) if option.key in own]
        shown = [*newest, *[option for option in found if option.key not in own]][:SHOWN]
        opened = [option for option in every if option.rule == self.state.get("entry") and option not in shown]
        blocks = [
            labelled("catalog", tr("Kind of entry"), menu(html('id="catalog" {}', look("catalog")), kinds, chosen)),
            wrapped("p", "rw-actions", spreadsheet_buttons(chosen, self.data.fields[chosen].label(chosen))),
            namer(
                "new-entry",
                tr("Name of a new entry"),
                {tr("Add"): html("{} data-reveals", edit("create", path=(chosen,)))},
            ),
            searcher("entries--search", tr("Search the entries"), query),
            *[self._item(option, None) for option in (*opened, *shown)],
            overflow(len(found)),
        ]
        return [block for block in blocks if block]

    def _kinds(self) -> list[tuple[str, str]]:
        """Each catalog, with its name in the menu."""
        kinds = []
        for name, shape in catalogs(self.data):
            label = shape.label(name)
            if name in self.pack:
                label = tr("{catalog} ({number} in this pack)", catalog=label, number=grouped(len(self.pack[name])))
            kinds.append((name, label))
        # Glossary and formulas come first in the shape, but tables seldom start there.
        return sorted(kinds, key=lambda kind: kind[0] in ("rules", "values", "scores", "skills"))

    def _house(self) -> Blocks:
        blocks = [*self._settings(), *self._bases()]
        if not blocks:
            return [hint(tr("This game has no numbers for a table to change."))]
        return [hint(tr("An empty field keeps the book’s number, shown in grey.")), *blocks]

    def _share(self) -> Blocks:
        try:
            pack = json.loads(self.file())
        except Refusal as refusal:
            shown = wrapped("p", "rw-gap", str(refusal))
        else:
            shown = sent_html(
                "link",
                tr("Link to this pack"),
                f"{self.state.get('base', '')}packs/",
                pack,
                html('data-command="export"'),
            )
        about = hint(tr("The link holds the whole pack as it is now. Whoever opens it gets the pack on their device."))
        secret = tr("This link and this file show your foes. A table’s invitation sends the pack without them.")
        warning = wrapped("p", "rw-gap", secret if self.pack.get("foes") else "")
        return [about, html('<div id="share-link">{}{}</div>', warning, shown)]

    def _settings(self) -> Blocks:
        if "settings" not in self.data.fields:
            return []
        faults = contradictions(self.data, {"settings": self.pack.get("settings", {})}, self.base)
        problems = [html('<li class="is-error"><b>{}</b> {}</li>', tr("To mend"), cause) for _, cause in faults]
        return [
            html("<div>{}</div>", self.inputs.record(("settings",), self.base.get("settings", {}))),
            html('<ul class="rw-problems" id="house--problems"{}>{}</ul>', flag("hidden", not problems), problems),
        ]

    def _bases(self) -> Blocks:
        fields = [
            self.inputs.field(("values", key, "base"), formula.get("name", key), formula["base"])
            for key, formula in self.base.get("values", {}).items()
            if "base" in formula
        ]
        if not fields:
            return []
        return [
            heading(tr("Base of each derived value")),
            wrapped("div", "rw-fields", fields),
            hint(tr("For the rest of a formula, pick Derived values under Entries.")),
        ]

    def _item(self, option: Listed, names: list[str] | None) -> Html:
        """One entry, with its form when it is open. The form has the named fields, or else all of them."""
        rule = option.rule
        is_open = self.state.get("entry") == rule
        return _item_html(
            ident(self.step, "entry", rule),
            rule,
            shape_of(self.game, rule),
            ByIdentity(entry_of(self.rules, rule)),
            bool(entry_of(self.pack, rule)),
            self._form(rule, names) if is_open else NOTHING,
        )

    def _form(self, rule: str, names: list[str] | None) -> Html:
        path, known = tuple(rule.split("/", 1)), entry_of(self.base, rule)
        parts = [source_html(known), self.inputs.record(path, known, names)]
        if entry_of(self.pack, rule):
            parts.append(button(tr("Remove from this pack"), edit("remove", path=path), "is-small"))
        return wrapped("div", "rw-copy", parts)


@remembered(256)
def _item_html(key: str, rule: str, shape: Node, entry: ByIdentity, is_own: bool, form: Html) -> Html:
    missing = listed([shape.fields[gap].label(gap) for gap in gaps(shape, entry.held)])
    return html(
        '<div id="{key}-item"><button type="button" class="rw-level is-entry" id="{key}" {action} {expanded}>'
        "<b>{name}</b><span>{lacks}</span>{badge}</button>{form}</div>",
        key=key,
        action=look("entry", "" if form else rule),
        expanded=expanded(bool(form)),
        name=entry.held.get("name") or titled(rule.partition("/")[2]),
        # Translators: {fields} lists the labels of the fields that an entry still needs.
        lacks=tr("Lacks: {fields}", fields=missing) if missing else "",
        badge=wrapped("span", "rw-badge", tr("In this pack") if is_own else ""),
        form=form,
    )


def pack_listed_as(game: Game, pack: Json) -> Json:
    entries = sum(len(pack.get(name, ())) for name, _ in catalogs(node(game.data)))
    counts = [
        tr_n("{number} entry", "{number} entries", entries, number=grouped(entries)),
        tr_n("{count} house rule", "{count} house rules", len(pack.get("settings", ()))),
    ]
    return {"name": pack.get("pack", ""), "key": pack_id(pack), "line": game.name, "numbers": " · ".join(counts)}


def pack_faults(game: Game, pack: Json, base: Rules, rules: Rules) -> list[str]:
    """What would make an import refuse the pack. `rules` hold every entry that it may refer to."""
    loose = [
        tr(
            "{place}: “{name}” is not defined by this pack, or by any other on this device.",
            place=dotted(path),
            name=name,
        )
        for path, shape, name in walk(node(game.data), pack)
        if shape.kind != "record" and not find(rules, shape.field.ref, name)
    ]
    return [*loose, *(cause for _, cause in contradictions(node(game.data), pack, base))]
