import { build } from 'vite';
import { ENTRIES } from '../package/entries.js';
import { messagesPlugin } from './messages-plugin.js';

/** The command, the scripts of its threads and of a bot's process, and the entries of the package that a bot can import. */
const INPUT = {
  main: 'packages/apps/arena/src/cli/main.ts',
  'round-thread': 'packages/apps/arena/src/cli/round-thread.ts',
  'module-process': 'packages/apps/arena/src/cli/module-process.ts',
  bots: ENTRIES.bots,
  engine: ENTRIES.engine,
  formats: ENTRIES.formats,
  solver: ENTRIES.solver,
};

/**
 * The command, with all that it needs inside.
 *
 * @returns {Promise<{fileName: string, code: string, moduleIds: string[], mode: number}[]>}
 */
export async function cli() {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [messagesPlugin()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      write: false,
      rolldownOptions: {
        input: INPUT,
        output: { entryFileNames: 'cli/[name].js', chunkFileNames: 'cli/[name]-[hash].js' },
      },
    },
  });
  const { output } = /** @type {{output: import('vite').Rolldown.OutputChunk[]}} */ (built);
  return output.map(({ fileName, code, moduleIds }) => ({
    fileName,
    code,
    moduleIds,
    mode: fileName === 'cli/main.js' ? 0o755 : 0o644,
  }));
}
