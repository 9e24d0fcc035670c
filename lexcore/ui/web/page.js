(reminder) => {
  // A server that has lost this browser's work cannot know that there was any, unless the browser says so.
  const life = reminder.hasWork ? 400 * 86400 : 0;
  document.cookie = `${reminder.name}=1; Max-Age=${life}; Path=/; SameSite=Lax`;

  // After a restart or a long gap, the server knows none of the widgets on screen until the page has run again.
  const app = document.querySelector('[data-testid="stApp"]');
  window.reconnection ??= new MutationObserver(() => {
    if (app.dataset.testConnectionState === "CONNECTED") document.querySelector(".st-key-rerun button")?.click();
  });
  window.reconnection.observe(app, { attributeFilter: ["data-test-connection-state"] });

  // Streamlit adds a history entry for each change of the address. Back should leave the page, not undo one slider.
  history.pushState = (state, title, address) => {
    const isSamePage = new URL(address, location).pathname === location.pathname;
    History.prototype[isSamePage ? "replaceState" : "pushState"].call(history, state, title, address);
  };

  // Plotly's toolbar saves in one format. These buttons choose the format, and then press it.
  window.saveFigure ??= (event) => {
    const button = event.target.closest("button[data-format]");
    const plot = button?.closest('[class*="st-key-figure-"]').querySelector(".js-plotly-plot");
    if (!plot) return;
    Object.assign(plot._context.toImageButtonOptions, { format: button.dataset.format });
    plot.querySelector(".modebar-btn").click();
  };
  document.addEventListener("click", window.saveFigure);
}
