// Each test gets its own hosts and visitors. Any error in a visitor's console fails it.

import { type BrowserContext, type Locator, type Page, test as base, expect } from "@playwright/test";

import { Host } from "./host";

interface Fixtures {
  startHost: (leagueFile: string, files?: Record<string, string>) => Promise<Host>;
  /** Opens the address on a new phone, set to `locale`. `expected` matches the errors that the test brings about. */
  visit: (address: string, expected?: RegExp, locale?: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  startHost: async ({ browser: _browser }, use) => {
    const hosts: Host[] = [];
    await use(async (leagueFile, files = {}) => {
      const host = new Host(leagueFile, files);
      hosts.push(host);
      await host.start();
      return host;
    });
    for (const host of hosts) {
      if (base.info().errors.length > 0) console.log(host.messages);
      await host.remove();
    }
  },

  // It names `startHost` so that the visitors leave before the hosts end.
  visit: async ({ browser, startHost: _startHost }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (address, expected, locale = "en-US") => {
      const context = await browser.newContext({ locale });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        const text = `${message.text()} ${message.location().url}`;
        if (message.type() === "error" && !expected?.test(text)) errors.push(text);
      });
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export function card(page: Page, title: string | RegExp): Locator {
  return page.getByRole("region", { name: title, exact: true });
}

export function press(within: Page | Locator, label: string): Promise<void> {
  return within.getByRole("button", { name: label, exact: true }).click();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name, exact: true }).click();
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
}

/** Short games on a small board, with a clock that a busy machine cannot run down. */
export function gomokuNight(rest: string): string {
  return `
    name = "Friday night"
    game = "gomoku"
    board_size = 7
    openings = "none"
    move_time_ms = 120000
    concurrency = 1
    ${rest}`;
}

/** A gomoku bot that fills the board from one corner. */
export function botThatLogs(...lines: string[]): string {
  return `export function decide({ state }) {
  for (const line of ${JSON.stringify(lines)}) console.log(line);
  return { move: state.legalMoves[0] };
}`;
}
