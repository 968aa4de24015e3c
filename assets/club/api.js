// Requests to the host, and the two ways in which a view uses them: an answer to show, and a job that a button starts.

import { language, say } from "./language.js";
import { redraw, redrawIn, state } from "./state.js";

const PATIENCE_MS = 30_000;
const UPLOAD_PATIENCE_MS = 180_000;
const RETRY_MS = 3000;

/** Its message is a sentence for people. Without an answer from the host, `status` is 0. */
export class Refusal extends Error {
  /** @param {string} sentence @param {number} status @param {number} retryMs */
  constructor(sentence, status = 0, retryMs = RETRY_MS) {
    super(sentence);
    this.status = status;
    this.retryMs = retryMs;
  }

  /** Whether the same request may succeed later. */
  get isTemporary() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Refusal ? error : new Refusal(say("page-no-answer"));
  }
}

/** @typedef {{ body?: Blob | object, token?: string | null, signal?: AbortSignal }} Options */

/** A body makes it a POST. @param {string} path @param {Options} options */
export async function request(path, { body, token = state.token, signal } = {}) {
  const isFile = body instanceof Blob;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Accept-Language": language(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
    },
    signal: signal ?? AbortSignal.timeout(isFile ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
    ...(body && { body: isFile ? body : JSON.stringify(body) }),
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  const retryMs = Number(response.headers.get("Retry-After")) * 1000 || RETRY_MS;
  throw new Refusal(answer?.error ?? say("page-refused", { status: response.status }), response.status, retryMs);
}

/** @template T @param {string} path @param {Options} [options] @returns {Promise<T>} */
export async function ask(path, options) {
  return (await request(path, options)).json();
}

/**
 * An answer that is fetched only while a view shows it. The old one stays until the new one has come.
 * @template T
 */
export class Answer {
  /** @type {T | null} */
  value = null;
  /** @type {Refusal | null} */
  refusal = null;
  #load;
  #isLoading = false;
  #askedAt = -Infinity;
  /** @type {unknown} */
  #revision = null;
  #language = "";

  /** @param {() => Promise<T>} load */
  constructor(load) {
    this.#load = load;
  }

  /** Asks again if `revision` has changed, but at most once in `gapMs`. @param {unknown} revision */
  read(revision = 0, gapMs = 0) {
    if (this.#language !== language()) this.expire();
    this.#language = language();
    const isStale = this.refusal?.isTemporary || revision !== this.#revision;
    if (isStale && !this.#isLoading && !document.hidden) {
      const waitMs = this.#askedAt + Math.max(gapMs, this.refusal?.retryMs ?? 0) - performance.now();
      if (waitMs > 0) redrawIn(waitMs);
      else void this.#fetch(revision);
    }
    return this.value;
  }

  /** Asks once in `gapMs`. @param {number} gapMs */
  poll(gapMs) {
    return this.read(Symbol(), gapMs);
  }

  /** The next `read` asks at once. */
  expire() {
    this.#revision = null;
    this.#askedAt = -Infinity;
  }

  /** @param {unknown} revision */
  async #fetch(revision) {
    this.#isLoading = true;
    this.#revision = revision;
    this.#askedAt = performance.now();
    try {
      this.value = await this.#load();
      this.refusal = null;
    } catch (error) {
      this.refusal = Refusal.from(error);
    }
    this.#isLoading = false;
    redraw();
  }
}

/** What a button or a form starts. It runs once at a time, and keeps the sentence that it ended with. */
export class Job {
  isBusy = false;
  hasFailed = false;
  sentence = "";

  /** @param {() => Promise<string | void>} work */
  async run(work) {
    if (this.isBusy) return;
    this.clear();
    this.isBusy = true;
    redraw();
    try {
      this.sentence = (await work()) ?? "";
    } catch (error) {
      this.hasFailed = true;
      this.sentence = Refusal.from(error).message;
    }
    this.isBusy = false;
    redraw();
  }

  clear() {
    this.hasFailed = false;
    this.sentence = "";
  }
}
