use std::path::Path;

use super::Window;
use crate::desk::following;
use crate::players::Program;
use crate::players::script::SourceFile;
use crate::store::Bot;
use crate::ui::Command;
use crate::ui::following::FollowingCommand;

const ENTRY: &str = "import { power } from './lib/power';\r\n\
                     export const decide = ({ state }: any) => ({ stoneId: state.myStones[0].id, angle: 0, power });\r\n";

fn power(value: f64) -> String {
    format!("export const power: number = {value};\n")
}

/// As many editors do.
fn save_by_renaming(file: &Path, text: &str) {
    std::fs::write(file.with_extension("tmp"), text).unwrap();
    std::fs::rename(file.with_extension("tmp"), file).unwrap();
}

impl Window {
    fn with_project(folder: &Path) -> Window {
        std::fs::create_dir_all(folder.join("lib")).unwrap();
        std::fs::write(folder.join("bot.ts"), ENTRY).unwrap();
        std::fs::write(folder.join("lib/power.ts"), power(0.1)).unwrap();
        let mut window = Window::open();
        window.drop_path(folder.into());
        window.until_checked(1);
        window
    }

    fn own_bot(&self) -> Option<Bot> {
        self.store.bots().unwrap().into_iter().find(|bot| !bot.house)
    }

    #[track_caller]
    fn until_checked(&mut self, version: u32) {
        let is_checked = |bot: Bot| bot.version == version && bot.report.is_some();
        self.until(&format!("the check of version {version}"), |window| window.own_bot().is_some_and(is_checked));
    }

    fn save_with(&self, edit: impl Fn(&str) -> String) {
        let bot = self.own_bot().unwrap();
        let script = self.store.entrant(bot.id).unwrap().program.script().unwrap().clone();
        let files = script.files().into_iter().map(|file| SourceFile { text: edit(&file.text).into(), ..file });
        let program = Program::Script(script.with_files(files.collect()).unwrap());
        following::save(&self.store, bot.game, &bot.name, &program).unwrap();
    }

    fn tell(&mut self, command: FollowingCommand) {
        self.harness.state().backend.command_sender.send(Command::Following(command));
    }
}

#[test]
fn each_save_in_another_editor_becomes_a_checked_version_without_taking_the_tab() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lib/power.ts");
    let mut window = Window::with_project(folder.path());
    window.click("Home");
    for version in [2, 3] {
        save_by_renaming(&file, &power(f64::from(version) / 10.0));
        window.until_checked(version);
    }
    window.see("No leagues yet");
    std::fs::write(&file, "export { power } from './later';").unwrap();
    window.see("lib/power.ts, line 1: there is no file");
    std::fs::write(file.with_file_name("later.ts"), power(0.4)).unwrap();
    window.until_checked(4);

    let Window { harness, home, .. } = window;
    drop(harness);
    std::fs::write(&file, power(0.5)).unwrap();
    Window::open_in(home).until_checked(5);
}

#[test]
fn saving_here_writes_the_files_but_never_over_a_change_that_was_not_taken() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let mut window = Window::with_project(folder.path());
    window.save_with(|text| text.replace("angle: 0", "angle: 9").replace("0.1", "0.2"));
    assert_eq!([read("bot.ts"), read("lib/power.ts")], [ENTRY.replace("angle: 0", "angle: 9"), power(0.2)]);

    std::fs::write(folder.path().join("lib/power.ts"), "half (").unwrap();
    window.save_with(|text| text.replace("0.2", "0.3"));
    window.see("does not build");
    assert_eq!(read("lib/power.ts"), "half (");
    save_by_renaming(&folder.path().join("lib/power.ts"), &power(0.7));
    window.see("have both changed");
    window.click("Open in the workbench");
    window.click("Write version 3 to the file");
    window.see("What was replaced is kept as");
    assert_eq!([read("lib/power.ts"), read("lib/power.ts.1.bak")], [power(0.3), power(0.7)]);

    window.tell(FollowingCommand::Bundle(window.own_bot().unwrap().id, folder.path().join("site.js")));
    window.see("Wrote ");
    assert!(read("site.js").contains("const power = .3"), "{}", read("site.js"));
}
