"""The quick way to parse rows of plain decimal numbers. Any other row is left to `Layout.parse`."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints, kernel

_LINE_FEED, _SPACE, _PLUS, _MINUS, _POINT, _ZERO, _NINE, _E, _CAPITAL_E = b"\n +-.09eE"
_POWERS = np.array([float(10**power) for power in range(64)])
_MOST_DIGITS = 10**17


def parse_rows(lines: list[bytes], spelling: bytes, matrix: Floats) -> Flags:
    """Fill each row of `matrix` from its line, and say which lines held just a row of numbers."""
    parsed = np.empty(len(lines), np.bool_)
    text = np.frombuffer(b"\n".join([*lines, b""]), np.uint8)
    _parse(text, np.frombuffer(spelling, np.uint8), matrix, parsed)
    return parsed


@kernel
def _parse(text: Ints, spelling: Ints, matrix: Floats, parsed: Flags) -> None:
    # Unsigned places spare the test for a negative index at every byte.
    at, step = np.uint64(0), np.uint64(1)
    for row in range(len(matrix)):
        column = 0
        while True:
            while spelling[text[at]] == _SPACE:
                at += step
            if text[at] == _LINE_FEED or column == matrix.shape[1]:
                break
            negative = text[at] == _MINUS
            at += np.uint64(negative | (text[at] == _PLUS))

            digits = seen = power = decimal = 0
            while True:
                if _ZERO <= text[at] <= _NINE:
                    seen += 1
                    if digits < _MOST_DIGITS:
                        digits = digits * 10 + (text[at] - _ZERO)
                        power -= decimal
                    else:
                        power += 1 - decimal
                elif spelling[text[at]] == _POINT and not decimal:
                    decimal = 1
                else:
                    break
                at += step

            if text[at] == _E or text[at] == _CAPITAL_E:
                at += step
                sign = -1 if text[at] == _MINUS else 1
                exponent = 0
                at += np.uint64(text[at] == _MINUS or text[at] == _PLUS)
                seen *= _ZERO <= text[at] <= _NINE
                while _ZERO <= text[at] <= _NINE and exponent < 100:
                    exponent = exponent * 10 + (text[at] - _ZERO)
                    at += step
                power += sign * exponent

            if not seen or abs(power) >= len(_POWERS) or (spelling[text[at]] != _SPACE and text[at] != _LINE_FEED):
                column = -1
                break
            size = digits / _POWERS[-power] if power < 0 else digits * _POWERS[power]
            # The sign goes on as a bit, which fast arithmetic cannot drop from a zero.
            bits = np.float32(size).view(np.uint32) | np.uint32(negative) << 31
            matrix[row, column] = np.uint32(bits).view(np.float32)
            column += 1
        parsed[row] = column == matrix.shape[1] and text[at] == _LINE_FEED
        while text[at] != _LINE_FEED:
            at += step
        at += step
