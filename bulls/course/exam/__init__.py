"""Problems at the level of an exam. A student's answers are kept under these names."""

from bulls.course.exam import beliefs, channels, learning, measures, theorems
from bulls.course.exam.kit import Problem

_DEFINED = {
    name: value
    for module in (measures, beliefs, theorems, learning, channels)
    for name, value in vars(module).items()
    if isinstance(value, Problem)
}
PROBLEMS: dict[str, Problem] = dict(sorted(_DEFINED.items(), key=lambda item: item[1].lesson))
