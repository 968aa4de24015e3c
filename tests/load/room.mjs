// Spectators and entrants that ask what the club page asks, as often as it does. They parse no more than they must.

import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export class Room {
  requests = 0;
  /** By their status: answers that say to come back later. @type {Map<string, number>} */
  refused = new Map();
  /** By their cause. @type {Map<string, number>} */
  failed = new Map();
  feedBytes = 0;
  mostFeeds = 0;
  slowestUploadMs = 0;
  /** @type {{ token: string, version: number, source: string }[]} */
  acknowledged = [];
  #feeds = new Set();
  #hasEnded = false;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  end() {
    this.#hasEnded = true;
    for (const feed of this.#feeds) feed.destroy();
  }

  /** @param {Map<string, number>} tally @param {string} cause */
  #count(tally, cause) {
    if (!this.#hasEnded) tally.set(cause, (tally.get(cause) ?? 0) + 1);
  }

  /** Whether the night goes on afterwards. @param {number} seconds */
  async #rest(seconds) {
    await sleep(seconds * 1000, null, { ref: false });
    return !this.#hasEnded;
  }

  /**
   * @param {string} path
   * @param {{ token?: string, body?: string, agent?: Agent }} options
   * @returns {Promise<import("node:http").IncomingMessage | null>}
   */
  #open(path, { token, body, agent }) {
    this.requests += 1;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return new Promise((resolve) => {
      const method = body === undefined ? "GET" : "POST";
      const asking = request(new URL(path, this.address), { method, headers, agent: agent ?? false }, (answer) => {
        if (answer.statusCode < 300) return resolve(answer);
        this.#count([429, 503].includes(answer.statusCode) ? this.refused : this.failed, `${answer.statusCode} ${token ? "entrant" : "spectator"}`);
        answer.resume();
        return resolve(null);
      });
      asking.on("error", (error) => {
        this.#count(this.failed, `${error.code} ${token ? "entrant" : "spectator"}`);
        resolve(null);
      });
      asking.end(body);
    });
  }

  /** `null` unless it was answered. @returns {Promise<string | null>} */
  async ask(path, options = {}) {
    const answer = await this.#open(path, options);
    return answer?.toArray().then(
      (pieces) => Buffer.concat(pieces).toString(),
      () => (this.#count(this.failed, "cut off"), null),
    ) ?? null;
  }

  /** While the room is full, it asks for the table in place of the feed. @param {string} [token] */
  async #follow(token) {
    do {
      const feed = await this.#open("/api/live", { token });
      if (feed) {
        this.#feeds.add(feed);
        this.mostFeeds = Math.max(this.mostFeeds, this.#feeds.size);
        feed.on("data", (piece) => (this.feedBytes += piece.length));
        await new Promise((resolve) => feed.on("error", resolve).on("close", resolve));
        this.#feeds.delete(feed);
        this.#count(this.failed, "feed ended");
      } else await this.ask("/api/table", { token });
    } while (await this.#rest(10));
  }

  /** @param {string[]} files */
  async #loadPage(files) {
    const agent = new Agent({ keepAlive: true, maxSockets: 2 });
    await Promise.all([...files, "/api/night", "/api/look"].map((path) => this.ask(path, { agent })));
    agent.destroy();
  }

  /** One in ten goes through the games. @param {number} number @param {number} delay @param {string[]} files */
  async spectate(number, delay, files) {
    if (!(await this.#rest(delay))) return;
    await this.#loadPage(files);
    void this.#follow();
    while (number % 10 === 0 && (await this.#rest(4))) {
      const game = JSON.parse((await this.ask("/api/games")) ?? "{}").games?.[number % 50];
      if (game) await this.ask(`/api/games/${game.id}`);
    }
  }

  /**
   * It hands in a broken bot and then mended ones.
   * @param {{ name: string, code: string, source: string, delay: number, uploads: number, every: number }} entrant
   */
  async enter({ name, code, source, delay, uploads, every }) {
    let token;
    for (let wait = delay; !token && (await this.#rest(wait)); wait = 5) {
      token = JSON.parse((await this.ask("/api/join", { body: JSON.stringify({ code, name }) })) ?? "{}").token;
    }
    if (!token) return;
    void this.#follow(token);
    let isWaiting = false;
    let due = 0;
    let sent = 0;
    do {
      if (sent < uploads && !isWaiting && performance.now() >= due) {
        const text = `// ${name}, try ${sent + 1}\n${source}${sent === 0 && uploads > 1 ? "\n}" : ""}`;
        const began = performance.now();
        const answer = await this.ask("/api/me/uploads?name=bot.js", { token, body: text });
        this.slowestUploadMs = Math.max(this.slowestUploadMs, performance.now() - began);
        if (answer) this.acknowledged.push({ token, version: JSON.parse(answer).version, source: text });
        sent += answer ? 1 : 0;
        due = began + every * 1000;
      }
      isWaiting = (await this.ask("/api/me", { token }))?.includes('"state":"waiting"') ?? false;
    } while (await this.#rest(isWaiting || sent < uploads ? 1 : 5));
  }
}
