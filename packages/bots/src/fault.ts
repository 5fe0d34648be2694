import { str, type Translator } from '@tetris-elements/i18n';

/** Why a bot could not go on. It is plain data, so that it can come from another thread. */
export type Failure =
  | { readonly kind: 'threw'; readonly error: string; readonly line?: number | undefined }
  | { readonly kind: 'stalled' | 'silent'; readonly milliseconds: number }
  | { readonly kind: 'nonsense' | 'unreachable' | 'garbled'; readonly answer: string }
  | { readonly kind: 'ended' | 'refused'; readonly detail: string }
  | { readonly kind: 'flooded'; readonly megabytes: number }
  | { readonly kind: 'foreign-import'; readonly specifier: string }
  | { readonly kind: 'no-answer' | 'no-function' };

/** A failure in a round: whose it was, at which of their pieces, and in words. */
export type Fault = Failure & {
  readonly side: 'player' | 'opponent';
  /** Counted from 1. */
  readonly piece: number;
  readonly message: string;
};

/** Thrown by what stands between a bot and its round, to name the failure more exactly than "it threw". */
export class BotFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

const QUOTE_LIMIT = 200;

/** As much of a stranger's text as a message can quote. */
export function clipped(text: string): string {
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

/** A bot may return or throw anything, also what has no JSON. */
export function shown(value: unknown): string {
  try {
    const isText = value instanceof Error || typeof value === 'function' || typeof value === 'number';
    return clipped(isText ? String(value) : (JSON.stringify(value) ?? String(value)));
  } catch {
    return typeof value;
  }
}

export function failureOf(thrown: unknown): Failure {
  return thrown instanceof BotFailure ? thrown.failure : { kind: 'threw', error: shown(thrown) };
}

/** What went wrong and what to try, for someone who is learning to program. */
export function failureWords(failure: Failure, { msg }: Translator): string {
  switch (failure.kind) {
    case 'threw':
      return failure.line
        ? msg(str`The bot has an error in line ${String(failure.line)}: ${failure.error}`, {
            id: 'bot.threw-in-line',
            desc: 'A line number, and the error in the browser’s words',
          })
        : msg(str`The bot has an error: ${failure.error}`, { id: 'bot.threw', desc: 'The error follows' });
    case 'stalled':
      return msg(str`The bot gave no answer within ${failure.milliseconds} ms. Does a loop never end?`, {
        id: 'bot.stalled',
        desc: 'Why a bot has lost',
      });
    case 'silent':
      return msg(
        str`The bot was not ready within ${failure.milliseconds} ms. Does a loop never end, or is its output not flushed?`,
        { id: 'bot.silent', desc: 'Why a bot has lost' },
      );
    case 'no-answer':
      return msg('The bot returned nothing. End it with a line such as: return placements[0];', {
        id: 'bot.no-answer',
        desc: 'Why a bot has lost; leave the code as it is',
      });
    case 'nonsense':
      return msg(str`The bot must return one of its placements, but it returned: ${failure.answer}`, {
        id: 'bot.nonsense',
        desc: 'Why a bot has lost; “placements” is a name in the code',
      });
    case 'no-function':
      return msg('The file exports no bot. Write: export default function bot({ placements }) { … }', {
        id: 'bot.no-function',
        desc: 'Why a bot has lost; leave the code as it is',
      });
    case 'unreachable':
      return msg(str`The piece can reach none of the moves that the bot suggested: ${failure.answer}`, {
        id: 'bot.unreachable',
        desc: 'Why a bot has lost',
      });
    case 'garbled':
      return msg(
        str`The bot sent a line that is not JSON. Print your own notes to the error output. The line: ${failure.answer}`,
        { id: 'bot.garbled', desc: 'Why a bot has lost' },
      );
    case 'refused':
      return msg(str`The bot refuses to play: ${failure.detail}`, {
        id: 'bot.refused',
        desc: 'Its reason follows',
      });
    case 'flooded':
      return msg(str`The bot printed more than ${failure.megabytes} MB for one move.`, {
        id: 'bot.flooded',
        desc: 'Why a bot has lost',
      });
    case 'foreign-import':
      return msg(
        str`The bot imports “${failure.specifier}”. Here it must be one file, and can import only tetris-elements/bots and tetris-elements/engine.`,
        { id: 'bot.foreign-import', desc: 'Why a bot cannot play in the studio' },
      );
    case 'ended':
      return msg(str`The bot’s program ended before its round did: ${failure.detail}`, {
        id: 'bot.ended',
        desc: 'Its exit code or last output follows',
      });
  }
}
