"""Drives the GM's table, by the words on it."""

from playwright.sync_api import expect

from tests.browser.driver import press, ready


def paste(page, link):
    """Paste a link into the dialog that is open."""
    page.get_by_label("Or paste a link").fill(link)
    press(page, "Open")


def follow(page, link):
    """Open a link as one does from a message: in a page that starts anew."""
    page.goto("about:blank")
    page.goto(link)


class Table:
    def __init__(self, page, site_url, fragment=""):
        self.page = page
        self.panel = page.locator(".rw-step:not([hidden])")
        self.notices = page.locator("#notices")
        self.names = page.locator("[data-member] > header h3")
        follow(page, f"{site_url}table/{fragment}")
        ready(page)

    def step(self, title):
        press(self.page.locator("#steps"), title)
        return self

    def saved(self):
        expect(self.page.locator("#saved")).to_have_attribute("data-state", "saved")

    def name(self, text):
        self.page.get_by_label("Name of the table").fill(text)

    def card(self, name):
        return self.panel.get_by_role("region", name=name, exact=True)

    def tracker(self, name, tracker):
        return self.card(name).get_by_role("spinbutton", name=tracker, exact=True)

    def shows(self, name, **trackers):
        for tracker, figure in trackers.items():
            expect(self.tracker(name, tracker)).to_have_value(str(figure))

    def turn(self, number, name):
        expect(self.page.locator("#fight").get_by_role("status")).to_have_text(f"Round {number} {name} acts")

    def add_link(self, link):
        press(self.panel, "Add a link or file")
        paste(self.page, link)

    def add_foes(self, count=1, book=None, **fields):
        press(self.panel, "Add foes")
        form = self.page.locator(".rw-foe-form")
        for label, text in (fields | {"How many": count}).items():
            form.get_by_label(label, exact=True).fill(str(text))
        if book:
            form.get_by_label("from the book").select_option(label=book)
        press(form, "Add")
        press(self.panel, "Add foes")
        expect(form).to_have_count(0)

    def harm(self, name, amount, button="Damage"):
        self.card(name).get_by_label("Damage or healing").fill(str(amount))
        press(self.card(name), button)

    def award(self, reason, to="Everyone, each in full", **fields):
        """Makes an award, and gives its link."""
        self.step("Awards").panel.get_by_label("For", exact=True).select_option(label=to)
        for label, text in (fields | {"What for": reason}).items():
            self.panel.get_by_label(label, exact=True).fill(str(text))
        press(self.panel, "Make the award")
        expect(self.panel.locator(".rw-level[aria-expanded=true]")).to_contain_text(reason)
        return self.panel.get_by_label("Link to the award").input_value()
