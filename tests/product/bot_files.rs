//! Bots as people really save them.

use crate::scratch::{Scratch, assert_mentions, bot};

#[test]
fn a_fence_prose_a_bom_crlf_or_utf16_make_no_difference() {
    let code = bot("console.log('돌 ø');");
    let chat = format!("Sure! Here's the bot:\n\n```javascript\n{code}```\n\nIt uses `decide`. Good luck!");
    let utf16 = format!("\u{feff}{code}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch = Scratch::new();
    for bytes in [
        format!("\u{feff}{code}").into_bytes(),
        code.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{}", chat.replace('\n', "\r\n")).into_bytes(),
        chat.into_bytes(),
        utf16,
    ] {
        scratch.write("my bot.js", bytes);
        assert_eq!(scratch.json(&["sim", "--bot", "my bot.js"])["turns"][0]["log"][0], "돌 ø");
        assert_eq!(scratch.json(&["check", "my bot.js"])["ok"], true);
    }
}

#[test]
fn a_fault_in_a_fenced_file_has_the_line_of_the_file() {
    let scratch = Scratch::new();
    scratch.write("chat.md", format!("Here it is:\r\n```js\r\n{}```", bot("missing();")));
    assert_eq!(scratch.json(&["sim", "--bot", "chat.md"])["forfeit"]["line"], 4);
}

#[test]
fn an_oversized_file_is_refused() {
    let scratch = Scratch::new();
    scratch.write("huge.js", " ".repeat(5 << 20));
    assert_mentions(&scratch.exits(1, &["bots", "add", "huge.js"]).stderr, "limit of 4 MB");
}
