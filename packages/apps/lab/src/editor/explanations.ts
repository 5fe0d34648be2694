import type { BotPlacement, BotView } from '@tetris-elements/bots';
import type { Translator } from '@tetris-elements/i18n';

/** Names with their explanations, in the order in which they are suggested. */
export type Explanations<Name extends string = string> = Readonly<Record<Name, string>>;

export function viewNames({ msg }: Translator): Explanations<keyof BotView> {
  return {
    placements: msg('Every place where the piece can land. Return one of them.', {
      id: 'lab.name.view.placements',
      desc: 'Explains a name in the code',
    }),
    board: msg('The field now: 20 rows of text from the top down. A dot is an empty cell.', {
      id: 'lab.name.view.board',
      desc: 'Explains a name in the code',
    }),
    piece: msg('The piece that is to be placed now.', {
      id: 'lab.name.view.piece',
      desc: 'Explains a name in the code',
    }),
    next: msg('The letters of the next pieces, as a list.', {
      id: 'lab.name.view.next',
      desc: 'Explains a name in the code',
    }),
    hold: msg('The letter of the held piece, or null.', {
      id: 'lab.name.view.hold',
      desc: 'Explains a name in the code',
    }),
    lines: msg('How many rows have been cleared so far.', {
      id: 'lab.name.view.lines',
      desc: 'Explains a name in the code',
    }),
    score: msg('The points so far.', { id: 'lab.name.view.score', desc: 'Explains a name in the code' }),
    level: msg('The level of the round.', { id: 'lab.name.view.level', desc: 'Explains a name in the code' }),
    pieces: msg('How many pieces have been placed so far.', {
      id: 'lab.name.view.pieces',
      desc: 'Explains a name in the code',
    }),
    rules: msg('The name of the rules.', { id: 'lab.name.view.rules', desc: 'Explains a name in the code' }),
    mode: msg('The name of the mode.', { id: 'lab.name.view.mode', desc: 'Explains a name in the code' }),
    variant: msg('What differs from the usual rules, or null.', {
      id: 'lab.name.view.variant',
      desc: 'Explains a name in the code',
    }),
    streak: msg('How many pieces one after another have cleared rows.', {
      id: 'lab.name.view.streak',
      desc: 'Explains a name in the code',
    }),
    backToBack: msg('true if the last clear was four rows or a T-spin.', {
      id: 'lab.name.view.back-to-back',
      desc: 'Explains a name in the code',
    }),
    incoming: msg('How many rows from the opponent are about to rise.', {
      id: 'lab.name.view.incoming',
      desc: 'Explains a name in the code',
    }),
    opponentBoard: msg('The opponent’s field, or null.', {
      id: 'lab.name.view.opponent-board',
      desc: 'Explains a name in the code',
    }),
  };
}

export function placementNames({ msg }: Translator): Explanations<keyof BotPlacement> {
  return {
    board: msg('The field after this move, without the full rows.', {
      id: 'lab.name.placement.board',
      desc: 'Explains a name in the code',
    }),
    lines: msg('How many rows this move clears.', {
      id: 'lab.name.placement.lines',
      desc: 'Explains a name in the code',
    }),
    cells: msg('Where the piece lands: four times [x, y]. A larger y is lower.', {
      id: 'lab.name.placement.cells',
      desc: 'Explains a name in the code',
    }),
    loses: msg('true if this move loses the round.', {
      id: 'lab.name.placement.loses',
      desc: 'Explains a name in the code',
    }),
    type: msg('The letter of the piece that is placed.', {
      id: 'lab.name.placement.type',
      desc: 'Explains a name in the code',
    }),
    attack: msg('How many rows this move sends to the opponent.', {
      id: 'lab.name.placement.attack',
      desc: 'Explains a name in the code',
    }),
    hold: msg('true if this move swaps the piece with the held one first.', {
      id: 'lab.name.placement.hold',
      desc: 'Explains a name in the code',
    }),
    spin: msg('The kind of T-spin, or null.', {
      id: 'lab.name.placement.spin',
      desc: 'Explains a name in the code',
    }),
    actions: msg('The key presses that lead here, as a list.', {
      id: 'lab.name.placement.actions',
      desc: 'Explains a name in the code',
    }),
  };
}

export function pieceNames({ msg }: Translator): Explanations<keyof BotView['piece']> {
  return {
    type: msg('The letter of the piece, such as T.', {
      id: 'lab.name.piece.type',
      desc: 'Explains a name in the code',
    }),
    cells: msg('Where the piece is now: four times [x, y].', {
      id: 'lab.name.piece.cells',
      desc: 'Explains a name in the code',
    }),
    orientation: msg('How often the piece is turned to the right: 0 to 3.', {
      id: 'lab.name.piece.orientation',
      desc: 'Explains a name in the code',
    }),
  };
}

export function helperNames({ msg }: Translator): Explanations {
  return {
    heights: msg('heights(board) gives the heights of the ten columns.', {
      id: 'lab.name.helpers.heights',
      desc: 'Explains a name in the code',
    }),
    holes: msg('holes(board) counts the empty cells under a block.', {
      id: 'lab.name.helpers.holes',
      desc: 'Explains a name in the code',
    }),
    roughness: msg('roughness(board) adds up the steps between neighbouring columns.', {
      id: 'lab.name.helpers.roughness',
      desc: 'Explains a name in the code',
    }),
  };
}

export function listNames({ msg }: Translator): Explanations {
  return {
    length: msg('How many entries a list has, or how many characters a text has.', {
      id: 'lab.name.list.length',
      desc: 'Explains a name in the code',
    }),
    includes: msg('includes(x) is true if x is in it.', {
      id: 'lab.name.list.includes',
      desc: 'Explains a name in the code',
    }),
  };
}

export function consoleNames({ msg }: Translator): Explanations {
  return {
    log: msg('console.log(x) shows x in the output.', {
      id: 'lab.name.console.log',
      desc: 'Explains a name in the code',
    }),
  };
}

export function mathNames({ msg }: Translator): Explanations {
  return {
    max: msg('Math.max(a, b) gives the larger number.', {
      id: 'lab.name.math.max',
      desc: 'Explains a name in the code',
    }),
    min: msg('Math.min(a, b) gives the smaller number.', {
      id: 'lab.name.math.min',
      desc: 'Explains a name in the code',
    }),
    abs: msg('Math.abs(x) gives x without its minus sign.', {
      id: 'lab.name.math.abs',
      desc: 'Explains a name in the code',
    }),
    floor: msg('Math.floor(x) rounds x down.', {
      id: 'lab.name.math.floor',
      desc: 'Explains a name in the code',
    }),
  };
}
