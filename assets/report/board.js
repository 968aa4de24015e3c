// Draws a game into an <svg>, for the report and for the club page. The types are what `formats::html` writes.

/**
 * How a game's board looks. Squares count from the top left. A game without squares has none of these.
 * @typedef {object} Look
 * @property {[files: number, ranks: number]} [size]
 * @property {string | null} [lines] A path, if the pieces stand on crossings.
 * @property {(number | null)[]} [numbers] By square.
 * @property {Record<string, string>} [pieces] The address of each letter's picture.
 * @property {[square: number, move: number][]} [moveNumbers]
 * @property {[from: number, to: number][]} [rows] The rows of pieces that ended the game.
 * @property {{ name: string, title: string, files: [first: string, second: string] | null }[]} [notations] The usual one first.
 *   Where each side has its own names for the files, `files` has a character for each, from the left.
 * @property {string | null} [notation] The one that a reader starts with, unless that is the usual one.
 */

/** @typedef {Record<string, string | undefined>} Spellings By notation, where it differs from the usual text. */

/** @typedef {{ id: string, owner: string, x: number, y: number }} Stone */
/** @typedef {[step: number, xTenths: number, yTenths: number]} Waypoint */

/**
 * @typedef {object} Turn
 * @property {string} label
 * @property {Spellings} [labels]
 * @property {[square: number, piece: string][]} [changes]
 * @property {number[]} [path] The squares that the move visited.
 * @property {[stone: string, hasFallen: boolean, way: Waypoint[]][]} [motion]
 */

/**
 * @typedef {object} Replay
 * @property {string | Stone[]} start A letter for each square, or the stones.
 * @property {Turn[]} turns
 * @property {string | null} [detail] The verdict in words. A running game has none.
 * @property {string | null} [reason]
 * @property {{ code: string, name: string, names?: Spellings } | null} [opening]
 * @property {Look} [look] Where it differs from the game's usual one.
 */

/**
 * In the coordinates of a bot's `state`: from the top left, and on a board of squares whole numbers are their centres.
 * A turn's `marks` fit as they are. An arrow is drawn like a line, and a kind that is not named here is passed over.
 * @typedef {object} Mark
 * @property {string} kind point, circle, text, line or arrow
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [r]
 * @property {number} [x1]
 * @property {number} [y1]
 * @property {number} [x2]
 * @property {number} [y2]
 * @property {string} [text]
 * @property {string} [colour]
 */

const SVG = "http://www.w3.org/2000/svg";
const STEPS_A_SECOND = 60;
const SHORTEST_TURN_STEPS = 30;
const STONE_BOARD_SIDE = 100;
const WOOD = "#e0b56f";
const INK = "#4a3212";
const MARK_COLOUR = "#1d62d6";
/** In squares: the strip above and below the board that holds the names of the files. */
const EDGE = 0.5;
const CENTRED = { "text-anchor": "middle", "dominant-baseline": "central" };

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 */
function draw(parent, name, attributes, text = "") {
  const node = parent.appendChild(document.createElementNS(SVG, name));
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.textContent = String(text);
  return node;
}

/**
 * Where a stone is at this step of a shot, and whether it has come to the end of its way.
 * @param {Waypoint[]} way
 * @param {number} step
 */
function along(way, step) {
  const next = way.findIndex(([reached]) => reached > step);
  const to = way[next < 0 ? way.length - 1 : next];
  const from = next < 0 ? to : way[Math.max(next - 1, 0)];
  const share = to === from ? 0 : (step - from[0]) / (to[0] - from[0]);
  const x = (from[1] + (to[1] - from[1]) * share) / 10;
  const y = (from[2] + (to[2] - from[2]) * share) / 10;
  return { x, y, hasArrived: next < 0 };
}

/** @param {Pick<Turn, "label" | "labels">} turn @param {string} notation */
function labelOf({ label, labels }, notation) {
  return labels?.[notation] ?? label;
}

/** Its code and name, or nothing. @param {Replay} replay @param {string} notation */
function openingOf({ opening }, notation) {
  return opening ? `${opening.code} ${opening.names?.[notation] ?? opening.name}` : "";
}

/** The reader's own choice if the game has it, or else the one to start with. @param {Look} look @param {unknown} own */
function notationFor({ notations = [], notation }, own) {
  const named = (/** @type {unknown} */ wanted) => notations.find(({ name }) => name === wanted);
  return (named(own) ?? named(notation) ?? notations.at(0))?.name ?? "";
}

class Board {
  #svg;
  #usualLook;
  #position;
  #overlay;
  /** @type {Replay} */
  #replay = { start: [], turns: [] };
  /** @type {Mark[]} */
  #marks = [];
  #at = 0;
  #isFlipped = false;
  #notation = "";
  #frame = 0;

  /**
   * @param {Element} svg Its contents are replaced.
   * @param {Look} look
   */
  constructor(svg, look) {
    svg.replaceChildren();
    this.#svg = svg;
    this.#usualLook = look;
    this.#position = draw(svg, "g", { class: "position" });
    this.#overlay = draw(svg, "g", { class: "marks", "pointer-events": "none" });
  }

  /** How many turns have been played in the position on show. */
  get at() {
    return this.#at;
  }

  get isFlipped() {
    return this.#isFlipped;
  }

  /**
   * Shows the position after so many turns, and ends any animation.
   * @param {Replay} replay
   * @param {number} at
   */
  show(replay, at) {
    this.stop();
    this.#replay = replay;
    this.#at = Math.max(0, Math.min(at, replay.turns.length));
    this.#drawPosition(Infinity);
    this.#drawMarks();
  }

  /**
   * Plays turn `at`, from 1. `whenDone` is not called if `show`, `animate` or `stop` comes first.
   * @param {Replay} replay
   * @param {number} at
   * @param {() => void} [whenDone]
   */
  animate(replay, at, whenDone) {
    this.show(replay, at);
    const motion = replay.turns[this.#at - 1]?.motion ?? [];
    const steps = Math.max(SHORTEST_TURN_STEPS, ...motion.map(([, , way]) => way[way.length - 1][0] + 10));
    const began = performance.now();
    const frame = () => {
      const step = ((performance.now() - began) * STEPS_A_SECOND) / 1000;
      if (motion.length) this.#drawPosition(step);
      this.#frame = step < steps ? requestAnimationFrame(frame) : 0;
      if (step >= steps) whenDone?.();
    };
    frame();
  }

  /** Ends any animation, with the stones where they come to rest. */
  stop() {
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#drawPosition(Infinity);
  }

  /** @param {boolean} isFlipped Whether the board is seen from its other side. */
  flip(isFlipped) {
    this.#isFlipped = isFlipped;
    this.#drawPosition(Infinity);
    this.#drawMarks();
  }

  /** @param {string} notation The files are named as it names them. */
  setNotation(notation) {
    if (notation === this.#notation) return;
    this.#notation = notation;
    this.#drawPosition(Infinity);
  }

  /** @param {Mark[]} marks They lie over the pieces, and stay until the next call. */
  setMarks(marks) {
    this.#marks = marks;
    this.#drawMarks();
  }

  /**
   * A square of a turn's `path`, in the coordinates of marks.
   * @param {number} square
   */
  placeOf(square) {
    const [files] = this.#size;
    return { x: square % files, y: Math.floor(square / files) };
  }

  /**
   * The stones on the board in the position on show. A game with squares has none.
   * @param {number} [step] How far the last shot has come.
   * @returns {Stone[]}
   */
  stones(step = Infinity) {
    const { start, turns } = this.#replay;
    if (typeof start === "string") return [];
    const stones = new Map(start.map((stone) => [stone.id, stone]));
    turns.slice(0, this.#at).forEach((turn, index) => {
      for (const [id, hasFallen, way] of turn.motion ?? []) {
        const { x, y, hasArrived } = along(way, index === this.#at - 1 ? step : Infinity);
        const stone = stones.get(id);
        if (hasFallen && hasArrived) stones.delete(id);
        else if (stone) stones.set(id, { ...stone, x, y });
      }
    });
    return [...stones.values()];
  }

  /** @returns {Look} */
  get #look() {
    return { ...this.#usualLook, ...this.#replay.look };
  }

  get #fileNames() {
    return this.#look.notations?.find(({ name }) => name === this.#notation)?.files;
  }

  /** @returns {[number, number]} */
  get #size() {
    return this.#look.size ?? [STONE_BOARD_SIDE, STONE_BOARD_SIDE];
  }

  /**
   * From the coordinates of marks to those of the picture.
   * @param {{ x?: number, y?: number }} place
   */
  #inPicture({ x = 0, y = 0 }) {
    const [width, height] = this.#size;
    const toCentre = this.#look.size ? 0.5 : 0;
    const point = { x: x + toCentre, y: y + toCentre };
    return this.#isFlipped ? { x: width - point.x, y: height - point.y } : point;
  }

  /** @param {number} step */
  #drawPosition(step) {
    const [width, height] = this.#size;
    const { start } = this.#replay;
    const fileNames = this.#fileNames;
    const edge = fileNames ? EDGE : 0;
    this.#svg.setAttribute("viewBox", `0 ${-edge} ${width} ${height + 2 * edge}`);
    this.#position.replaceChildren();
    draw(this.#position, "rect", { y: -edge, width, height: height + 2 * edge, fill: WOOD });
    fileNames?.forEach((names, side) => this.#drawFileNames(names, side === 0 ? height - 0.5 + EDGE / 2 : -0.5 - EDGE / 2));
    if (typeof start === "string") this.#drawPieces(start);
    else if (!this.#look.size) this.#drawStones(step);
  }

  /** @param {string} names @param {number} y In the coordinates of marks. */
  #drawFileNames(names, y) {
    const pen = { ...CENTRED, class: "file", fill: INK, "font-size": 0.36 };
    [...names].forEach((name, x) => draw(this.#position, "text", { ...this.#inPicture({ x, y }), ...pen }, name));
  }

  /** @param {string} start */
  #drawPieces(start) {
    const { lines, numbers = [], pieces = {}, moveNumbers = [], rows = [] } = this.#look;
    const { turns, reason } = this.#replay;
    const [files, ranks] = this.#size;
    const layer = this.#position;
    const centre = (/** @type {number} */ square) => this.#inPicture(this.placeOf(square));
    const squares = [...start];
    for (const turn of turns.slice(0, this.#at)) for (const [square, piece] of turn.changes ?? []) squares[square] = piece;
    const transform = `rotate(${this.#isFlipped ? 180 : 0} ${files / 2} ${ranks / 2})`;
    if (lines) draw(layer, "path", { d: lines, stroke: INK, "stroke-width": 0.025, transform });
    for (const ends of this.#at === turns.length ? rows : []) {
      const d = `M${ends.map(centre).map(({ x, y }) => `${x} ${y}`).join("L")}`;
      const stroke = reason === "forbidden-move" ? "#d9483b" : "#3fa55b";
      draw(layer, "path", { d, stroke, "stroke-width": 1.14, "stroke-linecap": "round" });
    }
    squares.forEach((piece, square) => {
      const { x, y } = this.placeOf(square);
      const box = { x: centre(square).x - 0.5, y: centre(square).y - 0.5, width: 1, height: 1 };
      const number = numbers[square];
      if (!lines) draw(layer, "rect", { ...box, fill: (x + y) % 2 ? "#a8743d" : "#f3dfb4" });
      if (turns[this.#at - 1]?.path?.includes(square)) draw(layer, "rect", { ...box, fill: "#becd28", opacity: 0.5 });
      if (number) draw(layer, "text", { x: box.x + 0.04, y: box.y + 0.2, "font-size": 0.2, fill: "#fff" }, number);
      if (piece !== ".") draw(layer, "image", { ...box, href: pieces[piece] });
    });
    for (const [square, number] of moveNumbers.filter(([place]) => squares[place] !== ".")) {
      const fill = squares[square] === squares[square].toUpperCase() ? "#fff" : "#111";
      draw(layer, "text", { ...centre(square), ...CENTRED, fill, "font-size": 0.4 }, number);
    }
  }

  /** @param {number} step */
  #drawStones(step) {
    const lines = Array.from({ length: 9 }, (_, line) => `M${10 * line + 10} 0v100M0 ${10 * line + 10}h100`);
    draw(this.#position, "path", { d: lines.join(""), stroke: INK, "stroke-width": 0.15, opacity: 0.6 });
    for (const stone of this.stones(step)) {
      const { x, y } = this.#inPicture(stone);
      const fill = stone.owner === "A" ? "#23262b" : "#f4f1e8";
      draw(this.#position, "circle", { cx: x, cy: y, r: 2.3, fill, stroke: INK, "stroke-width": 0.2 });
      const ink = stone.owner === "A" ? "#fff" : "#111";
      draw(this.#position, "text", { x, y, ...CENTRED, fill: ink, "font-size": 2 }, stone.id);
    }
  }

  #drawMarks() {
    const layer = this.#overlay;
    // A mark is equally bold on every board.
    const unit = this.#size[0] / 100;
    layer.replaceChildren();
    for (const mark of this.#marks) {
      const colour = mark.colour ?? MARK_COLOUR;
      const { x, y } = this.#inPicture(mark);
      const from = this.#inPicture({ x: mark.x1, y: mark.y1 });
      const to = this.#inPicture({ x: mark.x2, y: mark.y2 });
      const pen = { fill: "none", stroke: colour, "stroke-width": 0.6 * unit, "stroke-linecap": "round" };
      if (mark.kind === "point") {
        draw(layer, "circle", { cx: x, cy: y, r: 1.2 * unit, fill: colour, stroke: "#fff", "stroke-width": 0.3 * unit });
      } else if (mark.kind === "circle") {
        draw(layer, "circle", { ...pen, cx: x, cy: y, r: mark.r ?? 0 });
      } else if (mark.kind === "line") {
        draw(layer, "path", { ...pen, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
      } else if (mark.kind === "arrow") {
        const back = Math.atan2(from.y - to.y, from.x - to.x);
        const barb = (/** @type {number} */ turn) =>
          `M${to.x} ${to.y}l${4 * unit * Math.cos(back + turn)} ${4 * unit * Math.sin(back + turn)}`;
        const d = `M${from.x} ${from.y}L${to.x} ${to.y}${barb(0.5)}${barb(-0.5)}`;
        draw(layer, "path", { ...pen, d, "stroke-width": 1.3 * unit, opacity: 0.85 });
      } else if (mark.kind === "text") {
        const halo = { stroke: "#fff", "stroke-width": 0.7 * unit, "paint-order": "stroke" };
        draw(layer, "text", { x, y, ...CENTRED, ...halo, fill: "#111", "font-size": 3.4 * unit }, mark.text);
      }
    }
  }
}

export { Board, labelOf, notationFor, openingOf };
