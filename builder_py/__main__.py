"""`python -m builder_py` is the `rulewright` command."""

from .cli import main

raise SystemExit(main())
