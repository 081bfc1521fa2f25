//! Values as the JSON that is stored.

use miniserde::{Deserialize, Serialize, json};

use crate::input::Name;

/// No count in a save passes this, so that any JSON tool can carry it exactly.
pub const LARGEST_COUNT: i64 = 1 << 53;

pub fn is_count(number: i64) -> bool {
    (0..=LARGEST_COUNT).contains(&number)
}

/// A stored number, if it is a count.
pub fn count<T: TryFrom<i64>>(number: i64) -> Option<T> {
    number.try_into().ok().filter(|_| is_count(number))
}

/// A count that has reached the limit stays there.
pub fn one_more(count: i64) -> i64 {
    count.saturating_add(1).min(LARGEST_COUNT)
}

pub fn parse<T: Deserialize>(text: &str) -> Option<T> {
    json::from_str(text).ok()
}

pub fn write(value: &dyn Serialize) -> String {
    json::to_string(value)
}

/// A value with a plainer form for storage, which is checked on the way back.
pub trait Storable: Sized {
    type Form: Serialize + Deserialize;

    fn stored(&self) -> Self::Form;

    fn restored(form: Self::Form) -> Option<Self>;

    fn to_json(&self) -> String {
        write(&self.stored())
    }

    fn from_json(text: &str) -> Option<Self> {
        Self::restored(parse(text)?)
    }
}

impl Storable for () {
    type Form = ();

    fn stored(&self) {}

    fn restored((): ()) -> Option<Self> {
        Some(())
    }
}

impl Storable for bool {
    type Form = Self;

    fn stored(&self) -> Self {
        *self
    }

    fn restored(form: Self) -> Option<Self> {
        Some(form)
    }
}

impl Storable for Name {
    type Form = String;

    fn stored(&self) -> String {
        self.or("").into()
    }

    fn restored(form: String) -> Option<Self> {
        Self::new(&form).ok()
    }
}

impl<T: Storable> Storable for Option<T> {
    type Form = Option<T::Form>;

    fn stored(&self) -> Self::Form {
        self.as_ref().map(T::stored)
    }

    fn restored(form: Self::Form) -> Option<Self> {
        form.map_or(Some(None), |form| T::restored(form).map(Some))
    }
}

impl<T: Storable> Storable for Vec<T> {
    type Form = Vec<T::Form>;

    fn stored(&self) -> Self::Form {
        self.iter().map(T::stored).collect()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::restored).collect()
    }
}

impl<T: Storable, const N: usize> Storable for [T; N] {
    type Form = Vec<T::Form>;

    fn stored(&self) -> Self::Form {
        self.iter().map(T::stored).collect()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        Vec::restored(form)?.try_into().ok()
    }
}
