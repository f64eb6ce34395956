/** The root of the pages in this language. Every script is served from its `assets/rulewright/`. */
export const edition = new URL("../../", import.meta.url);

/** The site's root. Each language but the main one is a folder of it, and they share all that is stored. */
export const base = FOLDER ? new URL("../", edition) : edition;

/**
 * Names this site among others on its origin: put it in every database, cache, key, lock and channel name.
 * One site's scope can begin another's, so match by prefix only with a separator that no path holds, such as a space.
 */
export const scope = `rulewright:${base.pathname}`;
