//! `stats`: games, wins and streaks.

use serde_json::json;

use crate::console::print_json;
use crate::context::Context;
use crate::failure::Result;
use crate::stats_table;

pub fn run(context: &Context) -> Result {
    let sums = context.store.stats();
    if !context.json {
        let sections = sums
            .views()
            .map(|view| stats_table::lines(&view, "#").join("\n"));
        return context.console.say(sections.join("\n\n"));
    }
    let mut value = json!(sums.all);
    let games = [
        (
            "hack",
            &sums.own_lists.hack,
            &sums.others.hack,
            sums.bests.hack,
        ),
        (
            "hangman",
            &sums.own_lists.hangman,
            &sums.others.hangman,
            sums.bests.hangman,
        ),
    ];
    for (game, own_lists, others, best) in games {
        value[game]["own_lists"] = json!(own_lists.total);
        value[game]["others"] = json!(others.total);
        value[game]["best_run"] = best.into();
    }
    print_json(&value)
}
