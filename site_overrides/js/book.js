/** The book's pages. Once the builder has stored the site, they offer its updates. */

import { offerTrials } from "./book/formulas.js";
import { giveHeadStart } from "./book/head-start.js";
import { offerRolls } from "./book/random-tables.js";
import { offerSearch } from "./book/search.js";
import { tr, trIn } from "./language.js";
import { offerLanguages } from "./page/languages.js";
import { base } from "./site.js";
import { lookForRelease, watchReleases } from "./updates.js";

async function offerUpdates() {
  const registration = await navigator.serviceWorker?.getRegistration(base);
  if (registration?.scope !== base.href) return;

  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: trIn("verb", "Update"),
  });
  const notice = Object.assign(document.createElement("div"), { className: "rw-update" });
  notice.setAttribute("role", "status");
  notice.append(tr("A new version of this site is ready."), " ", button);
  button.onclick = watchReleases(registration, { beforeUpdate() {}, onUpdate: () => document.body.append(notice) });
  await lookForRelease(registration);
}

offerSearch();
offerLanguages();
offerRolls();
offerTrials();
addEventListener("load", () => {
  offerUpdates().catch(console.warn);
  giveHeadStart().catch(console.warn);
});
