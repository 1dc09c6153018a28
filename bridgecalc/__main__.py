import sys

from bridgecalc.cli import main

sys.exit(main())
