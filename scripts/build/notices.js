import { readdirSync, readFileSync } from 'node:fs';

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Our licence, and that of every library which has code in these chunks.
 *
 * @param {{moduleIds: string[]}[]} chunks
 */
export function notices(chunks) {
  const ids = chunks.flatMap(({ moduleIds }) => moduleIds).map((id) => id.replaceAll('\\', '/'));
  const folders = new Set(ids.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
  const texts = [noticeOf('.'), ...[...folders].sort().map(noticeOf)];
  return `${texts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
