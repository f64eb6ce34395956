"""Shortens Pyodide's start. Python imports this by itself, before Pyodide sets up its own modules.

Pyodide always loads an event loop and a package installer. We use neither, and they would be half of the boot bundle,
so stand-ins take their place. Every build starts the shipped Pyodide this way, so one that needs more fails the build.
"""

import gc
import site
import sys
import types
import zipimport
from typing import Any


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def _no_event_loop() -> None:
    raise RuntimeError("The rules run without an event loop.")


def _hold_references() -> None:
    """Pyodide takes no snapshot unless Python holds the JavaScript objects that the real modules do, in their order."""
    for module, name in (("pyodide_js._api", "scheduleCallback"), ("pyodide_js", "loadedPackages")):
        globals()[name] = getattr(__import__(module, fromlist=[name]), name)


def _filename(self: Any, name: str) -> str:
    """zipimport's own method loads the whole module to learn its name, so each import would be read twice."""
    stem = self.prefix + name.rpartition(".")[2]
    members = (stem + ending for ending in ("/__init__.pyc", "/__init__.py", ".pyc", ".py"))
    return f"{self.archive}/{next(member for member in members if member in self._get_files())}"


# Starting makes almost no garbage. The worker turns collection back on.
gc.disable()
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]
_stand_in("asyncio", get_event_loop=_no_event_loop)
_stand_in("pyodide.webloop", _initialize_event_loop=_hold_references)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=types.SimpleNamespace(__str__=lambda: site.getsitepackages()[0]),
    DSO_DIR=types.SimpleNamespace(__str__=lambda: "/usr/lib"),
    init_loaded_packages=lambda: None,
)
