// Starts the page, or says why it cannot start. Old browsers must be able to
// parse this file, so it is not a module and keeps to old syntax.
(function () {
  /** Says whether the browser has what the kernel and the views' styles are built on. */
  function supported() {
    if (!window.WebAssembly || !window.Worker || !window.DecompressionStream || !CSS.supports("selector(:has(a))")) return false;
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = "a { b { color: red } }";
    const rule = /** @type {CSSStyleRule} */ (/** @type {CSSStyleSheet} */ (style.sheet).cssRules[0]);
    const nests = Boolean(rule.cssRules && rule.cssRules.length);
    style.remove();
    return nests;
  }

  /** @param {string} notice */
  function show(notice) {
    /** @type {HTMLElement} */ (document.querySelector('[data-notice="' + notice + '"]')).hidden = false;
  }

  if (location.protocol === "file:") return show("file");
  if (!supported()) return show("old");
  const script = document.createElement("script");
  script.type = "module";
  script.src = new URL("boot.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  script.onerror = function () {
    show("failed");
  };
  document.head.appendChild(script);
})();
