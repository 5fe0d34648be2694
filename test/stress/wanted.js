// What each monkey must reach, by the groups and names under which it counts.

const statusesOf = (id, more = []) =>
  ['ready', 'playing', 'paused', 'over', 'closed', ...more].map((status) => `${id} ${status}`);

/** A short run has this many steps. */
export const SHORT_STEPS = { games: 1000, embed: 100, lesson: 300, course: 100, studio: 100 };

/** What a short run reaches with seed 1. Where a monkey has routes, they lead there, so a worker's speed does not decide. */
// prettier-ignore
export const IN_SHORT_RUN = {
  games: { screens: [...statusesOf('app'), ...statusesOf('game')], saves: ['confirmed'] },
  embed: {
    screens: [
      'launcher icon', 'narrow icon', 'app window', 'app with modes', 'app with without', 'app with challenge',
      'app with bag', 'layout narrow', 'layout medium', 'layout wide',
    ],
    rounds: ['own bag', 'challenge repeated'],
  },
  lesson: { progress: ['puzzle solved'], acts: ['reload'] },
  course: {
    screens: ['emmet task', 'code task', 'bot task', 'lab problem', 'lab output', 'lab steps', 'lesson finish', 'lesson sign-in'],
    work: [
      'code lab run', 'bot lab run', 'answers kept for a pupil who returns', 'answers kept after a reload', 'nothing left',
    ],
  },
  studio: {
    screens: [
      'studio write', 'lesson list', 'emmet form', 'code form', 'bot form',
      'studio results', 'studio results table', 'studio ranking', 'studio results answer',
      'studio arena', 'contest running', 'contest stopped', 'contest hidden', 'studio standings', 'studio knockout',
      'projector list', ...['title', 'race', 'standings', 'duel', 'podium', 'table'].map((scene) => `show ${scene}`),
    ],
    work: ['tournament shown', 'contest shown', 'nothing left'],
    acts: ['reload'],
  },
};

/** What a long run must reach as well. */
// prettier-ignore
export const IN_LONG_RUN = {
  games: {
    screens: [
      'app removed', 'game removed',
      'app loaded', 'app saves', 'app settings', 'app rules', 'app replay', 'app question',
      'saves question', 'settings question', 'settings key prompt', 'highscores question',
    ],
    rounds: ['marathon', 'sprint', 'ultra', 'relaxed', 'dig', 'versus', 'attacked', 'feat'],
    endings: ['top-out', 'goal', 'piece-limit', 'knockout'],
    help: ['undo', 'hint', 'bot', 'failed bot'],
    saves: ['deleted by the player'],
  },
  embed: {
    screens: [...statusesOf('app', ['removed']), ...statusesOf('game', ['removed']), 'app settings', 'app rules', 'app question'],
    saves: ['confirmed'],
  },
  lesson: {
    screens: [
      ...statusesOf('lesson', ['removed']),
      'lesson tasks', 'lesson settings', 'lesson replay', 'lesson hand-in', 'lesson question',
    ],
    help: ['undo', 'hint'],
    progress: ['tournament played', 'started afresh'],
  },
  course: {
    screens: ['play task', 'lesson tasks', 'lesson settings', 'lesson hand-in', 'lesson go on', 'lesson question'],
  },
  studio: {
    screens: [
      'studio handout', 'studio trial', 'studio match', 'studio write question', 'studio write replay',
      'studio results question', 'studio arena question', 'studio arena replay',
      // Bots with equal results share a side, which can leave one duel and no bracket.
      'show bracket',
    ],
    work: ['draft kept', 'bot kept', 'hand-in kept', 'contest kept'],
  },
};

/** What a run should have reached, and has not. */
export const missing = (wanted, coverage) =>
  Object.entries(wanted).flatMap(([group, names]) => names.filter((name) => !coverage[group]?.[name]));
