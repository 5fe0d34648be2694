import java.util.Arrays;

/** A place where the piece can lock, and what follows from it. README.txt explains each name. */
public class Placement {
    public final String type, spin;
    public final int[][] cells;
    public final String[] board, actions;
    public final int lines, attack;
    public final boolean hold, loses;
    /** What Main sends to the arena. */
    final String move;

    Placement(Json json) {
        type = json.get("type").string();
        spin = json.get("spin").string();
        cells = json.get("cells").cells();
        board = json.get("board").strings();
        actions = json.get("actions").strings();
        lines = json.get("lines").number();
        attack = json.get("attack").number();
        hold = json.get("hold").isTrue();
        loses = json.get("loses").isTrue();
        move = json.get("move").text;
    }

    @Override
    public String toString() {
        return type + " " + Arrays.deepToString(cells);
    }
}
