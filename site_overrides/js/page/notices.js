/** Telling and asking. */

import { recall, remember } from "../keeping/memory.js";
import { tr } from "../language.js";
import { scope } from "../site.js";
import { button, byId, dialogById, make } from "./dom.js";

const BRIEF_MS = 7000;
const CARRIED_KEY = `${scope} carried notice`;

/**
 * Shows a message in place of the last one of its topic.
 * @param {string} topic
 * @param {string} text
 * @param {{ level?: "error" | "lasting" | "brief", actions?: Record<string, () => unknown> }} [options]
 */
export function notice(topic, text, { level = "brief", actions = {} } = {}) {
  withdraw(topic);
  const buttons = make("div", { className: "rw-actions" });
  const element = make(
    "div",
    { id: `notice-${topic}`, className: `rw-notice is-${level}` },
    make("p", {}, text),
    buttons,
  );
  for (const [label, act] of Object.entries({ ...actions, [tr("Dismiss")]: () => {} })) {
    buttons.append(
      button(label, () => {
        element.remove();
        act();
      }),
    );
  }
  byId("notices").append(element);
  if (level === "brief") setTimeout(() => element.remove(), BRIEF_MS);
  if (level === "error") bringToFront(element);
}

/**
 * An open dialog covers the page's notices, so it holds this one until it closes.
 * @param {HTMLElement} element
 */
function bringToFront(element) {
  const dialog = document.querySelector("#dialog[open]");
  if (!dialog) return;
  element.setAttribute("role", "alert");
  dialog.append(element);
  element.scrollIntoView({ block: "nearest" });
  dialog.addEventListener("close", () => element.isConnected && byId("notices").append(element), { once: true });
}

/** @param {string} topic */
export function withdraw(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * Goes to another page, which shows this topic's notice in its turn.
 * @param {string} address
 * @param {string} topic
 */
export function leaveWithNotice(address, topic) {
  const text = document.querySelector(`#notice-${topic} p`)?.textContent;
  if (text) remember(CARRIED_KEY, { address, topic, text });
  location.assign(address);
}

export function showCarriedNotice() {
  const carried = recall(CARRIED_KEY);
  if (carried?.address !== location.href) return;
  remember(CARRIED_KEY, null);
  notice(carried.topic, carried.text);
}

/**
 * Resolves with the value of the answer chosen, or with nothing on Cancel.
 * @template T
 * @param {string} question
 * @param {[label: string, value: T][]} answers
 * @param {Node | string} [details]
 * @returns {Promise<T | undefined>}
 */
export async function ask(question, answers, details = "") {
  const dialog = dialogById("question");
  const closed = () => new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  while (dialog.open) await closed();
  byId("question-text").textContent = question;
  byId("question-details").replaceChildren(details);
  byId("answers").replaceChildren(
    ...answers.map(([label], place) => make("button", { className: "rw-button", value: String(place) }, label)),
    make("button", { className: "rw-button", value: "" }, tr("Cancel")),
  );
  dialog.returnValue = "";
  dialog.showModal();
  await closed();
  return dialog.returnValue ? answers[Number(dialog.returnValue)]?.[1] : undefined;
}

/**
 * Whether Python refused a request. If so, the reason is shown.
 * @param {{ refusal?: string }} reply
 * @param {string} [fieldId] the field whose number is refused
 */
export function refused({ refusal }, fieldId = "") {
  if (!refusal) return false;
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById(fieldId));
  const label = field?.labels?.[0]?.textContent ?? field?.getAttribute("aria-label");
  notice("refusal", label ? tr("{label}: {text}", { label, text: refusal }) : refusal, { level: "error" });
  byId("notice-refusal").dataset.field = fieldId;
  return true;
}

/**
 * The next edit ends a refusal. But a number is judged as the player moves on, so its refusal waits for its own field.
 * @param {Element} control the one that makes the edit
 */
export function withdrawRefusal(control) {
  const fieldId = document.getElementById("notice-refusal")?.dataset.field;
  if (!fieldId || fieldId === control.id || !document.getElementById(fieldId)) withdraw("refusal");
}
