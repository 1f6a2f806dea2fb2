"""Compiling plain functions with numba, and keeping the result. Importing this loads numba."""

from collections.abc import Callable, Iterable
from hashlib import blake2b
from inspect import getmembers, isfunction
from pathlib import Path
from types import ModuleType
from typing import Any

from numba import njit
from numba.extending import register_jitable

# Nothing compiled allocates or is called from C, and leaving out the code for both is quicker.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def allow_calls_to(module: ModuleType, inlined: Callable[[Any], bool]) -> None:
    """Compiled code may then call its functions, which still run plain when Python calls them."""
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(forceinline=inlined(function), **OPTIONS)(function)


def fingerprint_of(modules: Iterable[ModuleType]) -> int:
    """numba's cache overlooks edits to other files, but it is keyed on what a closure holds.
    So each function that is `compiled` holds this."""
    sources = (Path(str(module.__file__)).read_bytes() for module in modules)
    return int.from_bytes(blake2b(b"".join(sources), digest_size=7).digest())


def compiled(function: Callable[..., Any]) -> Any:
    # In the double-click app this path is relative, and numba would compile again in each folder.
    function.__code__ = function.__code__.replace(co_filename=function.__globals__["__file__"])
    try:
        return njit(cache=True, **OPTIONS)(function)
    except RuntimeError:
        # No folder can be written to, so each process compiles for itself.
        return njit(**OPTIONS)(function)
