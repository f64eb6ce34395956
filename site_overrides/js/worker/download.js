/** Fetches the runtime's files, telling a slow line from a dead one. */

const STALL_MS = 30_000;

/** After a failure, the browser may have kept the bad answer, so it must ask the server again. */
let doubtful = self.name === "retry";

export class DownloadError extends Error {
  constructor() {
    super("A part of the builder could not be downloaded. Check your connection and try again.");
  }
}

/** @returns {never} */
export function downloadFailed() {
  doubtful = true;
  throw new DownloadError();
}

/**
 * @param {string} name relative to the worker
 * @param {AbortSignal} [signal]
 */
export async function request(name, signal) {
  const cache = doubtful ? "no-cache" : "default";
  const response = await fetch(new URL(name, import.meta.url), { signal, cache }).catch(downloadFailed);
  return response.ok ? response : downloadFailed();
}

/** @param {string} name relative to the worker */
export async function importModule(name) {
  if (doubtful) await drain(await request(name), () => {});
  return import(new URL(name, import.meta.url).href).catch(downloadFailed);
}

/**
 * Reads a body to its end.
 * @param {Response} response
 * @param {(chunk: Uint8Array<ArrayBuffer>) => void} onChunk
 */
export async function drain(response, onChunk) {
  const reader = (response.body ?? downloadFailed()).getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(downloadFailed);
    if (done) return;
    onChunk(value);
  }
}

/**
 * A whole file, given up on if it stops arriving.
 * @param {{ name: string, size: number }} file
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download({ name, size }, onBytes) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  const bytes = new Uint8Array(size);
  let filled = 0;
  try {
    await drain(await request(name, stalled.signal), (chunk) => {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
      if (filled + chunk.length > size) downloadFailed();
      bytes.set(chunk, filled);
      filled += chunk.length;
      onBytes?.(chunk.length);
    });
  } finally {
    clearTimeout(timer);
  }
  return filled === size ? bytes : downloadFailed();
}
