import java.util.ArrayList;
import java.util.List;

/** Reads the arena's JSON, which has no spaces between its values and no escapes in its strings. */
class Json {
    private static final Json NULL = new Json("null,", 0);

    /** This value as it was written. */
    final String text;
    /** The values of an array. For an object, each name is followed by its value. */
    final List<Json> items = new ArrayList<>();

    /** Reads the value that begins at this index. */
    Json(String line, int start) {
        char first = line.charAt(start);
        int end = start + 1;
        if (first == '"') {
            end = line.indexOf('"', end) + 1;
        } else if (first == '{' || first == '[') {
            while ("}]".indexOf(line.charAt(end)) < 0) {
                if (!items.isEmpty()) end++; // This skips a comma or a colon.
                Json item = new Json(line, end);
                items.add(item);
                end += item.text.length();
            }
            end++;
        } else {
            while (",}]".indexOf(line.charAt(end)) < 0) end++;
        }
        text = line.substring(start, end);
    }

    Json get(String name) {
        for (int i = 0; i < items.size(); i += 2) {
            if (items.get(i).string().equals(name)) return items.get(i + 1);
        }
        return NULL;
    }

    boolean isNull() { return text.equals("null"); }
    boolean isTrue() { return text.equals("true"); }
    int number() { return Integer.parseInt(text); }
    String string() { return isNull() ? null : text.substring(1, text.length() - 1); }
    String[] strings() { return isNull() ? null : items.stream().map(Json::string).toArray(String[]::new); }
    int[] numbers() { return isNull() ? null : items.stream().mapToInt(Json::number).toArray(); }
    int[][] cells() { return items.stream().map(Json::numbers).toArray(int[][]::new); }

    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
