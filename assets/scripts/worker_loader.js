// Starts the worker that it is named for. Trunk's own loader stays silent when the wasm is missing;
// this one raises the error that tells the page.

const program = self.name;
importScripts(`./${program}.js`);
wasm_bindgen({ module_or_path: `./${program}_bg.wasm` }).catch(reportError);
