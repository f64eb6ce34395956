/** Values that the build writes into the scripts. */

/** The worker's file name. */
declare const WORKER: string;

/** Where the worker finds Python, relative to itself. */
declare const RUNTIME: {
  index: string;
  wasmSize: number;
  info: import("pyodide").LockfileInfo;
  boot: { name: string; size: number };
  app: { name: string; size: number };
  late: { name: string; size: number };
};

/** What the service worker keeps: the SHA-256 of each file, in base64, by its path. */
declare const RELEASE: { id: string; preview: boolean; files: Record<string, string> };
