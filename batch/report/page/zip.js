// Writes a zip whose entries are stored as they are.
/* global bytesOf */
/* exported zipOf */

/**
 * @param {Uint8Array} bytes
 * @return {number}
 */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; ++bit) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * @param {[string, Uint8Array][]} files each with its name
 * @return {Blob}
 */
function zipOf(files) {
  /** @type {(number: number) => number[]} */
  const two = (number) => [number & 255, number >>> 8 & 255];
  /** @type {(number: number) => number[]} */
  const four = (number) => [...two(number), ...two(number >>> 16)];
  const now = new Date();
  const time = now.getHours() << 11 | now.getMinutes() << 5 | now.getSeconds() >> 1;
  const date = (now.getFullYear() - 1980) << 9 | (now.getMonth() + 1) << 5 | now.getDate();
  const [version, hasUtf8Name, stored] = [two(20), two(0x800), two(0)];

  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [text, bytes] of files) {
    const name = bytesOf(text);
    const sizes = [...four(bytes.length), ...four(bytes.length), ...two(name.length), ...two(0)];
    const facts = [...version, ...hasUtf8Name, ...stored, ...two(time), ...two(date), ...four(crc32(bytes)), ...sizes];
    const header = Uint8Array.of(...four(0x04034b50), ...facts, ...name);
    const noCommentOrAttributes = Array(10).fill(0);
    entries.push(header, bytes);
    directory.push(...four(0x02014b50), ...version, ...facts, ...noCommentOrAttributes, ...four(offset), ...name);
    offset += header.length + bytes.length;
  }
  const counts = [...two(files.length), ...two(files.length)];
  const end = [...four(0x06054b50), ...four(0), ...counts, ...four(directory.length), ...four(offset), ...two(0)];
  return new Blob([...entries, Uint8Array.from(directory), Uint8Array.from(end)]);
}
