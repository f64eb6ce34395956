"""Python's side of the web worker: starts the app, answers requests, and notices when another bundle is needed."""

import gc
import importlib
import sys
import zipimport
from functools import cache
from importlib.machinery import ModuleSpec

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNPACKED = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}"
APP = "/lib/app.zip"
REST = "/lib/rest.zip"
GARBAGE = 8000
"""How many new objects it takes to make a collection worth its time."""


class Trimmed(BaseException):
    """A module outside the bundles at hand was asked for.

    Not an `Exception`, so that no `except ImportError` or `except LookupError` on the way can mistake it for an answer.
    """


class Tripwire:
    """The last finder on `sys.meta_path` while a request runs without the late bundle."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        raise Trimmed(name)


class Rest:
    """Finds those of our modules that the app's bundle leaves out."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"{REST}/{folder}").find_spec(name)


def start() -> None:
    del sys.modules["asyncio"]  # Pyodide has seen its stand-in, and anyone else gets the real one.
    site_json = zipimport.zipimporter(APP).get_data("site.json").decode()
    importlib.import_module("builder_py.browser").start(site_json)
    gc.freeze()  # All this lives as long as the worker, so no collection need look at it.
    gc.set_threshold(10 * GARBAGE)  # For long requests. After an edit, `tidy` comes first.
    gc.enable()


def rehearse() -> None:
    """Before the memory is kept for later visits."""
    sys.modules["builder_py.browser"].rehearse()
    gc.collect()
    gc.freeze()


def tidy() -> None:
    """Between requests, so that no edit waits for it. Left to itself, Python collects too late and the heap grows."""
    if gc.get_count()[0] > GARBAGE:
        gc.collect()


def answer(request: str, trimmed: bool) -> str | None:
    """The app's reply, or None if the request must be repeated once another bundle is mounted."""
    if trimmed:
        sys.meta_path.append(Tripwire)
    try:
        catch_up()
        reply: str = sys.modules["builder_py.browser"].handle(request)
    except Trimmed:
        return None
    finally:
        if trimmed:
            sys.meta_path.remove(Tripwire)
    return reply


@cache
def catch_up() -> None:
    """Under `rulewright serve` the bundled data may be out of date, so the app starts again on the site’s own."""
    try:
        zipimport.zipimporter(APP).get_data("preview")
    except OSError:
        return
    request = importlib.import_module("js").XMLHttpRequest.new()
    request.open("GET", "site.json", False)  # A worker may wait for the answer. The address is relative to its script.
    request.send()
    sys.modules["builder_py.browser"].start(request.responseText)


def mount_rest() -> None:
    """Takes up the rest of our code, which the worker has written to `REST`."""
    sys.meta_path.append(Rest)


def mount_late() -> None:
    """Takes up the late bundle, which the worker has written over the boot bundle."""
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimport.zipimporter):
            finder.invalidate_caches()
    unpack_extensions()


def unpack_extensions() -> None:
    import zipfile  # Not in the boot bundle.

    with zipfile.ZipFile(LIBRARY) as archive:
        archive.extractall(UNPACKED, [name for name in archive.namelist() if name.startswith("site-packages/")])
    # Its finder has listed the folder while it was empty.
    sys.path_importer_cache.pop(f"{UNPACKED}/site-packages", None)
