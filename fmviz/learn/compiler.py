"""How plain Python on numpy arrays becomes machine code, and where that is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

import fmviz

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so reference counting (_nrt) would only slow their inner loops.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _cache_folder() -> str:
    """numba misses changes in what a kernel calls, so each version of the sources gets a folder."""
    package = Path(fmviz.__file__).parent
    sources = [*sorted(package.glob("learn/*.py")), package / "experiment/optimizers.py"]
    sources.append(package / "arrays.py")
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("fmviz")
    return str(Path(root, f"kernels-{digest}"))


CACHE_FOLDER = _cache_folder()


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result between launches."""
    others_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, CACHE_FOLDER
    try:
        return cast(Function, numba.njit(cache=True, **OPTIONS)(function))
    except RuntimeError:  # no folder can be written, so every launch compiles
        return cast(Function, numba.njit(**OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = others_folder


def variant(*choices: bool) -> Callable[[Function], Function]:
    """`kernel` for a closure. Variants of one name would share an index file, which two processes
    that compile at once can leave pointing at the wrong code."""

    def compile_variant(function: Function) -> Function:
        function.__qualname__ = "_".join([function.__name__, *map(str, map(int, choices))])
        return kernel(function)

    return compile_variant


def inline(function: Function) -> Function:
    """Compile a function into the kernels that call it. Python must not call it."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **OPTIONS)(function)
    )


def in_python(function: Function) -> Function:
    """The plain form of an inlined function, for Python to call once in a while."""
    return cast(Function, getattr(function, "py_func", function))
