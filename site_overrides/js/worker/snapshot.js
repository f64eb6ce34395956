/** Keeps a started Python between visits. Any doubt about a snapshot means starting without it. */

import { scope } from "../site.js";
import { touchPoints } from "./settings.js";

const CACHE = `${scope} snapshot ${FOLDER}`.trim();
/**
 * The worker's address holds a hash of its code and of every bundle, so it names the build. Pyodide sets its memory up
 * differently on what it takes for an iPad, which a Mac becomes while it has a touch screen.
 */
const MEMORY = `${import.meta.url}?memory&touch=${touchPoints}`;
const WASM = `${import.meta.url}?wasm`;
const BOOT = `${import.meta.url}?boot`;
const APP = `${import.meta.url}?app`;
const KEYS = [WASM, MEMORY, BOOT, APP];
const PAGE = 16_384;

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{ wasm: Response, memory: Promise<Bytes>, boot: Promise<Bytes>, app: Promise<Bytes> }} Snapshot
 *   a promise rejects if its part turns out to be damaged
 */

/** @returns {Promise<Snapshot | undefined>} this build's snapshot, if one is stored */
export async function findSnapshot() {
  const [wasm, memory, boot, app] = await Promise.all(KEYS.map(stored));
  if (!wasm || !memory || !boot || !app) return undefined;
  return { wasm, memory: read(memory).then(withEmptyPages), boot: read(boot), app: read(app) };
}

/**
 * Makes and stores this build's snapshot in place of any other, unless it is there already.
 * @param {() => Promise<{ wasm: Bytes, memory: Uint8Array, boot: Bytes, app: Bytes }>} make
 */
export async function storeSnapshot(make) {
  await navigator.locks.request(CACHE, async () => {
    if ((await Promise.all(KEYS.map(stored))).every(Boolean)) return;
    await discardSnapshot();
    const { wasm, memory, boot, app } = await make();
    const cache = await caches.open(CACHE);
    await cache.put(WASM, new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
    await cache.put(MEMORY, await withChecksum(withoutEmptyPages(memory)));
    await cache.put(BOOT, await withChecksum(boot));
    await cache.put(APP, await withChecksum(app));
  });
}

export async function discardSnapshot() {
  await self.caches?.delete(CACHE).catch(console.warn);
}

/** @param {string} key */
async function stored(key) {
  return self.caches?.match(key, { cacheName: CACHE }).catch(() => undefined);
}

/** @param {Bytes} bytes */
async function withChecksum(bytes) {
  return new Response(bytes, { headers: { Checksum: await checksum(bytes) } });
}

/** @param {Response} response */
async function read(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if ((await checksum(bytes)) !== response.headers.get("Checksum")) throw new Error("The snapshot is damaged.");
  return bytes;
}

/** @param {Bytes} bytes */
async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

/**
 * Two thirds of the memory is zeros, which would take most of the time to read and check.
 * The result holds the other pages, then the offset of each, then the memory's size.
 * @param {Uint8Array} memory
 */
function withoutEmptyPages(memory) {
  const words = new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  const offsets = [];
  for (let offset = 0; offset < memory.length; offset += PAGE) {
    if (words.subarray(offset / 4, (offset + PAGE) / 4).some(Boolean)) offsets.push(offset);
  }
  const packed = new Uint8Array(offsets.length * (PAGE + 4) + 4);
  for (const [index, offset] of offsets.entries()) packed.set(memory.subarray(offset, offset + PAGE), index * PAGE);
  new Uint32Array(packed.buffer, offsets.length * PAGE).set([...offsets, memory.length]);
  return packed;
}

/** @param {Bytes} packed */
function withEmptyPages(packed) {
  const offsets = [...new Uint32Array(packed.buffer, ((packed.length - 4) / (PAGE + 4)) * PAGE)];
  const memory = new Uint8Array(offsets.pop() ?? 0);
  for (const [index, offset] of offsets.entries()) {
    memory.set(packed.subarray(index * PAGE, index * PAGE + Math.min(PAGE, memory.length - offset)), offset);
  }
  return memory;
}
