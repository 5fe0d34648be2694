import { applyInput, startRound, WIDTH } from 'tetris-elements/engine';

/** Every plan worth trying: turn, slide to one side, drop. */
function* plans() {
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -5; shift <= 5; shift++) {
      const slide = Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right');
      yield [...Array(turns).fill('rotate-right'), ...slide, 'hard-drop'];
    }
  }
}

/** The engine never changes a round, so trying a plan costs nothing. */
function tryOut(round, plan) {
  for (const action of plan) {
    round = applyInput(round, { type: 'press', action }).round;
    round = applyInput(round, { type: 'release', action }).round;
  }
  return round;
}

/** Holes are bad, and so is a rough or high stack. Change the weights and watch. */
function badness({ stack, outcome }) {
  if (outcome) return Infinity;
  const column = (x) => stack.map((row) => row[x]).join('');
  const piles = Array.from({ length: WIDTH }, (_, x) => column(x).replace(/^\.+/, ''));
  const holes = piles.join('').split('.').length - 1;
  const steps = piles.slice(1).reduce((sum, pile, x) => sum + Math.abs(pile.length - piles[x].length), 0);
  return 8 * holes + steps + stack.length;
}

export function bestPlan({ rules, board, piece }) {
  const round = startRound({ rules, startBoard: board, queue: piece.type });
  const rated = [...plans()].map((plan) => ({ plan, cost: badness(tryOut(round, plan)) }));
  return rated.sort((a, b) => a.cost - b.cost || a.plan.length - b.plan.length)[0].plan;
}

/** Plays whenever the game runs, with the commands that a key would send. */
export function letBotPlay(game, millisecondsPerMove) {
  let plan = [];
  let timer;

  function move() {
    if (plan.length === 0) plan = bestPlan(game.state);
    const action = plan.shift();
    game.send({ type: 'press', action });
    game.send({ type: 'release', action });
    follow();
  }

  function follow() {
    const { status } = game.state;
    clearTimeout(timer);
    if (status === 'playing') timer = setTimeout(move, millisecondsPerMove());
    else if (status !== 'paused') plan = [];
  }

  game.addEventListener('tetris-state', follow);
}
