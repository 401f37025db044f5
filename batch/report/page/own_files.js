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
    this.withStorage(() => {
      for (const [name, text] of JSON.parse(localStorage.getItem(storageKey) || '[]')) this.put(name, text);
    });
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
    this.withStorage(() => {
      const kept = new Map(JSON.parse(localStorage.getItem(this.storageKey) || '[]'));
      const typed = this.byName.get(changed)?.typed;
      typed ? kept.set(changed, typed) : kept.delete(changed);
      localStorage.setItem(this.storageKey, JSON.stringify([...kept]));
    });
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
    this.fault = '';
    text ? this.put(name, text) : this.byName.delete(name);
    this.keep(name);
  }

  /** @return {string} for a new input */
  unusedName() {
    let number = 1;
    while (['in', 'out'].some((end) => this.byName.has(`typed-${number}.${end}`))) ++number;
    return `typed-${number}.in`;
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
    const typed = this.byName.get(name)?.typed;
    this.byName.set(name, {bytes, size: file.size});
    this.keep(name);
    // An input that was typed under this name is not lost.
    if (typed && !name.endsWith('.out') && typed.trim() !== this.textOf(name).trim())
      this.type(this.unusedName(), typed);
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
