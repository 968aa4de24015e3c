// The worker for `runtime = "node"`. It speaks the lines described in src/players/script/messages.rs.
const fs = require("node:fs");
const vm = require("node:vm");

// Above this, what earlier games left behind could cost the next bot its own memory.
const SPENT_BYTES = 48 * 1024 * 1024;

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
  simulate(state, action) {
    say(`simulate ${state}\t${action}`);
    return hear();
  },
  search(state) {
    say(`search ${state}`);
    return hear();
  },
};

/** @type {(source: string, identifier: string, context: object) => vm.SourceTextModule} */
function compile(source, identifier, context) {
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

async function serve() {
  let harnessSource, botSource, harness, parseInContext;
  say("ready");
  for (;;) {
    const [word, payload] = split(hear());
    try {
      if (word === "harness") {
        harnessSource = JSON.parse(payload);
      } else if (word === "turn") {
        say(`action ${harness.turn(parseInContext(split(payload)[1]))}`);
      } else if (word === "end") {
        harness = parseInContext = undefined;
      } else if (process.memoryUsage.rss() > startBytes + SPENT_BYTES) {
        say("spent");
      } else {
        const { source, options } = JSON.parse(payload);
        botSource = source ?? botSource;
        const codeGeneration = { strings: false, wasm: false };
        const context = vm.createContext(Object.create(null), { codeGeneration, microtaskMode: "afterEvaluate" });
        const global = vm.runInContext("this", context);
        parseInContext = global.JSON.parse;
        const { install } = await evaluate(harnessSource, "harness.js", context);
        harness = install(global, host, parseInContext(JSON.stringify(options)));
        harness.adopt(await evaluate(botSource, "bot.js", context));
        say("loaded");
      }
    } catch (thrown) {
      harness.reportThrown(thrown);
    }
  }
}

const startBytes = process.memoryUsage.rss();
process.on("unhandledRejection", () => {});
serve().catch(() => process.exit(1));
