"""Measures the product beside its baselines. Run `python -m bench --help`."""
