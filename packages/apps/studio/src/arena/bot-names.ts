import { download, fileStem } from '@tetris-elements/store/files';
import { Translator } from '@tetris-elements/i18n';
import type { ListedBot } from './bot-list.js';

export function newBotName({ msg }: Translator): string {
  return msg('My bot', { id: 'arena.my-bot', desc: 'Name of a new bot' });
}

/** By the names of their files. */
export function exampleNames({ msg }: Translator): Record<string, string> {
  return {
    'low.js': msg('Low', {
      id: 'arena.example.low',
      desc: 'Name of an example bot that puts each piece low',
    }),
    'tidy.js': msg('Tidy', { id: 'arena.example.tidy', desc: 'Name of an example bot that avoids holes' }),
    'fours.js': msg('Fours', {
      id: 'arena.example.fours',
      desc: 'Name of an example bot that clears four rows at once',
    }),
  };
}

/** Whether the bot has no name, or still one that the studio gives to everybody's, in any language. */
export function hasDefaultName({ name, origin }: ListedBot, t: Translator): boolean {
  const defaults = [t, ...t.languages.map((lang) => new Translator(lang))].flatMap((each) => [
    newBotName(each),
    ...Object.values(exampleNames(each)),
  ]);
  return (
    origin === 'written' &&
    ['', ...defaults.map((each) => fileStem(each))].includes(fileStem(name.replace(/ \(\d+\)$/, '')))
  );
}

export function downloadBot({ name, source }: ListedBot): void {
  download(`${fileStem(name) || 'bot'}.js`, new Blob([source], { type: 'text/javascript' }));
}
