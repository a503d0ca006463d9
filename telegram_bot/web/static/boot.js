// Sees that the page starts: loads it again if a file fails or hangs, and shows a notice when it can't work.
// It is a classic script in ES5, so that it runs where the modules don't. The page works without it.

(function () {
  var RETRIES = 3;
  var PATIENCE = 8000; // milliseconds, and as much again with each retry, for a slow link
  var COUNT = /&retry=(\d+)/; // It is kept in the address, since a phone may lose its storage.
  var host = /** @type {any} */ (window);
  var retries = Number((COUNT.exec(location.hash) || [])[1] || 0);
  var deadline = Date.now() + PATIENCE * (retries + 1);

  /** @param {string} id */
  function $(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} type */
  function post(type) {
    if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(type, "{}");
    else if (parent !== window) parent.postMessage(JSON.stringify({ eventType: type, eventData: {} }), "*");
  }

  /** `inset` came with Chromium 87, and on iOS `aspect-ratio` came with 15.0. */
  function isTooOld() {
    if (!host.CSS || !CSS.supports || !CSS.supports("inset", "0")) return true;
    return CSS.supports("-webkit-touch-callout", "none") && !CSS.supports("aspect-ratio", "1");
  }

  function hasStarted() {
    var links = document.querySelectorAll("link[rel=stylesheet]");
    return document.documentElement.hasAttribute("data-started") && [].every.call(links, hasRules);
  }

  /** @param {HTMLLinkElement} link */
  function hasRules(link) {
    try {
      return link.sheet !== null && link.sheet.cssRules.length > 0;
    } catch (_) {
      return false; // Chromium refuses to read a sheet that failed.
    }
  }

  /** @param {number} count */
  function remember(count) {
    var hash = (location.hash || "#").replace(COUNT, "") + (count ? "&retry=" + count : "");
    history.replaceState(null, "", location.pathname + location.search + hash);
  }

  /** @param {string} reason `too-old` or `failed` */
  function showNotice(reason) {
    if (host.stop) host.stop(); // Nothing is painted while a style sheet hangs.
    remember(0);
    $(reason).hidden = $("notice").hidden = false;
    $("notice").style.cssText =
      "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;overflow:auto;padding:48px 24px;" +
      "background:#f7eed9;color:#1b2150;font:16px/1.7 sans-serif;text-align:center";
    [].forEach.call($("notice").querySelectorAll("p,button"), function (/** @type {HTMLElement} */ part) {
      var frame = "width:100%;max-width:320px;padding:10px;border:1px solid;border-radius:12px;font:inherit";
      part.style.cssText = "display:block;margin:0 auto 12px;" + (part.tagName === "P" ? "" : frame);
    });
    $("to-chat").onclick = function () {
      post("web_app_close");
    };
    $("reload").onclick = function () {
      retries = 0;
      retry();
    };
    post("web_app_ready");
  }

  /** It asks first, since a reload with no link would leave only the browser's own error page. */
  function retry() {
    var probe = new XMLHttpRequest();
    if (++retries > RETRIES) return showNotice("failed");
    probe.open("HEAD", location.pathname);
    probe.timeout = PATIENCE;
    probe.onloadend = function () {
      if (hasStarted() && $("notice").hidden) return remember(0);
      if (probe.status !== 200) return retry();
      remember(retries);
      location.reload();
    };
    setTimeout(probe.send.bind(probe, null), 500 * retries);
  }

  function watch() {
    var isParsed = document.readyState !== "loading";
    if (isParsed && isTooOld()) showNotice("too-old");
    else if (isParsed && hasStarted()) remember(0);
    else if (document.readyState === "complete" || Date.now() > deadline) retry();
    else setTimeout(watch, 100);
  }

  addEventListener("artfailed", showNotice.bind(null, "failed"));
  watch();
})();
