// Starts Pyodide on a built site's bundles as the worker does, and answers each request by running it as Python.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const { loader, boot, app, late, requests } = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(loader).href);
writeFileSync("boot.zip", gunzipSync(readFileSync(boot)));
const pyodide = await loadPyodide({ stdLibURL: `${process.cwd()}/boot.zip`, stdout() {} });
pyodide.FS.writeFile("/lib/app.zip", gunzipSync(readFileSync(app)));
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
const before = requests.map((request) => worker.answer(request, true) ?? null);
pyodide.FS.writeFile("/lib/python314.zip", readFileSync(late));
worker.mount_late();
const after = requests.map((request) => worker.answer(request, false));
console.log(JSON.stringify(before.map((reply, index) => [reply, after[index]])));
