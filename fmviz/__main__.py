import sys

from fmviz.cli import main

sys.exit(main())
