#!/usr/bin/env python3
"""Runs Breachplan from a checkout, setting up `.venv` first if it has to.

    python3 run.py              opens the app
    python3 run.py --help       lists the commands
    python3 run.py test [ARGS]  runs the tests

Any Python can read this file, so that the wrong one is told so. The work is in app/start/checkout.py.
"""

import os
import sys

# What the pinned packages allow: PySide6 sets the upper bound, and networkx leaves out 3.14.1.
SUPPORTED = (3, 11) <= sys.version_info[:2] <= (3, 15) and sys.version_info[:3] != (3, 14, 1)

if __name__ == "__main__":
    if not SUPPORTED:
        sys.stderr.write(
            "Breachplan needs Python 3.11 to 3.15 (but not 3.14.1), and this is Python %d.%d.%d.\n"
            "Install one from https://www.python.org/downloads/ and start run.py with it.\n" % sys.version_info[:3]
        )
        sys.exit(2)

    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    from app.start.checkout import main

    sys.exit(main(sys.argv[1:]))
