/** Starts whichever of the app's pages this is. */

import { start } from "./engine.js";
import { ignoreSecondPresses } from "./page/gestures.js";
import { offerLanguages } from "./page/languages.js";
import { followScheme } from "./page/scheme.js";
import { offerSearch } from "./page/search.js";
import { showEngine } from "./page/status.js";
import { builderPage } from "./pages/builder.js";
import { packsPage } from "./pages/packs.js";
import { rosterPage } from "./pages/roster.js";
import { tablePage } from "./pages/table.js";
import { viewerPage } from "./pages/viewer.js";

/** @type {Record<string, () => unknown>} */
const pages = { builder: builderPage, packs: packsPage, roster: rosterPage, table: tablePage, viewer: viewerPage };
const kind = document.body.dataset.kind ?? "";

document.documentElement.dataset.started = "";
followScheme();
showEngine();
// The roster lists what is stored, and starts Python only for a job that needs it.
if (kind !== "roster") start();
offerSearch();
offerLanguages();
ignoreSecondPresses();
// The controls stay out of sight until the page has started, so no click can come before its listener.
Promise.resolve(pages[kind]?.()).then(() => {
  document.documentElement.dataset.shell = "ready";
});
