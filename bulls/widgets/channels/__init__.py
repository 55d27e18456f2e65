"""Panels on channels and their codes: lessons 21 to 24."""
