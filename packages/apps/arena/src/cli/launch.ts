import { BotFailure, type Failure } from '@tetris-elements/bots/hosting';
import { builtInParticipant, type Participant } from '../index.js';
import { roundCopy } from './bot-folder.js';
import { readPipes } from './bot-process.js';
import { startCommand } from './command-participant.js';
import { startModule, type ModuleLaunch } from './module-participant.js';

/** How a bot is started. It is plain data, so that each thread can start the bot. */
export type Launch =
  | ModuleLaunch
  | { readonly kind: 'level'; readonly level: number }
  | { readonly kind: 'command'; readonly command: string; readonly folder?: string }
  | { readonly kind: 'failed'; readonly failure: Failure; readonly output?: string };

/** @param show Also gets what the bot prints. */
export function participantOf(name: string, launch: Launch, show?: (text: string) => void): Participant {
  if (launch.kind === 'level') return builtInParticipant(name, launch.level);
  return {
    name,
    readOutput: readPipes,
    async start(contest, running, { randomSeed, print }) {
      if (launch.kind === 'failed') {
        print(launch.output ?? '');
        throw new BotFailure(launch.failure);
      }
      const printAndShow = (text: string): void => {
        print(text);
        show?.(text);
      };
      const round = { randomSeed, print: printAndShow };
      return launch.kind === 'command'
        ? startCommand(launch.command, launch.folder && roundCopy(launch.folder), contest, running, round)
        : startModule(launch, contest, running, round);
    },
  };
}
