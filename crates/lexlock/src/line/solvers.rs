//! The solvers as conversations, for someone who sits in front of the real game.

use lexlock_core::LetterRules;
use lexlock_play::solver::{HackAdvice, HackSolver, HangmanSolver, Note, Step};
use lexlock_play::{Message, message};

use crate::console::Console;
use crate::failure::Result;
use crate::report;

/// Reads lines until they make a board; `None` if the input ends first.
pub fn ask_words(console: &mut Console, rules: LetterRules) -> Result<Option<HackSolver>> {
    console.say(say!("line-ask-words"))?;
    let mut text = String::new();
    let mut blanks = 0;
    loop {
        let line = console.ask("")?;
        if let Some(line) = line.as_ref().filter(|line| !line.trim().is_empty()) {
            text = text + line + "\n";
            blanks = 0;
            continue;
        }
        blanks += 1;
        if line.is_some()
            && (text.is_empty() || (blanks < 4 && HackSolver::is_only_a_header(&text)))
        {
            continue;
        }
        match HackSolver::read(&text, rules) {
            Ok(solver) => return Ok(Some(solver)),
            Err(_) if text.is_empty() => return Ok(None),
            Err(problem) if line.is_none() => return Err(problem.into()),
            Err(problem) => text = mend(console, &text, rules, problem.message)?,
        }
    }
}

/// After a typo, keeps the other words so that only the wrong one is typed again.
fn mend(console: &Console, text: &str, rules: LetterRules, problem: Message) -> Result<String> {
    let kept = HackSolver::without_typos(text, rules);
    let advice = if kept.is_some() {
        message!("line-words-kept")
    } else {
        message!("line-words-again")
    };
    console.tell(&problem.then([advice]))?;
    Ok(kept.map(|words| words + "\n").unwrap_or_default())
}

pub fn hack(console: &mut Console, mut solver: HackSolver) -> Result {
    let mut advice = solver.advise();
    advice
        .doubts
        .iter()
        .try_for_each(|doubt| console.tell(doubt))?;
    report::tricks(&advice)
        .iter()
        .try_for_each(|tricks| console.say(tricks))?;
    console.say(say!("line-solver-how"))?;
    while !advice.is_solved {
        console.say("")?;
        if advice.is_contradiction {
            console.tell(&advice.advice.clone().then([message!("line-undo-or-add")]))?;
        } else {
            console.say(report::hack_advice(&advice).join("\n"))?;
        }
        if !take_note(console, &mut solver, &advice)? {
            return Ok(());
        }
        advice = solver.advise();
    }
    console.say(say!("solver-in"))
}

/// Asks until the position changes. It is false if the player has left.
fn take_note(console: &mut Console, solver: &mut HackSolver, advice: &HackAdvice) -> Result<bool> {
    let prompt = match advice.best() {
        Some(_) if advice.candidates().len() == 1 => say!("line-if-refused"),
        Some(best) => say!(
            "line-likeness-of",
            word = advice.words[best].text.as_str(),
            tries = advice.tries
        ),
        None => ">".into(),
    };
    while let Some(mut line) = console.ask(&prompt)? {
        if solver.is_word(&line) {
            let Some(likeness) = console.ask(&say!("line-its-likeness"))? else {
                break;
            };
            line = format!("{} {likeness}", line.trim());
        }
        match line.trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "list" => advice
                .rankings
                .iter()
                .try_for_each(|ranking| console.tell(ranking))?,
            "" | "?" | "help" => console.say(say!("line-solver-how"))?,
            _ => match solver.act(Note::Line(line, advice.best())) {
                Ok(true) => return Ok(true),
                Ok(false) => console.say(say!("solver-no-change"))?,
                Err(problem) => console.tell(&problem.message)?,
            },
        }
    }
    Ok(false)
}

pub fn hangman(console: &mut Console, mut solver: HangmanSolver, lives: Option<usize>) -> Result {
    console.say(say!("line-pattern-how"))?;
    loop {
        let prompt = if solver.has_begun() {
            say!("line-pattern-or-letters")
        } else {
            say!("line-pattern")
        };
        let Some(line) = console
            .ask(&prompt)?
            .filter(|line| !["quit", "exit"].contains(&line.trim()))
        else {
            return Ok(());
        };
        match solver.act(&line, lives) {
            Ok(Step::Advice(advice)) => console.say(report::hangman_advice(&advice).join("\n"))?,
            Ok(Step::Start) => {}
            Ok(Step::Found) => return console.say(say!("line-found")),
            Err(problem) => console.tell(&problem.message)?,
        }
    }
}
