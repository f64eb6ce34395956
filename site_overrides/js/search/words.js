/** Text as the search reads it. Documents and queries go through the same functions. */

/** Chinese and Japanese put no spaces between words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const WORD = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}'’])+`, "gu");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

/** @param {string} word */
export const isUnspaced = (word) => STARTS_UNSPACED.test(word);

/**
 * Without case, Latin accents or apostrophes: `Onmyōji’s` gives `onmyojis`.
 * @param {string} text
 */
const plain = (text) =>
  text
    .replace(/['’‘ʼʻ`´]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();

/**
 * Unspaced text becomes overlapping pairs, so `霊妖譚` gives `霊妖`, `妖譚` and `譚`. As a word is also found by its
 * beginning, any run of its characters finds it, with no dictionary.
 * @param {string} text
 */
export function wordsOf(text) {
  return (plain(text).match(WORD) ?? []).flatMap((word) => {
    if (!isUnspaced(word)) return word;
    const characters = [...word];
    return characters.map((character, place) => character + (characters[place + 1] ?? ""));
  });
}

const LEAD = 40;
const LENGTH = 170;

/**
 * A short stretch of the text, from just before the first of the words. Its odd pieces are the words that were found.
 * @param {string} text
 * @param {string[]} found
 */
export function excerpt(text, found) {
  const matches = [...text.matchAll(WORD)].filter(([word]) => wordsOf(word).some((each) => found.includes(each)));
  const first = matches[0]?.index ?? 0;
  const start = first < LENGTH / 2 ? 0 : text.lastIndexOf(" ", first - LEAD) + 1;
  const end = Math.max(start, first - LEAD) + LENGTH;
  const pieces = [];
  let place = start;
  for (const match of matches.filter(({ index }) => index < end)) {
    pieces.push(text.slice(place, match.index), match[0]);
    place = match.index + match[0].length;
  }
  pieces.push(end < text.length ? `${text.slice(place, end).replace(/ \S*$/, "")}…` : text.slice(place));
  if (start) pieces[0] = `…${pieces[0]}`;
  return pieces;
}
