"""What every game shares. Nothing here knows a game, HTML or the browser."""
