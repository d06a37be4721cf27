// Calls the compiled core, in a worker or under Node.

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{route: string, body: Bytes, gifts: Record<string, Bytes>}} Call `gifts` are files, or saved states
 * @typedef {{line: Record<string, any>} | {name: string, bytes: Bytes}} Told a line of the reply, or bytes to keep
 * @typedef {(name: number, bytes: number, size: number) => void} Door
 * @typedef {{HEAPU8: Uint8Array, _malloc(size: number): number, _free(place: number): void, _chutes_give: Door, _chutes_ask: Door}} Exports
 * @typedef {(hooks: object) => Promise<Exports>} CoreFactory
 */

/**
 * @param {CoreFactory} createCore Emscripten's
 * @param {WebAssembly.Module} compiled
 * @param {(told: Told) => void} hear
 * @returns {Promise<(call: Call) => void>} each call returns once the reply is complete
 */
export async function startCore(createCore, compiled, hear) {
  const core = await createCore({
    instantiateWasm: (
      /** @type {WebAssembly.Imports} */ imports,
      /** @type {(made: WebAssembly.Instance) => void} */ take,
    ) => take(new WebAssembly.Instance(compiled, imports)),
    onTold: (/** @type {string} */ name, /** @type {Bytes} */ bytes) =>
      hear(name ? { name, bytes } : { line: JSON.parse(new TextDecoder().decode(bytes)) }),
  });

  /**
   * @param {Door} door
   * @param {string} name
   * @param {Bytes} bytes
   */
  function pass(door, name, bytes) {
    const label = new TextEncoder().encode(`${name}\0`);
    const place = core._malloc(label.length + bytes.length);
    if (!place) throw new RangeError("out of memory");
    core.HEAPU8.set(label, place);
    core.HEAPU8.set(bytes, place + label.length);
    door(place, place + label.length, bytes.length);
    core._free(place);
  }

  return ({ route, body, gifts }) => {
    for (const [name, bytes] of Object.entries(gifts)) pass(core._chutes_give, name, bytes);
    pass(core._chutes_ask, route, body);
  };
}
