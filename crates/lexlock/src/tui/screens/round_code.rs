//! A round's code to hand out: as a QR code where the window has room, and otherwise as text.

use lexlock_play::series::SharedRound;

use super::page::Page;
use crate::context::Context;
use crate::failure::Result;
use crate::qr::Qr;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::wording::worded;

pub struct RoundCode {
    command: String,
    qr: Option<Qr>,
    page: Page,
}

impl RoundCode {
    pub fn new(round: SharedRound) -> Self {
        let qr = Qr::of(&round.code);
        let why_not = match &qr {
            Ok(qr) => say!(
                "qr-needs-room",
                columns = qr.columns(),
                rows = qr.rows().len()
            ),
            Err(why) => worded(why),
        };
        let command = say!("tui-share-round", code = round.code);
        let parts = [
            Some(why_not),
            round.warning.as_ref().map(worded),
            Some(say!("tui-share-how")),
            Some(command.clone()),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
        Self {
            command,
            qr: qr.ok(),
            page: Page::new(say!("tui-share"), &text),
        }
    }
}

impl Screen for RoundCode {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        self.page.update(input, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if !self.qr.as_ref().is_some_and(|qr| canvas.poster(&qr.rows())) {
            self.page.draw(canvas, context);
        }
    }

    fn parting_words(&self, _context: &Context) -> Option<String> {
        Some(self.command.clone())
    }
}
