// Starts the lab's worker. Unlike Trunk's own loader, it turns a failed download into an error
// event that the page can hear.
importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
