import java.io.*;
import java.nio.charset.StandardCharsets;

/** Talks to the arena. Leave this file as it is. / Spricht mit der Arena. Lass diese Datei, wie sie ist. */
public class Main {
    private static final PrintStream toArena = utf8(FileDescriptor.out);

    public static void main(String[] args) {
        // The arena keeps the standard input and output. All that the bot prints goes to the error output.
        BufferedReader fromArena = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(InputStream.nullInputStream());
        System.setErr(utf8(FileDescriptor.err));
        System.setOut(System.err);

        send("info", ",\"name\":\"Java\",\"version\":\"1\",\"author\":\"\",\"features\":[\"tetris-elements/view\"]");
        try {
            for (String line = fromArena.readLine(); line != null; line = fromArena.readLine()) {
                Json message = new Json(line, 0);
                String type = message.get("type").string();
                if (type.equals("rules")) send("ready", "");
                if (type.equals("suggest")) answer(Bot.choose(new View(message.get("view"))));
                if (type.equals("quit")) break;
            }
        } catch (Throwable error) {
            report(error instanceof ExceptionInInitializerError ? error.getCause() : error);
        }
    }

    private static void answer(Placement chosen) {
        if (chosen != null) send("suggestion", ",\"moves\":[" + chosen.move + "]");
        else send("error", ",\"failure\":{\"kind\":\"nonsense\",\"answer\":\"null\"}");
    }

    /** Names the error and the last line of the bot's own files that ran. */
    private static void report(Throwable error) {
        error.printStackTrace();
        String text = error.toString();
        for (StackTraceElement call : error.getStackTrace()) {
            if (call.getModuleName() != null || call.getClassName().equals("Tetris")) continue;
            text = call.getFileName() + ":" + call.getLineNumber() + ": " + text;
            break;
        }
        text = text.substring(0, Math.min(text.length(), 200));
        send("error", ",\"failure\":{\"kind\":\"threw\",\"error\":" + Json.quote(text) + "}");
    }

    private static void send(String type, String fields) {
        toArena.println("{\"type\":\"" + type + "\"" + fields + "}");
    }

    private static PrintStream utf8(FileDescriptor target) {
        return new PrintStream(new FileOutputStream(target), true, StandardCharsets.UTF_8);
    }
}
