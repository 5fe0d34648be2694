import { randomSeedOf, roundOptionsOf } from '@tetris-elements/arena';
import type { Supervisor } from '@tetris-elements/lab/arena';
import { Sandbox } from '@tetris-elements/lab/sandbox';
import { TEST_OPPONENT, type ArenaModel } from './arena-model.js';
import type { ListedBot } from './bot-list.js';
import { crashNoteWriter } from './crash-note.js';

/** Lets the lab play the bot's first round of a contest with the form's settings, while no other bot runs. */
export function labSupervisor(model: ArenaModel, { id }: ListedBot): Supervisor {
  const { settings } = model;
  return {
    options: {
      ...roundOptionsOf(settings, 1),
      opponent: TEST_OPPONENT,
      timeLimit: settings.timeLimit,
      think: settings.think,
      randomSeed: randomSeedOf(settings, 1),
    },
    isBlocked: model.run?.kind === 'contest',
    supervise: (run, controller) =>
      model.runAlone('test', id, async (signal) => {
        const stop = (): void => controller.abort();
        if (signal.aborted) stop();
        signal.addEventListener('abort', stop);
        const note = new AbortController();
        try {
          // This bot must not be blamed for a crash of one that is still being stopped.
          await Sandbox.pendingStops();
          controller.signal.throwIfAborted();
          crashNoteWriter(id, note.signal)({ bout: 0, entrant: 0 });
          return await run();
        } finally {
          signal.removeEventListener('abort', stop);
          // A busy bot can still fill the memory while it is being stopped.
          void Sandbox.pendingStops().then(() => note.abort());
        }
      }),
  };
}
