"""Reading a class's secrets from a pasted list or a CSV."""

from bulls.course.classlist import read_secrets

__all__ = ["read_secrets"]
