"""Weighted sums of scattered rows, for use inside kernels. Waiting for those rows is most of the work in tuning."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from lexcore.compute.arrays import Floats, Ints
from lexcore.compute.kernels import kernel

_AHEAD = 8  # rows
_CACHE_LINE = 64  # bytes


def _emit_prefetch(_: Any, address: Any) -> Any:
    """Ask the processor to start reading an address into its cache."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        pointer = ir.IntType(8).as_pointer()
        number = ir.IntType(32)
        signature = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        for_reading = number(0)
        keep_near = number(2)
        as_data = number(1)
        call = [builder.inttoptr(arguments[0], pointer), for_reading, keep_near, as_data]
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [pointer], signature), call)

    return types.void(address), generate


_prefetch: Any = intrinsic(_emit_prefetch)


@kernel
def add_rows(total: Floats, matrix: Any, rows: Ints, weights: Floats, start: int, stop: int, scale: float) -> None:
    """Add scale · weights[i] · matrix[rows[i]] to `total`, for i from `start` to `stop`."""
    real = np.float32
    first_byte = matrix.ctypes.data
    row_bytes = matrix.strides[0]
    # Four rows at a time, so that `total` is read and written less. Spare places weigh nothing.
    for a in range(start, stop, 4):
        b = min(a + 1, stop - 1)
        c = min(a + 2, stop - 1)
        d = min(a + 3, stop - 1)
        for later in range(a + _AHEAD, min(d + 1 + _AHEAD, len(rows))):
            for offset in range(0, row_bytes, _CACHE_LINE):
                _prefetch(first_byte + rows[later] * row_bytes + offset)
        ra, rb, rc, rd = rows[a], rows[b], rows[c], rows[d]
        wa = real(scale * weights[a])
        wb = real(scale * weights[b] * (b - a))
        wc = real(scale * weights[c] * (c - b))
        wd = real(scale * weights[d] * (d - c))
        for axis in range(len(total)):
            total[axis] += (
                wa * real(matrix[ra, axis])
                + wb * real(matrix[rb, axis])
                + wc * real(matrix[rc, axis])
                + wd * real(matrix[rd, axis])
            )


@kernel
def dot(first: Any, second: Any) -> float:
    total = np.float32(0)
    for axis in range(len(first)):
        total += np.float32(first[axis]) * np.float32(second[axis])
    return total  # type: ignore[return-value]
