export default function ({ parentElement, data, setTriggerValue }) {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  const rows = data.items.map(({ word, score, mark, remark, forms }) => {
    const [colour, , glyph] = mark ?? ["", "", ""];
    const meaning = mark ? { title: remark, role: "img", ariaLabel: remark } : {};
    const name = { className: "word", dir: "auto", title: forms ? `${word}, ${forms}` : word };
    return make(
      "li",
      {},
      make("span", { className: "glyph", style: `color: ${colour}`, ...meaning }, glyph),
      data.pickable ? make("button", { onclick: () => setTriggerValue("pick", word), ...name }, word) : make("span", name, word),
      make("span", { className: "forms", title: forms }, forms),
      make("span", { className: "score" }, score.toFixed(2)),
    );
  });

  // Someone at the keyboard keeps their place when the list is redrawn.
  const section = parentElement.querySelector("section");
  const focused = [...section.querySelectorAll("button")].indexOf(parentElement.activeElement);
  section.replaceChildren(make("h3", {}, data.title), make("ol", {}, ...rows));
  section.querySelectorAll("button")[focused]?.focus();
}
