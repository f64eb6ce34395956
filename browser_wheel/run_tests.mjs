// Installs local wheels in Pyodide and runs pytest there: `run_tests.mjs WHEEL... -- FOLDER...`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const parting = process.argv.indexOf("--");
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
const sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const wheel of process.argv.slice(2, parting)) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: sitePackages });
}
// Only the tests and the book that they check are mounted, so the rules can come from nowhere but the wheel.
pyodide.mountNodeFS("/checkout/tests", resolve("tests"));
pyodide.mountNodeFS(`${sitePackages}/builder_py/_bundled/docs`, resolve("docs"));
pyodide.FS.chdir("/checkout");
const options = ["-q", "-ra", "--capture=sys", "-o", "pythonpath=/checkout", "-p", "no:cacheprovider"];
const pytest = pyodide.pyimport("pytest");
const status = pytest.main(pyodide.toPy([...options, "-p", "no:faulthandler", ...process.argv.slice(parting + 1)]));
process.exit(Number(status));
