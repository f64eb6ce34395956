"""One kind of roll, ready to throw: its dice, its outcomes and their exact odds."""

import ast
import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any

from ..core import dice
from ..core.chance import Chance
from ..core.expressions.functions import as_text
from ..core.expressions.running import CONSTANTS, fill, run
from ..core.expressions.scope import STEP_LIMIT, Item, Lookup, Miscalculation, Scope
from ..core.expressions.syntax import Blank, free_names, names_in, parse, parse_template
from ..core.language import tr
from ..core.refusal import Refusal
from ..core.shape import Json
from ..core.words import titled, with_commas
from .phrases import labelled, percent, tenths

OF_TOTALS = frozenset(("rating", "target", "total", "outcome", "chance"))
OF_FACES = frozenset(("dice", "kept", "natural", "highest", "lowest", "doubles", "against"))
"""With `OF_TOTALS`, the names that only a roll has."""
RESULT_LIMIT = 30_000
_TEMPLATES = ("dice", "against", "result", "odds")


class RollKind:
    """Two that would throw and say the same are equal, so that views can cache on them."""

    def __init__(self, spec: Json, scope: Scope, local: Json) -> None:
        self.spec = spec
        self.target: int | None = spec.get("target")
        self._outcomes: Json = spec.get("outcomes", {})
        templates = tuple(spec.get(name, "") for name in _TEMPLATES)
        conditions = tuple(outcome.get("when", "") for outcome in self._outcomes.values())
        read = tuple(_seen(part, scope, local) for part in _parts_read(templates, conditions))
        # It is kept by the views' caches, so it holds on to the character only if it must.
        self._scope, self._local = (scope, local) if read else (Scope(), {})
        self.is_personal = bool(read)
        self._judged_by = frozenset(name for condition in conditions if condition for name in names_in(condition))
        names = tuple(outcome.get("name") for outcome in self._outcomes.values())
        self._key = (templates, "odds" in spec, conditions, tuple(self._outcomes), names, self.target, read)
        self._hash = hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RollKind) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    def _fill(self, template: str, names: Json) -> str:
        self._scope.steps = STEP_LIMIT
        return fill(template, self._scope, self._local | names)

    def notation(self, rating: int) -> dice.Notation:
        """The rating is added to the dice, unless the dice or the outcomes already use it."""
        template = self.spec.get("dice", "")
        text = self._fill(template, {"rating": rating})
        is_used = "rating" in names_in(template, True) or "rating" in self._judged_by
        return dice.parse(text if is_used else f"{text} + {rating}")

    def formula(self, rating: int) -> str:
        """A pool of one die is written as its larger ones are."""
        text = self.notation(rating).text
        return f"1{text}" if text.startswith("d") and "}d" in self.spec.get("dice", "") else text

    def _against(self, rating: int) -> dice.Notation | None:
        return dice.parse(self._fill(self.spec["against"], {"rating": rating})) if "against" in self.spec else None

    def throw(self, rating: int, target: int, chance: Chance) -> tuple[list[int], str]:
        notation, against = self.notation(rating), self._against(rating)
        if not notation.count and not notation.high:
            return [], tr("No dice to roll")
        result, other = dice.throw(notation, chance), dice.throw(against, chance) if against else None
        names = _names(result, other) | {"rating": rating, "target": target}
        key = self._outcome(names)
        names["outcome"] = self._outcomes[key].get("name") or titled(key) if key else ""
        faces = sorted(result.faces, reverse=True) if notation.is_pool else list(result.faces)
        return faces, self._fill(self.spec["result"], names) if self.spec.get("result") else self._usual_result(names)

    def _usual_result(self, names: Json) -> str:
        outcome, total = names["outcome"], as_text(names["total"])
        if "against" in self.spec:
            target = as_text(names["against"])
        elif self.target is not None:
            target = as_text(names["target"])
        elif "rating" in self._judged_by:
            target = as_text(names["rating"])
        else:
            return labelled(outcome, total) if outcome else tr("Total {total}", total=total)
        if outcome:
            # Translators: The result of a roll: “Success: 14 against 11”.
            return tr("{outcome}: {total} against {target}", outcome=outcome, total=total, target=target)
        return tr("Total {total} against {target}", total=total, target=target)

    def _outcome(self, names: Json) -> str:
        self._scope.steps, local = STEP_LIMIT, self._local | names
        return next((key for key, each in self._outcomes.items() if run(each.get("when") or 1, self._scope, local)), "")

    @property
    def odds(self) -> Callable[[int, int], str] | None:
        return None if self.spec.get("odds") == "" else self._odds

    def _odds(self, rating: int, target: int) -> str:
        if not self._outcomes:
            totals = dice.totals(self.notation(rating))
            mean = sum([total * weight for total, weight in totals.items()]) / sum(totals.values())
            return tr(
                "From {low} to {high}, and {mean} on average", low=min(totals), high=max(totals), mean=tenths(mean)
            )
        shares = chances(self, rating, target)
        if "odds" in self.spec:
            return self._fill(
                self.spec["odds"], {"chance": Lookup("chance", shares), "rating": rating, "target": target}
            )
        named = [(outcome.get("name") or titled(key), shares[key]) for key, outcome in self._outcomes.items()]
        return with_commas([f"{name} {percent(share)}" for name, share in named])

    def ways(self, rating: int, target: int) -> Iterator[tuple[str, int]]:
        """Each outcome that can come up, with the number of ways that it does."""
        notation, against, given = self.notation(rating), self._against(rating), {"rating": rating, "target": target}
        if not self._judged_by & OF_FACES:
            for total, weight in dice.totals(notation).items():
                yield self._outcome(given | {"total": total}), weight
            return
        ours = list(dice.results(notation))
        theirs: list[Any] = list(dice.results(against)) if against else [(None, 1)]
        if len(ours) * len(theirs) > RESULT_LIMIT:
            raise Refusal(tr("These dice can fall in too many ways for their odds to be worked out."))
        for (result, weight), (other, times) in product(ours, theirs):
            yield self._outcome(given | _names(result, other)), weight * times


@lru_cache(maxsize=32)
def chances(kind: RollKind, rating: int, target: int) -> dict[str, float]:
    """Each outcome's percentage."""
    ways: Counter[str] = Counter()
    for key, weight in kind.ways(rating, target):
        ways[key] += weight
    return {key: 100 * ways[key] / ways.total() for key in kind.spec.get("outcomes", ())}


def _names(result: dice.Result, other: dice.Result | None) -> Json:
    kept = list(result.kept)
    return {
        "total": result.total,
        "natural": result.natural,
        "dice": list(result.faces),
        "kept": kept,
        "highest": max(kept, default=0),
        "lowest": min(kept, default=0),
        "doubles": len(set(kept)) < len(kept),
        "against": list(other.faces) if other else [],
    }


@lru_cache(maxsize=256)
def _parts_read(templates: tuple[str, ...], conditions: tuple[str, ...]) -> list[ast.expr]:
    """The largest parts of a roll's expressions that depend on the character, and not on the dice."""
    blanks = [part.expression for template in templates for part in parse_template(template) if isinstance(part, Blank)]
    trees = [parse(text) for text in (*blanks, *conditions) if text]
    return [part for tree in trees for part in _of_character(tree, frozenset(free_names(tree)))]


def _of_character(node: ast.AST, free: frozenset[str]) -> Iterator[ast.expr]:
    names = frozenset(free_names(node)) - CONSTANTS.keys()
    if isinstance(node, ast.expr) and names and names <= free - OF_TOTALS - OF_FACES:
        yield node
    elif names:
        for child in ast.iter_child_nodes(node):
            yield from _of_character(child, free)


def _seen(part: ast.expr, scope: Scope, local: Json) -> str:
    try:
        value = run(part, scope, local)
    except Miscalculation:
        return ""
    if isinstance(value, Item | Lookup):
        return json.dumps(value.data if isinstance(value, Item) else value.rows, sort_keys=True)
    return as_text(value)
