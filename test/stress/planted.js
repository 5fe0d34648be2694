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
      const shadowIn = (parent) =>
        parent.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
      const dialog = shadowIn(shadowIn(game)).appendChild(document.createElement('dialog'));
      game.addEventListener('tetris-lock', () => game.isConnected && dialog.showModal());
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
  'an opponent’s field that stops rendering': {
    complaint: /^The opponent’s field shows/,
    plant: () => void (document.querySelector('#game tetris-opponent').shouldUpdate = () => false),
  },
  'a game that never looks whether it is seen': {
    complaint: /^Unseen/,
    plant() {
      const { observe } = IntersectionObserver.prototype;
      IntersectionObserver.prototype.observe = function (element) {
        if (element.localName === 'dialog') observe.call(this, element);
      };
    },
  },
  'a dialog that stays in a hidden game': {
    complaint: /is hidden, and blocks the page/,
    plant() {
      for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
        const { observe } = prototype;
        prototype.observe = function (element) {
          if (element.localName !== 'dialog') observe.call(this, element);
        };
      }
    },
  },
  'a task that is solved without being won': {
    monkey: 'lesson',
    complaint: /^Progress: .* has solved true/,
    plant() {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        setItem.call(
          this,
          key,
          this === localStorage ? text.replace('"solved":false', '"solved":true') : text,
        );
      };
    },
  },
  'progress that a reload loses': {
    monkey: 'lesson',
    complaint: /^Progress: .* has (solved false|attempts 0)/,
    plant: () => addEventListener('pagehide', () => localStorage.clear()),
  },
  'a lesson whose buttons are hidden': {
    monkey: 'lesson',
    complaint: /^Stuck: the lesson/,
    plant() {
      const text = '#lesson::part(start), #lesson::part(retry), #lesson::part(resume) { display: none }';
      document.head.append(Object.assign(document.createElement('style'), { textContent: text }));
    },
  },
  'a page that stays locked behind a closed window': {
    monkey: 'embed',
    complaint: /^Scrolling is off/,
    plant: () => addEventListener('tetris-lock', () => (document.body.style.overflow = 'hidden')),
  },
  'a button that "without" does not leave out': {
    monkey: 'embed',
    complaint: /^The app offers "quit"/,
    plant: () =>
      void Object.defineProperty(document.querySelector('#app'), 'without', { get: () => 'quit', set() {} }),
  },
  'a challenge with other pieces in one game': {
    monkey: 'embed',
    complaint: /^The challenge .* deals/,
    plant() {
      const change = ({ detail }) => ({ ...detail, next: [...detail.next].reverse() });
      const { dispatchEvent } = EventTarget.prototype;
      document.querySelector('#game').dispatchEvent = function (event) {
        if (event.type === 'tetris-state') Object.defineProperty(event, 'detail', { value: change(event) });
        return dispatchEvent.call(this, event);
      };
    },
  },
  'an answer that a reload loses': {
    monkey: 'course',
    complaint: /^An answer is lost after a reload/,
    plant: () => addEventListener('pagehide', () => localStorage.clear()),
  },
  'a sandbox that is never removed': {
    monkey: 'course',
    complaint: /^Left over: a frame/,
    plant: () => void (HTMLIFrameElement.prototype.remove = () => {}),
  },
  'a worker that is never ended': {
    monkey: 'studio',
    complaint: /^Left over: a worker/,
    plant() {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
      Worker.prototype.terminate = () => {};
    },
  },
  'a show that plays on after it is closed': {
    monkey: 'studio',
    complaint: /^Left over: an animation/,
    plant: () => void (window.cancelAnimationFrame = () => {}),
  },
  'a podium in the wrong order': {
    monkey: 'studio',
    complaint: /^The podium has/,
    plant() {
      customElements.get('tetris-studio-show').addInitializer((player) =>
        player.addController({
          hostConnected() {
            const { show } = player;
            const places = show.places.map((row, index) => ({ ...row, competitor: index }));
            player.show = { ...show, places };
          },
        }),
      );
    },
  },
  'a hidden result that shows': {
    monkey: 'studio',
    complaint: /^A hidden result shows/,
    plant() {
      const { prototype } = customElements.get('tetris-studio-contest');
      const { render } = prototype;
      prototype.render = function () {
        const { contests } = this.model;
        const { of } = contests;
        contests.of = (name) => of.call(contests, name) && { ...of.call(contests, name), isHidden: false };
        const template = render.call(this);
        delete contests.of;
        return template;
      };
    },
  },
  'hand-ins that a reload loses': {
    monkey: 'studio',
    complaint: /^A result is lost/,
    plant() {
      const studio = document.querySelector('tetris-studio');
      const results = () => studio.shadowRoot.querySelector('tetris-studio-results');
      addEventListener('drop', () => (results().store.put = async () => {}), true);
    },
  },
  'a draft that is not stored': {
    monkey: 'studio',
    complaint: /^The draft is lost/,
    plant() {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (!key.includes('/unsaved-')) setItem.call(this, key, text);
      };
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record, ...rest) {
        const request = put.call(this, record, ...rest);
        if (this.name === 'lessons') this.delete(record.id);
        return request;
      };
    },
  },
  'a bot that is not stored': {
    monkey: 'studio',
    complaint: /^A bot is lost/,
    plant() {
      // The page reads back only the bots that it has written itself, so a reload loses them.
      const written = new Set();
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record, ...rest) {
        written.add(record.id);
        return put.call(this, record, ...rest);
      };
      const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
      Object.defineProperty(IDBRequest.prototype, 'result', {
        get() {
          const result = get.call(this);
          const isBotList = this.source?.name === 'bots' && Array.isArray(result);
          return isBotList ? result.filter(({ id }) => written.has(id)) : result;
        },
      });
    },
  },
  'a studio that stays on one tab': {
    monkey: 'studio',
    complaint: /^Stuck: the studio/,
    plant() {
      const isOnTab = (event) => event.composedPath().some(({ role }) => role === 'tab');
      addEventListener('click', (event) => isOnTab(event) && event.stopImmediatePropagation(), true);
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
