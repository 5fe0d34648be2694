import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { ArenaModel } from './arena-model.js';
import { resultsOf } from './contest-run.js';
import type { StoredContest } from './contest-store.js';
import { loneBotOf, type RunningBots } from './crash-note.js';
import { nameOf } from './records.js';

/**
 * Says what was running when the tab crashed, and offers to continue if it was a contest. While a contest's result is
 * hidden it names no bot, because that would tell who has reached a duel, or who loses a round.
 */
export function crashView(t: Translator, model: ArenaModel, onContinue: () => void): unknown {
  const { msg } = t;
  const { crashNote: note, contests, botList } = model;
  if (model.runningContest) return nothing;
  const continueWith = (contest: StoredContest): void => {
    void model.continueContest(contest);
    onContinue();
  };

  const testedBot = botList.bots.find(({ id }) => id === note?.subject);
  if (testedBot) return crashBox(crashText(nameOf(testedBot), t), nothing);

  const stopped = note && !loneBotOf(note) && contests.get(note.subject);
  if (stopped) {
    const text = 'lastBout' in note ? roundsText(t) : matchText(note, stopped, t);
    const button = html`<button class="primary" @click=${() => continueWith(stopped)}>
      ${continueText(t)}
    </button>`;
    return crashBox(text, button);
  }

  const contest = contests.all.find(({ crash, bouts }) => crash && crash.bout >= bouts.length);
  const name = contest && resultsOf(contest).names[contest.crash!.entrant];
  if (!contest || name === undefined) return nothing;
  const repeat = (): void => {
    contests.setCrash(contest.id, undefined);
    continueWith(contest);
  };
  const buttons = html`<div class="actions">
    <button class="primary" @click=${() => continueWith(contest)}>
      ${msg('Continue, and it loses that round', { id: 'arena.crash.continue', desc: 'Button; “it” is a bot' })}
    </button>
    <button @click=${repeat}>
      ${msg('Repeat that round', { id: 'arena.crash.repeat', desc: 'Button, after a crash' })}
    </button>
  </div>`;
  return crashBox(contest.isHidden ? hiddenBotText(t) : crashText(name, t), buttons);
}

export function continueText({ msg }: Translator): string {
  return msg('Continue the contest', { id: 'arena.continue', desc: 'Button' });
}

function roundsText({ msg }: Translator): string {
  return msg(
    'The tab crashed while several rounds were being played. If you continue, each is repeated alone, to find the cause. The tab may crash again then.',
    { id: 'arena.crash.rounds', desc: 'After a reload' },
  );
}

function matchText({ entrant, match }: RunningBots, contest: StoredContest, { msg }: Translator): string {
  if (contest.isHidden)
    return msg(
      'The tab crashed in a match. If you continue, each of its two bots first plays alone, to find the cause. The tab may crash again then.',
      { id: 'arena.crash.match.hidden', desc: 'After a reload, while the result is hidden' },
    );
  const { names } = resultsOf(contest);
  const [one, other] = [names[entrant], names[match!.opponent]];
  return msg(
    str`The tab crashed in the match between “${one}” and “${other}”. If you continue, each first plays alone, to find the cause. The tab may crash again then.`,
    { id: 'arena.crash.match', desc: 'After a reload; names two bots' },
  );
}

function crashText(name: string, { msg }: Translator): string {
  return msg(str`The tab crashed while “${name}” was playing. Does a list in that bot grow without end?`, {
    id: 'arena.crash',
    desc: 'After a reload; names a bot',
  });
}

function hiddenBotText({ msg }: Translator): string {
  return msg('The tab crashed while a bot was playing. To see its name, reveal the result.', {
    id: 'arena.crash.hidden',
    desc: 'After a reload, while the result is hidden; see the button arena.reveal',
  });
}

function crashBox(text: string, buttons: unknown): TemplateResult {
  return html`<section class="box crash">
    <div class="bar">
      <p role="alert">${dynamicText(text)}</p>
      ${buttons}
    </div>
  </section>`;
}
