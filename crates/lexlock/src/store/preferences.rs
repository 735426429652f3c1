//! The file of preferences.

use super::Store;
use crate::preferences::Preferences;

const FILE: &str = "preferences.json";

impl Store {
    pub fn preferences(&self) -> Preferences {
        self.load_record(FILE)
    }

    pub fn remember(&self, preferences: &Preferences) {
        self.replace_record(FILE, preferences);
    }
}
