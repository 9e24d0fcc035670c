// What the map shows at one moment: dots, lines, and the labels that fit. Coordinates are CSS pixels.

const CELL = 4;
const EDGE = 14;
const [MOST_WORD_LABELS, MOST_CANDIDATES] = [260, 5000];
const REGION_ZOOMS = [[0, 2.2], [2.2, 7]];
const FIRST_WORDS_ZOOM = 1.3;

const cellAt = (pixel) => Math.floor(pixel / CELL);

// Which cells of the picture have a label on them.
class Space {
  constructor(width, height) {
    [this.columns, this.rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
    this.taken = new Uint8Array(this.columns * this.rows);
  }

  isFree(x, y, width, height) {
    const left = cellAt(x), right = cellAt(x + width), top = cellAt(y), bottom = cellAt(y + height);
    if (left < 0 || top < 0 || right >= this.columns || bottom >= this.rows) return false;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) if (this.taken[row * this.columns + column]) return false;
    return true;
  }

  take({ x, y, width, height }, margin = 0) {
    const [left, right, top, bottom] = [x - margin, x + width + margin, y - margin, y + height + margin].map(cellAt);
    for (let row = Math.max(top, 0); row <= Math.min(bottom, this.rows - 1); row++) {
      const start = row * this.columns;
      this.taken.fill(1, start + Math.max(left, 0), start + Math.max(Math.min(right + 1, this.columns), 0));
    }
  }
}

function sceneOf(map) {
  const { width, height, points, camera } = map;
  const [xs, ys, visible] = [new Float32Array(points.length / 2), new Float32Array(points.length / 2), []];
  const [[left, top], [across, up]] = [map.toScreen(0, 0), map.units];
  for (let row = 0; row < xs.length; row++) {
    const x = (xs[row] = left + points[2 * row] * across);
    const y = (ys[row] = top - points[2 * row + 1] * up);
    if (x >= 0 && y >= 0 && x < width && y < height) visible.push(row);
  }
  const marks = map.data.marks.map((mark) => {
    const [x, y] = mark.row < xs.length ? [xs[mark.row], ys[mark.row]] : map.toScreen(...mark.point);
    return { ...mark, x, y };
  });
  const radius = Math.min(Math.max((200 * camera.zoom ** 0.75) / Math.sqrt(xs.length), 1), 3.2);
  const scene = { xs, ys, visible, marks, radius };
  return { ...scene, labels: labelsOf(map, scene) };
}

// A partner that is out of view is named where its line leaves the picture.
function withinView({ width, height }, from, mark) {
  const isInView = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height;
  if (!isInView(from) || isInView(mark)) return mark;
  const reach = (start, end, side) => (Math.min(Math.max(end, EDGE), side - EDGE) - start) / (end - start) || 1;
  const share = Math.min(reach(from.x, mark.x, width), reach(from.y, mark.y, height));
  return { ...mark, word: `to ${mark.word}`, x: between(from.x, mark.x, share), y: between(from.y, mark.y, share) };
}

function labelsOf(map, { xs, ys, visible, marks, radius }) {
  const [space, labels, { zoom }] = [new Space(map.width, map.height), [], map.camera];
  const add = (text, size, weight, spots, margin, row) => {
    text = text.length > 30 ? `${text.slice(0, 29)}…` : text;
    const width = map.textWidth(text, size, weight);
    const spot = spots(width).find(([x, y]) => space.isFree(x - 1, y - size / 2, width + 2, size));
    if (!spot) return;
    const [x, y] = spot;
    space.take({ x, y: y - size / 2, width, height: size }, margin);
    labels.push({ text, size, weight, width, row, x, y });
  };

  map.covered().forEach((box) => space.take(box));
  marks.forEach(({ x, y }) => space.take({ x: x - 4, y: y - 4, width: 8, height: 8 }));
  // From afar a word's neighbours lie in one spot, so only the word itself is named.
  (zoom < REGION_ZOOMS[0][1] ? marks.slice(0, 1) : marks).forEach((mark, at) => {
    const { word, row, x, y } = mark.isLinked ? withinView(map, marks[0], mark) : mark;
    const around = (width) =>
      [0, -17, 17].flatMap((down) => [[x + 10, y + down], [x - 10 - width, y + down], [x - width / 2, y + down]]);
    add(word, at ? 13 : 17, 700, around, 0, row);
  });
  for (const region of map.isTravelling ? [] : map.data.regions) {
    const [[least, most], [x, y]] = [REGION_ZOOMS[region.level], map.toScreen(region.x, region.y)];
    const around = (width) => [0, -16, 16].map((down) => [x - width / 2, y + down]);
    if (zoom >= least && zoom < most) add(region.name, region.level ? 15 : 13, 650, around, 3);
  }
  if (zoom < FIRST_WORDS_ZOOM && map.data.regions.length) return labels;

  // Earlier rows are commoner words. The more there are to choose from, the more air each gets.
  const [margin, isClose] = [Math.min(1 + visible.length / 300, 14), visible.length < 3 * MOST_WORD_LABELS];
  const marked = new Set(marks.map(({ row }) => row));
  const gap = radius + 3;
  const name = (row, x, y) => {
    const around = (width) => [[x + gap, y], [x - gap - width, y], [x - width / 2, y - 15], [x - width / 2, y + 15]];
    if (!marked.has(row)) add(map.words[row], 12, 400, (width) => around(width).slice(0, isClose ? 4 : 1), margin, row);
  };
  for (const row of visible.slice(0, MOST_CANDIDATES)) {
    if (labels.length >= MOST_WORD_LABELS) break;
    // Measuring text is slow, so a guess at its width turns most words away first.
    const guess = 6 * Math.min(map.words[row].length, 30);
    if (isClose || space.isFree(xs[row] + gap, ys[row] - 6, guess, 12)) name(row, xs[row], ys[row]);
  }
  return labels;
}
