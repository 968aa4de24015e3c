import { type Page, expect } from "@playwright/test";

import type { GamePage, Night, Table } from "../../assets/club/types";
import { card, expectNoSidewaysScroll, gomokuNight, test } from "./fixtures";
import type { Host } from "./host";

const PEOPLE = gomokuNight(`
  games_per_pair = 1
  ${["Ada", "Bo", "Cy"].map((name) => `[[players]]\nname = "${name}"\nperson = true`).join("\n")}`);

const KOREAN = { code: "ko", locale: "ko-KR", league: "리그", played: "3판 중 1판 완료", half: "0.5", games: "대국", start: "시작 국면" };
const NORWEGIAN = {
  code: "nb",
  locale: "nb-NO",
  league: "Liga",
  played: "1 av 3 partier spilt",
  half: "0,5",
  games: "Partier",
  start: "Startstillingen",
};

async function askIn<Answer>(host: Host, language: string, path: string): Promise<Answer> {
  const response = await fetch(host.address + path, { headers: { Connection: "close", "Accept-Language": language } });
  return JSON.parse(await response.text());
}

function tab(page: Page, address: string) {
  return page.locator(`nav.tabs a[href="${address}"]`);
}

test("a Korean and a Norwegian follow one night, each in their own language", async ({ startHost, visit }) => {
  const host = await startHost(PEOPLE);
  const visitors = [];
  for (const words of [KOREAN, NORWEGIAN]) {
    const page = await visit(host.address, undefined, words.locale);
    await expect(page.locator("html")).toHaveAttribute("lang", words.code);
    await expect(page.locator(".pairing")).toHaveCount(3);
    visitors.push({ page, words });
  }

  const [{ id }] = (await host.ask<Table>("/api/table")).league?.awaited ?? [];
  await host.run("result", String(id), "draw");
  const verdicts = new Set([(await host.ask<GamePage>("/api/games")).games[0].detail]);
  for (const { page, words } of visitors) {
    const table = card(page, words.league);
    await expect(table).toContainText(words.played);
    await expect(table.locator("td.figure").first()).toHaveText(words.half);
    // This word came through the feed.
    await expect(table.locator(".facts .badge")).toHaveText((await askIn<Table>(host, words.code, "/api/table")).league?.format ?? "");
    await expectNoSidewaysScroll(page);

    const [{ detail }] = (await askIn<GamePage>(host, words.code, "/api/games")).games;
    verdicts.add(detail);
    await tab(page, "#/games").click();
    await card(page, words.games).getByRole("link").click();
    await expect(page.locator(".verdict")).toHaveText(detail);
    await expect(page.locator(".caption")).toHaveText(words.start);
    await expectNoSidewaysScroll(page);
  }
  expect(verdicts.size).toBe(3);
});

test("the chooser changes the language in place, is remembered, and every language fits a phone", async ({ startHost, visit }) => {
  const host = await startHost(gomokuNight(""));
  const page = await visit(`${host.address}/#code=${host.code}`, undefined, "de-DE");
  const chooser = page.locator(".language select");
  await expect(page.getByRole("combobox", { name: "Language", exact: true })).toHaveValue("en");
  await expect(chooser.locator("option")).toHaveText(["English", "한국어", "简体中文", "Norsk bokmål"]);

  for (const [code, rules] of Object.entries({ ko: "규칙", nb: "Regler", zh: "规则" })) {
    const { conditions } = await askIn<Night>(host, code, "/api/night");
    await chooser.selectOption(code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(tab(page, "#/rules")).toHaveText(rules);
    for (const address of ["#/", "#/live", "#/games", "#/rules", "#/me"]) {
      await tab(page, address).click();
      await expect(tab(page, address)).toHaveAttribute("aria-current", "page");
      await expect(page.locator("main .card").first()).toBeVisible();
      if (address === "#/rules") await expect(page.locator("main")).toContainText(conditions[0]);
      await expect(page.locator("body")).not.toContainText(/page-[a-z]|undefined/);
      await expectNoSidewaysScroll(page);
    }
    await expect(page.locator("input.code")).toHaveValue(host.code);
  }

  await page.reload();
  await expect(tab(page, "#/rules")).toHaveText("规则");
  await expect(chooser).toHaveValue("zh");
});
