"""Exact earth mover's distance, by POT's network simplex."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from gusum.arrays import Floats

_ALIAS = "_gusum_pot"
_MOST_STEPS = 1_000_000_000


def _solver() -> ModuleType:
    """POT's compiled solver alone: `import ot` takes a second and 100 MB, for SciPy and more."""
    package = find_spec("ot")
    folder = Path(package.origin if package and package.origin else "").parent / "lp"
    spec = PathFinder.find_spec(f"{_ALIAS}.lp.emd_wrap", [str(folder)]) if package else None
    if spec is None or spec.loader is None:
        raise ImportError("POT's solver is not installed")
    # It imports `..utils.dist` for another of its functions, which others may yet call.
    utils = sys.modules[f"{_ALIAS}.utils"] = ModuleType("utils")
    vars(utils)["dist"] = lambda *args, **kwargs: import_module("ot.utils").dist(*args, **kwargs)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


_emd = _solver().emd_c


def earth_movers_distance(supply: Floats, demand: Floats, costs: Floats) -> float:
    """The least cost of moving one distribution onto another. Releases the GIL."""
    return float(_emd(supply, demand, costs, _MOST_STEPS, 1)[1])
