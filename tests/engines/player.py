"""Uses the site as a player does, in any of `browsers`. A selector is XPath if it starts with a slash, and else CSS."""

import json
import time
from urllib.parse import urljoin

PATIENCE_SECONDS = 120
STEP = "//section[@class='rw-step' and not(@hidden)]"
DIALOG = "//dialog[@open]"
# WebDriver's codes for keys.
BACKSPACE, TAB, ENTER, CONTROL, ESCAPE, LEFT = "\ue003", "\ue004", "\ue007", "\ue009", "\ue00c", "\ue012"


def button(name, within=""):
    return f"{within}//button[@aria-label='{name}' or normalize-space()='{name}']"


def field(label, within=STEP):
    named = f"@aria-label='{label}' or @id=//label[normalize-space()='{label}']/@for"
    return f"{within}//*[self::input or self::textarea][{named}]"


class Player:
    def __init__(self, browser, site_url, downloads):
        self.browser = browser
        self.site_url = site_url
        self.downloads = downloads
        self.errors_seen = 0

    def until(self, what, happened):
        """Gives the first true result of `happened`."""
        deadline, last = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            try:
                if last := happened():
                    return last
            except self.browser.NOT_YET as error:
                last = error
            time.sleep(0.1)
        page = self.browser.run("return document.body.innerText")
        raise AssertionError(f"Waited in vain for {what}, and last had {last!r}. The page reads:\n{page}")

    def new_page_errors(self):
        errors = self.browser.page_errors()[self.errors_seen :]
        self.errors_seen += len(errors)
        return errors

    def read(self, path):
        """Opens a page anew, even if only its fragment differs from the one that is open."""
        self.browser.go("about:blank")
        self.browser.go(urljoin(self.site_url, path))

    def visit(self, path):
        self.read(path)
        self.find("html[data-engine=ready]")

    def reload(self):
        self.browser.driver.refresh()
        self.find("html[data-engine=ready]")

    def resumed(self):
        return self.browser.run("return performance.getEntriesByName('resumed').length > 0")

    def _element(self, selector):
        return self.browser.driver.find_element("xpath" if selector.startswith("/") else "css selector", selector)

    def find(self, selector):
        return self.until(selector, lambda: self._element(selector))

    def click(self, selector):
        def clicked():
            element = self._element(selector)
            # A driver would stop with it at the edge, under the site's header.
            self.browser.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
            element.click()
            return True

        self.until(selector, clicked)

    def press(self, name, within=""):
        self.click(button(name, within))

    def step(self, title):
        tab = f"//nav[@id='steps']//button[contains(., '{title}')]"
        self.click(tab)
        self.find(f"{tab}[@aria-current='step']")

    def pick(self, *names):
        for name in names:
            card = f"{STEP}//span[@class='rw-card-name'][b='{name}']/input"
            self.click(card)
            self.find(f"{card}[@checked]")

    def keys(self, text):
        """Types key by key into whatever has the focus, so a field that loses it loses the rest of the text."""
        for key in text:
            self.browser.press_keys(key)

    def type(self, selector, text):
        """Types over what a field holds."""
        self.click(selector)
        self.browser.press_keys(CONTROL, "a")
        self.keys(text)

    def text(self, selector):
        """What a field holds, or what any other element says."""
        script = "const [e] = arguments; return e.matches('input, textarea') ? e.value : e.textContent"
        return " ".join(self.until(selector, lambda: [self.browser.run(script, self._element(selector))])[0].split())

    def sees(self, selector, text):
        self.until(f"{selector} to read {text!r}", lambda: self.text(selector) == text)

    def sees_within(self, selector, text):
        self.until(f"{selector} to hold {text!r}", lambda: text in self.text(selector))

    def shows(self, **values):
        for key, figure in values.items():
            self.sees(f"[data-value={key}]", str(figure))

    def saved(self):
        self.find("#saved[data-state=saved]")

    def give(self, file):
        self.press("Import")
        self.find("input[data-import]").send_keys(str(file))

    def export(self):
        """Gives the downloaded file, once it is whole."""
        earlier = set(self.downloads.glob("*.json"))
        self.click("#export")

        def whole():
            for file in set(self.downloads.glob("*.json")) - earlier:
                try:
                    return json.loads(file.read_bytes()) and file
                except (ValueError, FileNotFoundError):
                    continue
            return None

        return self.until("the download", whole)
