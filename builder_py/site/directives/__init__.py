"""The book's directives, as a Python-Markdown extension. It knows nothing of MkDocs."""

from builder_py.site.directives.extension import Directives
from builder_py.site.directives.place import Edition

__all__ = ["Directives", "Edition"]
