// The script of the worker in which the function of a code task runs. The build bundles it by itself.
import { failureIn } from '@tetris-elements/arena/module-host';
import { describeValue } from '../run/value.js';
import type { LoadMessage } from './messages.js';
import { checkPolicy, FILE_NAME, importModule, reportCallers, userModuleUrl } from './user-module.js';
import { watchLoops } from './watch-loops.js';
import { watchProperties } from './watch-properties.js';

type Request = LoadMessage | { readonly type: 'call'; readonly args: readonly unknown[] };

let usersFunction: unknown;
let watch: ReturnType<typeof watchProperties>;

/** No two parts of the copy are the same object, so a change to one row cannot show in another. */
function watchedCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(watchedCopy);
  if (typeof value !== 'object' || !value) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, watchedCopy(part)]));
  watch(copy);
  return copy;
}

/** Answers the loading with the module's default export, and a call with its result. */
async function answer(request: Request): Promise<void> {
  try {
    let value: unknown;
    if (request.type === 'load') {
      await checkPolicy();
      watch = watchProperties(request.watchedNames ?? []);
      value = usersFunction = (await importModule(userModuleUrl(request.source))).default;
    } else value = (usersFunction as (...args: unknown[]) => unknown)(...request.args.map(watchedCopy));
    postMessage({ type: 'value', value: describeValue(value) });
  } catch (thrown) {
    reportCallers(thrown);
    postMessage({ type: 'failure', failure: failureIn(FILE_NAME, thrown) });
  }
}

watchLoops();
addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data));
