// A worker has to start from JavaScript. Its first message names the WebAssembly program to load.

self.addEventListener(
  "message",
  (/** @type {MessageEvent<string>} */ { data: program }) => {
    importScripts(`${program}.js`);
    wasm_bindgen({ module_or_path: `${program}_bg.wasm` }).catch(reportError);
  },
  { once: true },
);
