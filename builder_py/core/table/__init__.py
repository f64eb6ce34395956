"""The GM's table: its party, its foes, a fight, and what it sends to the players."""
