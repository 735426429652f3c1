//! Any bytes, under any options, give a list or an error that is safe to print.

#![no_main]

use lexlock_fuzz::assert_safe;
use lexlock_import::{Format, Header, Options, Role, read, sample};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((file, &[layout, extra])) = data.split_last_chunk() else {
        return;
    };
    let (layout, extra) = (usize::from(layout), usize::from(extra));
    let options = Options::new()
        .format(Format::ALL.get(layout % 16).copied().unwrap_or_default())
        .header([Header::Auto, Header::Auto, Header::Yes, Header::No][layout / 16 % 4])
        .file_name(["a", "a.txt", "a.csv", "a.dic"][layout / 64]);
    let options = match extra {
        0 => options.column("2".parse().unwrap()),
        1 => options.hint_column("hint".parse().unwrap()),
        2 => options.encoding("utf-16"),
        3 => options.affixes(file),
        4 => options.file_name("a.md"),
        5 => options.file_name("a.json"),
        6 => options.separator("::"),
        7 => options.role(Role::Category, "1".parse().unwrap()),
        8 => options.keep_report(),
        _ => options,
    };
    let list = match read(file, &options) {
        Ok(list) => list,
        Err(error) => return assert_safe(&error.to_string()),
    };
    for entry in list.lexicon.entries() {
        assert_safe(entry.text());
        assert_safe(entry.hint().unwrap_or_default());
        assert_safe(entry.reading().unwrap_or_default());
        entry.categories().for_each(|own| assert_safe(own.name()));
    }
    let report = &list.report;
    assert_safe(&report.first_rows().concat().concat());
    assert_safe(&report.sentences().concat());
    let examples = report
        .skipped()
        .iter()
        .flat_map(|skipped| skipped.examples());
    examples
        .chain(report.title())
        .chain(report.header())
        .for_each(|example| assert_safe(example.text()));
    let drawn = sample(file, usize::MAX, None, 0, &options, |_| false).unwrap();
    let dealt = list.lexicon.entries().filter(|entry| !entry.is_withheld());
    assert_eq!(drawn.lexicon.len(), dealt.count());
});
