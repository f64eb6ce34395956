/** Starts Pyodide on our bundles, anew or from a snapshot. */

import { importModule, unpackingInTurn } from "./download.js";
import { touchPoints } from "./settings.js";

const WASM_PAGE = 65_536;
const APP = "/lib/app.zip";
/** The share of the progress bar that is downloading. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {import("./snapshot.js").Bytes} Bytes
 */

/** @param {(fraction: number) => void} onProgress */
export function startAnew(onProgress) {
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress((DOWNLOAD_SHARE * arrived) / (RUNTIME.wasm.size + RUNTIME.boot.size + RUNTIME.app.size));
  };
  return start(downloadParts(count), false);
}

/** The interpreter and the bundles, unpacked, and the memory once the app has started. */
export async function takeSnapshot() {
  const parts = downloadParts();
  const pyodide = await start(parts, true);
  pyodide.runPython("rulewright_worker.rehearse()");
  return { wasm: await parts.wasm, boot: await parts.boot, app: await parts.app, memory: pyodide.makeMemorySnapshot() };
}

/** @param {import("./snapshot.js").Snapshot} snapshot */
export async function resume({ wasm, memory, boot, app: stored }) {
  const [pyodide, app] = await Promise.all([
    load({ module: WebAssembly.compileStreaming(wasm), library: boot, memory }),
    stored,
    boot,
  ]);
  // Pyodide keeps hold of its options, and so of this copy of its memory. Transferring it away frees it.
  const { buffer } = await memory;
  structuredClone(buffer, { transfer: [buffer] });
  pyodide.FS.writeFile(APP, app, { canOwn: true });
  return pyodide;
}

/**
 * In the order of need: the interpreter is compiled while `boot` arrives, and starts while `app` does.
 * @param {(bytes: number) => void} [onBytes]
 */
function downloadParts(onBytes) {
  const unpack = unpackingInTurn(onBytes);
  return { wasm: unpack(RUNTIME.wasm), boot: unpack(RUNTIME.boot), app: unpack(RUNTIME.app) };
}

/**
 * @param {ReturnType<typeof downloadParts>} parts
 * @param {boolean} forSnapshot
 */
async function start(parts, forSnapshot) {
  const module = parts.wasm.then((bytes) => WebAssembly.compile(bytes));
  const [pyodide, app] = await Promise.all([load({ module, library: parts.boot, forSnapshot }), parts.app, parts.boot]);
  pyodide.FS.writeFile(APP, app, { canOwn: true });
  performance.mark("normal start");
  pyodide.runPython(`import sys; sys.path.insert(0, "${APP}"); import rulewright_worker; rulewright_worker.start()`);
  return pyodide;
}

/**
 * @param {object} parts
 * @param {Promise<WebAssembly.Module>} parts.module
 * @param {Promise<Bytes>} parts.library
 * @param {Promise<Bytes>} [parts.memory]
 * @param {boolean} [parts.forSnapshot]
 * @returns {Promise<Pyodide>}
 */
async function load(parts) {
  // Pyodide avoids a WebAssembly feature that crashes iPadOS 18. An iPad calls itself a Mac, so Pyodide tells them apart
  // by this property, as soon as it is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const [{ loadPyodide }, { default: createModule }, module, memory] = await Promise.all([
    importModule(`${RUNTIME.index}pyodide.mjs`),
    importModule(`${RUNTIME.index}pyodide.asm.mjs`),
    parts.module,
    parts.memory,
  ]);
  const indexURL = new URL(RUNTIME.index, import.meta.url).href;
  return withFiles(parts.library, module, () =>
    loadPyodide({
      indexURL,
      lockFileContents: { info: RUNTIME.info, packages: {} },
      packageBaseUrl: indexURL,
      _makeSnapshot: parts.forSnapshot,
      _loadSnapshot: memory,
      /** @param {object} settings */
      async createPyodideModule(settings) {
        const emscripten = await createModule(settings);
        // Pyodide copies a snapshot in without making room for it.
        const room = memory ? memory.length - (memory.length % WASM_PAGE) : 0; // The remainder is its header.
        if (room > emscripten.HEAP8.length) emscripten.growMemory(room);
        return emscripten;
      },
    }),
  );
}

/**
 * Runs Pyodide's loader on files that we fetch ourselves. It has no option for that: it fetches them itself, shows no
 * progress, and only logs a failure. So for as long as it runs, we answer for them in the two functions that it calls.
 * @template T
 * @param {Promise<Bytes>} library
 * @param {WebAssembly.Module} module
 * @param {() => Promise<T>} loader
 * @returns {Promise<T>}
 */
async function withFiles(library, module, loader) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url, options) => {
        if (String(url).endsWith("/python_stdlib.zip")) return new Response(await library);
        return String(url).endsWith("/pyodide.asm.wasm") ? new Response() : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      loader().then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
