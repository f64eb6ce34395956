import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from builder_py.core.paths import HOME

OURS = {"builder_py", *(file.stem for file in (HOME / "builder_py/site/runtime/guest").glob("*.py"))}
"""Inside Pyodide, the guest's modules import one another by their bare names."""


def imported_packages():
    for file in (HOME / "builder_py").rglob("*.py"):
        for statement in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(statement, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and not statement.level:
                yield statement.module.partition(".")[0]


def test_each_library_that_we_use_is_declared_with_an_upper_bound():
    declared = map(Requirement, tomllib.loads((HOME / "pyproject.toml").read_text())["project"]["dependencies"])
    bounded = {canonicalize_name(each.name) for each in declared if "9999" not in each.specifier}
    # The theme names pymdownx's extensions without importing them.
    used = {*imported_packages(), "pymdownx"} - sys.stdlib_module_names - OURS
    owners = packages_distributions()
    assert [name for name in used if bounded.isdisjoint(map(canonicalize_name, owners[name]))] == []
