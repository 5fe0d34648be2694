// The fields of a round. The forms of played tasks and of bot tasks both have them.
import type { TemplateResult } from 'lit';
import { GOAL_FEATS, type GoalFeat, type ModeName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { featGoalTexts, roundNames } from '@tetris-elements/tetris-ui/names';
import { choiceField } from '../../fields.js';

export function modeField<Mode extends ModeName>(
  t: Translator,
  modes: readonly Mode[],
  current: Mode,
  choose: (mode: Mode) => void,
): TemplateResult {
  const label = t.msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' });
  const options = modes.map((mode) => [mode, roundNames(t)[mode]] as const);
  return choiceField(label, options, current, choose);
}

export function featField(
  t: Translator,
  current: GoalFeat | '',
  choose: (feat: GoalFeat | '') => void,
): TemplateResult {
  const label = t.msg('Feat', { id: 'studio.form.feat', desc: 'A goal such as a T-spin' });
  const none = t.msg('None', { id: 'studio.form.feat.none', desc: 'The puzzle asks for no feat' });
  const options = [['', none] as const, ...GOAL_FEATS.map((feat) => [feat, featGoalTexts(t)[feat]] as const)];
  return choiceField(label, options, current, choose);
}
