"""The baseline: Pyodide as shipped, pydantic's wheels by `loadPackage`, and 25 small models from source."""

import json
import shutil
from pathlib import Path

from builder_py.site.runtime import downloads

PYDANTICS_WHEELS = ("pydantic", "annotated_types", "typing_extensions", "typing_inspection")
MODEL = """
class Model{n}(BaseModel):
    id: str
    name: str = ""
    level: int = Field(0, ge=0, le=10)
    tags: list[str] = []
    bonuses: dict[str, int] = {{}}
"""
WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(%s.map((name) => new URL(name, location).href));
postMessage(pyodide.runPython(await (await fetch("models.py")).text()));
"""
PAGE = """<!doctype html><title>Stock</title><link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.documentElement.dataset.engine = "ready");
</script>"""


def write_stock(folder: Path) -> None:
    shutil.copytree(downloads.node_modules() / "pyodide", folder)
    wheels = [wheel for wheel in downloads.wheels() if wheel.name.startswith(PYDANTICS_WHEELS)]
    for wheel in wheels:
        shutil.copy(wheel, folder)
    models = "".join(MODEL.format(n=n) for n in range(25))
    (folder / "models.py").write_text(
        f"from pydantic import BaseModel, Field\n{models}Model0(id='a').model_dump_json()"
    )
    (folder / "worker.js").write_text(WORKER % json.dumps([wheel.name for wheel in wheels]))
    (folder / "index.html").write_text(PAGE)
