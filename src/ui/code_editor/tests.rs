use std::time::Instant;

use eframe::egui::{self, Event, ImeEvent, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use proptest::prelude::*;

use super::*;

type Window = Harness<'static, CodeEditor>;

/// `‹` and `›` stand around the selection.
fn open(file_name: &str, marked: &str) -> Window {
    let mut editor = CodeEditor::new(file_name, &marked.replace(['‹', '›'], ""));
    let start = marked.find('‹').unwrap();
    editor.document.selection = Selection::over(start..marked.find('›').unwrap() - '‹'.len_utf8());
    editor.wants_focus = true;
    let show = |ui: &mut Ui, editor: &mut CodeEditor| _ = editor.show(ui, Id::unique("source"), true, &[]);
    let mut window = Harness::builder().allow_missing_glyphs().with_size([640.0, 600.0]).build_ui_state(show, editor);
    window.run_steps(3);
    window
}

fn marked(window: &Window) -> String {
    let document = &window.state().document;
    let range = document.selection.range();
    format!("{}‹{}›{}", &document.text()[..range.start], document.selected(), &document.text()[range.end..])
}

fn send(window: &mut Window, event: Event) {
    window.event(event);
    window.run_steps(3);
}

fn press(window: &mut Window, modifiers: Modifiers, key: Key) {
    window.key_press_modifiers(modifiers, key);
    window.run_steps(3);
}

#[test]
fn each_editing_key_is_one_step_of_undo_and_redo() {
    let none = Modifiers::NONE;
    for (file, before, modifiers, key, after) in [
        ("a.js", "  if (a) {‹›}", none, Key::Enter, "  if (a) {\n    ‹›\n  }"),
        ("a.js", "\tgo();‹›", none, Key::Enter, "\tgo();\n\t‹›"),
        ("a.py", "    if a:‹›", none, Key::Enter, "    if a:\n        ‹›"),
        ("a.js", "‹a\n\n한\n›b", none, Key::Tab, "‹  a\n\n  한\n›b"),
        ("a.js", "  ‹a\n    b›", Modifiers::SHIFT, Key::Tab, "‹a\n  b›"),
        ("a.js", "  a\n    ‹›b", none, Key::Backspace, "  a\n  ‹›b"),
        ("a.js", "one 둘‹›", Modifiers::CTRL, Key::Backspace, "one ‹›"),
        ("a.js", "  ‹a\n\n    // b›", Modifiers::COMMAND, Key::Slash, "  ‹// a\n\n  //   // b›"),
        ("a.js", "// ‹a\n  //b›", Modifiers::COMMAND, Key::Slash, "‹a\n  b›"),
        ("a.py", "a‹›b", Modifiers::COMMAND, Key::Slash, "# a‹›b"),
    ] {
        let mut window = open(file, before);
        press(&mut window, modifiers, key);
        assert_eq!(marked(&window), after);
        press(&mut window, Modifiers::COMMAND, Key::Z);
        assert_eq!(marked(&window), before);
        press(&mut window, Modifiers::COMMAND, Key::Y);
        assert_eq!(marked(&window), after);
    }
}

#[test]
fn a_closing_bracket_goes_back_a_level_and_typing_is_undone_by_the_word() {
    let mut window = open("a.js", "{\n  a;\n  ‹›");
    "} else".chars().for_each(|letter| send(&mut window, Event::Text(letter.into())));
    assert_eq!(marked(&window), "{\n  a;\n} else‹›");
    press(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!(marked(&window), "{\n  a;\n}‹›");
}

#[test]
fn korean_is_composed_at_the_caret_and_joins_the_text_when_it_is_committed() {
    let preedit = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    let mut window = open("a.js", "// ‹old›!");
    for step in ["ㅎ", "하", "한"] {
        send(&mut window, preedit(step));
        assert_eq!(marked(&window), "// ‹›!");
        assert!(window.query_all_by_value(&format!("// {step}!")).next().is_some(), "{step} is not on show");
    }
    assert!(window.output().platform_output.ime.is_some());
    press(&mut window, Modifiers::NONE, Key::Backspace);
    for event in [preedit(""), Event::Ime(ImeEvent::Commit("한".into())), preedit("글")] {
        send(&mut window, event);
    }
    assert_eq!(marked(&window), "// 한‹›!");
    press(&mut window, Modifiers::NONE, Key::Escape);
    assert_eq!(marked(&window), "// 한글‹›!");
}

#[test]
fn it_finds_replaces_and_goes_to_a_line() {
    let mut window = open("a.js", "‹›Power\n  돌 power\npower");
    press(&mut window, Modifiers::COMMAND, Key::H);
    send(&mut window, Event::Text("power".into()));
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(marked(&window), "Power\n  돌 ‹power›\npower");
    window.get_by_label("2 of 3");
    window.get_by_label("Replace with").focus();
    window.run_steps(2);
    send(&mut window, Event::Text("힘".into()));
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(marked(&window), "Power\n  돌 힘\n‹power›");
    window.get_by_label("Replace all").click_accesskit();
    window.run_steps(2);
    press(&mut window, Modifiers::COMMAND, Key::G);
    send(&mut window, Event::Text("2".into()));
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(marked(&window), "힘\n  ‹›돌 힘\n힘");
    press(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!(marked(&window), "Power\n  돌 힘\n‹power›");
}

#[test]
fn a_comment_that_is_opened_colours_the_lines_below_it() {
    let mut document = Document::new("a\nb */\n'c\nd");
    let mut states = LineStates::default();
    let mut unclosed = |document: &mut Document| {
        document.take_first_changed_line().into_iter().for_each(|line| states.forget_after(line));
        [1, 2, 3].map(|line| states.at(document, line, Language::Braces).is_some())
    };
    assert_eq!(unclosed(&mut document), [false; 3]);
    document.replace(0..0, "/*", Selection::at(0));
    assert_eq!(unclosed(&mut document), [true, false, false]);
}

/// With `--nocapture` it prints what a frame takes.
#[test]
fn a_key_in_five_thousand_lines_lays_out_only_those_in_view() {
    let lines = (0..5000).map(|line| format!("  const value{line} = Math.hypot(stone.x, {line}) + 'text'; // note\n"));
    let mut editor = CodeEditor::new("a.js", &lines.collect::<String>());
    editor.go_to_line(2500);
    let context = egui::Context::default();
    let mut frame = |events: Vec<Event>| {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(640.0, 600.0)));
        let began = Instant::now();
        let input = egui::RawInput { events, screen_rect, ..Default::default() };
        let mut output = context.run_ui(input, |ui| _ = editor.show(ui, Id::unique("source"), true, &[]));
        output.textures_delta.clear();
        context.tessellate(output.shapes, 1.0);
        began.elapsed()
    };
    let idle = (0..20).map(|_| frame(Vec::new())).min();
    let typing = (0..20).map(|_| frame(vec![Event::Text("x".into())])).min();
    println!("a frame: {idle:?}, with a key: {typing:?}");
    assert!(editor.document.line(2499).starts_with(&format!("  {}const", "x".repeat(20))));
    assert!(context.fonts(|fonts| fonts.num_galleys_in_cache()) < 200);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_keep_the_lines_right_and_can_all_be_undone(
        text in "[a한 \t\n/{}\u{3000}]{0,30}",
        steps in proptest::collection::vec((0..9, 0..6usize, 0..6usize, 0..6usize), 0..20),
    ) {
        let mut document = Document::new(&text);
        for &(edit, line, column, other_line) in &steps {
            let anchor = document.place_at(line, column);
            document.selection = Selection { anchor, caret: document.place_at(other_line, column) };
            match edit {
                0 => document.indent(),
                1 => document.outdent(),
                2 => document.toggle_comments(Language::Braces),
                3 => document.break_line(Language::Braces),
                4 => document.type_text("}"),
                5 => document.delete_before(column % 2 == 0),
                6 => document.insert("글\n"),
                7 => document.redo(),
                _ => document.undo(),
            }
            let lines: Vec<&str> = (0..document.line_count()).map(|line| document.line(line)).collect();
            prop_assert_eq!(lines, document.text().split('\n').collect::<Vec<_>>());
            prop_assert!(document.text().get(document.selection.range()).is_some());
        }
        steps.iter().for_each(|_| document.undo());
        prop_assert_eq!(document.text(), text);
    }
}
