"""`python -m rostra` is the `rostra` command."""

import sys

from rostra.cli import main

if __name__ == "__main__":
    sys.exit(main())
