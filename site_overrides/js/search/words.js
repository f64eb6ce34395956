/** Text as the search reads it. Documents and queries go through the same functions. */

/** Chinese and Japanese put no spaces between words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ`;
const SPACED_WORD = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}'’])+`;
const WORD = new RegExp(`[${UNSPACED}]+|${SPACED_WORD}`, "gu");
/** What an excerpt can mark: a word, or one unspaced character with its voicing mark. */
const UNIT = new RegExp(String.raw`[${UNSPACED}][\p{M}ﾞﾟ]*|${SPACED_WORD}`, "gu");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

/** @param {string} word */
export const isUnspaced = (word) => STARTS_UNSPACED.test(word);

/** @type {Record<string, string>} Letters that have no accent to drop, as a keyboard without them spells them. */
const SPELLED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
const KATAKANA_TO_HIRAGANA = -0x60;
/** A small vowel is written large as often as not, as in ウィザード and ウイザード. */
const SMALL_TO_LARGE = 1;

/** @param {number} distance */
const shifted = (distance) => (/** @type {string} */ letter) => String.fromCharCode(letter.charCodeAt(0) + distance);

/**
 * Without case, accents, vowel points or apostrophes, and in one width and one kind of kana: `Onmyōji’s` gives
 * `onmyojis`, `Łódź` gives `lodz`, and `ﾀﾞｲｽ` gives `だいす`.
 * @param {string} text
 */
const plain = (text) =>
  text
    .replace(/['’‘ʼʻ`´]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[øłđðıßæœþ]/g, (letter) => SPELLED[letter])
    .replace(/[ァ-ヶ]/g, shifted(KATAKANA_TO_HIRAGANA))
    .replace(/[ぁぃぅぇぉ]/g, shifted(SMALL_TO_LARGE));

/**
 * Each word by itself, and each unspaced run as overlapping pairs: `霊妖譚` gives `霊妖`, `妖譚` and `譚`.
 * @param {string} text
 */
function runsOf(text) {
  return (plain(text).match(WORD) ?? []).map((word) => {
    if (!isUnspaced(word)) return [word];
    const characters = [...word];
    return characters.map((character, place) => character + (characters[place + 1] ?? ""));
  });
}

/**
 * What a document is indexed by. As a word is also found by its beginning, any run of unspaced characters finds it,
 * with no dictionary.
 * @param {string} text
 */
export const wordsOf = (text) => runsOf(text).flat();

/**
 * What a query looks for. The last character of a run is already in the pair before it.
 * @param {string} query
 */
export const wordsAsked = (query) => runsOf(query).flatMap((run) => (run.length > 1 ? run.slice(0, -1) : run));

/**
 * Where the text has the words, as the start and the end of each stretch.
 * @param {string} text
 * @param {string[]} found
 */
function stretchesOf(text, found) {
  const units = [...text.matchAll(UNIT)].map(({ 0: unit, index }) => ({
    unit,
    start: index,
    end: index + unit.length,
  }));
  /** @type {{ start: number, end: number }[]} */
  const stretches = [];
  for (const [place, { unit, start, end }] of units.entries()) {
    const next = units[place + 1];
    const isPair = isUnspaced(unit) && next?.start === end && found.includes(plain(unit + next.unit));
    if (!isPair && !wordsOf(unit).some((word) => found.includes(word))) continue;
    const stretch = { start, end: isPair ? next.end : end };
    const last = stretches.at(-1);
    if (last && last.end >= start) last.end = stretch.end;
    else stretches.push(stretch);
  }
  return stretches;
}

const LEAD = 40;
const LENGTH = 170;
/** An excerpt is cut at a space, if there is one this near. */
const LONGEST_WORD = 25;
const BROKEN_END = new RegExp(String.raw` \S{0,${LONGEST_WORD}}$`);

/**
 * A short stretch of the text, from just before the first of the words. Its odd pieces are the words that were found.
 * @param {string} text
 * @param {string[]} found
 */
export function excerpt(text, found) {
  const stretches = stretchesOf(text, found);
  const first = stretches[0]?.start ?? 0;
  const lead = first < LENGTH / 2 ? 0 : first - LEAD;
  const wordStart = lead && text.lastIndexOf(" ", lead) + 1;
  const start = lead - wordStart > LONGEST_WORD ? lead : wordStart;
  const end = Math.max(start, first - LEAD) + LENGTH;
  const pieces = [];
  let place = start;
  for (const stretch of stretches.filter((each) => each.start < end)) {
    pieces.push(text.slice(place, stretch.start), text.slice(stretch.start, stretch.end));
    place = stretch.end;
  }
  pieces.push(end < text.length ? `${text.slice(place, end).replace(BROKEN_END, "")}…` : text.slice(place));
  if (start) pieces[0] = `…${pieces[0]}`;
  return pieces;
}
