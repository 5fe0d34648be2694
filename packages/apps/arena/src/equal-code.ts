/**
 * For each source, the indexes of the others that are the same apart from indentation, blank lines and line ends.
 * A bot without a source, such as the built-in one, equals no other.
 */
export function equalCodeOf(sources: readonly (string | undefined)[]): number[][] {
  const groups = new Map<string, number[]>();
  const own = sources.map((source = '', index) => {
    const code = source
      .split(/[\r\n]+/)
      .flatMap((line) => line.trim() || [])
      .join('\n');
    if (!code) return [];
    const group = groups.get(code) ?? [];
    group.push(index);
    groups.set(code, group);
    return group;
  });
  return own.map((group, index) => group.filter((other) => other !== index));
}
