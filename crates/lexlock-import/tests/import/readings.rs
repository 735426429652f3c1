//! The reading as data, and correcting it.

use lexlock_import::{Answer, Problem, Question, Role, preview, sample};

use super::*;

const TABLE: &str =
    "Pupil,Word,Clue,Topic\nAnna,cat,It purrs,Pets\nBen,pie,Baked,Food\nCleo,cat,,Food";

fn problem(file: &str, options: &Options) -> Problem {
    lexlock_import::import(file.as_bytes(), options).unwrap_err()
}

#[test]
fn the_report_gives_each_role_and_the_first_rows() {
    let list = import(TABLE, &csv());
    let roles: Vec<_> = list.report.columns().iter().map(|c| c.role()).collect();
    assert_eq!(
        roles,
        [Role::Ignored, Role::Word, Role::Hint, Role::Category]
    );
    assert_eq!(list.report.first_rows()[1], ["Ben", "pie", "Baked", "Food"]);
    assert_eq!(list.categories(), [("Pets", 1), ("Food", 2)]);
    assert_eq!(list.report.doubt(), None);
}

#[test]
fn roles_can_be_given_back() {
    let options = csv().roles(vec![Role::Word, Role::Category]);
    gives(TABLE, &options, "Anna@cat|Ben@pie|Cleo@cat");
    let no_words = csv().roles(vec![Role::Hint; 4]);
    assert!(matches!(problem(TABLE, &no_words), Problem::NoWordColumn));
}

#[test]
fn one_category_can_be_kept_or_sampled() {
    gives(TABLE, &csv().category("FOOD"), "pie=Baked@Food|cat@Food");
    refused(
        TABLE,
        &csv().category("toys"),
        "no category 'toys'; choose from Pets, Food",
    );
    let drawn = sample(
        TABLE.as_bytes(),
        5,
        None,
        0,
        &csv().category("pets"),
        |_| false,
    );
    assert_eq!(listed(&drawn.unwrap()), "cat=It purrs@Pets");
}

#[test]
fn an_unclear_list_gives_its_rival_readings() {
    let file = "it likes to purr,cat\nit likes to bark,dog";
    let unclear = problem(file, &csv());
    assert!(!unclear.to_string().contains("--"));
    let Problem::Unclear(doubt) = unclear else {
        panic!("{unclear}");
    };
    assert_eq!(doubt.question, Question::WhichColumn);
    let rival = csv().answer(doubt.answers[1]);
    gives(file, &rival, "it likes to purr=cat|it likes to bark=dog");
    let shown = preview(file.as_bytes(), &csv()).unwrap();
    assert_eq!(shown.entries().next().unwrap().word, "cat");
    assert_eq!(shown.report.doubt(), Some(&doubt));
}

#[test]
fn a_first_row_that_may_be_a_header_is_pointed_out() {
    let list = import("Artist,Town\nGoya,Madrid\nMonet,Paris", &csv());
    let answers = &list.report.doubt().unwrap().answers;
    assert_eq!(answers, &[Answer::Header(false), Answer::Header(true)]);
}

#[test]
#[cfg(not(feature = "workbooks"))]
fn a_workbook_needs_its_reader() {
    let read = lexlock_import::import(include_bytes!("../workbooks/term.ods"), &Options::new());
    assert!(matches!(read, Err(Problem::NoWorkbookReader)));
}
