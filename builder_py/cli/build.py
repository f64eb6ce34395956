"""`rulewright build`."""

from argparse import Namespace

from ..site.project import build
from .place import project
from .terminal import say


def run(options: Namespace) -> int:
    build(project(), options.out.resolve(), options.site_url)
    say(f"The site is in {options.out}.")
    return 0
