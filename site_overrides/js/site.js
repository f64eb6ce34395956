/** The site's root. Every script is served from `assets/rulewright/`. */
export const base = new URL("../../", import.meta.url);

/**
 * Names this site among others on its origin: put it in every database, cache, key, lock and channel name.
 * One site's scope can begin another's, so match by prefix only with a separator that no path holds, such as a space.
 */
export const scope = `rulewright:${base.pathname}`;

/** The root of the pages in this language: `base` itself, or a folder of it. Languages share all that is stored. */
export const edition = new URL(LANGUAGE.folder, base);
