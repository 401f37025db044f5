// Plays a replay: its controls, and the events and scores of the turn.
/* global Viewport, clamp, make, pageData, say, scentsAt, unpackFrames */
/* exported Player */

/**
 * Under a mistake the right rule's reason may be untrue, so an event is told in its plain form, which gives none.
 * @param {Replay} replay
 * @param {Happening[]} events
 * @return {string[]} a message that starts with a comma goes on with the sentence before it
 */
function narrate({game, mistaken}, events) {
  /** @type {string[]} */
  const sentences = [];
  for (const {type, piece, other, from, to, amount} of events) {
    const cells = [from, to].map(({row, column}) => `(${row}, ${column})`);
    const key = `${game}.event.${type}`;
    const words =
        say(mistaken && `${key}.plain` in pageData.messages ? `${key}.plain` : key, piece, other, ...cells, amount);
    sentences.push(words.startsWith(',') ? sentences.pop() + words : words);
  }
  return sentences;
}

/**
 * @param {Piece} piece
 * @return {Node}
 */
function showScore({id, score, out, stunned}) {
  const state = [out && say('replay.out'), stunned && say('replay.stunned')].find(Boolean);
  return make('span', {}, `${id}: `, make('b', {}, String(score)), state ? ` ${state}` : '');
}

/**
 * @param {Element} player
 * @return {boolean} a sliver at the window's edge does not count, unless the player has the focus
 */
function isInView(player) {
  const {top, bottom} = player.getBoundingClientRect();
  const sliver = player.contains(document.activeElement) ? 0 : Math.min(160, innerHeight / 3);
  return bottom > sliver && top < innerHeight - sliver;
}

class Player {
  /**
   * @param {Replay} replay
   * @param {number} turn to open at
   */
  constructor(replay, turn = 0) {
    this.replay = replay;
    this.frames = unpackFrames(replay);
    this.index = 0;
    this.timer = 0;
    this.viewport = new Viewport(replay, this.frames[0]);

    /** @type {Record<string, () => void>} by key */
    this.actions = {
      ' ': () => this.setPlaying(this.timer === 0),
      'arrowleft': () => this.stopAt(this.index - 1),
      'arrowright': () => this.stopAt(this.index + 1),
      'n': () => this.jump(1),
      'p': () => this.jump(-1),
      'home': () => this.stopAt(0),
      'end': () => this.stopAt(Infinity),
      '+': () => this.viewport.zoomIn.click(),
      '-': () => this.viewport.zoomOut.click(),
      'w': () => this.viewport.pan(-2, 0),
      'a': () => this.viewport.pan(0, -2),
      's': () => this.viewport.pan(2, 0),
      'd': () => this.viewport.pan(0, 2),
    };
    this.buttons = [['play', ' '], ['back', 'arrowleft'], ['step', 'arrowright'], ['jump', 'n']].map(([label, key]) => {
      return Object.assign(make('button', {}, say(`replay.${label}`)), {onclick: this.actions[key]});
    });

    // A replay may hold only some of the game's turns, one after another.
    const first = this.frames[0].turn;
    const range = {min: String(first), max: String(first + this.frames.length - 1)};
    this.slider = make('input', {...range, 'type': 'range', 'aria-label': say('replay.turn')});
    this.box = make('input', {...range, type: 'number'});
    for (const input of [this.slider, this.box]) {
      input.oninput = () => input.value !== '' && this.stopAt(Math.round(Number(input.value)) - first);
    }
    this.speed = make('select', {}, ...[1, 4, 16, 60].map((speed) => make('option', {}, String(speed))));
    this.speed.selectedIndex = this.frames.length > 30 ? 1 : 0;
    this.speed.onchange = () => this.setPlaying(this.timer !== 0);
    this.heading = make('h2', {'class': 'turn', 'aria-live': 'polite'});
    this.events = make('ol', {class: 'events', tabindex: '0'});
    this.scores = make('div', {class: 'scores'});
    this.element = this.layOut();

    this.listening = new AbortController();
    const {signal} = this.listening;
    document.addEventListener('keydown', (event) => this.onKey(event), {signal});
    // Firefox presses a button when Space is let go, whatever became of its keydown.
    this.element.onkeyup = (event) => event.key === ' ' && this.actionFor(event) && event.preventDefault();
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.show(this.index), {signal});
    // Its colours and its width can be read only once it is on the page.
    queueMicrotask(() => this.show(turn - first));
  }

  /** For a player that is being replaced. */
  close() {
    this.setPlaying(false);
    this.listening.abort();
  }

  /** @return {HTMLElement} */
  layOut() {
    const turn = make('label', {}, `${say('replay.turn')} `, this.box, ` / ${this.box.max}`);
    const speed = make('label', {}, `${say('replay.speed')} `, this.speed);
    const bar = make('div', {class: 'bar'}, ...this.buttons, turn, this.slider, speed);
    const side = make('div', {}, this.viewport.controls, this.heading, this.scores, this.events);
    const help = make('p', {class: 'faint'}, say(`${this.replay.game}.page-key`), make('br', {}), say('replay.keys'));
    const stage = make('div', {class: 'stage'}, this.viewport.canvas, side);
    return make('section', {'class': 'player', 'tabindex': '0', 'aria-label': say('replay.title')}, bar, stage, help);
  }

  /**
   * @param {KeyboardEvent} event
   * @return {(() => void)|undefined}
   */
  actionFor({target, key, code, ctrlKey, altKey, metaKey}) {
    const addressed = target === document.body ? [...document.querySelectorAll('.player')].find(isInView) :
                                                 /** @type {Element} */ (target).closest('.player');
    // Off the screen, Space and End are for scrolling the page.
    const mine = addressed === this.element && isInView(this.element);
    const needsItsKeys = target instanceof HTMLSelectElement || (target === this.box && key !== ' ');
    if (!mine || needsItsKeys || ctrlKey || altKey || metaKey) return undefined;
    // With a Korean keyboard a letter is known only by its place.
    return this.actions[key.toLowerCase()] || this.actions[code.replace(/^Key/, '').toLowerCase()];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = this.actionFor(event);
    if (!action) return;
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

  /** @param {number} index */
  stopAt(index) {
    this.setPlaying(false);
    this.show(index);
  }

  /** @param {number} direction */
  jump(direction) {
    for (let index = this.index + direction; this.frames[index]; index += direction) {
      if (this.frames[index].events.some(({type}) => /^(hit|bounce|collision)/.test(type))) return this.stopAt(index);
    }
  }

  /** @param {number} index */
  show(index) {
    const {game, size} = this.replay;
    this.index = clamp(index, 0, this.frames.length - 1);
    const frame = this.frames[this.index];
    this.viewport.show({...frame, scents: scentsAt(this.frames, this.index, size)});
    this.slider.value = String(frame.turn);
    // A number that is still being typed may be below the first turn.
    if (index >= 0 || document.activeElement !== this.box) this.box.value = String(frame.turn);
    this.heading.textContent = frame.turn === 0 ? say('replay.start') : say(`${game}.turn`, frame.turn);
    this.events.replaceChildren(...narrate(this.replay, frame.events).map((sentence) => make('li', {}, sentence)));
    const scores = frame.pieces.filter(({score}) => score !== null).map(showScore);
    this.scores.replaceChildren(scores.length > 0 ? say('replay.scores') : '', ...scores);
  }
}
