/** How loading Python, and storing the site for offline use, stand. */

import { events, keepSnapshot, retry } from "../engine.js";
import { tr, trIn } from "../language.js";
import { keepOffline } from "../offline.js";
import { byId } from "./dom.js";
import { notice } from "./notices.js";

const OFFLINE = { saving: tr("Saving for offline use…"), ready: tr("Ready offline"), unavailable: tr("Online only") };

let keeping = false;

export function showEngine() {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  const status = byId("status");
  events.addEventListener("progress", (event) => {
    bar.value = /** @type {CustomEvent} */ (event).detail;
    bar.hidden = bar.value >= 1;
    if (!document.documentElement.dataset.offline) status.textContent = bar.hidden ? "" : tr("Loading the rules…");
  });
  events.addEventListener("failed", (event) => {
    bar.hidden = true;
    status.textContent = tr("Not loaded");
    notice("engine", `${/** @type {CustomEvent} */ (event).detail} ${tr("Your changes are kept.")}`, {
      level: "error",
      actions: { [tr("Try again")]: retry },
    });
  });
}

/**
 * Marks the page ready, and only then lets the offline copy use the line.
 * @param {() => unknown} [beforeUpdate] finishes saving; it throws if that cannot be done
 */
export function engineReady(beforeUpdate = () => {}) {
  const root = document.documentElement.dataset;
  if (root.engine) return;
  root.engine = "ready";
  startKeeping({ beforeUpdate, keepMore: keepSnapshot });
}

/** Stores the site and offers new releases, on a page that does not start Python. Only the first call counts. */
export function keepSiteOffline() {
  startKeeping({ beforeUpdate() {} });
}

/** @param {{ beforeUpdate: () => unknown, keepMore?: () => unknown }} hooks */
function startKeeping(hooks) {
  if (keeping) return;
  keeping = true;
  keepOffline({
    ...hooks,
    onState(state) {
      byId("status").textContent = OFFLINE[state];
    },
    onUpdate(apply) {
      notice("update", tr("A new release of this site is ready."), {
        level: "lasting",
        actions: { [trIn("verb", "Update")]: apply },
      });
    },
  });
}
