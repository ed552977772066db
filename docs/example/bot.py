"""A Tetris bot for Yokotame. Try it with: yokotame --bot "python3 bot.py" --hand mash"""

import json
import sys
from itertools import pairwise

WEIGHTS = {"height": -0.2, "holes": -16.0, "bumpiness": -3.0, "wells": -5.0}


def weigh(rows: list[str], cleared: int) -> dict[str, float]:
    """The terms of one placement, from the stack that it leaves, top row first."""
    columns = ["".join(row[x] for row in rows).lstrip(".") for x in range(10)]
    heights = [len(column) for column in columns]
    walled = [20, *heights, 20]
    depths = [min(walled[x], walled[x + 2]) - heights[x] for x in range(10)]
    counts = {
        "height": sum(height**2 for height in heights),
        "holes": sum(column.count(".") for column in columns),
        "bumpiness": sum(abs(left - right) for left, right in pairwise(heights)),
        "wells": sum(depth - 1 for depth in depths if depth > 1),
    }
    return {name: WEIGHTS[name] * count for name, count in counts.items()}


for line in sys.stdin:
    placements = json.loads(line)["placements"]
    terms = [weigh(each["rows"], each["cleared"]) for each in placements]
    values = [sum(each.values()) for each in terms]
    print(json.dumps({"values": values, "terms": terms}), flush=True)
