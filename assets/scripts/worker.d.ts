/** Defined by the script that the build generates for each worker. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
