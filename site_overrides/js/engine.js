/** The page's line to Python, which runs in a worker. */

import { tr } from "./language.js";

/** How long a start may go without any news before it counts as failed. */
const STALL_MS = 30_000;
const ADDRESS = new URL(WORKER, import.meta.url);

/** @type {Record<import("./worker.js").Failure, string>} */
const FAILURES = {
  download: tr(
    "A part of the builder could not be downloaded. Check your connection and try again, or reload the page.",
  ),
  start: tr("The builder could not start. Try again, or update your browser."),
  crash: tr("The builder has stopped unexpectedly. Try again."),
};

/** Fires "progress" (detail: 0 to 1) while Python loads, and "failed" (detail: a sentence) if it cannot go on. */
export const events = new EventTarget();

/** @type {Worker | undefined} */
let worker;
let up = false;
let restored = false;
let stallTimer = 0;

/**
 * Calls not yet answered, oldest first, which is the order of the worker's answers.
 * @type {{ request: string, resolve: (reply: any) => void, reject: (error: Error) => void }[]}
 */
const pending = [];

/** Starts Python, unless it is started already. */
export function start() {
  if (worker) return;
  listenTo(self.early?.worker ?? createWorker("resume"));
  for (const event of self.early?.said ?? []) hear(event);
}

/** Starts Python anew after a failure. Calls still pending are answered by the new worker. */
export function retry() {
  worker?.terminate();
  awaitNews();
  // The browser may have kept the failure as the answer, so have it ask the server again.
  const respawn = () => listenTo(createWorker("retry"));
  fetch(ADDRESS, { cache: "no-cache" })
    .then((response) => response.blob())
    .then(respawn, respawn);
}

/**
 * Asks Python. Calls are answered in order; an unexpected exception rejects.
 * @param {string} method
 * @param {object} [args]
 * @returns {Promise<any>}
 */
export function call(method, args = {}) {
  start();
  return new Promise((resolve, reject) => {
    const request = JSON.stringify({ method, args });
    pending.push({ request, resolve, reject });
    worker?.postMessage({ request });
  });
}

/**
 * Stores Python's memory as it is after starting, for later visits. A worker of its own does it, so edits do not
 * wait and no character is in it. Resolves when that is done or given up.
 * @param {AbortSignal} [signal] gives it up
 * @returns {Promise<void>}
 */
export function keepSnapshot(signal) {
  if (restored) return Promise.resolve();
  return new Promise((resolve) => {
    const maker = createWorker("snapshot");
    const finish = () => {
      clearTimeout(timer);
      maker.terminate();
      resolve();
    };
    const timer = setTimeout(finish, 2 * STALL_MS);
    maker.onmessage = finish;
    maker.onerror = finish;
    signal?.addEventListener("abort", finish);
  });
}

/** @param {import("./worker/settings.js").Role} role */
function createWorker(role) {
  return new Worker(ADDRESS, { type: "module", name: `${role} ${navigator.maxTouchPoints}` });
}

/** @param {Worker} started takes the place of any other */
function listenTo(started) {
  worker?.terminate();
  up = false;
  worker = started;
  worker.onmessage = worker.onerror = hear;
  for (const { request } of pending) worker.postMessage({ request });
  awaitNews();
}

/** @param {Event} event */
function hear(event) {
  if (event instanceof MessageEvent) receive(event.data);
  else fail(tr("The builder could not be loaded. Check your connection and try again."));
}

/** @param {import("./worker.js").News} news */
function receive(news) {
  switch (news.type) {
    case "reply":
      return pending.shift()?.resolve(JSON.parse(news.reply));
    case "error":
      return pending.shift()?.reject(new Error(news.cause ? FAILURES[news.cause] : news.message));
    case "progress":
      if (up) return;
      awaitNews();
      return emit("progress", news.fraction);
    case "up":
      up = true;
      restored = news.restored;
      if (restored) performance.mark("resumed");
      clearTimeout(stallTimer);
      return emit("progress", 1);
    case "refused":
      return listenTo(createWorker("fresh"));
    case "failed":
      return fail(FAILURES[news.cause]);
  }
}

function awaitNews() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => fail(tr("Loading has stalled. Check your connection and try again.")), STALL_MS);
}

/** @param {string} sentence */
function fail(sentence) {
  clearTimeout(stallTimer);
  worker?.terminate();
  emit("failed", sentence);
}

/**
 * @param {string} type
 * @param {number | string} detail
 */
function emit(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}
