import { join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/** By its full path, because Windows looks in the current folder first, which may hold pupils' files. */
export function windowsProgram(name: string): string {
  return join(process.env['SystemRoot'] ?? 'C:\\Windows', 'System32', `${name}.exe`);
}
