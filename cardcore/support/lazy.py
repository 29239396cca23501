"""Packages that import their modules on first use, so that nobody waits for an unused one."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec


def modules_on_first_use(package: str) -> Callable[[str], object]:
    """A `__getattr__` for that package."""

    def load(name: str) -> object:
        if not find_spec(module := f"{package}.{name}"):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return import_module(module)

    return load
