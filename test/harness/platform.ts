import { Scorm12API } from 'scorm-again/scorm12';

/**
 * A pupil's account in a learning platform, played by scorm-again. Like a server it has only what was
 * committed, and it resumes only a visit that was suspended.
 */
export class Account {
  /** The `cmi` values of the last commit. */
  stored;

  constructor(name, cmi = {}) {
    this.stored = { suspend_data: '', ...cmi, core: { student_name: name, exit: 'suspend', ...cmi.core } };
  }

  /** Offers a new visit to the page, and returns its API. */
  visit(page = window) {
    const api = new Scorm12API({ logLevel: 5, mastery_override: true });
    const { core, suspend_data, student_data } = this.stored;
    const { student_name, lesson_status, score } = core;
    api.loadFromJSON({
      cmi:
        core.exit === 'suspend'
          ? { core: { student_name, lesson_status, score, credit: 'credit' }, suspend_data, student_data }
          : { core: { student_name } },
    });
    for (const call of ['LMSCommit', 'LMSFinish']) {
      api.on(call, () => (this.stored = api.renderCMIToJSONObject().cmi));
    }
    page.API = api;
    return api;
  }

  get grade() {
    return [this.stored.core.score?.raw, this.stored.core.lesson_status];
  }
}

/** What a platform sees of a pupil who closes the page. */
export function leavePlatform() {
  window.dispatchEvent(new Event('pagehide'));
  delete window.API;
}

afterEach(() => window.API && leavePlatform());
