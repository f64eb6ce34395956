"""A window of WebKit for WebKitWebDriver to drive. The system's Python runs it, as that has the GTK bindings.

WebKit's own MiniBrowser is driven only in a private session. That logs no page error, and empties a cache as soon as no
script holds it, so a snapshot never lasts. This is an ordinary session, with its storage and downloads in one folder.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

folder, proxy = Path(sys.argv[1]), sys.argv[2]


def open_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.get_settings().set_enable_write_console_messages_to_stdout(True)
    view.connect("close", Gtk.main_quit)
    window = Gtk.Window(child=view)
    window.show_all()
    view.grab_focus()
    return view


def be_driven(_context, session):
    browser = WebKit2.ApplicationInfo()
    browser.set_name("MiniBrowser")  # Selenium asks for this name.
    session.set_application_info(browser)
    session.connect("create-web-view", open_window)


def save(download, name):
    download.set_destination((folder / name).as_uri())
    return True


storage = WebKit2.WebsiteDataManager(
    base_data_directory=str(folder / "data"), base_cache_directory=str(folder / "cache")
)
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings(proxy, ["127.0.0.1"]))
context = WebKit2.WebContext(website_data_manager=storage)
context.set_automation_allowed(True)
context.connect("automation-started", be_driven)
context.connect("download-started", lambda _, download: download.connect("decide-destination", save))
Gtk.main()
