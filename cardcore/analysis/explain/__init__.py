"""Views that explain a result. `analysis/views.py` lists them.

Each is a function from a `Study` to a frozen `View`, whose sentences, tables and JSON are made
from its figures.
"""

from typing import TYPE_CHECKING

from cardcore.support.lazy import modules_on_first_use

if not TYPE_CHECKING:  # Making every view's classes takes a visitor 60 ms.
    __getattr__ = modules_on_first_use(__name__)
