"""A repeat visit resumes from a snapshot, and starts normally whenever it cannot."""

import pytest

from builder_py.site.runtime import seal
from tests.runtime.visitor import await_flag, choose_file, expect_name, open_builder, rename

# Runs `change` on the stored snapshot: its `cache`, `key`, `bytes` and `headers`.
WITH_SNAPSHOT = """async () => {
  const cache = await caches.open("rulewright:/table/ snapshot");
  const [wasmKey, key] = await cache.keys();
  const response = await cache.match(key);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const headers = new Headers(response.headers);
  %s
}"""
RESIGN = "headers.set('Checksum', new Uint32Array(await crypto.subtle.digest('SHA-256', bytes)).join('-'));"
STORE = "await cache.put(key, new Response(bytes, { headers }));"
SPOILT = {
    "stale": "await cache.delete(key); await cache.put('worker-OLD.js?memory', new Response(bytes, { headers }));",
    "damaged": f"bytes[bytes.length >> 1] ^= 1; {STORE}",
    "cut off": "await cache.put(key, new Response(bytes.slice(0, 1000), { headers }));",
    "interpreter damaged": "await cache.put(wasmKey, new Response('not wasm'));",
    "rules damaged": "await cache.put((await cache.keys()).at(-1), new Response('not the rules', { headers }));",
    "refused by Pyodide": f"bytes.fill(0, 16, 48); {RESIGN} {STORE}",
}


def resumed(page):
    """Only a normal start runs the app's `start`, which the worker marks."""
    (worker,) = page.workers
    return not worker.evaluate("performance.getEntriesByName('normal start').length")


def visit(page, url):
    open_builder(page, url)
    while len(page.workers) > 1:  # The snapshot's maker is on its way out.
        page.wait_for_timeout(20)


def test_a_repeat_visit_resumes_and_can_still_import(url, page):
    visit(page, url)
    assert not resumed(page)
    visit(page, url)
    assert resumed(page)
    choose_file(page, "Imported")
    expect_name(page, "Imported")


@pytest.mark.parametrize("fault", SPOILT)
def test_a_bad_snapshot_gives_a_normal_start_and_is_replaced(url, page, fault):
    visit(page, url)
    rename(page, "Kept")
    page.evaluate(WITH_SNAPSHOT % SPOILT[fault])
    visit(page, url)
    assert not resumed(page)
    expect_name(page, "Kept")
    assert page.evaluate(WITH_SNAPSHOT % "return (await cache.keys()).length") == 4
    visit(page, url)
    assert resumed(page)


# Put before the worker's script. Of the modules that Pyodide compiles, only the interpreter is large.
AS_A_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.smallModules = 0;
const note = (bytes) => { if (bytes.byteLength < 1000) self.smallModules += 1; };
const noting = {
  apply: (compile, _, [bytes]) => (note(bytes), compile(bytes)),
  construct: (Module, [bytes]) => (note(bytes), new Module(bytes)),
};
WebAssembly.compile = new Proxy(WebAssembly.compile, noting);
WebAssembly.Module = new Proxy(WebAssembly.Module, noting);
"""


def test_an_ipad_is_spared_the_modules_that_crash_it(server, site_copy, new_context):
    (script,) = site_copy.glob("assets/rulewright/worker-*.js")
    script.write_bytes(AS_A_MAC.encode() + script.read_bytes())
    seal(site_copy)
    url = server.mount(site_copy, "/table/")

    def small_modules_on_each_visit(touch_points):
        page = new_context().new_page()
        page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})")
        for repeat in (False, True):
            visit(page, url)
            assert resumed(page) == repeat
            rename(page, f"Working {repeat}")
            yield page.workers[0].evaluate("smallModules")

    # Pyodide has two modules that use WebAssembly's garbage collection.
    for mac, ipad in zip(small_modules_on_each_visit(0), small_modules_on_each_visit(5), strict=True):
        assert ipad < mac


def test_the_snapshot_holds_nothing_of_the_user(url, page):
    page.goto(f"{url}builder/konsei/")
    page.fill("#name", "Zanzibar Secret")
    await_flag(page, "offline")
    holds = WITH_SNAPSHOT % "return new TextDecoder('latin1').decode(bytes).includes('%s')"
    assert page.evaluate(holds % "Masamune")
    assert not page.evaluate(holds % "Zanzibar")


def test_chance_differs_between_resumed_visits(url, page):
    visit(page, url)
    sheets = set()
    for _ in range(2):
        visit(page, url)
        assert resumed(page)
        before = page.inner_text("#sheet")
        page.locator("[data-command=new]").first.dispatch_event("click")
        page.locator("[data-command=surprise]").first.dispatch_event("click")
        page.wait_for_function(
            "(old) => document.querySelector('#name').value && document.querySelector('#sheet').innerText !== old",
            arg=before,
        )
        sheets.add(page.inner_text("#sheet"))
    assert len(sheets) == 2
