// Das ist dein Bot. Bearbeite diese Datei. Mit System.out.println darfst du ausgeben, was du willst.
// This is your bot. Change this file. You may print whatever you like with System.out.println.

public class Bot {
    // Bekommt jede Figur und liefert einen Platz aus view.placements.
    // Is called for each piece, and returns one of view.placements.
    public static Placement choose(View view) {
        Placement best = view.placements.get(0);
        for (Placement placement : view.placements) {
            if (badness(placement) < badness(best)) {
                best = placement;
            }
        }
        return best;
    }

    // Jedes Loch ist schlecht, ein unebener oder hoher Stapel auch.
    // Holes are bad, and so is a rough or high stack.
    static int badness(Placement placement) {
        if (placement.loses) {
            return 10000;
        }
        int highest = 0;
        for (int height : Tetris.heights(placement.board)) {
            if (height > highest) {
                highest = height;
            }
        }
        return 8 * Tetris.holes(placement.board) + Tetris.roughness(placement.board) + highest;
    }
}
