use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const TERMS: [&[u8]; 3] = [
    include_bytes!("../workbooks/term.xlsx"),
    include_bytes!("../workbooks/term.ods"),
    include_bytes!("../workbooks/term.xls"),
];

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        let options = SimpleFileOptions::default();
        let stored = options.compression_method(zip::CompressionMethod::Stored);
        let options = if *name == "mimetype" { stored } else { options };
        archive.start_file(*name, options).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn visible_sheets_are_categories() {
    let expected = "cat=It purrs@Pets|dog=It barks@Pets|crème@Food|ice cream@Food";
    all_give(expected, &Options::new(), &TERMS);
    assert_eq!(import(TERMS[0], &txt()).report.format(), Format::Workbook);
}

#[test]
fn damaged_or_unbounded_workbooks_are_refused() {
    let file = b"PK\x03\x04..xl/workbook.xml";
    refused(file, &txt(), "cannot be read as a workbook");
    let spaces = " ".repeat(lexlock_import::limits::MAX_DOCUMENT_BYTES + 1);
    let file = zipped(&[("xl/workbook.xml", &spaces)]);
    refused(file, &txt(), "limit of 64 MiB");
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="90000">
        <table:table-cell table:number-columns-repeated="1000" office:value-type="string"/>
        </table:table-row></table:table>"#;
    let kind = ("mimetype", "application/vnd.oasis.opendocument.spreadsheet");
    let file = zipped(&[kind, ("content.xml", repeated)]);
    refused(file, &txt(), "2000000 cells");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_changed_byte_gives_a_list_or_an_error(kind in 0..3_usize, at: usize, byte: u8) {
        let mut file = TERMS[kind].to_vec();
        file[at % TERMS[kind].len()] = byte;
        _ = read(&file, &Options::new());
    }
}
