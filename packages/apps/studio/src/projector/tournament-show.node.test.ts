import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Translator } from '@tetris-elements/i18n';
import {
  DROP,
  handIn,
  lessonOf,
  play,
  RACE,
  RACE_TO_THE_END,
  TOP_OUT,
  tried,
  TWO_ROWS_THEN_TOP_OUT,
} from '../../test/results-class.js';
import { reportOn } from '../../test/results-report.js';
import { tournamentEntries } from './tournament-show.js';

const t = new Translator('en');
const lesson = lessonOf([RACE, DROP]);
const race = (pupil, replay, options) => handIn(pupil, lesson, [tried(replay)], options);
const finished = (pace, options) => play(RACE, RACE_TO_THE_END, { pace, ...options });
const entriesOf = async (...files) => tournamentEntries([await reportOn([lesson], ...files)], t);

describe('the show of a tournament', () => {
  it('ranks the checked rounds without help, and tells two pupils with one name apart', async () => {
    const forged = finished(30);
    const [entry, ...others] = await entriesOf(
      race('Zoe', finished(40)),
      race('Max', finished(50), { at: '09:45', fileName: 'max-2.json' }),
      race('Max', play(RACE, TWO_ROWS_THEN_TOP_OUT)),
      race('Ben', play(RACE, TWO_ROWS_THEN_TOP_OUT, { pace: 90 })),
      race('Helped', finished(20, { withHelp: true })),
      race('Forger', { ...forged, result: { ...forged.result, elapsed: 1 } }),
    );
    expect(others).to.be.empty;
    expect(entry.facts).to.eql(['Week 1', '4 pupils']);
    expect(entry.notes).to.have.length(2);
    expect(entry.notes[0]).to.match(/not shown: 2$/);
    expect(entry.notes[1]).to.match(/Max – .*9:30.* · Max \(2\) – .*9:45/);

    const { names, places, acts } = entry.makeShow();
    expect(names).to.eql(['Ben', 'Max', 'Max (2)', 'Zoe']);
    expect(places.map(({ competitor, place }) => `${place} ${names[competitor]}`)).to.eql([
      '1 Zoe',
      '2 Max (2)',
      '3 Ben',
      '3 Max',
    ]);
    expect(acts[0].fields.map(({ won, place, replay }) => [won, place, replay.result.lines])).to.eql([
      [true, 1, 40],
      [true, 2, 40],
      [false, 3, 2],
      [false, 3, 2],
    ]);
  });

  it('warns of copies', async () => {
    const [{ notes }] = await entriesOf(race('Ada', finished(40)), race('Ben', finished(40)));
    expect(notes.join()).to.include('copies');
  });

  it('cannot start while no round counts', async () => {
    const [entry] = await entriesOf(race('Ada', play(RACE, TOP_OUT, { withHelp: true })));
    expect(entry).to.deep.include({ notes: ['No round counts yet.'], makeShow: undefined });
  });
});
