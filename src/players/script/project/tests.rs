use rquickjs::{Context, Function, Module, Runtime};

use super::link::{Linked, link};
use super::*;

fn files(texts: &[(&str, &str)]) -> Vec<SourceFile> {
    texts.iter().map(|&(name, text)| SourceFile { name: name.into(), text: text.into() }).collect()
}

/// What `decide` returns, as JSON.
fn decision(texts: &[(&str, &str)]) -> String {
    let Linked { source, lines } = link(&files(texts)).unwrap();
    assert_eq!(source.lines().count(), lines.len());
    Context::full(&Runtime::new().unwrap()).unwrap().with(|context| {
        let run = || {
            let (module, done) = Module::declare(context.clone(), "bot", source.clone())?.eval()?;
            done.finish::<()>()?;
            let answer: rquickjs::Value<'_> = module.get::<_, Function<'_>>("decide")?.call(())?;
            context.json_stringify(answer)?.unwrap().to_string()
        };
        run().unwrap_or_else(|_| panic!("{:?}\n{source}", context.catch()))
    })
}

fn complaint(texts: &[(&str, &str)]) -> String {
    link(&files(texts)).err().unwrap().to_string()
}

#[test]
fn each_kind_of_import_finds_its_value() {
    let entry = "import first, { one as uno, two } from './a.js';\nimport * as all from './lib';\n\
                 import Third from './lib/c';\nimport book from './book.json';\nimport type { T } from './nowhere';\n\
                 export const decide = (): T => [first(), uno, two, all.one, all.inner.two, { ...all }.four, new Third().n, book];";
    let answer = decision(&[
        ("bot.ts", entry),
        ("a.ts", "export default function () { return 0 }\nexport const one: number = 1, two = 2; export type S = 1"),
        (
            "lib/index.ts",
            "export * from '../a'; export * as inner from '../a'; export { S } from '../a';\nexport { default as four } from './d.mjs'",
        ),
        ("lib/c.js", "export default class { n = 3 }\n[1].map(Number)"),
        ("lib/d.mts", "export default 2 + 2"),
        ("book.json", "{\"e4\": 5}\n"),
    ]);
    assert_eq!(answer, r#"[0,1,2,1,2,4,3,{"e4":5}]"#);
}

#[test]
fn names_that_clash_keep_their_own_meanings() {
    let entry = "import { size as other, make } from './a.js'\nlet { size = 1 } = {};\n({ size } = { size: size + 1 })\n\
                 const Math = 'mine', size$1 = 9\nfunction hide(size) { return [size, other] }\n\
                 export function decide() { return [{ size, other }, make(), hide(7), Math, size$1] }";
    let helper = "export const size = 5\nfunction decide() { return Math.abs(-6) }\n\
                  export const make = () => ({ size, six: decide() })";
    assert_eq!(
        decision(&[("bot.js", entry), ("a.js", helper)]),
        r#"[{"size":2,"other":5},{"size":5,"six":6},[7,5],"mine",9]"#
    );
}

#[test]
fn an_import_sees_later_changes_and_functions_may_call_each_other_across_files() {
    let entry = "import { count, odd } from './a.js'; export function even(n) { return n === 0 || odd(n - 1) }\n\
                 export function decide() { return [even(4), count] }";
    let helper = "import { even } from './bot.js'; export let count = 0; const early = even(0);\n\
                  export function odd(n) { count += early; return n !== 0 && even(n - 1) }";
    assert_eq!(decision(&[("bot.js", entry), ("a.js", helper)]), "[true,2]");
}

#[test]
fn what_typescript_adds_to_the_language_runs() {
    let entry = "import { Side, Box, Names } from './a';\n\
                 export function decide() { return [Side.B, new Box<number>(3).size, Names.first, `a,\n${\n1},\n`] satisfies unknown[] }";
    let helper = "export enum Side { A = 1, B }\nexport namespace Names { export const first = '알' }\n\
                  export class Box<T> { constructor(public size: T) {} }";
    assert_eq!(decision(&[("bot.ts", entry), ("a.ts", helper)]), r#"[2,3,"알","a,\n1,\n"]"#);
}

#[test]
fn each_line_leads_back_to_the_line_that_the_author_wrote() {
    let helper = "interface Big {\n  a: 1\n}\n\nexport const aim = (list: Big[]) => list\n  .filter(first)\n  \
                  .map((item) => '😀' +\n    second(item));";
    let entry = "import { aim } from './aim';\ntype A = 1;\nexport function decide() {\n  return third(\n    aim,\n    fourth());\n}";
    let Linked { source, lines } = link(&files(&[("bot.ts", entry), ("aim.ts", helper)])).unwrap();
    let origin = |word| lines[source.lines().position(|line| line.contains(word)).unwrap()].unwrap();
    assert_eq!(["first", "map", "second", "third", "fourth"].map(origin), [(1, 6), (1, 7), (1, 8), (0, 4), (0, 6)]);
}

#[test]
fn parameters_stay_an_exported_literal_in_whichever_file_they_are() {
    let entry = "import { parameters as knobs } from './knobs';\nconst parameters = 1;\n\
                 export function decide() { return knobs.power.value + parameters }";
    let knobs = "export const parameters = { power: { value: 2, min: 0, max: 3 } } as const;";
    let texts = [("bot.ts", entry), ("knobs.ts", knobs)];
    let source = link(&files(&texts)).unwrap().source;
    assert!(source.contains("export const parameters = {") && source.contains("export function decide("), "{source}");
    assert_eq!(decision(&texts), "3");
}

#[test]
fn what_cannot_be_built_is_named_with_its_file_and_line() {
    for (entry, helper, expected) in [
        ("import './a'", "\n\nlet a: = 1", "a.ts, line 3: syntax error"),
        ("type A = 1;\nimport './b'", "", "bot.ts, line 2: there is no file for \"./b\""),
        ("import _ from 'lodash'; _()", "", "bot.ts, line 1: \"lodash\" is a package"),
        ("\nimport { b } from './a'; b()", "export const a = 1", "bot.ts, line 2: a.ts exports no `b`"),
        ("import * as a from './a';\na.b()", "export const a = 1", "bot.ts, line 2: a.ts exports no `b`"),
        ("export { a } from './a'", "export { a } from './bot'", "a.ts, line 1: bot.ts exports no `a`"),
        ("import { a } from './a';\na = 2", "export let a = 1", "bot.ts, line 2: `a` is imported"),
        (
            "import './a'; export const n = 1",
            "import { n } from './bot';\nconst m = n",
            "a.ts, line 2: `n` is used before bot.ts",
        ),
    ] {
        let said = complaint(&[("bot.ts", entry), ("a.ts", helper)]);
        assert!(said.starts_with(expected), "{said}");
    }
}

#[test]
fn a_plain_script_comes_back_from_its_one_file_unchanged() {
    let script = Script::new("export function decide( { // from 'nowhere'");
    assert_eq!(script.with_files(script.files()).unwrap(), script);
}
