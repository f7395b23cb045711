/** Defined by the script that www/thread.js imports. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
