import { build } from 'vite';

/** The command, and the two files that Node must find beside it. */
const ENTRIES = ['main', 'module-thread', 'module-hooks'];

/**
 * `npx tetris-elements`, with all that it needs inside.
 *
 * @returns {Promise<{fileName: string, code: string, moduleIds: string[], mode: number}[]>}
 */
export async function cli() {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      write: false,
      rolldownOptions: {
        input: ENTRIES.map((name) => `packages/cli/src/${name}.ts`),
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
