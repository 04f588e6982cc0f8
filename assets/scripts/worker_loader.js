// Starts the worker. Trunk's own loader stays silent when the wasm is missing; this one raises the
// error that tells the page.

importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch(reportError);
