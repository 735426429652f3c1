//! The reading as data, and correcting it.

use lexlock_import::{ImportError, Role};

use super::*;

const TABLE: &str =
    "Pupil,Word,Clue,Topic\nAnna,cat,It purrs,Pets\nBen,pie,Baked,Food\nCleo,cat,,Food";

#[test]
fn the_report_gives_each_role_and_the_first_rows() {
    let list = import(TABLE, &csv());
    let roles: Vec<_> = list.report.columns().iter().map(|c| c.role()).collect();
    let expected = [Role::Ignored, Role::Word, Role::Hint, Role::Category];
    assert_eq!(roles, expected);
    assert_eq!(list.report.first_rows()[1], ["Ben", "pie", "Baked", "Food"]);
    assert_eq!(listed(&list), "cat=It purrs@Pets@Food|pie=Baked@Food");
    let drawn = sample(TABLE.as_bytes(), 1, Some(3), 1, &csv(), |_| false);
    assert!(listed(&drawn.unwrap()).contains("@"));
}

#[test]
fn roles_can_be_given() {
    let options = csv().column(column("1"));
    let options = options.role(Role::Category, column("word"));
    let options = options.role(Role::Ignored, column("clue"));
    gives(TABLE, &options, "Anna@cat|Ben@pie|Cleo@cat");
}

#[test]
fn an_unclear_list_gives_its_rival_readings() {
    let unclear = read(b"it likes to purr,cat\nit likes to bark,dog", &csv());
    let Err(ImportError::Ambiguous { doubt, .. }) = unclear else {
        panic!("{unclear:?}");
    };
    assert_eq!(doubt.answers, [2, 1].map(lexlock_import::Answer::Column));
    let list = import("Artist,Town\nGoya,Madrid\nMonet,Paris", &csv());
    assert!(list.report.may_have_header());
}
