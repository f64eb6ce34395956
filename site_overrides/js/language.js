/** Messages in the page's language. They come from the same catalogs as Python's, and follow the same rules. */

/** @type {{ code: string, plurals: string, messages: Record<string, string | string[]> }} */
const { code, messages, plurals } = JSON.parse(LANGUAGE);
/** @typedef {Record<string, string | number>} Values */

/** For `Intl` and `toLocaleString`. */
export const language = code;

/**
 * A whole sentence with named values: `tr("{name} is saved.", { name })`.
 * @param {string} message
 * @param {Values} [values]
 */
export function tr(message, values = {}) {
  return filled(String(messages[message] ?? message), values);
}

/**
 * For a word with several senses: `trIn("verb", "Open")`.
 * @param {string} context
 * @param {string} message
 */
export function trIn(context, message) {
  return String(messages[`${context}\x04${message}`] ?? message);
}

/**
 * `trN("{count} file", "{count} files", files.length)`.
 * @param {string} one
 * @param {string} several
 * @param {number} count a whole number
 * @param {Values} [values]
 */
export function trN(one, several, count, values = {}) {
  const forms = messages[one];
  const form = Number(plurals[count < plurals.length ? count : 100 + (count % 100)]);
  const english = count === 1 ? one : several;
  return filled(Array.isArray(forms) ? forms[form] : english, { count, ...values });
}

/**
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}
