// Plays a replay, and shows an explanation. report/replay_data.cpp packs what this unpacks.
/* global drawFrame, make, say */
/* exported showExplanation */

/** @typedef {{game: string, size: number, types: string[], numbers: string}} Replay */
/** @typedef {{sections: {heading: string, lines: string[], verbatim: string}[], replay?: Replay}} Explanation */

/**
 * @param {Replay} replay
 * @return {Frame[]} with only the scents that are new in each
 */
function unpack({types, numbers}) {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  let position = 0;
  /** @type {() => number} */
  const number = () => {
    const digit = letters.indexOf(numbers[position++]);
    return digit < 32 ? digit : digit - 32 + 32 * number();
  };
  const cell = () => ({row: number(), column: number()});
  /** @type {<Item>(item: () => Item) => Item[]} */
  const list = (item) => Array.from({length: number()}, item);

  const frames = [];
  while (position < numbers.length) {
    const turn = number();
    const events = list(
        () => ({type: types[number()], piece: number(), other: number(), amount: number(), from: cell(), to: cell()}));
    let id = number();
    const pieces = list(() => {
      const [at, state] = [cell(), number()];
      const scored = state >= 5;
      return {
        id: id++,
        at,
        out: at.row === 0,
        facing: scored ? 0 : state,
        score: scored ? (state - 5) >> 1 : null,
        stunned: scored && state % 2 === 0
      };
    });
    frames.push({turn, events, pieces, scents: list(() => ({at: cell(), owner: number(), life: number()}))});
  }
  return frames;
}

class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.frames = unpack(replay);
    this.index = 0;
    this.timer = 0;

    this.canvas = make('canvas', {'width': '1400', 'height': '1400', 'role': 'img', 'aria-label': say('replay.title')});
    this.canvas.style.setProperty('--widest', `${(replay.size + 1.5) * 5}rem`);
    this.slider =
        make('input', {'type': 'range', 'max': String(this.frames.length - 1), 'aria-label': say('replay.title')});
    this.slider.oninput = () => this.show(Number(this.slider.value));
    this.speed = make('select', {}, ...[1, 4, 16, 60].map((speed) => make('option', {}, String(speed))));
    this.speed.selectedIndex = this.frames.length > 30 ? 1 : 0;
    this.speed.onchange = () => this.setPlaying(this.timer !== 0);
    this.heading = make('h3', {'class': 'turn', 'aria-live': 'polite'});
    this.events = make('ol', {class: 'events'});
    this.scores = make('div', {class: 'scores'});

    /** @type {Record<string, () => void>} */
    this.actions = {
      ' ': () => this.setPlaying(this.timer === 0),
      'arrowleft': () => this.show(this.index - 1),
      'arrowright': () => this.show(this.index + 1),
      'n': () => this.jump(1),
      'p': () => this.jump(-1),
      'home': () => this.show(0),
      'end': () => this.show(this.frames.length - 1),
    };
    this.buttons = [['play', ' '], ['back', 'arrowleft'], ['step', 'arrowright'], ['jump', 'n']].map(([label, key]) => {
      return Object.assign(make('button', {}, say(`replay.${label}`)), {onclick: this.actions[key]});
    });
    const bar = make(
        'div', {class: 'bar'}, ...this.buttons, this.slider, make('label', {}, `${say('replay.speed')} `, this.speed));
    const stage = make('div', {class: 'stage'}, this.canvas, make('div', {}, this.heading, this.scores, this.events));
    const help = make('p', {class: 'faint'}, say(`${replay.game}.page-key`), make('br', {}), say('replay.keys'));
    this.element = make('section', {class: 'player', tabindex: '0'}, bar, stage, help);

    document.addEventListener('keydown', (event) => this.onKey(event));
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.show(this.index));
    // Its colours can be read only once it is on the page.
    queueMicrotask(() => this.show(0));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const action = this.actions[event.key.toLowerCase()] ||
        (/^Key/.test(event.code) && this.actions[event.code.slice(3).toLowerCase()]);
    const mine = this.element.contains(target) ||
        (target === document.body && document.querySelector('.player') === this.element);
    const native = target.tagName === 'SELECT' || (target.tagName === 'BUTTON' && event.key === ' ');
    if (!action || !mine || native || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.timer);
    if (playing && this.index === this.frames.length - 1) this.show(0);
    const advance = () => this.index + 1 < this.frames.length ? this.show(this.index + 1) : this.setPlaying(false);
    this.timer = playing ? setInterval(advance, 1000 / Number(this.speed.value)) : 0;
    this.buttons[0].textContent = say(playing ? 'replay.pause' : 'replay.play');
  }

  /** @param {number} direction */
  jump(direction) {
    for (let index = this.index + direction; this.frames[index]; index += direction) {
      if (this.frames[index].events.some(({type}) => /^(hit|bounce|collision)/.test(type))) return this.show(index);
    }
  }

  /** @return {Scent[]} the latest on each cell, older by the turns since it was packed */
  scents() {
    /** @type {Scent[]} */
    const latest = [];
    for (let age = 0; age <= this.index; ++age) {
      for (const {at, owner, life} of this.frames[this.index - age].scents) {
        const cell = at.row * this.replay.size + at.column;
        if (!latest[cell]) latest[cell] = {at, owner, life: life - age};
      }
    }
    return latest.filter(({life}) => life > 0);
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.frames.length - 1));
    const frame = this.frames[this.index];
    const game = this.replay.game;
    drawFrame(this.canvas, this.replay.size, {...frame, scents: this.scents()});
    this.slider.value = String(this.index);
    this.heading.textContent = frame.turn === 0 ? say('replay.start') : say(`${game}.turn`, frame.turn);

    /** @type {string[]} */
    const sentences = [];
    for (const {type, piece, other, from, to, amount} of frame.events) {
      const words = say(
          `${game}.event.${type}`, piece, other, `(${from.row}, ${from.column})`, `(${to.row}, ${to.column})`, amount);
      sentences.push(words.startsWith(',') ? sentences.pop() + words : words);
    }
    this.events.replaceChildren(...sentences.map((sentence) => make('li', {}, sentence)));
    const scores = frame.pieces.filter(({score}) => score !== null).map(({id, score, out, stunned}) => {
      return make(
          'span', {}, `${id}: `, make('b', {}, String(score)),
          out ? ` ${say('replay.out')}` :
              stunned ? ` ${say('replay.stunned')}` :
                        '');
    });
    this.scores.replaceChildren(scores.length > 0 ? say('replay.scores') : '', ...scores);
  }
}

/**
 * @param {Explanation} explanation
 * @return {Node[]}
 */
function showExplanation({sections, replay}) {
  /** @type {Node[]} */
  const nodes = sections.map(({heading, lines, verbatim}) => {
    const paragraphs = lines.map((line) => make('p', {class: line.startsWith(' ') ? 'rule' : ''}, line));
    const brief = lines.length === 0 && verbatim !== '' && verbatim.split('\n').every((line) => line.length < 40);
    return make(
        'div', {class: brief ? 'brief' : ''}, make('h3', {}, heading), ...paragraphs,
        verbatim ? make('pre', {}, verbatim) : '');
  });
  return [make('section', {class: 'explanation'}, ...nodes), ...(replay ? [new Player(replay).element] : [])];
}
