import java.util.Random;

/** Measures of a board, and chance. */
public class Tetris {
    /** It gives the same numbers whenever a round is played again, which Math.random() does not. */
    public static final Random random =
        new Random(Long.parseLong(System.getenv().getOrDefault("TETRIS_RANDOM_SEED", "0")));

    /** How high each of the ten columns is, from the left. */
    public static int[] heights(String[] board) {
        int[] heights = new int[10];
        for (int x = 0; x < 10; x++) {
            int y = 0;
            while (y < board.length && board[y].charAt(x) == '.') y++;
            heights[x] = board.length - y;
        }
        return heights;
    }

    /** How many empty cells have a block somewhere above them. */
    public static int holes(String[] board) {
        int[] heights = heights(board);
        int holes = 0;
        for (int x = 0; x < 10; x++) {
            for (int y = board.length - heights[x]; y < board.length; y++) {
                if (board[y].charAt(x) == '.') holes++;
            }
        }
        return holes;
    }

    /** The steps between neighbouring columns, added up. */
    public static int roughness(String[] board) {
        int[] heights = heights(board);
        int steps = 0;
        for (int x = 1; x < 10; x++) steps += Math.abs(heights[x] - heights[x - 1]);
        return steps;
    }
}
