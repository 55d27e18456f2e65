"""Information and codes: the panels of lessons 11, 12, and 15 onward."""
