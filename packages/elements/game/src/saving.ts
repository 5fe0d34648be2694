import { withoutHeldInputs, type Round } from '@tetris-elements/engine';
import { writeRound } from '@tetris-elements/formats';
import type { SaveOutcome } from '@tetris-elements/protocol';
import type { EventQueue } from '@tetris-elements/protocol/coordinating';

/** How many milliseconds a responder has. */
const TIME_LIMIT = 5000;

/** Posts `tetris-save` for a round. `done` is called exactly once, whatever the listeners do. */
export function requestSave(events: EventQueue, round: Round, done: (outcome: SaveOutcome) => void): void {
  const waiting = new AbortController();
  let answered = false;
  let finished = false;

  const finish = (outcome: SaveOutcome): void => {
    if (finished) return;
    finished = true;
    clearTimeout(timer);
    done(outcome);
  };
  const timer = setTimeout(() => {
    waiting.abort(new DOMException('The save took too long.', 'TimeoutError'));
    finish({ ok: false, reason: 'timeout' });
  }, TIME_LIMIT);

  const respondWith = (stored: PromiseLike<unknown>): void => {
    if (answered) return;
    answered = true;
    event.stopImmediatePropagation();
    Promise.resolve(stored).then(
      () => finish({ ok: true }),
      (error?: { reason?: unknown; message?: unknown }) =>
        finish({ ok: false, reason: String(error?.reason ?? error?.message ?? error ?? 'failed') }),
    );
  };
  // The caller's batch holds the event back until `event` has been assigned.
  const event = events.post(
    'tetris-save',
    { round: writeRound(withoutHeldInputs(round)), signal: waiting.signal, respondWith },
    () => {
      if (!answered) finish({ ok: false, reason: 'no-responder' });
    },
  );
}
