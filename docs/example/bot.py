"""A Tetris bot for Yokotame. Try it with: yokotame --bot "python3 bot.py" --hand mash"""

import json
import sys
from itertools import pairwise

WEIGHTS = {"height": -1.0, "holes": -8.0, "bumpiness": -2.0}


def measure(rows: list[str]) -> dict[str, int]:
    """Counts some features of a stack, whose rows run from its top down to the floor."""
    columns = ["".join(row[x] for row in rows).lstrip(".") for x in range(10)]
    heights = [len(column) for column in columns]
    return {
        "height": sum(heights),
        "holes": sum(column.count(".") for column in columns),
        "bumpiness": sum(abs(left - right) for left, right in pairwise(heights)),
    }


def weigh(rows: list[str]) -> dict[str, float]:
    return {name: WEIGHTS[name] * count for name, count in measure(rows).items()}


for line in sys.stdin:
    question = json.loads(line)
    terms = [weigh(placement["rows"]) for placement in question["placements"]]
    values = [sum(each.values()) for each in terms]
    print(json.dumps({"values": values, "terms": terms}), flush=True)
