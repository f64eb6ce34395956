// Starts Pyodide on a built site's unpacked bundles as the worker does, and answers each request by running it as Python.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loader, boot, app, rest, late, requests } = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(loader).href);
const pyodide = await loadPyodide({ stdLibURL: boot, stdout() {} });
pyodide.FS.writeFile("/lib/app.zip", readFileSync(app));
const worker = pyodide.runPython(`
import sys
sys.path.insert(0, "/lib/app.zip")
import rulewright_worker
rulewright_worker.start()

def handle(code):
    exec(code, names := {})
    return names["reply"]

sys.modules["builder_py.browser"].handle = handle
rulewright_worker
`);
const ask = (trimmed) => requests.map((request) => worker.answer(request, trimmed) ?? null);
const atFirst = ask(true);
pyodide.FS.writeFile(worker.REST, readFileSync(rest));
worker.mount_rest();
const withRest = ask(true);
pyodide.FS.writeFile(worker.LIBRARY, readFileSync(late));
worker.mount_late();
console.log(JSON.stringify(ask(false).map((reply, index) => [atFirst[index], withRest[index], reply])));
