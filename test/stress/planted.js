// Faults to plant in the page, one for each invariant. A run that misses one proves nothing by passing.

export const PLANTED = {
  'a listener that throws': {
    complaint: /^Exception: TypeError/,
    plant: () => addEventListener('tetris-lock', ({ detail }) => detail.missing.field),
  },
  'a rejection that nobody handles': {
    complaint: /^Exception: Unhandled/,
    plant() {
      // The browser reports no rejection from a script that its driver has run.
      const text = `addEventListener('tetris-exit', () => Promise.reject(new Error('planted')))`;
      document.head.append(Object.assign(document.createElement('script'), { text }));
    },
  },
  'a board that stops rendering': {
    complaint: /^The board shows/,
    plant: () => void (document.querySelector('#game tetris-board').shouldUpdate = () => false),
  },
  'an app that stops rendering': {
    complaint: /^The app shows/,
    plant: () => void (document.querySelector('#app').shouldUpdate = () => false),
  },
  'a dialog that opens over play': {
    complaint: /lies over a playing round/,
    plant() {
      const game = document.querySelector('#game');
      const { send } = game;
      game.send = (command) => (command?.type === 'pause' && game.isConnected) || send.call(game, command);
    },
  },
  'buttons that are hidden': {
    complaint: /^Stuck: the app/,
    plant() {
      const text = '#app::part(start), #app::part(pause), #app::part(resume) { display: none }';
      document.head.append(Object.assign(document.createElement('style'), { textContent: text }));
    },
  },
  'a key that is held after a pause': {
    complaint: /^Held/,
    plant() {
      for (const game of document.querySelectorAll('#app, #game')) {
        const { send } = game;
        game.send = (command) => {
          send.call(game, command);
          if (command?.type === 'resume') send.call(game, { type: 'press', action: 'left', source: 'stuck' });
        };
      }
    },
  },
  'a timer that never stops': {
    complaint: /^A timer runs/,
    plant: () => void setInterval(() => {}, 1000),
  },
  'a save that is not written': {
    complaint: /^A confirmed save is lost/,
    plant() {
      IDBObjectStore.prototype.add = function () {
        return this.count();
      };
    },
  },
};

/** For the browser that gets killed: the page says yes before it has written anything. */
export function confirmEarly() {
  addEventListener(
    'tetris-save',
    ({ detail }) => {
      window.confirmed(JSON.stringify(detail.round));
    },
    true,
  );
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (record) {
    // Keeps the transaction open for a while, so that a kill finds it unfinished.
    for (let requests = 0; requests < 2000; requests++) this.count();
    return add.call(this, record);
  };
}
