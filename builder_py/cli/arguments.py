"""The commands and their options."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("rulewright", version("rulewright"))
        parser.exit()


def options_in(arguments: Sequence[str]) -> Namespace:
    root = parser()
    if not arguments:
        root.exit(2, root.format_help())
    options, unknown = root.parse_known_args(arguments)
    if unknown:
        advice = 'Put quotation marks around a name that has spaces: "My Game".'
        if any(word.startswith("-") for word in unknown):
            advice = f"`rulewright {options.command} --help` lists its options."
        root.exit(2, f"rulewright {options.command} does not understand “{' '.join(unknown)}”. {advice}\n")
    return options


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="rulewright", description="A rulebook site with a character builder that works offline.")
    root.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, epilog: str = "") -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", epilog=epilog)

    which = "The site is the project in the current folder or, where there is no mkdocs.yml, Rulewright's own."
    serve = command("serve", "serve the site, and reload it when a page, a game or a pack changes", which)
    serve.add_argument("-a", "--address", default="127.0.0.1:8000", metavar="HOST:PORT", help="default: %(default)s")

    build = command("build", "write the site as static files", which)
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: %(default)s")
    build.add_argument("--site-url", metavar="URL", help="where the site will be, with any sub-path")

    statuses = "Exit status: 0 legal and complete, 1 an error or a todo, 2 unreadable."
    sheet = command("sheet", "print each character's sheet, with its working and problems", statuses)
    sheet.add_argument(
        "files", nargs="+", metavar="FILE", help="a character file, a share link, or - for standard input"
    )
    sheet.add_argument("--json", action="store_true", help="print one line of JSON for each character")
    sheet.add_argument("--pack", action="append", default=[], type=Path, metavar="FILE", help="switch a pack on")
    sheet.add_argument(
        "--update-packs", action="store_true", help="prefer each --pack to the copy that a character carries"
    )

    random = command("random", "print the file of a legal character, made by chance")
    random.add_argument("game", metavar="GAME", help="its id or its full name")
    random.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same character")
    random.add_argument("--level", type=int, default=1, metavar="N", help="its level (default: %(default)s)")

    check = command("check", "check games, and packs each alone and all together", "Exit status: 0 sound, 2 refused.")
    check.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a game.yaml, a pack or a folder (default: the project's own)",
    )

    pack = command("pack", "print a pack as YAML, from spreadsheets of one catalog", "Exit status: 0 read, 2 refused.")
    pack.add_argument("files", nargs="+", metavar="FILE", help="CSV, TSV, xlsx, Markdown, or - for standard input")
    pack.add_argument("--game", required=True, metavar="GAME", help="its id or its full name")
    pack.add_argument("--catalog", required=True, metavar="CATALOG", help="such as classes, gear or foes")
    pack.add_argument("--name", metavar="TEXT", help="the pack's name (default: the first file's)")
    pack.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="HEADING=FIELD",
        help="match a column, by its heading or its letter, to a field; with no field, leave it out",
    )
    pack.add_argument("--header", type=int, default=0, metavar="ROW", help="the row of headings (default: found)")
    pack.add_argument("--sheet", default="", metavar="NAME", help="default: the catalog's, or the workbook's first")
    pack.add_argument("--encoding", default="", metavar="NAME", help="such as cp1250 (default: found)")

    translate = command("translate", "write or update the files of texts that translate your games into a language")
    translate.add_argument("code", metavar="CODE", help="the language, such as ja or pt-BR")
    translate.add_argument("--game", action="append", metavar="GAME", help="default: each of the project's own")
    translate.add_argument("--interface", action="store_true", help="write the file of the interface's texts instead")

    new = command("new", "start a table's own site, or a game of your own", "No file is ever overwritten.")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--title", help="the site's name (default: your game's, or from the folder's)")
    new.add_argument("--own-game", metavar="NAME", help="start a game of your own, with this name")
    new.add_argument(
        "--game", action="append", metavar="GAME", help="a game to include (default: all, or only your own)"
    )
    new.add_argument("--language", metavar="CODE", help="the site's language, such as ja or pt-BR (default: en)")
    new.add_argument("--source", metavar="URL", help="where GitHub installs Rulewright from (default: where you did)")
    return root
