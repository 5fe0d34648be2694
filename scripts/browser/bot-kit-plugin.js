import { botKit } from '../build/bot-kit.js';

/**
 * Gives a test what the build puts into the studio's page for its arena: `executeServerCommand('bot-kit')`.
 *
 * @returns {import('@web/test-runner').TestRunnerPlugin}
 */
export function botKitPlugin() {
  return {
    name: 'bot-kit',
    executeCommand: ({ command }) => (command === 'bot-kit' ? botKit() : undefined),
  };
}
