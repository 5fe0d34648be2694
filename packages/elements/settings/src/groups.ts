import { nothing, type TemplateResult } from 'lit';
import {
  isTimed,
  MODE_NAMES,
  MODES,
  PREVIEW_LIMIT,
  previewsOf,
  RULES_NAMES,
  TOP_OPPONENT,
  TOP_SPEED_LEVEL,
} from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { SPEECH_LEVELS } from '@tetris-elements/protocol';
import { opponentName, roundNames } from '@tetris-elements/tetris-ui/names';
import { collapsedRows, percentFormat, sliderRow, type Group } from '@tetris-elements/ui/settings';
import { ICONS } from '@tetris-elements/ui/widgets';
import type { Rows, RowTexts } from './rows.js';

const PIECE_ICON = 'M3 6h18v6H3zM9 6v12h6V6';
const SPEAKER_ICON = 'M4 9h4l5-4v14l-5-4H4zM16 9q3 3 0 6M19 6q5 6 0 12';
const SPEECH_ICON = 'M4 4h16v12h-9l-5 4v-4H4zM8 8h8M8 12h5';

export function roundGroup(rows: Rows): Group {
  const { msg } = rows.t;
  const names = roundNames(rows.t);
  const modes = rows.state.offer?.modes ?? MODE_NAMES;
  const rules = msg('Rule set', { id: 'chooser.rules', desc: 'b.i.b. or modern' });
  const mode = msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' });
  const difficulty: RowTexts = {
    label: msg('Difficulty', { id: 'settings.level', desc: 'Name of the setting for the start level' }),
    description: msg('The higher the level, the faster the pieces fall.', {
      id: 'settings.level-hint',
      desc: 'Explains the difficulty',
    }),
  };
  const format = (level: number): string =>
    msg(str`Level ${level}`, { id: 'settings.level-value', desc: 'A difficulty, 1 to 20' });
  const opponent = rows.slider(
    'opponent',
    {
      label: opponentName(null, rows.t),
      locked: MODES[rows.state.settings.mode].match ? undefined : rows.onlyWith(names.versus),
    },
    { min: 1, max: TOP_OPPONENT, step: 1, format: (level) => opponentName(level, rows.t) },
  );
  const countdown = rows.switch('countdown', {
    label: msg('Countdown', { id: 'settings.countdown', desc: 'Name of a setting' }),
    description: msg('Three, two, one before a round against the clock.', {
      id: 'settings.countdown-hint',
      desc: 'Explains the countdown',
    }),
  });
  const heading = msg('Next round', { id: 'settings.round', desc: 'Heading of a group of settings' });
  return {
    name: 'round',
    heading,
    tab: msg('Round', { id: 'settings.round-tab', desc: 'Tab in the settings; one short word' }),
    icon: ICONS.play,
    rows: [
      rows.choice('rules', { label: rules }, RULES_NAMES, names),
      rows.choice('mode', { label: mode }, modes, names),
      rows.slider('startLevel', difficulty, { min: 1, max: TOP_SPEED_LEVEL, step: 1, format }),
      modes.some((name) => MODES[name].match) ? opponent : nothing,
      modes.some(isTimed) ? countdown : nothing,
    ],
  };
}

export function fieldGroup(rows: Rows): Group {
  const { msg } = rows.t;
  const heading = msg('Help on the field', { id: 'settings.field', desc: 'Heading of a group of settings' });
  return {
    name: 'field',
    heading,
    tab: msg('Field', { id: 'settings.field-tab', desc: 'Tab in the settings; one short word' }),
    icon: PIECE_ICON,
    rows: [
      previewsRow(rows),
      rows.switch('ghost', {
        label: msg('Ghost piece', { id: 'settings.ghost', desc: 'Name of a setting' }),
        description: msg('Shows where the piece will land.', {
          id: 'settings.ghost-hint',
          desc: 'Explains the ghost',
        }),
      }),
      rows.switch('marks', {
        label: msg('Marks on the pieces', { id: 'settings.marks', desc: 'Name of a setting' }),
        description: msg('Each piece has a sign as well as a colour.', {
          id: 'settings.marks-hint',
          desc: 'Explains the marks',
        }),
      }),
      rows.switch('hint', {
        label: msg('Hint in the next round', { id: 'settings.hint', desc: 'Setting: show how to play once' }),
      }),
    ],
  };
}

function previewsRow(rows: Rows): TemplateResult {
  const { t, state, configure } = rows;
  // A paused round may have other rules than the next one.
  const shown = (wanted: number): number =>
    Math.max(previewsOf(state.rules, wanted), previewsOf(state.settings.rules, wanted));
  return sliderRow(
    {
      name: 'previews',
      label: t.msg('Pieces in the preview', { id: 'settings.previews', desc: 'How many next pieces show' }),
      locked: shown(PREVIEW_LIMIT) === PREVIEW_LIMIT ? undefined : rows.onlyWith(roundNames(t).modern),
      value: shown(state.settings.previews),
      change: (previews) => configure({ previews }),
    },
    { min: 1, max: PREVIEW_LIMIT, step: 1, format: new Intl.NumberFormat(t.locale).format },
  );
}

export function soundGroup(rows: Rows): Group {
  const { msg } = rows.t;
  const volume = { min: 0, max: 100, step: 5, format: percentFormat(rows.t) };
  const music = msg('Music', { id: 'settings.music', desc: 'Name of a volume' });
  const effects = msg('Effects', { id: 'settings.effects', desc: 'Name of the volume of sound effects' });
  const heading = msg('Sound', { id: 'settings.sound', desc: 'Heading of a group of settings' });
  return {
    name: 'sound',
    heading,
    icon: SPEAKER_ICON,
    rows: [
      rows.switch('muted', {
        label: msg('Mute', { id: 'settings.muted', desc: 'Setting: no sound at all' }),
      }),
      rows.slider('musicVolume', { label: music }, volume),
      rows.slider('effectsVolume', { label: effects }, volume),
    ],
  };
}

export function readerGroup(rows: Rows, keys: unknown): Group {
  const { msg } = rows.t;
  const speech: RowTexts = {
    label: msg('Announcements', { id: 'settings.speech', desc: 'Name of a setting' }),
    description: msg('How much your screen reader says during play.', {
      id: 'settings.speech-hint',
      desc: 'Explains the announcements',
    }),
  };
  const cues = rows.switch('cues', {
    label: msg('Guide tones', { id: 'settings.cues', desc: 'Name of the setting for sound cues' }),
    description: msg('A tone tells the piece’s column, and how high it will land.', {
      id: 'settings.cues-hint',
      desc: 'Explains the sound cues',
    }),
  });
  const heading = msg('Playing by ear', { id: 'settings.reader', desc: 'Heading of settings for the blind' });
  return {
    name: 'reader',
    heading,
    tab: msg('By ear', { id: 'settings.reader-tab', desc: 'Tab in the settings; one short word' }),
    icon: SPEECH_ICON,
    rows: [
      rows.choice('speech', speech, SPEECH_LEVELS, {
        off: msg('Off', { id: 'settings.speech-off', desc: 'How much is announced' }),
        brief: msg('Brief', { id: 'settings.speech-brief', desc: 'How much is announced' }),
        full: msg('In full', { id: 'settings.speech-full', desc: 'How much is announced' }),
      }),
      rows.hasSound ? cues : nothing,
      // Few players need these keys, and a phone has none.
      collapsedRows(
        msg('Change reading keys', { id: 'settings.reading-keys', desc: 'Opens a list of keys' }),
        keys,
      ),
    ],
  };
}
