import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/highscores';
import type { Translator } from '@tetris-elements/i18n';
import { prefixed } from '@tetris-elements/tetris-ui/card';
import { actionNames, goalWords, roundNames } from '@tetris-elements/tetris-ui/names';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { changing, menu, menuNames, type MenuItem } from '@tetris-elements/ui/widgets';
import { chooser } from './chooser.js';
import { loadedNote } from './loaded-note.js';
import { opponentChoice } from './opponent-choice.js';
import type { Screen } from './screen.js';

/** The buttons on the field while no round runs. */
export function startMenu(screen: Screen): TemplateResult {
  const { state, t } = screen;
  // A puzzle or a loaded round should be seen, so the buttons make way for its blocks.
  const showsBlocks = state.board.some((row) => /\w/.test(row));
  // Without high scores, the choice of the opponent has no column to stand in.
  const choosesOpponent =
    !hasScoreList(state) && state.opponent?.level && !state.loaded && !state.fixed.includes('opponent');
  return html`<div class="overlay ${showsBlocks ? 'high' : 'inviting'}">
    ${choosesOpponent ? opponentChoice(screen) : showsBlocks ? nothing : billing(screen)}
    ${menu([
      { name: 'start', label: actionNames(t).start, choose: () => screen.start() },
      { name: 'load', label: actionNames(t).load, choose: () => screen.open('load') },
      ...commonItems(screen),
    ])}
  </div>`;
}

/** What Start will start. */
function billing({ state, t }: Screen): TemplateResult {
  const names = roundNames(t);
  return html`<p class="billing" part="billing">
    <span>${changing(names[state.rules])}</span> <b>${changing(names[state.mode])}</b>
  </p>`;
}

/** The top 20 and the recent rounds. They stay while hidden, so that a score under way is not cut off. */
export function records(screen: Screen, shown: boolean): TemplateResult {
  return html`<div class="records" ?hidden=${!shown}>
    ${shown && screen.state.opponent?.level ? opponentChoice(screen) : nothing}
    <tetris-highscores
      view="list"
      watchable
      part="highscores"
      exportparts="dialog,${prefixed('highscores', 'scores,caption,list-name,score,button,entry')}"
    ></tetris-highscores>
    ${shown ? html`<tetris-highscores view="history" exportparts=${prefixed('highscores', 'history,chart,caption')}></tetris-highscores>` : nothing}
  </div>`;
}

/** What both the start area and a pause offer. */
export function commonItems({ t, open }: Screen): MenuItem[] {
  return (['settings', 'rules'] as const).map((name) => ({
    name,
    label: menuNames(t)[name],
    choose: () => open(name),
  }));
}

export function startArea(screen: Screen): TemplateResult {
  return html`${screen.state.loaded ? loadedNote(screen) : chooser(screen, goalWords(screen.state, screen.t))}
    <p class="notice" part="notice">${trademarkNotice(screen.t)}</p>`;
}

export function trademarkNotice({ msg }: Translator): string {
  return msg(
    'Tetris is a registered trademark of its owner. This is an educational project with no tie to it. Music and art are our own.',
    { id: 'app.notice', desc: 'Trademark notice' },
  );
}
