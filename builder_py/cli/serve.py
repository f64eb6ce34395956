"""`rulewright serve`."""

from argparse import Namespace

from ..site.project import serve
from .place import project


def run(options: Namespace) -> int:
    serve(project(), options.address)
    return 0
