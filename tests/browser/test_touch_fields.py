"""An iPhone zooms in on a field whose type is smaller than 16 pixels, and stays zoomed."""

from playwright.sync_api import expect

from tests.browser.driver import Builder

TOO_SMALL = "fields => fields.filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16).map(({ id }) => id)"


def test_no_field_makes_a_phone_zoom(new_context, site_url):
    phone = new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, service_workers="block")
    builder = Builder(phone.new_page(), site_url, fragment="#example=masamune").step("Play")
    expect(builder.panel.get_by_label("Damage or healing")).to_be_visible()
    fields = builder.page.locator("input:not([type=radio], [type=checkbox]), select, textarea")
    assert fields.evaluate_all(TOO_SMALL) == []
