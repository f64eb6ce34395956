"""Finding the texts of the interface and of games, and reading their translations. It runs at build time only."""
