/** Defined by the worker's generated glue. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

/** Written above the service worker by `scripts/build`: each file's path and integrity hash. */
declare var HUNCH_RELEASE: { id: string; files: Record<string, string> } | undefined;

/** Left by `language.js` for the app. The catalogue is JSON. */
declare var HUNCH_LANGUAGE: { locale: string; catalogue: string } | undefined;
