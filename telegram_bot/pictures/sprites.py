"""Vector art becomes pixels once, as a sprite; a picture is sprites laid on one another.

Cached sprites are shared between threads, so nothing may paint on one.
"""

from io import BytesIO

import resvg_py
from PIL import Image

Sprite = Image.Image


def svg(width: int, height: int, art: str, zoom: float = 1) -> str:
    """SVG elements as a document, with their origin at its center."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * zoom)}" '
        f'height="{round(height * zoom)}" viewBox="{-width / 2:g} {-height / 2:g} {width} {height}" '
        f'stroke-linejoin="round" stroke-linecap="round">{art}</svg>'
    )


def render(width: int, height: int, art: str, zoom: float = 1, font: str | None = None) -> Sprite:
    fonts = [font] if font else None
    png = resvg_py.svg_to_bytes(svg(width, height, art, zoom), skip_system_fonts=True, font_files=fonts)
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")


def put(canvas: Image.Image, sprite: Sprite, x: float, y: float, ink: str | None = None) -> None:
    """Center the sprite on a point. With an ink, the sprite is a stencil."""
    corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
    canvas.paste(ink or sprite, corner, sprite)


def put_row(
    canvas: Image.Image, parts: list[tuple[Sprite, str | None]], x: float, y: float, flow: int, gap: int = 8
) -> None:
    """Center sprites and their inks side by side. `flow` is 1 from the left, and -1 from the right."""
    x -= (sum(sprite.width + gap for sprite, _ in parts) - gap) / 2
    for sprite, ink in parts[::flow]:
        put(canvas, sprite, x + sprite.width / 2, y, ink)
        x += sprite.width + gap
