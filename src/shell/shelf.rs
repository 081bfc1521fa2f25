//! Everything that is stored, as this tab sees it: a text under each key.

/// In the order of the keys. There are few, and a `BTreeMap` would add kilobytes to the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(Vec<(String, String)>);

impl Shelf {
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.0.as_str().cmp(key))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.0[self.place(key).ok()?].1)
    }

    pub fn put(&mut self, key: &str, text: &str) {
        match self.place(key) {
            Ok(place) => self.0[place].1 = text.into(),
            Err(place) => self.0.insert(place, (key.into(), text.into())),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|entry| entry.0 != key);
    }

    /// Puts the text, or with none, removes the key.
    pub fn set(&mut self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => self.put(key, text),
            None => self.remove(key),
        }
    }

    /// Each key with its text, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The keys that `other` lacks, and then those whose text is new or different in it.
    pub fn changes(&self, other: &Self) -> Vec<String> {
        let gone = self.iter().filter(|(key, _)| other.get(key).is_none());
        let different = other.iter().filter(|&(key, text)| self.get(key) != Some(text));
        gone.chain(different).map(|(key, _)| key.into()).collect()
    }
}
