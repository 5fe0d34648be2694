// What a bot gets. README.txt explains each name.

using System.Text.Json;

public record View(
    string[] Board, Piece Piece, string[] Next, string? Hold, List<Placement> Placements,
    string Rules, Variant? Variant, string Mode, int Level, int Score, int Lines, int Pieces,
    int Streak, bool BackToBack, int Incoming, string[]? OpponentBoard);

public record Piece(string Type, int Orientation, int[][] Cells);

public record Variant(string? Bag, int[]? LinePoints, int[]? FallTimes);

/// <summary>A place where the piece can lock. Move is what Program.cs sends to the arena.</summary>
public record Placement(
    string Type, int[][] Cells, string? Spin, bool Hold, string[] Actions,
    string[] Board, int Lines, int Attack, bool Loses, JsonElement Move)
{
    public override string ToString() => $"{Type} {JsonSerializer.Serialize(Cells)}";
}

public static class Tetris
{
    /// <summary>It gives the same numbers whenever a round is played again, which new Random() does not.</summary>
    public static readonly Random Random =
        new((int)long.Parse(Environment.GetEnvironmentVariable("TETRIS_RANDOM_SEED") ?? "0"));

    /// <summary>How high each of the ten columns is, from the left.</summary>
    public static int[] Heights(string[] board)
    {
        int[] heights = new int[10];
        for (int x = 0; x < 10; x++)
        {
            int y = 0;
            while (y < board.Length && board[y][x] == '.') y++;
            heights[x] = board.Length - y;
        }
        return heights;
    }

    /// <summary>How many empty cells have a block somewhere above them.</summary>
    public static int Holes(string[] board) =>
        Heights(board).Sum() - board.Sum(row => row.Count(cell => cell != '.'));

    /// <summary>The steps between neighbouring columns, added up.</summary>
    public static int Roughness(string[] board)
    {
        int[] heights = Heights(board);
        return heights.Zip(heights.Skip(1), (left, right) => Math.Abs(left - right)).Sum();
    }
}
