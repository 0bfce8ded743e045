"""A Python environment like a user's: Sameboard is installed, and more can be, with no network."""

import os
import subprocess
import sys
import sysconfig
import venv

from tests.support.servers import ROOT


class Environment:
    """A fresh virtual environment that also sees this one's packages. Commands run in `folder`."""

    def __init__(self, folder):
        self.folder, home = folder, folder / "venv"
        venv.create(home, symlinks=True)
        self.site = home / "lib" / f"python3.{sys.version_info.minor}" / "site-packages"
        outer = sysconfig.get_path("purelib")
        (self.site / "outer.pth").write_text(f"{ROOT}\nimport site; site.addsitedir({outer!r})\n")
        for command, module in {"pip": "pip", "sameboard": "server"}.items():
            script = home / "bin" / command
            script.write_text(f'#!/bin/sh\nexec "{home}/bin/python" -P -m {module} "$@"\n')
            script.chmod(0o755)
        self.variables = {
            "PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PIP_NO_INDEX": "1",
            "PIP_NO_BUILD_ISOLATION": "0",  # To pip, this 0 means: build with what is installed.
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }

    def run(self, commands):
        """Runs shell commands until one fails. Returns that status, and all that they printed."""
        done = subprocess.run(
            ["sh", "-ec", commands],
            cwd=self.folder,
            env=os.environ | self.variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        return done.returncode, done.stdout
