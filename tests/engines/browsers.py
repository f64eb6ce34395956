"""Starts WebKit and Firefox, and gives both the same few methods.

Playwright drives only its own builds of them, which it downloads. So Selenium drives the system's WebKit, and
Marionette its Firefox. Each has a proxy that refuses every connection, so it can reach nothing beyond loopback.
"""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from marionette_driver import errors as marionette_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as selenium_errors
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.service import Service

LOOPBACK = "127.0.0.1"
WIDTH, HEIGHT = 1400, 1000
SYSTEM_PYTHON = "/usr/bin/python3"
WINDOW = Path(__file__).with_name("webkit_window.py")


class WebKit:
    """WebKitGTK, which shares its engine with Safari."""

    NOT_YET = (
        selenium_errors.ElementClickInterceptedException,
        selenium_errors.ElementNotInteractableException,
        selenium_errors.NoSuchElementException,
        selenium_errors.StaleElementReferenceException,
    )

    @staticmethod
    def missing():
        programs = [program for program in ("WebKitWebDriver", "Xvfb", SYSTEM_PYTHON) if not shutil.which(program)]
        if programs:
            return programs
        bindings = subprocess.run(
            [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"], capture_output=True
        )
        return ["Python's bindings for WebKitGTK"] if bindings.returncode else []

    def __init__(self, folder, cleanup: ExitStack):
        self.log = folder / "webkit.log"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = SYSTEM_PYTHON
        options.arguments.extend(
            [str(WINDOW), str(folder), f"http://{LOOPBACK}:{cleanup.enter_context(refusing_port())}"]
        )
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "DISPLAY": cleanup.enter_context(virtual_screen()),
            # There is no desktop, and no graphics card.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        output = cleanup.enter_context(self.log.open("w"))
        service = Service(shutil.which("WebKitWebDriver"), log_output=output, env=environment)
        service.start()
        cleanup.callback(service.stop)
        direct = webdriver.Proxy({"proxyType": "DIRECT"})
        line = RemoteConnection(client_config=ClientConfig(service.service_url, proxy=direct, timeout=180))
        # `Remote` only connects. It never runs Selenium Manager, which would look for a driver to download.
        self.driver = webdriver.Remote(line, options=options, file_detector=UselessFileDetector())
        cleanup.callback(self.driver.quit)
        self.driver.set_window_rect(width=WIDTH, height=HEIGHT)

    def go(self, address):
        self.driver.get(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def press_keys(self, *keys):
        """Holds these down in order, and lets them go."""
        keyboard = webdriver.ActionChains(self.driver)
        for key in keys:
            keyboard.key_down(key)
        for key in reversed(keys):
            keyboard.key_up(key)
        keyboard.perform()

    def page_errors(self):
        return [line for line in self.log.read_text(errors="replace").splitlines() if "CONSOLE JS ERROR" in line]


class Firefox:
    NOT_YET = (
        marionette_errors.ElementClickInterceptedException,
        marionette_errors.ElementNotInteractableException,
        marionette_errors.NoSuchElementException,
        marionette_errors.StaleElementException,
    )
    PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")

    @classmethod
    def missing(cls):
        return [] if cls.PROGRAM else ["Firefox"]

    def __init__(self, folder, cleanup: ExitStack):
        self.log = folder / "firefox.log"
        proxy_port = cleanup.enter_context(refusing_port())
        preferences = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(folder),
            "network.dns.disabled": True,
            "network.proxy.type": 1,
            "network.proxy.http": LOOPBACK,
            "network.proxy.http_port": proxy_port,
            "network.proxy.ssl": LOOPBACK,
            "network.proxy.ssl_port": proxy_port,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
        }
        with refusing_port() as spare_port:
            pass
        self.driver = Marionette(
            LOOPBACK,
            spare_port,
            bin=self.PROGRAM,
            headless=True,
            gecko_log=str(self.log),
            workspace=str(folder),
            prefs=preferences,
        )
        cleanup.callback(self.driver.cleanup)
        self.driver.start_session({"strictFileInteractability": False})
        self.driver.set_window_rect(width=WIDTH, height=HEIGHT)

    def go(self, address):
        self.driver.navigate(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def press_keys(self, *keys):
        keyboard = self.driver.actions.sequence("key", "keyboard")
        for key in keys:
            keyboard.key_down(key)
        for key in reversed(keys):
            keyboard.key_up(key)
        keyboard.perform()

    def page_errors(self):
        """Firefox logs the errors of its own interface too, which have other addresses."""
        lines = self.log.read_text(errors="replace").splitlines()
        return [line for line in lines if line.startswith(("JavaScript error: http", "JavaScript error: ,"))]


@contextmanager
def refusing_port():
    """A port that we hold, and do not listen on."""
    with socket.socket() as held:
        held.bind((LOOPBACK, 0))
        yield held.getsockname()[1]


@contextmanager
def virtual_screen():
    """Runs Xvfb, which picks a free display and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
