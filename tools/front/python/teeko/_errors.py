"""What the package raises."""


class Error(Exception):
    """The base of the others. By itself, a solve that fits neither memory nor disk."""


class InputError(Error, ValueError):
    """Wrong rules, text that cannot be read, or an illegal position or move."""


class TableError(Error, OSError):
    """A table that is damaged, foreign, newer, too large to solve unasked, or cannot be read."""


class UnfitScores(Exception):
    """What a Policy gave names no move. It becomes a fault in the report."""
