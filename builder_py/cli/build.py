"""`rulewright build`."""

from argparse import Namespace

from ..core.refusal import Refusal
from ..site.project import build
from .place import project
from .terminal import complain, say


def run(options: Namespace) -> int:
    try:
        remarks = build(project(), options.out.resolve(), options.site_url)
    except Refusal as refusal:
        raise Refusal(f"{refusal}\nNothing was built.") from None
    say(f"The site is in {options.out}.")
    for remark in remarks:
        complain(remark)
    return 0
