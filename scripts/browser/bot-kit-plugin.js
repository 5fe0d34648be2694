import { botKit } from '../build/bot-kit.js';

/** Gives a test what the build puts into the studio's page for its arena: `executeServerCommand('bot-kit')`. */
export function botKitPlugin() {
  let kit;
  return {
    name: 'bot-kit',
    executeCommand: ({ command }) => (command === 'bot-kit' ? (kit ??= botKit()) : undefined),
  };
}
