/** Defined by the worker's generated glue. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

/** Written above the service worker by `scripts/build`: each file's path and integrity hash. */
declare var HUNCH_RELEASE: { id: string; files: Record<string, string> } | undefined;

/** As `scripts/build` lists it in the page. English has no address. */
type OfferedLanguage = { tag: string; name: string; address: string; whileLoading: Omit<Translation, "catalogue"> };

/** A language's file, both as its text and parsed. */
type Translation = { catalogue: string; locale: string; direction: string; phrases: Record<string, string[]> };
