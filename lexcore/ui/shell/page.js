(reminder) => {
  // A server that has lost this browser's work cannot know that there was any, unless the browser says so.
  const life = reminder.hasWork ? 400 * 86400 : 0;
  const site = window !== top && isSecureContext ? "None; Secure; Partitioned" : "Lax";
  const setCookie = (name, value, seconds) => {
    document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${seconds}; Path=/; SameSite=${site}`;
  };
  setCookie(reminder.name, 1, life);

  // The address lags behind a click. Reloaded then, it must not be taken for a link that undoes the click.
  setCookie("lexcore-left", "", 0);
  window.onpagehide = () => {
    if (navigator.userActivation?.hasBeenActive) setCookie("lexcore-left", location.search.slice(1), 20);
  };

  // A button that empties its form has nothing to do at the second half of a double click.
  window.clickOnce ??= (event) => {
    if (event.detail > 1 && event.target.closest('[class*="st-key-once-"]')) event.stopPropagation();
  };
  document.addEventListener("click", window.clickOnce, true);

  // Streamlit adds a history entry for each change of the address. Back should leave the page, not undo one slider.
  history.pushState = (state, title, address) => {
    const isSamePage = new URL(address, location).pathname === location.pathname;
    History.prototype[isSamePage ? "replaceState" : "pushState"].call(history, state, title, address);
  };

  // Plotly's toolbar saves in one format. These buttons choose the format, and then press it.
  window.saveFigure ??= (event) => {
    const button = event.target.closest("button[data-format]");
    const plot = button?.closest('[class*="st-key-figure-"]').querySelector("$plot");
    if (!plot) return;
    Object.assign(plot._context.toImageButtonOptions, { format: button.dataset.format });
    plot.querySelector(".modebar-btn").click();
  };
  document.addEventListener("click", window.saveFigure);

  // Plotly takes every touch for the start of a drag. Kept from it, a swipe scrolls and a tap arrives as a click.
  // A scene in three dimensions still turns with a sideways swipe, which page.css leaves to it.
  let start;
  window.yieldTouch ??= (event) => {
    if (event.target.closest("$plot .draglayer")) event.stopPropagation();
    if (!event.target.closest("$plot .gl-container")) return;
    const { screenX: x, screenY: y } = event.touches[0];
    if (event.type === "touchstart") start = { x, y };
    if (Math.abs(y - start.y) > Math.abs(x - start.x)) event.stopPropagation();
    event.preventDefault = () => {};
  };
  for (const type of ["touchstart", "touchmove"]) document.addEventListener(type, window.yieldTouch, true);

  // The setting that keeps Streamlit from exporting tables, formulas and all, also takes the Copy button off code.
  const copy = ({ target: button }) => {
    getSelection().selectAllChildren(button.parentElement.querySelector("code"));
    // navigator.clipboard is missing on a class's server, which has no HTTPS.
    if (!document.execCommand("copy")) return;
    getSelection().removeAllRanges();
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  // Plotly's own buttons heed only the mouse.
  const pressByKey = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.dispatchEvent(new MouseEvent("click"));
  };
  const app = document.querySelector("$app");
  window.mender ??= new MutationObserver(() => {
    for (const button of app.querySelectorAll(".updatemenu-button:not([role])")) {
      Object.assign(button, { role: "button", tabIndex: 0, onkeydown: pressByKey });
    }
    for (const block of app.querySelectorAll("$code:not(:has(.copy))")) {
      block.append(Object.assign(document.createElement("button"), { className: "copy", textContent: "Copy", onclick: copy }));
    }
  });
  window.mender.observe(app, { childList: true, subtree: true });
}
