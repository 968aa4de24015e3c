//! JSON from the arena to JavaScript values, several times faster than QuickJS's own parser.

use std::borrow::Cow;
use std::fmt;

use rquickjs::{Array, Atom, Ctx, Object, Value};
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

pub fn parse<'js>(context: &Ctx<'js>, text: &str) -> rquickjs::Result<Value<'js>> {
    let mut builder = Builder { context, keys: Vec::new() };
    let value = (&mut builder).deserialize(&mut serde_json::Deserializer::from_str(text));
    value.map_err(|_| if context.has_exception() { rquickjs::Error::Exception } else { rquickjs::Error::Unknown })
}

struct Builder<'a, 'js> {
    context: &'a Ctx<'js>,
    /// A state repeats few keys many times, and looking one up in QuickJS means hashing it.
    keys: Vec<(Cow<'a, str>, Atom<'js>)>,
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a, 'js> Builder<'a, 'js> {
    fn atom(&mut self, key: Cow<'a, str>) -> rquickjs::Result<Atom<'js>> {
        if let Some((_, atom)) =
            self.keys.iter().rfind(|(known, _)| known.len() == key.len() && known.bytes().eq(key.bytes()))
        {
            return Ok(atom.clone());
        }
        let atom = Atom::from_str(self.context.clone(), &key)?;
        self.keys.push((key, atom.clone()));
        Ok(atom)
    }
}

impl<'a, 'js> DeserializeSeed<'a> for &mut Builder<'a, 'js> {
    type Value = Value<'js>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Value<'js>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a, 'js> Visitor<'a> for &mut Builder<'a, 'js> {
    type Value = Value<'js>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value<'js>, E> {
        Ok(Value::new_null(self.context.clone()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value<'js>, E> {
        Ok(Value::new_bool(self.context.clone(), value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Value<'js>, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Value<'js>, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value<'js>, E> {
        Ok(Value::new_number(self.context.clone(), value))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value<'js>, E> {
        rquickjs::String::from_str(self.context.clone(), value).map(Value::from_string).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Value<'js>, A::Error> {
        let array = Array::new(self.context.clone()).map_err(A::Error::custom)?;
        for index in 0.. {
            let Some(item) = items.next_element_seed(&mut *self)? else { break };
            array.set(index, item).map_err(A::Error::custom)?;
        }
        Ok(array.into_value())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Value<'js>, A::Error> {
        let object = Object::new(self.context.clone()).map_err(A::Error::custom)?;
        while let Some(Key(key)) = entries.next_key()? {
            let value = entries.next_value_seed(&mut *self)?;
            self.atom(key).and_then(|key| object.set(key, value)).map_err(A::Error::custom)?;
        }
        Ok(object.into_value())
    }
}
