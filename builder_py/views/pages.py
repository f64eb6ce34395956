"""The app's pages as the build writes them, drawn before Python starts in the browser."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.editing.session import EditSession
from ..core.game import Game
from ..core.rules import Rules
from .builder import builder_regions, step_blocks
from .context import ViewContext
from .markup import (
    NOTHING,
    Blocks,
    Html,
    Regions,
    button,
    flag,
    html,
)
from .pack_editor import TITLES
from .site import Site
from .tabs import TABLE_TITLES, titles
from .timeline import level_menu


class Page(NamedTuple):
    path: str
    title: str
    kind: str
    game: str
    html: str


def app_pages(site: Site) -> list[Page]:
    games = site.games.values()
    return [
        *[
            Page(f"builder/{game.id}/", f"{game.name} builder", "builder", game.id, _builder(site, game))
            for game in games
        ],
        Page("characters/", "Characters", "roster", "", _roster(games)),
        Page("table/", "GM’s table", "table", "", _table(games)),
        Page("viewer/", "Viewer", "viewer", "", _viewer()),
        Page("packs/", "Packs", "packs", "", _packs(site)),
    ]


def _command(label: str, name: str, css: str = "", value: str = "") -> Html:
    key = f"{name}-{value}" if value else name
    return button(label, html('id="{}" data-command="{}" value="{}"', key, name, value), css)


def _workbench(regions: Regions, steps: Iterable[str], tools: Blocks, aside: Html) -> Html:
    """The frame that the builder and the pack editor share."""
    panels = [
        html(
            '<section class="rw-step" id="step-{step}"{hidden}>{blocks}</section>',
            step=step,
            hidden=flag("hidden", place > 0),
            blocks=regions.get(f"step-{step}", []),
        )
        for place, step in enumerate(steps)
    ]
    return html(
        '<div class="rw-toolbar"><div id="identity">{identity}</div>'
        '<span id="saved" role="status"></span>{travel}{menu}</div><div class="rw-tools" id="tools">{tools}</div>'
        '<div class="rw-bench"><div class="rw-work"><nav id="steps" aria-label="Steps">{steps}</nav>'
        '<p id="said" role="status"></p>{panels}</div>{aside}</div>'
        '<div id="suggestions" hidden>{suggestions}</div>',
        identity=regions.get("identity", []),
        travel=[button(way.title(), html('id="{0}" data-command="{0}" data-repeats', way)) for way in ("undo", "redo")],
        menu=button("Menu", html('id="menu" data-command="menu" aria-expanded="false" aria-controls="tools"')),
        tools=tools,
        steps=regions.get("steps", []),
        panels=panels,
        aside=aside,
        suggestions=regions.get("suggestions", []),
    )


def _builder(site: Site, game: Game) -> Html:
    packs = site.packs(game)
    session = EditSession(game, site.rules(game), packs, tuple(packs))
    character = session.blank()
    sheet = session.sheet(character)
    regions = builder_regions(session, character, sheet, {})
    regions |= {f"step-{step}": step_blocks(ViewContext(session, character, sheet, {}, step)) for step in titles(game)}
    aside = html(
        '<aside class="rw-aside" aria-label="Character sheet">'
        '<article class="rw-sheet" id="sheet" data-game="{}">{}</article></aside>',
        game.id,
        regions["sheet"],
    )
    return html(
        '<h1 class="rw-spoken">{name} builder</h1>{workbench}'
        '<div class="rw-bar"><div id="summary">{summary}</div>{pane}</div><div id="blank"></div>',
        name=game.name,
        workbench=_workbench(regions, titles(game), _builder_tools(game, session.offered), aside),
        summary=regions["summary"],
        pane=_command("Sheet", "pane", "is-primary"),
    )


def _builder_tools(game: Game, rules: Rules) -> Blocks:
    tools = [_command("New", "new"), _command("Import", "import"), _command("Export", "export")]
    if not game.finish:
        return tools
    surprise = [_command("Surprise me", "surprise")]
    if game.growth:
        marks = html('id="surprise-level" aria-label="Surprise me at"')
        surprise.append(level_menu(game.growth, rules, marks, 1, "at "))
    return [*tools, _command("Finish for me", "finish"), html("<span>{}</span>", surprise)]


def _roster(games: Iterable[Game]) -> Html:
    new = [
        html(
            '<a class="rw-button is-primary" data-game="{game}" href="../builder/{game}/#new">New: {name}</a>',
            game=game.id,
            name=game.name,
        )
        for game in games
    ]
    tools = [
        _command("Import", "import"),
        _command("Back up all", "backup"),
        _command("Restore a backup", "import", value="backup"),
    ]
    return html(
        '<div class="rw-page"><h1>Characters</h1><p class="rw-actions">{new}{tools}</p>'
        '<input type="search" class="rw-search" id="search" aria-label="Search the characters" '
        'placeholder="Search the characters" autocomplete="off">'
        '<ul class="rw-records" id="records"></ul>'
        '<p class="rw-hint" id="empty" hidden>No characters yet. They are kept in this browser, on this device.</p>'
        '<details class="rw-more" id="bin" hidden><summary>Bin</summary><ul class="rw-records"></ul></details></div>',
        new=new,
        tools=tools,
    )


def _table(games: Iterable[Game]) -> Html:
    aside = html(
        '<aside class="rw-aside is-packs" aria-label="Your tables"><h2>Your tables</h2>'
        '<ul class="rw-records" id="records"></ul>'
        '<p class="rw-hint" id="empty" hidden>None yet. Your first edit saves one.</p>'
        '<p class="rw-actions">{backup}</p>'
        '<details class="rw-more" id="bin" hidden><summary>Bin</summary><ul class="rw-records"></ul></details></aside>',
        backup=_command("Back up all", "backup", "is-small"),
    )
    tools = [_command(f"New {game.name} table", "new", value=game.id) for game in games]
    tools += [_command("Import", "import"), _command("Export", "export"), _command("Print the party", "print")]
    tools.append(_command("My tables", "tables"))
    workbench = _workbench({}, TABLE_TITLES, tools, aside)
    choices = [_command(game.name, "game", "is-small", game.id) for game in games]
    chooser = html('<p class="rw-actions" id="games" role="group" aria-label="Game"><b>Game</b>{}</p>', choices)
    return html(
        '<h1 class="rw-spoken">GM’s table</h1>{chooser}{workbench}<article id="party-sheet"></article>',
        chooser=chooser if len(choices) > 1 else NOTHING,
        workbench=workbench,
    )


def _viewer() -> Html:
    return html(
        '<div class="rw-page is-wide"><h1>Viewer</h1><p class="rw-hint">Open characters’ links or files to read them. '
        "Open several to see the party side by side. Nothing is changed or saved unless you ask.</p>"
        '<p class="rw-actions">{tools}</p><div id="party"></div></div>',
        tools=[_command("Open files or links", "import", "is-primary"), _command("Print", "print")],
    )


def _packs(site: Site) -> Html:
    games = site.games.values()
    shelf = html(
        '<section class="rw-shelf" aria-label="Your packs"><h1>Packs</h1>'
        '<p class="rw-actions" id="books" role="group" aria-label="Game"><b>Game</b>{books}</p><h2>Your packs</h2>'
        '<ul class="rw-records" id="records"></ul>'
        '<p class="rw-hint" id="empty" hidden>None yet. What you copy from your book goes in one pack for each game, '
        "which your new characters start with.</p>"
        '<p class="rw-actions">{new}</p>'
        '<details class="rw-more"><summary>What a pack is for</summary><p class="rw-hint">A pack holds a table’s own '
        "entries and house rules. Switch it on under “GM &amp; packs” in a builder, send it to your players, or "
        '<a href="../manual/gms/">publish it on your own site</a>.</p></details>'
        '<details class="rw-more" id="bin" hidden><summary>Bin</summary><ul class="rw-records"></ul></details>'
        "{published}</section>",
        books=[_command(game.name, "book", "is-small", game.id) for game in games],
        new=[_command(f"New {game.name} pack", "new", "is-small", game.id) for game in games],
        published=_published(site),
    )
    return html(
        '<div class="rw-packs">{shelf}<div id="editor">{workbench}</div></div>'
        '<dialog id="table-source" aria-labelledby="table-source-title">{close}'
        '<h2 id="table-source-title">Bring in a table</h2>'
        '<p class="rw-hint">Its first row names the columns, such as Name and Price. You see what it would do before '
        'anything changes.</p><p>{choose}</p><div class="rw-field is-wide"><label for="pasted-table">Or paste a table '
        'from a spreadsheet, a web page or Markdown</label><textarea id="pasted-table" rows="5" data-takes-table>'
        "</textarea></div><p>{read}</p></dialog>"
        '<dialog id="preview" aria-labelledby="preview-title">{close}<div id="preview-body"></div></dialog>',
        shelf=shelf,
        workbench=_workbench({}, TITLES, [_command("Import", "import"), _command("Export", "export")], NOTHING),
        close=html('<form method="dialog"><button class="rw-button is-icon" aria-label="Close">×</button></form>'),
        choose=_command("Choose a CSV, TSV or xlsx file", "pick-files"),
        read=_command("Preview", "preview-pasted", "is-primary"),
    )


def _published(site: Site) -> Html:
    rows = [
        _site_pack(game, key, pack["pack"]) for game in site.games.values() for key, pack in site.packs(game).items()
    ]
    return html('<h2>This site’s packs</h2><ul class="rw-records">{}</ul>', rows) if rows else NOTHING


def _site_pack(game: Game, key: str, name: str) -> Html:
    copy = button("Edit a copy", html('data-command="site-pack" value="{} {}"', game.id, key), "is-small")
    return html('<li data-game="{}"><div><b>{}</b><p>{}</p></div>{}</li>', game.id, name, game.name, copy)
