// What the C++ calls. Emscripten reads this file, and copies each function into the core.

addToLibrary({
  chutes_tell__deps: ["$UTF8ToString"],
  /** @type {(name: number, bytes: number, size: number) => void} */
  chutes_tell: (name, bytes, size) => Module.onTold(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),

  chutes_decode__deps: ["$UTF8ToString", "malloc"],
  /** @type {(encoding: number, bytes: number, size: number, decodedSize: number) => number} */
  chutes_decode: (encoding, bytes, size, decodedSize) => {
    const decoder = new TextDecoder(UTF8ToString(encoding), { ignoreBOM: true });
    const text = new TextEncoder().encode(decoder.decode(HEAPU8.slice(bytes, bytes + size)));
    const place = _malloc(text.length + 1);
    if (place) HEAPU8.set(text, place);
    HEAPU32[decodedSize / 4] = text.length;
    return place;
  },

  chutes_matches__deps: ["$UTF8ToString"],
  /** @type {(pattern: number, point: number) => boolean} */
  chutes_matches: (pattern, point) =>
    new RegExp(UTF8ToString(pattern), "u").test(String.fromCodePoint(point)),
});
