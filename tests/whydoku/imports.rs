//! Within the library, imports point one way. Cargo does the same for the crates below it.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and those that it may use.
const LAYERS: &[(&str, &str)] = &[
    ("puzzle", ""),
    ("catalogue", ""),
    ("step", "catalogue puzzle"),
    ("scan", "puzzle"),
    ("diagnose", "puzzle"),
    ("format", "hosted diagnose puzzle"),
    ("verify", "diagnose catalogue puzzle"),
    ("solve", "diagnose step catalogue puzzle"),
    ("rate", "solve diagnose step catalogue puzzle"),
    ("generate", "rate solve diagnose step catalogue puzzle"),
    ("explain", "hosted scan generate rate solve verify diagnose format step catalogue puzzle"),
    ("render", "explain generate rate solve verify diagnose format step catalogue puzzle"),
    ("book", "hosted render explain rate solve diagnose format step catalogue puzzle"),
    (
        "api",
        "hosted scan book render explain generate rate solve verify diagnose format step catalogue puzzle",
    ),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.file_stem().unwrap().to_str().unwrap() {
        // These are compiled only for tests and tools.
        "schema" | "fitting" | "mining" => Vec::new(),
        name if name.ends_with("tests") => Vec::new(),
        _ if path.is_dir() => sources(&path),
        _ => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    };
    entries.flat_map(within).collect()
}

/// What follows each `crate::`, outside comments and inline tests.
fn imports(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    paths.map(|path| path.split([':', ';', '(', ')', ' ', ',']).next().unwrap()).collect()
}

#[test]
fn imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut strays = Vec::new();
    for &(module, allowed) in LAYERS {
        for file in sources(&root.join("src").join(module)) {
            let source = fs::read_to_string(&file).unwrap();
            let is_stray =
                |used: &&str| *used != module && !allowed.split(' ').any(|it| it == *used);
            let used = imports(&source).into_iter().filter(is_stray);
            strays.extend(used.map(|used| format!("{} uses {used}", file.display())));
        }
    }
    assert_eq!(strays, [""; 0]);
}
