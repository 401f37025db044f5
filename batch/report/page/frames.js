// Unpacks the frames that core/cases/replay_data.cpp has packed.
/* exported scentsAt, unpackFrames */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {number} size
 * @property {boolean} mistaken it is played by a wrong rule
 * @property {string[]} types of its events
 * @property {string} numbers
 * @property {string} zeroLabel of piece 0
 * @property {string[]} colours of piece 0, and of the others unless each has its own
 * @property {Record<string, string>} [styles] by the type of an event
 */
/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{from: Cell, to: Cell, style?: string}} Move */
/** @typedef {Move & {type: string, piece: number, other: number, amount: number}} Happening */
/** @typedef {{id: number, label: string, colour: string, at: Cell, out: boolean}} Placed */
/** @typedef {Placed & {facing: number, score: number|null, stunned: boolean}} Piece */
/** @typedef {{at: Cell, owner: number, life: number}} Scent */
/** @typedef {{turn: number, events: Happening[], pieces: Piece[], scents: Scent[], ringed?: Cell}} Frame */

/**
 * @param {Replay} replay
 * @return {Frame[]} with only the scents that are new in each
 */
function unpackFrames({types, numbers, zeroLabel, colours, styles}) {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  let position = 0;
  /** @type {() => number} */
  const number = () => {
    const digit = letters.indexOf(numbers[position++]);
    return digit < 32 ? digit : digit - 32 + 32 * number();
  };
  /** @type {(packed: number) => number} */
  const signed = (packed) => packed % 2 === 0 ? packed / 2 : -(packed + 1) / 2;
  const cell = () => ({row: number(), column: number()});
  /** @type {<Item>(item: () => Item) => Item[]} */
  const list = (item) => Array.from({length: number()}, item);

  const event = () => {
    const [type, piece, other, amount, from] = [types[number()], number(), number(), number(), cell()];
    const to = {row: from.row + signed(number()), column: from.column + signed(number())};
    return {type, style: styles?.[type], piece, other, amount, from, to};
  };
  /** @type {(id: number) => Piece} */
  const piece = (id) => {
    const [at, state] = [cell(), number()];
    const placed = {id, label: id ? `${id}` : zeroLabel, colour: colours[id ? 1 : 0], at, out: at.row === 0};
    return state < 5 ? {...placed, facing: state, score: null, stunned: false} :
                       {...placed, facing: 0, score: (state - 5) >> 1, stunned: state % 2 === 0};
  };

  const frames = [];
  while (position < numbers.length) {
    const [turn, events] = [number(), list(event)];
    let id = number();
    const pieces = list(() => piece(id++));
    frames.push({turn, events, pieces, scents: list(() => ({at: cell(), owner: number(), life: number()}))});
  }
  return frames;
}

/**
 * @param {Frame[]} frames
 * @param {number} index
 * @param {number} size of the board
 * @return {Scent[]} the latest on each cell, older by the turns since it was packed
 */
function scentsAt(frames, index, size) {
  /** @type {Scent[]} */
  const latest = [];
  for (let age = 0; age <= index; ++age) {
    for (const {at, owner, life} of frames[index - age].scents) {
      const cell = at.row * size + at.column;
      if (!latest[cell]) latest[cell] = {at, owner, life: life - age};
    }
  }
  return latest.filter(({life}) => life > 0);
}
