import { setTimeout as pause } from 'node:timers/promises';

/** Repeats a check until its assertions hold, and returns what it gives. If they never do, it fails with their difference. */
export async function eventually(check) {
  for (const deadline = Date.now() + 15_000; ; await pause(10)) {
    try {
      return await check();
    } catch (difference) {
      if (Date.now() > deadline) throw difference;
    }
  }
}
