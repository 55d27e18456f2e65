"""Playing the game, and judging one guess: the panels of lessons 0 to 4."""
