"""What a bot gets. README.txt explains each name. / Was ein Bot bekommt. README.txt erklärt jeden Namen."""

from typing import Optional

Board = list[str]


class Piece:
    type: str
    orientation: int
    cells: list[list[int]]


class Placement:
    type: str
    cells: list[list[int]]
    spin: Optional[str]
    hold: bool
    actions: list[str]
    board: Board
    lines: int
    attack: int
    loses: bool

    def __repr__(self) -> str:
        return f"{self.type} {self.cells}"


class Variant:
    bag: Optional[str] = None
    line_points: Optional[list[int]] = None
    fall_times: Optional[list[int]] = None


class View:
    board: Board
    piece: Piece
    next: list[str]
    hold: Optional[str]
    placements: list[Placement]
    rules: str
    variant: Optional[Variant]
    mode: str
    level: int
    score: int
    lines: int
    pieces: int
    streak: int
    back_to_back: bool
    incoming: int
    opponent_board: Optional[Board]


def heights(board: Board) -> list[int]:
    """How high each of the ten columns is, from the left."""
    return [len(column) for column in _columns(board)]


def holes(board: Board) -> int:
    """How many empty cells have a block somewhere above them."""
    return sum(column.count(".") for column in _columns(board))


def roughness(board: Board) -> int:
    """The steps between neighbouring columns, added up."""
    columns = heights(board)
    return sum(abs(left - right) for left, right in zip(columns, columns[1:]))


def _columns(board: Board) -> list[str]:
    return ["".join(column).lstrip(".") for column in zip(*board)]
