"""The page uses nothing newer than Chromium 87 and iOS 15.0. `make lint` runs this, as it needs npm."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.web.newer_features import newer_features

ROOT = Path(__file__).parents[2]
CONFIG = Path(__file__).with_name("tsconfig.json")
SOURCES = [
    path for path in (ROOT / "telegram_bot/web/static").iterdir() if path.suffix in (".js", ".css", ".html")
]
PLANTED = {
    "a.css": [
        "a { translate: 0 2px; }",
        "a { color: red; rotate: 1turn }",
        "@keyframes pop { from { scale: 2; } }",
        "a { container: page / size; }",
        "@container page (min-width: 4px) { a { top: 0; } }",
        "a { top: 8cqh; }",
        "a { height: 100dvh; }",
        "a:is(b) { top: 0; }",
        "a:where(b) { top: 0; }",
        "a:has(b) { top: 0; }",
        "a:not(b, i) { top: 0; }",
        "a { aspect-ratio: 1; }",
        "a { overflow: clip; }",
        "a { border-end-end-radius: 1px; }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a { top: 0; b { top: 0; } }",
        "a { &:hover { top: 0; } }",
        "a:hover, a:focus-visible { top: 0; }",
        "@media (height < 480px) { a { top: 0; } }",
        "a { grid-template-rows: subgrid; }",
        "a { user-select: none; }",
    ],
    "a.js": [
        'a.style.translate = "1px";',
        'a.style.setProperty("scale", "2");',
        'a.animate({ rotate: ["0deg", "9deg"] });',
        "a.animate([{ opacity: 0, scale }]);",
        'a.matches(":focus-visible");',
        'a.querySelector("b:has(i)");',
        "a.showModal();",
        "a.inert = true;",
        "structuredClone(a);",
        "crypto.randomUUID();",
        "AbortSignal.timeout(5);",
        'a.addEventListener("click", b, { signal });',
        'addEventListener("click", () => {\n  b();\n}, { signal: c });',
        "/(?<=a)b/.test(c);",
    ],
    "a.html": ["<dialog></dialog>", "<main inert>"],
    "boot.js": ["let a;", "a(() => 1);", "a(`b`);", "a?.b;", "a(b,\n);"],
}


def tsc(config):
    command = [ROOT / ".venv/npm/node_modules/.bin/tsc", "-p", config]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_page_has_no_newer_feature():
    found = [
        f"{path.name}: {name}" for path in SOURCES for name in newer_features(path.name, path.read_text())
    ]
    assert not found, "\n".join(sorted(found))


def test_the_page_has_no_newer_javascript():
    result = tsc(CONFIG)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(("name", "source"), [(name, each) for name in PLANTED for each in PLANTED[name]])
def test_a_planted_feature_is_found(name, source):
    assert newer_features(name, source)


def test_planted_javascript_is_found(tmp_path):
    lines = ["[1].at(0);", "[1].findLast(Boolean);", 'Object.hasOwn({}, "a");', "[1].toSorted();", "await 1;"]
    (tmp_path / "a.js").write_text("\n".join([*lines, "export {};"]))
    (tmp_path / "tsconfig.json").write_text(json.dumps({"extends": str(CONFIG), "include": ["a.js"]}))
    errors = tsc(tmp_path).stdout
    assert [line for number, line in enumerate(lines, 1) if f"a.js({number}," not in errors] == []
