/** Values that the build writes into the scripts. */

/** The worker's file name. */
declare const WORKER: string;

/** The language of these scripts, with the messages that they use. `builder_py/core/language.py` explains the fields. */
declare const LANGUAGE: { code: string; folder: string; plurals: string; messages: Record<string, string | string[]> };

type Shipped = { name: string; size: number };

/** Where the worker finds Python, relative to itself. */
declare const RUNTIME: {
  index: string;
  info: import("pyodide").LockfileInfo;
  wasm: Shipped;
  boot: Shipped;
  app: Shipped;
  late: Shipped;
};

/** What the service worker keeps: the SHA-256 of each file, in base64, by its path, and the other languages' folders. */
declare const RELEASE: { id: string; preview: boolean; folders: string[]; files: Record<string, string> };
