export default function ({ data, parentElement }) {
  parentElement.stop?.(); // Streamlit calls this anew for each run, but tidies up only after the last.
  const { fingerprint, frames } = JSON.parse(data.json);
  const slider = document.querySelector(".st-key-strength");

  const draw = () => {
    const frame = frames[Number(slider.querySelector("$slider_value").value)] ?? {};
    for (const [name, traces] of Object.entries(frame)) {
      const plot = document.querySelector(`.st-key-figure-${name} $plot`);
      // The plots of a new word or run arrive a moment before their frames.
      if (plot?.layout?.meta !== fingerprint) continue;
      const each = (field) => traces.map((trace) => trace[field]);
      window.Plotly.restyle(plot, { x: each("x"), y: each("y"), text: each("text") });
    }
  };

  // The slider sends no event while it is dragged.
  let pending;
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(draw);
  });
  observer.observe(slider, { subtree: true, attributeFilter: ["value"] });
  if (slider.querySelector("$dragged_thumb")) draw();
  parentElement.stop = () => observer.disconnect();
  return parentElement.stop;
}
