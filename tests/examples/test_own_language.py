"""One small game, written wholly in each of several languages. Its expressions spell names as its designer does."""

import json
import re
import unicodedata

import pytest

from builder_py.core import dice
from builder_py.core.evaluation import evaluate
from builder_py.core.expressions.running import fill, run
from builder_py.core.expressions.scope import Scope
from builder_py.core.expressions.syntax import span
from builder_py.core.expressions.wording import words
from builder_py.core.language import ENGLISH, Language, use_language
from builder_py.core.reading.data import Source, read_packs
from builder_py.core.refusal import Refusal
from builder_py.core.words import slug
from tests.engine.projects import library_with
from tests.examples.own_game import OwnGame

GAME = """\
name: <game>
scores: [<might>, <sight>]
settings:
  <start>: 5
  <limit>: 3
catalogs:
  settings: {fields: {<limit>: count}}
  <weapons>: {fields: {<damage>: number}}
<weapons>:
  <axe>: {<damage>: 3, effects: {<health>: "[sight]"}}
  <stick>: {<damage>: 1}
lookups:
  <bonus>: {0-2: 0, 3+: 4}
definitions:
  <double>: 2 * [might]
choices:
  <points>: {spend: "[start]", field: scores}
  <weapon>: {pick: <weapons>}
  <outlook>: {options: [<wild>, <calm>]}
  <year>: {type: count}
values:
  <health>: 10 + [double] + [bonus][[might]]
  <guard>: "[weapon].[damage] + (2 if [outlook] == '<wild>' else 0) + has('<axe>')"
  <age>: "[year] + sum([weapons].[damage]) + known([weapon].[damage]) + known([year])"
  <sum>: values.[guard] + trackers.[health] + settings.[limit] + spent.[points] + [luck]
effects:
  - {to: <guard>, add: "[limit]", when: "[weapon] == '<axe>'"}
trackers:
  <health>: {max: "[health]"}
  <luck>: {max: "[sight] + 1"}
checks:
  - require: "[guard] <= 3 * [sight]"
    says: "{[weapon]}: {[guard]} > {3 * [sight]}"
rolls:
  <test>: {for: scores, dice: "{[sight]}d6", outcomes: {<win>: "total >= [guard]", <loss>: ""}}
headline: [<health>]
play: {damage: [<health>]}
"""
PACK = """\
game: own
settings: {<limit>: 1}
<weapons>:
  <spear>: {<damage>: 6, effects: {<guard>: "[might]"}}
values:
  <fury>: "[health] - [guard] + [limit] + has('<stick>')"
"""
WORDS = [
    line.split("|")
    for line in """\
game|La Cañada|Żmija|剣の歌|حكاية
might|Fuerza Física|Siła|筋力|القوة
sight|Percepción|Zręczność|ＤＥＸ|الإدراك
start|Puntos de Creación|Punkty początkowe|初期ポイント|نقاط البداية
limit|límite|próg|リミット|الحد
weapons|armería|bronie_białe|武器|أسلحة
damage|daño|obrażenia|ダメージ|ضرر
axe|Hacha Mágica|Topór|バトル・アックス|فأس
stick|bastón|kij|棒|عصا
spear|Lanza Épica|Włócznia|槍|رمح
bonus|Bonificación|Premia główna|ボーナス|مكافأة
double|ímpetu|dwukrotność|ダブル|ضعف
points|características|cechy_główne|能力値|نقاط
weapon|posesión|broń|装備|سلاح
outlook|carácter|światopogląd|性格|طبع
wild|caótico|Zły|ワイルド|جامح
calm|Pacífico|Łagodny|穏やか|هادئ
year|año|ilość_lat|年|سنة
health|Puntos de Vida|Punkty Życia|ヒット　ポイント|نقاط الحياة
guard|Protección|Osłona|ガード|الدفاع
age|antigüedad|starość|年齢|العمر
sum|Puntuación|Całość|グレード・合計|المجموع ٢
luck|energía|Szczęście|ﾗｯｸ|الحظ
fury|Cólera|Wściekłość|バーサク|الغضب
test|Acción|Próba|判定|اختبار
win|Éxito|Sukces|成功|نجاح
loss|Fracaso|Porażka|失敗|فشل
""".splitlines()
]
LANGUAGES = {code: {row[0]: row[place] for row in WORDS} for place, code in enumerate(("es", "pl", "ja", "ar"), 1)}
HALF_WIDTH = {"ガード": "ｶﾞｰﾄﾞ", "ダメージ": "ﾀﾞﾒｰｼﾞ", "ヒット": "ﾋｯﾄ", "ダブル": "ﾀﾞﾌﾞﾙ", "ＤＥＸ": "DEX", "ﾗｯｸ": "ラック"}


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def other_width(text):
    return re.sub("|".join(HALF_WIDTH), lambda found: HALF_WIDTH[found[0]], text)


SPELLINGS = {
    "as written": (str, str),
    "decomposed in expressions": (str, decomposed),
    "decomposed in names": (decomposed, str),
    "decomposed throughout": (decomposed, decomposed),
    "capitals": (str, str.title),
    "small letters": (str, str.lower),
}
CASES = [(code, *SPELLINGS[way]) for code in LANGUAGES for way in SPELLINGS] + [("ja", str, other_width)]


class Written:
    """The game in one language. In its text, `<word>` is a name, and `[word]` is that name in an expression."""

    def __init__(self, folder, code, in_names=str, in_expressions=str):
        self.names = {key: in_names(word) for key, word in LANGUAGES[code].items()}
        self.spelled = {key: in_expressions("_".join(word.split())) for key, word in LANGUAGES[code].items()}
        library_with(folder, self.text(GAME), "own")
        self.own = OwnGame(folder, "own")

    def text(self, template):
        spelled = re.sub(r"\[([a-z]+)\]", lambda found: self.spelled[found[1]], template)
        return re.sub("<([a-z]+)>", lambda found: self.names[found[1]], spelled)

    def character(self, weapon="axe"):
        text = '{"scores": {"<might>": 3, "<sight>": 2}, "<weapon>": "<WEAPON>", "<year>": 20}'
        character = json.loads(self.text(text.replace("WEAPON", weapon)))
        options = self.own.library.recipe("own")["design"]["choices"][self.names["outlook"]]["options"]
        return character | {"schema": "own-character-v1", self.names["outlook"]: next(iter(options))}

    def pack(self, text):
        source = Source("pack.yaml", self.text(text).encode())
        return read_packs([source], [self.own.game], self.own.library.rules)[0]

    def numbers(self, sheet, *keys):
        by_name = {slug(value.name): value.value for value in sheet.derived.values()}
        return [by_name[slug(self.names[key])] for key in keys]


@pytest.mark.parametrize(("code", "in_names", "in_expressions"), CASES)
def test_a_whole_game_and_its_pack(tmp_path, code, in_names, in_expressions):
    game = Written(tmp_path, code, in_names, in_expressions)
    sheet = game.own.sheet(game.character())
    health, guard = 10 + 2 * 3 + 4 + 2, 3 + 2 + 1 + 3
    total = guard + health + 3 + 5 + 3
    assert game.numbers(sheet, "health", "guard", "age", "sum") == [health, guard, 20 + 4 + 1 + 1, total]
    assert [problem.message for problem in sheet.problems] == [game.text("<axe>: 9 > 6")]
    assert [tracker.now for tracker in sheet.trackers] == [health, 3]
    assert [check.dice.formula(0) for check in sheet.checks.values()] == ["2d6", "2d6"]

    armed = game.character("spear") | {"packs": {"pack": game.pack(PACK)}}
    health, guard = 10 + 2 * 3 + 4, 6 + 2 + 3
    assert game.numbers(game.own.sheet(armed), "health", "guard", "fury") == [health, guard, health - guard + 1]


def test_an_id_with_an_accent_is_found_by_its_name(tmp_path):
    game = Written(tmp_path, "es")
    pack = game.pack("""game: own\nvalues:\n  Cólera: has("Bastón") + 10 * (Posesión == «Bastón»)""")
    assert game.numbers(game.own.sheet(game.character("stick") | {"packs": {"pack": pack}}), "fury") == [11]


@pytest.mark.parametrize("code", LANGUAGES)
def test_random_characters_are_complete_and_have_their_working(tmp_path, code):
    own = Written(tmp_path, code).own
    sheets = [evaluate(own.game, own.random(seed), own.rules) for seed in range(3)]
    assert not [problem for sheet in sheets for problem in sheet.problems if problem.id.startswith("formula")]
    assert all(sum(score.value for score in sheet.scores.values()) == 5 for sheet in sheets)


def test_words_and_terms_keep_the_designers_spelling(tmp_path):
    game = Written(tmp_path, "es")
    own, sheet = game.own, game.own.sheet(game.character())
    assert sheet.derived["puntos-de-vida"].working == (
        "10 base + 6 Ímpetu + 4 for Bonificación for Fuerza Física 3 + 2 Hacha Mágica"
    )
    formula = {"formula": "Percepción + Puntos_de_Creación + Año + posesión.daño"}
    assert own.game.wording(formula, own.rules) == "Percepción + Puntos de creación + Año + Posesión’s daño"


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("Percepsión", "Did you mean “percepcion”"),
        ("Puntos-de-Vida", "write Puntos_de_Vida"),
        ("Cólera + 1", "depends on itself"),
        ("Posesión.Daños", "has no field “Daños”"),
    ],
)
def test_mistakes_are_still_found(tmp_path, formula, cause):
    with pytest.raises(Refusal, match=cause):
        Written(tmp_path, "es").pack(f"game: own\nvalues:\n  Cólera: {formula}")


def test_ids_that_differ_in_an_accent_alone_stay_apart(tmp_path):
    text = """\
name: Own
definitions: {año: '1', ano: '20'}
trackers: {sí: {max: 300}}
values: {si: 4000, x: año + ano + sí + si}
"""
    library_with(tmp_path, text, "own")
    assert OwnGame(tmp_path, "own").sheet({"schema": "own-character-v1"}).derived["x"].value == 4321


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("（１０　＋　２）＊３－１", 35),
        ("ｍａｘ（１、２．５）　ｉｆ　３≧２　ｅｌｓｅ　０", 2.5),
        ("max(١٢، ٣٫٥) \u200f+ ۲", 14),
        ("「剣＋１」 + «é» + „ż”", "剣＋１éż"),
        ("'「１」'", "「１」"),
    ],
)
def test_any_keyboard_writes_an_expression(expression, result):
    assert run(expression, Scope()) == result


def test_any_keyboard_writes_dice_and_ranges():
    assert [dice.parse(text).text for text in ("２Ｄ６　＋　１", "٤d٦kh٣", "５ｄ６≧５")] == [
        "2d6+1",
        "4d6kh3",
        "5d6>=5",
    ]
    assert [span(text) for text in ("４～１４", "４〜１４", "٤-١٤")] == [(4, 14)] * 3


@pytest.fixture
def speaking():
    yield use_language
    use_language(ENGLISH)


def test_templates_follow_the_language(speaking):
    forms = ["0" if n == 1 else "1" if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else "2" for n in range(200)]
    lists = {"and": ("{0} i {1}", "{0}, {1}", "{0} i {1}"), "or": ("{0} lub {1}", "{0}, {1}", "{0} lub {1}")}
    messages = {"any other ordinal\x04{number}th": "{number}."}
    speaking(Language("pl", messages, "".join(forms), ["other"] * 200, ",", " ", lists))
    counted = [fill("{counted(n, 'punkt', 'punkty', 'punktów')}", Scope(), {"n": n}) for n in (1, 2, 5, 12, 22)]
    assert counted == ["1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty"]
    template = "{plural(5, 'rok', 'lata', 'lat')}; {ordinal(2)}; {[1, 2, 3]}; {[1, 2]:or}; {7 / 2}"
    assert fill(template, Scope()) == "lat; 2.; 1, 2 i 3; 1 lub 2; 3,50"


def test_a_translation_reorders_a_formula_and_keeps_its_brackets(speaking):
    messages = {
        "{value} if {condition}, and otherwise {other}": "{condition}なら{value}、それ以外は{other}",
        "{value} is {other} or more": "{value}が{other}以上",
        "{value}, rounded up": "{value}（切り上げ）",
    }
    speaking(Language("ja", messages))
    assert (
        words("0 if 筋力 >= 3 else 1 + ceil(筋力 / 2)", str) == "筋力が3以上なら0、それ以外は1 + (筋力 ÷ 2（切り上げ）)"
    )
