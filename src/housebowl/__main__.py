"""`python -m housebowl`."""

from housebowl.cli import main

main()
