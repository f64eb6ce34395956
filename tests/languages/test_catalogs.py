"""The interface's catalogs agree with the code, and with each other."""

import ast
import re
import shutil

import pytest

from builder_py.core.language import ENGLISH, figure, tr, tr_n, use_language
from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal
from builder_py.core.words import from_to, grouped, listed, ordinal, with_commas
from builder_py.translating.extracting import in_code, template
from builder_py.translating.gettext_files import read_catalog, write_catalog
from builder_py.translating.interface import (
    TEMPLATE,
    compile_language,
    key_of,
    plural_forms,
    start_catalog,
    translation_fault,
)

SHIPPED = ("es", "ja", "pl")
MEND = "Run `python -m builder_py.translating.extracting`, and translate what is new."


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH)


def places(catalog):
    return {(message.context, message.id): {file for file, _ in message.locations} for message in catalog if message.id}


def test_the_template_holds_every_message_and_no_other():
    assert places(read_catalog(TEMPLATE)) == places(template()), MEND


@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_language_has_every_message_with_the_right_placeholders(code):
    catalog = read_catalog(HOME / "translations" / f"{code}.po")
    assert places(catalog).keys() == places(read_catalog(TEMPLATE)).keys(), MEND
    messages = [message for message in catalog if message.id]
    assert [message.id for message in messages if message.fuzzy or not message.string] == []
    faults = {message.id: translation_fault(message, plural_forms(code)) for message in messages}
    assert {text: cause for text, cause in faults.items() if cause} == {}


def test_no_text_is_both_a_plain_message_and_a_singular():
    plurals = {}
    for found in in_code():
        one, *several = found.text if isinstance(found.text, tuple) else [found.text]
        plurals.setdefault((found.context, one), set()).add(tuple(several))
    assert [key for key, forms in plurals.items() if len(forms) > 1] == []


def calls_of(*names):
    for file in (HOME / "builder_py").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in names:
                yield f"{file.name}:{call.lineno}", call


def test_the_extractor_misses_no_call():
    known = {found.text[0] if isinstance(found.text, tuple) else found.text for found in in_code()}
    texts = [call.args[call.func.id == "tr_in"] for _, call in calls_of("tr", "tr_n", "tr_in", "translatable")]
    written = {text.value for text in texts if isinstance(text, ast.Constant)}
    for file in (HOME / "site_overrides").rglob("*.*[sl]"):
        code = re.sub(r"(?m)^ \* .*", "", file.read_text(encoding="utf-8"))
        written |= set(re.findall(r'\btrN?\(\s*"([^"\\]+)"', code))
    assert written - known == set()


def test_no_message_is_glued_together_where_the_template_cannot_see_it():
    glued = ast.JoinedStr | ast.BinOp | ast.IfExp
    wordy = {"tr": 1, "translatable": 1, "tr_n": 2, "tr_in": 2}
    calls = calls_of(*wordy)
    assert [at for at, call in calls if any(isinstance(text, glued) for text in call.args[: wordy[call.func.id]])] == []


def test_each_call_gives_the_values_that_its_message_names():
    wrong = []
    for at, call in calls_of("tr", "tr_in", "tr_n"):
        texts = [text.value for text in call.args[:2] if isinstance(text, ast.Constant) and isinstance(text.value, str)]
        given = {keyword.arg for keyword in call.keywords}
        named = set(re.findall(r"(?<!\{)\{(\w+)\}", " ".join(texts)))
        counts = {"count"} if call.func.id == "tr_n" else set()
        if texts and given and None not in given and not named <= given | counts:
            wrong.append(at)
    assert wrong == []


# Expected forms are those of the Unicode CLDR's charts.
@pytest.mark.parametrize(
    ("code", "three", "either", "commas", "large", "half", "third"),
    [
        ("en", "a, b and c", "a or b", "a, b", "12,500", "1.50", "3rd"),
        ("es", "a, b y c", "a o b", "a, b", "12.500", "1,50", "3.º"),
        ("pl", "a, b i c", "a lub b", "a, b", "12\xa0500", "1,50", "3."),
        ("ja", "a、b、c", "aまたはb", "a、b", "12,500", "1.50", "3"),
    ],
)
def test_lists_and_numbers_are_written_as_the_language_writes_them(code, three, either, commas, large, half, third):
    use_language(compile_language(code, HOME))
    assert (listed("abc"), listed("ab", "or"), with_commas("ab")) == (three, either, commas)
    assert (grouped(12500), figure(1.5), ordinal(3)) == (large, half, third)


def own_catalog(project, code, body):
    (project / "translations").mkdir(exist_ok=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    (project / "translations" / f"{code}.po").write_text(header + body, encoding="utf-8")


def test_polish_has_its_three_plurals(tmp_path):
    forms = "".join(f'msgstr[{at}] "{{count}} {word}"\n' for at, word in enumerate(("plik", "pliki", "plików")))
    own_catalog(tmp_path, "pl", f'msgid "{{count}} apple"\nmsgid_plural "{{count}} apples"\n{forms}')
    use_language(compile_language("pl", tmp_path))
    counts = (0, 1, 2, 5, 12, 22, 101, 112, 1001, 1024)
    words = [tr_n("{count} apple", "{count} apples", count).split()[1] for count in counts]
    assert words == ["plików", "plik", "pliki", "plików", "plików", "pliki", "plików", "plików", "plików", "pliki"]


def test_a_project_corrects_one_message_and_keeps_the_rest(tmp_path):
    own_catalog(tmp_path, "es", 'msgid "Home"\nmsgstr "Portada de la mesa"\n')
    use_language(compile_language("es", tmp_path))
    assert (tr("Home"), tr("Games")) == ("Portada de la mesa", "Juegos")


def test_a_new_language_starts_empty_and_falls_back_to_english(tmp_path):
    file = start_catalog(tmp_path, "fr")
    catalog = read_catalog(file)
    assert {key_of(message) for message in catalog} == {key_of(message) for message in read_catalog(TEMPLATE)}
    catalog["Home"].string = "Accueil"
    write_catalog(file, catalog)
    kept = shutil.copy(file, tmp_path / "kept.po")
    assert start_catalog(tmp_path, "fr").read_bytes() == kept.read_bytes()
    use_language(compile_language("fr", tmp_path))
    assert (tr("Home"), tr("Games"), listed("ab"), ordinal(22)) == ("Accueil", "Games", "a et b", "22nd")


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("¿Quisiste decir eso?", "lacks {word}"),
        ("¿{word} o {palabra}?", "has {palabra}"),
        ("¿{word} {word.__class__}?", "has {word.__class__}"),
        ("¿{word} }?", "has }"),
    ],
)
def test_a_translation_with_the_wrong_placeholders_is_refused_with_its_line(tmp_path, translation, cause):
    own_catalog(tmp_path, "es", f'msgid "Did you mean “{{word}}”?"\nmsgstr "{translation}"\n')
    with pytest.raises(Refusal, match=rf"es\.po: line 4: The translation {re.escape(cause)}"):
        compile_language("es", tmp_path)


def test_an_arrow_stays_between_its_sides_in_right_to_left_text(tmp_path):
    assert from_to(5, 3) == "5 → 3"
    use_language(compile_language("he", tmp_path))
    # Each side is isolated, and the whole runs from left to right.
    assert from_to(5, 3) == "\u2066\u20685\u2069 → \u20683\u2069\u2069"
