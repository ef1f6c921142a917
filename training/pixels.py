"""Grey pictures, and how a cell is shown to the networks."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[Any]

# As in crates/scan/src/patch.rs: a patch is a cell with a margin around it.
CELL = 56
MARGIN = 4
PATCH = CELL + 2 * MARGIN
FAINTEST = 0.4
NOISE = 6.0


def trim(glyph: Pixels) -> Pixels:
    """The glyph without the blank around it."""
    rows, columns = np.nonzero(glyph.max(1) > 0.15)[0], np.nonzero(glyph.max(0) > 0.15)[0]
    return glyph[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def paper_and_contrast(patch: Pixels) -> tuple[float, float]:
    """The cell's background, and how far its ink is from that."""
    edge = len(patch) * 3 // 16
    inner = np.sort(patch[edge:-edge, edge:-edge], axis=None)
    paper, few = float(inner[len(inner) // 2]), len(inner) // 100
    return paper, max(paper - float(inner[few]), float(inner[-1 - few]) - paper)


def normalised(patch: Pixels, usual_contrast: float) -> Pixels:
    """Paper as 0 and ink as 64. What is far fainter than the board's digits stays faint."""
    paper, contrast = paper_and_contrast(patch)
    scale = max(contrast, FAINTEST * usual_contrast, NOISE)
    return np.asarray(np.clip((paper - patch) * (64 / scale), -96, 96).round(), np.int8)
