/** Defined by the script that www/thread.js imports. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
