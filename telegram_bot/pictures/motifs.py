"""The palette, and the ornaments that everything is made of, as SVG around the origin."""

from math import cos, pi, sin
from typing import NamedTuple

from core.cards import WILD

NIGHT, LAPIS, TURQUOISE = "#0a1238", "#14276b", "#35c4c4"
GOLD, BRONZE, IVORY, WHITE, MADDER = "#f3c75f", "#b98a35", "#fff6df", "#ffffff", "#8c1730"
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
_MOON = "M10-47A48 48 0 1 0 46 18A38 38 0 0 1 10-47Z"

# A pomegranate, a sun, a cypress and a moon: no color is told by its hue alone.
SUITS = {
    "R": Suit("#d92639", "#b3132b", IVORY, _POMEGRANATE),
    "Y": Suit("#fbbd16", "#9a5c00", "#4a2800", star(8, 54, 28)),
    "G": Suit("#17a055", "#0a6e39", IVORY, _CYPRESS),
    "B": Suit("#1a7fe8", "#0f52b5", IVORY, _MOON),
    WILD: Suit("#452a70", "#24143c", GOLD, star(4, 50, 18)),
}


def path(outline: str, fill: str = "none", stroke: str = "none", width: float = 2, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" '
        f'fill-opacity="{opacity}" stroke-opacity="{opacity}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )


def disc(radius: float, fill: str = "none", stroke: str = "none", width: float = 2) -> str:
    return f'<circle r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def at(x: float, y: float, art: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{art}</g>'


def around(count: int, art: str, start: float = 0) -> str:
    return "".join(at(0, 0, art, turn=start + 360 * i / count) for i in range(count))


def mirrored(art: str) -> str:
    return f'{art}<g transform="scale(-1 1)">{art}</g>'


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
        f"M{-half * 0.6} {-base}C{-half * 1.7} {belly} {-half * 0.3} {neck} 0 {-tip}"
        f"C{half * 0.3} {neck} {half * 1.7} {belly} {half * 0.6} {-base}Z"
    )


def rosette(radius: float, fill: str, heart: str) -> str:
    return at(0, 0, around(8, path(petal(2, 10, 2.7), fill)) + disc(3, heart), radius / 10)


def eslimi(ink: str) -> str:
    """A scroll of vine with split leaves, which grows 50 to the right."""
    stem = "M0 8C12 12 14-12 30-12C44-12 46 8 33 9C25 9 24-1 31-2"
    leaves = "M9 4Q2-6 9-14Q9-6 14-4ZM40-6Q46-16 54-12Q47-9 43 1ZM14 9Q22 6 26 15Q19 11 14 13Z"
    return path(stem, stroke=ink, width=2.2) + path(leaves, ink) + at(32, -2, disc(3.4, ink))


def shadow(outline: str, ink: str = "#000", spread: float = 14) -> str:
    """Faint strokes on one another, which cost far less than a blur."""
    return "".join(path(outline, ink, ink, spread * step / 4, 0.14) for step in range(1, 5))
