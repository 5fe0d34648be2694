import { executeServerCommand } from '@web/test-runner-commands';

let test;
beforeEach(function () {
  test = this.currentTest;
});

/**
 * Skips the running test where the browser's driver can't emulate `touch`, `media` queries, `key-repeat` or an `audio` device.
 * It is never for a browser that behaves differently: that is a fault to mend. Chromium skips nothing.
 */
export async function needs(capability) {
  if (!['touch', 'media', 'audio', 'key-repeat'].includes(capability))
    throw new Error(`Unknown capability ${capability}`);
  if (!(await executeServerCommand('capabilities')).includes(capability)) test.skip();
}
