import java.util.ArrayList;
import java.util.List;

/** What a player sees. README.txt explains each name. */
public class View {
    public final String[] board, next, opponentBoard;
    public final Piece piece;
    public final List<Placement> placements = new ArrayList<>();
    public final String hold, rules, mode;
    public final Variant variant;
    public final int level, score, lines, pieces, streak, incoming;
    public final boolean backToBack;

    View(Json json) {
        board = json.get("board").strings();
        next = json.get("next").strings();
        opponentBoard = json.get("opponentBoard").strings();
        piece = new Piece(json.get("piece"));
        for (Json each : json.get("placements").items) placements.add(new Placement(each));
        hold = json.get("hold").string();
        rules = json.get("rules").string();
        mode = json.get("mode").string();
        variant = json.get("variant").isNull() ? null : new Variant(json.get("variant"));
        level = json.get("level").number();
        score = json.get("score").number();
        lines = json.get("lines").number();
        pieces = json.get("pieces").number();
        streak = json.get("streak").number();
        incoming = json.get("incoming").number();
        backToBack = json.get("backToBack").isTrue();
    }

    public static class Piece {
        public final String type;
        public final int orientation;
        public final int[][] cells;

        Piece(Json json) {
            type = json.get("type").string();
            orientation = json.get("orientation").number();
            cells = json.get("cells").cells();
        }
    }

    public static class Variant {
        public final String bag;
        public final int[] linePoints, fallTimes;

        Variant(Json json) {
            bag = json.get("bag").string();
            linePoints = json.get("linePoints").numbers();
            fallTimes = json.get("fallTimes").numbers();
        }
    }
}
