// Lists whose rows get verdicts. A verdict shows at once, and goes to the server through the queue of sync.js.
const lists = new WeakMap();
const NO_VERDICT = { choice: "", struck: [] };
const ACCEPTING = ["accept", "rival", "both"];

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const button = (content, onclick, properties) => make("button", { onclick, tabIndex: -1, ...properties }, content);
// The second half of a double click would reach the next rows, or take a verdict back.
const once = (action) => (event) => event.detail > 1 || action();
const key = (text) => make("kbd", {}, text);
const quiet = (...content) => make("p", { className: "quiet" }, ...content);

// Narrow columns show “achieving” beside “achieve” as “-ing”.
const ending = (form, word) => {
  if (form.startsWith(word)) return `-${form.slice(word.length)}`;
  const stem = word.slice(0, -1);
  return form.startsWith(stem) && form.length > word.length ? `-${form.slice(stem.length)}` : form;
};

class Judging {
  sent = []; // the actions that the server's data do not include yet
  struck = new Map(); // forms struck from words that are not accepted yet
  at = 0;
  isHeld = false;

  constructor(section) {
    this.section = section;
    section.onclick = () => {
      section.focus({ preventScroll: true });
      this.draw();
    };
    section.onkeydown = (event) => this.press(event);
    section.onpointerenter = () => (this.isHeld ||= this.sent.length > 0);
    // A finger leaves after every tap.
    section.onpointerleave = (event) => event.pointerType === "mouse" && this.release();
  }

  get items() {
    return this.columns.flatMap((column) => column.items);
  }

  get isLeaving() {
    return this.sent.some((action) => action.moves_on);
  }

  get hasNews() {
    return JSON.stringify(this.columns) !== JSON.stringify(this.data.columns);
  }

  receive(data) {
    const isOtherList = data.scope !== this.data?.scope;
    this.data = data;
    this.sent = isOtherList ? [] : this.sent.filter((action) => action.number > data.confirmed);
    if (isOtherList || !this.isHeld) this.release();
    else this.releaseIfDone();
  }

  // Lists that learn from each verdict hold still while they are being judged, so that a click hits what it aimed at.
  release() {
    const names = (columns) => JSON.stringify(columns?.map(({ items }) => items.map(({ name }) => name)));
    if (names(this.columns) !== names(this.data.columns)) {
      this.at = 0;
      this.struck.clear();
    }
    this.columns = this.data.columns;
    this.isHeld = false;
    this.draw();
  }

  releaseIfDone() {
    const isDone = !this.sent.length && !this.unjudged().length;
    if (isDone) this.release();
    else this.draw();
  }

  verdictOn(item) {
    const own = this.sent.flatMap((action) => action.verdicts).findLast(({ name }) => name === item.name);
    const { choice, struck } = own?.verdict ?? this.data.verdicts[item.name] ?? NO_VERDICT;
    return { choice, struck: ACCEPTING.includes(choice) ? struck : (this.struck.get(item.name) ?? []) };
  }

  unjudged() {
    return this.items.filter((item) => !this.verdictOn(item).choice);
  }

  choicesFor(item) {
    const { rival } = item.row;
    if (!rival) return this.data.choices;
    return [...this.data.choices, { name: "rival", key: "O", sign: rival }, { name: "both", key: "B", sign: "both" }];
  }

  send(judged, movesOn = false) {
    if (this.isLeaving) return; // These rows are finished, and the next are not here yet.
    const verdicts = judged.map(([{ name, row }, verdict]) => ({ name, row, verdict }));
    const action = { subject: this.data.subject, verdicts, moves_on: movesOn };
    this.sent.push({ ...action, number: window.lexcoreSync.send(action) });
    this.isHeld = !this.data.inRounds;
  }

  judge(item, choice) {
    const { struck } = this.verdictOn(item);
    this.struck.set(item.name, struck);
    this.send([[item, { choice, struck: ACCEPTING.includes(choice) ? struck : [] }]]);
  }

  strike(item, form) {
    const { choice, struck: before } = this.verdictOn(item);
    const struck = before.includes(form) ? before.filter((one) => one !== form) : [...before, form];
    if (struck.length === item.row.words.length) return;
    this.struck.set(item.name, struck);
    if (ACCEPTING.includes(choice)) this.send([[item, { choice, struck }]]);
  }

  goOn(rejectsOthers) {
    if (!this.data.inRounds) return this.release();
    const others = rejectsOthers ? this.unjudged() : [];
    this.send(others.map((item) => [item, { choice: "reject", struck: [] }]), true);
  }

  press(event) {
    const item = this.items[this.at];
    if (!item || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressed = { ArrowRight: "Y", ArrowLeft: "N" }[this.data.arePairs ? "" : event.key] ?? event.key.toUpperCase();
    const choice = this.choicesFor(item).find((one) => one.key === pressed);
    const form = this.data.arePairs ? undefined : item.row.words[pressed - 1];
    if (choice) {
      this.judge(item, choice.name);
      this.at += 1;
    } else if (pressed === "ARROWDOWN") this.at += 1;
    else if (pressed === "ARROWUP") this.at -= 1;
    else if (pressed === "BACKSPACE" || pressed === "DELETE") this.judge(item, "");
    else if (pressed === "ENTER") !event.repeat && this.goOn(event.shiftKey);
    else if (form) this.strike(item, form);
    else return;
    // Streamlit has shortcuts of its own.
    event.stopPropagation();
    event.preventDefault();
    this.at = Math.max(0, Math.min(this.at, this.items.length - 1));
    this.draw();
    this.section.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }

  choiceButton(item, choice, content) {
    const isChosen = this.verdictOn(item).choice === choice.name;
    const click = isChosen ? once(() => this.judge(item, "")) : () => this.judge(item, choice.name);
    const properties = { className: choice.name, ariaPressed: String(isChosen) };
    return button(content ?? choice.sign, click, content ? properties : { ...properties, ariaLabel: `${choice.name} ${item.name}` });
  }

  row(item) {
    const at = this.items.indexOf(item);
    const { choice, struck } = this.verdictOn(item);
    const forms = this.data.arePairs ? [] : item.row.words.slice(1);
    const formButton = (form) => {
      const isStruck = struck.includes(form);
      const title = `${isStruck ? "Restore" : "Strike"} ${form}, of ${item.row.words.join(", ")}`;
      return button(this.data.inRounds ? form : ending(form, item.name), () => this.strike(item, form), { className: isStruck ? "struck" : "", title, dir: "auto" });
    };
    const parts = [
      ...this.data.choices.map((one) => this.choiceButton(item, one)),
      make("b", { dir: "auto", title: item.name, className: struck.includes(item.name) ? "struck" : "" }, item.name),
      make("span", { className: "forms", title: forms.join(", ") }, ...forms.map(formButton)),
    ];
    if (item.row.rival) {
      const isThere = choice === "rival" || choice === "both";
      parts.push(make("span", { className: "other" }, `${isThere ? "in" : "or"} ${item.row.rival}`));
    }
    if (item.mark) {
      const [colour, , glyph] = item.mark;
      const meaning = "only in this list";
      parts.push(make("span", { className: "glyph", style: `color: ${colour}`, title: meaning, role: "img", ariaLabel: meaning }, glyph));
    }
    if (item.score !== null) parts.push(make("span", { className: "number" }, item.score.toFixed(2)));
    if (item.uses) {
      const kept = item.uses.counts.filter((_, place) => !struck.includes(item.row.words[place]));
      const count = kept.reduce((sum, one) => sum + one, 0);
      parts.push(make("span", { className: "number", title: `Uses in ${item.uses.source}` }, count ? `×${count.toLocaleString("en")}` : ""));
    }
    const looks = { "": "", reject: "rejected", neither: "rejected", rival: "moved" }[choice] ?? "accepted";
    return make("li", { className: looks, ariaCurrent: String(at === this.at), onclick: () => (this.at = at) }, ...parts);
  }

  details(item) {
    const { struck } = this.verdictOn(item);
    const parts = [make("h3", { dir: "auto", ariaLive: "polite" }, item.name)];
    const forms = item.row.words.map((form, place) => {
      const text = make("span", { className: struck.includes(form) ? "struck" : "" }, `${form} ×${item.uses.counts[place]}`);
      return button(make("span", {}, key(place + 1), " ", text), () => this.strike(item, form));
    });
    if (forms.length > 1) parts.push(make("div", {}, ...forms));
    if (item.row.rival) {
      const homes = this.choicesFor(item).filter(({ name }) => ACCEPTING.includes(name));
      const label = (home) => make("span", {}, key(home.key), ` ${home.name === "accept" ? this.data.subject.name : home.sign}`);
      parts.push(make("p", {}, `It suits “${item.row.rival}” too. Where does it belong?`));
      parts.push(...homes.map((home) => this.choiceButton(item, home, label(home))));
    }
    for (const [before, match, after] of item.uses.lines) {
      parts.push(make("p", { className: "line", dir: "auto" }, before, make("mark", {}, match), after));
    }
    if (!item.uses.lines.length) parts.push(quiet(`Not used in ${item.uses.source}.`));
    return make("div", { className: "details" }, ...parts);
  }

  footer() {
    const keys = this.data.choices.flatMap((choice) => [key(choice.key), ` ${choice.name} `]);
    keys.push(key("⌫"), " clear ", key("↑"), key("↓"), " move ");
    if (!this.data.inRounds) {
      const hasNews = this.hasNews;
      const update = button(this.data.goOn, once(() => this.goOn()), { className: hasNews ? "main" : "", title: "Enter", disabled: !hasNews });
      return make("footer", { className: "bar" }, make("p", { className: "quiet keys" }, ...keys), update);
    }
    const left = this.unjudged().length;
    return make(
      "footer",
      {},
      make("p", { className: "quiet keys" }, ...keys, key("1"), "–", key("9"), " strike a form"),
      make("p", { className: "quiet keys" }, key("Enter"), " go on ", key("Shift"), key("Enter"), " reject the others"),
      button(this.data.goOn, once(() => this.goOn()), { className: left ? "" : "main", title: "Enter", disabled: left === this.items.length }),
      button(`Reject the other ${left} and go on`, once(() => this.goOn(true)), { title: "Shift+Enter", disabled: !left }),
    );
  }

  // A redraw between the press and the release of the mouse would swallow the click, so it waits for the release.
  draw() {
    if (this.section.querySelector(":active")) return void setTimeout(() => this.draw(), 30);
    const items = this.items;
    const picture = JSON.stringify([this.columns, items.map((item) => this.verdictOn(item)), this.at, this.isLeaving, this.hasNews]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    const column = ({ title, items }) =>
      make("div", { className: "column" }, title ? make("h4", {}, title) : "", make("ol", {}, ...items.map((item) => this.row(item))));
    const rest = this.data.inRounds ? make("aside", {}, this.details(items[this.at]), this.footer()) : this.footer();
    this.section.ariaBusy = String(this.isLeaving);
    this.section.className = this.data.inRounds ? "rounds" : "live";
    this.section.replaceChildren(...this.columns.map(column), rest);
  }
}

export default function ({ parentElement, data }) {
  const section = parentElement.querySelector("section");
  if (!lists.has(section)) lists.set(section, new Judging(section));
  const list = lists.get(section);
  list.receive(data);

  // A click on a category, a tab or a button leaves the focus there, and the verdicts' keys should work all the same.
  document.onkeydown = (event) => {
    const isIdle = event.target.matches("body, button, a, [role=tab], [type=checkbox]");
    const isVerdict = data.choices.some((choice) => choice.key === event.key.toUpperCase());
    if (!isIdle || !isVerdict || !section.offsetHeight) return;
    list.press(event);
    if (event.defaultPrevented) section.focus({ preventScroll: true });
  };
  if (data.inRounds && document.activeElement === document.body) section.focus({ preventScroll: true });
}
