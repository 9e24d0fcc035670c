// A scene on a canvas, or as an SVG file.

const fontOf = (map, size, weight) => `${weight} ${size}px ${map.look.font}`;
const HALO = 4.5;
const channelsOf = (hex) => hex.slice(1).match(/../g).map((pair) => parseInt(pair, 16));

// Greys recede in both themes, and colours are strongest where a legend gives them a meaning.
function dotOpacity(map, hex) {
  const chroma = (Math.max(...channelsOf(hex)) - Math.min(...channelsOf(hex))) / 255;
  return Math.min(0.25 + 1.8 * chroma, map.data.legend.length ? 0.9 : 0.6);
}

function paint(map, scene, context) {
  const { ink, paper } = map.look;
  context.setTransform(1, 0, 0, 1, 0, 0);
  context.putImageData(dotsOf(map, scene, context), 0, 0);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalCompositeOperation = "source-over";
  context.scale(map.density, map.density);
  Object.assign(context, { lineJoin: "round", textBaseline: "middle", textAlign: "left" });

  for (const { path, stroke, fill, width } of shapesOf(map, scene)) {
    Object.assign(context, { strokeStyle: stroke, fillStyle: fill, lineWidth: width });
    context.stroke(new Path2D(path));
    if (fill !== "none") context.fill(new Path2D(path));
  }
  Object.assign(context, { strokeStyle: paper, fillStyle: ink, lineWidth: HALO });
  for (const { text, size, weight, x, y } of scene.labels) {
    context.font = fontOf(map, size, weight);
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
}

// Writing pixels is many times as fast as asking the canvas for 70,000 circles.
function dotsOf(map, { xs, ys, visible, radius }, context) {
  const { width, height } = context.canvas;
  if (map.image?.width !== width || map.image.height !== height) map.image = context.createImageData(width, height);
  const pixels = new Uint32Array(map.image.data.buffer).fill(0);
  const reach = radius * map.density;
  const [edge, disc] = [Math.floor(reach), []];
  for (let y = -edge; y <= edge; y++)
    for (let x = -edge; x <= edge; x++) if (Math.hypot(x, y) <= reach) disc.push(y * width + x);
  const bytes = map.data.palette.flatMap((hex) => [...channelsOf(hex), 255 * dotOpacity(map, hex)]);
  const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
  const { codes, density } = map;
  // Code 0 is the background, and common words go on top.
  for (const isFront of [false, true])
    for (let at = visible.length - 1; at >= 0; at--) {
      const row = visible[at];
      if (codes[row] > 0 !== isFront) continue;
      const x = Math.min(Math.max(Math.floor(xs[row] * density), edge), width - edge - 1);
      const centre = Math.floor(ys[row] * density) * width + x;
      for (const offset of disc) pixels[centre + offset] = colours[codes[row]];
    }
  return map.image;
}

function shapesOf(map, { marks }) {
  const outlines = {
    star: "m0-9 2.6 5.8 6.3.6-4.7 4.3 1.3 6.2-5.5-3.2-5.5 3.2 1.3-6.2-4.7-4.3 6.3-.6z",
    circle: "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
    diamond: "m0-6 6 6-6 6-6-6z",
    "triangle-up": "m0-5 5 9h-10z",
  };
  const [word] = marks;
  const lines = marks
    .filter(({ isLinked }) => isLinked)
    .map(({ x, y, colour }) => ({ path: `M${word.x} ${word.y}L${x} ${y}`, stroke: colour, fill: "none", width: 1.2 }));
  const markers = marks.toReversed().map(({ x, y, colour, symbol }) => {
    return { path: `M${x} ${y}${outlines[symbol]}`, stroke: map.look.paper, fill: colour, width: 2.5 };
  });
  const loop = map.loop.map((point) => map.toScreen(...point)).join("L");
  return [...lines, ...markers, ...(loop ? [{ path: `M${loop}z`, stroke: map.look.ink, fill: "#8882", width: 1.5 }] : [])];
}

// The page shows the legend as text, so a saved picture needs it drawn in.
function legendOf(map) {
  let x = 8;
  return map.data.legend.map(([text, colour]) => {
    const entry = { text, colour, x, y: map.height - 12 };
    x += map.textWidth(text, 12, 400) + 24;
    return entry;
  });
}

function pngOf(map) {
  const density = 2;
  const canvas = Object.assign(document.createElement("canvas"), { width: density * map.width, height: density * map.height });
  const context = canvas.getContext("2d");
  paint(Object.assign(Object.create(map), { density }), map.scene, context);
  context.font = fontOf(map, 12, 400);
  for (const { text, colour, x, y } of legendOf(map)) {
    Object.assign(context, { fillStyle: colour }).fillRect(x, y - 4, 8, 8);
    context.strokeText(text, x + 12, y);
    Object.assign(context, { fillStyle: map.look.ink }).fillText(text, x + 12, y);
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

function svgOf(map) {
  const { width, height, scene, look } = map;
  const make = (tag, attributes, ...children) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.append(...children);
    return element;
  };
  const dots = map.data.palette.map(() => []);
  for (const row of scene.visible) dots[map.codes[row]].push(`M${scene.xs[row].toFixed(1)} ${scene.ys[row].toFixed(1)}h0`);
  const pen = (stroke) => ({ stroke, "stroke-width": 2 * scene.radius, "stroke-linecap": "round", opacity: dotOpacity(map, stroke) });
  const halo = { fill: look.ink, stroke: look.paper, "stroke-width": HALO, "stroke-linejoin": "round" };
  const label = ({ text, size = 12, weight = 400, x, y }) =>
    make("text", { x, y, "font-size": size, "font-weight": weight, "dominant-baseline": "middle" }, text);
  const legend = legendOf(map);
  const picture = make(
    "svg",
    { width, height, "font-family": look.font, "paint-order": "stroke" },
    make("rect", { width, height, fill: look.paper }),
    ...dots.map((moves, code) => make("path", { d: moves.join(""), ...pen(map.data.palette[code]) })),
    ...shapesOf(map, scene).map(({ path, stroke, fill, width }) => make("path", { d: path, stroke, fill, "stroke-width": width })),
    ...legend.map(({ colour, x, y }) => make("rect", { x, y: y - 4, width: 8, height: 8, fill: colour })),
    make("g", halo, ...scene.labels.map(label), ...legend.map((entry) => label({ ...entry, x: entry.x + 12 }))),
  );
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}
