const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const MASTERY = 'cmi.student_data.mastery_score';
const CLOSED = ['completed', 'passed', 'failed'];
const WRITE_ONLY = /^cmi\.(interactions|core\.(exit|session_time))/;

/**
 * A pupil's account in a learning platform that behaves and fails as Moodle 4.3 does. The element tests and the tests of
 * the build both use it. scorm-again checks the calls and their values, and this class plays the server.
 */
export class PlatformAccount {
  /** The values that have reached the server, by name. */
  stored;
  /** Each score that the server has held in this attempt. */
  scores = [];
  /** With `error` or `expired` a commit fails. With `offline` it is lost and reports success. */
  connection = 'up';
  /** So many of the next commits fail, whatever the connection. */
  failures = 0;
  commits = 0;

  /** `dropsProgress` is not Moodle's way: some platforms forget the progress of a closed attempt. */
  constructor(
    Api,
    { name = '', id = crypto.randomUUID(), stored = {}, masteryScore = '', dropsProgress = false },
  ) {
    Object.assign(this, { Api, name, id, stored, masteryScore, dropsProgress });
  }

  get grade() {
    return [this.stored[SCORE], this.stored[STATUS]];
  }

  /** A new attempt, and also what is left when the teacher deletes one. */
  newAttempt() {
    this.stored = {};
    this.scores = [];
  }

  /** Offers a new visit to the page, and returns its API. An attempt that is closed opens as a review. */
  visit({ page = window, mode, credit } = {}) {
    const isClosed = CLOSED.includes(this.stored[STATUS]);
    if (isClosed && this.dropsProgress) delete this.stored['cmi.suspend_data'];
    mode ??= isClosed && !this.dropsProgress ? 'review' : 'normal';
    credit ??= mode === 'normal' ? 'credit' : 'no-credit';
    const entry = this.stored['cmi.core.exit'] === 'suspend' ? 'resume' : '';
    const checker = new this.Api({ logLevel: 5 });
    checker.loadFromFlattenedJSON({
      ...Object.fromEntries(Object.entries(this.stored).filter(([name]) => !WRITE_ONLY.test(name))),
      'cmi.core.student_id': this.id,
      'cmi.core.student_name': this.name,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': credit,
      'cmi.core.entry': this.stored[STATUS] ? entry : 'ab-initio',
      [MASTERY]: this.masteryScore,
    });
    const values = { ...this.stored };
    const sent = { ...this.stored };
    let error = '0';
    const checked =
      (call) =>
      (...given) => {
        const answer = checker[call](...given);
        error = checker.LMSGetLastError();
        return answer;
      };
    // A commit sends only what has changed, and counts it as sent whatever becomes of the request.
    const commit = () => {
      const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
      Object.assign(sent, values);
      const isAccepted = this.receive(Object.fromEntries(changes));
      error = isAccepted ? '0' : '101';
      return String(isAccepted);
    };
    const api = {
      isFinished: false,
      LMSInitialize: checked('LMSInitialize'),
      LMSGetValue: checked('LMSGetValue'),
      LMSGetLastError: () => error,
      LMSSetValue(name, value) {
        const answer = checked('LMSSetValue')(name, value);
        if (answer === 'true') values[name] = name.includes('.score.') ? String(Number(value)) : value;
        return answer;
      },
      LMSCommit: commit,
      LMSFinish: () => {
        api.isFinished = true;
        values[STATUS] ??= 'completed';
        if (mode === 'normal' && credit === 'credit' && this.masteryScore && SCORE in values)
          values[STATUS] = Number(values[SCORE]) >= Number(this.masteryScore) ? 'passed' : 'failed';
        return commit();
      },
    };
    return (page.API = api);
  }

  /** Moodle stores whatever arrives, also in a preview. */
  receive(changes) {
    this.commits++;
    if (this.failures) {
      this.failures--;
      return false;
    }
    if (this.connection === 'offline' || !navigator.onLine) return true;
    if (this.connection !== 'up') return false;
    Object.assign(this.stored, changes);
    if (SCORE in changes) this.scores.push(Number(changes[SCORE]));
    return true;
  }
}
