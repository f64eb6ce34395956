/** Values that the build writes into the scripts. */

/** The worker's file name. */
declare const WORKER: string;

/** JSON for the `code`, `plurals` and `messages` of these scripts' language, as in `builder_py/core/language.py`. */
declare const LANGUAGE: string;

/** That language's folder, such as "ja/". The main language has none. */
declare const FOLDER: string;

/** The worker that `app.html` has started, and its messages or errors so far. */
declare var early: { worker: Worker; said: Event[] } | undefined;

type Shipped = { name: string; size: number };

/** Where the worker finds Python, relative to itself. */
declare const RUNTIME: {
  index: string;
  info: import("pyodide").LockfileInfo;
  wasm: Shipped;
  boot: Shipped;
  app: Shipped;
  rest: Shipped;
  late: Shipped;
};

/** What the service worker keeps: the SHA-256 of each file, in base64, by its path, and the other languages' folders. */
declare const RELEASE: { id: string; preview: boolean; folders: string[]; files: Record<string, string> };
