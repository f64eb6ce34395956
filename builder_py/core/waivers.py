"""The GM's waivers. One stores a problem's code, and holds until that breach grows."""

from collections.abc import Sequence

from .ids import new_row_id
from .language import tr
from .problem import Problem, Size
from .records import Waiver
from .shape import Json


def covers(waiver: Waiver, problem: Problem) -> bool:
    code = waiver.get("problem", "")
    if not problem.size:
        return problem.level == "error" and code == problem.code
    if problem.size.split(code)[0] != problem.id:
        return False
    allowed, found = _sizes(code, problem.size), _sizes(problem.code, problem.size)
    return len(found) <= len(allowed) and all(size <= most for size, most in zip(found, allowed, strict=False))


def _sizes(code: str, size: Size) -> list[float]:
    """The numbers that a code gives as its size, the worst first, and signed so that larger is worse."""
    try:
        return sorted([size.worse * float(number) for number in size.split(code)[1].split(",")], reverse=True)
    except ValueError:
        return []


def waived(problem: Problem, waivers: Sequence[Waiver]) -> Problem:
    for waiver in waivers:
        if covers(waiver, problem):
            if reason := waiver.get("reason"):
                message = tr("Waived by the GM ({reason}): {problem}", reason=reason, problem=problem.message)
            else:
                message = tr("Waived by the GM: {problem}", problem=problem.message)
            return problem._replace(level="note", message=message, waived=True)
    return problem


def with_waiver(character: Json, problem: Problem, seed: int) -> Json:
    """A breach that has outgrown its waiver takes that waiver's row, and its reason."""
    rows, given = list(character.get("waivers", ())), {"problem": problem.code, "about": problem.message}
    for place, row in enumerate(rows):
        earlier = problem._replace(code=row.get("problem", ""))
        if earlier.id == problem.id and covers({"problem": problem.code}, earlier):
            rows[place] = row | given
            break
    else:
        rows.append(given | {"id": new_row_id(rows, seed)})
    return character | {"waivers": rows}
