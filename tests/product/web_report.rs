//! The web page, in headless Chromium.

use serde_json::{Value, json};

use crate::scratch::*;

const HOSTILE: &str = "</script><script>alert(1)</script>\"'";

/// Steps through the second game at a phone's width, and leaves what it saw in the page.
const VISITOR: &str = r##"
const text = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.trim());
const drawn = () => document.querySelectorAll("#board image, #board circle").length;
document.documentElement.style.width = "360px";
document.querySelectorAll("#list button")[1].click();
const seen = { names: text("#table td.name:not(.note)"), rated: text("#ratings td.name").length, cells: text("#crosstable td").length, title: text("#title")[0], atStart: drawn() };
seen.isTooWide = [...document.querySelectorAll("section, header, #board, .controls")].some((node) => node.getBoundingClientRect().right > 360);
const firstPiece = () => {
  const box = document.querySelector("#board image, #board circle").getBBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
const upright = firstPiece();
document.querySelector("#flip").click();
const { width, height } = document.querySelector("#board").viewBox.baseVal;
seen.isFlipped = firstPiece().every((value, axis) => Math.abs(value + upright[axis] - [width, height][axis]) < 0.01);
Object.assign(seen, { date: text("#date")[0], topics: text("#conditions dt"), conditions: text("#conditions dd").join(" ") });
const frames = new Set();
let [clock, pending] = [0, null];
performance.now = () => clock;
window.requestAnimationFrame = (callback) => ((pending = callback), 1);
document.querySelector("#forward").click();
for (; pending && clock < 9000; clock += 50) {
  const callback = pending;
  pending = null;
  callback();
  frames.add(document.querySelector("#board").innerHTML);
}
document.querySelector("#end").click();
Object.assign(seen, { frames: frames.size, atEnd: drawn(), verdict: text("#verdict")[0], scripts: document.querySelectorAll("script:not([type])").length });
const chooser = document.querySelector("#notation");
seen.notations = [...chooser.options].map(({ value }) => {
  chooser.value = value;
  chooser.dispatchEvent(new Event("change"));
  const files = [...document.querySelectorAll("#board .file")].map((node) => ({ name: node.textContent, ...Object.fromEntries(["x", "y"].map((axis) => [axis, Number(node.getAttribute(axis))])) }));
  files.sort((one, other) => one.y - other.y || one.x - other.x);
  return { move: text("#turn")[0].split(": ")[1], opening: text("#opening")[0], files: files.map(({ name }) => name).join("") };
});
document.body.textContent = "SEEN" + encodeURIComponent(JSON.stringify(seen)) + "SEEN";
"##;

fn visit(chromium: &str, scratch: &Scratch, page: &str) -> Value {
    let nonce = page.split("nonce-").nth(1).unwrap().split('\'').next().unwrap();
    scratch.write("page.html", format!("{page}<script nonce=\"{nonce}\">{{{VISITOR}}}</script>"));
    let mut browser = std::process::Command::new(chromium);
    // Chromium's own sandbox refuses to run as root. No name resolves, so the page is offline.
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--dump-dom",
    ]);
    let output = browser
        .arg(format!("--user-data-dir={}", scratch.path("browser").display()))
        .arg(scratch.path("page.html"))
        .output()
        .unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let mut parts =
        dom.split("SEEN").nth(1).unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr))).split('%');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    parts.for_each(|part| {
        bytes.extend([u8::from_str_radix(&part[..2], 16).unwrap()].into_iter().chain(part[2..].bytes()))
    });
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
fn each_games_report_replays_fits_a_phone_and_keeps_names_as_text() {
    let Some(chromium) = installed("/usr/bin/chromium".into()) else { return };
    for (game, bot, pieces) in
        [("alkkagi", "Measured", 18), ("checkers", "Hopper", 24), ("xiangqi", "Soldier", 32), ("chess", "Pawn", 32)]
    {
        let scratch = Scratch::new();
        let field: String = [HOSTILE, "=1+1"]
            .map(|name| format!("[[players]]\nname = {name:?}\nbot = '{bot}'\n"))
            .concat()
            .replace("\\'", "'");
        scratch.write("league.toml", format!("game = '{game}'\nname = '<script>'\n{field}"));
        let summary = scratch.run_league();
        let seen = visit(&chromium, &scratch, &scratch.exits(0, &["export", "<script>", "--format", "html"]).stdout);
        assert_eq!(seen["names"], column(&summary["standings"], "name"));
        assert_eq!(
            json!([seen["rated"], seen["cells"], seen["atStart"], seen["isTooWide"], seen["scripts"]]),
            json!([2, 6, pieces, false, 2]),
            "{game}"
        );
        assert_eq!(seen["isFlipped"], true, "{game}");
        let is_ascii =
            |key| Vec::from_iter(list(&seen["notations"]).iter().map(|seen| seen[key].as_str().unwrap().is_ascii()));
        if game == "xiangqi" {
            assert_eq!([is_ascii("move"), is_ascii("opening")], [[true, true, false]; 2], "{seen}");
            // From the top left of a board that is flipped.
            assert_eq!(
                column(&seen["notations"], "files"),
                json!(["", "123456789987654321", "一二三四五六七八九987654321"])
            );
        } else {
            assert_eq!(seen["notations"], json!([]));
        }
        assert_mentions(seen["date"].as_str().unwrap(), "Played ");
        assert_eq!(
            seen["topics"],
            json!(["Game", "Rules", "Format", "Points", "Time", "Openings", "Sandbox", "Report"])
        );
        for sentence in ["Everyone plays everyone.", "Each move may take 2 seconds.", env!("CARGO_PKG_VERSION")] {
            assert_mentions(seen["conditions"].as_str().unwrap(), sentence);
        }
        assert_eq!(seen["verdict"], summary["games"][1]["detail"]);
        assert_mentions(seen["title"].as_str().unwrap(), HOSTILE);
        assert!(
            seen["atEnd"].as_u64() < Some(pieces) && (seen["frames"].as_u64() > Some(4)) == (game == "alkkagi"),
            "{game}: {seen}"
        );
    }
}
