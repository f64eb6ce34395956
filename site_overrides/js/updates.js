/** Notices a new release, and moves every open tab to it together. */

import { base } from "./site.js";

export const workerAddress = new URL("sw.js", base).href;

/** Under `rulewright serve`, live reload brings each change, and there is nothing to offer. */
export const previewing = () => document.querySelector('meta[name="rulewright-preview"]') !== null;

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {{ beforeUpdate: () => unknown, onUpdate: () => void }} hooks
 * @returns {() => Promise<void>} saves, then reloads into the new release; if saving throws, the page stays
 */
export function watchReleases(registration, { beforeUpdate, onUpdate }) {
  const container = navigator.serviceWorker;
  const controlled = () => container.controller?.scriptURL === workerAddress;

  async function apply() {
    await beforeUpdate();
    const next = registration.waiting;
    if (next) {
      next.postMessage({ type: "take-over" });
      await reached(next, "activated");
    }
    location.reload();
  }
  if (previewing()) return apply;

  let applying = false;
  const applyOnce = async () => {
    if (applying) return;
    applying = true;
    try {
      await apply();
    } finally {
      applying = false;
    }
  };

  const offerWaiting = () => {
    if (registration.waiting && registration.active) onUpdate();
  };
  const followInstallation = async () => {
    const replacing = registration.active !== null;
    if (registration.installing && (await reached(registration.installing, "installed")) && replacing) offerWaiting();
  };
  registration.addEventListener("updatefound", followInstallation);
  followInstallation();
  offerWaiting();

  // Another tab has applied the update. The first change of all is only our worker adopting the page.
  let wasControlled = controlled();
  container.addEventListener("controllerchange", () => {
    if (wasControlled) applyOnce().catch(onUpdate);
    wasControlled = controlled();
  });

  // An installed app stays open for days without a navigation, which is when browsers look by themselves.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) lookForRelease(registration);
  });
  return applyOnce;
}

/** @param {ServiceWorkerRegistration} registration */
export async function lookForRelease(registration) {
  await registration.update().catch(() => {}); // It fails whenever there is no connection.
}

/**
 * Whether a worker gets as far as `state`, rather than being discarded.
 * @param {ServiceWorker} worker
 * @param {"installed" | "activated"} state
 * @returns {Promise<boolean>}
 */
export function reached(worker, state) {
  const states = ["installed", "activating", "activated"];
  return new Promise((resolve) => {
    const check = () => {
      if (worker.state === "redundant") resolve(false);
      else if (states.indexOf(worker.state) >= states.indexOf(state)) resolve(true);
    };
    worker.addEventListener("statechange", check);
    check();
  });
}
