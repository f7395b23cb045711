// A worker has to start from JavaScript. Its first message names the WebAssembly program to load.

/* global wasm_bindgen */
self.addEventListener(
  "message",
  (/** @type {MessageEvent<string>} */ { data: program }) => {
    importScripts(`${program}.js`);
    // @ts-expect-error The script just imported defines it.
    wasm_bindgen({ module_or_path: `${program}_bg.wasm` }).catch(reportError);
  },
  { once: true },
);
