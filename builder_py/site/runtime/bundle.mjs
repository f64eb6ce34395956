// Bundles the site's scripts and styles from ./source into ./out, and prints what it made and which packages it used.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [nodeModules, ...entries] = process.argv.slice(2);
const { RUNTIME, LANGUAGE } = JSON.parse(readFileSync("source/constants.json", "utf8"));
const esbuild = createRequire(join(nodeModules, "/"))("esbuild");
const urls = {};
const packages = new Set();

async function bundle(entry, define) {
  const { metafile } = await esbuild.build({
    entryPoints: [`source/${entry}`],
    outdir: "out",
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    // The oldest browsers that run Pyodide in a module worker.
    target: ["chrome112", "firefox114", "safari16.4", "ios16.4"],
    loader: { ".woff2": "file", ".woff": "file", ".png": "file", ".webp": "file", ".svg": "dataurl" },
    nodePaths: [nodeModules],
    // Each is text, as esbuild would make a file of its own for an object, and a page would wait for it.
    define: { ...define, FOLDER: JSON.stringify(LANGUAGE.folder), LANGUAGE: JSON.stringify(JSON.stringify(LANGUAGE)) },
    metafile: true,
    logLevel: "error",
  });
  for (const [path, output] of Object.entries(metafile.outputs)) {
    if (output.entryPoint === `source/${entry}`) urls[basename(entry)] = basename(path);
  }
  for (const path of Object.keys(metafile.inputs)) {
    const match = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (match) packages.add(match[1]);
  }
}

try {
  await bundle("js/worker.js", { RUNTIME: JSON.stringify(RUNTIME) });
  await Promise.all(entries.map((entry) => bundle(entry, { WORKER: JSON.stringify(urls["worker.js"]) })));
  console.log(JSON.stringify({ urls, packages: [...packages].sort() }));
} catch (error) {
  if (!error.errors) throw error; // esbuild has printed its own errors.
  process.exitCode = 1;
}
