// A student's files, as a folder would hold them. They are kept in the browser, which its tabs share.
/* global bytesOf, say */
/* exported OwnFiles */

/**
 * @typedef {object} OwnFile
 * @property {Uint8Array} bytes none for a file that is left out
 * @property {number} size
 * @property {boolean} typed it was typed or changed here, so a folder that is added need not have it
 * @property {boolean} unsaved it is nowhere else
 * @property {string} [stored] what the browser holds of it, if anything
 */

class OwnFiles {
  /**
   * @param {Engine} engine
   * @param {string} store tells this assignment's files from any other's
   */
  constructor(engine, store) {
    this.engine = engine;
    this.prefix = `gridrun/${store}/`;
    /** @type {Map<string, OwnFile>} */
    this.byName = new Map();
    /** What went wrong in the last action, if anything did. */
    this.fault = '';
    /** @type {string[]} what the last action did to files that were there already */
    this.notices = [];
    this.load();
  }

  /** @return {string[]} the names that another tab has changed since the last call */
  load() {
    const changed = [];
    try {
      for (const [name, {stored}] of this.byName) {
        if (stored && localStorage.getItem(this.prefix + name) === null && this.byName.delete(name)) changed.push(name);
      }
      for (const [key, stored] of Object.entries(localStorage)) {
        const name = key.slice(this.prefix.length);
        if (!key.startsWith(this.prefix) || this.byName.get(name)?.stored === stored) continue;
        const {letters, size, typed, unsaved} = JSON.parse(stored);
        const bytes = Uint8Array.from([...letters], (one) => one.charCodeAt(0));
        this.byName.set(name, {bytes, size, typed, unsaved, stored});
        changed.push(name);
      }
    } catch {
      this.fault = say('handout.not-kept');
    }
    return changed;
  }

  /**
   * Each file has a key of its own, so that no tab writes over another's.
   * @param {string} name
   * @param {OwnFile} [file] with none, it is removed
   */
  put(name, file) {
    file ? this.byName.set(name, file) : this.byName.delete(name);
    try {
      if (!file) return localStorage.removeItem(this.prefix + name);
      const letters = Array.from(file.bytes, (byte) => String.fromCharCode(byte)).join('');
      const stored = JSON.stringify({typed: file.typed, unsaved: file.unsaved, size: file.size, letters});
      if (this.store(name, stored)) return;
      // The room is small, and every page from disk shares it. A file that is on the disk too can be added again.
      if (file.unsaved && this.makeRoom() && this.store(name, stored)) return;
      localStorage.removeItem(this.prefix + name);
      this.fault = file.unsaved ? say('handout.not-kept') : say('handout.no-room');
    } catch {
      this.fault = say('handout.not-kept');
    }
  }

  /**
   * @param {string} name
   * @param {string} stored
   * @return {boolean} whether there was room
   */
  store(name, stored) {
    try {
      localStorage.setItem(this.prefix + name, stored);
    } catch {
      return false;
    }
    /** @type {OwnFile} */ (this.byName.get(name)).stored = stored;
    return true;
  }

  /** @return {boolean} whether the browser held any file that is on the disk too, which it now no longer does */
  makeRoom() {
    const saved =
        Object.keys(localStorage).filter((key) => key.startsWith('gridrun/') && !JSON.parse(localStorage[key]).unsaved);
    for (const key of saved) localStorage.removeItem(key);
    for (const file of this.byName.values()) {
      if (!file.unsaved) delete file.stored;
    }
    return saved.length > 0;
  }

  forgetLastAction() {
    this.fault = '';
    this.notices = [];
  }

  /**
   * @param {string} name
   * @param {string} text with none, the file is removed. Its last line is ended, as an editor would.
   */
  type(name, text) {
    const bytes = bytesOf(text.endsWith('\n') ? text : `${text}\n`);
    this.put(name, text ? {bytes, size: bytes.length, typed: true, unsaved: true} : undefined);
  }

  /**
   * @param {string[]} names
   * @return {[string, Uint8Array][]} their contents, which are now no longer unsaved
   */
  takeForSaving(names) {
    return names.map((name) => {
      const {bytes, size, unsaved} = /** @type {OwnFile} */ (this.byName.get(name));
      if (unsaved) this.put(name, {bytes, size, typed: true, unsaved: false});
      return [name, bytes];
    });
  }

  /** @return {string} for a new input */
  unusedName() {
    let number = 1;
    while (['in', 'out'].some((end) => this.byName.has(`typed-${number}.${end}`))) ++number;
    return `typed-${number}.in`;
  }

  /**
   * @param {string} name
   * @return {boolean}
   */
  isUnsaved(name) {
    return Boolean(this.byName.get(name)?.unsaved);
  }

  /**
   * @param {string} name
   * @return {boolean}
   */
  isTyped(name) {
    return Boolean(this.byName.get(name)?.typed);
  }

  /**
   * @param {string} name
   * @return {boolean} whether it was added without being read
   */
  isLeftOut(name) {
    const file = this.byName.get(name);
    return file !== undefined && file.bytes.length < file.size;
  }

  /**
   * @param {string} input
   * @return {string} the file of a typed answer to it; or empty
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
      this.put(answer);
      this.notices.push(say('handout.moved', name, moved));
    }
  }

  /**
   * @param {string} name
   * @return {string}
   */
  textOf(name) {
    const file = this.byName.get(name);
    return file ? this.engine.ask('text', {}, [file.bytes]).text : '';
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
   * A folder replaces what was in it before, but for what was typed.
   * @param {AsyncIterable<Added>|Added[]} added
   * @return {Promise<void>}
   */
  async addAll(added) {
    /** @type {Map<string, File|undefined>} */
    const found = new Map();
    // Through UTF-8 and back, since a name on Windows need not be valid.
    for await (const {path, file} of added) found.set(new TextDecoder().decode(bytesOf(path)).normalize(), file);
    const gone = [...this.byName.keys()].filter((name) => {
      return name.includes('/') && found.has(name.split('/')[0]) && !found.has(name) && !this.isTyped(name);
    });
    for (const name of gone) this.put(name);
    if (gone.length > 0) this.notices.push(say('handout.gone', gone.join(', ')));

    for (const [name, file] of found) {
      const {listed, read, fault} = this.decide(name, file?.size ?? 0);
      if (!file || !listed) continue;
      if (fault) {
        this.fault = fault;
        return;
      }
      const bytes = new Uint8Array(read ? await file.arrayBuffer() : new ArrayBuffer(0));
      if (this.byName.has(name)) this.makeWayFor(name, this.engine.ask('text', {}, [bytes]).text);
      this.put(name, {bytes, size: file.size, typed: false, unsaved: false});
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
