/**
 * Finds and orders the documents that `builder_py/site/search.py` writes. It is fetched when search is first used.
 * It shares no module with the pages, or the bundler would make that module one more request at their start.
 */

import MiniSearch from "minisearch";
import { excerpt, isUnspaced, wordsAsked, wordsOf } from "./words.js";

/**
 * @typedef {{ location: string, title: string, kanji?: string, text: string, game: string, within: string,
 *   rule: string }} Document
 * @typedef {Document & { gameName: string, excerpt: () => string[] }} Result
 * @typedef {{ doc: Document, terms: string[], score: number, closeness: number }} Match
 * @typedef {import("minisearch").SearchOptions} Options
 */

const LONGEST_QUERY = 200;
/** An entry that holds the words counts for more than a chapter that mentions them. */
const ENTRY_WEIGHT = 2;

/**
 * Lets a word of at least `length` letters be so many letters out. A number must be right.
 * @param {number} slips
 * @param {number} length
 * @returns {(word: string) => number | false}
 */
const forgiving = (slips, length) => (word) => word.length >= length && !isUnspaced(word) && !/\d/.test(word) && slips;

/** How closely a document answers a query, from the closest. */
const [IS_NAMED, IN_TITLE, NEARLY_IN_TITLE, IN_TEXT, NEARLY_IN_TEXT] = [0, 1, 2, 3, 4];

/**
 * @param {Options["fuzzy"]} fuzzy
 * @returns {[number, Options][]}
 */
const ways = (fuzzy) => [
  [IN_TITLE, { fields: ["title", "kanji"] }],
  [NEARLY_IN_TITLE, { fields: ["title"], fuzzy }],
  [IN_TEXT, {}],
  [NEARLY_IN_TEXT, { fuzzy }],
];

/** Each is tried only if those before it find nothing. Two swapped letters are two slips. */
const ATTEMPTS = [ways(forgiving(1, 5)), ways(forgiving(2, 4))];

/** @param {{ games: Record<string, string>, docs: Document[] }} index */
export async function finder({ games, docs }) {
  const engine = new MiniSearch({
    fields: ["title", "kanji", "text", "within"],
    tokenize: wordsOf,
    processTerm: (word) => word,
    searchOptions: { tokenize: wordsAsked, combineWith: "AND", prefix: true, boost: { title: 4, within: 0.5 } },
  });
  // In parts, so that typing goes on meanwhile.
  await engine.addAllAsync(
    docs.map((doc, id) => ({ ...doc, id })),
    { chunkSize: 250 },
  );

  /**
   * @param {string} query
   * @param {[number, Options][]} attempt
   */
  function matches(query, attempt) {
    const name = wordsOf(query).join();
    /** @type {Map<number, Match>} */
    const found = new Map();
    for (const [closeness, options] of attempt) {
      for (const { id, terms, score } of engine.search(query, options)) {
        const doc = /** @type {Document} */ (docs[id]);
        const isNamed =
          closeness === IN_TITLE && [doc.title, doc.kanji ?? ""].some((each) => wordsOf(each).join() === name);
        if (!found.has(id)) found.set(id, { doc, terms, score, closeness: isNamed ? IS_NAMED : closeness });
      }
    }
    return [...found.values()];
  }

  /**
   * @param {string} query
   * @param {string} game the one that the reader is in, if any
   * @returns {Result[]}
   */
  return function find(query, game) {
    const asked = query.slice(0, LONGEST_QUERY);
    // One character also finds each pair that it begins, but only what was typed is marked.
    const unspaced = wordsAsked(asked).filter(isUnspaced);
    let found = /** @type {Match[]} */ ([]);
    for (const attempt of ATTEMPTS) if (!found.length) found = matches(asked, attempt);
    return found
      .map((match) => ({ match, rank: rank(match, game) }))
      .sort((one, other) => one.rank.map((number, place) => number - (other.rank[place] ?? 0)).find(Boolean) ?? 0)
      .map(({ match: { doc, terms } }) => ({
        ...doc,
        gameName: games[doc.game] ?? "",
        excerpt: () => excerpt(doc.text, [...terms.filter((term) => !isUnspaced(term)), ...unspaced]),
      }));
  };
}

/**
 * What results are sorted by, in order. The lower comes first.
 * @param {Match} match
 * @param {string} game
 */
function rank({ doc, score, closeness }, game) {
  const inTitle = closeness <= NEARLY_IN_TITLE;
  return [
    precedence(doc, closeness, game),
    closeness,
    inTitle ? wordsOf(doc.title).length : 0,
    inTitle && doc.rule ? 0 : 1,
    -score * (doc.rule ? ENTRY_WEIGHT : 1),
  ];
}

/**
 * The reader's game comes first, then the other games, then the manual. Only a mere likeness in a text gives way to
 * something elsewhere that has the very name.
 * @param {Document} doc
 * @param {number} closeness
 * @param {string} game
 */
function precedence(doc, closeness, game) {
  if (game && doc.game === game) return closeness === NEARLY_IN_TEXT ? 2 : 0;
  if (closeness === IS_NAMED) return 1;
  return doc.game ? 3 : 4;
}
