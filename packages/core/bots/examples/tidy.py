"""A bot that speaks the Tetris Bot Protocol: one line of JSON for each message.

Name it to the arena command as "py tidy.py" on Windows, and as "python3 tidy.py" elsewhere.
"""

import json
import sys


def send(message: dict) -> None:
    # Without the flush, the arena would wait for a line that is still in a buffer.
    print(json.dumps(message), flush=True)


def badness(placement: dict) -> int:
    """Holes are bad, and so is a rough or high stack."""
    if placement["loses"]:
        return 10000
    columns = ["".join(column).lstrip(".") for column in zip(*placement["board"])]
    heights = [len(column) for column in columns]
    holes = sum(column.count(".") for column in columns)
    roughness = sum(abs(left - right) for left, right in zip(heights, heights[1:]))
    return 8 * holes + roughness + max(heights)


# With this feature, each "suggest" brings the view and its placements, so the bot needs no search of its own.
send({"type": "info", "name": "Tidy", "version": "1", "author": "", "features": ["tetris-elements/view"]})

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "rules":
        send({"type": "ready"})
    elif message["type"] == "suggest":
        best = min(message["view"]["placements"], key=badness)
        send({"type": "suggestion", "moves": [best["move"]]})
    elif message["type"] == "quit":
        break
