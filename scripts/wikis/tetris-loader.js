/* Puts the game into each <div class="tetris" data-mode="dig">. It is ES5, because wikis' minifiers need that. */
(function (address) {
  var ATTRIBUTES = '%ATTRIBUTES%'.split(' ');
  var RESERVED_SPACE = '%CSS%';
  var WIKI_DATA = /^data-(mw|ve|parsoid|mce)\b/;
  var IGNORES = { en: 'Tetris ignores ', de: 'Tetris ignoriert die Angabe ', fr: 'Tetris ignore ' };
  var candidates = document.getElementsByClassName('tetris');
  var observer = new MutationObserver(fillAll);
  var script;

  function fillAll() {
    [].slice.call(candidates).filter(needsGame).forEach(fill);
  }

  /* In a rich-text editor the game would be saved as a part of the text. */
  function needsGame(div) {
    var isParsed = div.nextSibling || document.readyState !== 'loading';
    var isFilled = div.querySelector(':scope > tetris-app');
    if (div.localName !== 'div' || !isParsed || isFilled) return false;
    return !div.parentElement.closest('[contenteditable]');
  }

  function fill(div) {
    if (!script && !customElements.get('tetris-app')) load();
    var app = document.createElement('tetris-app');
    /* The game hides only the first run of text. A div that was not closed holds the rest of the page. */
    while (div.firstChild && isInline(div.firstChild)) app.appendChild(div.firstChild);
    div.prepend(app);
    app.addEventListener('tetris-error', function (event) {
      if (event.detail.code === 'invalid-attribute') report(app, event.detail.message);
    });
    div.getAttributeNames().forEach(function (name) {
      if (name.indexOf('data-') !== 0 || WIKI_DATA.test(name)) return;
      if (ATTRIBUTES.indexOf(name.slice(5)) >= 0) app.setAttribute(name.slice(5), div.getAttribute(name));
      else report(app, name + ' is ignored: the names are ' + ATTRIBUTES.join(', ') + '.');
    });
  }

  function isInline(node) {
    return node.nodeType !== Node.ELEMENT_NODE || getComputedStyle(node).display === 'inline';
  }

  /* An editor doesn't look at the console, so a mistake is shown above the game. Its reason stays English. */
  function report(app, message) {
    var parts = /^([^]*) is ignored: ([^]*)\.$/.exec(message) || [message, message];
    var words = IGNORES[document.documentElement.lang.slice(0, 2)] || IGNORES.en;
    var reason = document.createElement('span');
    reason.lang = 'en';
    reason.textContent = parts[2] ? ' (' + parts[2] + ')' : '';
    var note = document.createElement('div');
    /* The wikis have a style for "error", and Moodle has one for "text-danger". */
    note.className = 'tetris-problem error text-danger';
    note.style.cssText = 'margin-bottom: 0.5em; font-size: 0.9em; overflow-wrap: anywhere';
    note.append(words + parts[1], reason, '.');
    app.before(note);
  }

  /* The loader's own query, such as ?v=2, is passed on, so that it renews both files in the browser's cache. */
  function load() {
    var own = new URL(address, location.href);
    script = document.createElement('script');
    script.src = new URL('tetris.classic.js' + own.search, own);
    var sheet = new CSSStyleSheet();
    sheet.replaceSync(RESERVED_SPACE);
    document.adoptedStyleSheets.push(sheet);
    script.onload = script.onerror = function () {
      if (!customElements.get('tetris-app')) restoreText();
    };
    document.head.appendChild(script);
  }

  function restoreText() {
    observer.disconnect();
    document.removeEventListener('DOMContentLoaded', fillAll);
    document.querySelectorAll('div.tetris > tetris-app').forEach(function (app) {
      app.replaceWith.apply(app, app.childNodes);
    });
  }

  observer.observe(document, { childList: true, subtree: true });
  document.addEventListener('DOMContentLoaded', fillAll);
  fillAll();
})(document.currentScript.src);
