// What wasm-bindgen writes as engine.js, for checking the two files that load it.

export { score, Updater } from "./index.js";
export function initSync(options: { module: Uint8Array }): unknown;
export default function init(): Promise<unknown>;
