// What Emscripten puts around library.js, and what it makes of the core.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(place: number): string;
declare function _malloc(size: number): number;
declare const HEAPU8: Uint8Array;
declare const HEAPU32: Uint32Array;
declare const Module: { onTold(name: string, bytes: Uint8Array): void };

declare module "chutes-core" {
  const createCore: import("./core.js").CoreFactory;
  export default createCore;
}
