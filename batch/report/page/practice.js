// What `handout --practice` adds: a case's answer and replay, the mistakes that it catches, and a learner's own trace.
/* global Player, bytesOf, make, say */
/* exported Practice */

class Practice {
  /**
   * @param {Engine} engine
   * @param {string} game
   */
  constructor(engine, game) {
    this.engine = engine;
    this.exact = '';
    this.timers = {input: 0, trace: 0};
    /** @type {Player|undefined} */
    this.player = undefined;
    this.replay = make('div', {id: 'replay'});
    this.count = make('p', {});
    this.mistakes = make('ul', {class: 'misses', id: 'caught'});
    this.trace = make('textarea', {id: 'trace', rows: '5', wrap: 'off', spellcheck: 'false'});
    this.trace.oninput = () => this.later('trace', () => this.exact && this.compare());
    this.difference = make('p', {id: 'difference', role: 'status'});
    this.element = make(
        'section', {id: 'practice', hidden: ''}, this.replay,
        make(
            'h2', {},
            make(
                'label',
                {for: 'trace'
                },
                say('handout.trace'))),
        make('p', {class: 'faint'}, say(`${game}.trace-form`)), this.trace, this.difference,
        make('h2', {}, say('handout.caught')), this.count, this.mistakes);
  }

  /**
   * @param {'input'|'trace'} box
   * @param {() => void} work is done once the typing in that box pauses, since a large game takes a while
   */
  later(box, work) {
    clearTimeout(this.timers[box]);
    this.timers[box] = setTimeout(work, 200);
  }

  /** @param {string} exact the case; or empty */
  show(exact) {
    if (exact === this.exact) return;
    this.exact = exact;
    this.element.hidden = true;
    this.player?.close();
    this.later('input', () => {
      if (!exact) return;
      this.element.hidden = false;
      this.listMistakes();
      this.play('');
      this.compare();
    });
  }

  /**
   * @param {object} fields
   * @param {Uint8Array[]} [contents]
   * @return {any}
   */
  ask(fields, contents) {
    return this.engine.ask('practise', {exact: this.exact, ...fields}, contents);
  }

  listMistakes() {
    /** @type {{count: string, mistakes: {name: string, title: string, description: string}[]}} */
    const {count, mistakes} = this.ask({part: 'mistakes'});
    this.count.textContent = count;
    this.mistakes.replaceChildren(...mistakes.map(({name, title, description}) => {
      return make('li', {}, this.playButton(title, name), ` ${description}`);
    }));
  }

  /**
   * @param {string} label
   * @param {string} mistake
   * @return {HTMLElement}
   */
  playButton(label, mistake) {
    const onclick = () => {
      this.play(mistake).element.focus({preventScroll: true});
      this.replay.scrollIntoView();
    };
    return Object.assign(make('button', {}, label), {onclick});
  }

  /**
   * @param {string} mistake or empty for the right rules
   * @param {number} [turn]
   * @return {Player}
   */
  play(mistake, turn) {
    const {rule, answer, replay} = this.ask({part: 'replay', mistake});
    this.player?.close();
    this.player = new Player(replay, turn);
    const back = mistake ? this.playButton(say('page.right-play'), '') : '';
    this.replay.replaceChildren(
        make('h2', {}, rule), make('p', {class: 'bar'}, make('b', {id: 'answer'}, answer), back), this.player.element);
    return this.player;
  }

  compare() {
    const {words, turn} =
        this.trace.value.trim() ? this.ask({part: 'trace'}, [bytesOf(this.trace.value)]) : {words: '', turn: 0};
    this.difference.textContent = words;
    if (turn) this.play('', turn);
  }
}
