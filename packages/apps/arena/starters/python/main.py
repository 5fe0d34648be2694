"""Talks to the arena. Leave this file as it is. / Spricht mit der Arena. Lass diese Datei, wie sie ist."""

import json
import os
import random
import re
import sys
import traceback

from tetris import Piece, Placement, Variant, View

# The arena keeps the standard input and output. All that the bot prints goes to the error output.
from_arena, sys.stdin = sys.stdin, open(os.devnull)
to_arena = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def send(**message) -> None:
    print(json.dumps(message), file=to_arena, flush=True)


def create(kind: type, fields: dict):
    """Makes an object of a JSON object. A name like backToBack becomes back_to_back."""
    result = kind()
    for name, value in fields.items():
        setattr(result, re.sub("([A-Z])", r"_\1", name).lower(), value)
    return result


def answer(choose, fields: dict) -> None:
    view = create(View, fields)
    view.piece = create(Piece, fields["piece"])
    view.variant = fields["variant"] and create(Variant, fields["variant"])
    view.placements = [create(Placement, each) for each in fields["placements"]]
    chosen = choose(view)
    if isinstance(chosen, Placement) and hasattr(chosen, "move"):
        send(type="suggestion", moves=[chosen.move])
    else:
        send(type="error", failure={"kind": "nonsense", "answer": repr(chosen)[:200]})


def report(error: Exception) -> None:
    """Names the error and the last line of the bot's own files that ran."""
    traceback.print_exc()
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    where = ""
    for path, line in places:
        folder, name = os.path.split(path)
        if folder == sys.path[0] and name not in ("main.py", "tetris.py"):
            where = f"{name}:{line}: "
    text = f"{where}{type(error).__name__}: {error}"
    send(type="error", failure={"kind": "threw", "error": text[:200]})


try:
    random.seed(os.environ.get("TETRIS_RANDOM_SEED"))
    from bot import choose

    send(type="info", name="Python", version="1", author="", features=["tetris-elements/view"])
    for text in from_arena:
        message = json.loads(text)
        if message["type"] == "rules":
            send(type="ready")
        elif message["type"] == "suggest":
            answer(choose, message["view"])
        elif message["type"] == "quit":
            break
except Exception as error:
    report(error)
