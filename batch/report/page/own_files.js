// A student's files: those that were typed, which are kept in the browser, and those that were dropped.
/* global bytesOf, say */
/* exported OwnFiles */

/**
 * @typedef {{bytes: Uint8Array, size: number, typed?: string}} OwnFile a file that is not read has a size but no bytes
 */

class OwnFiles {
  /**
   * @param {Engine} engine
   * @param {string} storageKey
   */
  constructor(engine, storageKey) {
    this.engine = engine;
    this.storageKey = storageKey;
    /** @type {Map<string, OwnFile>} */
    this.byName = new Map();
    /** What went wrong in the last action, if anything did. */
    this.fault = '';
    /** @type {string[]} what the last action did to files that were there already */
    this.notices = [];
    for (const [name, text] of this.kept()) this.put(name, text);
  }

  /** @return {Map<string, string>} what was typed, in this tab or another */
  kept() {
    let kept = new Map();
    this.withStorage(() => kept = new Map(JSON.parse(localStorage.getItem(this.storageKey) || '[]')));
    return kept;
  }

  forgetLastAction() {
    this.fault = '';
    this.notices = [];
  }

  /** @param {() => void} use a browser may forbid it, or be full */
  withStorage(use) {
    try {
      use();
    } catch {
      this.fault = say('handout.not-kept');
    }
  }

  /** @param {string} changed is the only name that is written, since the page may be open in another tab too */
  keep(changed) {
    const kept = this.kept();
    const typed = this.byName.get(changed)?.typed;
    typed ? kept.set(changed, typed) : kept.delete(changed);
    this.withStorage(() => localStorage.setItem(this.storageKey, JSON.stringify([...kept])));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  put(name, text) {
    const bytes = bytesOf(text);
    this.byName.set(
        name,
        {bytes: this.decide(name, bytes.length).read ? bytes : new Uint8Array(), size: bytes.length, typed: text});
  }

  /**
   * @param {string} name
   * @param {string} text with none, the file is removed
   */
  type(name, text) {
    text ? this.put(name, text) : this.byName.delete(name);
    this.keep(name);
  }

  /** @return {string} for a new input */
  unusedName() {
    const used = new Set([...this.byName.keys(), ...this.kept().keys()]);
    let number = 1;
    while (['in', 'out'].some((end) => used.has(`typed-${number}.${end}`))) ++number;
    return `typed-${number}.in`;
  }

  /**
   * @param {string} name
   * @return {boolean}
   */
  isTyped(name) {
    return Boolean(this.byName.get(name)?.typed);
  }

  /**
   * @param {string} input
   * @return {string} the file of the answer that was typed for it; or empty
   */
  typedAnswerTo(input) {
    const {answerFile} = this.check({file: input, index: 0});
    return this.isTyped(answerFile) ? answerFile : '';
  }

  /**
   * Nothing that was typed is lost to a file of the same name, and nothing is replaced in silence.
   * @param {string} name
   * @param {string} text of the file that is about to take that name
   */
  makeWayFor(name, text) {
    const old = this.textOf(name);
    if (old.trim() === text.trim()) return;
    if (!this.isTyped(name)) {
      this.notices.push(say('handout.replaced', name));
    } else if (!this.check({file: '', index: 0}).cases.some(({file}) => file === name)) {
      this.notices.push(say('handout.replaced-answer', name, old.trim()));
    } else {
      const [moved, answer] = [this.unusedName(), this.typedAnswerTo(name)];
      this.type(moved, old);
      this.type(moved.replace(/in$/, 'out'), this.textOf(answer));
      this.type(answer, '');
      this.notices.push(say('handout.moved', name, moved));
    }
  }

  /**
   * @param {string} name
   * @return {string}
   */
  textOf(name) {
    const file = this.byName.get(name);
    return file ? file.typed ?? this.engine.ask('text', {}, [file.bytes]).text : '';
  }

  /**
   * @param {string} name
   * @param {number} size
   * @return {{listed: boolean, read: boolean, fault: string}}
   */
  decide(name, size) {
    const others = [...this.byName].filter(([other]) => other !== name);
    const total = others.reduce((sum, [, {bytes}]) => sum + bytes.length, 0);
    return this.engine.ask('decide', {name, size, count: others.length, total});
  }

  /**
   * @param {string} path
   * @param {File} file
   * @return {Promise<void>}
   */
  async add(path, file) {
    // Through UTF-8 and back, since a name on Windows need not be valid.
    const name = new TextDecoder().decode(bytesOf(path)).normalize();
    const {listed, read, fault} = this.decide(name, file.size);
    if (!listed) return;
    if (fault) throw new Error(fault);
    const bytes = new Uint8Array(read ? await file.arrayBuffer() : new ArrayBuffer(0));
    if (this.byName.has(name)) this.makeWayFor(name, this.engine.ask('text', {}, [bytes]).text);
    this.byName.set(name, {bytes, size: file.size});
    this.keep(name);
  }

  /**
   * @param {any} entry of a drop: a file or a folder
   * @return {Promise<void>}
   */
  async addEntry(entry) {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) return this.add(path, await new Promise((done, fail) => entry.file(done, fail)));
    if (!this.decide(path, 0).listed) return;
    const reader = entry.createReader();
    /** @type {() => Promise<any[]>} */
    const readSome = () => new Promise((done, fail) => reader.readEntries(done, fail));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      for (const inner of some) await this.addEntry(inner);
    }
  }

  /**
   * @param {{file: string, index: number}} open the case whose board is wanted
   * @return {OwnCheck}
   */
  check(open) {
    const files = [...this.byName].map(([name, {bytes, size}]) => ({name, size, sent: bytes.length}));
    return this.engine.ask('check', {files, open}, [...this.byName.values()].map(({bytes}) => bytes));
  }
}
