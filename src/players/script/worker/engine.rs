//! QuickJS with one bot at a time. Each game starts from the bytes of a new runtime.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use rquickjs::context::intrinsic::{Date, Eval, Json, MapSet, Promise, Proxy, RegExp, TypedArrays, WeakRef};
use rquickjs::module::{Declared, WriteOptions};
use rquickjs::{Context, Ctx, Function, Module, Object, Persistent, Runtime, Value};

use super::budget::Budget;
use super::heap::Heap;
use super::json::KeyOrders;
use super::output::{give_up, say};
use super::{callee, math, stuck};
use crate::games::{self, Game, Setup, Side, to_json_text};
use crate::players::script::messages::{self, FaultKind, Load};
use crate::players::script::{BOT_FILE, HARNESS};

/// What a bot may use: about as many calls deep as V8 allows.
const BOT_STACK: usize = 8 << 20;

/// The language's built-ins and nothing of a browser's. `Eval` is the compiler, which the harness hides.
type BuiltIns = (Date, Eval, RegExp, Json, Proxy, MapSet, TypedArrays, Promise, WeakRef);

/// Reference counts free nearly everything, so the search for cycles can wait until this much is in use.
const FIRST_COLLECTION: usize = 4 << 20;

/// The limits that the engine checks while a bot runs.
#[derive(Clone)]
struct Limits {
    budget: Rc<Budget>,
    heap: Heap,
    /// The bot's, to find where it was when it met one.
    source: Arc<str>,
}

impl Limits {
    fn broken(&self) -> Option<FaultKind> {
        if self.heap.was_exceeded() {
            Some(FaultKind::Memory)
        } else {
            self.budget.is_spent().then_some(FaultKind::Time)
        }
    }

    /// Unwraps what the bot's code came to, or reports its fault and ends the worker.
    fn judge<'js, T>(&self, context: &Ctx<'js>, harness: &Object<'js>, outcome: rquickjs::Result<T>) -> T {
        self.heap.settle();
        self.budget.report();
        let broken = self.broken();
        let (thrown, error) = match (outcome, broken) {
            (Ok(value), None) => return value,
            (Ok(_), Some(kind)) => give_up(kind, String::new(), String::new()),
            (Err(error), _) => (context.catch(), error),
        };
        if let Some(kind) = broken {
            let stack = thrown.as_object().and_then(|error| error.get("stack").ok()).unwrap_or_default();
            let stack = if kind == FaultKind::Time { stuck::correct_trace(&self.source, stack) } else { stack };
            give_up(kind, String::new(), stack);
        }
        if error.is_exception() {
            self.name_callee(context, &thrown);
            // This returns only if describing the exception fails too.
            let _ = call::<_, ()>(harness, "reportThrown", (thrown,));
        }
        give_up(self.broken().unwrap_or(FaultKind::Threw), format!("an error ({error})"), String::new())
    }

    /// Says what "is not a function", as V8 does.
    fn name_callee<'js>(&self, context: &Ctx<'js>, thrown: &Value<'js>) -> Option<()> {
        let error = thrown.as_exception()?;
        error.message().filter(|message| message == "not a function")?;
        let is_built_in = |path: &str| {
            let member = |owner: Value<'js>, key| owner.into_object()?.get::<_, Value<'js>>(key).ok();
            path.split('.').try_fold(context.globals().into_value(), member).is_some_and(|value| value.is_function())
        };
        let name = callee::name(&self.source, &error.stack()?, is_built_in)?;
        error.set("message", format!("{name} is not a function")).ok()
    }
}

pub struct Engine {
    /// Never dropped, since the heap's history makes QuickJS's own tidying unsound. The process ends instead.
    world: ManuallyDrop<World>,
    limits: Limits,
    /// Whom `arena` answers.
    seat: Rc<Cell<(&'static dyn Game, Side)>>,
    /// The last bot, compiled; empty until its first game.
    bytecode: Vec<u8>,
    key_orders: KeyOrders,
    /// Whether the heap is as in its snapshot.
    is_new: bool,
}

struct World {
    context: Context,
    /// Out of the bot's reach: `begin`, and during a game the `harness` that it returned.
    backstage: Persistent<Object<'static>>,
}

impl Engine {
    pub fn new() -> rquickjs::Result<Engine> {
        let limits = Limits { budget: Rc::new(Budget::new()), heap: Heap::default(), source: "".into() };
        let runtime = Runtime::new_with_alloc(limits.heap.clone())?;
        runtime.set_max_stack_size(BOT_STACK);
        runtime.set_gc_threshold(FIRST_COLLECTION);
        let context = Context::custom::<BuiltIns>(&runtime)?;
        let seat = Rc::new(Cell::new((games::ALL[0], Side::First)));
        let backstage = context.with(|context| {
            math::install(&context)?;
            // QuickJS finds a declared global sooner than a property of the global object.
            context.eval::<(), _>("let Math = globalThis.Math;")?;
            let exports = evaluate(Module::declare(context.clone(), "harness.js", HARNESS)?)?;
            let backstage = Object::new_proto(context.clone(), None)?;
            let host = host(&context, seat.clone(), limits.budget.clone())?;
            backstage.set("begin", call::<_, Value<'_>>(&exports, "install", (context.globals(), host))?)?;
            limits.heap.serve(&context);
            rquickjs::Result::Ok(Persistent::save(&context, backstage))
        })?;
        let key_orders = context.with(|context| KeyOrders::from_samples(&context, &sample_inputs()));
        let checked = limits.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || {
            checked.budget.count_poll();
            checked.broken().is_some()
        })));
        limits.heap.take_snapshot();
        Ok(Engine {
            world: ManuallyDrop::new(World { context, backstage }),
            limits,
            seat,
            bytecode: Vec::new(),
            key_orders,
            is_new: true,
        })
    }

    pub fn load(&mut self, load: &Load) -> rquickjs::Result<()> {
        self.forget_game();
        self.is_new = false;
        self.seat.set((load.game, load.side));
        self.limits.budget.begin(load.limit_ms);
        if let Some(source) = &load.source {
            self.limits.source = source.clone();
            self.bytecode.clear();
        }
        self.world.context.with(|context| {
            let backstage = self.world.backstage.clone().restore(&context)?;
            let options = self.key_orders.parse(&context, &to_json_text(&load.options))?;
            let harness: Object<'_> = call(&backstage, "begin", (options,))?;
            backstage.set("harness", harness.clone())?;
            let exports = declare_bot(&context, load.source.as_deref(), &mut self.bytecode).and_then(evaluate);
            self.limits.judge(
                &context,
                &harness,
                exports.and_then(|exports| call::<_, ()>(&harness, "adopt", (exports,))),
            );
            Ok(())
        })
    }

    /// From `input` to the bot's answer, both as JSON.
    pub fn turn(&self, limit_ms: u64, input: &str) -> rquickjs::Result<String> {
        self.limits.budget.begin(limit_ms);
        self.world.context.with(|context| {
            let harness = self.world.backstage.clone().restore(&context)?.get("harness")?;
            let answer = self.key_orders.parse(&context, input).and_then(|input| call(&harness, "turn", (input,)));
            Ok(self.limits.judge(&context, &harness, answer))
        })
    }

    #[expect(unsafe_code, reason = "the heap cannot know who points into it")]
    pub fn forget_game(&mut self) {
        if std::mem::replace(&mut self.is_new, true) {
            return;
        }
        // SAFETY: no JavaScript is running, values live only inside `Context::with`, and `backstage`
        // and the host's closures are older than the snapshot.
        unsafe { self.limits.heap.rewind() };
    }
}

/// Like the first `input` of each game.
fn sample_inputs() -> Vec<serde_json::Value> {
    let sample = |game: &&dyn Game| {
        let state = game.start(&Setup::default()).ok()?.bot_state(Side::First);
        let state: serde_json::Value = serde_json::from_str(&state).ok()?;
        Some(serde_json::json!({ "game": "", "playerId": "", "turn": 0, "state": state }))
    };
    games::ALL.iter().filter_map(sample).collect()
}

fn call<'js, A, R>(object: &Object<'js>, name: &str, arguments: A) -> rquickjs::Result<R>
where
    A: rquickjs::function::IntoArgs<'js>,
    R: rquickjs::FromJs<'js>,
{
    object.get::<_, Function<'js>>(name)?.call(arguments)
}

fn host<'js>(
    context: &Ctx<'js>,
    seat: Rc<Cell<(&'static dyn Game, Side)>>,
    budget: Rc<Budget>,
) -> rquickjs::Result<Object<'js>> {
    let host = Object::new(context.clone())?;
    host.set("say", Function::new(context.clone(), |line: String| say(&line))?)?;
    host.set("exit", Function::new(context.clone(), || -> () { std::process::exit(0) })?)?;
    let started = Instant::now();
    host.set("now", Function::new(context.clone(), move || started.elapsed().as_secs_f64() * 1000.0)?)?;
    let seat = Rc::new(move || {
        budget.count_arena_call();
        seat.get()
    });
    let searcher = seat.clone();
    let search = move |state: String| {
        let (game, side) = searcher();
        messages::arena_answer(game.search(side, &state))
    };
    host.set("search", Function::new(context.clone(), search)?)?;
    let simulate = move |state: String, action: String| {
        let (game, side) = seat();
        messages::arena_answer(game.simulate(side, &state, &action))
    };
    host.set("simulate", Function::new(context.clone(), simulate)?)?;
    Ok(host)
}

/// Compiles a new `source` into `bytecode`, or else loads that.
#[expect(unsafe_code, reason = "QuickJS trusts the bytecode that it loads")]
fn declare_bot<'js>(
    context: &Ctx<'js>,
    source: Option<&str>,
    bytecode: &mut Vec<u8>,
) -> rquickjs::Result<Module<'js, Declared>> {
    if bytecode.is_empty() {
        // The compiler takes a C string. In a string or pattern, the escape means the same.
        let module = Module::declare(context.clone(), BOT_FILE, source.unwrap_or_default().replace('\0', "\\x00"))?;
        *bytecode = module.write(WriteOptions::default())?;
        return Ok(module);
    }
    // SAFETY: this process wrote the bytes, above, and replaces them only between games.
    unsafe { Module::load(context.clone(), bytecode) }
}

fn evaluate(module: Module<'_, Declared>) -> rquickjs::Result<Object<'_>> {
    let (module, done) = module.eval()?;
    done.finish::<()>()?;
    module.namespace()
}
