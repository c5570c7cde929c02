"""The executable's entry point."""

import sys

from qtsoftmax.cli import main

sys.exit(main())
