"""Builds the site: the book's directives, the MkDocs plugin, and what a browser needs to run the rules."""
