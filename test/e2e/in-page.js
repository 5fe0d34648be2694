/** Runs in the page: notes in `window.callbacks` how often a timer or frame callback has run, or work has gone on in a new slice. */
export function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original((...args) => (window.callbacks++, callback(...args)), ...rest);
  }
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...args) {
    window.callbacks++;
    postMessage.apply(this, args);
  };
}

/** Runs in the page: adds apps one by one, and removes each in the middle of a round, with a key held. */
export async function comeAndGo(times) {
  const nextTask = () => scheduler.postTask(() => {});
  for (let done = 0; done < times; done++) {
    const app = document.body.appendChild(document.createElement('tetris-app'));
    app.mode = 'sprint';
    await nextTask();
    app.send({ type: 'start' });
    for (const action of ['hard-drop', 'left']) app.send({ type: 'press', action });
    do await nextTask();
    while (!app.shadowRoot.querySelector('tetris-controls'));
    if (app.state.status !== 'playing') throw new Error(`The app is ${app.state.status}.`);
    app.remove();
  }
}
