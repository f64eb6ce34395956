"""A measured figure, and the table of them."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Figure:
    measure: str
    unit: str
    ours: Sequence[float]
    target: float | None
    baseline: Sequence[float] = ()
    goal: Literal["at most", "sooner", "within"] = "at most"
    """The target is a value in `unit`, how many times sooner than the baseline, or how many times the baseline."""

    def cells(self) -> list[str]:
        ours = statistics.median(self.ours)
        baseline = statistics.median(self.baseline) if self.baseline else None
        score, ratio, target = ours, "", f"{self.target} {self.unit}"
        if baseline and self.goal == "sooner":
            score = baseline / ours
            ratio, target = f"{score:.1f}x sooner", f"{self.target}x sooner"
        elif baseline and self.goal == "within":
            score = ours / baseline
            ratio, target = f"{score:.1f}x", f"within {self.target}x"
        verdict = ["", ""]
        if self.target is not None:
            met = score >= self.target if self.goal == "sooner" else score <= self.target
            verdict = [target, "yes" if met else "**no**"]
        return [self.measure, self._amount(ours), self._amount(baseline) if baseline else "", ratio, *verdict]

    def _amount(self, value: float) -> str:
        return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {self.unit}"


def print_table(figures: Iterable[Figure]) -> None:
    """In Markdown, a row as soon as it is measured."""
    print("| Measure | Rulewright | Baseline | Ratio | Target | Met |\n|---|--:|--:|--:|--:|---|")
    for figure in figures:
        print("|", " | ".join(figure.cells()), "|", flush=True)
