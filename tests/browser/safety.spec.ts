import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { expect } from "@playwright/test";

import type { Entrant, GamePage, Night } from "../../assets/club/types";
import { botThatLogs, card, expectNoSidewaysScroll, gomokuNight, openTab, press, test } from "./fixtures";
import type { Host } from "./host";

const LEAGUE = gomokuNight("max_turns = 4\n[host]");

async function firstGameOf(host: Host, token: string): Promise<number> {
  const games = async () => (await host.ask<GamePage>("/api/me/games", token)).games;
  await expect.poll(games).not.toEqual([]);
  return (await games())[0].id;
}

test("an entrant can neither read nor replace another's bot", async ({ startHost, visit }) => {
  const host = await startHost(LEAGUE);
  const source = botThatLogs("Ada's secret");
  const ada = await host.join("Ada", source);
  const bo = await host.join("Bo", botThatLogs("Bo's own words"));
  const id = await firstGameOf(host, ada);

  const opponent = await visit(`${host.address}/#token=${bo}`);
  await expect(opponent.getByText("Version 1 plays for you.")).toBeVisible();
  await opponent.goto(`${host.address}/#/me/games/${id}`);
  await expect(card(opponent, "Your bot's log")).toContainText("Bo's own words");
  await expect(opponent.locator("body")).not.toContainText("secret");
  for (const path of [`/api/me/games/${id}`, `/api/games/${id}`, "/api/me/uploads/1/source", "/api/me/uploads/1/trial"]) {
    const response = await host.request(path, bo);
    expect(response.status, path).toBe(200);
    expect(await response.text(), path).not.toContain("secret");
  }

  const stranger = await visit(`${host.address}/#/me/games/${id}`, /status of 409/);
  await expect(card(stranger, "Moves")).toBeVisible();
  await expect(card(stranger, "Your bot's log")).toHaveCount(0);
  await stranger.goto(`${host.address}/#code=${host.code}`);
  await stranger.getByLabel("Your name").fill("ada");
  await press(stranger, "Join");
  await expect(card(stranger, "Join").getByRole("status")).toContainText(/ada/i);
  expect((await host.request("/api/me/uploads?name=bot.js", undefined, "replaced")).status).toBe(401);

  await host.ask("/api/me/uploads?name=Ada.js", bo, "replaced");
  expect((await host.ask<Entrant>("/api/me", ada)).uploads).toHaveLength(1);
  expect(await (await host.request("/api/me/uploads/1/source", ada)).text()).toBe(source);
});

test("markup in names, logs and marks stays text, and long words fit a phone", async ({ startHost, visit }) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  const host = await startHost(`${LEAGUE}\nwelcome = "${markup}"`);
  const token = await host.join(markup, botThatLogs(markup, `@text c3 ${markup}`, "W".repeat(300)));
  await host.join("W".repeat(40), botThatLogs());
  const id = await firstGameOf(host, token);
  const page = await visit(`${host.address}/#token=${token}`);
  const expectOnlyText = async () => {
    await expect(page.locator("main :is(img, b)")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  };

  await expect(page.getByRole("heading", { name: markup })).toBeVisible();
  await expect(card(page, "Your games")).toContainText("Against WWW");
  await expectOnlyText();
  await openTab(page, "Table");
  await expect(card(page, "League")).toContainText(markup);
  await expectOnlyText();
  await page.getByRole("link", { name: markup }).click();
  await expect(card(page, "Games").getByRole("listitem").first()).toContainText(markup);
  await expectOnlyText();
  await openTab(page, "Rules");
  await expect(card(page, "Welcome")).toContainText(markup);
  await expect(card(page, "Who is in")).toContainText(markup);
  await expectOnlyText();
  await page.goto(`${host.address}/#/me/games/${id}`);
  await expect(card(page, "Your bot's log")).toContainText(markup);
  await card(page, "Your bot's log").getByRole("button").first().click();
  await expect(page.locator(".board .marks text")).toHaveText(markup);
  await expectOnlyText();
});

test("a page of another origin cannot act for an entrant", async ({ startHost, visit }) => {
  const host = await startHost(LEAGUE);
  const ada = await host.join("Ada");
  const bo = await host.join("Bo");
  const otherSite = createServer((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`
      <form method="post" enctype="text/plain" action="${host.address}/api/me/uploads?name=bot.js">
        <input name="export" value="nothing"><button>Send</button>
      </form>
      <a href="${host.address}/#token=${bo}">A link</a>`);
  }).listen(0, "127.0.0.1");
  await once(otherSite, "listening");
  const otherAddress = `http://127.0.0.1:${(otherSite.address() as AddressInfo).port}`;

  try {
    const page = await visit(`${host.address}/#token=${ada}`, /CORS policy|net::ERR_|status of 40[34]|\/favicon.ico/);
    await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
    await page.goto(otherAddress);
    const wasAnswered = await page.evaluate(
      async ([address, code, token]) => {
        const send = (path: string, options: RequestInit) => fetch(address + path, options).then(({ ok }) => ok, () => false);
        const headers = { Authorization: `Bearer ${token}` };
        return [
          await send("/api/me", { headers }),
          await send("/api/me/uploads?name=bot.js", { method: "POST", headers, body: "replaced" }),
          await send("/api/join", { method: "POST", mode: "no-cors", body: JSON.stringify({ code, name: "Cy" }) }),
        ];
      },
      [host.address, host.code, ada],
    );
    expect(wasAnswered).toEqual([false, false, false]);
    await press(page, "Send");
    await expect(page.locator("body")).toContainText("foreign-origin");
    expect((await host.ask<Entrant>("/api/me", ada)).uploads).toEqual([]);
    expect((await host.ask<Night>("/api/night")).entrants.map(({ name }) => name)).not.toContain("Cy");

    // Signed in as Bo unawares, Ada would hand her next version to him.
    await page.goto(otherAddress);
    await page.getByRole("link").click();
    await press(page, "Keep my token");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
  } finally {
    otherSite.closeAllConnections();
    otherSite.close();
  }
});
