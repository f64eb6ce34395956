"""Dice notation: reading it, throwing it and its exact odds."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from builder_py.core.chance import Chance
from builder_py.core.dice import parse, replay, results, throw, totals
from builder_py.core.refusal import Refusal


def chance_of(text, wanted):
    weights = totals(parse(text))
    return Fraction(sum(weight for total, weight in weights.items() if wanted(total)), sum(weights.values()))


@pytest.mark.parametrize(
    ("typed", "text", "count", "low", "high"),
    [
        ("1d20", "d20", 1, 1, 20),
        (" 3D6 ", "3d6", 3, 3, 18),
        ("d%", "d100", 1, 1, 100),
        ("d66", "d66", 2, 11, 66),
        ("4df + 2", "4dF+2", 4, -2, 6),
        ("2d10 + 0", "2d10", 2, 2, 20),
        ("2d10+-3", "2d10-3", 2, -1, 17),
        ("1 + 2d10 − -2", "2d10+3", 2, 5, 23),
        ("4d6k3", "4d6kh3", 4, 3, 18),
        ("4d6dl1", "4d6kh3", 4, 3, 18),
        ("2d20dh1", "2d20kl1", 2, 1, 20),
        ("2d6kl5", "2d6", 2, 2, 12),
        ("d6!", "d6!", 1, 1, 54),
        ("5d6 ≥ 5", "5d6>=5", 5, 0, 5),
        ("2d10!>7", "2d10!>7", 2, 0, 18),
        ("3d6=7", "3d6=7", 3, 0, 0),
        ("3d6 × 10", "3d6*10", 3, 30, 180),
        ("10x3d6", "3d6*10", 3, 30, 180),
        ("(2d6 + 6) * 5", "2d6*5+30", 2, 40, 90),
        ("MAX(d8!, d6!) - 1", "max(d8!,d6!)-1", 2, 0, 71),
        ("min(d4 + 1, 3)", "min(d4+1,3)", 1, 2, 3),
        ("10 - 2d6", "10-2d6", 2, -2, 8),
        ("0 - d6", "0-d6", 1, -6, -1),
        ("0d6", "0d6", 0, 0, 0),
        ("-2d6kh1 + 1", "0d6+1", 0, 1, 1),
        ("-3", "-3", 0, -3, -3),
        ("500d1000", "500d1000", 500, 500, 500_000),
    ],
)
def test_a_roll_is_read(typed, text, count, low, high):
    notation = parse(typed)
    assert (notation.text, notation.count, notation.low, notation.high) == (text, count, low, high)
    assert {notation} == {parse(text)}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "is empty"),
        ("2d6+", "ends without a whole number or dice"),
        ("2d6 + might", "“might” where it needs a whole number"),
        ("2d6 3", "“3” where it needs a +"),
        ("1.5d6", "“.5d6”"),
        ("d²", "where it needs"),
        ("d0", "from 1 to 1,000 sides, not 0"),
        ("d1001", "not 1,001"),
        ("300d6+201d8", "501 dice"),
        ("9" * 150 + "d6kh2", "the limit is 500"),
        ("1+" * 100 + "1", "has 201"),
        ("d6*1000000000", "away from zero"),
        ("(" + "d6+" * 50 + "1)*1000", "Written out in full"),
        ("(" * 90 + "1" + ")" * 90, "deep"),
        ("d6*d6", "only by a whole number"),
        ("d1!", "cannot explode"),
        ("4dF!", "cannot explode"),
        ("2d66kh1", "tens and units"),
        ("4d6!kh2>3", "not both"),
        ("d20+5>=15", "straight after its dice"),
        ("max(d6)", "two rolls or more"),
        ("(d6,d8)", "needs max or min"),
        ("max(d6,d8", "closing bracket"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal) as refusal:
        parse(typed)
    assert cause in str(refusal.value)


def test_only_like_dice_whose_order_means_nothing_are_a_pool():
    pools = ["2d6", "5d6", "4d6kh3+1", "5d6>=5"]
    others = ["2d10+3", "3d6*10", "d66", "3d6!", "d6+d8", "max(d6,d6)", "4"]
    assert [text for text in pools + others if parse(text).is_pool] == pools


@pytest.mark.parametrize(
    ("text", "faces", "kept", "total", "natural"),
    [
        ("2d10+3", (9, 2), (9, 2), 14, 11),
        ("4d6kh3", (2, 5, 2, 6), (2, 5, 6), 13, 13),
        ("2d20kl1-1", (17, 4), (4,), 3, 4),
        ("d66", (5, 3), (5, 3), 53, 53),
        ("4dF+2", (-1, 0, 1, -1), (-1, 0, 1, -1), 1, -1),
        ("2d6!", (6, 6, 1, 3), (6, 6, 1, 3), 16, 16),
        ("d6!", (6,) * 9, (6,) * 9, 54, 54),
        ("3d10!kh1", (9, 10, 2, 8), (10, 2), 12, 12),
        ("4d6>=5", (5, 1, 6, 4), (5, 6), 2, 2),
        ("2d10!>=8", (10, 8, 3), (10, 8), 2, 2),
        ("max(d8!,d6!)+1", (7, 6, 2), (6, 2), 9, 8),
        ("3d6*10-d4", (1, 2, 3, 4), (1, 2, 3, 4), 56, 56),
        ("0d6", (), (), 0, 0),
    ],
)
def test_faces_give_a_result(text, faces, kept, total, natural):
    assert replay(parse(text), list(faces)) == (faces, kept, total, natural)


@pytest.mark.parametrize(
    ("text", "faces", "message"),
    [
        ("3d6", [1, 2], "3d6 takes 3 dice, so 2 is too few."),
        ("d6", [1, 2], "d6 takes 1 die, so 2 is too many."),
        ("d6!", [6], "d6! takes 1 die, and one more straight after each that explodes. So 1 is too few."),
        ("d8+d6", [7, 7], "A d6 shows a whole number from 1 to 6, not 7."),
        ("d66", [35], "A d6 shows a whole number from 1 to 6, not 35."),
        ("dF", [2], "A dF shows a whole number from -1 to 1, not 2."),
        ("d6", [2.0], "A d6 shows a whole number from 1 to 6, not 2.0."),
    ],
)
def test_faces_that_a_roll_cannot_give_are_refused(text, faces, message):
    with pytest.raises(Refusal) as refusal:
        replay(parse(text), faces)
    assert str(refusal.value) == message


def test_a_throw_asks_chance_once_for_each_die_in_order():
    same = Chance(7)
    faces = (same.die(20), same.die(6), same.die(6), same.die(3) - 2, same.die(4))
    assert throw(parse("d20+d66+dF-d4"), Chance(7)).faces == faces


def test_odds_match_hand_math():
    assert totals(parse("4dF")) == dict(zip(range(-4, 5), [1, 4, 10, 16, 19, 16, 10, 4, 1], strict=True))
    assert chance_of("2d6", lambda total: total == 7) == Fraction(6, 36)
    assert chance_of("4d6kh3", lambda total: total == 18) == Fraction(21, 1296)
    assert chance_of("2d20kl1", lambda total: total >= 11) == Fraction(1, 4)
    assert chance_of("d6!", lambda total: total == 6) == 0
    assert chance_of("d6!", lambda total: total >= 8) == Fraction(5, 36)
    assert chance_of("max(d8!,d6!)", lambda total: total >= 4) == 1 - Fraction(3, 8) * Fraction(3, 6)
    assert chance_of("30d10>=8", lambda total: total == 0) == Fraction(7, 10) ** 30
    assert chance_of("100d6", lambda total: total <= 101) == Fraction(101, 6**100)
    assert chance_of("10d10!kh5", lambda total: total == 5) == Fraction(1, 10**10)


def test_results_show_doubles():
    listed = list(results(parse("2d6+1")))
    assert len(listed) == 21
    assert all(result.faces == tuple(sorted(result.faces)) for result, _ in listed)
    assert sum(weight for result, weight in listed if len(set(result.faces)) == 1) == 6


@pytest.mark.parametrize("text", ["500d1000", "500d6", "500d1000!kh1", "100d20kh50", "d1000*1000+d1000"])
@pytest.mark.parametrize("odds", [totals, results])
def test_odds_that_take_too_long_are_refused(text, odds):
    with pytest.raises(Refusal, match="more than"):
        odds(parse(text))


def small_roll(rng, explodes=""):
    def group():
        ending = rng.choice(["", "", "kh1", "kl2", "dl1", "dh1", ">=2", "<2", "=3", ">1", "<=1"])
        if explodes:
            return f"{rng.randint(0, 2)}d{rng.randint(2, 3)}!{ending}"
        return f"{rng.randint(0, 4)}d{rng.choice('123F')}{ending}{rng.choice(['', '', '>=2']) * ('k' in ending)}"

    shapes = ["{}", "{}+2", "{}*3-1", "1-{}", "{}+{}", "{}-{}*2", "max({},{}+1)", "min({},2,{})*2"]
    return parse(rng.choice(shapes[:4] if explodes else shapes).format(group(), group()))


def test_odds_agree_with_trying_every_face():
    rng = random.Random(1)
    for notation in [parse("d66+d4"), parse("5d4kh3"), *(small_roll(rng) for _ in range(60))]:
        dice = [group.faces for group in notation.groups for _ in range(group.size * group.fewest_faces)]
        assert totals(notation) == Counter(replay(notation, faces).total for faces in product(*dice)), notation.text


@pytest.mark.parametrize("explodes", ["", "!"])
def test_totals_results_bounds_and_replays_agree(explodes):
    rng = random.Random(2)
    for notation in [small_roll(rng, explodes) for _ in range(80)]:
        summed = Counter()
        for result, weight in results(notation):
            assert replay(notation, result.faces) == result
            summed[result.total] += weight
        assert totals(notation) == summed, notation.text
        assert (notation.low, notation.high) == (min(summed), max(summed)), notation.text


def test_any_text_is_refused_or_can_be_thrown_and_read_again():
    rng = random.Random(3)
    pieces = ["d6", "2d10", "d66", "4dF", "d%", "d", "0", "1", "3", "499", "9" * 30, "+", "+", "-", "−", "*", "!"]
    pieces += ["kh", "kl1", "dl", ">=", "<", "=", "max(", "min(", "(", ")", ",", " ", "\n", "²", "İ", "\0", "{", "."]
    read = 0
    for seed in range(6000):
        try:
            notation = parse("".join(rng.choices(pieces, k=rng.choice([1, 2, 3, 4, 5, 7, 40]))))
        except Refusal as refusal:
            assert str(refusal).endswith(".")
            continue
        read += 1
        result = throw(notation, Chance(seed))
        assert parse(notation.text) == notation
        assert replay(notation, result.faces) == result
        assert notation.low <= result.total <= notation.high
    assert read > 300
