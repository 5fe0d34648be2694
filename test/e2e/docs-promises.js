// What each example of the manual promises, by its page, heading and language. It joins the files in promises/.
import { readdirSync } from 'node:fs';

export const PROMISES = {};
for (const file of readdirSync('test/e2e/promises')) {
  Object.assign(PROMISES, (await import(`./promises/${file}`)).PROMISES);
}
