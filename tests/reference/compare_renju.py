"""Compares Ringside's forbidden points on random crowded boards with those of PyPI's `renju` 0.1.0.

Usage: python compare_renju.py RINGSIDE [POINTS]
"""

import json
import random
import subprocess
import sys

from renju.check_forbid import get_foul_type

SIZE = 15
BLACK = 1
WHITE = 2


def name(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y + 1}"


def random_board(chance: random.Random) -> list[list[int]]:
    """Mostly black stones, since white ones only close lines."""
    black = chance.uniform(0.15, 0.36)
    white = chance.uniform(0.0, 0.16)
    return [chance.choices([0, BLACK, WHITE], [1 - black - white, black, white], k=SIZE) for _ in range(SIZE)]


def banned_points(ringside: str, board: list[list[int]]) -> set[str] | None:
    """None if somebody has five already."""
    points = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    stones = ["".join(name(x, y) for x, y in points if board[x][y] == colour) for colour in (BLACK, WHITE)]
    command = [ringside, "judge", "gomoku", "--json", "--rules", "renju", "--position", "/".join(stones) + " b"]
    ruling = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return None if ruling["result"] else set(ruling["banned"])


def main(ringside: str, wanted: int) -> int:
    chance = random.Random(1)
    compared = 0
    forbidden = 0
    differences = 0
    while compared < wanted:
        board = random_board(chance)
        ours = banned_points(ringside, board)
        if ours is None:
            continue
        for x, y in [(x, y) for x in range(SIZE) for y in range(SIZE) if board[x][y] == 0]:
            is_foul = get_foul_type(board, x, y) != 0
            compared += 1
            forbidden += is_foul
            if is_foul != (name(x, y) in ours):
                differences += 1
                print(f"{name(x, y)}: the judge says {'forbidden' if is_foul else 'allowed'} on {board}")
    print(f"{compared} points, {forbidden} forbidden, {differences} differences")
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 100_000))
