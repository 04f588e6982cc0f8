/** Defined by the worker.js that the build generates. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
