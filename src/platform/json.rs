//! Reads JSON by the browser's parser. serde_json's, with the float printing that serde's error
//! messages pull in, would add a tenth to the page's download.

use std::fmt;

use gloo::worker::Codec;
use js_sys::{Array, JSON, Object};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        self, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

/// Takes objects, arrays, strings, booleans, null and whole numbers from 0 to 2^53.
pub fn read<T: for<'de> Deserialize<'de>>(text: &str) -> Option<T> {
    T::deserialize(Value(JSON::parse(text).ok()?)).ok()
}

pub fn write(value: &impl Serialize) -> JsValue {
    serde_json::to_string(value).unwrap_or_default().into()
}

/// For a gloo worker's messages.
pub struct Json;

impl Codec for Json {
    fn encode<I: Serialize>(input: I) -> JsValue {
        write(&input)
    }

    fn decode<O: for<'de> Deserialize<'de>>(input: JsValue) -> O {
        let text = input.as_string().unwrap_or_default();
        read(&text).expect("the page and its worker are of one release")
    }
}

#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the JSON has another shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, Mismatch>;
type Pairs<'de> = MapDeserializer<'de, std::vec::IntoIter<(Value, Value)>, Mismatch>;

struct Value(JsValue);

impl Value {
    /// An object's entries. A string is a variant with nothing in it, and reads as `{"it": null}`.
    fn pairs<'de>(self, is_variant: bool) -> Result<Pairs<'de>> {
        let pair = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            (Self(entry.get(0)), Self(entry.get(1)))
        };
        let pairs = if self.0.is_object() && !Array::is_array(&self.0) {
            let entries = Object::entries(self.0.unchecked_ref());
            entries.iter().map(pair).collect()
        } else if is_variant {
            vec![(self, Self(JsValue::NULL))]
        } else {
            return Err(Mismatch);
        };
        Ok(MapDeserializer::new(pairs.into_iter()))
    }

    fn whole_number(self) -> Result<u64> {
        let number = self.0.as_f64().ok_or(Mismatch)?;
        let is_exact = (0.0..=(1_u64 << 53) as f64).contains(&number) && number.trunc() == number;
        is_exact.then_some(number as u64).ok_or(Mismatch)
    }
}

impl IntoDeserializer<'_, Mismatch> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines methods of `Deserializer` that share one body.
macro_rules! methods {
    ($($name:ident($($unused:ty),*)),+ => $body:expr) => {$(
        fn $name<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            let body: fn(Self, V) -> Result<V::Value> = $body;
            body(self, visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Value {
    type Error = Mismatch;

    methods!(deserialize_bool() => |value, visitor| {
        visitor.visit_bool(value.0.as_bool().ok_or(Mismatch)?)
    });
    methods!(deserialize_u8(), deserialize_u16(), deserialize_u32(), deserialize_u64() => {
        |value, visitor| visitor.visit_u64(value.whole_number()?)
    });
    methods!(deserialize_str(), deserialize_string(), deserialize_identifier() => {
        |value, visitor| visitor.visit_string(value.0.as_string().ok_or(Mismatch)?)
    });
    methods!(deserialize_option() => |value, visitor| match value.0.is_null() {
        true => visitor.visit_none(),
        false => visitor.visit_some(value),
    });
    methods!(deserialize_unit(), deserialize_ignored_any() => |_, visitor| visitor.visit_unit());
    methods!(deserialize_newtype_struct(&str) => |value, visitor| {
        visitor.visit_newtype_struct(value)
    });
    methods!(deserialize_seq(), deserialize_tuple(usize) => |value, visitor| {
        let items = value.0.dyn_into::<Array>().or(Err(Mismatch))?;
        visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Self)))
    });
    methods!(deserialize_map(), deserialize_struct(&str, &[&str]) => |value, visitor| {
        visitor.visit_map(value.pairs(false)?)
    });
    methods!(deserialize_enum(&str, &[&str]) => |value, visitor| {
        visitor.visit_enum(MapAccessDeserializer::new(value.pairs(true)?))
    });
    methods!(deserialize_any() => |_, _| Err(Mismatch));

    forward_to_deserialize_any!(i8 i16 i32 i64 f32 f64 char bytes byte_buf unit_struct tuple_struct);
}
