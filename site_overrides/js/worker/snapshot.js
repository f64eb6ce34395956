/** Keeps Python's memory between visits. Any doubt about a snapshot means starting without it. */

import { scope } from "../site.js";

const CACHE = `${scope} snapshot`;
/** The worker's address holds a hash of its code and of every bundle, so it names the build. */
const KEY = `${import.meta.url}?snapshot`;

/** @returns {Promise<Uint8Array | undefined>} this build's snapshot, if one is stored and whole */
export async function loadSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response) return undefined;
    const memory = new Uint8Array(await response.arrayBuffer());
    if ((await checksum(memory)) === response.headers.get("Checksum")) return memory;
  } catch (error) {
    console.warn(error);
  }
  await discardSnapshot();
  return undefined;
}

/**
 * Makes and stores this build's snapshot in place of any other, unless it is there already.
 * @param {() => Promise<Uint8Array>} make
 */
export function storeSnapshot(make) {
  return navigator.locks.request(CACHE, async () => {
    if (await caches.match(KEY, { cacheName: CACHE })) return;
    await discardSnapshot();
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (await make());
    const cache = await caches.open(CACHE);
    await cache.put(KEY, new Response(memory, { headers: { Checksum: await checksum(memory) } }));
  });
}

export async function discardSnapshot() {
  await self.caches?.delete(CACHE).catch(console.warn);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}
