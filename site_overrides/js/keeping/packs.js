/** Keeps Python told of the packs on this device. */

import { call } from "../engine.js";
import { all, onChange } from "./store.js";

/** @type {Promise<unknown> | undefined} */
let telling;

onChange((ids) => {
  if (ids.some((id) => id.startsWith("pack-"))) telling = undefined;
});

/** Python answers in order, so any request that is made once this resolves finds the packs as they are now. */
export function packsSent() {
  telling ??= all(true)
    .catch(() => new Map())
    .then((records) => {
      const packs = [...records.values()].filter((pack) => pack?.text && pack.game && !pack.binned);
      call("use_packs", { packs: packs.map(({ id, game, text, over }) => ({ id, game, text, over })) });
    });
  return telling;
}
