"""Numbers as people write them, in any country and on any keyboard. Fields and files are both read here."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .language import active, tr
from .refusal import Refusal
from .words import grouped

_LONGEST = 100
# What other keyboards give for a minus, an apostrophe, a comma and a point. Arabic's own decimal sign (٫) stays.
_LOOKALIKES = str.maketrans("−–—‐‒ー’‘`ʼ٬_،、。", "------'''''',,.")
_CURRENCY_NAMES = (
    "aed ars aud bdt bgn brl cad chf clp cny cop czk dkk egp eur gbp hkd huf idr ils inr isk jpy kes krw mxn myr ngn "
    "nok nzd pen php pkr pln rmb ron rub sar sek sgd thb try twd uah usd vnd zar "
    "dollar dollars euro euros yen fr ft kč kr lei rm rp rs tl zł руб грн лв د.إ ر.س ج.م 円 元 원"
)
_in_file = ContextVar("in_file", default=False)


@contextmanager
def as_in_files() -> Iterator[None]:
    """A file means the same to every reader, so inside this `1,500` is 1500 whatever their language is."""
    before = _in_file.set(True)
    try:
        yield
    finally:
        _in_file.reset(before)


def read_number(typed: str, low: float, high: float, whole: bool = True) -> float:
    """The number that `typed` means in the reader's language, as an `int` where it has no fraction."""

    def refusal(cause: str) -> Refusal:
        if whole:
            wanted = tr("It must be a whole number from {low} to {high}.", low=grouped(low), high=grouped(high))
        else:
            wanted = tr("It must be a number from {low} to {high}.", low=grouped(low), high=grouped(high))
        return Refusal(f"{cause} {wanted}")

    if len(typed) > _LONGEST:
        raise refusal(tr("“{typed}” is too long.", typed=typed[:20] + "…"))
    if not (plain := _plain(typed)):
        raise refusal(tr("It is empty."))
    typed, point = typed.strip(), "," if active().point == "," and not _in_file.get() else "."
    sign, digits = _sign_and_digits(plain)
    if not (readings := [sign * reading for reading in _readings(digits, point)]):
        raise refusal(tr("“{typed}” is not a number.", typed=typed))
    if whole and not (readings := [reading for reading in readings if reading.is_integer()]):
        raise refusal(tr("“{typed}” has a fraction.", typed=typed))
    allowed = [int(reading) if reading.is_integer() else reading for reading in readings if low <= reading <= high]
    if not allowed:
        raise refusal(tr("“{typed}” is past the limit.", typed=typed))
    if len(allowed) > 1:
        raise Refusal(_ambiguity(typed, allowed[0], allowed[1], point))
    return allowed[0]


def _ambiguity(typed: str, large: float, small: float, point: str) -> str:
    # A fourth decimal place shows that the point does not mark thousands.
    decimal = (f"{small:.4f}" if round(small, 2) != small else str(small)).replace(".", point)
    if point == ",":
        remedy = tr(
            "Write {large} if the comma marks thousands, or {small} if it does not.", large=large, small=decimal
        )
    else:
        remedy = tr(
            "Write {large} if the point marks thousands, or {small} if it does not.", large=large, small=decimal
        )
    return tr("“{typed}” is ambiguous.", typed=typed) + " " + remedy


def _plain(typed: str) -> str:
    """In lower case, with Western digits and signs, single spaces, and no invisible marks."""
    letters = []
    for letter in typed:
        category = unicodedata.category(letter)
        if category == "Nd":
            letters.append(str(unicodedata.decimal(letter)))
        elif category == "No":
            letters.append(letter)  # Normalising would turn 2² into 22.
        elif category != "Cf":
            letters.append(unicodedata.normalize("NFKC", letter))
    return " ".join("".join(letters).translate(_LOOKALIKES).lower().split())


def _sign_and_digits(plain: str) -> tuple[int, str]:
    """`-$1,500` gives -1 and `1,500`. Anything around the digits but a sign and a currency gives no digits."""
    # In some countries, `12,-` is a price with no cents.
    parts = re.fullmatch(r"(\D*?)((?:(?<![^\W\d])[.,٫])?\d(?:.*\d)?)(?:[.,٫]-{0,2})?(\D*)", plain)
    if not parts:
        return 1, ""
    before, digits, after = parts.groups()
    currency = re.sub("[+-]", "", before, count=1)
    if not (_is_currency(currency) and _is_currency(after)):
        return 1, ""
    return -1 if "-" in before else 1, digits


def _is_currency(text: str) -> bool:
    """Whether it is a currency's sign (`€`, `us$`), its name (`eur`, `kr.`), or nothing."""
    text = text.strip()
    if text and unicodedata.category(text[-1]) == "Sc":
        return bool(re.fullmatch("[a-z]{0,3} ?", text[:-1])) and text[:-1].strip() not in ("k", "m")
    return not text or text.removesuffix(".") in _CURRENCY_NAMES.split()


def _readings(digits: str, point: str) -> list[float]:
    """What the digits can mean. Only the likes of `28.269` can mean two things, and the larger comes first."""
    if re.fullmatch(r"\d+(\.\d+)?e[+-]?\d\d?", digits):
        return [float(digits)]
    readings = []
    if units := _ungrouped(digits):
        readings.append(float(units))
    # The mark that is not the language's point marks thousands wherever it can.
    thousands = "." if point == "," else ","
    if (parts := re.fullmatch(r"(.*)([.,٫])(\d+)", digits)) and not (readings and parts[2] == thousands):
        before, mark, fraction = parts.groups()
        if mark not in before and (units := _ungrouped(before or "0")):
            readings.append(float(f"{units}.{fraction}"))
    return readings


def _ungrouped(digits: str) -> str:
    """`1,500,000` and India's `15,00,000` give `1500000`. Marks that are out of place give nothing."""
    if re.fullmatch(r"\d+|[1-9]\d{0,2}([,.' ])(\d{3}\1)*\d{3}|[1-9]\d?([, ])(\d\d\3)+\d{3}", digits):
        return re.sub(r"\D", "", digits)
    return ""
