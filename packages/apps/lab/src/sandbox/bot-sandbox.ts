import { moduleBot, protocolBot, readBotSource, type Participant } from '@tetris-elements/arena';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import botWorker from './bot-worker.ts?script';
import type { LoadMessage } from './messages.js';
import { Sandbox, type SandboxOptions } from './sandbox.js';

const IMPORTABLE = ['tetris-elements/bots', 'tetris-elements/engine'];

/** What is wrong with a bot's source before it has run, if anything. */
export function sourceFailure(source: string): Failure | undefined {
  const parsed = readBotSource(source);
  if (parsed.kind !== 'module') return parsed.kind === 'broken' ? parsed.failure : undefined;
  const foreign = parsed.imports.find(({ specifier }) => !IMPORTABLE.includes(specifier));
  return foreign && { kind: 'foreign-import', specifier: truncate(foreign.specifier) };
}

/** A bot's module or protocol worker in a sandbox, for one round. */
export class BotSandbox extends Sandbox {
  readonly started: ReturnType<Participant['start']>;

  /** @param source `sourceFailure` has found nothing in it. */
  constructor(
    source: string,
    contest: Parameters<typeof protocolBot>[1],
    options: SandboxOptions,
    watchedNames?: readonly string[],
  ) {
    const parsed = readBotSource(source);
    const isModule = parsed.kind === 'module';
    super(isModule ? botWorker : source, options, !isModule);
    const { connection } = this;
    if (isModule)
      connection.send({ type: 'load', source, imports: parsed.imports, watchedNames } satisfies LoadMessage);
    // A view passes through the frame, whose thread all sandboxes may share. A text is much cheaper to pass on than objects.
    const sendAsText: typeof connection.send = (message) =>
      connection.send({ type: message.type, json: JSON.stringify(message) });
    this.started = isModule
      ? moduleBot({ ...connection, send: sendAsText })
      : protocolBot(connection, contest);
  }
}
