"""Whether a translated text still computes what its original does."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy

from ..core.expressions.syntax import Blank, parse, parse_template
from ..core.refusal import Refusal

WRAPPERS = ("counted", "plural", "ordinal")
"""The functions that only word a number. One language needs them where another does not."""
_PASSING_ON = ("join", "title", "trim", "first", "last")


def template_fault(original: str, translation: str) -> str:
    """A sentence that says what is wrong with the translation, or nothing."""
    try:
        theirs = _blanks(translation)
    except Refusal as refusal:
        return str(refusal)
    ours = _blanks(original)
    lacking = [written for key, written in ours.items() if key not in theirs]
    added = [written for key, written in theirs.items() if key not in ours]
    if lacking and added:
        return f"It has {added[0]} where the original has {lacking[0]}. Change only the quoted words that are shown."
    if lacking:
        return f"It lacks {lacking[0]}, which the original has."
    return f"It has {added[0]}, which the original lacks." if added else ""


def expression_fault(original: str, translation: str) -> str:
    """The same for a definition, which is one expression without braces."""
    if "{" in translation or "}" in translation:
        return "It is an expression, so it holds no braces. Change only the quoted words that are shown."
    return template_fault(f"{{{original}}}", f"{{{translation}}}")


def pattern_fault(original: str, translation: str) -> str:
    """The same for a field's `show`, such as `{} gold`."""
    ours, theirs = (re.findall(r"\{[^{}]*\}|[{}]", text) for text in (original, translation))
    if ours == theirs:
        return ""
    return f"It must hold {ours[0]} once, and no other brace." if ours else "It must hold no brace."


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def template_has_words(template: str) -> bool:
    """`{it.name}: {it.text}` has nothing to translate."""
    return any(
        expression_has_words(part.expression) if isinstance(part, Blank) else has_words(part)
        for part in parse_template(template)
    )


def expression_has_words(expression: str) -> bool:
    return any(_is_quoted(node) and has_words(ast.literal_eval(node)) for node in results(parse(expression)))


def results(node: ast.expr) -> Iterator[ast.expr]:
    """The expression, and each part of it whose text can end up in its result. A condition is no such part."""
    yield node
    parts: list[ast.expr] = []
    match node:
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, op=ast.Add(), right=other):
            parts = [one, other]
        case ast.BoolOp(values=values) | ast.List(elts=values):
            parts = values
        case ast.GeneratorExp(elt=each) | ast.ListComp(elt=each):
            parts = [each]
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in (*WRAPPERS, *_PASSING_ON):
            parts = arguments[1:] if name in WRAPPERS else arguments
    for part in parts:
        yield from results(part)


def _is_quoted(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _blanks(template: str) -> dict[tuple[str, str], str]:
    """Each blank as it is written, by what it computes."""
    return {
        (_skeleton(part.expression), part.style): f"{{{part.expression}{':' * bool(part.style)}{part.style}}}"
        for part in parse_template(template)
        if isinstance(part, Blank)
    }


def _skeleton(expression: str) -> str:
    tree = deepcopy(parse(expression))
    return ast.dump(_WithoutWords(tree).visit(tree))


class _WithoutWords(ast.NodeTransformer):
    """Takes out what a translation may change."""

    def __init__(self, tree: ast.expr) -> None:
        self.shown = set(results(tree))
        self.joined: set[ast.expr] = set()
        """Words that are joined to others may come or go. Elsewhere an empty text means that nothing is shown."""
        for node in self.shown:
            match node:
                case ast.BinOp(left=left, op=ast.Add(), right=right):
                    self.joined |= {left, right}
                case ast.Call(func=ast.Name(id="join"), args=[joint, *_]):
                    self.joined.add(joint)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if node in self.shown and _is_quoted(node) and (node.value or node in self.joined):
            return ast.Constant("words")
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(func=ast.Name(id=name), args=[number, *forms]) if (
                node in self.shown and name in WRAPPERS and all(map(_is_quoted, forms))
            ):
                return self.visit(number)  # type: ignore[no-any-return]
        return self.generic_visit(node)
