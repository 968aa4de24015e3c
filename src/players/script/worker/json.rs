//! JSON from the arena to JavaScript values, several times faster than QuickJS's own parser.
//!
//! It works on raw values, since counting references costs as much as the rest. A failure means that memory has
//! run out, which ends the worker, so nothing is freed on that path.
#![expect(unsafe_code, reason = "raw QuickJS values")]

use std::borrow::Cow;
use std::fmt;

use rquickjs::qjs::{self, JSAtom, JSContext, JSValue};
use rquickjs::{Ctx, Value};
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The orders of keys that are expected, as a tree. QuickJS need not look those keys up, nor make their shapes.
pub struct KeyOrders {
    /// The first is the empty object.
    steps: Vec<Step>,
}

#[derive(Default)]
struct Step {
    key: String,
    atom: JSAtom,
    next: Vec<usize>,
}

impl KeyOrders {
    /// What it makes in `context` is never freed, so call it before the heap's snapshot.
    pub fn from_samples(context: &Ctx<'_>, samples: &[serde_json::Value]) -> KeyOrders {
        let mut orders = KeyOrders { steps: vec![Step::default()] };
        samples.iter().for_each(|sample| orders.learn(context.as_raw().as_ptr(), sample));
        orders
    }

    fn learn(&mut self, context: *mut JSContext, sample: &serde_json::Value) {
        if let Some(first) = sample.get(0) {
            self.learn(context, first);
        }
        let mut step = 0;
        let mut atoms = Vec::new();
        for (key, value) in sample.as_object().into_iter().flatten() {
            let known = self.after(step, key);
            step = known.unwrap_or_else(|| self.add(context, step, key));
            atoms.push(self.steps[step].atom);
            if known.is_none() {
                let values = vec![qjs::JS_NULL; atoms.len()];
                // SAFETY: the context is live, and both lists have this length. The object keeps its shape alive.
                unsafe { qjs::JS_NewObjectFrom(context, atoms.len() as _, atoms.as_ptr(), values.as_ptr()) };
            }
            self.learn(context, value);
        }
    }

    fn add(&mut self, context: *mut JSContext, after: usize, key: &str) -> usize {
        let step = self.steps.len();
        self.steps.push(Step { key: key.into(), atom: new_atom(context, key), next: Vec::new() });
        self.steps[after].next.push(step);
        step
    }

    fn after(&self, step: usize, key: &str) -> Option<usize> {
        self.steps[step].next.iter().copied().find(|&next| self.steps[next].key.bytes().eq(key.bytes()))
    }

    /// `context` must be the one that the samples were given to.
    pub fn parse<'js>(&self, context: &Ctx<'js>, text: &str) -> rquickjs::Result<Value<'js>> {
        let mut builder = Builder { context: context.as_raw().as_ptr(), orders: self, items: Vec::with_capacity(32) };
        match (&mut builder).deserialize(&mut serde_json::Deserializer::from_str(text)) {
            // SAFETY: the value is new, and of this context.
            Ok(value) => Ok(unsafe { Value::from_raw(context.clone(), value) }),
            Err(_) if context.has_exception() => Err(rquickjs::Error::Exception),
            Err(_) => Err(rquickjs::Error::Unknown),
        }
    }
}

fn new_atom(context: *mut JSContext, key: &str) -> JSAtom {
    // SAFETY: the context is live, and the key has this length.
    unsafe { qjs::JS_NewAtomLen(context, key.as_ptr().cast(), key.len() as _) }
}

fn checked<E: Error>(value: JSValue) -> Result<JSValue, E> {
    // SAFETY: this only reads the tag.
    if unsafe { qjs::JS_IsException(value) } { Err(E::custom("out of memory")) } else { Ok(value) }
}

struct Builder<'a> {
    context: *mut JSContext,
    orders: &'a KeyOrders,
    /// Of the arrays that are being read.
    items: Vec<JSValue>,
}

impl Builder<'_> {
    /// The object takes the value over.
    fn define<E: Error>(&self, object: JSValue, key: JSAtom, value: JSValue) -> Result<(), E> {
        // SAFETY: the context is live, and all three belong to it.
        let status = unsafe { qjs::JS_DefinePropertyValue(self.context, object, key, value, qjs::JS_PROP_C_W_E as _) };
        if status < 0 { Err(E::custom("out of memory")) } else { Ok(()) }
    }
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = JSValue;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<JSValue, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = JSValue;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<JSValue, E> {
        Ok(qjs::JS_NULL)
    }

    fn visit_bool<E>(self, value: bool) -> Result<JSValue, E> {
        Ok(if value { qjs::JS_TRUE } else { qjs::JS_FALSE })
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<JSValue, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<JSValue, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Result<JSValue, E> {
        Ok(qjs::JS_NewFloat64(value))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<JSValue, E> {
        // SAFETY: the context is live, and the text has this length.
        checked(unsafe { qjs::JS_NewStringLen(self.context, value.as_ptr().cast(), value.len() as _) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<JSValue, A::Error> {
        let start = self.items.len();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            self.items.push(item);
        }
        let own = &self.items[start..];
        // SAFETY: the context is live. The array takes the values over, and they leave the list below.
        let array = unsafe { qjs::JS_NewArrayFrom(self.context, own.len() as _, own.as_ptr()) };
        self.items.truncate(start);
        checked(array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<JSValue, A::Error> {
        // SAFETY: the context is live.
        let object = checked(unsafe { qjs::JS_NewObject(self.context) })?;
        let mut step = Some(0);
        while let Some(Key(key)) = entries.next_key()? {
            let value = entries.next_value_seed(&mut *self)?;
            step = step.and_then(|step| self.orders.after(step, &key));
            if let Some(step) = step {
                self.define(object, self.orders.steps[step].atom, value)?;
                continue;
            }
            let atom = new_atom(self.context, &key);
            if atom == qjs::JS_ATOM_NULL {
                return Err(A::Error::custom("out of memory"));
            }
            self.define(object, atom, value)?;
            // SAFETY: the atom was made above, and the object has a reference of its own.
            unsafe { qjs::JS_FreeAtom(self.context, atom) };
        }
        Ok(object)
    }
}
