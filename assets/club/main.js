// The frame of the page, and which view each address shows.

import { boardsPage } from "./boards.js";
import { element, render } from "./dom.js";
import { entryPage } from "./entry.js";
import { closeGame, followCurrentRows, gamePage, takeReplayKey } from "./game.js";
import { gamesPage } from "./games.js";
import { chooseLanguage, languages, loadLanguage, say, wantedLanguage } from "./language.js";
import { followHost, reopenFeed } from "./live.js";
import { currentRoute, followAddress } from "./router.js";
import { guidePage, rulesPage } from "./rules.js";
import { followEntrant } from "./session.js";
import { standingsPage } from "./standings.js";
import { drawWith, redraw, state } from "./state.js";
import { takeDrag } from "./upload.js";
import { badge, countdown, emptyState, icon, pending } from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Route } from "./router.js" */
/** @import { Night } from "./types.js" */

const TABS = /** @type {const} */ ([
  { name: "table", address: "#/", owns: /^\/$/ },
  { name: "live", address: "#/live", owns: /^\/live$/ },
  { name: "games", address: "#/games", owns: /^\/games/ },
  { name: "rules", address: "#/rules", owns: /^\/(rules|guide)$/ },
  { name: "entry", address: "#/me", owns: /^\/me/ },
]);
const REPLAY_PATH = /^(\/me)?\/games\/\d+$|^\/me\/uploads\/\d+\/trial$/;

/** @param {(typeof TABS)[number]} tab */
const tabLabel = ({ name }) =>
  ({
    table: say("page-tab-table"),
    live: say("page-tab-live"),
    games: say("page-tab-games"),
    rules: say("page-tab-rules"),
    entry: state.token ? say("page-tab-entry") : say("page-tab-join"),
  })[name];

function languageChooser() {
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  const onchange = async ({ currentTarget }) => {
    await chooseLanguage(currentTarget.value);
    reopenFeed();
    redraw();
  };
  const options = languages().map(({ code, name }) => element("option", { value: code, lang: code }, name));
  const label = say("page-language");
  const list = element("select", { "aria-label": label, title: label, value: wantedLanguage(), onchange }, options);
  return element("div.language", {}, icon("language"), list);
}

/** @param {Night} night @param {Route} route @returns {Child} */
function view(night, { path, query }) {
  if (REPLAY_PATH.test(path)) return gamePage(night, path);
  closeGame();
  if (path === "/") return standingsPage(night, query);
  if (path === "/live") return boardsPage(night);
  if (path === "/games") return gamesPage(query);
  if (path === "/rules") return rulesPage(night);
  if (path === "/guide") return guidePage(night);
  if (path === "/me") return entryPage(night, query);
  const link = element("a.button", { href: "#/" }, say("page-to-table"));
  return emptyState("rules", say("page-no-such-page"), say("page-no-such-page-advice"), link);
}

/** @param {Night | null} night @param {Route} route */
function header(night, { path }) {
  const links = TABS.map((tab) => {
    const properties = { href: tab.address, "aria-current": tab.owns.test(path) ? "page" : null };
    return element("a", properties, icon(tab.name), tabLabel(tab));
  });
  const phase = night && badge(words.phase(night.phase), night.phase === "waiting" ? "plain" : "accent");
  return element(
    "header",
    {},
    element("img", { src: "/assets/club/icon.svg", alt: "" }),
    element(
      "div.heading",
      {},
      element("h1", {}, night?.name ?? words.product),
      night && element("p.facts", {}, phase, element("span", {}, night.gameTitle), countdown(night)),
    ),
    element("nav.tabs", { "aria-label": say("page-pages") }, links),
    languageChooser(),
  );
}

function drawPage() {
  const { night, connection } = state;
  const route = currentRoute();
  if (night) followEntrant(route.path === "/me");
  const trouble = { lost: say("page-connection-lost"), full: say("page-room-full"), live: null, connecting: null }[connection];
  const tab = TABS.find(({ owns }) => owns.test(route.path));
  const title = night && tab ? words.title(tabLabel(tab), night.name) : words.product;
  if (document.title !== title) document.title = title;
  render(document.getElementById("page") ?? document.body, [
    header(night, route),
    element("p.trouble", { role: "alert" }, trouble),
    element("main", { tabindex: -1 }, element("div", { key: route.path }, night ? view(night, route) : pending())),
  ]);
  followCurrentRows();
}

async function start() {
  await loadLanguage();
  drawWith(drawPage);
  followAddress(drawPage);
  await followHost();
}

addEventListener("keydown", takeReplayKey);
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, takeDrag);
void start();
