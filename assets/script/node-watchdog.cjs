// A thread beside node-host.cjs. It finds the line of a bot that has computed for longer than its limit.
// It goes by CPU time, so a bot that waits for a core is never stopped here.
const fs = require("node:fs");
const inspector = require("node:inspector");
const { parentPort, workerData } = require("node:worker_threads");

const LOOK_EVERY_MS = 20;
const { isRunning, cpuDeadlineMs } = workerData;

function msLeft() {
  const { user, system } = process.cpuUsage();
  return cpuDeadlineMs[0] - (user + system) / 1000;
}

/** Takes an overdue turn from the host, which then no longer answers it. */
function endOverdueTurn() {
  return Atomics.load(isRunning, 0) === 1 && msLeft() < 0 && Atomics.exchange(isRunning, 0, 0) === 1;
}

/** The debugger would slow a bot, so it is attached only now. */
function reportPlace() {
  const session = new inspector.Session();
  const files = new Map();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => files.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.map(
      ({ functionName, location }) => `at ${functionName} (${files.get(location.scriptId)}:${location.lineNumber + 1})`,
    );
    const stack = places.slice(0, 20).join("\n");
    fs.writeFileSync(1, `fault ${JSON.stringify({ kind: "time", message: "", stack })}\n`);
  });
  session.post("Debugger.enable");
  session.post("Debugger.pause");
  // The thread must live until the answer comes.
  setInterval(() => {}, 1000);
}

parentPort.postMessage("ready");
do {
  Atomics.wait(isRunning, 0, 0);
  Atomics.wait(isRunning, 0, 1, Math.min(LOOK_EVERY_MS, msLeft() + 1));
} while (!endOverdueTurn());
reportPlace();
