import { Scorm12API } from 'scorm-again/scorm12';
import sinon from 'sinon';
import { PlatformAccount } from './platform-account.js';

const PAGE_STATUS = { up: 200, error: 503, expired: 303 };

/** An account whose server also answers, or fails to answer, a request for the test's page. */
export class Account extends PlatformAccount {
  constructor(options = {}) {
    super(Scorm12API, options);
  }

  visit(options) {
    window.fetch.restore?.();
    sinon
      .stub(window, 'fetch')
      .callThrough()
      .withArgs(location.href)
      .callsFake(async () => {
        if (this.connection === 'offline') throw new TypeError('Failed to fetch');
        return new Response(null, { status: PAGE_STATUS[this.connection] });
      });
    return super.visit(options);
  }
}

/** What a platform sees of a pupil who closes the page. */
export function leavePlatform() {
  window.dispatchEvent(new Event('pagehide'));
  delete window.API;
}

afterEach(() => window.API && leavePlatform());
