"""From the fields that a design declares to the shapes that validate, draw and word them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from ..core import records
from ..core.language import translatable
from ..core.records import AMOUNT_LIMIT, Entry, Key, Listed
from ..core.refusal import Refusal
from ..core.shape import Field, Json, TypedDict
from ..core.words import listed, spelled_out, suggestion
from . import catalogs

SIMPLE: dict[str, Any] = {
    "text": str,
    "prose": records.Prose,
    "number": records.Amount,
    "score": records.Score,
    "count": records.Count,
    "tally": Annotated[int, Field(low=0, high=AMOUNT_LIMIT)],
    "money": records.Money,
    "switch": bool,
    "formula": records.Expression,
    "condition": records.Condition,
    "dice": catalogs.DiceText,
}
BUILT_IN: dict[str, Any] = {
    "checks": catalogs.Check,
    "rolls": catalogs.Roll,
    "trackers": catalogs.Tracker,
    "lookups": catalogs.Lookup,
    "tables": catalogs.Table,
    "foes": catalogs.Foe,
}
_SHORT = {"rolls": "dice", "trackers": "max", "foes": "text"}
_LABELS = {
    "checks": translatable("Checks"),
    "trackers": translatable("Trackers"),
    "foes": translatable("Foes"),
    "rolls": translatable("Kinds of roll"),
    "lookups": translatable("Look-up tables"),
    "tables": translatable("Random tables"),
}
_PASSED_ON = ("label", "hint", "rows", "wanted", "show", "hidden", "in_menus", "not_below")


def record(name: str, fields: Mapping[str, Any], *bases: Any) -> Any:
    """A shape with the bases' fields, and then these."""
    inherited = {key: hint for base in bases for key, hint in base.__annotations__.items()}
    make: Any = TypedDict
    return make(spelled_out(name).title().replace(" ", "") or "Fields", inherited | dict(fields), total=False)


def ref(catalog_names: str) -> Any:
    return Annotated[str, Field(ref=catalog_names)]


class Types:
    """The types that one design's fields may have."""

    def __init__(self, design: Json) -> None:
        self.design = design
        declared = [
            name for name in design.get("catalogs", ()) if name not in ("settings", "rules", "values", *BUILT_IN)
        ]
        levels = [design["growth"].get("table", "levels")] if "growth" in design else []
        self.own = list(dict.fromkeys(["scores", "skills", *declared, *levels]))
        """The catalogs whose entries a character can have."""
        self._parts: dict[str, Any] = {}

    def catalogs(self, text: str) -> str:
        """`traits or schools`, as a `Field.ref`."""
        known = [*self.own, "values", "rules", *BUILT_IN]
        for name in (names := text.split(" or ")):
            if name not in known:
                advice = suggestion(name, known, 0.6) + " A new catalog must be declared under `catalogs`."
                raise Refusal(f"“{name}” is not a catalog.{advice}")
        return " ".join(names)

    def of(self, text: str, spec: Json) -> Any:
        if text.startswith("list of "):
            member = self.of(text.removeprefix("list of "), spec)
            return list[Annotated[member, Field(show=spec.get("show_each", ""))]]  # type: ignore[valid-type]
        if " by " in text:
            amount, _, keys = text.partition(" by ")
            return dict[ref(self.catalogs(keys)), self.of(amount, {})]  # type: ignore[misc]
        if text == "option":
            if not spec.get("options"):
                raise Refusal("List its words under `options`.")
            return Literal[tuple(spec["options"])]
        if text in self.design.get("parts", ()):
            return self._part(text)
        if text in SIMPLE:
            return SIMPLE[text]
        if " or " in text or text in (*self.own, *BUILT_IN, "values"):
            return ref(self.catalogs(text))
        known = [*SIMPLE, *self.own, *self.design.get("parts", ())]
        advice = suggestion(text, known, 0.6) or f" Use {listed(SIMPLE, 'or')}, a catalog, or `list of` one of those."
        raise Refusal(f"“{text}” is not a type of field.{advice}")

    def _part(self, name: str) -> Any:
        if name not in self._parts:
            self._parts[name] = None
            self._parts[name] = record(name, self.fields(self.design["parts"][name]), Listed)
        if self._parts[name] is None:
            raise Refusal(f"The part “{name}” holds itself.")
        return self._parts[name]

    def field(self, spec: Json) -> Any:
        details = {key: spec[key] for key in _PASSED_ON if key in spec}
        details |= {ours: spec[theirs] for theirs, ours in (("min", "low"), ("max", "high")) if theirs in spec}
        details |= {"card": spec.get("card", not self.design.get("plain")), "rising": tuple(spec.get("rising", ()))}
        return Annotated[self.of(spec.get("type", "option" if "options" in spec else "text"), spec), Field(**details)]

    def fields(self, specs: Json) -> Json:
        return {name: self.field(spec) for name, spec in specs.items()}

    def powers(self) -> Json:
        """The fields by which any entry changes a character."""
        if self.design.get("plain"):
            return {}
        numbers: Any = dict[ref("values scores skills"), records.Expression]  # type: ignore[misc]
        entries: Any = list[ref(" ".join(self.own))]  # type: ignore[misc]
        return {
            "effects": Annotated[
                numbers,
                Field(
                    translatable("Changes to the sheet"),
                    translatable("What it adds to values, scores and skills"),
                    card=True,
                    show="{:+}",
                ),
            ],
            "sets": Annotated[
                numbers,
                Field(translatable("Sets"), translatable("What it makes them, whatever else they would be"), card=True),
            ],
            "grants": Annotated[
                entries,
                Field(
                    translatable("Grants"),
                    translatable("Other entries that come with it"),
                    card=True,
                    show=translatable("entry"),
                ),
            ],
            "bonuses": Annotated[
                list[catalogs.Bonus],
                Field(
                    translatable("Roll bonuses"),
                    translatable("What it adds to rolls"),
                    card=True,
                    show=translatable("bonus"),
                ),
            ],
            "requires": Annotated[
                records.Condition,
                Field(translatable("Requires"), translatable("What must be true to take it"), card=True),
            ],
        }

    def entry(self, catalog: str) -> Any:
        declared = self.fields(self.design.get("catalogs", {}).get(catalog, {}).get("fields", {}))
        formerly = {
            "formerly": Annotated[list[str], Field(hint="Its earlier ids. Saved characters follow", hidden=True)]
        }
        if catalog == "tables":
            gives: Any = list[ref(" ".join(self.own))]  # type: ignore[misc]
            row: Any = Annotated[
                record("row", {"gives": Annotated[gives, Field(translatable("Gives"))]}, catalogs.TableRow),
                Field(short="text"),
            ]
            declared["rows"] = Annotated[
                list[row],
                Field(translatable("Rows"), translatable("Its rows. A lone text is a row"), show=translatable("row")),
            ]
        if catalog in BUILT_IN:
            return Annotated[
                record(catalog, declared | formerly, BUILT_IN[catalog]), Field(short=_SHORT.get(catalog, ""))
            ]
        powers = {name: hint for name, hint in self.powers().items() if name not in declared}
        return Annotated[record(catalog, declared | powers | formerly, Entry), Field(short="text")]

    def data(self) -> Any:
        """The shape of the game's data, and so of a pack."""
        designs = self.design.get("catalogs", {})
        settings = record("settings", self.fields(designs.get("settings", {}).get("fields", {})))
        found: Json = {"settings": Annotated[settings, Field(translatable("House rules"))]}
        for name in dict.fromkeys([*(name for name in designs if name in self.own), *self.own, *BUILT_IN]):
            label = designs.get(name, {}).get("label", _LABELS.get(name, ""))
            found[name] = Annotated[dict[Key, self.entry(name)], Field(label)]  # type: ignore[misc]
        return record("data", found, records.Data)
