/** The search box and its results, as `partials/search-box.html` has them. The book and the app each frame it. */

import { language, tr, trN } from "../language.js";
import { byId, inputById, make, nearest } from "../page/dom.js";
import { edition } from "../site.js";

/** @typedef {import("./finder.js").Result} Result */

const AT_A_TIME = 20;

async function load() {
  const [{ finder }, response] = await Promise.all([
    import("./finder.js"),
    fetch(new URL("search/search_index.json", edition)),
  ]);
  return finder(await response.json());
}

/** The packs page and the table change their game as they go. */
const currentGame = () => document.documentElement.dataset.game ?? document.body.dataset.game ?? "";

/**
 * @param {object} frame
 * @param {() => void} frame.open shows the box, with the focus in it
 * @param {() => void} frame.close
 */
export function searchBox({ open, close }) {
  const box = byId("site-search");
  const field = inputById("site-search-words");
  const status = byId("site-search-status");
  const list = byId("site-search-results");
  const more = byId("site-search-more");
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  /** @type {Result[]} */
  let results = [];

  async function search() {
    if (!loading) status.textContent = tr("Loading the search…");
    loading ??= load();
    const find = await loading.catch(console.warn);
    const query = field.value.trim();
    results = find?.(query, currentGame()) ?? [];
    if (!find) loading = undefined;
    status.textContent = find
      ? summary(query, results.length)
      : tr("Search did not load. Connect, and reload this page.");
    list.replaceChildren();
    showMore();
  }

  /** Gives the first of the rows that it adds. */
  function showMore() {
    const rows = results.slice(list.children.length, list.children.length + AT_A_TIME).map(row);
    list.append(...rows);
    more.hidden = list.children.length === results.length;
    return rows[0];
  }

  /** @param {number} step */
  function moveFocus(step) {
    const stops = [field, ...list.querySelectorAll("a"), ...(more.hidden ? [] : [more])];
    stops[stops.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step]?.focus();
  }

  /** @type {Record<string, () => unknown>} */
  const keys = { ArrowDown: () => moveFocus(1), ArrowUp: () => moveFocus(-1), Escape: close };

  field.addEventListener("focus", () => loading ?? search());
  field.addEventListener("input", search);
  more.addEventListener("click", () => showMore()?.querySelector("a")?.focus());
  byId("site-search-close").addEventListener("click", close);
  list.addEventListener("click", (event) => {
    if (nearest(event, "a") && !event.ctrlKey && !event.metaKey) close();
  });
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  });
  box.addEventListener("keydown", (event) => {
    // The page's own shortcuts, such as the theme's N for the next page, do not apply in here.
    event.stopPropagation();
    const act = keys[event.key];
    if (!act || event.isComposing) return;
    event.preventDefault();
    act();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || nearest(event, "input, textarea, select, dialog"))
      return;
    event.preventDefault();
    open();
  });
  return search;
}

/**
 * @param {string} query
 * @param {number} count
 */
function summary(query, count) {
  if (!query) return tr("Type a name, or a few words.");
  if (!count) return tr("Nothing matches “{query}”.", { query });
  return trN("{count} result", "{count} results", count, { count: count.toLocaleString(language) });
}

/** @param {Result} result */
function row({ location, title, kanji, game, gameName, within, rule, excerpt }) {
  const pieces = excerpt().map((piece, place) => (place % 2 ? make("mark", {}, piece) : piece));
  const link = make(
    "a",
    { href: new URL(location, edition).href },
    make("b", {}, kanji && kanji !== title ? `${title} ${kanji}` : title),
    " ",
    make("small", {}, within && within !== gameName ? `${gameName} · ${within}` : gameName),
    " ",
    make("span", {}, ...pieces),
  );
  // A builder shows its own game's rules in place.
  if (rule && game === currentGame() && document.body.dataset.kind === "builder") link.dataset.rule = rule;
  return make("li", {}, link);
}
