/**
 * A valid value that differs as little as possible from this one, and does no harm if the platform stores it.
 * Null if there is none.
 */
export function nearValue(name: string, value: string): string | null {
  if (name.includes('.score.')) {
    if (Number(value) > 0) return (Number(value) - 0.01).toFixed(2);
    return name === 'cmi.core.score.raw' ? null : '0.01';
  }
  if (name.endsWith('status')) return value === 'incomplete' ? 'browsed' : 'incomplete';
  if (name.endsWith('.exit')) return '';
  if (name.endsWith('.result')) return value === 'neutral' ? 'unanticipated' : 'neutral';
  if (name.endsWith('.type')) return 'performance';
  return name.endsWith('.id') ? `${value}_` : `${value} `;
}
