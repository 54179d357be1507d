"""Exact values for the board game Teeko, and a grader for programs that play it.

>>> import teeko
>>> teeko.Tablebase("scarne-standard").probe("...../...../..bwb/.bww./..bw. b")
Value(result='win', plies=9, points=1)
"""
from . import _native
from ._errors import Error, InputError, TableError
from ._grading import Policy, Report, grade
from ._tablebase import Tablebase, solve
from ._values import Move, Position, RankedMove, Value

__version__ = _native.version
__all__ = ["Error", "InputError", "Move", "Policy", "Position", "RankedMove", "Report",
           "TableError", "Tablebase", "Value", "grade", "solve"]
