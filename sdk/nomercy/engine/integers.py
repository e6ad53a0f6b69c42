"""`Int` is a machine integer in compiled code, where it saves overflow checks, and else an `int`.

Use it only for numbers that stay within 63 bits. In a hot path, do not mix it with an `int` in
`a if b else c`, since mypyc then makes an object of it.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64 as Int
else:
    Int = int

__all__ = ["Int"]
