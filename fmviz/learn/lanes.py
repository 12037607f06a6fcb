"""Short array slices that compile to single vector instructions.

In plain Python, `theta[lanes(i, n)]` is a numpy slice and the functions here are numpy's. Compiled,
the same slice is one masked load into a vector register. That lets one kernel run at full speed
for every rank, where numba's own slices would allocate and its short loops would stay scalar.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import ConcreteTemplate, infer_global
from numba.extending import lower_builtin, models, register_model, type_callable

WIDTH = 8
TINY = 1e-290

Number = Any  # a float, or up to WIDTH of them
Place = Any  # an index, or what `lanes` gives
Function = TypeVar("Function", bound=Callable[..., Any])

_DOUBLE, _INT32, _INT64 = ir.DoubleType(), ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_DOUBLE, WIDTH)
_SLICE = ir.LiteralStructType([_INT64, ir.VectorType(ir.IntType(1), WIDTH)])  # start and mask


class _VectorType(types.Type):
    pass


class _SliceType(types.Type):
    pass


_vector, _slice = _VectorType("lanes"), _SliceType("lane_slice")
register_model(_VectorType)(lambda owner, kind: models.PrimitiveModel(owner, kind, _VECTOR))
register_model(_SliceType)(lambda owner, kind: models.PrimitiveModel(owner, kind, _SLICE))


def _compiles_to(emit: Any, *signatures: Any) -> Callable[[Function], Function]:
    """Give a function its compiled form: `emit(builder, *arguments)` builds the instructions."""

    def register(function: Function) -> Function:
        template = type("Template", (ConcreteTemplate,), {"key": function, "cases": signatures})
        infer_global(function, types.Function(template))
        for signature in signatures:
            lower_builtin(function, *signature.args)(
                lambda context, builder, _, arguments: emit(builder, *arguments)
            )
        return function

    return register


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _math(name: str) -> Any:
    def emit(builder: Any, x: Any) -> Any:
        suffix = f"v{WIDTH}f64" if x.type == _VECTOR else "f64"
        return _call(builder, f"llvm.{name}.{suffix}", x.type, x)

    return emit


def _spread(builder: Any, x: Any) -> Any:
    if isinstance(x.type, ir.VectorType):
        return x
    first = builder.insert_element(ir.VectorType(x.type, WIDTH)(ir.Undefined), x, _INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT32, WIDTH)(None))


def _like(x: Any, constant: float) -> Any:
    return x.type([constant] * WIDTH if x.type == _VECTOR else constant)


def _emit_lanes(builder: Any, first: Any, count: Any) -> Any:
    positions = ir.VectorType(_INT32, WIDTH)(list(range(WIDTH)))
    mask = builder.icmp_signed("<", positions, _spread(builder, builder.trunc(count, _INT32)))
    return cgutils.make_anonymous_struct(builder, [first, mask], _SLICE)


def _emit_total(builder: Any, x: Any) -> Any:
    if x.type != _VECTOR:
        return x
    for half in (4, 2, 1):
        partners = ir.VectorType(_INT32, WIDTH)([lane ^ half for lane in range(WIDTH)])
        x = builder.fadd(x, builder.shuffle_vector(x, x, partners))
    return builder.extract_element(x, _INT32(0))


def _emit_finite(builder: Any, x: Any) -> Any:
    finite = builder.fcmp_ordered("<", _math("fabs")(builder, x), _like(x, np.inf))
    if x.type != _VECTOR:
        return finite
    bits = ir.IntType(WIDTH)
    return builder.icmp_unsigned("==", builder.bitcast(finite, bits), bits(-1))


def _emit_sign(builder: Any, x: Any) -> Any:
    def holds(comparison: str) -> Any:
        is_so = builder.fcmp_ordered(comparison, x, _like(x, 0.0))
        return builder.select(is_so, _like(x, 1.0), _like(x, 0.0))

    return builder.fsub(holds(">"), holds("<"))


def _emit_flushed(builder: Any, x: Any) -> Any:
    tiny = builder.fcmp_ordered("<", _math("fabs")(builder, x), _like(x, TINY))
    return builder.select(tiny, _like(x, 0.0), x)


_float, _int = types.float64, types.int64
_EITHER = (_float, _vector)
_UNARY = [kind(kind) for kind in _EITHER]


@_compiles_to(_emit_lanes, _slice(_int, _int))
def lanes(first: int, count: int) -> Place:
    """The slice of `count` items from `first`, cut off at WIDTH. Lanes past its end load as 0."""
    return slice(first, first + min(count, WIDTH))


@_compiles_to(lambda builder: _VECTOR(None), _vector())
def zeros() -> Number:
    return 0.0


@_compiles_to(_emit_total, *[_float(kind) for kind in _EITHER])
def total(x: Number) -> float:
    return np.sum(x)


@_compiles_to(_emit_finite, *[types.boolean(kind) for kind in _EITHER])
def all_finite(x: Number) -> bool:
    return bool(np.isfinite(x).all())


@_compiles_to(_math("sqrt"), *_UNARY)
def sqrt(x: Number) -> Number:
    return np.sqrt(x)


@_compiles_to(_math("fabs"), *_UNARY)
def absolute(x: Number) -> Number:
    return np.abs(x)


@_compiles_to(_emit_sign, *_UNARY)
def sign(x: Number) -> Number:
    return np.sign(x)


@_compiles_to(_emit_flushed, *_UNARY)
def flushed(x: Number) -> Number:
    """Zero for what is nearly so. A decaying mean would end as a denormal, and those are slow."""
    return x * (np.abs(x) >= TINY)


@_compiles_to(
    lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b),
    *[kind(kind, kind) for kind in _EITHER],
)
def maximum(a: Number, b: Number) -> Number:
    return np.maximum(a, b)


def prefetch(array: Any, index: int) -> None:
    """Start bringing an item into the cache. Past the end of the array it does no harm."""


@type_callable(prefetch)  # type: ignore[untyped-decorator]
def _type_prefetch(context: Any) -> Any:
    return lambda array, index: types.none


@lower_builtin(prefetch, types.Array, types.uint32)  # type: ignore[untyped-decorator]
def _emit_prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    item = builder.gep(data, [builder.zext(arguments[1], _INT64)])
    reading_data_to_keep = (_INT32(0), _INT32(3), _INT32(1))
    address = builder.bitcast(item, cgutils.voidptr_t)
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *reading_data_to_keep)
    return context.get_dummy_value()


def _arithmetic(name: str) -> Any:
    return lambda builder, a, b: getattr(builder, name)(_spread(builder, a), _spread(builder, b))


_MIXED = (_vector(_vector, _vector), _vector(_vector, _float), _vector(_float, _vector))
for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    for _spelling in (_name, "i" + _name):
        _compiles_to(_arithmetic(_instruction), *_MIXED)(getattr(operator, _spelling))


@type_callable(operator.getitem)  # type: ignore[untyped-decorator]
def _type_load(context: Any) -> Any:
    return lambda array, place: _vector if place == _slice else None


@type_callable(operator.setitem)  # type: ignore[untyped-decorator]
def _type_store(context: Any) -> Any:
    return lambda array, place, value: types.none if place == _slice else None


@lower_builtin(operator.getitem, types.Array, _SliceType)  # type: ignore[untyped-decorator]
@lower_builtin(operator.setitem, types.Array, _SliceType, types.Any)  # type: ignore[untyped-decorator]
def _load_or_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array, place, *value = arguments
    data = context.make_array(signature.args[0])(context, builder, array).data
    pointer = builder.gep(data, [builder.extract_value(place, 0)])
    access = (builder.bitcast(pointer, _VECTOR.as_pointer()), _INT32(8))
    mask = builder.extract_value(place, 1)
    if not value:
        return _call(builder, "llvm.masked.load.v8f64.p0", _VECTOR, *access, mask, _VECTOR(None))
    stored = _spread(builder, value[0])
    _call(builder, "llvm.masked.store.v8f64.p0", ir.VoidType(), stored, *access, mask)
    return context.get_dummy_value()
