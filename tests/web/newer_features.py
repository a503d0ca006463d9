"""Finds what Chromium 87 or iOS 15.0 lacks in the page's source, by MDN's tables of who has what.

It goes by names. The language's own syntax and methods are left to tsc, with the tsconfig.json here.
"""

import json
import re
from functools import cache
from pathlib import Path

_TABLES = Path(__file__).parents[2] / ".venv/npm/node_modules/@mdn/browser-compat-data/data.json"
_OLDEST = {"chrome_android": 87, "safari_ios": 15.0}
# Without these a page only looks plainer.
_HARMLESS = {"scrollbar-width", "scrollbar-color", "overscroll-behavior", "overscroll-behavior-x"}
_HARMLESS |= {"overscroll-behavior-y", "scroll-behavior", "text-wrap", "-webkit-tap-highlight-color"}
_HARMLESS |= {"-webkit-touch-callout"}
_INTERFACES = "Window Document Node Element HTMLElement HTMLDialogElement Navigator Crypto"

_IN_SELECTORS = {
    "a list in :not()": r":not\([^()]*,",
    ":nth-child(… of …)": r":nth-[a-z-]+\([^()]* of ",
}
_IN_CSS = _IN_SELECTORS | {
    "a newer unit": r"\d(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)\b",
    "nesting": r"&|(?:^|\})[^@{}]*\{[^{}]*\{",
    "a range in @media": r"@media[^{]*[<>]",
    "overflow: clip without a fallback": r"(?<!: hidden; )overflow(-[xy])?: clip",
    ":focus-visible in a shared rule": r",[^{};]*:focus-visible|:focus-visible[^{};]*,",
}
_IN_JS = _IN_SELECTORS | {
    "a newer selector": r":(is|where|has)\(|:focus-visible",
    "a transform as a property": r"style\.(translate|rotate|scale)\b|[{,]\s*(translate|rotate|scale)\s*[:,}]"
    r"|Property\(\"(translate|rotate|scale)\"",
    "a listener's signal": r"(?m)^(?!.*fetch\().*[{,]\s*signal\b",
    "a newer element or attribute": r"(el|createElement|Attribute)\(\"(dialog|inert|popover)\"",
    "a lookbehind": r"\(\?<[=!]",
    "a static block": r"\bstatic \{",
}
_IN_HTML = {"a newer element or attribute": r"<(dialog|search)\b|<[^>]*\s(inert|popover)\b"}
_BEYOND_ES5 = {
    "syntax beyond ES5": r"=>|`|\?[.?]|\.\.\.|\b(let|const|class|async|of|import)\s|,\s*\)|catch \{"
}


@cache
def _tables():
    return json.loads(_TABLES.read_text())


def _is_newer(feature, prefix=None):
    def has(entry, oldest):
        since = entry["version_added"]
        is_plain = entry.get("prefix") == prefix and not entry.keys() & {"flags", "alternative_name"}
        return is_plain and since not in (False, "preview") and float(since.lstrip("≤")) <= oldest

    if "__compat" not in feature:
        return False
    for browser, oldest in _OLDEST.items():
        entries = feature["__compat"]["support"][browser]
        if not any(has(entry, oldest) for entry in (entries if isinstance(entries, list) else [entries])):
            return True
    return False


def _matches(rules, source):
    return {name for name, pattern in rules.items() if re.search(pattern, source)}


def _in_css(source):
    css = _tables()["css"]
    found = _matches(_IN_CSS, re.sub(r"@(media|supports|keyframes)[^{<>]*\{", "", source))
    for block in re.findall(r"\{([^{}]*)\}", source):
        for name, value in re.findall(r"(?:^|;)\s*([a-z][a-z-]*)\s*:([^;]*)", block):
            feature = css["properties"].get(name, {})
            if name in _HARMLESS or f"-webkit-{name}:" in block:
                continue
            if _is_newer(feature):
                found.add(name)
            words = set(re.findall(r"(?<![\w-])[a-z][a-z-]*", value)) - {"clip"}
            if name != "cursor":
                found |= {f"{name}: {word}" for word in words if _is_newer(feature.get(word, {}))}
    selectors = " ".join(re.findall(r"[^{};]*\{", source))
    functions = css["types"] | css["types"]["color"] | css["types"]["gradient"] | css["types"]["image"]
    for table, pattern, text in (
        (css["selectors"], r":(?!focus-visible|hover|active)([a-z-]+)", selectors),
        (css["at-rules"], r"@([a-z-]+)", source),
        (functions, r"(?<![:\w-])([a-z-]+)\(", source),
    ):
        found |= {name for name in re.findall(pattern, text) if _is_newer(table.get(name, {}))}
    return found


def _in_js(source):
    api = _tables()["api"]
    is_newer = {}  # A name that two interfaces share is newer only if it is so in both.
    for interface in _INTERFACES.split():
        for name, feature in api[interface].items():
            is_newer[name] = is_newer.get(name, True) and _is_newer(feature)
    members = set(re.findall(r"(?<!\.)\.(\w+)", source)) - {"close", "open", "show"}
    found = {name for name in members if is_newer.get(name)}
    for owner, name in re.findall(r"\b([A-Z]\w+)\.(\w+)", source):
        if _is_newer(api.get(owner, {}).get(f"{name}_static", {})):
            found.add(f"{owner}.{name}")
    own = set(re.findall(r"(?:function|const|let|class) (\w+)", source))
    own |= set(re.findall(r"\w+", " ".join(re.findall(r"import \{([^}]*)\}", source))))
    for name in set(re.findall(r"(?<![.\w#])(\w+)[(.]", source)) - own:
        if _is_newer(api.get(name) or api["Window"].get(name, {})):
            found.add(name)
    return found | _matches(_IN_JS, source)


def newer_features(name, source):
    """Their names, for a file with this name and text."""
    source = re.sub(r"/\*.*?\*/|<!--.*?-->|(?<!\S)//[^\n]*", "", source, flags=re.DOTALL)
    if name == "boot.js":
        return _in_js(source) | _matches(_BEYOND_ES5, source)
    if name.endswith(".html"):
        return _matches(_IN_HTML, source)
    return _in_css(source) if name.endswith(".css") else _in_js(source)
