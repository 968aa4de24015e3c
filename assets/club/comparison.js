// A mistake and its better move, as marks on the position in which they were to be played.

/** @import { Board, Mark, Turn } from "../report/board.js" */
/** @typedef {{ x: number, y: number }[]} Way */

const PLAYED = "#d9372b";
const BETTER = "#12853a";

/** The squares that a move visits, or the way of each stone that a shot moves. @param {Board} board @param {Turn} turn @returns {Way[]} */
function waysOf(board, { path, motion = [] }) {
  if (path) return [path.map((square) => board.placeOf(square))];
  return motion.map(([, , way]) => way.map(([, x, y]) => ({ x: x / 10, y: y / 10 })));
}

/** @param {Way} way @param {string} colour @returns {Mark[]} */
function marksAlong(way, colour) {
  if (way.length === 1) return [{ kind: "circle", ...way[0], r: 0.42, colour }];
  return way.slice(1).map((to, place) => {
    const from = way[place];
    return { kind: place === way.length - 2 ? "arrow" : "line", x1: from.x, y1: from.y, x2: to.x, y2: to.y, colour };
  });
}

/** @param {Board} board @param {Turn} played @param {Turn | null} better @returns {Mark[]} */
export function comparisonMarks(board, played, better) {
  const betterWays = better ? waysOf(board, better) : [];
  return [
    ...waysOf(board, played).flatMap((way) => marksAlong(way, PLAYED)),
    ...betterWays.flatMap((way) => marksAlong(way, BETTER)),
    // The stars tell the two apart without their colours.
    ...betterWays.map((way) => ({ kind: "text", ...way[way.length - 1], text: "★" })),
  ];
}
