// Starts the page. It is a file, not an inline script, so that a strict security policy allows it.

/** Applies the chosen theme before the wasm arrives, so that the other never flashes. */
function applyTheme() {
  try {
    /** @type {{ data: { settings: { theme: string } } }} */
    const prefs = JSON.parse(localStorage.getItem("gomoku.prefs.v1") ?? "");
    document.documentElement.dataset.theme = prefs.data.settings.theme;
  } catch {
    // Nothing is stored, or the app will say what is wrong with it.
  }
}

/** @returns {Promise<void>} */
async function startApp() {
  const { js = "", wasm = "" } = document.getElementById("boot")?.dataset ?? {};
  /** @type {{ default(options: { module_or_path: string }): Promise<unknown> }} */
  const app = await import(js);
  await app.default({ module_or_path: wasm });
}

/** @returns {Promise<void>} */
async function keepForOffline() {
  await navigator.serviceWorker.register("sw.js");
  navigator.serviceWorker.controller?.postMessage(document.documentElement.dataset.release);
}

applyTheme();
startApp().then(
  // Without a service worker, as over plain HTTP, the site works online all the same.
  () => setTimeout(() => keepForOffline().catch(() => {}), 500),
  (error) => {
    document.getElementById("boot-failure")?.removeAttribute("hidden");
    reportError(error);
  },
);
