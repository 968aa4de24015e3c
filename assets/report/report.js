// Replays the games of a report. Whatever a user wrote goes into the page as text, never as markup.

const byId = (id) => document.getElementById(id);
const look = JSON.parse(byId("look").textContent);
const games = [...document.querySelectorAll(".game")].map((node) => ({ ...node.dataset, node }));
const board = byId("board");
const PAGE = 100;
const STEPS_A_SECOND = 60;
const WOOD = "#e0b56f";
const INK = "#4a3212";
let shown = null;
let animation = 0;
let listed = PAGE;

/** @param {string} name @param {Record<string, string | number>} attributes */
function draw(name, attributes, text = "") {
  const node = board.appendChild(document.createElementNS(board.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.textContent = text;
}

/** Squares count from the top left. @param {number} at */
function drawPieces(at) {
  const { size: [files, ranks], lines, moveNumbers = [], rows = [] } = shown.look ?? look;
  const centre = (square) => ({ x: (square % files) + 0.5, y: Math.floor(square / files) + 0.5 });
  const squares = [...shown.start];
  for (const turn of shown.turns.slice(0, at)) for (const [square, piece] of turn.changes) squares[square] = piece;
  board.setAttribute("viewBox", `0 0 ${files} ${ranks}`);
  draw("rect", { width: files, height: ranks, fill: WOOD });
  if (lines) draw("path", { d: lines, stroke: INK, "stroke-width": 0.025 });
  for (const ends of at === shown.turns.length ? rows : []) {
    const d = `M${ends.map(centre).map(({ x, y }) => `${x} ${y}`).join("L")}`;
    draw("path", { d, stroke: shown.game.reason === "forbidden-move" ? "#d9483b" : "#3fa55b", "stroke-width": 1.14, "stroke-linecap": "round" });
  }
  squares.forEach((piece, square) => {
    const place = { x: square % files, y: Math.floor(square / files), width: 1, height: 1 };
    if (!lines) draw("rect", { ...place, fill: (place.x + place.y) % 2 ? "#a8743d" : "#f3dfb4" });
    if (shown.turns[at - 1]?.path.includes(square)) draw("rect", { ...place, fill: "#becd28", opacity: 0.5 });
    if (look.numbers[square]) draw("text", { x: place.x + 0.04, y: place.y + 0.2, "font-size": 0.2, fill: "#fff" }, look.numbers[square]);
    if (piece !== ".") draw("image", { ...place, href: look.pieces[piece] });
  });
  for (const [square, number] of moveNumbers.filter(([place]) => squares[place] !== ".")) {
    const fill = squares[square] === squares[square].toUpperCase() ? "#fff" : "#111";
    draw("text", { ...centre(square), fill, "font-size": 0.4, "text-anchor": "middle", "dominant-baseline": "central" }, number);
  }
}

/** `step` is how far the last turn's shot has come. @param {number} at @param {number} step */
function drawStones(at, step) {
  const stones = new Map(shown.start.map((stone) => [stone.id, { ...stone }]));
  shown.turns.slice(0, at).forEach((turn, index) => {
    const now = index === at - 1 ? step : Infinity;
    for (const [id, fell, points] of turn.motion) {
      const next = points.findIndex((point) => point[0] > now);
      const [from, to] = next < 0 ? [points.at(-1), points.at(-1)] : [points[Math.max(next - 1, 0)], points[next]];
      const share = to === from ? 0 : (now - from[0]) / (to[0] - from[0]);
      const along = (axis) => (from[axis] + (to[axis] - from[axis]) * share) / 10;
      Object.assign(stones.get(id), { x: along(1), y: along(2) });
      if (fell && next < 0) stones.delete(id);
    }
  });
  board.setAttribute("viewBox", "0 0 100 100");
  draw("rect", { width: 100, height: 100, fill: WOOD });
  const lines = Array.from({ length: 9 }, (_, line) => `M${10 * line + 10} 0v100M0 ${10 * line + 10}h100`);
  draw("path", { d: lines.join(""), stroke: INK, "stroke-width": 0.15, opacity: 0.6 });
  for (const { owner, x, y } of stones.values()) {
    draw("circle", { cx: x, cy: y, r: 2.3, fill: owner === "A" ? "#23262b" : "#f4f1e8", stroke: INK, "stroke-width": 0.2 });
  }
}

function showTurn(at, step = Infinity) {
  board.replaceChildren();
  (look.size ? drawPieces : drawStones)(at, step);
  byId("place").value = at;
  byId("turn").textContent = at ? `Turn ${at} of ${shown.turns.length}: ${shown.turns[at - 1].label}` : "The start";
  byId("verdict").textContent = at === shown.turns.length ? shown.detail : "";
}

const current = () => Number(byId("place").value);

function stopAt(at) {
  cancelAnimationFrame(animation);
  animation = 0;
  byId("play").textContent = "Play";
  showTurn(Math.max(0, Math.min(at, shown.turns.length)));
}

/** Shows turn `at`, and with `goesOn` those after it. */
function playFrom(at, goesOn) {
  stopAt(at);
  if (at > shown.turns.length) return;
  const steps = Math.max(30, ...(shown.turns[at - 1].motion ?? []).map(([, , points]) => points.at(-1)[0] + 10));
  const began = performance.now();
  const frame = () => {
    const step = ((performance.now() - began) * STEPS_A_SECOND) / 1000;
    if (!look.size) showTurn(at, step);
    if (step < steps) animation = requestAnimationFrame(frame);
    else if (goesOn) playFrom(at + 1, true);
    else stopAt(at);
  };
  byId("play").textContent = "Pause";
  frame();
}

function choose(game) {
  shown = { ...JSON.parse(game.node.textContent), game };
  byId("title").textContent = game.title;
  byId("place").max = shown.turns.length;
  stopAt(0);
  list();
}

function list() {
  const wanted = byId("search").value.toLowerCase();
  const fitting = games.filter((game) => `${game.title} ${game.reason}`.toLowerCase().includes(wanted));
  const row = (game) => {
    const button = document.createElement("button");
    button.append(game.title, Object.assign(document.createElement("span"), { className: "note", textContent: game.reason }));
    button.setAttribute("aria-current", game === shown?.game);
    button.addEventListener("click", () => {
      choose(game);
      byId("replay").scrollIntoView({ block: "nearest" });
    });
    return button;
  };
  byId("list").replaceChildren(...fitting.slice(0, listed).map(row));
  byId("more").hidden = fitting.length <= listed;
}

const actions = {
  start: () => stopAt(0),
  back: () => stopAt(current() - 1),
  play: () => (animation ? stopAt(current()) : playFrom((current() % shown.turns.length) + 1, true)),
  forward: () => playFrom(current() + 1, false),
  end: () => stopAt(shown.turns.length),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => shown.turns.length && action());
byId("place").addEventListener("input", () => stopAt(current()));
byId("search").addEventListener("input", list);
byId("more").addEventListener("click", () => {
  listed += PAGE;
  list();
});
if (games.length) choose(games[0]);
else byId("replay").hidden = byId("games").hidden = true;
