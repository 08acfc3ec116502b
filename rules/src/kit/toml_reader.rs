//! Reading a parsed TOML table into a game's own types, in one pass.
//!
//! The `toml` crate can do this itself, but it minds letter case, and reports mistakes only as English for programmers.

use std::fmt::{self, Display};

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::names::nearest;
use super::text::{capitalise, quote, shorten};

type Known = &'static [&'static str];

/// What is wrong with a file, and the byte at which it is.
#[derive(Debug, thiserror::Error)]
#[error("{kind}")]
pub(super) struct Mistake {
    pub offset: Option<usize>,
    pub kind: MistakeKind,
}

#[derive(Debug)]
pub(super) enum MistakeKind {
    Unknown { what: &'static str, typed: String, known: Known },
    MissingKey(&'static str),
    NotAByte,
    Other(String),
}

impl Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { what, typed, known } => match nearest(typed, known.iter().copied()) {
                Some(near) => write!(f, "Unknown {what} {}. Did you mean {near}?", quote(typed)),
                None => write!(f, "Unknown {what} {}. Use one of: {}.", quote(typed), known.join(", ")),
            },
            Self::MissingKey(key) => write!(f, "The key {key} is missing. Add {key} = …"),
            Self::NotAByte => f.write_str("This needs a whole number from 0 to 255, without quotes."),
            Self::Other(message) => f.write_str(&sentence(message)),
        }
    }
}

/// A library's message as one short sentence.
pub(super) fn sentence(message: &str) -> String {
    format!("{}.", capitalise(&shorten(&message.trim_end_matches('.').replace('\n', "; "), 200)))
}

impl From<MistakeKind> for Mistake {
    fn from(kind: MistakeKind) -> Self {
        Self { offset: None, kind }
    }
}

impl de::Error for Mistake {
    fn custom<T: Display>(message: T) -> Self {
        MistakeKind::Other(message.to_string()).into()
    }

    fn unknown_field(typed: &str, known: Known) -> Self {
        MistakeKind::Unknown { what: "key", typed: typed.to_owned(), known }.into()
    }

    fn unknown_variant(typed: &str, known: Known) -> Self {
        MistakeKind::Unknown { what: "value", typed: typed.to_owned(), known }.into()
    }

    fn missing_field(key: &'static str) -> Self {
        MistakeKind::MissingKey(key).into()
    }
}

pub(super) fn read_table<T: DeserializeOwned>(table: Spanned<DeTable<'_>>) -> Result<T, Mistake> {
    T::deserialize(Reader(Spanned::new(table.span(), DeValue::Table(table.into_inner()))))
}

/// One key or value of the file.
struct Reader<'i>(Spanned<DeValue<'i>>);

impl<'i> Reader<'i> {
    /// Runs `read`, and puts at this value any mistake that has no place yet.
    fn placing<T>(self, read: impl FnOnce(DeValue<'i>) -> Result<T, Mistake>) -> Result<T, Mistake> {
        let start = self.0.span().start;
        read(self.0.into_inner()).map_err(|mistake| Mistake { offset: mistake.offset.or(Some(start)), ..mistake })
    }
}

/// The known spelling of a word that differs from it in letter case at most, or else the word.
fn respell(typed: &str, known: Known) -> String {
    known.iter().find(|known| known.eq_ignore_ascii_case(typed)).map_or(typed, |known| known).to_owned()
}

fn visit_table<'de, V: Visitor<'de>>(table: DeTable<'_>, keys: Known, visitor: V) -> Result<V::Value, Mistake> {
    let entries = table.into_iter().map(|(key, value)| {
        let respelt = DeValue::String(respell(key.get_ref(), keys).into());
        (Reader(Spanned::new(key.span(), respelt)), Reader(value))
    });
    visitor.visit_map(MapDeserializer::new(entries))
}

fn visit<'de, V: Visitor<'de>>(value: DeValue<'_>, visitor: V) -> Result<V::Value, Mistake> {
    let too_large = || Mistake::from(MistakeKind::Other("this number is too large".into()));
    match value {
        DeValue::String(text) => visitor.visit_str(&text),
        DeValue::Integer(number) => {
            visitor.visit_i64(i64::from_str_radix(number.as_str(), number.radix()).map_err(|_| too_large())?)
        }
        DeValue::Float(number) => visitor.visit_f64(number.as_str().parse().map_err(|_| too_large())?),
        DeValue::Boolean(flag) => visitor.visit_bool(flag),
        DeValue::Datetime(_) => Err(de::Error::invalid_type(Unexpected::Other("date"), &visitor as &dyn Expected)),
        // Entries past the end of a pair are passed over, since stored scenarios were accepted with them.
        DeValue::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Reader))),
        DeValue::Table(table) => visit_table(table, &[], visitor),
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.placing(|value| visit(value, visitor))
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.placing(|value| visit(value, visitor).map_err(|_| MistakeKind::NotAByte.into()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: Known,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let span = self.0.span();
        self.placing(|value| match value {
            value if is_spanned(name) => {
                visitor.visit_map(SpannedDeserializer::new(Reader(Spanned::new(span.clone(), value)), span))
            }
            DeValue::Table(table) => visit_table(table, keys, visitor),
            value => visit(value, visitor),
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        values: Known,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.placing(|value| match value {
            DeValue::String(typed) => visitor.visit_enum(respell(&typed, values).into_deserializer()),
            _ => Err(de::Error::custom(format!("this needs one of these, in quotes: {}", values.join(", ")))),
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string seq bytes byte_buf map unit unit_struct tuple
        tuple_struct identifier
    }
}

impl IntoDeserializer<'_, Mistake> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
