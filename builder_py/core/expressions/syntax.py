"""From the text of an expression or a template to a tree, by Python's own parser and a short allow-list."""

import ast
import keyword
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..language import tr, translatable
from ..refusal import Refusal
from ..spelling import plain_signs
from ..words import figure, grouped

LENGTH_LIMIT = 1000
DEPTH_LIMIT = 40
MAGNITUDE_LIMIT = 10**15

NO_DICE = translatable("Dice cannot stand in a formula. Roll them in a choice, and use that choice’s name.")

_OURS = ("if", "else", "and", "or", "not", "in", "for")
_MARK = "__"
"""Added to a name that Python reserves, such as `class`, while Python parses it."""
_JOINERS = str.maketrans("・･\u200c־", "____")
"""What other scripts put between the words of a name."""
_QUOTES = str.maketrans("“”", '""')
_PIECES = re.compile(r"""("[^"]*"|'[^']*')|([^"'「«„＂]+)|(「[^」]*」|«[^»]*»|„[^"]*"|＂[^＂]*＂)""")
"""Text in quotation marks, what stands outside them, or text in the quotation marks of another language."""
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.List, ast.Call, ast.IfExp, ast.Load, ast.Store),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.UnaryOp, ast.USub, ast.UAdd, ast.Not),
    *(ast.BoolOp, ast.And, ast.Or, ast.GeneratorExp, ast.ListComp, ast.comprehension),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_SLIPS = (
    (r"(?<![\w.])\d+d(\d+|F)\b", NO_DICE),
    # Translators: In this and other advice, the words of expressions (total, if, else, for) stay in English.
    (r"^\d+\+$", translatable("Write a comparison, such as total >= 7.")),
    (r"^\s*=(?!=)", translatable("Leave out the = at its start.")),
    (r"(?<![<>=!])=(?!=)", translatable("Write == to compare two things.")),
    (r"^\s*if\b|\bthen\b", translatable("Write a condition as `A if CONDITION else B`.")),
    (r"\bif\b(?!.*\belse\b)", translatable("An `if` needs its `else`.")),
    (r"^[^)]*\([^)]*$|^[^(]*\)", translatable("Check that each ( has its ).")),
    (
        r"\d\s*x\s*\w|[\w)] x [\w(]|\d[^\W\d]|\b\d+ (?!(?:if|else|and|or|not|in|for)\b)[^\W\d]",
        translatable("Write * to multiply."),
    ),
    (r"^[^\W\d]\w* \d+\+?$", translatable("Put a sign between the name and the number, such as >= or +.")),
    (
        r"[=!]= *[^\W\d]\w* (?!(?:if|else|and|or|not|in|for)\b)\w",
        translatable("Put an entry’s name in quotation marks."),
    ),
    (
        r"(?<!\w)(?!(?:if|else|and|or|not|in|for)\b)\w+ (?!(?:if|else|and|or|not|in|for)\b)\w",
        translatable("Join the words of a name with _."),
    ),
)


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    if len(text) > LENGTH_LIMIT:
        raise Refusal(
            tr("This expression is longer than the limit of {limit} characters.", limit=grouped(LENGTH_LIMIT))
        )
    source = _PIECES.sub(_for_python, text.translate(_QUOTES)).strip()
    if max(map(source.count, "([")) > DEPTH_LIMIT or "\\" in source or "#" in _PIECES.sub(r"\2", source):
        raise Refusal(
            tr(
                "“{text}” has a backslash or a #, or more than the limit of {limit} brackets.",
                text=text[:60],
                limit=figure(DEPTH_LIMIT),
            )
        )
    try:
        tree = ast.parse(source.replace("\n", " "), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        advice = next((" " + tr(advice) for slip, advice in _SLIPS if re.search(slip, plain_signs(text))), "")
        raise Refusal(tr("“{text}” cannot be read as an expression.", text=text[:60]) + advice) from None
    _admit(tree, text, 1)
    return tree


def _for_python(piece: re.Match[str]) -> str:
    def unreserved(word: re.Match[str]) -> str:
        return word[0] + _MARK if keyword.iskeyword(word[0]) and word[0] not in _OURS else word[0]

    quoted, bare, otherwise_quoted = piece.groups()
    if not bare:
        return quoted or f'"{otherwise_quoted[1:-1].strip()}"'
    plain = plain_signs(bare).translate(_JOINERS)
    # Python would read `1if` as `1 if`, with a warning.
    return re.sub(r"\w+", unreserved, re.sub(r"(?<!\w)(\d+\.?)(?=(if|else|and|or|not|in|for|is)\b)", r"\1 ", plain))


def _admit(node: ast.AST, text: str, depth: int) -> None:
    if depth > DEPTH_LIMIT and isinstance(node, ast.expr):
        raise Refusal(
            tr(
                "“{text}” has more than the limit of {limit} steps inside one another.",
                text=text[:60],
                limit=figure(DEPTH_LIMIT),
            )
        )
    if cause := _why_not(node, text[:60]):
        raise Refusal(cause)
    if isinstance(node, ast.Name):
        node.id = node.id.removesuffix(_MARK)
    elif isinstance(node, ast.Attribute):
        node.attr = node.attr.removesuffix(_MARK)
    for child in ast.iter_child_nodes(node):
        _admit(child, text, depth + 1)


def _why_not(node: ast.AST, text: str) -> str:
    match node:
        case ast.Constant(value=int() | float() as number) if not abs(number) <= MAGNITUDE_LIMIT:
            return tr("“{text}” holds a number past the limit of {limit}.", text=text, limit=grouped(MAGNITUDE_LIMIT))
        case ast.Constant(value=value) if not isinstance(value, int | float | str):
            return tr("“{text}” holds something that is neither a number nor text.", text=text)
        case ast.Call(func=function) if not isinstance(function, ast.Name):
            return tr("“{text}” calls something that is not a function’s name.", text=text)
        case ast.comprehension(target=target) if not isinstance(target, ast.Name):
            return tr("“{text}” needs one name after `for`.", text=text)
        case ast.GeneratorExp(generators=[_, _, *_]) | ast.ListComp(generators=[_, _, *_]):
            return tr("“{text}” has more than one `for` in the same brackets.", text=text)
        case ast.Pow() | ast.BitXor():
            return tr(
                "“{text}” has a power, which expressions do not have. Multiply instead, or use a look-up table.",
                text=text,
            )
        case ast.Set():
            return tr("“{text}” has braces, which only messages and dice need. Leave them out.", text=text)
        case ast.Tuple():
            return tr(
                "“{text}” has a comma outside a function. Write numbers without commas, and a list in [ ].", text=text
            )
    return "" if isinstance(node, _ALLOWED) else tr("“{text}” uses something that expressions do not have.", text=text)


def free_names(node: ast.AST, bound: frozenset[str] = frozenset()) -> Iterator[str]:
    """The names that it reads, less its functions and the names that its own `for`s give."""
    match node:
        case ast.Name(id=name):
            if name not in bound:
                yield name
        case ast.Call(args=arguments):
            for argument in arguments:
                yield from free_names(argument, bound)
        case ast.GeneratorExp(elt=each, generators=[loop]) | ast.ListComp(elt=each, generators=[loop]):
            yield from free_names(loop.iter, bound)
            for part in (each, *loop.ifs):
                yield from free_names(part, bound | {loop_name(loop)})
        case _:
            for child in ast.iter_child_nodes(node):
                yield from free_names(child, bound)


@lru_cache(maxsize=1024)
def conditions_in(text: str) -> tuple[tuple[str, ast.expr], ...]:
    """The parts of `a and b and c`. Each comes with a key, which is the same wherever that part is written."""
    if not text:
        return ()
    tree = parse(text)
    parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    return tuple([(ast.dump(part), part) for part in parts])


def loop_name(loop: ast.comprehension) -> str:
    return loop.target.id if isinstance(loop.target, ast.Name) else ""


class Blank(NamedTuple):
    """A `{...}` in a template."""

    expression: str
    style: str
    """`+` signs a number above 0, `++` signs 0 too, and `or` joins a list with "or"."""


@lru_cache(maxsize=4096)
def parse_template(text: str) -> tuple[str | Blank, ...]:
    """`Your gear fills {slots} slots.` A brace that is meant as one is doubled."""
    if len(text) > 10 * LENGTH_LIMIT:
        raise Refusal(tr("This text is longer than the limit of {limit} characters.", limit=grouped(10 * LENGTH_LIMIT)))
    parts: list[str | Blank] = []
    for piece in re.findall(r"\{\{|\}\}|\{[^{}]*\}|[^{}]+|.", text, re.DOTALL):
        if piece in "{}":
            raise Refusal(
                tr(
                    "“{text}” has a {brace} without its partner. To show a brace, double it.",
                    text=text[:60],
                    brace=piece,
                )
            )
        if piece in ("{{", "}}"):
            parts.append(piece[0])
        elif piece.startswith("{"):
            styled = re.fullmatch(r"\{(.*)[:：](\+\+?|or)\}", piece, re.DOTALL)
            blank = Blank(styled[1], styled[2]) if styled else Blank(piece[1:-1], "")
            parse(blank.expression)
            parts.append(blank)
        else:
            parts.append(piece)
    return tuple(parts)


@lru_cache(maxsize=4096)
def names_in(text: str, is_template: bool = False) -> frozenset[str]:
    if not is_template:
        return frozenset(free_names(parse(text)))
    blanks = [part for part in parse_template(text) if isinstance(part, Blank)]
    return frozenset(name for blank in blanks for name in names_in(blank.expression))


@lru_cache(maxsize=1024)
def span(text: str) -> tuple[float, float] | None:
    """The numbers that `7`, `4-14`, `18+` or `3 or less` covers. Other text covers none."""
    plain = plain_signs(str(text)).strip().lower()
    if found := re.fullmatch(r"([+-]?\d{1,15})(?: *(?:-|~|to) *([+-]?\d{1,15}))?", plain):
        return _rolled(found[1]), _rolled(found[2] or found[1])
    if found := re.fullmatch(r"([+-]?\d{1,15}) *(\+|or more|-|or less)", plain):
        return (int(found[1]), MAGNITUDE_LIMIT) if found[2] in ("+", "or more") else (-MAGNITUDE_LIMIT, int(found[1]))
    return None


def _rolled(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 100 if digits == "00" else int(digits)
