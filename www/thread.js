// A worker has to start from JavaScript. Its first message is its program: a script and a compiled module.
// A page of any release may start this file, so that message must never change.

self.addEventListener(
  "message",
  (/** @type {MessageEvent<[string, WebAssembly.Module] | string>} */ { data: program }) => {
    if (!Array.isArray(program)) throw new Error("Tidings has been updated: reload the page");
    const [script, module] = program;
    Object.assign(self, { program });
    importScripts(script);
    wasm_bindgen({ module_or_path: module }).catch(reportError);
  },
  { once: true },
);
