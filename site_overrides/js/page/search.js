/** On the app's pages, a button in the top band opens the search box in a dialog. */

import { searchBox } from "../search/box.js";
import { dialogById, inputById, onCommands } from "./dom.js";

export function offerSearch() {
  const dialog = dialogById("searcher");
  const close = () => dialog.close();
  const search = searchBox({ open, close });

  function open() {
    dialog.showModal();
    inputById("site-search-words").select();
    // The page's game may have changed since the last results were put in order.
    search();
  }
  onCommands({ search: open });
  // The box fills the dialog, so a click on the dialog itself is on its backdrop.
  dialog.addEventListener("click", (event) => event.target === dialog && close());
}
