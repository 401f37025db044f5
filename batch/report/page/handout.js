// The page of `handout`: a student types or drops inputs, and is told what `check` will make of them.
/* global BoardEditor, DataTable, Engine, InputEditor, OwnFiles, Practice, bytesOf, finishPage, make, onRequest */
/* global pageData, preformatted, say, verdictBadge */

/** @typedef {{name: string, text: string}} Given */
/**
 * @typedef {{game: string, conditions: string[], rules: string[], module: string, settings: {practice: boolean, given:
 * Given[]}}} Handout
 */
/**
 * @typedef {object} OwnRow
 * @property {string} file
 * @property {number} index of the case in it
 * @property {string} name
 * @property {string} verdict
 * @property {boolean} counts
 * @property {number} line of its error, or 0
 * @property {string} detail
 * @property {string} [exact] this and the rest only for the case that is open, if it could be read
 * @property {string} [claim]
 * @property {Replay} [board]
 */
/** @typedef {{file: string, name: string, role: string, reason: string}} OwnUse */
/** @typedef {{summary: string, cases: OwnRow[], files: OwnUse[], answerFile: string}} OwnCheck */

const handout = /** @type {PageData & Handout} */ (pageData);

/**
 * @param {string} label
 * @param {() => void} onclick
 * @return {HTMLButtonElement}
 */
function actionButton(label, onclick) {
  return Object.assign(make('button', {}, label), {onclick});
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  make('a', {href, download: name.replace(/.*\//, '')}).click();
}

/**
 * @param {OwnRow} row
 * @return {HTMLElement}
 */
function showCounts({verdict, counts}) {
  const key = !counts ? 'counts-not' : verdict === 'CLAIMED' ? 'counts-if-right' : 'counts';
  return make('b', {class: counts ? 'good' : 'bad'}, say(`handout.${key}`));
}

class Workspace {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.files = new OwnFiles(engine, `gridrun ${handout.game} ${handout.assignment}`);
    this.open = {file: '', index: 0};
    this.name = make('bdi', {});
    this.answerFile = '';
    this.editor = new InputEditor('input', (text) => this.typeInput(text));
    this.claim = make('input', {id: 'claim', type: 'text', autocomplete: 'off'});
    this.claim.oninput = () => this.type(this.answerFile, this.claim.value && `${this.claim.value}\n`);
    this.claimLabel = make('label', {}, `${say('handout.your-answer')} `, this.claim);
    this.result = make('div', {id: 'result', role: 'status'});
    this.saving = make('div', {class: 'bar'});
    this.board = new BoardEditor((edit) => this.editBoard(edit));
    this.practice = handout.settings.practice ? new Practice(engine, handout.game) : undefined;
    this.fault = make('p', {class: 'bad', id: 'fault', role: 'alert'});
    this.notices = make('p', {id: 'notices', role: 'status'});
    this.list = make('div', {});
  }

  /** @return {Node[]} */
  layOut() {
    const heading = make('h2', {}, make('label', {for: 'input'
                         }, `${say('hunt.input')}: `, this.name));
    const typing =
        make('div', {}, this.editor.element, make('div', {class: 'bar'}, this.claimLabel), this.result, this.saving);
    const pickers = ['files', 'folder'].map((kind) => {
      const picker = make(
          'input',
          {type: 'file', id: `pick-${kind}`, hidden: '', [kind === 'files' ? 'multiple' : 'webkitdirectory']: ''});
      picker.onchange = () => {
        const chosen = [...picker.files || []];
        picker.value = '';
        this.addAll(chosen.map((file) => () => this.files.add(file.webkitRelativePath || file.name, file)));
      };
      return make('span', {}, actionButton(say(`handout.add-${kind}`), () => picker.click()), picker);
    });
    const adding = make(
        'div', {class: 'bar'}, actionButton(say('handout.new'), () => this.openNew()), ...pickers,
        make('span', {class: 'faint'}, say('handout.drop')));

    document.addEventListener(
        'dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    document.ondrop = (event) => this.drop(event);
    return [
      adding, this.fault, this.notices, heading, make('div', {class: 'boxes'}, typing, this.board.element),
      ...(this.practice ? [this.practice.element] : []), this.list
    ];
  }

  /** @param {DragEvent} event */
  drop(event) {
    const items = [...event.dataTransfer?.items || []].filter(({kind}) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    // They can be taken from the event only while it lasts.
    this.addAll(items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
      return () => entry ? this.files.addEntry(entry) : this.files.add(file.name, file);
    }));
  }

  /** @param {(() => Promise<void>)[]} additions */
  async addAll(additions) {
    const before = new Map(this.files.byName);
    this.files.forgetLastAction();
    try {
      for (const add of additions) await add();
    } catch (error) {
      this.files.fault = /** @type {Error} */ (error).message;
    }
    const added =
        this.files.check(this.open).cases.filter(({file}) => this.files.byName.get(file) !== before.get(file));
    this.show(added.find(({verdict}) => verdict === 'INVALID') || added[0] || this.open);
  }

  /** @param {string} text */
  typeInput(text) {
    // A new input takes its name only now, since another tab may have taken the one that was shown.
    if (!this.files.byName.has(this.open.file) && this.files.kept().has(this.open.file))
      this.open.file = this.files.unusedName();
    this.type(this.open.file, text);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  type(name, text) {
    this.files.forgetLastAction();
    this.files.type(name, text);
    this.refresh();
  }

  /** @param {string} [text] */
  openNew(text = '') {
    const file = this.files.unusedName();
    this.files.type(file, text);
    this.show({file, index: 0});
    this.editor.box.focus();
  }

  /**
   * @param {Partial<BoardEdit>} edit
   * @return {string} why it cannot be made, if it cannot
   */
  editBoard(edit) {
    const {text, fault} = this.engine.ask('edit', {index: this.open.index, ...edit}, [bytesOf(this.editor.box.value)]);
    if (!fault) this.typeInput(this.editor.box.value = text);
    return fault || '';
  }

  /** @param {{file: string, index: number}} open */
  show({file, index}) {
    this.open = {file, index};
    this.editor.box.value = this.files.textOf(file);
    this.claim.blur();
    this.refresh();
  }

  refresh() {
    const checked = this.files.check(this.open);
    const own = checked.cases.filter(({file}) => file === this.open.file);
    // The case that was open may have been deleted, or lie after one that is now broken.
    if (own.length > 0 && own.length <= this.open.index) {
      this.open.index = own.length - 1;
      this.refresh();
      return;
    }
    const row = own[this.open.index];
    const use = checked.files.find(({file}) => file === this.open.file);
    this.name.textContent = row?.name ?? use?.name ?? this.open.file;
    this.fault.textContent = this.files.fault;
    this.notices.textContent = this.files.notices.join(' ');
    // Half an answer may not pair with its input, so the box keeps its file while it is typed in.
    if (document.activeElement !== this.claim) {
      this.answerFile = checked.answerFile;
      this.claim.value = this.files.textOf(this.answerFile).trim().replace(/\s+/g, ' ');
      this.claimLabel.hidden = !this.answerFile;
    }
    this.showResult(row, own.find(({verdict}) => verdict === 'INVALID'), use);
    this.board.show(row?.board);
    this.practice?.show(row?.exact ?? '');
    this.showList(checked);
  }

  /**
   * @param {OwnRow} [row] the open case
   * @param {OwnRow} [invalid] the first of its file that is
   * @param {OwnUse} [use] of its file
   */
  showResult(row, invalid, use) {
    const line = this.editor.mark(invalid?.line ?? 0);
    this.result.replaceChildren(row ? '' : use ? this.describeUse(use) : say('handout.type-here'));
    for (const one of new Set([row, invalid])) {
      if (!one) continue;
      const words = verdictBadge(one.verdict, say(`page.means.${one.verdict}`));
      this.result.append(
          make('p', {}, one === row ? '' : `${one.name}: `, words, ' · ', showCounts(one)), make('p', {}, one.detail));
    }
    if (line)
      this.result.append(
          make('p', {class: 'mono excerpt'}, `${invalid?.line}: `, make('mark', {}, line.slice(0, 200))));

    const stem =
        `${this.open.file.replace(/\.[^./]*$/, '')}${row?.name.includes('#') ? `-${this.open.index + 1}` : ''}`;
    const {exact, claim} = row || {};
    this.saving.replaceChildren(
        use ? '' : actionButton(say('handout.start'), () => this.editBoard({}) || this.editor.box.focus()),
        exact ? actionButton(say('handout.save'), () => download(`${stem}.in`, exact)) : '',
        claim ? actionButton(say('handout.save-answer'), () => download(`${stem}.out`, `${claim}\n`)) : '');
  }

  /**
   * @param {OwnUse} use
   * @return {string}
   */
  describeUse({file, role, reason}) {
    const taken = [say(`handout.role.${role}`), reason].filter(Boolean).join(': ');
    return this.files.isTyped(file) ? `${taken}; ${say('handout.typed-here')}` : taken;
  }

  /** @param {OwnCheck} checked */
  showList({summary, cases, files}) {
    /** @type {(one: {file: string, name: string, index?: number}) => Node} */
    const opener = ({file, name, index = 0}) => actionButton(name, () => {
      this.show({file, index});
      this.editor.box.focus();
    });
    /** @type {(one: OwnUse) => Node} */
    const remover = ({file}) => actionButton(say('handout.remove-file'), () => {
      const names = [file, this.files.typedAnswerTo(file)].filter(Boolean);
      const isTyped = names.some((name) => this.files.isTyped(name));
      if (isTyped && !confirm(say('handout.really-remove', names.join(', ')))) return;
      this.files.forgetLastAction();
      for (const name of names) this.files.type(name, '');
      this.show(this.open);
    });
    const places = new Map(cases.map((one, place) => [one, place]));
    /** @type {Column<OwnRow>[]} */
    const caseColumns = [
      {title: say('page.case'), value: (one) => Number(places.get(one)), show: opener},
      {
        title: say('page.verdict'),
        value: (one) => one.verdict,
        show: (one) => verdictBadge(one.verdict, say(`page.means.${one.verdict}`))
      },
      {title: say('handout.does-it-count'), value: (one) => Number(one.counts), show: showCounts},
      {title: say('page.detail'), value: (one) => one.detail},
    ];
    /** @type {Column<OwnUse>[]} */
    const fileColumns = [
      {title: say('handout.file'), value: (one) => one.name, show: opener},
      {title: say('handout.taken-for'), value: (one) => this.describeUse(one)},
      {title: say('handout.remove-file'), value: () => 0, show: remover},
    ];
    this.list.hidden = files.length === 0;
    this.list.replaceChildren(
        make('h2', {}, say('handout.inputs')), make('p', {id: 'summary'}, summary),
        new DataTable({id: 'cases', rows: cases, columns: caseColumns, portion: 100}).element,
        make('h2', {}, say('handout.files')),
        new DataTable({id: 'files', rows: files, columns: fileColumns, portion: 100}).element);
  }
}

/**
 * @param {Workspace} workspace
 * @return {Node[]}
 */
function showAssignment(workspace) {
  const {conditions, rules, settings: {given}} = handout;
  const showRules = () => rules.map((paragraph) => make('p', {}, paragraph));
  const showGiven = () => given.map(({name, text}) => {
    const bar = make(
        'div', {class: 'bar'}, make('b', {}, name),
        actionButton(say('handout.start-from'), () => workspace.openNew(text)));
    return make('div', {}, bar, preformatted(text));
  });
  return [
    make('p', {}, say('handout.about')),
    make('ul', {id: 'conditions'}, ...conditions.map((text) => make('li', {}, text))),
    onRequest([say('handout.rules')], showRules),
    ...(given.length > 0 ? [onRequest([say('handout.given', given.length)], showGiven)] : [])
  ];
}

async function showHandout() {
  const engine = await Engine.load(handout.module, handout.settings).catch(() => undefined);
  const title = say(`handout.title.${handout.game}`);
  if (!engine) return finishPage(title, make('p', {class: 'alarm'}, say('handout.no-webassembly')));
  const workspace = new Workspace(engine);
  finishPage(title, ...showAssignment(workspace), ...workspace.layOut());
  const last = workspace.files.check(workspace.open).cases.pop();
  workspace.show({file: last?.file ?? workspace.files.unusedName(), index: 0});
}

showHandout();
