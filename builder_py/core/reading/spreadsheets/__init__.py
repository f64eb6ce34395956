"""A catalog as a spreadsheet. Nothing that starts a page or a command imports this package."""
