// wasm-bindgen names each import with a hash, once in the wasm and once in its glue. Hashes do not
// compress, so numbering the imports instead saves about 5 KB with gzip.
const IMPORT_SECTION = 2;

/** @param {Buffer} bytes @param {number} at @returns {[value: number, next: number]} */
function readLeb128(bytes, at) {
  if (bytes[at] < 0x80) return [bytes[at], at + 1];
  const [higher, next] = readLeb128(bytes, at + 1);
  return [(bytes[at] & 0x7f) + higher * 0x80, next];
}

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >> 7)]);

/** @param {string} name @returns {string} the name as wasm stores it, a byte to a character */
const stored = (name) => String.fromCharCode(...leb128(name.length)) + name;

/** @param {Buffer<ArrayBuffer>} wasm @param {string} glue @returns {{ wasm: Buffer, glue: string }} */
export function shortenImports(wasm, glue) {
  let at = 8;
  let [size, start] = readLeb128(wasm, at + 1);
  while (wasm[at] !== IMPORT_SECTION) {
    at = start + size;
    [size, start] = readLeb128(wasm, at + 1);
  }
  let section = wasm.toString("latin1", start, start + size);
  for (const [index, { name }] of WebAssembly.Module.imports(new WebAssembly.Module(wasm)).entries()) {
    section = section.replace(stored(name), stored(`_${index}`));
    glue = glue.replaceAll(new RegExp(`\\b${name}\\b`, "g"), `_${index}`);
  }
  const parts = [
    wasm.subarray(0, at + 1),
    Buffer.from(leb128(section.length)),
    Buffer.from(section, "latin1"),
    wasm.subarray(start + size),
  ];
  return { wasm: Buffer.concat(parts), glue };
}
