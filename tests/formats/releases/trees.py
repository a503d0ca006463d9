"""A release's source in a folder, which runs with today's dependencies."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from telegram_bot.settings import Settings
from tests.processes.rig import PATIENCE, PROGRAM

ROOT = Path(__file__).parents[3]
RELEASES = {"1.0.0": "630bb3d", "1.1.0": "33c36da"}


class Tree(NamedTuple):
    version: str
    folder: Path

    def worker(self, rig, **settings):
        return rig.worker(pythonpath=self.folder, **settings)

    async def unobaz(self, folder, settings, *arguments):
        """The finished process."""
        return await asyncio.to_thread(self._run, [PROGRAM, *arguments], folder, settings)

    def python(self, *arguments, **settings):
        """What it prints."""
        done = self._run([sys.executable, "-P", *arguments], self.folder / "docs", settings)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def names_in(self, page, heading=""):
        """All that the tables under this heading have in backticks, in their first column."""
        text = (self.folder / "docs" / page).read_text("utf-8")
        section = text.partition(f"# {heading}\n")[2].partition("\n#")[0] if heading else text
        names = re.findall(r"`(.+?)`", "".join(re.findall(r"^\|[^|]*", section, re.MULTILINE)))
        assert names, f"{page} lists nothing under {heading!r}"
        return names

    def _run(self, command, folder, settings):
        env = {name: v for name, v in os.environ.items() if name.lower() not in Settings.model_fields}
        env |= {name.upper(): str(value) for name, value in settings.items() if value is not None}
        env["PYTHONPATH"] = str(self.folder)
        return subprocess.run(
            command, cwd=folder, env=env, capture_output=True, encoding="utf-8", timeout=5 * PATIENCE
        )


TODAY = Tree("today", ROOT)
