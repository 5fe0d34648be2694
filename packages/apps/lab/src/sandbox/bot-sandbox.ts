import {
  moduleBot,
  protocolBot,
  readBotSource,
  type Connection,
  type Participant,
} from '@tetris-elements/arena';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import botWorker from './bot-worker.ts?script';
import { DirectChannel } from './direct-channel.js';
import type { LoadMessage, ViewMessage } from './messages.js';
import { Sandbox, type SandboxOptions } from './sandbox.js';

const IMPORTABLE = ['tetris-elements/bots', 'tetris-elements/engine'];

/** What is wrong with a bot's source before it has run, if anything. */
export function sourceFailure(source: string): Failure | undefined {
  const parsed = readBotSource(source);
  if (parsed.kind !== 'module') return parsed.kind === 'broken' ? parsed.failure : undefined;
  const foreign = parsed.imports.find(({ specifier }) => !IMPORTABLE.includes(specifier));
  return foreign && { kind: 'foreign-import', specifier: truncate(foreign.specifier) };
}

interface BotSandboxOptions extends SandboxOptions {
  /** A module gets its views by a `DirectChannel`. What it prints may then arrive after its answer, but not after a failure. */
  readonly isDirect?: boolean;
}

/** A bot's module or protocol worker in a sandbox, for one round. */
export class BotSandbox extends Sandbox {
  readonly started: ReturnType<Participant['start']>;

  private readonly direct: DirectChannel | undefined;

  /** @param source `sourceFailure` has found nothing in it. */
  constructor(
    source: string,
    contest: Parameters<typeof protocolBot>[1],
    options: BotSandboxOptions,
    watchedNames?: readonly string[],
  ) {
    const parsed = readBotSource(source);
    const isModule = parsed.kind === 'module';
    let hasPrinted = false;
    const print = (text: string): void => {
      hasPrinted = true;
      options.print(text);
    };
    super(isModule ? botWorker : source, { ...options, print }, !isModule);
    const { connection } = this;
    if (!isModule) {
      this.started = protocolBot(connection, contest);
      return;
    }
    const direct = (this.direct = options.isDirect ? new DirectChannel(connection.incoming) : undefined);
    const load: LoadMessage = { type: 'load', source, imports: parsed.imports, watchedNames };
    this.port.postMessage(load, direct ? [direct.workersPort] : []);
    const send: Connection['send'] = ({ view }) => {
      const message: ViewMessage = { type: 'view', json: JSON.stringify(view) };
      // The frame allows so much output for each request that it has seen.
      if (direct && !hasPrinted) direct.ask(message);
      else connection.send(message);
      hasPrinted = false;
    };
    this.started = moduleBot({ ...connection, send });
  }

  override stop(): ReturnType<Sandbox['stop']> {
    this.direct?.close();
    return super.stop();
  }
}
