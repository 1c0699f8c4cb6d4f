"""One short file per model. A file in this package that defines a `Model` is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from simulator.models.base import MODELS, Model, Objective, Record, Signature

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["MODELS", "Model", "Objective", "Record", "Signature"]
