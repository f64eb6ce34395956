"""HTML for any game: the same views serve the book at build time and the builder in the browser."""
