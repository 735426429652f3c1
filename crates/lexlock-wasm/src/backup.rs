//! The calls behind export and import.

use lexlock_play::Message;
use lexlock_play::backup::{self, Backup, Header, News};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, Engine, Thrown};

#[wasm_bindgen]
impl Engine {
    /// What a backup begins with.
    #[wasm_bindgen(js_name = backupHeader)]
    pub fn backup_header(&self) -> Answer<Header> {
        Ok(Header::current().into_ts()?)
    }

    /// What to say of a backup that has been written.
    pub fn exported(&self, store: Ts<Backup>) -> Answer<Message> {
        Ok(store.to_rust()?.exported().into_ts()?)
    }

    /// Refuses a backup that is too large to be read.
    #[wasm_bindgen(js_name = checkBackupSize)]
    pub fn check_backup_size(&self, bytes: f64) -> Result<(), Thrown> {
        Ok(backup::check_size(bytes as usize)?)
    }

    /// What a file has and the store lacks. The first two arguments are both the file.
    pub fn news(&self, header: Ts<Header>, file: Ts<Backup>, store: Ts<Backup>) -> Answer<News> {
        Header::check(header.to_rust().ok())?;
        let file = file.to_rust().map_err(|_| backup::damaged())?;
        Ok(file.beyond(&store.to_rust()?)?.into_ts()?)
    }
}
