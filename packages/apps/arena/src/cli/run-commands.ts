// The commands that `--run` and `--build` give for a class's folders.
import { IS_WINDOWS } from './system.js';

export interface RunCommand {
  /** It is started in a copy of a pupil's folder, for each round. */
  readonly run: string;
  /** It is run there once, before the contest. */
  readonly build?: string;
}

export const PYTHON = IS_WINDOWS ? 'py' : 'python3';

/** What `--run` takes as short for the commands of a starter folder. */
export const STARTERS = new Map<string, RunCommand>([
  ['python', { run: `${PYTHON} main.py` }],
  ['java', { build: 'javac -encoding UTF-8 -cp . -d bin Main.java', run: 'java -cp bin Main' }],
  [
    'csharp',
    { build: 'dotnet build Bot.csproj -o bin --nologo --disable-build-servers', run: 'dotnet bin/Bot.dll' },
  ],
]);

/** Whether a word of the commands is this file's name, or a pattern such as `*.java` that fits it. */
export function namesFile({ run, build = '' }: RunCommand, name: string): boolean {
  const words = `${run} ${build}`.match(/"[^"]*"|[^\s"]+/g) ?? [];
  return words
    .map((word) => word.replace(/^"?(\.[/\\])?|"$/g, ''))
    .some((word) => (word.startsWith('*.') ? name.endsWith(word.slice(1)) : word === name));
}
