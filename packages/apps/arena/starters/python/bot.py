# Das ist dein Bot. Ändere diese Datei. Mit print() darfst du ausgeben, was du willst.
# This is your bot. Change this file. You may print() whatever you like.

from tetris import Placement, View, heights, holes, roughness


# Wird für jede Figur aufgerufen und gibt einen Platz aus view.placements zurück.
# Is called for each piece, and returns one of view.placements.
def choose(view: View) -> Placement:
    best = view.placements[0]
    for placement in view.placements:
        if badness(placement) < badness(best):
            best = placement
    return best


# Löcher sind schlecht, ein unebener oder hoher Stapel auch.
# Holes are bad, and so is a rough or high stack.
def badness(placement: Placement) -> int:
    if placement.loses:
        return 10000
    board = placement.board
    return 8 * holes(board) + roughness(board) + max(heights(board))
