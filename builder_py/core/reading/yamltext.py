"""YAML text to plain values, within the limits.

Every scalar stays text until a shape says what it is, so a name such as `no` or `1.10` stays as typed. Working from the
parser's events lets a deep or self-repeating document be refused before it is built.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from ..language import tr, tr_n, translatable
from ..limits import ALIASED_NODES, DEPTH
from ..refusal import Refusal
from ..shape import Path
from ..words import grouped
from .fault import Fault, on_line
from .jsontext import too_deep, whole

# The browser's PyYAML has no C parser.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE = translatable(
    "Put quotation marks around the whole text, or drop the { } and give each field a line of its own."
)
_INDENTATION = translatable("Check the indentation, and put quotation marks around text that holds a colon.")
_SIGN = translatable("Put quotation marks around text that starts with a sign, such as @, %, *, & or !.")
_ADVICE = {
    "escape": translatable("A backslash in text must be written twice."),
    "quoted scalar": translatable("A quotation mark is never closed."),
    "flow mapping": translatable(
        "Check that each { has its }. Text inside them may hold punctuation. "
        "Put quotation marks around the whole text, or drop the { } and give each field a line of its own."
    ),
    "flow sequence": translatable(
        "Check that each [ has its ], and put quotation marks around text inside them that holds punctuation."
    ),
    "flow node": translatable("A value is missing, or a bracket is never closed."),
    "simple key": translatable("A colon is missing after a field’s name, here or just above."),
    **dict.fromkeys(
        ("mapping values", "block mapping", "block collection", "entries are not", "document start"), _INDENTATION
    ),
    **dict.fromkeys(("any token", "alias", "anchor", "tag", "directive", "block scalar", "block node"), _SIGN),
}
"""By some words of the parser's own report, which is always in English."""


def parse_yaml(text: str) -> tuple[Any, dict[Path, int], list[Fault]]:
    """The document, the line of each path in it, and what is valid YAML but cannot be what its author meant."""
    try:
        document = _Document(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # The C parser reads ahead, and has a limit of its own.
            raise Refusal(on_line(line, too_deep())) from None
        near = "\n".join(text.split("\n")[max(line - 2, 0) : line])
        advice = _advice(near, f"{error.context or ''} {error.problem}".strip())
        raise Refusal(on_line(line, tr("It is not valid YAML.") + " " + advice)) from None
    except yaml.YAMLError:  # Only a character that YAML forbids has no line.
        advice = tr("It holds an invisible control character. Remove it.")
        raise Refusal(tr("It is not valid YAML.") + " " + advice) from None
    return document.value, document.lines, document.slips


def _advice(near: str, report: str) -> str:
    """From the lines `near` the mistake or, where they show nothing, from the parser's `report`."""
    if "\t" in near:
        return tr("Indent with spaces, not tabs.")
    if "\xa0" in near:
        return tr("There is a no-break space here or just above, as copied web pages have. Type a plain space.")
    if tight := re.search(r"^ *([\w-]{1,40}):([^\s/]\S{0,39})", near, re.MULTILINE):
        return tr("Put a space after the colon: `{example}`.", example=": ".join(tight.groups()))
    if re.search(r": +(\{[^{}:]*\}|\[[^\[\]]*\]|\"[^\"]*\") *[^\s,}\]#]", near):
        return tr("Text that starts with a bracket or a quotation mark needs ' ' around the whole of it.")
    for words, advice in _ADVICE.items():
        if words in report:
            return tr(advice)
    return tr("The program that reads it says, in English: “{report}”.", report=report)


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.slips: list[Fault] = []
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, Any] = {}
        self.repeated = 0
        self.value: Any = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                read = self.read(event, ())
                if read and self.value:
                    raise Refusal(on_line(_line(event), tr("A second document starts here. Keep one in a file.")))
                self.value = read or self.value

    def read(self, event: Any, path: Path) -> Any:
        if len(path) > DEPTH:
            raise Refusal(on_line(_line(event), too_deep()))
        if isinstance(event, yaml.AliasEvent):
            return self.repeat(event, len(path))
        self.lines.setdefault(path, _line(event))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = whole(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.read(item, (*path, place)) for place, item in enumerate(self.members())]
        else:
            value = self.mapping(path, event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, path: Path, braced: bool) -> dict[str, Any]:
        record: dict[str, Any] = {}
        cut: set[str] = set()
        for key in self.members():
            if not isinstance(key, yaml.ScalarEvent):
                raise Refusal(on_line(_line(key), tr("A field’s name must be plain text.")))
            held = next(self.events)
            if braced and self.is_bare(key, held):
                last = next(reversed(record), "")
                if tight := re.fullmatch(r"([\w -]{1,40}):(\S{1,40})", key.value):
                    self.lines[(*path, tight[1])] = _line(key)
                    remedy = tr("Put a space after the colon: `{example}`.", example=": ".join(tight.groups()))
                    self.slips.append(Fault((*path, tight[1]), remedy))
                    continue
                if record.get(last) and isinstance(record[last], str):
                    if last not in cut:
                        self.slips.append(Fault((*path, last), _cut_short(record[last], whole(key.value))))
                    cut.add(last)
                    continue
            if key.value in record:
                first = self.lines[(*path, key.value)]
                cause = tr("“{name}” is a duplicate of line {line}.", name=key.value[:60], line=first)
                raise Refusal(on_line(_line(key), cause))
            self.lines[(*path, key.value)] = _line(key)
            record[whole(key.value)] = self.read(held, (*path, key.value))
        merged = record["<<"] if isinstance(record.get("<<"), list) else [record.get("<<")]
        if all(isinstance(part, dict) for part in merged):
            del record["<<"]
            return {key: held for part in (*reversed(merged), record) for key, held in part.items()}
        return record

    def is_bare(self, key: Any, held: Any) -> bool:
        """Inside braces, YAML takes any words after a comma for a field, even with no colon."""
        empty = isinstance(held, yaml.ScalarEvent) and not held.value
        return empty and ":" not in self.text[key.end_mark.index : held.end_mark.index]

    def repeat(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            cause = tr("The alias *{name} names nothing that is complete above it.", name=event.anchor)
            raise Refusal(on_line(_line(event), cause))
        self.count(self.anchors[event.anchor], depth, _line(event))
        return self.anchors[event.anchor]

    def count(self, value: Any, depth: int, line: int) -> None:
        # Long text counts for more, or a few aliases could repeat megabytes.
        self.repeated += 1 + (len(value) // 40 if isinstance(value, str) else 0)
        if depth > DEPTH:
            raise Refusal(on_line(line, too_deep()))
        if self.repeated > ALIASED_NODES:
            cause = tr_n(
                "Its aliases repeat more than the limit of {count} value.",
                "Its aliases repeat more than the limit of {count} values.",
                ALIASED_NODES,
                count=grouped(ALIASED_NODES),
            )
            raise Refusal(on_line(line, cause))
        if not isinstance(value, str):
            for member in (*value, *value.values()) if isinstance(value, dict) else value:
                self.count(member, depth + 1, line)


def _cut_short(kept: str, lost: str) -> str:
    numeric = kept[-1].isdecimal() and re.fullmatch(r"[\d.]+", lost)
    remedy = tr("Write a number without commas.") if numeric else tr(_QUOTE)
    cause = tr(
        "Inside {{ }} a comma ends the value, so it stops at “{kept}” and loses “{lost}”.",
        kept=kept[-40:],
        lost=lost[:40],
    )
    return f"{cause} {remedy}"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
