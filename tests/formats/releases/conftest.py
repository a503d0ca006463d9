"""`make releases` runs each release's own code beside today's. It needs the git history."""

import subprocess

import pytest

from tests.formats.releases.trees import RELEASES, ROOT, Tree


@pytest.fixture(scope="session", params=RELEASES)
def old(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    archive = subprocess.check_output(["git", "archive", RELEASES[request.param]], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    tree = Tree(request.param, folder)
    assert tree.python("-c", "import telegram_bot; print(telegram_bot.__file__)").startswith(str(folder))
    return tree
