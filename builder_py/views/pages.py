"""The app's pages as the build writes them, drawn before Python starts in the browser."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.editing.session import EditSession
from ..core.game import Game
from ..core.language import tr, tr_in
from ..core.rules import Rules
from .builder import builder_regions, step_blocks
from .context import ViewContext
from .controls import menu
from .markup import (
    NOTHING,
    Blocks,
    Html,
    Regions,
    button,
    flag,
    hint,
    html,
)
from .pack_editor import TITLES
from .site import Site
from .tabs import TABLE_TITLES, titles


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
            Page(f"builder/{game.id}/", _builder_title(game), "builder", game.id, _builder(site, game))
            for game in games
        ],
        Page("characters/", tr("Characters"), "roster", "", _roster(games)),
        Page("table/", tr("GM’s table"), "table", "", _table(games)),
        Page("viewer/", tr("Viewer"), "viewer", "", _viewer()),
        Page("packs/", tr("Packs"), "packs", "", _packs(site)),
    ]


def _builder_title(game: Game) -> str:
    # Translators: The page on which a character is made for this game.
    return tr("{game} builder", game=game.name)


def _records(when_empty: str) -> Html:
    """The list that the page fills with what this device keeps."""
    return html('<ul class="rw-records" id="records"></ul><p class="rw-hint" id="empty" hidden>{}</p>', when_empty)


def _bin() -> Html:
    return html(
        '<details class="rw-more" id="bin" hidden><summary>{}</summary><ul class="rw-records"></ul></details>',
        # Translators: Where deleted things wait, and can be restored from.
        tr("Bin"),
    )


def _game_chooser(key: str, choices: Blocks) -> Html:
    return html(
        '<p class="rw-actions" id="{key}" role="group" aria-label="{label}"><b>{label}</b>{choices}</p>',
        key=key,
        label=tr("Game"),
        choices=choices,
    )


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
        '<div class="rw-bench"><div class="rw-work"><nav id="steps" aria-label="{label}">{steps}</nav>'
        '<p id="said" role="status"></p>{panels}</div>{aside}</div>'
        '<div id="suggestions" hidden>{suggestions}</div>',
        identity=regions.get("identity", []),
        travel=[
            button(label, html('id="{0}" data-command="{0}" data-repeats', way))
            for way, label in (("undo", tr("Undo")), ("redo", tr("Redo")))
        ],
        label=tr("Steps"),
        menu=button(tr("Menu"), html('id="menu" data-command="menu" aria-expanded="false" aria-controls="tools"')),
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
        '<aside class="rw-aside" aria-label="{}">'
        '<article class="rw-sheet" id="sheet" data-game="{}">{}</article></aside>',
        tr("Character sheet"),
        game.id,
        regions["sheet"],
    )
    return html(
        '<h1 class="rw-spoken">{title}</h1>{workbench}'
        '<div class="rw-bar"><div id="summary">{summary}</div>{pane}</div><div id="blank"></div>',
        title=_builder_title(game),
        workbench=_workbench(regions, titles(game), _builder_tools(game, session.offered), aside),
        summary=regions["summary"],
        pane=_command(tr("Sheet"), "pane", "is-primary"),
    )


def _builder_tools(game: Game, rules: Rules) -> Blocks:
    tools = [
        _command(tr_in("character", "New"), "new"),
        _command(tr("Import"), "import"),
        _command(tr("Export"), "export"),
    ]
    if not game.finish:
        return tools
    surprise = [_command(tr("Surprise me"), "surprise")]
    if game.growth:
        # Translators: Names the menu of levels at which a random character can be made.
        marks = html('id="surprise-level" aria-label="{}" autocomplete="off"', tr("Surprise me at"))
        levels = range(1, game.growth.top_under(rules) + 1)
        # Translators: An option of the menu beside “Surprise me”. {level} is such as “Level 3” or “3rd dan”.
        options = [(str(level), tr("at {level}", level=game.growth.name(level))) for level in levels]
        surprise.append(menu(marks, options, "1"))
    return [*tools, _command(tr("Finish for me"), "finish"), html("<span>{}</span>", surprise)]


def _roster(games: Iterable[Game]) -> Html:
    new = [
        html(
            '<a class="rw-button is-primary" data-game="{game}" href="../builder/{game}/#new">{label}</a>',
            game=game.id,
            # Translators: Starts a new character for this game.
            label=tr("New: {game}", game=game.name),
        )
        for game in games
    ]
    tools = [
        _command(tr("Import"), "import"),
        _command(tr("Back up all"), "backup"),
        _command(tr("Restore a backup"), "import", value="backup"),
    ]
    return html(
        '<div class="rw-page"><h1>{title}</h1><p class="rw-actions">{new}{tools}</p>'
        '<input type="search" class="rw-search" id="search" aria-label="{search}" '
        'placeholder="{search}" dir="auto" autocomplete="off">{records}{bin}</div>',
        title=tr("Characters"),
        search=tr("Search the characters"),
        records=_records(tr("No characters yet. They are kept in this browser, on this device.")),
        bin=_bin(),
        new=new,
        tools=tools,
    )


def _table(games: Iterable[Game]) -> Html:
    aside = html(
        '<aside class="rw-aside is-packs" aria-label="{title}"><h2>{title}</h2>{records}'
        '<p class="rw-actions">{backup}</p>{bin}</aside>',
        # Translators: A table is a GM’s group of players, with their foes.
        title=tr("Your tables"),
        records=_records(tr("None yet. Your first edit saves one.")),
        bin=_bin(),
        backup=_command(tr("Back up all"), "backup", "is-small"),
    )
    tools = [_command(tr("New {game} table", game=game.name), "new", value=game.id) for game in games]
    tools += [
        _command(tr("Import"), "import"),
        _command(tr("Export"), "export"),
        _command(tr("Print the party"), "print"),
    ]
    tools.append(_command(tr("My tables"), "tables"))
    workbench = _workbench({}, TABLE_TITLES, tools, aside)
    choices = [_command(game.name, "game", "is-small", game.id) for game in games]
    return html(
        '<h1 class="rw-spoken">{title}</h1>{chooser}{workbench}<article id="party-sheet"></article>',
        title=tr("GM’s table"),
        chooser=_game_chooser("games", choices) if len(choices) > 1 else NOTHING,
        workbench=workbench,
    )


def _viewer() -> Html:
    return html(
        '<div class="rw-page is-wide"><h1>{title}</h1>{about}'
        '<p class="rw-actions">{tools}</p><div id="party"></div></div>',
        title=tr("Viewer"),
        about=hint(
            tr(
                "Open characters’ links or files to read them. Open several to see the party side by side. "
                "Nothing is changed or saved unless you ask."
            )
        ),
        tools=[_command(tr("Open files or links"), "import", "is-primary"), _command(tr("Print"), "print")],
    )


def _packs(site: Site) -> Html:
    tools = [_command(tr("Import"), "import"), _command(tr("Export"), "export")]
    return html(
        '<div class="rw-packs">{shelf}<div id="editor">{workbench}</div></div>'
        '<dialog id="table-source" aria-labelledby="table-source-title">{close}'
        '<h2 id="table-source-title">{title}</h2>{about}<p>{choose}</p>'
        '<div class="rw-field is-wide"><label for="pasted-table">{paste}</label>'
        '<textarea id="pasted-table" dir="auto" rows="5" data-takes-table></textarea></div><p>{read}</p></dialog>'
        '<dialog id="preview" aria-labelledby="preview-title">{close}<div id="preview-body"></div></dialog>',
        shelf=_shelf(site),
        workbench=_workbench({}, TITLES, tools, NOTHING),
        close=html(
            '<form method="dialog"><button class="rw-button is-icon" aria-label="{}">×</button></form>', tr("Close")
        ),
        # Translators: This table is a spreadsheet’s rows and columns.
        title=tr("Bring in a table"),
        about=hint(
            tr(
                "Its first row names the columns, such as Name and Price. "
                "You see what it would do before anything changes."
            )
        ),
        choose=_command(tr("Choose a CSV, TSV or xlsx file"), "pick-files"),
        paste=tr("Or paste a table from a spreadsheet, a web page or Markdown"),
        read=_command(tr("Preview"), "preview-pasted", "is-primary"),
    )


def _shelf(site: Site) -> Html:
    games = site.games.values()
    return html(
        '<section class="rw-shelf" aria-label="{yours}"><h1>{title}</h1>{books}<h2>{yours}</h2>{records}'
        '<p class="rw-actions">{new}</p><details class="rw-more"><summary>{question}</summary>'
        '<p class="rw-hint">{answer} <a href="../manual/gms/">{publishing}</a></p></details>{bin}{published}</section>',
        title=tr("Packs"),
        yours=tr("Your packs"),
        books=_game_chooser("books", [_command(game.name, "book", "is-small", game.id) for game in games]),
        records=_records(
            tr(
                "None yet. What you copy from your book goes in one pack for each game, "
                "which your new characters start with."
            )
        ),
        new=[_command(tr("New {game} pack", game=game.name), "new", "is-small", game.id) for game in games],
        question=tr("What a pack is for"),
        answer=tr(
            "A pack holds a table’s own entries and house rules. "
            "Switch it on under “GM & packs” in a builder, or send it to your players."
        ),
        publishing=tr("You can also publish it on your own site."),
        bin=_bin(),
        published=_published(site),
    )


def _published(site: Site) -> Html:
    rows = [
        _site_pack(game, key, pack["pack"]) for game in site.games.values() for key, pack in site.packs(game).items()
    ]
    return html('<h2>{}</h2><ul class="rw-records">{}</ul>', tr("This site’s packs"), rows) if rows else NOTHING


def _site_pack(game: Game, key: str, name: str) -> Html:
    copy = button(tr("Edit a copy"), html('data-command="site-pack" value="{} {}"', game.id, key), "is-small")
    return html('<li data-game="{}"><div><b>{}</b><p>{}</p></div>{}</li>', game.id, name, game.name, copy)
