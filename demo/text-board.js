/** A board made of letters. It imports nothing: all it knows comes from the game's events. */
class TextBoard extends HTMLElement {
  #game;
  #draw = (event) => this.draw(event.detail);

  async connectedCallback() {
    // The game gives its focus to a child that can take it, and the keys follow the focus.
    this.tabIndex = 0;
    this.role = 'application';
    this.ariaLabel = this.matches(':lang(de)') ? 'Tetris-Spielfeld' : 'Tetris field';

    const game = (this.#game = this.closest('tetris-game, tetris-app'));
    game.addEventListener('tetris-state', this.#draw);
    await customElements.whenDefined(game.localName);
    this.draw(game.state);
  }

  disconnectedCallback() {
    this.#game.removeEventListener('tetris-state', this.#draw);
  }

  draw({ board, ghost, piece }) {
    const rows = board.map((row) => [...row].map((cell) => (cell === '.' ? ' .' : '[]')));
    const stamp = (shape, text) => {
      // A piece can stick out above the field, where y is negative.
      for (const [x, y] of shape?.cells ?? []) if (y >= 0) rows[y][x] = text;
    };
    stamp(ghost, '::');
    stamp(piece, '##');

    const lines = rows.map((row) => `|${row.join('')}|`);
    this.textContent = [...lines, `+${'-'.repeat(20)}+`].join('\n');
  }
}

customElements.define('text-board', TextBoard);
