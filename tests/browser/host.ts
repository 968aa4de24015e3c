// The real `ringside host`, on loopback and in a folder of its own.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { expect } from "@playwright/test";

const PROGRAM = process.env.RINGSIDE ?? resolve(__dirname, "../../target/debug/ringside");

export class Host {
  readonly folder = mkdtempSync(join(tmpdir(), "ringside-page-"));
  /** Empty while it does not run. */
  address = "";
  code = "";
  messages = "";
  #process: ChildProcess | null = null;

  constructor(leagueFile: string, files: Record<string, string>) {
    for (const [name, text] of Object.entries({ ...files, "night.toml": leagueFile })) this.write(name, text);
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  async start(): Promise<void> {
    const words = ["--home", "home", "host", "night.toml", "--listen", "127.0.0.1:0", "--quiet", "--json"];
    const child = spawn(PROGRAM, words, { cwd: this.folder, stdio: ["ignore", "pipe", "pipe"] });
    this.#process = child;
    child.stderr.on("data", (text) => (this.messages += text));
    const invitation = await new Promise<string>((succeed, fail) => {
      let output = "";
      child.stdout.on("data", (text) => {
        output += text;
        if (output.trimEnd().endsWith("}")) succeed(output);
      });
      child.on("error", fail);
      child.on("close", () => fail(new Error(`ringside host has ended: ${this.messages}`)));
    });
    const { address, code } = JSON.parse(invitation);
    this.address = new URL(address).origin;
    this.code = code;
  }

  async kill(): Promise<void> {
    const child = this.#process;
    this.address = "";
    if (child?.kill("SIGKILL")) await once(child, "exit");
    this.#process = null;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Another command on the same data, as the organizer would type it. */
  async run(...words: string[]): Promise<void> {
    await promisify(execFile)(PROGRAM, ["--home", "home", ...words], { cwd: this.folder });
  }

  /** A body makes it a POST. */
  request(path: string, token?: string, body?: string): Promise<Response> {
    // The host ends idle connections, and Node could send on one in that moment.
    const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) };
    return fetch(this.address + path, body === undefined ? { headers } : { headers, method: "POST", body });
  }

  async ask<Answer>(path: string, token?: string, body?: string): Promise<Answer> {
    const response = await this.request(path, token, body);
    const text = await response.text();
    expect(response.ok, `${path}: ${text}`).toBe(true);
    return JSON.parse(text);
  }

  /** Gives the new entrant's token. */
  async join(name: string, source?: string): Promise<string> {
    const { token } = await this.ask<{ token: string }>("/api/join", undefined, JSON.stringify({ code: this.code, name }));
    if (source) await this.ask("/api/me/uploads?name=bot.js", token, source);
    return token;
  }
}
