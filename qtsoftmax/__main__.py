import sys

from qtsoftmax.cli import main

sys.exit(main())
