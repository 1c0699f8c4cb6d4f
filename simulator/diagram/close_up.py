"""One part of a picture by itself. Numbers that its edge would cut through are left out."""

from __future__ import annotations

from dataclasses import replace

from simulator.diagram.shapes import Box, Grid, Heat, Picture, Shape, Text
from simulator.models.figures.parts import Rect

FAR = 10_000  # beyond any figure's edge
SLACK = 3


def _whole_within(shape: Shape, area: Rect) -> bool:
    if isinstance(shape, Grid | Heat):
        return area.holds(*shape.rect[:2]) and area.holds(shape.rect.right, shape.rect.bottom)
    return not isinstance(shape, Text) or area.holds(*shape.at)


def close_up(picture: Picture, area: Rect) -> Picture:
    wider = area.grown(SLACK)
    inside = [shape for shape in picture.shapes if _whole_within(shape, wider)]
    around = area.grown(FAR)
    mask = [
        around._replace(height=FAR - SLACK),
        around._replace(width=FAR - SLACK),
        around._replace(y=wider.bottom, height=FAR),
        around._replace(x=wider.right, width=FAR),
    ]
    return replace(
        picture,
        bounds=area,
        shapes=[*inside, *(Box(rect, "paper", radius=0) for rect in mask)],
        backdrop=0,
        pulses=[pulse for pulse in picture.pulses if all(wider.holds(*point) for point in pulse.points)],
        hotspots=[spot for spot in picture.hotspots if wider.holds(*spot.rect.centre)],
        action=picture.action if picture.action and wider.holds(*picture.action.centre) else None,
        is_close_up=True,
    )
