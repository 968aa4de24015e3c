//! One bot for one game, in a QuickJS runtime of its own.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::context::intrinsic::{Date, Eval, Json, MapSet, Promise, Proxy, RegExp, TypedArrays, WeakRef};
use rquickjs::module::{Declared, WriteOptions};
use rquickjs::{Context, Ctx, Function, Module, Object, Persistent, Runtime, Value};

use super::memory::Budget;
use super::{BOT_STACK, give_up, math, say};
use crate::games::to_json_text;
use crate::players::script::messages::{self, FaultKind, Load};
use crate::players::script::{BOT_FILE, HARNESS};

/// The language's built-ins and nothing of a browser's. `Eval` is the compiler, which the harness hides.
type BuiltIns = (Date, Eval, RegExp, Json, Proxy, MapSet, TypedArrays, Promise, WeakRef);

/// Compiled in an earlier game of this worker; empty until then.
#[derive(Default)]
pub struct Bytecode {
    harness: Vec<u8>,
    bot: Vec<u8>,
}

/// The limits that the engine checks while a bot runs.
#[derive(Clone)]
struct Limits {
    deadline: Rc<Cell<Instant>>,
    memory_exceeded: Rc<Cell<bool>>,
}

impl Limits {
    fn allow(&self, milliseconds: u64) {
        self.deadline.set(Instant::now() + Duration::from_millis(milliseconds));
    }

    fn broken(&self) -> Option<FaultKind> {
        if self.memory_exceeded.get() {
            Some(FaultKind::Memory)
        } else {
            (Instant::now() > self.deadline.get()).then_some(FaultKind::Time)
        }
    }

    /// Unwraps what the bot's code came to, or reports its fault and ends the worker.
    fn judge<'js, T>(&self, context: &Ctx<'js>, harness: &Object<'js>, outcome: rquickjs::Result<T>) -> T {
        let broken = self.broken();
        let (thrown, error) = match (outcome, broken) {
            (Ok(value), None) => return value,
            (Ok(_), Some(kind)) => give_up(kind, String::new(), String::new()),
            (Err(error), _) => (context.catch(), error),
        };
        if let Some(kind) = broken {
            give_up(
                kind,
                String::new(),
                thrown.as_object().and_then(|error| error.get("stack").ok()).unwrap_or_default(),
            );
        }
        if error.is_exception() {
            // This returns only if describing the exception fails too.
            let _ = call::<_, ()>(harness, "reportThrown", (thrown,));
        }
        give_up(self.broken().unwrap_or(FaultKind::Threw), format!("an error ({error})"), String::new())
    }
}

pub struct Session {
    // Declared first, since it must be dropped before its context.
    harness: Persistent<Object<'static>>,
    context: Context,
    limits: Limits,
}

impl Session {
    pub fn load(load: &Load, bytecode: &mut Bytecode) -> rquickjs::Result<Session> {
        let limits = Limits { deadline: Rc::new(Cell::new(Instant::now())), memory_exceeded: Rc::default() };
        let runtime = Runtime::new_with_alloc(Budget::new(limits.memory_exceeded.clone()))?;
        runtime.set_max_stack_size(BOT_STACK);
        let context = Context::custom::<BuiltIns>(&runtime)?;
        let harness = context.with(|context| {
            let harness = install_harness(&context, load, &mut bytecode.harness)?;
            rquickjs::Result::Ok(Persistent::save(&context, harness))
        })?;
        let checked = limits.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || checked.broken().is_some())));
        let session = Session { harness, context, limits };
        if load.source.is_some() {
            bytecode.bot.clear();
        }
        session.run(load.limit_ms, |context, harness| {
            let source = load.source.as_deref().unwrap_or_default();
            let exports = evaluate(declare(context, BOT_FILE, source, &mut bytecode.bot)?)?;
            call::<_, ()>(harness, "adopt", (exports,))
        });
        Ok(session)
    }

    /// From `input` to the bot's answer, both as JSON.
    pub fn turn(&self, limit_ms: u64, input: &str) -> String {
        self.run(limit_ms, |context, harness| call(harness, "turn", (context.json_parse(input)?,)))
    }

    fn run<T>(&self, limit_ms: u64, work: impl for<'js> FnOnce(&Ctx<'js>, &Object<'js>) -> rquickjs::Result<T>) -> T {
        self.limits.allow(limit_ms);
        self.context.with(|context| {
            let harness = self.harness.clone().restore(&context).expect("the harness was saved from this runtime");
            self.limits.judge(&context, &harness, work(&context, &harness))
        })
    }
}

fn call<'js, A, R>(object: &Object<'js>, name: &str, arguments: A) -> rquickjs::Result<R>
where
    A: rquickjs::function::IntoArgs<'js>,
    R: rquickjs::FromJs<'js>,
{
    object.get::<_, Function<'js>>(name)?.call(arguments)
}

fn install_harness<'js>(context: &Ctx<'js>, load: &Load, bytecode: &mut Vec<u8>) -> rquickjs::Result<Object<'js>> {
    math::install(context)?;
    let (game, side) = (load.game, load.side);
    let host = Object::new(context.clone())?;
    host.set("say", Function::new(context.clone(), |line: String| say(&line))?)?;
    host.set("exit", Function::new(context.clone(), || -> () { std::process::exit(0) })?)?;
    let simulate = move |state: String, action: String| messages::answer_simulate(game, side, &state, &action);
    host.set("simulate", Function::new(context.clone(), simulate)?)?;
    let options: Value<'js> = context.json_parse(to_json_text(&load.options))?;
    call(&evaluate(declare(context, "harness.js", HARNESS, bytecode)?)?, "install", (context.globals(), host, options))
}

/// Compiles `source` into `bytecode`, unless that has been done.
#[expect(unsafe_code, reason = "QuickJS trusts the bytecode that it loads")]
fn declare<'js>(
    context: &Ctx<'js>,
    name: &str,
    source: &str,
    bytecode: &mut Vec<u8>,
) -> rquickjs::Result<Module<'js, Declared>> {
    if bytecode.is_empty() {
        // The compiler takes a C string. In a string or pattern, the escape means the same.
        let module = Module::declare(context.clone(), name, source.replace('\0', "\\x00"))?;
        *bytecode = module.write(WriteOptions::default())?;
        return Ok(module);
    }
    // SAFETY: this process wrote the bytes, above, and replaces them only between sessions.
    unsafe { Module::load(context.clone(), bytecode) }
}

fn evaluate(module: Module<'_, Declared>) -> rquickjs::Result<Object<'_>> {
    let (module, done) = module.eval()?;
    done.finish::<()>()?;
    module.namespace()
}
