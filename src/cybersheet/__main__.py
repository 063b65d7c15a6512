import sys

from cybersheet.cli import main

sys.exit(main())
