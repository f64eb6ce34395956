"""What a character can roll, and the bonuses that may apply."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.expressions.scope import Item, Miscalculation
from ..core.expressions.working import terms_of
from ..core.ids import row_ids
from ..core.language import tr
from ..core.rules import id_meant
from ..core.shape import Json
from ..core.sheet import TARGET_NAME, Bonus, Check, Row
from ..core.value import Term
from .outcomes import RollKind
from .phrases import detailed, labelled, literal

if TYPE_CHECKING:
    from .stage import Stage


class Rolls:
    """A roll goes on the sheet beside what it is for. The rest are left for a section of their own."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self._waiting: dict[str, list[tuple[str, Item | None]]] = {}
        for key, spec in stage.rules.get("rolls", {}).items():
            for subject in self._subjects(spec):
                if stage.holds(spec, "when", {"it": subject}):
                    self._waiting.setdefault(_known_by(subject) if subject else "", []).append((key, subject))

    def _subjects(self, spec: Json) -> list[Item | None]:
        stage, name = self.stage, spec.get("for")
        if not name:
            return [None]
        if name in stage.points:
            return list(stage.entries(name))
        if name in stage.plan.readers:
            return [member for member in stage.members(name) if isinstance(member, Item) and member]
        return [item for item in stage.numbers.held if item.catalog == name]

    def take(self, known_by: str) -> Check | None:
        """The first roll for a score or a row, by its `catalog/id` or its key."""
        waiting = self._waiting.get(known_by)
        return self._check(*waiting.pop(0)) if waiting and known_by else None

    def rest(self) -> list[Row]:
        rows = []
        for key, subject in [pair for waiting in self._waiting.values() for pair in waiting]:
            roll = self.stage.entry("rolls", key)
            name = labelled(roll.name, subject.name) if subject else roll.name
            own_key = f"{key}:{_known_by(subject)}" if subject else key
            rows.append(
                Row(name, "", roll.rule if "text" in roll.data else "", check=self._check(key, subject), id=own_key)
            )
        return rows

    def kind(self, key: str, subject: Item | None = None) -> RollKind:
        """One that reads nothing of the character is the same for everyone."""
        stage, local = self.stage, {"it": subject} if subject else {}
        usual = stage.per_rules(("roll", key), lambda: RollKind(stage.rules["rolls"][key], stage, local))
        return RollKind(stage.rules["rolls"][key], stage, local) if usual.is_personal else usual

    def _check(self, key: str, subject: Item | None) -> Check:
        stage, spec = self.stage, self.stage.rules["rolls"][key]
        local = {"it": subject} if subject else {}
        score, terms = self._rating(key, spec, subject, local)
        bonuses = (*self.on(subject.id if subject else "", "with" in spec), *self.bonuses.get(f"rolls/{key}", ()))
        return Check(
            score,
            terms,
            (*bonuses, *self._offers(key, local)),
            stage.text(spec.get("note", ""), local),
            spends=spec.get("spends", ""),
            cost=stage.number(spec.get("cost", 1), local),
            dice=self.kind(key, subject),
            fixed="with" not in spec,
            target_name=spec.get("target_name") or TARGET_NAME,
        )

    def _offers(self, key: str, local: Json) -> Iterator[Bonus]:
        """The bonuses that a kind of roll itself declares. None starts ticked."""
        stage, offers = self.stage, self.stage.rules["rolls"][key].get("offers", [])
        for offer_id, offer in zip(row_ids(offers), offers, strict=True):
            uses = [{"it": member} for member in stage.members(offer["each"], local)] if "each" in offer else [local]
            for place, use in enumerate(uses):
                if stage.holds(offer, "when", use):
                    member = use["it"] if "each" in offer and isinstance(use["it"], Item) else Item()
                    yield Bonus(
                        f"rolls/{key}:{offer_id}:{_known_by(member) or place}",
                        stage.number(offer.get("add", 0), use),
                        stage.text(offer.get("label", "{it}" if "each" in offer else literal(tr("bonus"))), use),
                        member.rule,
                        spends=offer.get("spends", ""),
                    )

    def _rating(self, key: str, spec: Json, subject: Item | None, local: Json) -> tuple[str, tuple[Term, ...]]:
        """The score that it is rolled with, and its other terms."""
        stage = self.stage
        named = id_meant(stage.rules, "scores", spec.get("with", "")).partition("/")[2]
        chosen = named or (stage.value(spec["with"], local, "") if spec.get("with") else "")
        score = chosen.id if isinstance(chosen, Item) else str(chosen)
        score = score if score in stage.rules.get("scores", ()) else ""
        if "rating" in spec:
            try:
                return score, tuple(terms_of(spec["rating"], stage, f"rolls/{key}", local))
            except Miscalculation as cause:
                stage.miscalculated(str(spec["rating"]), cause)
        elif subject and subject.catalog == "scores" and "with" not in spec:
            return subject.id, ()
        elif subject and subject.catalog in stage.points:
            return score, (Term(stage.numbers.of(subject.rule).value, subject.name, subject.rule),)
        return score, ()

    def on(self, key: str, follows_score: bool = True) -> tuple[Bonus, ...]:
        """The bonuses to a score or a skill. A score's unconditional ones reach whatever is rolled with it."""
        return self.bonuses.get(key, ()) + (self.bonuses.get("/score", ()) if follows_score else ())

    @cached_property
    def bonuses(self) -> dict[str, tuple[Bonus, ...]]:
        """By score or skill, by `rolls/ID`, and by the name of any other number that a game's bonuses have."""
        found: dict[str, tuple[Bonus, ...]] = {}
        for place, item in enumerate(self.stage.numbers.held):
            rows = item.stored("bonuses", [])
            for row_id, row in zip(row_ids(rows), rows, strict=True):
                if self.stage.holds(row, "if", {"it": item}):
                    for key, bonus in self._offered(
                        item, f"{item.extra.get('key') or f'{item.rule}:{place}'}:{row_id}", row
                    ):
                        found[key] = (*found.get(key, ()), bonus)
        return found

    def _offered(self, item: Item, key: str, row: Json) -> list[tuple[str, Bonus]]:
        usual = "when" not in row
        label = item.name if usual else detailed(item.name, row["when"])
        amounts = row.get("checks", {}) | {f"rolls/{roll}": amount for roll, amount in row.get("rolls", {}).items()}
        amounts |= {f"/{name}": amount for name, amount in row.items() if isinstance(amount, int)}
        found = [(on, Bonus(f"{key}:{on}", amount, label, item.rule, usual)) for on, amount in amounts.items()]
        scores = self.stage.rules.get("scores", ())
        return found + [("/score", bonus._replace(score=on)) for on, bonus in found if usual and on in scores]


def _known_by(subject: Item) -> str:
    return str(subject.extra.get("key", subject.rule))


def rolls_of(stage: "Stage") -> Rolls:
    return stage.remembered(Rolls, Rolls)
