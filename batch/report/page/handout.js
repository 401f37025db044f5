// The page of `handout`: a student types or drops inputs, and is told what `check` will make of them.
/* global BoardEditor, DataTable, Engine, InputEditor, OwnFiles, Practice, bytesOf, finishPage, make, onRequest */
/* global droppedFiles, pageData, pickedFiles, preformatted, say, verdictBadge, zipOf */

/** @typedef {{name: string, text: string}} Given */
/**
 * @typedef {object} Handout
 * @property {string} game
 * @property {string} identity of the assignment
 * @property {boolean} practice
 * @property {string[]} conditions
 * @property {string[]} rules
 * @property {string} module
 * @property {{given: Given[]}} settings
 */
/**
 * @typedef {object} OwnRow
 * @property {string} file
 * @property {number} index of the case in it
 * @property {string} name
 * @property {string} verdict
 * @property {boolean} counts
 * @property {boolean} ifRight only with a right claim, which this page does not check
 * @property {number} line of its error, or 0
 * @property {string} detail
 * @property {string} [exact] this and the rest only for the case that is open, if it could be read
 * @property {Replay} [board]
 */
/** @typedef {{file: string, name: string, role: string, reason: string}} OwnUse */
/**
 * @typedef {object} OwnCheck
 * @property {string} summary
 * @property {OwnRow[]} cases
 * @property {OwnUse[]} files
 * @property {string} answerFile of the open file
 * @property {Record<string, string>} [inExactForm] the files that would hold the open one so
 */

const handout = /** @type {PageData & Handout} */ (pageData);

/**
 * @param {string} label
 * @param {() => void} onclick
 * @return {HTMLButtonElement}
 */
function actionButton(label, onclick) {
  return Object.assign(make('button', {}, label), {onclick});
}

/** @type {(name: string) => string} */
const lastPartOf = (name) => name.slice(name.lastIndexOf('/') + 1);

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  // With another type, the browser would add an extension to the name.
  const href = URL.createObjectURL(new Blob([content], {type: 'application/octet-stream'}));
  make('a', {href, download: name}).click();
}

/**
 * @param {OwnRow} row
 * @return {HTMLElement}
 */
function showCounts({counts, ifRight}) {
  const key = !counts ? 'counts-not' : ifRight ? 'counts-if-right' : 'counts';
  return make('b', {class: counts ? 'good' : 'bad'}, say(`handout.${key}`));
}

class Workspace {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.files = new OwnFiles(engine, `${handout.identity}/${lastPartOf(location.pathname)}`);
    this.open = {file: '', index: 0};
    // The name of the last new input, which another tab may take before anything is typed here.
    this.askedFor = '';
    this.name = make('bdi', {});
    this.answerFile = '';
    this.editor = new InputEditor('input', (text) => this.type(this.open.file, text));
    this.claim = make('input', {id: 'claim', type: 'text', autocomplete: 'off'});
    this.claim.oninput = () => this.type(this.answerFile, this.claim.value);
    this.claimLabel = make('label', {}, `${say('handout.your-answer')} `, this.claim);
    this.result = make('div', {id: 'result', role: 'status'});
    this.saving = make('div', {class: 'bar'});
    this.board = new BoardEditor((edit) => this.editBoard(edit));
    this.practice = handout.practice ? new Practice(engine, handout.game) : undefined;
    this.fault = make('p', {class: 'bad', id: 'fault', role: 'alert'});
    this.notices = make('p', {id: 'notices', role: 'status'});
    this.summary = make('p', {id: 'summary'});
    this.unsaved = make('span', {class: 'doubt', id: 'unsaved'});
    this.saveBar =
        make('div', {class: 'bar'}, actionButton(say('handout.save-all'), () => this.saveAll()), this.unsaved);
    this.overview = make('div', {}, this.summary, this.saveBar, this.fault, this.notices);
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
        this.addAll(pickedFiles(chosen));
      };
      return make('span', {}, actionButton(say(`handout.add-${kind}`), () => picker.click()), picker);
    });
    const adding = make(
        'div', {class: 'bar'}, actionButton(say('handout.new'), () => this.openNew()), ...pickers,
        make('span', {class: 'faint'}, say('handout.drop')));

    document.addEventListener(
        'dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    document.ondrop = (event) => this.drop(event);
    let timer = 0;
    // Adding a folder in another tab sends an event for each file.
    addEventListener('storage', () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.followOtherTabs(), 20);
    });
    addEventListener('focus', () => this.followOtherTabs());
    return [
      adding, this.overview, heading, make('div', {class: 'boxes'}, typing, this.board.element),
      ...(this.practice ? [this.practice.element] : []), this.list
    ];
  }

  /** @param {DragEvent} event */
  drop(event) {
    const items = [...event.dataTransfer?.items || []].filter(({kind}) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    this.addAll(droppedFiles(items, (path) => this.files.decide(path, 0).listed));
  }

  /** @param {AsyncIterable<Added>|Added[]} found */
  async addAll(found) {
    const before = new Map(this.files.byName);
    this.files.forgetLastAction();
    await this.files.addAll(found).catch(() => this.files.fault = say('handout.unreadable'));
    const added =
        this.files.check(this.open).cases.filter(({file}) => this.files.byName.get(file) !== before.get(file));
    this.show(added.find(({verdict}) => verdict === 'INVALID') || added[0] || this.open);
    this.overview.scrollIntoView({block: 'nearest'});
  }

  followOtherTabs() {
    const changed = this.files.load();
    if (changed.includes(this.open.file) && this.open.file === this.askedFor && !this.editor.box.value) {
      this.openNew();
    } else if (changed.includes(this.open.file) || changed.includes(this.answerFile)) {
      this.show(this.open);
    } else if (changed.length > 0) {
      this.refresh();
    }
  }

  saveAll() {
    const held = this.files.check(this.open).files.filter(({role}) => role !== 'left-out');
    download(`${handout.assignment || handout.game}.zip`, zipOf(this.files.takeForSaving(held.map(({file}) => file))));
    this.refresh();
  }

  /**
   * A download has no folder, so a file whose last name is another's too can be saved only in the zip.
   * @param {string} label
   * @param {string} name
   * @return {Node|string}
   */
  saveButton(label, name) {
    const namesakes = [...this.files.byName.keys()].filter((other) => lastPartOf(other) === lastPartOf(name));
    if (!this.files.byName.get(name)?.bytes.length || namesakes.length > 1) return '';
    return actionButton(say(label), () => {
      download(lastPartOf(name), new Blob([this.files.takeForSaving([name])[0][1]]));
      this.refresh();
    });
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
    const file = this.askedFor = this.files.unusedName();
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
    if (fault) return fault;
    // What is said above the board may grow or shrink, and the board must stay under the finger.
    const top = () => this.board.element.getBoundingClientRect().top;
    const [wasShown, before] = [!this.board.element.hidden, top()];
    this.type(this.open.file, this.editor.box.value = text);
    if (wasShown) scrollBy(0, top() - before);
    return '';
  }

  /** @param {{file: string, index: number}} open */
  show({file, index}) {
    this.open = {file, index};
    this.editor.box.value = this.files.textOf(file);
    this.editor.box.readOnly = this.files.isLeftOut(file);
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
    this.showActions(checked, !use);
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
  }

  /**
   * @param {OwnCheck} checked
   * @param {boolean} isNew there is no such file yet
   */
  showActions({inExactForm}, isNew) {
    const makeExact = () => {
      for (const [name, text] of Object.entries(inExactForm || {})) this.files.type(name, text);
      this.show(this.open);
    };
    this.saving.replaceChildren(
        isNew ? actionButton(say('handout.start'), () => this.editBoard({}) || this.editor.box.focus()) : '',
        inExactForm ? actionButton(say('handout.make-exact'), makeExact) : '',
        this.saveButton('handout.save', this.open.file), this.saveButton('handout.save-answer', this.answerFile));
  }

  /**
   * @param {OwnUse} use
   * @return {string}
   */
  describeUse({file, role, reason}) {
    const taken = [say(`handout.role.${role}`), reason].filter(Boolean).join(': ');
    return this.files.isUnsaved(file) ? `${taken}; ${say('handout.typed-here')}` : taken;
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
      const isUnsaved = names.some((name) => this.files.isUnsaved(name));
      if (isUnsaved && !confirm(say('handout.really-remove', names.join(', ')))) return;
      this.files.forgetLastAction();
      for (const name of names) this.files.put(name);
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
    const unsaved = files.filter(({file}) => this.files.isUnsaved(file)).length;
    this.summary.textContent = summary;
    this.unsaved.textContent = unsaved > 0 ? say('handout.unsaved', unsaved) : '';
    this.list.hidden = files.length === 0;
    this.saveBar.firstElementChild?.toggleAttribute('disabled', files.length === 0);
    this.list.replaceChildren(
        make('h2', {}, say('handout.inputs')),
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
