// A scripted night: the same league is hosted for an empty room and for a full one.
// The uploads are checked as ever, but wait for approval, so that both leagues have the same games.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

import { Room } from "./room.mjs";

const DEFAULTS = { spectators: "200", entrants: "30", uploads: "3", seconds: "60", game: "alkkagi", bot: "Scout" };
const PLAYERS = 4;
const PAIRS = (PLAYERS * (PLAYERS - 1)) / 2;
const MEMORY_READINGS = 10;

const known = Object.entries(DEFAULTS).map(([name, value]) => [name, { type: "string", default: value }]);
const { values: options, positionals } = parseArgs({ options: Object.fromEntries(known), allowPositionals: true });
if (positionals.length !== 1) {
  const flags = Object.entries(DEFAULTS).map(([name, value]) => `[--${name} ${value}]`);
  console.error(`scripts/club-night-load PROGRAM ${flags.join(" ")}`);
  process.exit(2);
}
const program = resolve(positionals[0]);
const [spectators, entrants, uploads, seconds] = ["spectators", "entrants", "uploads", "seconds"].map((name) => Number(options[name]));
const folder = mkdtempSync(join(tmpdir(), "ringside-night-"));
const children = [];
process.on("SIGINT", () => process.exit(1));
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** @param {string} name @param {number} gamesPerPair */
async function host(name, gamesPerPair) {
  const players = Array.from({ length: PLAYERS }, (_, seat) => `[[players]]\nname = "Player ${seat + 1}"\nbot = "${options.bot}"\n`);
  const file = join(folder, `${name}.toml`);
  writeFileSync(file, `game = "${options.game}"\nseed = 1\ngames_per_pair = ${gamesPerPair}\n[host]\napproval = true\n${players.join("")}`);
  const child = spawn(program, ["host", file, "--home", join(folder, name), "--listen", "127.0.0.1:0", "--json", "--quiet"]);
  children.push(child);
  const messages = [];
  const hasEnded = new Promise((ended) => {
    createInterface(child.stderr).on("line", (line) => (line.startsWith("All games") ? ended(performance.now()) : messages.push(line)));
  });
  const exited = once(child, "close");
  void exited.then(() => {
    if (child.killed) return;
    console.error(`The program ended by itself:\n${messages.join("\n")}`);
    process.exit(1);
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const began = performance.now();
  const kill = () => (child.kill("SIGKILL"), exited);
  return { ...JSON.parse(line), pid: child.pid, kill, lasted: hasEnded.then((ended) => (ended - began) / 1000) };
}

/** Games a second. @param {string} name @param {number} gamesPerPair */
async function rateAlone(name, gamesPerPair) {
  const night = await host(name, gamesPerPair);
  const lasted = await night.lasted;
  await night.kill();
  return (PAIRS * gamesPerPair) / lasted;
}

/** So many that the league lasts about `seconds`. */
async function fittingGamesPerPair() {
  for (let games = 2; ; games *= 4) {
    const rate = await rateAlone(`trial-${games}`, games);
    if ((PAIRS * games) / rate > seconds / 20) return 2 * Math.ceil((rate * seconds) / PAIRS / 2);
  }
}

/** @param {number} pid */
const megabytes = (pid) => Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);

/** @param {Map<string, number>} tally */
const told = (tally) => [...tally].map(([cause, count]) => `${count} (${cause})`).join(", ") || "0";

/** @param {Room} room @param {string} code */
async function fill(room, code) {
  const names = readdirSync(new URL("../../assets/club", import.meta.url)).filter((name) => /\.(js|css|svg)$/.test(name));
  const shared = ["/assets/report/board.js", "/assets/report/messages.js", "/assets/messages.json"];
  const files = ["/", ...shared, ...names.map((name) => `/assets/club/${name}`)];
  const source = await room.ask(`/api/starters/${JSON.parse(await room.ask("/api/night")).starters[0].fileName}`);
  // All come within the first sixth of the night.
  const delay = (number, count) => (seconds / 6) * (number / count);
  for (let number = 0; number < spectators; number += 1) void room.spectate(number, delay(number, spectators), files);
  for (let number = 0; number < entrants; number += 1) {
    void room.enter({ name: `Entrant ${number + 1}`, code, source, delay: delay(number, entrants), uploads, every: seconds / (uploads + 1) });
  }
}

const gamesPerPair = await fittingGamesPerPair();
const planned = PAIRS * gamesPerPair;
const alone = await rateAlone("alone", gamesPerPair);
console.log(`${planned} games of ${options.game}, ${entrants} entrants, ${spectators} spectators`);

const night = await host("full", gamesPerPair);
const room = new Room(night.address);
const workBefore = process.cpuUsage();
const memory = [];
const reading = setInterval(() => memory.push(megabytes(night.pid)), (seconds * 1000) / MEMORY_READINGS);
await fill(room, night.code);
const lasted = await night.lasted;
const work = process.cpuUsage(workBefore);
clearInterval(reading);
room.end();
await night.kill();

// What a killed program had acknowledged must be there for the next.
const after = new Room((await host("full", gamesPerPair)).address);
const { games } = JSON.parse(await after.ask("/api/summary"));
const stored = new Set(games.map((game) => game.id)).size;
const lostOnTime = games.filter((game) => game.reason === "timeout").length;
let kept = 0;
for (const { token, version, source } of room.acknowledged) {
  kept += Number((await after.ask(`/api/me/uploads/${version}/source`, { token })) === source);
}

const rate = planned / lasted;
console.log(`Requests             ${room.requests}
Failed               ${told(room.failed)}
Refused for now      ${told(room.refused)}
Live feeds           ${room.mostFeeds} at once, ${(room.feedBytes / lasted / 1e6).toFixed(2)} MB a second
Slowest upload       ${Math.round(room.slowestUploadMs)} ms
Lost on time         ${lostOnTime}
Games a second       ${alone.toFixed(1)} alone, ${rate.toFixed(1)} with the room: ${(rate / alone).toFixed(2)}
Memory in MB         ${memory.join(" ")}
Games stored         ${stored} of ${planned}
Uploads stored       ${kept} of ${room.acknowledged.length} acknowledged, after kill -9
This script's share  ${((work.user + work.system) / 1e6 / lasted).toFixed(2)} of a core`);
process.exit(stored === planned && kept === room.acknowledged.length && lostOnTime === 0 && room.failed.size === 0 ? 0 : 1);
