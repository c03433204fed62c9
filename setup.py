"""Compiles the hot layers with mypyc. Without a compiler, or in an editable install, they stay interpreted."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src", "housebowl")
HOT = ["core/*.py", "rules/*.py", "skills/*.py", "paths/*.py", "match/answering.py"]
HOT += [f"bots/{name}.py" for name in ("atlas", "scouting", "outlook", "plans", "routine", "coach", "replies")]
HOT += [f"bots/{name}.py" for name in ("blocks", "blitzes", "fouls", "posts", "moves", "danger", "carrying", "passes")]
HOT += ["env/actions.py", "env/canvas.py", "env/observer.py"]
# Exceptions and dataclasses gain nothing, and Pydantic reads the annotations that compiling drops.
INTERPRETED = {"__init__", "errors", "scenes", "sheets", "values"}
# These run too seldom to be worth their share of the compiler's time.
INTERPRETED |= {"calls", "decoding", "doubts", "flight", "hiring", "inducements", "pass_block", "preparation", "routes"}
# So do these, and any class in them can then be a house rule's base.
INTERPRETED |= {"dugout", "halves", "kickoff", "kickoff_events", "ruler", "staff", "star_points", "throw_ins", "wizard"}
INTERPRETED |= {"cells", "runaways", "team_rules"}


def extensions():
    # A compiled module left beside its source would silently shadow every later edit.
    editable = any(command in sys.argv for command in ("editable_wheel", "develop", "--inplace"))
    only_metadata = any(command in sys.argv for command in ("egg_info", "dist_info", "sdist"))
    if editable or only_metadata or os.environ.get("HOUSEBOWL_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    paths = [str(path) for hot in HOT for path in sorted(PACKAGE.glob(hot)) if path.stem not in INTERPRETED]
    # The dependencies are not installed in the build environment, and compiled code calls none of them.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent", f"--cache-dir={os.devnull}"]
    return mypycify([*flags, *paths], opt_level="2", debug_level="0", group_name="housebowl.native")


class BuildIfPossible(build_ext):
    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"housebowl: could not compile ({error}), so it will run interpreted", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


class BuildWithDocs(build_py):
    """The web app shows the docs. An editable install reads them where they are."""

    def run(self):
        super().run()
        for page in [] if self.editable_mode else Path("docs").rglob("*.*"):
            target = Path(self.build_lib, "housebowl", "web", page)
            self.mkpath(str(target.parent))
            self.copy_file(str(page), str(target))


# A fresh folder each time, so that no module of an earlier build can end up in this wheel.
with tempfile.TemporaryDirectory() as folder:
    commands = {"build_ext": BuildIfPossible, "build_py": BuildWithDocs}
    setup(ext_modules=extensions(), cmdclass=commands, options={"build": {"build_base": folder}})
