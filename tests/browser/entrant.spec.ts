import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { botThatLogs, card, expectNoSidewaysScroll, gomokuNight, openTab, press, test } from "./fixtures";

const LADDER = gomokuNight(`
  max_turns = 4
  [host]
  ladder = true
  prizes = ["A cake"]
  [[players]]
  bot = "Pebble"`);
const BROKEN = "export function decide( {";

test("an entrant joins, mends a broken bot, plays on the ladder and studies a game", async ({ startHost, visit }) => {
  const host = await startHost(LADDER);
  const spectator = await visit(host.address);
  await expect(spectator.getByText("Waiting for players")).toBeVisible();
  await spectator.evaluate(() => document.body.setAttribute("data-first-load", ""));
  const page = await visit(`${host.address}/#code=${host.code}`);
  const newest = card(page, "Your newest version");

  await test.step("join", async () => {
    await expect(page.getByLabel("Code")).toHaveValue(host.code);
    await expectNoSidewaysScroll(page);
    await page.getByLabel("Your name").fill("Ada");
    await press(page, "Join");
    await expect(page.getByText("No bot plays for you yet.")).toBeVisible();
  });

  await test.step("a broken upload", async () => {
    await page.getByLabel("Your bot's code").fill(BROKEN);
    await press(page, "Hand in");
    await expect(newest.getByText("Broken", { exact: true })).toBeVisible();
    await expect(newest).toContainText(/line 1/i);
    await expect(page.getByText("No bot plays for you yet.")).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  await test.step("a mended upload and its trial game", async () => {
    await page.getByLabel("Your bot's code").fill(botThatLogs("the corner first", "@circle c3 1 red"));
    await press(page, "Hand in");
    await expect(page.getByText("Version 2 plays for you.")).toBeVisible();
    await newest.getByRole("link", { name: "Watch the trial game" }).click();
    await expect(card(page, "Trial game")).toBeVisible();
    await expect(card(page, "Your bot's log")).toContainText("the corner first");
    await page.goBack();
  });

  await test.step("a ladder game with its log, marks and review", async () => {
    await card(page, "Your games").getByRole("link", { name: /Against Pebble/ }).first().press("Enter");
    await expect(card(page, /of the ladder/)).toContainText("Version 2 of your bot played this game.");
    await card(page, "Your bot's log").getByRole("button").first().click();
    const mark = page.locator(".board .marks circle");
    await expect(mark).toHaveAttribute("stroke", "red");
    await page.getByLabel("Show marks").uncheck();
    await expect(mark).toHaveCount(0);
    await press(page, "Review this game");
    await expect(card(page, "Review").getByRole("img", { name: /the chances of Ada/ })).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  await test.step("the spectator's table has followed", async () => {
    await expect(spectator.getByRole("row", { name: /Ada v2/ })).toBeVisible();
    await expect(spectator.getByRole("row", { name: /Ada/ }).getByRole("img", { name: /Likely between/ })).toBeVisible();
    await expect(spectator.locator("body")).toHaveAttribute("data-first-load");
    await expectNoSidewaysScroll(spectator);
  });

  await test.step("a broken file replaces nothing", async () => {
    await openTab(page, "My bot");
    await page.getByLabel("Choose a file").setInputFiles({ name: "next.js", mimeType: "", buffer: Buffer.from(BROKEN) });
    await expect(newest.getByRole("status").first()).toContainText(/Version 3\s*Broken/);
    await expect(newest).toContainText("Version 2 keeps playing.");
  });

  await test.step("a challenge", async () => {
    await press(page, "Challenge");
    await card(page, "Challenges").getByRole("link", { name: /Against Pebble/ }).press("Enter");
    await expect(card(page, "Challenge")).toContainText("Version 2 of your bot played this game.");
  });

  await test.step("the final and its prize", async () => {
    await host.run("night", "final", "Friday night");
    await expect(card(spectator, "Prize list")).toContainText(/Ada\s*A cake/);
    await expect(spectator.getByText("Entries are closed")).toBeVisible();
    await expectNoSidewaysScroll(spectator);
  });
});

test("a draft outlives a starter and a reload, and the guide, starters and token travel", async ({ startHost, visit }) => {
  const host = await startHost(gomokuNight("[host]\nladder = true"));
  const token = await host.join("Ada");
  const page = await visit(`${host.address}/#token=${token}`);
  const box = page.getByLabel("Your bot's code");
  await box.fill("// an hour of work");
  expect(page.url()).not.toContain(token);

  await press(page, "Put it in the box");
  await expect(box).toHaveValue(/decide/);
  const starter = await box.inputValue();
  await page.reload();
  await expect(box).toHaveValue(starter);
  await press(page, "Bring back my earlier text");
  await expect(box).toHaveValue("// an hour of work");

  const download = page.waitForEvent("download");
  await press(page, "Save it as a file");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(starter);

  await press(page, "Copy the bot guide");
  await expect(page.getByText("The guide is copied.")).toBeVisible();
  await box.clear();
  await box.press("ControlOrMeta+V");
  await expect(box).toHaveValue(await (await host.request("/api/guide")).text());

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "dropped.js"));
    return dropped;
  }, BROKEN);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(card(page, "Your newest version")).toContainText("dropped.js");

  await press(page, "Show my token");
  const laptop = await visit(`${host.address}/#/me`, /status of 401/);
  await laptop.getByLabel("Token").fill("0123");
  await press(laptop, "Sign in");
  await expect(laptop.getByText("This token belongs to no entrant here.")).toBeVisible();
  await laptop.getByLabel("Token").fill(await page.locator(".token").innerText());
  await press(laptop, "Sign in");
  await expect(card(laptop, "Your newest version")).toContainText("dropped.js");
});

test("a mistake is drawn on the board beside its better move", async ({ startHost, visit }) => {
  const preferring = (...moves: string[]) => `export function decide({ state }) {
    return { move: ${JSON.stringify(moves)}.find((move) => state.legalMoves.includes(move)) ?? state.legalMoves[0] };
  }`;
  const league = `
    game = "chess"
    openings = "none"
    max_turns = 4
    move_time_ms = 120000
    [[players]]
    script = "Mater.js"`;
  const host = await startHost(league, { "Mater.js": preferring("e7e5", "d8h4") });
  const page = await visit(`${host.address}/#token=${await host.join("Ada", preferring("f2f3", "g2g4"))}`);
  await card(page, "Your games").getByRole("link", { name: /checkmate/ }).press("Enter");
  await press(page, "Review this game");
  await card(page, "Review").getByRole("button", { name: /g4/ }).first().click();
  const marks = page.locator(".board .marks");
  // From g2 to g4.
  await expect(marks.locator("path").first()).toHaveAttribute("d", /^M6.5 6.5L6.5 4.5/);
  await expect(marks.locator("path")).toHaveCount(2);
  await expect(marks.locator("text")).toHaveText("★");
  await page.keyboard.press("ArrowRight");
  await expect(marks.locator("path")).toHaveCount(0);
});
