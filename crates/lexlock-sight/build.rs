//! Tells the tests whether the outside pictures are at hand, so that they can show as ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=LEXLOCK_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(has_corpus)");
    if std::env::var_os("LEXLOCK_CORPUS").is_some() {
        println!("cargo::rustc-cfg=has_corpus");
    }
}
