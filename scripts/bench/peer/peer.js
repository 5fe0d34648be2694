import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';

const layout = ({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) =>
  h(
    'div',
    { id: 'peer' },
    h(HeldPiece),
    h(Gameboard),
    h(PieceQueue),
    h('p', null, points, ' / ', linesCleared),
  );

createRoot(document.querySelector('main')).render(h(Tetris.default ?? Tetris, null, layout));
