// Das ist dein Bot. Bearbeite diese Datei. Mit Console.WriteLine darfst du ausgeben, was du willst.
// This is your bot. Change this file. You may print whatever you like with Console.WriteLine.

public static class Bot
{
    // Bekommt jede Figur und liefert einen Platz aus view.Placements.
    // Is called for each piece, and returns one of view.Placements.
    public static Placement Choose(View view)
    {
        Placement best = view.Placements[0];
        foreach (Placement placement in view.Placements)
        {
            if (Badness(placement) < Badness(best))
            {
                best = placement;
            }
        }
        return best;
    }

    // Jedes Loch ist schlecht, ein unebener oder hoher Stapel auch.
    // Holes are bad, and so is a rough or high stack.
    static int Badness(Placement placement)
    {
        if (placement.Loses)
        {
            return 10000;
        }
        string[] board = placement.Board;
        return 8 * Tetris.Holes(board) + Tetris.Roughness(board) + Tetris.Heights(board).Max();
    }
}
