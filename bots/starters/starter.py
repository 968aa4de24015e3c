"""A Ringside bot for every game. It reads one line of JSON each turn, and prints its action as one line.

Try it with: ringside check starter.py --game chess
`ringside bots guide --game chess` says what the input holds.
"""

import json
import math
import random
import sys
from typing import Any

Json = dict[str, Any]


def shoot(state: Json) -> Json:
    """Alkkagi: flick one of my stones straight at the nearest stone of the opponent."""
    shots: list[tuple[float, float, str]] = []
    for mine in state["myStones"]:
        for theirs in state["opponentStones"]:
            dx = theirs["x"] - mine["x"]
            dy = theirs["y"] - mine["y"]
            shots.append((math.hypot(dx, dy), math.degrees(math.atan2(dy, dx)) % 360, mine["id"]))
    distance, angle, stone_id = min(shots)
    # Standard error is the log. A line like this one is plotted over the game.
    print(f"@value distance {distance:.1f}", file=sys.stderr)
    return {"stoneId": stone_id, "angle": angle, "power": state["legalPowerRange"][1]}


def move(state: Json) -> Json:
    """The board games: play any move that is allowed."""
    allowed = [move for move in state["legalMoves"] if move not in state["bannedMoves"]] or state["legalMoves"]
    print(f"@value choices {len(allowed)}", file=sys.stderr)
    # The position is the seed, so that the same game can be played again.
    return {"move": random.Random(f"{state['position']} {state['turn']}").choice(allowed)}


for line in sys.stdin:
    turn: Json = json.loads(line)
    action = shoot(turn["state"]) if turn["game"] == "alkkagi" else move(turn["state"])
    print(json.dumps(action), flush=True)  # Without the flush, the answer never arrives.
