// The script of the worker in which a bot's module runs. The build bundles it by itself.
import { loadBotModule } from '@tetris-elements/arena/module-host';
import * as bots from '@tetris-elements/bot/public-bots';
import type { Failure } from '@tetris-elements/bots/hosting';
import * as engine from '@tetris-elements/engine/public';
import type { LoadMessage, ViewMessage } from './messages.js';
import { checkPolicy, FILE_NAME, moduleUrl, reportCallers, userModuleUrl } from './user-module.js';
import { watchLoops } from './watch-loops.js';
import { watchProperties } from './watch-properties.js';

const LIBRARIES: Record<string, object> = { 'tetris-elements/bots': bots, 'tetris-elements/engine': engine };

/** A worker has no import map, so each specifier is replaced by a module that exports what is bundled here. */
function withLibraries({ source, imports }: LoadMessage): string {
  return imports.reduceRight((text, { specifier, start, end }) => {
    const names = Object.keys(LIBRARIES[specifier]!).join();
    const url = moduleUrl(`export const {${names}} = self.libraries["${specifier}"];`);
    return `${text.slice(0, start)}"${url}"${text.slice(end)}`;
  }, source);
}

/** The browser would name the library by its long address. */
function missingExport({ imports }: LoadMessage): Failure | undefined {
  for (const { specifier, names, line } of imports) {
    const name = names.find((each) => !(each in LIBRARIES[specifier]!));
    if (name) return { kind: 'threw', error: `SyntaxError: '${specifier}' has no export '${name}'`, line };
  }
  return undefined;
}

watchLoops();
Object.assign(self, { libraries: LIBRARIES });
let loading: ReturnType<typeof loadBotModule>;
let watch: ReturnType<typeof watchProperties> | undefined;

/** The port of the `DirectChannel`, if the last view has come by it. */
let answerPort: MessagePort | null = null;

/** A failure always passes the frame, as the output does, so that it arrives after the output. */
function send(message: { readonly type: string }): void {
  if (answerPort && message.type === 'answer') answerPort.postMessage(message);
  else postMessage(message);
}

addEventListener('message', ({ data, ports, source }: MessageEvent<LoadMessage | ViewMessage>) => {
  if (data.type === 'view') {
    const view = JSON.parse(data.json) as bots.BotView;
    answerPort = source as MessagePort | null;
    if (watch) [view, view.piece, ...view.placements].forEach(watch);
    return void loading.then((answer) => answer(view));
  }
  // The prelude listens for each request too.
  for (const port of ports)
    port.onmessage = (event) =>
      dispatchEvent(new MessageEvent('message', { data: event.data, source: port }));
  const failure = missingExport(data);
  if (failure) return postMessage({ type: 'failure', failure });
  watch = data.watchedNames && watchProperties(data.watchedNames);
  const url = userModuleUrl(withLibraries(data));
  loading = checkPolicy().then(() => loadBotModule(url, FILE_NAME, send, reportCallers));
});
