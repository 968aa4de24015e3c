import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

import { expect } from "@playwright/test";

import type { GamePage, Table } from "../../assets/club/types";
import { card, expectNoSidewaysScroll, gomokuNight, openTab, press, test } from "./fixtures";

const HOUSE_BOTS = { alkkagi: "Rookie", checkers: "Hopper", xiangqi: "Soldier", chess: "Pawn", gomoku: "Pebble" };

const PEOPLE = gomokuNight(`
  games_per_pair = 1
  [host]
  prizes = ["A cake"]
  ${["Ada", "Bo", "Cy"].map((name) => `[[players]]\nname = "${name}"\nperson = true`).join("\n")}`);

for (const [game, bot] of Object.entries(HOUSE_BOTS)) {
  test(`a replay of ${game} follows its buttons, slider and keys`, async ({ startHost, visit }) => {
    const host = await startHost(`
      game = "${game}"
      openings = "none"
      games_per_pair = 1
      max_turns = 4
      move_time_ms = 120000
      players = [{ name = "One", bot = "${bot}" }, { name = "Two", bot = "${bot}" }]`);
    await expect.poll(async () => (await host.ask<GamePage>("/api/games")).games).toHaveLength(1);
    const page = await visit(`${host.address}/#/games`);
    await card(page, "Games").getByRole("link").click();
    const board = page.getByRole("img", { name: /The board of/ });
    const caption = card(page, "Replay").getByRole("status");
    await expect(caption).toHaveText("The start");
    const start = await board.innerHTML();

    await press(page, "Next turn");
    await expect(caption).toContainText("Turn 1 of 4");
    await page.keyboard.press("End");
    await expect(caption).toContainText("Turn 4 of 4");
    expect(await board.innerHTML()).not.toBe(start);
    await page.getByRole("slider").fill("1");
    await page.keyboard.press("ArrowLeft");
    await expect(caption).toHaveText("The start");
    expect(await board.innerHTML()).toBe(start);
    await page.getByRole("slider").fill("2");
    await press(page, "Play");
    await expect(caption).toContainText("Turn 4 of 4");
    await expectNoSidewaysScroll(page);

    await page.goBack();
    await expect(card(page, "Games").getByRole("link")).toBeVisible();
  });
}

test("a replay names its opening, and follows the notation that was chosen before", async ({ startHost, visit }) => {
  const bot = `export const decide = ({ turn }) => ({ move: ["h2e2", "h9g7"][turn] });`;
  const host = await startHost(
    `game = "xiangqi"
    openings = "none"
    games_per_pair = 1
    max_turns = 2
    move_time_ms = 120000
    players = [{ name = "One", script = "bot.js" }, { name = "Two", script = "bot.js" }]`,
    { "bot.js": bot },
  );
  await expect.poll(async () => (await host.ask<GamePage>("/api/games")).games).toHaveLength(1);
  const page = await visit(`${host.address}/#/games`);
  await card(page, "Games").getByRole("link").click();
  await expect(card(page, "Moves")).toContainText("h2e2");
  await expect(page.getByText(/B05 Central Cannon/)).toBeVisible();
  await page.getByLabel("How moves are written").selectOption("Chinese");
  await page.reload();
  await press(page, "Next turn");
  await expect(card(page, "Replay").getByRole("status")).toContainText("炮二平五");
  await expect(page.getByText(/B05 中炮/)).toBeVisible();
  await expect(page.getByRole("img", { name: /The board of/ })).toContainText("九八七六五四三二一");
  await expect(page.locator("body")).not.toContainText(/h2e2|h9g7/);
  await expectNoSidewaysScroll(page);
});

test("a running board shows its clocks, and the game is listed when it ends", async ({ startHost, visit }) => {
  const waitsForFile = `
    const { existsSync } = require("node:fs");
    require("node:readline").createInterface(process.stdin).on("line", async (line) => {
      const { turn, state } = JSON.parse(line);
      while (turn > 0 && !existsSync(__dirname + "/go")) await new Promise((wake) => setTimeout(wake, 100));
      console.log(JSON.stringify({ move: state.legalMoves[0] }));
    });`;
  const player = (name: string) => `{ name = "${name}", protocol = "json", command = ["node", "./waits.cjs"] }`;
  const host = await startHost(
    `game = "gomoku"
    openings = "none"
    games_per_pair = 1
    max_turns = 2
    time_control = "3000"
    sandbox = false
    players = [${player("One")}, ${player("Two")}]`,
    { "waits.cjs": waitsForFile },
  );
  const page = await visit(`${host.address}/#/live`);
  const boards = card(page, "Playing now");
  await expect(boards).toContainText("Turn 1:");
  const clock = boards.locator(".clock.running");
  await expect(clock).toHaveText(/^\d\d:\d\d$/);
  await expect(clock).not.toHaveText(await clock.innerText());
  await expectNoSidewaysScroll(page);

  await openTab(page, "Games");
  await expect(card(page, "Games")).toContainText("No games yet");
  host.write("go", "");
  await expect(card(page, "Games").getByRole("link")).toContainText("½–½");
});

test("the table keeps the focus and the scroll place, and finds a host that came back", async ({ startHost, visit }) => {
  const host = await startHost(PEOPLE);
  // The host comes back on another port, so the page reaches it through one that stays.
  const relay = createServer((near) => {
    if (!host.address) return void near.destroy();
    const far = connect(Number(new URL(host.address).port), "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => [near, far].forEach((each) => each.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  const page = await visit(`http://127.0.0.1:${(relay.address() as AddressInfo).port}`, /net::ERR_/);
  await page.setViewportSize({ width: 360, height: 400 });
  const enterWinsOf = async (winner: string) => {
    for (const { id, first, second } of (await host.ask<Table>("/api/table")).league?.awaited ?? []) {
      if (winner === first || winner === second) await host.run("result", String(id), winner === first ? "first" : "second");
    }
  };
  const rows = card(page, "League").getByRole("rowheader");

  await expect(card(page, "Pairings").getByRole("listitem")).toHaveCount(3);
  const last = await rows.last().innerText();
  const link = card(page, "League").getByRole("link", { name: last });
  await link.focus();
  await page.evaluate(() => scrollTo(0, 40));
  await enterWinsOf(last);
  await expect(card(page, "Pairings").getByRole("listitem")).toHaveCount(1);
  await expect(rows.first()).toHaveText(last);
  await expect(link).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(40);

  await host.kill();
  await expect(page.getByRole("alert")).toContainText("The connection to the organizer's laptop is lost.");
  await host.start();
  await enterWinsOf(await rows.last().innerText());
  await expect(card(page, "League")).toContainText("3 games played");
  await expect(page.getByRole("alert")).toBeEmpty();
  relay.close();
});

test("a full room says so and still shows the table", async ({ startHost, visit }) => {
  const host = await startHost(PEOPLE);
  const page = await visit("about:blank", /status of 503/);
  const refusal = { status: 503, headers: { "Retry-After": "1" }, json: { error: "The room is full.", kind: "busy" } };
  let isFull = true;
  await page.route("**/api/live", (route) => (isFull ? route.fulfill(refusal) : route.continue()));
  await page.goto(host.address);
  await expect(page.getByRole("alert")).toContainText("The room is full");
  await expect(card(page, "League").getByRole("rowheader")).toHaveCount(3);
  isFull = false;
  await expect(page.getByRole("alert")).toBeEmpty();
});
