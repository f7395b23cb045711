// Says why the page cannot start, in place of its name. It must run in browsers too old for the rest.

(function () {
  // A module of one function that uses one SIMD instruction.
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  const NEEDS = "Tidings needs Chrome or Edge 111, Firefox 121, Safari 16.4, or a later release.";

  /** @param {string} cause */
  function refuse(cause) {
    const splash = document.getElementById("starting");
    if (splash === null || splash.firstElementChild !== null) return;
    const message = document.createElement("span");
    message.setAttribute("role", "alert");
    message.textContent = cause;
    splash.appendChild(message);
  }

  /** @param {unknown} error */
  function failed(error) {
    const reason = error instanceof Error ? " (" + error.message + ")" : "";
    refuse("Its program did not download or start" + reason + ". Check the connection, and reload. " + NEEDS);
  }

  if (typeof WebAssembly !== "object") {
    refuse("This browser has no WebAssembly, or a security setting has turned it off. " + NEEDS);
  } else if (!WebAssembly.validate(new Uint8Array(SIMD))) {
    refuse("This browser lacks WebAssembly SIMD. " + NEEDS);
  }
  // An element's failure to load does not bubble, and so is caught on the way down.
  window.addEventListener("error", function (event) {
    if (event.target instanceof HTMLScriptElement || event instanceof ErrorEvent) failed(event.error);
  }, true);
  window.addEventListener("unhandledrejection", function (event) { failed(event.reason); });
})();
