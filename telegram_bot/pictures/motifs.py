"""The palette, and the ornaments that everything is made of, as SVG around the origin."""

from math import cos, pi, sin
from typing import NamedTuple
from zlib import crc32

from core.cards import WILD

NIGHT, LAPIS, TURQUOISE = "#0a1238", "#14276b", "#35c4c4"
GOLD, BRONZE, IVORY, WHITE, MADDER = "#f3c75f", "#b98a35", "#fff6df", "#ffffff", "#8c1730"
METALS = "#ffc21f", "#dfe6f0", "#d98a4a"  # gold, silver and bronze
TEAL, SAFFRON = "#0f6f86", "#ffdf85"


class Suit(NamedTuple):
    glaze: str
    deep: str  # reads on ivory
    ink: str  # reads on the glaze
    shape: str  # a path within 50 of the origin


def star(points: int, outer: float, inner: float) -> str:
    corners = ((inner if i % 2 else outer, pi * i / points) for i in range(2 * points))
    return "M" + " ".join(f"{r * sin(angle):.1f},{-r * cos(angle):.1f}" for r, angle in corners) + "Z"


_POMEGRANATE = "M-11-27L-21-49-7-41 0-52 7-41 21-49 11-27C54-20 54 48 0 48S-54-20-11-27Z"
_CYPRESS = "M14-54C6-36 33-14 33 13Q33 34 7 37V52H-7V37Q-33 34-33 13C-33-16-16-46 14-54Z"
_DROP = "M0-54C10-32 37-8 37 15A37 37 0 0 1-37 15C-37-8-10-32 0-54Z"

# A pomegranate, a sun, a cypress and a drop: no color is told by its hue alone.
SUITS = {
    "R": Suit("#d92639", "#b3132b", IVORY, _POMEGRANATE),
    "Y": Suit("#fbbd16", "#9a5c00", "#4a2800", star(8, 54, 28)),
    "G": Suit("#17a055", "#0a6e39", IVORY, _CYPRESS),
    "B": Suit("#1a7fe8", "#0f52b5", IVORY, _DROP),
    WILD: Suit("#452a70", "#24143c", GOLD, star(4, 50, 18)),
}


def path(outline: str, fill: str = "none", stroke: str = "", width: float = 2, opacity: float = 1) -> str:
    faint = f' fill-opacity="{opacity}" stroke-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{outline}" {_paint(fill, stroke, width)}{faint}/>'


def disc(radius: float, fill: str = "none", stroke: str = "", width: float = 2) -> str:
    return f'<circle r="{radius}" {_paint(fill, stroke, width)}/>'


def _paint(fill: str, stroke: str, width: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{width}"' if stroke else "")


def at(x: float, y: float, art: str, scale: float = 1, turn: float = 0) -> str:
    steps = (
        f"translate({x:g} {y:g})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    )
    return f'<g transform="{" ".join(filter(None, steps))}">{art}</g>' if any(steps) else art


def around(count: int, art: str, start: float = 0) -> str:
    return _repeated(art, [f"rotate({360 * i / count:g})" for i in range(1, count)], start)


def mirrored(art: str) -> str:
    return _repeated(art, ["scale(-1 1)"])


def _repeated(art: str, transforms: list[str], turn: float = 0) -> str:
    """The id comes from the content, so that several drawings can share a web page."""
    name = f"m{crc32(art.encode()):x}"
    copies = "".join(f'<use href="#{name}" transform="{transform}"/>' for transform in transforms)
    return at(0, 0, f'<g id="{name}">{art}</g>{copies}', turn=turn)


def box(width: float, height: float, radius: float = 0) -> str:
    x, y, arc = width / 2, height / 2, f"a{radius} {radius} 0 0 1"
    return (
        f"M{radius - x} {-y}H{x - radius}{arc} {radius} {radius}V{y - radius}{arc} {-radius} {radius}"
        f"H{radius - x}{arc} {-radius} {-radius}V{radius - y}{arc} {radius} {-radius}Z"
    )


def cartouche(width: float, height: float) -> str:
    """The panel with lobed, pointed ends that holds an inscription in tilework."""
    tip, y, end = width / 2, height / 2, min(height * 0.36, 22)
    x, shoulder = tip - end, tip - end * 0.55

    def half(s: int) -> str:
        return (
            f"L{s * (x - end * 0.3)} {-s * y}Q{s * shoulder} {-s * y} {s * shoulder} {-s * y * 0.58}"
            f"C{s * tip} {-s * y * 0.5} {s * (tip - end * 0.3)} {-s * y * 0.15} {s * tip} 0"
            f"C{s * (tip - end * 0.3)} {s * y * 0.15} {s * tip} {s * y * 0.5} {s * shoulder} {s * y * 0.58}"
            f"Q{s * shoulder} {s * y} {s * (x - end * 0.3)} {s * y}"
        )

    return f"M0 {-y}{half(1)}{half(-1)}Z"


def petal(base: float, tip: float, half: float) -> str:
    """An ogee that points up, from `base` to `tip` above the origin."""
    belly, neck = -(base + (tip - base) * 0.62), -(base + (tip - base) * 0.74)
    return (
        f"M{-half * 0.6:g} {-base}C{-half * 1.7:g} {belly:g} {-half * 0.3:g} {neck:g} 0 {-tip}"
        f"C{half * 0.3:g} {neck:g} {half * 1.7:g} {belly:g} {half * 0.6:g} {-base}Z"
    )


def rosette(radius: float, fill: str, heart: str) -> str:
    return at(0, 0, around(8, path(petal(2, 10, 2.7), fill)) + disc(3, heart), radius / 10)


def eslimi(ink: str) -> str:
    """A scroll of vine with split leaves, which grows 50 to the right."""
    stem = "M0 8C12 12 14-12 30-12C44-12 46 8 33 9C25 9 24-1 31-2"
    leaves = "M9 4Q2-6 9-14Q9-6 14-4ZM40-6Q46-16 54-12Q47-9 43 1ZM14 9Q22 6 26 15Q19 11 14 13Z"
    return path(stem, stroke=ink, width=2.2) + path(leaves, ink) + at(32, -2, disc(3.4, ink))
