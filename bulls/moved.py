"""Addresses that modules once had, and where their names now live. Both are kept working."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

MOVED = {
    "beliefs": ["theory.beliefs"],
    "channels": ["theory.channels"],
    "cli.kernels": ["hosting.kernels"],
    "codes": ["core.codes"],
    "course.puzzles": ["puzzles"],
    "errors": ["text.errors"],
    "exercises.kit": ["course.exercises.kit"],
    "exercises.worksheets": ["course.worksheets"],
    "game": ["core.game"],
    "history": ["evaluation.history"],
    "information": ["core.information", "theory.measures"],
    "links": ["play.links"],
    "noise": ["play.noisy"],
    "partitions": ["core.partitions"],
    "perfect": ["play.optimal_play"],
    "playing": ["play.matches"],
    "ranking": ["play.ranking"],
    "replies": ["theory.replies"],
    "results": ["evaluation.results"],
    "reviewing": ["play.reviewing"],
    "scoring": ["core.scoring"],
    "simulation": ["evaluation.simulation", "evaluation.engines"],
    "strategies": ["core.strategies", "evaluation.engines"],
    "table": ["text.table"],
    "treefile": ["evaluation.treefile"],
    "widgets.balance": ["widgets.strategies.balance"],
    "widgets.builder": ["widgets.strategies.builder"],
    "widgets.classlist": ["widgets.information.classlist"],
    "widgets.cliff": ["widgets.information.cliff"],
    "widgets.compress": ["widgets.information.compress"],
    "widgets.distance": ["widgets.information.distance"],
    "widgets.entry": ["widgets.strategies.entry"],
    "widgets.exponent": ["widgets.strategies.exponent"],
    "widgets.fano": ["widgets.information.fano"],
    "widgets.fixed": ["widgets.strategies.fixed"],
    "widgets.homework": ["widgets.lecturer.homework"],
    "widgets.huffman": ["widgets.strategies.huffman"],
    "widgets.interval": ["widgets.information.interval"],
    "widgets.invitation": ["widgets.lecturer.invitation"],
    "widgets.joint": ["widgets.strategies.joint"],
    "widgets.key": ["widgets.strategies.key"],
    "widgets.ladder": ["widgets.strategies.ladder"],
    "widgets.leaderboard": ["widgets.strategies.leaderboard"],
    "widgets.lie": ["widgets.information.lie"],
    "widgets.marking": ["widgets.lecturer.marking"],
    "widgets.noisy": ["widgets.information.noisy"],
    "widgets.partitions": ["widgets.playing.partitions"],
    "widgets.picture": ["widgets.information.picture"],
    "widgets.play": ["widgets.playing.play"],
    "widgets.poll": ["widgets.lecturer.poll"],
    "widgets.practice": ["widgets.lecturer.practice"],
    "widgets.priors": ["widgets.information.priors"],
    "widgets.projector": ["widgets.lecturer.projector"],
    "widgets.questions": ["widgets.playing.questions"],
    "widgets.race": ["widgets.strategies.race"],
    "widgets.random_guesses": ["widgets.information.random_guesses"],
    "widgets.ranking": ["widgets.playing.ranking"],
    "widgets.restore": ["widgets.information.restore"],
    "widgets.review": ["widgets.playing.review"],
    "widgets.scorer": ["widgets.playing.scorer"],
    "widgets.shape": ["widgets.playing.shape"],
    "widgets.solve": ["widgets.playing.solve"],
    "widgets.sweep": ["widgets.strategies.sweep"],
    "widgets.tree": ["widgets.strategies.tree"],
    "widgets.trials": ["widgets.strategies.trials"],
    "widgets.typical": ["widgets.information.typical"],
    "widgets.width": ["widgets.strategies.width"],
    "widgets.words": ["widgets.strategies.words"],
    "widgets.worksheets": ["widgets.lecturer.worksheets"],
}


class _Forwarder(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, old = name.partition(".")
        is_ours = package == "bulls" and old in MOVED
        return ModuleSpec(name, self, is_package=True) if is_ours else None

    def exec_module(self, module: ModuleType) -> None:
        for new in MOVED[module.__name__.removeprefix("bulls.")]:
            for name, value in vars(import_module(f"bulls.{new}")).items():
                if not name.startswith("__") or name in ("__all__", "__doc__"):
                    setattr(module, name, value)


def as_attribute(name: str) -> ModuleType:
    """Lets `bulls.bounds` or `bulls.game` work after a plain `import bulls`."""
    if not name.isidentifier() or name.startswith("_") or not find_spec(f"bulls.{name}"):
        raise AttributeError(f"module 'bulls' has no attribute {name!r}")
    return import_module(f"bulls.{name}")


sys.meta_path.append(_Forwarder())
