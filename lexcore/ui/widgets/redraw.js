export default function ({ data: { revision, json, first }, parentElement }) {
  parentElement.stop?.(); // Streamlit calls this anew for each figure, but tidies up only after the last.
  const holder = parentElement.host.closest('[class*="st-key-figure-"]');
  const find = () => holder.querySelector("$plot");

  const draw = () => {
    const plot = find();
    const { data, layout } = JSON.parse(json);
    window.Plotly.react(plot, data, { ...plot.layout, ...layout, datarevision: revision });
    // At this event Streamlit takes the figure over, and so keeps it through a change of size or theme.
    plot.emit("plotly_redraw");
  };
  const unzoom = () => setTimeout(draw);

  // In a task of its own, so that the browser can show one plot before it draws the next.
  let pending;
  const catchUp = () => {
    clearTimeout(pending);
    pending = setTimeout(() => {
      const plot = find();
      if (!plot?.layout) return;
      plot.removeListener("plotly_doubleclick", unzoom);
      plot.on("plotly_doubleclick", unzoom);
      if (plot.layout.datarevision !== revision) draw();
    }, first ? 0 : 50);
  };

  // The plot may be yet to come, or come back as Streamlit remembers it.
  const observer = new MutationObserver(catchUp);
  observer.observe(holder, { childList: true, subtree: true });
  catchUp();
  parentElement.stop = () => {
    observer.disconnect();
    clearTimeout(pending);
    find()?.removeListener?.("plotly_doubleclick", unzoom);
  };
  return parentElement.stop;
}
