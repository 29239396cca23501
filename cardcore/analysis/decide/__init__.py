"""Decisions about chips: calling, betting and going all in."""

from typing import TYPE_CHECKING

from cardcore.support.lazy import modules_on_first_use

if not TYPE_CHECKING:
    __getattr__ = modules_on_first_use(__name__)
