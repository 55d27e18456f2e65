"""Panels on memory, dictionaries and learning: lessons 18 to 20."""
