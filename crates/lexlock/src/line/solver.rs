//! The solvers as conversations, for someone who sits in front of the real game.

use lexlock_core::LetterRules;
use lexlock_core::hack::{Helper, Screen};
use lexlock_core::hangman::{PatternError, Solver, View};
use lexlock_core::text::counted;

use crate::console::{Console, sentence};
use crate::failure::Result;
use crate::report;

const HOW: &str = "\
Type the likeness that the guess gets, like 2. Or type:
  WORD 2     you tried another word       dud WORD   a trick removed a word
  add WORD   you overlooked a word        restore    a trick gave the tries back
  undo       take back the last step      tries N    set the tries left
  list       rate every guess             quit";

/// Reads lines until they make a board; `None` if the input ends first.
pub fn ask_words(console: &mut Console, rules: LetterRules) -> Result<Option<Helper>> {
    console.say("Type the words or paste the whole screen, then an empty line.")?;
    let (mut text, mut blanks) = (String::new(), 0);
    loop {
        let line = console.ask("")?;
        if let Some(line) = line.as_ref().filter(|line| !line.trim().is_empty()) {
            (text, blanks) = (text + line + "\n", 0);
            continue;
        }
        blanks += 1;
        if line.is_some() && (text.is_empty() || (blanks < 4 && is_only_a_header(&text))) {
            continue;
        }
        match Helper::read(&text, rules) {
            Ok(helper) => return Ok(Some(helper)),
            Err(_) if text.is_empty() => return Ok(None),
            Err(error) if line.is_none() => return Err(error.into()),
            Err(error) => text = mend(console, &text, &sentence(error))?,
        }
    }
}

/// A screen has empty lines above its dump, which must not end the paste.
pub fn is_only_a_header(text: &str) -> bool {
    let lower = text.to_lowercase();
    let marks = [
        "termlink",
        "attempt(s)",
        "attempts remaining",
        "tries left",
        "enter password",
        "password required",
    ];
    Screen::read(text).is_none()
        && (marks.iter().any(|mark| lower.contains(mark)) || lower.starts_with('['))
}

/// After a typo, keeps the words of the usual length so that only the wrong one is typed again.
fn mend(console: &Console, text: &str, problem: &str) -> Result<String> {
    let words: Vec<_> = text
        .split([' ', ',', '\t', '\n'])
        .filter(|word| !word.is_empty())
        .collect();
    let kept: Vec<_> = words
        .iter()
        .filter(|word| !names(problem, word))
        .copied()
        .collect();
    if kept.len() == words.len() || Screen::read(text).is_some() {
        console.say(format!("{problem} Enter the words again."))?;
        return Ok(String::new());
    }
    console.say(format!(
        "{problem} The other words are kept: type the correction, then an empty line."
    ))?;
    Ok(kept.join(" ") + "\n")
}

fn names(problem: &str, word: &str) -> bool {
    problem.contains(&format!("'{word}'"))
        || format!(" {problem}").contains(&format!(" {} has ", word.to_uppercase()))
}

pub fn hack(console: &mut Console, mut helper: Helper) -> Result {
    for line in helper.warning().into_iter().chain(report::tricks(&helper)) {
        console.say(line)?;
    }
    console.say(HOW)?;
    loop {
        let view = helper.view().clone();
        let (board, advice) = (view.board(), view.solve());
        if advice.is_ok()
            && view
                .clues()
                .iter()
                .any(|clue| clue.likeness == board.length())
        {
            return console.say("You are in.");
        }
        let best = advice.as_ref().ok().and_then(|advice| advice.best());
        console.say(match &advice {
            Ok(advice) => format!("\n{}", report::hack_advice(board, advice).join("\n")),
            Err(contradiction) => {
                format!(
                    "\n{} Type undo, or add the missing word.",
                    sentence(contradiction)
                )
            }
        })?;
        let tries = counted(view.tries(), "try", "tries");
        let prompt = match best {
            Some(_) if view.candidates().len() == 1 => {
                "If it is refused, type its likeness; else quit: ".into()
            }
            Some(best) => format!("Likeness of {} ({tries} left)? ", board.words()[best]),
            None => String::from("> "),
        };
        while *helper.view() == view {
            let Some(line) = console.ask(&prompt)? else {
                return Ok(());
            };
            match (line.trim().to_lowercase().as_str(), &advice) {
                ("quit" | "q" | "exit", _) if board.find(&line).is_err() => return Ok(()),
                ("list", Ok(advice)) if board.find(&line).is_err() => {
                    console.say(report::hack_ratings(board, advice).join("\n"))?
                }
                ("" | "?" | "help", _) if board.find(&line).is_err() => console.say(HOW)?,
                _ => {
                    let mut line = line;
                    if board.find(&line).is_ok() {
                        let Some(likeness) = console.ask("Its likeness? ")? else {
                            return Ok(());
                        };
                        line = format!("{} {likeness}", line.trim());
                    }
                    match helper.command(&line, best) {
                        Err(error) => console.say(sentence(error))?,
                        Ok(()) if *helper.view() == view => console.say("That changes nothing.")?,
                        Ok(()) => {}
                    }
                }
            }
        }
    }
}

pub fn hangman(console: &mut Console, solver: &Solver, lives: Option<usize>) -> Result {
    console.say(
        "Type the word so far, with _ for each blank, like _a__. After each guess, type the new",
    )?;
    console
        .say("pattern, or the letter if it was wrong. undo takes a step back, and quit ends.")?;
    // Each step's pattern and wrong letters.
    let mut steps: Vec<(String, String)> = Vec::new();
    while let Some(line) = console.ask(if steps.is_empty() {
        "Pattern? "
    } else {
        "Pattern, or wrong letters? "
    })? {
        let (line, is_pattern) = (line.trim(), line.contains(['_', '.', '?', '-', '*']));
        match (line, steps.last().cloned()) {
            ("quit" | "exit", _) => break,
            ("undo", _) => _ = steps.pop(),
            (_, Some((pattern, wrong)))
                if !is_pattern && line.chars().count() < pattern.chars().count() =>
            {
                steps.push((pattern, wrong + line))
            }
            (_, last) => steps.push((
                line.into(),
                last.map(|(_, wrong)| wrong).unwrap_or_default(),
            )),
        }
        let Some((pattern, wrong)) = steps.last() else {
            continue;
        };
        let read = View::parse(pattern, wrong, lives, solver.lexicon());
        if steps.len() > 1 && read == Err(PatternError::Finished) {
            return console.say("That is the word.");
        }
        let misses = read.map_or(0, |view| view.wrong().len());
        match report::advise(
            solver,
            pattern,
            wrong,
            lives.map(|lives| lives.saturating_sub(misses)),
        ) {
            Ok((view, advice)) => console.say(report::hangman_advice(&view, &advice).join("\n"))?,
            Err(failure) => {
                steps.pop();
                console.say(sentence(failure))?;
            }
        }
    }
    Ok(())
}
