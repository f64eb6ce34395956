/** Starts Pyodide on our bundles, and passes requests to the app. */

import { download, drain, importModule, request } from "./download.js";

const LIBRARY = "/lib/python314.zip";
const APP = "/lib/app.zip";
/** The wasm arrives gzipped but is counted as inflated; this weighs it fairly against the bundles. */
const WASM_RATIO = 0.38;
/** The share of the progress bar that is downloading. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

export class Python {
  /** @type {Promise<Uint8Array> | undefined} */
  #late;
  #trimmed = true;
  #pyodide;
  #guest;
  #answer;

  /**
   * @param {Pyodide} pyodide
   * @param {boolean} restored whether it came from a snapshot
   */
  constructor(pyodide, restored) {
    this.restored = restored;
    this.#pyodide = pyodide;
    this.#guest = pyodide.pyimport("rulewright_worker");
    this.#answer = this.#guest.answer;
  }

  /** @param {{ snapshot: Promise<Uint8Array | undefined>, onProgress: (fraction: number) => void }} options */
  static async start({ snapshot, onProgress }) {
    const pyodide = await load(snapshot, onProgress, false);
    return new Python(pyodide, Boolean(await snapshot));
  }

  /** The memory of a Python that has just started. */
  static async snapshot() {
    const pyodide = await load(Promise.resolve(undefined), () => {}, true);
    return pyodide.makeMemorySnapshot();
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  async answer(request) {
    const reply = this.#answer(request, this.#trimmed);
    if (reply !== undefined) return reply;
    await this.#mountLate();
    return this.#answer(request, false);
  }

  async fetchLate() {
    if (!this.#trimmed) return undefined;
    this.#late ??= download(RUNTIME.late).catch((error) => {
      this.#late = undefined;
      throw error;
    });
    return this.#late;
  }

  async warm() {
    await this.#mountLate();
    this.#guest.warm();
  }

  async #mountLate() {
    const late = await this.fetchLate();
    if (!late) return;
    this.#pyodide.FS.writeFile(LIBRARY, late, { canOwn: true });
    this.#guest.mount_late();
    this.#trimmed = false;
  }
}

/**
 * @param {Promise<Uint8Array | undefined>} snapshot
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} forSnapshot
 * @returns {Promise<Pyodide>}
 */
async function load(snapshot, onProgress, forSnapshot) {
  const total = RUNTIME.wasmSize * WASM_RATIO + RUNTIME.boot.size + RUNTIME.app.size;
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress((DOWNLOAD_SHARE * arrived) / total);
  };

  const indexURL = new URL(RUNTIME.index, import.meta.url).href;
  const wasm = request(`${RUNTIME.index}pyodide.asm.wasm`).then(async (response) => {
    const counted = drain(response.clone(), (chunk) => count(chunk.length * WASM_RATIO));
    const [, module] = await Promise.all([counted, compile(response, counted)]);
    return module;
  });
  // On a first visit our own code gives way to the wasm on the line, and arrives while Pyodide is starting.
  const app = snapshot.then(async (memory) => {
    if (!memory) await wasm;
    return inflate(await download(RUNTIME.app, count));
  });
  app.catch(() => {}); // Its failure is met below.
  const [{ loadPyodide }, { default: createModule }, boot, module, memory] = await Promise.all([
    importModule(`${RUNTIME.index}pyodide.mjs`),
    importModule(`${RUNTIME.index}pyodide.asm.mjs`),
    download(RUNTIME.boot, count).then(inflate),
    wasm,
    snapshot,
  ]);

  /** @type {Pyodide} */
  const pyodide = await withFiles(boot, module, () =>
    loadPyodide({
      indexURL,
      lockFileContents: { info: RUNTIME.info, packages: {} },
      packageBaseUrl: indexURL,
      _makeSnapshot: forSnapshot,
      _loadSnapshot: memory,
      /** @param {object} settings */
      async createPyodideModule(settings) {
        const emscripten = await createModule(settings);
        // Pyodide copies a snapshot in without making room for it.
        if (memory && memory.length > emscripten.HEAP8.length) emscripten.growMemory(memory.length);
        return emscripten;
      },
    }),
  );
  pyodide.FS.writeFile(APP, await app, { canOwn: true });
  if (!memory) {
    performance.mark("normal start");
    pyodide.runPython(`import sys; sys.path.insert(0, "${APP}"); import rulewright_worker; rulewright_worker.start()`);
  }
  return pyodide;
}

/**
 * @param {Response} response
 * @param {Promise<void>} arrival rejects if the download broke off, which is then the error to report
 */
async function compile(response, arrival) {
  // Some static servers do not know the type, without which the browser refuses to compile a stream.
  const typed = response.headers.get("Content-Type") === "application/wasm";
  const source = typed ? response : new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  try {
    return await WebAssembly.compileStreaming(source);
  } catch (error) {
    await arrival;
    throw error;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Runs Pyodide's loader on files that we already hold. It has no option for that: it fetches them itself, shows no
 * progress, and only logs a failure. So for as long as it runs, the two functions that it calls are ours.
 * @template T
 * @param {Uint8Array<ArrayBuffer>} library
 * @param {WebAssembly.Module} module
 * @param {() => Promise<T>} loader
 * @returns {Promise<T>}
 */
async function withFiles(library, module, loader) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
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
