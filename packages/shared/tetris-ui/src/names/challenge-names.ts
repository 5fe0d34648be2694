import { str, type Translator } from '@tetris-elements/i18n';

/** A challenge's name for the player: “Week 53, 2026” for `2026-W53`, a date for `2026-12-31`, and else the name itself. */
export function challengeLabel(name: string, t: Translator): string {
  const [, year, digits] = /^(\d{4})-W(\d\d)$/.exec(name) ?? [];
  const week = Number(digits);
  if (week) {
    return t.msg(str`Week ${week}, ${year}`, {
      id: 'mode.challenge-week',
      desc: 'Name of a weekly challenge: the calendar week and the year',
    });
  }
  const date = new Date(name);
  // The comparison leaves out other texts that a browser reads as a date, such as "KW 3" and "2026-02-30".
  const isDay = date.toJSON()?.slice(0, 10) === name;
  return isDay ? date.toLocaleDateString(t.locale, { dateStyle: 'long', timeZone: 'UTC' }) : name;
}
