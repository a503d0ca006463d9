"""`python -m benchmarks [PART ...]` prints every figure, as the tables of docs/performance.md."""

import argparse
import importlib
import os
import platform
import shutil
import sys

import psutil

# A part is a module here with `async def measure(scale: float) -> list[report.Table]`.
PARTS = (
    "crowd",
    "inline",
    "links",
    "mini_app",
    "watchers",
    "cost",
    "blocking",
    "size",
    "daily",
    "budgets",
    "pictures",
    "strength",
)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Measure speed and size.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the length of every run")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no part is named {', '.join(sorted(unknown))}; there are {', '.join(PARTS)}")
    if not 0.1 <= arguments.scale <= 10:
        parser.error("--scale must be from 0.1 to 10")
    if sys.platform == "win32" or not shutil.which("redis-server"):
        parser.error("the benchmarks need Linux or macOS, with redis-server on PATH")
    import uvloop

    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, load average {psutil.getloadavg()[0]:.1f} at the start"
    )
    for name in arguments.parts or PARTS:
        print(f"\n## {name}", flush=True)
        for table in uvloop.run(importlib.import_module(f"benchmarks.{name}").measure(arguments.scale)):
            print(f"\n{table}", flush=True)


if __name__ == "__main__":
    main()
