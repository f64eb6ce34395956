"""The main journey in a second engine. Playwright drives only its own build of Firefox, so this uses Marionette."""

import json
import shutil
import socket

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from tests.samples import DANA, MASAMUNE, edited

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not on the PATH; .ci/run installs it")
NOT_YET = (
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
    errors.NoSuchElementException,
    errors.StaleElementException,
)
STEP = "//section[@class='rw-step' and not(@hidden)]"


@pytest.fixture
def firefox(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path / "downloads")}
    log = str(tmp_path / "gecko.log")
    driver = Marionette(port=port, bin=FIREFOX, headless=True, gecko_log=log, workspace=str(tmp_path), prefs=downloads)
    try:
        driver.start_session({"strictFileInteractability": False})
        driver.set_window_rect(width=1400, height=1000)
        yield Player(driver)
    finally:
        driver.cleanup()


class Player:
    def __init__(self, driver):
        self.driver = driver

    def until(self, what, happened):
        return Wait(self.driver, timeout=90, ignored_exceptions=NOT_YET).until(lambda _: happened(), message=what)

    def find(self, selector):
        method = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.until(selector, lambda: self.driver.find_element(method, selector))

    def visit(self, address):
        self.driver.navigate(address)
        self.find("html[data-engine=ready]")

    def click(self, selector):
        def clicked():
            element = self.find(selector)
            # Marionette would stop with it at the edge, under the site's header.
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", [element])
            element.click()
            return True

        self.until(selector, clicked)

    def step(self, title):
        self.click(f"//nav[@id='steps']//button[contains(., '{title}')]")

    def pick(self, *names):
        for name in names:
            self.click(f"{STEP}//span[@class='rw-card-name'][b='{name}']/input")

    def sees(self, selector, text):
        self.until(f"{selector} to read {text}", lambda: self.find(selector).get_property("textContent") == text)

    def shows(self, **values):
        for key, figure in values.items():
            self.sees(f"[data-value={key}]", str(figure))


def test_read_build_lose_the_signal_and_carry_on(firefox, built_site, server, tmp_path):
    address = server.mount(built_site, "/table/")
    firefox.visit(f"{address}builder/konsei/")
    firefox.find("#name").send_keys("Kagura Masamune")
    array = {"Courage": "+2", "Finesse": "+1", "Physique": "+1", "Wisdom": "0", "Presence": "0", "Fate": "-1"}
    for name, figure in array.items():
        firefox.click(f"{STEP}//*[@role='radiogroup'][@aria-label='{name}']//label[normalize-space()='{figure}']")
    firefox.step("Class")
    firefox.pick("Samurai")
    firefox.shows(energy=11, wounds=4)

    firefox.find("html[data-offline=ready]")
    server.stop()
    firefox.driver.navigate(f"{address}konsei/walkthroughs/masamune/")
    assert "Masamune" in firefox.find("h1").text
    firefox.visit(f"{address}builder/konsei/")
    firefox.step("Background")
    firefox.pick("Fallen Noble", "Negotiation", "Bearing")
    firefox.step("Skills")
    for skill in ("Horsemanship", "Survival"):
        firefox.click(f"{STEP}//button[@aria-label='Add a point to {skill}']")
    firefox.step("Traits")
    firefox.pick("Tough", "Ashigaru Spearmen")
    firefox.step("Equipment")
    firefox.pick("Uchigatana", "Heavy armor")
    firefox.step("Heart")
    firefox.pick("Way of Rites", "Loyalty")
    firefox.sees("#sheet .rw-standing", "Ready to play")
    firefox.shows(energy=11, wounds=5, defense=14, fate_intervention=1, command_energy=2, cohesion=4)

    firefox.click("#export")
    [file] = firefox.until("the export", lambda: [f for f in tmp_path.glob("downloads/*.json") if f.stat().st_size])
    exported = {"shield": False} | json.loads(file.read_bytes())
    expected = edited(MASAMUNE, background_skills=["bearing", "negotiation"])
    assert {key: exported[key] for key in expected} == expected

    firefox.find("input[data-import]").send_keys(str(DANA))
    firefox.shows(health=12, stamina=15)
