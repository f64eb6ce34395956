"""What a spreadsheet would add, change and refuse, with the menus that correct how it is read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..core.facts import worded
from ..core.game import Game
from ..core.language import tr, tr_in, tr_n
from ..core.reading.spreadsheets.cells import text_of
from ..core.reading.spreadsheets.columns import columns_of
from ..core.reading.spreadsheets.entries import Reading, Row
from ..core.reading.spreadsheets.grid import ENCODINGS, Grid, letters
from ..core.reading.spreadsheets.layout import HEADER_WITHIN, Layout
from ..core.rules import Rules, catalogs, overlay
from ..core.shape import Json, Node, node
from ..core.words import from_to, grouped, slug, with_commas
from .controls import labelled, menu
from .markup import NOTHING, Blocks, Html, button, flag, hint, html, wrapped

LISTED = 500
"""The most lines that one list draws."""
_FEW = 10
_ROWS_IN_MENUS = 4
_UNDECIDED = "Undecided"
"""The value of the option for a column that the user has yet to match or leave out."""


class Preview(NamedTuple):
    """As much as could be read."""

    name: str
    game: Game
    games: Mapping[str, str]
    pack: str
    rules: Rules
    encoding: str = ""
    """The one that the user chose."""
    grid: Grid | None = None
    catalog: str = ""
    layout: Layout | None = None
    reading: Reading | None = None
    left_out: Sequence[Row] = ()
    """The sound rows that the user has switched off. The reading lacks them."""
    refusal: str = ""


def preview_blocks(seen: Preview) -> Blocks:
    blocks = [
        html('<h2 id="preview-title">{}</h2>', seen.name),
        hint(tr("For the pack “{pack}”. Nothing has changed yet.", pack=seen.pack)),
        wrapped("div", "rw-fields", list(_menus(seen))),
    ]
    for key, name in seen.games.items():
        if key != seen.game.id and f"-{key}-" in f"-{slug(seen.name)}-":
            warning = tr(
                "The file is named after {other}, and this pack is for {game}. Check the game above.",
                other=name,
                game=seen.game.name,
            )
            blocks.append(wrapped("p", "rw-gap", warning))
    if seen.refusal:
        blocks.append(html('<p class="rw-gap" id="preview-refusal" role="alert">{}</p>', seen.refusal))
    if seen.reading:
        blocks += _warnings(seen.reading)
    if seen.grid and seen.layout:
        blocks.append(_columns(seen, seen.grid, seen.layout))
    if seen.reading:
        blocks += _outcome(seen, seen.reading)
    return [block for block in blocks if block]


def _choice(key: str, label: str, options: Sequence[tuple[str, str]], chosen: str, empty: str = "") -> Html:
    marks = html('id="preview-{0}" data-choice="{0}"', key)
    return labelled(f"preview-{key}", label, menu(marks, options, chosen, empty))


def _menus(seen: Preview) -> Iterator[Html]:
    grid = seen.grid
    if len(seen.games) > 1:
        yield _choice("game", tr("Game"), list(seen.games.items()), seen.game.id)
    if seen.catalog:
        kinds = [(name, shape.label(name)) for name, shape in catalogs(node(seen.game.data))]
        yield _choice("catalog", tr("Catalog"), sorted(kinds, key=lambda kind: kind[1]), seen.catalog)
    if grid and len(grid.sheets) > 1:
        yield _choice("sheet", tr_in("of a spreadsheet", "Sheet"), [(name, name) for name in grid.sheets], grid.sheet)
    if grid and seen.layout:
        rows = [
            (str(number), tr("Row {number}: {cells}", number=number, cells=_start(row)))
            for number, row in islice(grid.rows.items(), HEADER_WITHIN)
        ]
        yield _choice("header", tr("Headings"), rows, str(seen.layout.header))
    if seen.encoding or not grid or grid.encoding:
        encodings = [(key, tr(name)) for key, name in ENCODINGS.items()]
        yield _choice("encoding", tr("Encoding"), encodings, seen.encoding, tr("Automatic"))


def _start(cells: Sequence[Any]) -> str:
    return _short(with_commas(text_of(cell) for cell in cells[:_FEW] if cell != ""), 40)


def _short(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def _columns(seen: Preview, grid: Grid, layout: Layout) -> Html:
    columns = columns_of(seen.catalog, node(seen.game.data).fields[seen.catalog])
    options = [
        (key, columns.heading(column))
        for key, column in columns.by_key.items()
        if key in layout.fields
        or not (column.hidden or any(isinstance(step, int) and step >= _ROWS_IN_MENUS for step in column.path))
    ]
    body = [row for number, row in grid.rows.items() if number > layout.header]
    fields, unused = [], 0
    for place, (heading, field) in enumerate(zip(layout.headings, layout.fields, strict=True)):
        samples = list(islice((row[place] for row in body if place < len(row) and row[place] != ""), 3))
        if heading or samples:
            unused += not field
            marks = html('id="preview-column-{0}" data-choice="column" name="{0}"', letters(place))
            if place in layout.strays:
                choice = menu(marks, [*options, (_UNDECIDED, tr("Undecided"))], _UNDECIDED, tr("Leave out"))
            else:
                choice = menu(marks, options, field, tr("Leave out"))
            control = html("{}<small>{}</small>", choice, _start(samples))
            label = tr("{label}: {text}", label=letters(place), text=_short(heading, 60) or tr("no heading"))
            fields.append(labelled(f"preview-column-{letters(place)}", label, control, "" if field else "is-unused"))
    return html(
        '<details class="rw-more" id="preview-columns"{}><summary>{}</summary>'
        '<div class="rw-fields">{}</div></details>',
        flag("open", unused or seen.refusal or len(fields) <= _FEW),
        tr("Columns: {matched} of {total} matched", matched=len(fields) - unused, total=len(fields)),
        fields,
    )


def _warnings(reading: Reading) -> Blocks:
    def lines(sentences: Sequence[str]) -> Blocks:
        return [html("<li>{}</li>", sentence) for sentence in sentences[:LISTED]]

    faults, remarks = reading.faults, [*reading.unread, *reading.notes]
    count = len(reading.refused)
    refused = tr_n("Refused: {count} row", "Refused: {count} rows", count, count=grouped(count))
    return [
        _list("refused", refused, lines(faults), len(faults)),
        _list("notes", tr("To check: {count}", count=grouped(len(remarks))), lines(remarks), len(remarks)),
    ]


def _outcome(seen: Preview, reading: Reading) -> Blocks:
    shape, known = node(seen.game.data).fields[seen.catalog].item, seen.rules.get(seen.catalog, {})
    # A row that is switched off keeps its place, to be switched on again.
    offered = reading._replace(rows=sorted([*reading.rows, *seen.left_out], key=lambda row: row.number))
    rules, off = overlay(seen.rules, offered.part), {row.number for row in seen.left_out}

    def line(row: Row) -> Html:
        return html(
            '<li><label><input type="checkbox" id="preview-row-{number}" data-choice="row" name="{number}"{checked}>'
            "<span><b>{name}</b> {said}</span></label></li>",
            number=row.number,
            checked=flag("checked", row.number not in off),
            name=row.name,
            said="; ".join(_said(shape, row, known.get(row.key, {}), rules)),
        )

    def listing(key: str, title: str, rows: list[Row]) -> Html:
        return _list(key, title, [line(row) for row in rows[:LISTED]], len(rows))

    added, changed = len(reading.added), len(reading.changed)
    to_add = tr_n("To be added: {count} row", "To be added: {count} rows", added, count=grouped(added))
    to_change = tr_n("To be changed: {count} row", "To be changed: {count} rows", changed, count=grouped(changed))
    taken = added + changed
    # Translators: each value is a number of rows. Where words must agree with it, write “Added: {added}” and so on.
    tally = tr(
        "{added} added, {changed} changed, {unchanged} unchanged, {refused} refused.",
        added=grouped(added),
        changed=grouped(changed),
        unchanged=grouped(len(reading.rows) - taken),
        refused=grouped(len(reading.refused)),
    )
    if reading.refused:
        words = tr_n("Import the other {count} row", "Import the other {count} rows", taken, count=grouped(taken))
    else:
        words = tr_n("Import {count} row", "Import {count} rows", taken, count=grouped(taken))
    take = button(words, html('id="take-table" data-command="take-table"'), "is-primary")
    return [
        listing("changed", to_change, offered.changed),
        listing("added", to_add, offered.added),
        html(
            '<div class="rw-verdict" id="preview-verdict"><p role="status">{}</p>{}{}</div>',
            tally if taken else tally + " " + tr("Nothing would change."),
            take if taken else NOTHING,
            button(tr("Cancel") if taken else tr("Done"), html('id="leave-table" data-command="leave-table"')),
        ),
    ]


def _said(shape: Node, row: Row, known: Json, rules: Rules) -> Iterator[str]:
    """Each field that the row gives, with what it replaces."""
    entry = overlay(known, row.fields)
    for name in row.fields:
        if name != "name" or not row.is_new:
            field = shape.fields[name]
            label = field.label(name)
            text = _short(worded(field, entry[name], rules, label), 200)
            if name in known:
                text = from_to(_short(worded(field, known[name], rules, label), 200), text)
            yield tr("{label}: {text}", label=label, text=text)


def _list(key: str, title: str, lines: Blocks, count: int) -> Html:
    if not lines:
        return NOTHING
    rest = count - len(lines)
    more = tr_n("And {count} more.", "And {count} more.", rest, count=grouped(rest))
    return html(
        '<section class="rw-rows is-{key}" id="preview-{key}"><h3 id="preview-{key}-title">{title}</h3>'
        '<ul tabindex="0" aria-labelledby="preview-{key}-title">{lines}{more}</ul></section>',
        key=key,
        title=title,
        lines=lines,
        more=html("<li>{}</li>", more) if rest > 0 else NOTHING,
    )
