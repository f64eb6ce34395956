/** Fetches the runtime's files, telling a slow line from a dead one. */

import { XzReadableStream } from "xz-decompress";
import { role } from "./settings.js";

const STALL_MS = 30_000;
/** About as many bytes as arrive while a request travels to the server and back. */
const HANDOVER = 65_536;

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
 * Makes a function that downloads and unpacks an xz file. Each file has the line to itself until it has nearly arrived,
 * so one can be put to work while the next is coming, and the line is never idle.
 * @param {(bytes: number) => void} [onBytes]
 */
export function unpackingInTurn(onBytes) {
  let lineFree = Promise.resolve();
  return async (/** @type {Shipped} */ file) => {
    const turn = lineFree;
    let handOver = () => {};
    lineFree = new Promise((resolve) => {
      handOver = resolve;
    });
    await turn;
    let left = file.size;
    const packed = download(file, (bytes) => {
      onBytes?.(bytes);
      left -= bytes;
      if (left < HANDOVER) handOver();
    });
    return collect(new XzReadableStream(packed));
  };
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
