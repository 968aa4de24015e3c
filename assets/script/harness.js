// Runs beside a bot, under QuickJS or Node, and makes its world match the contract.
// The arena trusts nothing from here: a bot that tampers with built-ins can only spoil its own game.

/**
 * @typedef {object} Host
 * @property {(line: string) => void} say Sends a line to the arena.
 * @property {() => never} exit
 * @property {() => number} now Milliseconds on a clock that never jumps.
 * @property {(state: string, action: string) => string} simulate The next state, or "!" and what is wrong.
 * @property {(state: string) => string} search The best actions, or "!" and what is wrong.
 *
 * @typedef {{ randomState: number[], actionKeys: string[], offerSimulate: boolean }} Options
 */

const LOG_KEPT = 16 * 1024;
const LOG_FLOOD = 1024 * 1024;
// Even an empty line counts, so that a flood of them is one.
const LINE_COST = 8;

const { parse, stringify } = JSON;
const { defineProperty, getPrototypeOf, keys } = Object;

/** Short, and free of half surrogate pairs, which the arena's JSON reader refuses.
 * @type {(text: string, length: number) => string} */
const clip = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text).toWellFormed();

/** @type {(value: unknown, parents?: unknown[]) => string} */
function show(value, parents = []) {
  if (typeof value === "string") return parents.length ? stringify(value) : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);
  if (parents.includes(value)) return "[Circular]";
  if (parents.length > 5) return "…";
  const inner = (item) => show(item, [...parents, value]);
  if (Symbol.iterator in value && !("next" in value)) return `[${Array.from(value, inner).join(", ")}]`;
  return `{ ${keys(value).map((key) => `${key}: ${inner(value[key])}`).join(", ")} }`;
}

/** @type {(value: any, copies: Map<object, object>) => any} */
function clone(value, copies) {
  if (typeof value === "function" || typeof value === "symbol") {
    throw Object.assign(new Error(`${show(value)} could not be cloned`), { name: "DataCloneError" });
  }
  if (typeof value !== "object" || value === null) return value;
  let copy = copies.get(value);
  if (copy) return copy;
  if (Array.isArray(value) || getPrototypeOf(value) === Object.prototype) {
    // oxlint-disable-next-line unicorn/no-new-array -- holes must stay holes
    copy = Array.isArray(value) ? new Array(value.length) : {};
  } else if (value instanceof Map || value instanceof Set) {
    copy = value instanceof Map ? new Map() : new Set();
    copies.set(value, copy);
    if (value instanceof Map) value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
    else value.forEach((item) => copy.add(clone(item, copies)));
    return copy;
  } else if ((copy = cloneWhole(value, copies))) {
    copies.set(value, copy);
    return copy;
  } else {
    copy = {};
  }
  copies.set(value, copy);
  for (const key of keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

/** Copies the built-in kinds whose contents are not their keys.
 * @type {(value: any, copies: Map<object, object>) => object | undefined} */
function cloneWhole(value, copies) {
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    return new value.constructor(clone(value.buffer, copies), value.byteOffset, value.length ?? value.byteLength);
  }
  if (value instanceof Date || value instanceof RegExp) return new value.constructor(value);
  if (value instanceof Error) return Object.assign(new Error(value.message), { name: value.name });
  return [Number, String, Boolean].some((kind) => value instanceof kind) ? Object(value.valueOf()) : undefined;
}

/** Chris Doty-Humphrey's sfc32 generator.
 * @type {(state: number[]) => () => number} */
function seededRandom([a, b, c, counter]) {
  return function random() {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 4294967296;
  };
}

/** Removes every way to run text as code, and what a runtime offers beyond the language.
 * @type {(global: object) => void} */
function lockDown(global) {
  for (const sample of [function () {}, function* () {}, async function () {}, async function* () {}]) {
    const refuse = function () {
      throw new TypeError("making a function from text is banned");
    };
    refuse.prototype = getPrototypeOf(sample);
    defineProperty(refuse.prototype, "constructor", { value: refuse });
  }
  for (const name of ["eval", "Function", "globalThis", "WebAssembly", "queueMicrotask"]) delete global[name];
}

/** What an answer is, if it is not one plain object.
 * @type {(answer: any) => string | undefined} */
function wrongKind(answer) {
  if (answer === null || answer === undefined) return String(answer);
  if (typeof answer !== "object") return typeof answer;
  if (Array.isArray(answer)) return "array";
  return typeof answer.then === "function" ? "promise" : undefined;
}

/** Every method of a browser's console. Those that only a debugger would show do nothing.
 * @type {(write: (line: string) => void, now: () => number) => object} */
function makeConsole(write, now) {
  const counts = new Map();
  const timers = new Map();
  let indent = "";
  const log = (...values) => write(indent + values.map((value) => show(value)).join(" "));
  const group = (...values) => {
    if (values.length) log(...values);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values) => {
    if (timers.has(label)) log(`${show(label)}: ${(now() - timers.get(label)).toFixed(1)} ms`, ...values);
    else log(`No timer is called ${show(label)}`);
  };
  const console = {
    log,
    group,
    timeLog,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value) => log(value),
    trace: (...values) => log("Trace:", ...values),
    assert(holds, ...values) {
      if (!holds) log(values.length ? "Assertion failed:" : "Assertion failed", ...values);
    },
    table(rows) {
      if (typeof rows !== "object" || rows === null) return log(rows);
      const entries = rows instanceof Map || rows instanceof Set ? rows.entries() : Object.entries(rows);
      for (const [key, row] of entries) log(`${show(key)}:`, row);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${show(label)}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, now()),
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
  };
  for (const name of ["info", "warn", "error", "debug", "dirxml"]) console[name] = log;
  for (const name of ["clear", "profile", "profileEnd", "timeStamp"]) console[name] = () => {};
  return console;
}

/** Does all that is the same for every game, so that QuickJS can keep it in its snapshot.
 * Returns the function that begins a game.
 * @type {(global: object, host: Host) => (options: Options) => object} */
export function install(global, host) {
  let options, decide, began;
  let logged = 0;
  let wasPlain = true;

  /** @type {(kind: string, message: string, stack?: unknown) => never} */
  function fail(kind, message, stack = "") {
    host.say(`fault ${stringify({ kind, message: clip(message, 300), stack: clip(String(stack), 2000) })}`);
    host.exit();
  }

  /** @type {(line: string) => void} */
  function log(line) {
    const room = LOG_KEPT - logged;
    logged += line.length + LINE_COST;
    if (room > 0) host.say(`log ${stringify(clip(line, room))}`);
    if (room > 0 && logged >= LOG_KEPT) host.say(`log "(the rest of this turn's log is not kept)"`);
    if (logged > LOG_FLOOD) fail("log-flood", "", new Error().stack);
  }

  /** @type {(name: "simulate" | "search", state: object, action?: object) => object} */
  function askHost(name, state, action) {
    const answer = host[name]((stringify(state) ?? "null").toWellFormed(), stringify(action) ?? "null");
    if (answer[0] === "!") throw new TypeError(`arena.${name}: ${answer.slice(1)}`);
    return parse(answer);
  }

  lockDown(global);
  const now = () => host.now() - began;
  global.console = makeConsole(log, now);
  global.performance = { now, timeOrigin: 0 };
  global.structuredClone = (value) => clone(value, new Map());

  const harness = {
    /** @type {(exports: { decide?: unknown }) => void} */
    adopt(exports) {
      decide = exports.decide;
      if (typeof decide !== "function") fail("no-decide", "");
    },

    /** Only the keys that count leave the worker, so the others may hold anything.
     * @type {(input: object) => string} */
    turn(input) {
      logged = 0;
      const answer = decide(input);
      const kind = wrongKind(answer);
      if (kind) fail("no-object", kind);
      const prototype = getPrototypeOf(answer);
      if (wasPlain && prototype !== Object.prototype && prototype !== null) {
        wasPlain = false;
        host.say("instance");
      }
      const action = { __proto__: null };
      for (const key of options.actionKeys) {
        const value = answer[key];
        if (typeof value === "string") action[key] = clip(value, 100);
        else if (Number.isFinite(value) || typeof value === "boolean") action[key] = value;
        else if (value !== undefined) fail("bad-value", `${key} ${clip(show(value), 60)}`);
      }
      return stringify(action);
    },

    /** @type {(thrown: any) => never} */
    reportThrown(thrown) {
      const isError = typeof thrown?.stack === "string";
      fail("threw", isError ? `${thrown.name}: ${thrown.message}` : show(thrown, [null]), thrown?.stack);
    },
  };

  return (gameOptions) => {
    options = gameOptions;
    began = host.now();
    global.performance.timeOrigin = Date.now();
    Math.random = seededRandom(options.randomState);
    if (options.offerSimulate) {
      global.arena = {
        simulate: (state, action) => askHost("simulate", state, action),
        search: (state) => askHost("search", state),
      };
    }
    return harness;
  };
}
