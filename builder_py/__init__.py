"""Rulewright: tabletop RPG rules that show their working.

The public names load on first use, because the browser imports this package on its start-up path.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api import (
        Problem,
        Refusal,
        Sheet,
        Term,
        Value,
        evaluate,
        export,
        from_link,
        link,
        load,
        load_packs,
        loads,
        random_character,
        with_pack,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import api

        return getattr(api, name)


__all__ = [
    "Problem",
    "Refusal",
    "Sheet",
    "Term",
    "Value",
    "evaluate",
    "export",
    "from_link",
    "link",
    "load",
    "load_packs",
    "loads",
    "random_character",
    "with_pack",
]
