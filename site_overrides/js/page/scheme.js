/** Light or dark, shared with the book through the theme's stored choice. */

import { recall, remember } from "../keeping/memory.js";
import { base } from "../site.js";
import { onCommands } from "./dom.js";

const KEY = `${base.pathname}.__palette`;

export function followScheme() {
  const root = document.documentElement.dataset;
  const stored = recall(KEY)?.color;
  const chosen = stored?.media === "(prefers-color-scheme)" ? undefined : stored?.scheme;
  root.mdColorScheme = chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default");
  onCommands({
    scheme() {
      const dark = root.mdColorScheme !== "slate";
      root.mdColorScheme = dark ? "slate" : "default";
      const media = `(prefers-color-scheme: ${dark ? "dark" : "light"})`;
      remember(KEY, { index: dark ? 1 : 2, color: { media, scheme: root.mdColorScheme } });
    },
  });
}
