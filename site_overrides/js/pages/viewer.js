/** Characters from links and files, read-only. The address holds them all, so it can be reloaded or passed on. */

import { call } from "../engine.js";
import { covers, dateOf, idOf } from "../keeping/imports.js";
import { packsSent } from "../keeping/packs.js";
import { contentOf, get, stampOf } from "../keeping/store.js";
import { describe } from "../keeping/unseen.js";
import { language, tr } from "../language.js";
import { byId, onCommands } from "../page/dom.js";
import { acceptImports, keep, read } from "../page/importer.js";
import { notice, refused, withdraw } from "../page/notices.js";
import { engineReady } from "../page/status.js";
import { askAboutVersions } from "../page/versions.js";

/** Browsers refuse or choke on much longer addresses. */
const ADDRESS_LIMIT = 100_000;

/**
 * Nothing is stored here, so one unreadable file need not keep the others from being shown.
 * @type {typeof read}
 */
async function readEach(files, pasted) {
  if (files.length < 2) return read(files, pasted);
  /** @type {string[]} */
  const causes = [];
  const found = [];
  for (const file of files) {
    found.push(...((await read([file], "", ({ refusal }) => Boolean(refusal && causes.push(refusal)))) ?? []));
  }
  if (causes.length) refused({ refusal: [tr("Left out:"), ...causes].join("\n") });
  return found.length ? found : undefined;
}

/**
 * Says which of these this device has in another version.
 * @param {import("../page/importer.js").Found[]} members
 */
async function pointOutStored(members) {
  withdraw("stored");
  /** @type {typeof members} */
  const differing = [];
  for (const member of members) {
    const id = idOf(member);
    const record = id ? await get(id).catch(() => undefined) : undefined;
    if (record && contentOf(record) && !covers((await describe([record]))[0]?.fingerprint, member.fingerprint))
      differing.push(member);
  }
  if (!differing.length) return;
  const names = new Intl.ListFormat(language).format(differing.map(({ summary }) => summary.name || tr("Unnamed")));
  const actions = { [tr("See what changed")]: () => keep(differing) };
  notice("stored", tr("This device has a different version of {name}.", { name: names }), {
    level: "lasting",
    actions,
  });
}

export function viewerPage() {
  /** @type {import("../page/importer.js").Found[]} */
  let party = [];
  /** @type {typeof party} The party as the page shows it, which is what a button's number counts in. */
  let shown = [];

  async function draw() {
    await packsSent();
    const members = [...party];
    const { html, fragment } = await call("view", { party: members });
    shown = members;
    byId("party").innerHTML = html;
    history.replaceState(null, "", fragment && fragment.length < ADDRESS_LIMIT ? `#${fragment}` : location.pathname);
  }

  /**
   * @param {import("../page/importer.js").Found[]} found
   * @param {boolean} asks about a second version of someone who is shown. In a link, both were meant.
   */
  async function add(found, asks) {
    const characters = found.filter(({ kind, binned }) => kind === "character" && !binned);
    if (!characters.length)
      refused({ refusal: tr("That holds no character. Packs open on the Packs page, and tables on the Table page.") });
    for (const given of characters) {
      const id = idOf(given);
      const member = { ...given, stamp: id ? stampOf({ ...given, id, updated: dateOf(given) }) : {} };
      const versions = party.filter((other) => idOf(other) === id);
      if (versions.some((other) => other.fingerprint === member.fingerprint)) continue;
      const rival = id && asks ? versions[0] : undefined;
      const dated = (/** @type {typeof given} */ version) => ({ ...version, updated: dateOf(version) });
      const answer = rival ? (await askAboutVersions(dated(rival), dated(member), 0, false))?.answer : "both";
      if (answer === "both") party.push(member);
      if (answer === "update" && rival) party[party.indexOf(rival)] = member;
    }
    await draw();
    await pointOutStored(party.filter((member) => characters.some((given) => given.text === member.text)));
  }

  async function follow() {
    const found = location.hash.length > 1 ? await read([], location.hash) : await draw();
    party = [];
    if (found) await add(found, false);
    else byId("party").replaceChildren();
    engineReady();
  }

  onCommands({
    print: () => print(),
    close(place) {
      party = party.filter((member) => member !== shown[Number(place)]);
      draw();
    },
    "save-copy": (place) => {
      withdraw("stored");
      return keep(shown.slice(Number(place), Number(place) + 1));
    },
  });
  acceptImports((found) => add(found, true), readEach);
  addEventListener("hashchange", follow);
  follow();
}
