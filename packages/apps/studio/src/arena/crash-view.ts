import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { ArenaModel } from './arena-model.js';
import { resultsOf } from './contest-run.js';
import type { StoredContest } from './contest-store.js';
import { loneBotOf, type RunningBots } from './crash-note.js';
import { nameOf } from './records.js';

/** Says what was running when the tab crashed, and offers to continue if it was a contest. */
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
    const text = 'lastBout' in note ? roundsText(t) : matchText(note, resultsOf(stopped).names, t);
    const button = html`<button class="primary" @click=${() => continueWith(stopped)}>
      ${msg('Continue the contest', { id: 'arena.continue', desc: 'Button' })}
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
  return crashBox(crashText(name, t), buttons);
}

function roundsText({ msg }: Translator): string {
  return msg(
    'The tab crashed while several rounds were being played. If you continue, each is repeated alone, to find the cause. The tab may crash again then.',
    { id: 'arena.crash.rounds', desc: 'After a reload' },
  );
}

function matchText({ entrant, match }: RunningBots, names: readonly string[], { msg }: Translator): string {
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

function crashBox(text: string, buttons: unknown): TemplateResult {
  return html`<section class="box crash">
    <div class="bar">
      <p role="alert">${dynamicText(text)}</p>
      ${buttons}
    </div>
  </section>`;
}
