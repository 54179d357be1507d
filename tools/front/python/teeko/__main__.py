"""`python -m teeko` and a wheel's `teeko` both become the program that the package holds."""
import os
import sys
from pathlib import Path

from . import _native


def main() -> None:
    # Course programs then find the libraries that are installed beside the package.
    os.environ.setdefault("TEEKO_PYTHON", sys.executable)
    # Unlike os.execv, this gives back the cores that OpenMP has taken from this thread.
    _native.become(Path(__file__).with_name("teeko"), [os.fsencode(word) for word in sys.argv[1:]])


if __name__ == "__main__":
    main()
