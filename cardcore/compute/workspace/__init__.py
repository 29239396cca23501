"""A *workspace* is a memory of its own for one routine, whose data stay put between calls.

Its routines may use what `cardcore.compute.routines` lists, and also:

- The types of `floats`, and `+ - * /` on quads.
- `Sequence[T]` of arrays or named tuples, with `len` and `for`.
- Lists of a constant length, made by `[... for k in range(n)]`, with constant indexes.
- Parameters that are `Constant`. The routine is compiled once for each value that they are given.
"""
