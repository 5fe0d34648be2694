import { readdirSync } from 'node:fs';

/** The folders in `packages/`. A package imports only from its own layer and the ones before it. */
export const LAYERS = ['core', 'shared', 'elements', 'apps'];

/**
 * The folder of each package, by its name.
 *
 * @type {Record<string, string>}
 */
export const FOLDERS = Object.fromEntries(
  LAYERS.flatMap((layer) =>
    readdirSync(`packages/${layer}`, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [name, `packages/${layer}/${name}`]),
  ),
);
