// A move shows at once, and stays in `pending` until the server says that it has taken it.
const states = new WeakMap();
const RESEND_MS = 2500;

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const button = (text, onclick, properties) => make("button", { onclick, tabIndex: -1, ...properties }, text);
const key = (text) => make("kbd", {}, text);
const same = (first, second) => JSON.stringify(first?.toSorted()) === JSON.stringify(second?.toSorted());

export default function ({ parentElement, data, setTriggerValue }) {
  const section = parentElement.querySelector("section");
  if (!states.has(section)) states.set(section, { pending: [], last: 0 });
  const state = states.get(section);
  const round = JSON.stringify(data.items.map(({ category, forms }) => [category, forms[0]]));
  if (state.round !== round) Object.assign(state, { round, at: 0, struck: new Map(), drawn: null });
  state.pending = state.pending.filter((move) => move.number > data.taken);

  const current = (item) => {
    const rulings = state.pending.flatMap((move) => move.rulings);
    const ruling = rulings.findLast((one) => one.category === item.category && one.forms[0] === item.forms[0]) ?? item;
    const struck = ruling.homes?.length ? ruling.struck : (state.struck.get(item.forms[0]) ?? []);
    return { category: item.category, forms: item.forms, rival: item.rival, homes: ruling.homes, struck };
  };
  const isLeaving = () => state.pending.some((move) => move.next);
  const deliver = () => {
    clearTimeout(state.timer);
    if (!state.pending.length || !section.isConnected) return;
    setTriggerValue("moves", [...state.pending]);
    state.timer = setTimeout(deliver, RESEND_MS);
  };
  const send = (rulings, next = false) => {
    if (isLeaving()) return;
    state.last = Math.max(state.last, data.taken, Date.now()) + 1;
    state.pending.push({ number: state.last, rulings, next });
    deliver();
  };
  const judge = (at, homes) => {
    const ruling = current(data.items[at]);
    state.struck.set(ruling.forms[0], ruling.struck);
    send([{ ...ruling, homes }]);
  };
  const strike = (at, form) => {
    const ruling = current(data.items[at]);
    const struck = ruling.struck.includes(form) ? ruling.struck.filter((one) => one !== form) : [...ruling.struck, form];
    if (struck.length === ruling.forms.length) return;
    state.struck.set(ruling.forms[0], struck);
    if (ruling.homes?.length) send([{ ...ruling, struck }]);
  };
  const unjudged = () => data.items.map(current).filter((ruling) => !ruling.homes);
  const next = () => send([], true);
  const rejectRest = () => send(unjudged().map((ruling) => ({ ...ruling, homes: [] })), true);
  const choice = (at, homes, text, properties) => {
    const chosen = same(current(data.items[at]).homes, homes);
    return button(text, () => judge(at, chosen ? null : homes), { ariaPressed: String(chosen), ...properties });
  };

  const row = (item, at) => {
    const { homes, struck } = current(item);
    const [word] = item.forms;
    const count = item.counts.reduce((sum, own, form) => sum + (struck.includes(item.forms[form]) ? 0 : own), 0);
    const form = (text) => {
      const title = `${struck.includes(text) ? "Restore" : "Strike"} ${text}`;
      return button(text, () => strike(at, text), { className: struck.includes(text) ? "struck" : "", title, dir: "auto" });
    };
    const verdict = !homes ? "" : homes.includes(item.category) ? "accepted" : homes.length ? "moved" : "rejected";
    return make(
      "li",
      { className: verdict, ariaCurrent: String(at === state.at), onclick: () => (state.at = at) },
      choice(at, [item.category], "✓", { className: "yes", ariaLabel: `accept ${word}` }),
      choice(at, [], "✕", { className: "no", ariaLabel: `reject ${word}` }),
      make("b", { dir: "auto", className: struck.includes(word) ? "struck" : "" }, word),
      make("span", { className: "forms" }, ...item.forms.slice(1).map(form)),
      item.rival ? make("span", { className: "rival" }, `${homes?.includes(item.rival) ? "in" : "or"} ${item.rival}`) : "",
      make("span", { className: "count", title: `Uses in ${data.documents}` }, count ? `×${count.toLocaleString("en")}` : ""),
    );
  };

  const details = (item, at) => {
    const { struck } = current(item);
    const forms = item.forms.map((form, number) => {
      const text = make("span", { className: struck.includes(form) ? "struck" : "" }, `${form} ×${item.counts[number]}`);
      return button(make("span", {}, key(number + 1), " ", text), () => strike(at, form));
    });
    const lines = item.lines.map(([before, match, after]) =>
      make("p", { className: "line", dir: "auto" }, before, make("mark", {}, match), after),
    );
    const conflict = () =>
      make(
        "div",
        { className: "conflict" },
        make("p", {}, `It suits “${item.rival}” too. Where does it belong?`),
        choice(at, [item.category], make("span", {}, key("Y"), ` ${item.category}`)),
        choice(at, [item.rival], make("span", {}, key("O"), ` ${item.rival}`)),
        choice(at, [item.category, item.rival], make("span", {}, key("B"), " both")),
      );
    return make(
      "div",
      { className: "details" },
      make("h3", { dir: "auto", ariaLive: "polite" }, item.forms[0]),
      make("div", {}, ...(forms.length > 1 ? forms : [])),
      item.rival ? conflict() : "",
      ...(lines.length ? lines : [make("p", { className: "quiet" }, `Not used in ${data.documents}.`)]),
    );
  };

  const footer = () => {
    const left = unjudged().length;
    const help = [key("Y"), " accept ", key("N"), " reject ", key("⌫"), " clear ", key("↑"), key("↓"), " move "];
    return make(
      "footer",
      {},
      make("p", { className: "quiet keys" }, ...help, key("1"), "–", key("9"), " strike a form"),
      make("p", { className: "quiet keys" }, key("Enter"), " next twenty ", key("Shift"), key("Enter"), " reject the others"),
      button("Next twenty", next, { className: left ? "" : "main", title: "Enter", disabled: left === data.items.length }),
      button(`Reject the other ${left} and go on`, rejectRest, { title: "Shift+Enter", disabled: !left }),
    );
  };

  // A redraw between the press and the release of the mouse would swallow the click, so only changes are drawn.
  const draw = () => {
    const picture = JSON.stringify([data.items.map(current), data.documents, state.at, isLeaving()]);
    if (picture === state.drawn) return;
    state.drawn = picture;
    section.ariaBusy = String(isLeaving());
    section.replaceChildren(
      make("ol", {}, ...data.items.map(row)),
      make("aside", {}, details(data.items[state.at], state.at), footer()),
    );
  };

  section.onclick = () => {
    section.focus({ preventScroll: true });
    draw();
  };
  section.onkeydown = (event) => {
    const { category, rival, forms } = data.items[state.at];
    const name = event.key.toLowerCase();
    const homes = { y: [category], arrowright: [category], n: [], arrowleft: [] };
    if (rival) Object.assign(homes, { o: [rival], b: [category, rival] });
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (name in homes) judge(state.at++, homes[name]);
    else if (name === "arrowdown" || name === "arrowup") state.at += name === "arrowdown" ? 1 : -1;
    else if (name === "backspace" || name === "delete") judge(state.at, null);
    else if (name === "enter") !event.repeat && (event.shiftKey ? rejectRest : next)();
    else if (forms[name - 1]) strike(state.at, forms[name - 1]);
    else return;
    // Streamlit has shortcuts of its own.
    event.stopPropagation();
    event.preventDefault();
    state.at = Math.max(0, Math.min(state.at, data.items.length - 1));
    draw();
    section.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" });
  };
  // A click on a category, a tab or “Add category” leaves the focus there, and Y and N should work all the same.
  document.onkeydown = (event) => {
    const isIdle = event.target.matches("body, button, a, [role=tab], [type=checkbox]");
    if (!isIdle || !/^[yn]$/i.test(event.key) || !section.offsetHeight) return;
    section.onkeydown(event);
    if (event.defaultPrevented) section.focus({ preventScroll: true });
  };
  draw();
  if (document.activeElement === document.body) section.focus({ preventScroll: true });
}
