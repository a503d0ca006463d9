import json
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from telegram_bot import settings
from tests.processes.rig import rigged

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
FOR_COMPOSE = {"DOMAIN", "COMPOSE_PROFILES", "WORKERS"}


def lines_of(name):
    return [line for line in (ROOT / name).read_text("utf-8").splitlines() if line and line[0] != "#"]


def instruction(name):
    """The Dockerfile's last one of this name."""
    return [line.partition(" ")[2] for line in lines_of("Dockerfile") if line.startswith(f"{name} ")][-1]


def test_the_wheel_holds_every_file_of_the_packages(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        shipped = set(wheel.namelist())
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("[!.]*") if path.is_file()]
    assert {path.relative_to(ROOT).as_posix() for path in paths if path.suffix != ".pyc"} - shipped == set()
    assert {name.partition("/")[0] for name in shipped if ".dist-info/" not in name} == set(PACKAGES)


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    pins = dict(re.fullmatch(r"([\w.-]+)==([\w.]+)", line).groups() for line in lines_of("constraints.txt"))
    pins = {canonicalize_name(name): version for name, version in pins.items()}
    project = PROJECT["project"]
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier


def test_the_example_env_and_the_docs_have_every_setting(tmp_path, monkeypatch):
    for name in settings.Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    example = re.findall(r"^#?([A-Z_]+)=(.*)$", (ROOT / ".env.example").read_text("utf-8"), re.MULTILINE)
    names = {name.upper() for name in settings.Settings.model_fields} | FOR_COMPOSE
    assert {name for name, _ in example} == names
    assert set(re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs/settings.md").read_text("utf-8"), re.M)) == names
    (tmp_path / ".env").write_text("\n".join(map("=".join, example)))
    assert settings.load(tmp_path / ".env").webhook_url
    assert settings.load(ROOT / ".env.example") == settings.Settings()


def test_the_image_is_not_root_and_is_built_from_the_package_alone():
    assert int(instruction("USER")) != 0
    everything, *rest = lines_of(".dockerignore")
    project = PROJECT["project"]
    needed = {"pyproject.toml", "constraints.txt", project["readme"], *project["license-files"], *PACKAGES}
    assert everything == "*"
    assert {line[1:] for line in rest if line[0] == "!"} == {path.partition("/")[0] for path in needed}


async def test_the_health_check_of_the_image_follows_the_store(tmp_path, redis):
    _, *arguments = json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])
    async with rigged(tmp_path, redis_url=redis.url) as rig:
        [worker] = await rig.start()

        def check():
            port = {"PORT": str(worker.settings["port"])}
            return subprocess.run([sys.executable, *arguments], env=port, check=False).returncode

        assert check() == 0
        redis.kill()
        assert check() == 1
