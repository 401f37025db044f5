// gridrun's core/, running as WebAssembly. core/handout/request.hpp is the other side.
/* exported Engine, bytesOf */

/** @type {(text: string) => Uint8Array} */
const bytesOf = (text) => new TextEncoder().encode(text);

class Engine {
  /**
   * @param {string} base64 the module
   * @param {object} settings of the assignment, which go with every request
   * @return {Promise<Engine>}
   */
  static async load(base64, settings) {
    const letters = atob(base64);
    const code = new Uint8Array(letters.length);
    for (let i = 0; i < code.length; ++i) code[i] = letters.charCodeAt(i);
    // The C library links to these, but core/ has no files and no environment.
    const system = new Proxy({}, {get: () => () => 0});
    const {instance} = await WebAssembly.instantiate(code, {wasi_snapshot_preview1: system});
    return new Engine(instance.exports, settings);
  }

  /**
   * @param {any} exports
   * @param {object} settings
   */
  constructor(exports, settings) {
    this.exports = exports;
    this.settings = settings;
    exports._initialize();
  }

  /**
   * @param {string} verb
   * @param {object} fields
   * @param {Uint8Array[]} contents
   * @return {any}
   */
  ask(verb, fields, contents = []) {
    const json = bytesOf(JSON.stringify({verb, settings: this.settings, ...fields}));
    const parts = [json, ...contents];
    // Any call may move the memory.
    const memory = () => new Uint8Array(this.exports.memory.buffer);
    let at = this.exports.make_room(parts.reduce((sum, {length}) => sum + length, 0));
    for (const part of parts) {
      memory().set(part, at);
      at += part.length;
    }
    const start = (this.exports.answer_request ?? this.exports.answer_practice_request)(json.length);
    return JSON.parse(new TextDecoder().decode(memory().subarray(start, memory().indexOf(0, start))));
  }
}
