"""The secrets of a contest, from its code."""

from bulls.course.arena import contest

__all__ = ["contest"]
