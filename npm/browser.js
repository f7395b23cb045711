// The package as a browser or a bundler loads it.

import init from "./engine.js";

await init();

export { score, Updater } from "./engine.js";
