// The map's state and controls. It is joined to atlas_scene.js and atlas_paint.js.

const WHOLE_MAP = { x: 0, y: 0, zoom: 1 };
const [LEAST_ZOOM, MOST_ZOOM] = [0.5, 400];
const [FLIGHT, TRAVEL, SETTLING] = [700, 1400, 500]; // milliseconds
const WORDS_IN_A_CLOSE_VIEW = 200;
const MOST_LASSOED = 2000;
const LONGEST_TAP = 5; // pixels

const bytesOf = (base64) => {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
};
const between = (from, to, share) => from + (to - from) * share;

function cameraInAddress() {
  const [x, y, zoom] = (new URLSearchParams(location.search).get("at") ?? "").split("_").map(Number);
  return Math.abs(x) < 9 && Math.abs(y) < 9 && zoom >= LEAST_ZOOM && zoom <= MOST_ZOOM ? { x, y, zoom } : null;
}

function isInside(x, y, loop) {
  let inside = false;
  for (let at = 0, last = loop.length - 1; at < loop.length; last = at++) {
    const [from, to] = [loop[last], loop[at]];
    if (from[1] > y !== to[1] > y && x < between(from[0], to[0], (y - from[1]) / (to[1] - from[1]))) inside = !inside;
  }
  return inside;
}

class WordAtlas {
  camera = WHOLE_MAP;
  loop = [];
  motions = new Map();
  pointers = new Map();
  widths = new Map();

  // Pixels for one unit across and one up. The map is stretched to its frame, which leaves more room for words.
  get units() {
    return [this.width, this.height].map((side) => 0.475 * side * this.camera.zoom);
  }

  get isTravelling() {
    return this.motions.has("words");
  }

  toScreen(x, y) {
    const [across, up] = this.units;
    return [this.width / 2 + (x - this.camera.x) * across, this.height / 2 - (y - this.camera.y) * up];
  }

  toMap(x, y) {
    const [across, up] = this.units;
    return [this.camera.x + (x - this.width / 2) / across, this.camera.y - (y - this.height / 2) / up];
  }

  textWidth(text, size, weight) {
    const key = `${size} ${weight} ${text}`;
    if (!this.widths.has(key)) {
      this.context.font = fontOf(this, size, weight);
      this.widths.set(key, this.context.measureText(text).width);
    }
    return this.widths.get(key);
  }

  covered() {
    return [...this.section.querySelectorAll("nav, footer")].map((part) => {
      return { x: part.offsetLeft, y: part.offsetTop, width: part.offsetWidth, height: part.offsetHeight };
    });
  }

  show(section, data, send) {
    const [earlier, isNewPlace] = [this.data, section !== this.section];
    const wasWatching = earlier && this.scene?.visible.includes(earlier.marks[0].row) && this.camera.zoom > 2.2;
    Object.assign(this, { data, send, codes: bytesOf(data.codes) });
    section.style.height = `${data.height}px`;
    if (isNewPlace) this.attach(section);
    if (data.words !== earlier?.words) this.words = JSON.parse(data.words);
    this.showLegend();

    const [word] = data.marks;
    const hasMoved = data.points !== earlier?.points;
    if (hasMoved) this.travel(Float32Array.from(new Int16Array(bytesOf(data.points).buffer), (at) => at / data.steps));
    if (!earlier) this.camera = cameraInAddress() ?? (data.isChosen ? this.closeTo(word) : WHOLE_MAP);
    else if (word.word !== earlier.marks[0].word && word.row !== this.clicked) this.fly(this.closeTo(word));
    else if (hasMoved && wasWatching) this.fly({ ...this.closeTo(word), zoom: this.camera.zoom }, TRAVEL);
    if (word.word !== earlier?.marks[0].word) this.clicked = undefined;
    this.redraw();
  }

  showLegend() {
    const entries = this.data.legend.map(([text, colour]) => {
      const [entry, dot] = ["span", "i"].map((tag) => document.createElement(tag));
      dot.style.background = colour;
      entry.append(dot, text);
      return entry;
    });
    this.section.querySelector("footer").replaceChildren(...entries);
  }

  closeTo({ point: [x, y] }) {
    return { x, y, zoom: Math.max(Math.sqrt(this.words.length / WORDS_IN_A_CLOSE_VIEW), 1) };
  }

  travel(to) {
    const from = this.points;
    [this.points, this.loop] = [to.slice(), []];
    this.motions.delete("words");
    if (from?.length !== to.length) return;
    this.animate("words", TRAVEL, (share) => to.forEach((end, at) => (this.points[at] = between(from[at], end, share))));
  }

  fly(to, duration = FLIGHT) {
    const from = this.camera;
    // A long way is flown from higher up, so that the eye can follow.
    const lift = Math.log1p(0.5 * Math.hypot(to.x - from.x, to.y - from.y) * Math.min(from.zoom, to.zoom));
    this.animate("camera", duration, (share) => {
      const height = between(Math.log(from.zoom), Math.log(to.zoom), share) - lift * Math.sin(Math.PI * share);
      this.aim({ x: between(from.x, to.x, share), y: between(from.y, to.y, share), zoom: Math.exp(height) });
    });
  }

  animate(name, duration, step) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.motions.set(name, { start: performance.now(), duration: isStill ? 1 : duration, step });
    this.redraw();
  }

  aim(camera) {
    this.camera = camera;
    clearTimeout(this.settling);
    const address = camera.zoom === 1 && !camera.x ? "" : [camera.x.toFixed(4), camera.y.toFixed(4), camera.zoom.toFixed(2)].join("_");
    this.settling = setTimeout(() => this.section.isConnected && this.send({ at: address }), SETTLING);
    this.redraw();
  }

  // Zoom by a factor about one spot, and shift the map by some pixels.
  move(factor, spot = [this.width / 2, this.height / 2], [right, down] = [0, 0]) {
    const [[x, y], from] = [this.toMap(...spot), this.camera];
    const zoom = Math.min(Math.max(from.zoom * factor, LEAST_ZOOM), MOST_ZOOM);
    const [kept, [across, up]] = [from.zoom / zoom, this.units];
    this.motions.delete("camera");
    this.aim({ x: between(x, from.x, kept) - right / across, y: between(y, from.y, kept) + down / up, zoom });
  }

  redraw() {
    this.frame ??= requestAnimationFrame(() => {
      for (const [name, { start, duration, step }] of this.motions) {
        const share = Math.min((performance.now() - start) / duration, 1);
        step(share * share * (3 - 2 * share));
        if (share === 1) this.motions.delete(name);
      }
      this.frame = null;
      if (this.section.clientWidth) this.draw();
      if (this.motions.size) this.redraw();
    });
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.section;
    const { color: ink, backgroundColor: paper, fontFamily: font } = getComputedStyle(this.section);
    Object.assign(this, { width, height, density: Math.min(devicePixelRatio, 2), look: { ink, paper, font } });
    const size = { width: Math.round(width * this.density), height: Math.round(height * this.density) };
    if (this.canvas.width !== size.width || this.canvas.height !== size.height) Object.assign(this.canvas, size);
    this.scene = sceneOf(this);
    paint(this, this.scene, this.context);
  }

  // The word whose label is at this spot, or else the nearest dot within reach.
  rowAt([x, y]) {
    const { labels, visible, xs, ys } = this.scene;
    const label = labels.find((one) => one.row < xs.length && x > one.x && x < one.x + one.width && Math.abs(y - one.y) < 7);
    if (label) return label.row;
    let [nearest, least] = [undefined, 100];
    for (const row of visible) {
      const squared = (xs[row] - x) ** 2 + (ys[row] - y) ** 2;
      if (squared < least) [nearest, least] = [row, squared];
    }
    return nearest;
  }

  hover(spot, text = this.words[spot && this.scene && this.rowAt(spot)]) {
    const tip = this.section.querySelector("output");
    tip.textContent = text ?? "";
    this.canvas.style.cursor = this.lasso.ariaPressed === "true" ? "crosshair" : tip.textContent ? "pointer" : "grab";
    if (spot) tip.style.cssText = `left: ${Math.min(spot[0] + 12, this.width - tip.offsetWidth)}px; top: ${spot[1] - 28}px`;
  }

  press(event, spot) {
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, spot);
    const length = this.pointers.size > 1 ? LONGEST_TAP : 0; // Two fingers are never a tap.
    this.gesture = { length, isLasso: event.shiftKey || this.lasso.ariaPressed === "true" };
    if (this.gesture.isLasso) this.loop = [this.toMap(...spot)];
    this.hover(null);
  }

  drag(event, spot) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return this.hover(spot);
    this.pointers.set(event.pointerId, spot);
    const apart = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]) || 1;
    const otherFinger = [...this.pointers.values()].find((one) => one !== spot);
    const shift = [spot[0] - last[0], spot[1] - last[1]];
    this.gesture.length += apart(last, spot);
    if (this.gesture.isLasso) this.loop.push(this.toMap(...spot));
    else if (otherFinger) {
      // The spot between the fingers follows them.
      const middle = last.map((part, at) => between(part, otherFinger[at], 0.5));
      const factor = apart(spot, otherFinger) / apart(last, otherFinger);
      this.move(factor, middle, shift.map((part) => part / 2 / factor));
    } else if (event.pointerType !== "touch") this.move(1, spot, shift);
    // One finger is left to scroll the page.
    else if (this.gesture.length > LONGEST_TAP) this.hover([0, this.height / 2], "Move the map with two fingers");
    this.redraw();
  }

  release(event, spot) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (this.gesture.isLasso) {
      const rows = this.scene.visible.filter((row) => isInside(this.points[2 * row], this.points[2 * row + 1], this.loop));
      this.lasso.ariaPressed = "false";
      this.send({ lassoed: rows.slice(0, MOST_LASSOED) });
    } else if (this.gesture.length < LONGEST_TAP && (this.clicked = this.rowAt(spot)) !== undefined) {
      this.loop = [];
      this.send({ row: this.clicked });
    }
  }

  async save(kind, picture) {
    const href = URL.createObjectURL(await picture);
    Object.assign(document.createElement("a"), { href, download: `lexcore-${this.data.name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  attach(section) {
    const [canvas, lasso] = ["canvas", "[name=lasso]"].map((selector) => section.querySelector(selector));
    Object.assign(this, { section, canvas, lasso, context: canvas.getContext("2d") });
    const spotOf = (event) => [event.offsetX, event.offsetY];
    const zoomBy = (factor) => this.fly({ ...this.camera, zoom: Math.min(Math.max(this.camera.zoom * factor, LEAST_ZOOM), MOST_ZOOM) }, 250);
    const pan = (right, down) => this.move(1, undefined, [right, down]);
    const buttons = {
      in: () => zoomBy(2),
      out: () => zoomBy(0.5),
      all: () => this.fly(WHOLE_MAP),
      lasso: () => (lasso.ariaPressed = String(lasso.ariaPressed !== "true")),
      png: () => this.save("png", pngOf(this)),
      svg: () => this.save("svg", svgOf(this)),
    };
    const keys = {
      "+": buttons.in,
      "=": buttons.in,
      "-": buttons.out,
      ArrowLeft: () => pan(60, 0),
      ArrowRight: () => pan(-60, 0),
      ArrowUp: () => pan(0, 60),
      ArrowDown: () => pan(0, -60),
    };
    section.querySelector("nav").onclick = (event) => buttons[event.target.name]?.();
    canvas.onpointerdown = (event) => this.press(event, spotOf(event));
    canvas.onpointermove = (event) => this.drag(event, spotOf(event));
    canvas.onpointerup = (event) => this.release(event, spotOf(event));
    canvas.onpointercancel = () => this.pointers.clear();
    canvas.ontouchmove = (event) => {
      if (event.touches.length > 1 && event.cancelable) event.preventDefault();
    };
    canvas.onpointerleave = () => this.hover(null);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.hover(null);
      this.move(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : event.ctrlKey ? 0.01 : 0.003)), spotOf(event));
    };
    canvas.onkeydown = (event) => {
      if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]();
    };
    new ResizeObserver(() => this.redraw()).observe(section);
    document.fonts.ready.then(() => (this.widths.clear(), this.redraw()));
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  // The page may draw the map in a new element, and the words should still travel from where they were.
  if (window.wordAtlas?.data.vocabulary !== data.vocabulary) window.wordAtlas = new WordAtlas();
  window.wordAtlas.show(parentElement.querySelector("section"), data, (event) => setTriggerValue("event", event));
}
