// The place in the page stands after the `#`, as in `#/games?player=Ada`.

import { invitation } from "./session.js";

/** @typedef {{ path: string, query: URLSearchParams }} Route */

/** @returns {Route} */
export function currentRoute() {
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query.join("?")) };
}

/** Leaves out what is empty. @param {string} path @param {Record<string, string | number | null>} parts */
export function withQuery(path, parts) {
  const given = Object.entries(parts).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Takes a code or a token out of the address, so that it is neither shared nor seen over a shoulder. */
function takeInvitation() {
  if (location.hash.startsWith("#/")) return;
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("code") && !given.has("token")) return;
  invitation.code = given.get("code") ?? "";
  invitation.token = given.get("token") ?? "";
  history.replaceState(null, "", "#/me");
}

/** Calls `show` now and at each change. Back and Forward return to where the page was scrolled. @param {() => void} show */
export function followAddress(show) {
  /** @type {Map<number, number>} */
  const scrolled = new Map();
  let visit = 0;
  let path = "";
  const arrive = () => {
    scrolled.set(visit, scrollY);
    takeInvitation();
    visit = history.state?.visit ?? Math.random();
    history.replaceState({ visit }, "");
    show();
    const isAnotherPage = path !== "" && path !== currentRoute().path;
    path = currentRoute().path;
    if (isAnotherPage) document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, scrolled.get(visit) ?? 0);
  };
  history.scrollRestoration = "manual";
  addEventListener("hashchange", arrive);
  arrive();
}
