"""Times one action in a page, by the page's own clock."""

from collections.abc import Iterator

from playwright.sync_api import Page

Timings = Iterator[tuple[str, float]]

# Does one thing, and answers in seconds once `selector` holds `text` and the page is laid out.
TIMED = """({ action, argument, selector, text }) => new Promise((resolve) => {
  const $ = (query) => document.querySelector(query);
  const give = (files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of files) dataTransfer.items.add(new File([content], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  const type = ([query, value]) =>
    Object.assign($(query), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const watch = new MutationObserver(() => {
    if (!$(selector)?.textContent.includes(text)) return;
    watch.disconnect();
    resolve(document.body.offsetHeight && (performance.now() - start) / 1000);
  });
  watch.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const start = performance.now();
  ({ give, type, click: (query) => $(query).click() })[action](argument);
})"""


def timed(page: Page, action: str, argument: object, selector: str, text: str = "") -> float:
    page.wait_for_timeout(200)
    return float(page.evaluate(TIMED, {"action": action, "argument": argument, "selector": selector, "text": text}))
