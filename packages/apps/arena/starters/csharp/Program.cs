// Talks to the arena. Leave this file as it is. / Spricht mit der Arena. Lass diese Datei, wie sie ist.

using System.Diagnostics;
using System.Text.Json;

// The arena keeps the standard input and output. All that the bot prints goes to the error output.
var fromArena = new StreamReader(Console.OpenStandardInput());
var toArena = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
Console.SetIn(TextReader.Null);
Console.SetError(new StreamWriter(Console.OpenStandardError()) { AutoFlush = true });
Console.SetOut(Console.Error);
var options = new JsonSerializerOptions(JsonSerializerDefaults.Web);

Send(new { type = "info", name = "C#", version = "1", author = "", features = new[] { "tetris-elements/view" } });
try
{
    while (fromArena.ReadLine() is string line)
    {
        Message message = JsonSerializer.Deserialize<Message>(line, options)!;
        if (message.Type == "rules") Send(new { type = "ready" });
        if (message.Type == "suggest") Answer(Bot.Choose(message.View!));
        if (message.Type == "quit") break;
    }
}
catch (Exception error)
{
    Report(error.GetBaseException());
}

void Answer(Placement? chosen)
{
    if (chosen != null) Send(new { type = "suggestion", moves = new[] { chosen.Move } });
    else Send(new { type = "error", failure = new { kind = "nonsense", answer = "null" } });
}

// Names the error and the last line of the bot's own files that ran.
void Report(Exception error)
{
    Console.Error.WriteLine(error);
    StackFrame? call = new StackTrace(error, true).GetFrames()
        .FirstOrDefault(each => Path.GetFileName(each.GetFileName()) is not (null or "Tetris.cs"));
    string where = call == null ? "" : $"{Path.GetFileName(call.GetFileName())}:{call.GetFileLineNumber()}: ";
    string text = $"{where}{error.GetType().Name}: {error.Message}";
    Send(new { type = "error", failure = new { kind = "threw", error = text[..Math.Min(text.Length, 200)] } });
}

void Send(object message) => toArena.WriteLine(JsonSerializer.Serialize(message, options));

record Message(string Type, View? View);
