// The worker that runs bots under Node. It speaks the lines described in src/players/script/messages.rs.
const fs = require("node:fs");
const v8 = require("node:v8");
const vm = require("node:vm");
const { Worker } = require("node:worker_threads");

// Above this, what earlier games left behind could cost the next bot its own memory.
const SPENT_BYTES = 48 * 1024 * 1024;
// Shared with node-watchdog.cjs.
const isRunning = new Int32Array(new SharedArrayBuffer(4));
const cpuDeadlineMs = new Float64Array(new SharedArrayBuffer(8));

const chunk = Buffer.alloc(1 << 16);
let unread = Buffer.alloc(0);

/** Blocks, since `arena.simulate` must return within the bot's call.
 * @type {() => string} */
function hear() {
  for (;;) {
    const end = unread.indexOf(10);
    if (end >= 0) {
      const line = unread.toString("utf8", 0, end);
      unread = unread.subarray(end + 1);
      return line;
    }
    const count = fs.readSync(0, chunk);
    if (count === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, count)]);
  }
}

/** @type {(line: string) => void} */
function say(line) {
  fs.writeFileSync(1, `${line}\n`);
}

/** @type {(line: string) => [string, string]} */
function split(line) {
  const space = line.indexOf(" ");
  return space < 0 ? [line, ""] : [line.slice(0, space), line.slice(space + 1)];
}

const host = {
  say,
  exit: () => process.exit(0),
  now: () => performance.now(),
  simulate(state, action) {
    say(`simulate ${state}\t${action}`);
    return hear();
  },
  search(state) {
    say(`search ${state}`);
    return hear();
  },
};

/** A context asks Node for each global at each use, which is slow and keeps V8 from inlining `Math`.
 * Variables of the same names are found first.
 * @type {(global: object, context: object) => void} */
function shadowGlobals(global, context) {
  const isReplaceable = (name) => Object.getOwnPropertyDescriptor(global, name).configurable;
  const names = Object.getOwnPropertyNames(global).filter(isReplaceable);
  vm.runInContext(`let { ${names.join(", ")} } = this;`, context);
}

/** @type {(source: string, identifier: string, context: object) => vm.SourceTextModule} */
function compile(source, identifier, context) {
  try {
    // These two globals can be shadowed only inside a module. No line moves.
    return new vm.SourceTextModule(`const Infinity = 1 / 0, NaN = 0 / 0; ${source.replace(/^#!/, "//")}`, {
      identifier,
      context,
    });
  } catch {
    // The source may declare one of them itself.
  }
  try {
    return new vm.SourceTextModule(source, { identifier, context });
  } catch (error) {
    // V8 names the line of a syntax error only in a script.
    new vm.Script(source.replace(/\bexport (default )?/g, ""), { filename: identifier });
    throw error;
  }
}

/** @type {(source: string, identifier: string, context: object) => Promise<object>} */
async function evaluate(source, identifier, context) {
  const module = compile(source, identifier, context);
  await module.link((name) => {
    throw new ReferenceError(`could not load module '${name}'`);
  });
  // The context's own task queue has run by the time this returns, and never runs again.
  module.evaluate().catch(() => {});
  if (module.status === "errored") throw module.error;
  return module.namespace;
}

/** The sandbox hides the size of the process.
 * @type {() => number} */
function bytesInUse() {
  const heap = v8.getHeapStatistics();
  return heap.used_heap_size + (heap.external_memory ?? 0);
}

/** Has the watchdog stop the bot once it has computed for this long.
 * @type {(limitMs: number) => void} */
function watch(limitMs) {
  const { user, system } = process.cpuUsage();
  cpuDeadlineMs[0] = (user + system) / 1000 + limitMs;
  Atomics.store(isRunning, 0, 1);
  Atomics.notify(isRunning, 0);
}

/** @type {(line: string) => void} */
function answer(line) {
  // If the watchdog came first, it is about to report a timeout, and that must be the last line.
  if (Atomics.exchange(isRunning, 0, 0) === 0) for (;;);
  say(line);
}

/** Without it, a timeout only lacks its line.
 * @type {(source: string) => Promise<void>} */
function startWatchdog(source) {
  const watchdog = new Worker(source, { eval: true, workerData: { isRunning, cpuDeadlineMs } });
  return new Promise((resolve) => watchdog.once("message", resolve).once("error", resolve));
}

async function serve() {
  let botSource, harness, parseInContext;
  const sources = JSON.parse(split(hear())[1]);
  await startWatchdog(sources.watchdog);
  const newerBuiltIns = new vm.Script(sources.newerBuiltIns, { filename: "newer-built-ins.js" });
  say("ready");
  for (;;) {
    const [word, payload] = split(hear());
    try {
      if (word === "turn") {
        const [limitMs, input] = split(payload);
        watch(Number(limitMs));
        answer(`action ${harness.turn(parseInContext(input))}`);
      } else if (word === "end") {
        harness = parseInContext = undefined;
      } else if (bytesInUse() > SPENT_BYTES) {
        say("spent");
      } else {
        const { source, options, limitMs } = JSON.parse(payload);
        botSource = source ?? botSource;
        const codeGeneration = { strings: false, wasm: false };
        const context = vm.createContext(Object.create(null), { codeGeneration, microtaskMode: "afterEvaluate" });
        const global = vm.runInContext("this", context);
        parseInContext = global.JSON.parse;
        newerBuiltIns.runInContext(context);
        const { install } = await evaluate(sources.harness, "harness.js", context);
        harness = install(global, host)(parseInContext(JSON.stringify(options)));
        shadowGlobals(global, context);
        watch(limitMs);
        harness.adopt(await evaluate(botSource, "bot.js", context));
        answer("loaded");
      }
    } catch (thrown) {
      harness.reportThrown(thrown);
    }
  }
}

process.on("unhandledRejection", () => {});
serve().catch((error) => {
  fs.writeFileSync(2, `${error}\n`);
  process.exit(1);
});
