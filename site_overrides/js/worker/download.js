/** Fetches the runtime's files, telling a slow line from a dead one. */

import { role } from "./settings.js";

const STALL_MS = 30_000;

/** After a failure, the browser may have kept the bad answer, so it must ask the server again. */
let doubtful = role === "retry";

export class DownloadError extends Error {}

/** @returns {never} */
function failed() {
  doubtful = true;
  throw new DownloadError("A file of the runtime did not arrive whole.");
}

/**
 * @param {string} name relative to the worker
 * @param {AbortSignal} [signal]
 */
async function request(name, signal) {
  const response = await fetch(new URL(name, import.meta.url), { signal, cache: doubtful ? "no-cache" : "default" });
  return response.ok && response.body ? response.body : failed();
}

/** @param {string} name relative to the worker */
export async function importModule(name) {
  try {
    if (doubtful) await new Response(await request(name)).blob();
    return await import(new URL(name, import.meta.url).href);
  } catch {
    return failed();
  }
}

/**
 * A file as it arrives. The stream fails with a `DownloadError` if the file stops arriving or has the wrong size.
 * @param {Shipped} file
 * @param {(bytes: number) => void} [onBytes]
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function download({ name, size }, onBytes) {
  const stalled = new AbortController();
  const reader = request(name, stalled.signal).then((body) => body.getReader());
  let arrived = 0;
  return new ReadableStream({
    async pull(stream) {
      const timer = setTimeout(() => stalled.abort(), STALL_MS);
      const { done, value } = await reader
        .then((body) => body.read())
        .catch(failed)
        .finally(() => clearTimeout(timer));
      if (done) return arrived === size ? stream.close() : failed();
      arrived += value.length;
      onBytes?.(value.length);
      stream.enqueue(value);
    },
  });
}

/**
 * All of a stream. `Response` could do this, but would replace the stream's error with one of its own.
 * @param {ReadableStream<Uint8Array>} stream
 */
export async function collect(stream) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  await stream.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}
