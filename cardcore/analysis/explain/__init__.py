"""Explanations of a result. `analysis/explanations.py` lists them.

Each is a function from a `Context` to a frozen `Explanation`, whose sentences, tables and JSON
are made from its figures.
"""

from typing import TYPE_CHECKING

from cardcore.support.lazy import modules_on_first_use

if not TYPE_CHECKING:  # Making every explanation's classes takes a visitor 60 ms.
    __getattr__ = modules_on_first_use(__name__)
