/** The Roll buttons of the book's random tables. The build writes each row's weight into the page. */

import { tr } from "../language.js";

/**
 * @typedef {{ weight: number, text: string, next: string[] }} Row `next` names the tables to roll on after it
 * @typedef {Record<string, { name: string, rows: Row[] }>} Tables
 */

/** Tables that lead to one another could go on for ever. */
const MOST_ROLLS = 50;

export function offerRolls() {
  for (const article of document.querySelectorAll("article.rw-random")) {
    const button = article.querySelector("button");
    if (!button) continue;
    button.hidden = false;
    button.onclick = () => roll(/** @type {HTMLElement} */ (article));
  }
}

/** @param {HTMLElement} article */
function roll(article) {
  /** @type {Tables} */
  const tables = JSON.parse(article.dataset.chances ?? "{}");
  const waiting = [article.dataset.table ?? ""];
  const results = [];
  while (waiting.length && results.length < MOST_ROLLS) {
    const { name, rows } = tables[waiting.shift() ?? ""];
    const place = pick(rows);
    results.push({ name, place, text: rows[place].text });
    waiting.unshift(...rows[place].next);
  }
  for (const [place, row] of article.querySelectorAll("tbody tr").entries()) {
    row.classList.toggle("is-rolled", place === results[0].place);
  }
  article.querySelector(".rw-rolled")?.replaceChildren(...results.filter(({ text }) => text).map(line));
}

/**
 * The place of one row, chosen by weight.
 * @param {Row[]} rows
 */
function pick(rows) {
  const point = Math.random() * rows.reduce((sum, row) => sum + row.weight, 0);
  let reached = 0;
  return rows.findIndex((row) => {
    reached += row.weight;
    return point < reached;
  });
}

/** @param {{ name: string, text: string }} result */
function line({ name, text }) {
  const paragraph = document.createElement("p");
  const [before, after] = tr("{label}: {text}")
    .split("{text}")
    .map((part) => part.replace("{label}", () => name));
  paragraph.append(before, Object.assign(document.createElement("strong"), { textContent: text }), after);
  return paragraph;
}
