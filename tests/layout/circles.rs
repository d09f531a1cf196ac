//! Cargo keeps the crates in layers. This keeps the files and folders inside them in layers too.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{code_of, files_under, path_of};

/// Modules that a `#[path]` gives another name, and their files' own names.
const ALIASES: [(&str, &str); 3] = [("desktop", "x11"), ("driver", "evdev"), ("device", "alsa")];

/// The names from the crate's root down.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Every path in `code`, with `a::{b, c}` spelled out as `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    // For each open brace, the path that stands before it.
    let mut prefixes = vec![String::new()];
    let mut word = String::new();
    for character in code.chars() {
        if character.is_alphanumeric() || character == '_' || character == ':' {
            word.push(character);
            continue;
        }
        let path = prefixes.last().cloned().unwrap_or_default() + &std::mem::take(&mut word);
        if path.contains("::") {
            paths.push(path.split("::").map(String::from).collect::<Vec<_>>());
        }
        if character == '{' {
            prefixes.push(if path.ends_with("::") { path } else { String::new() });
        } else if character == '}' {
            prefixes.pop();
        }
    }
    // A prefix alone imports nothing.
    paths.retain(|path| path.last().is_some_and(|name| !name.is_empty()));
    paths
}

/// The module that `path` leads into, as `from` sees it.
fn resolve(path: &[String], from: &Module, modules: &BTreeMap<Module, String>) -> Module {
    let mut module = from.clone();
    for name in path {
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            name => {
                let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, file)| file);
                module.push(name.to_owned());
                if !modules.contains_key(&module) {
                    module.pop();
                    break;
                }
            }
        }
    }
    module
}

/// Between files; and between neighbours, where a folder counts as one.
fn imports_among(modules: &BTreeMap<Module, String>) -> [Imports; 2] {
    let mut between_files = Imports::new();
    let mut between_neighbours = Imports::new();
    for (from, code) in modules {
        for path in paths_in(code) {
            let to = resolve(&path, from, modules);
            if let Some(parting) = from.iter().zip(&to).position(|(first, second)| first != second) {
                between_neighbours
                    .entry(from[..=parting].to_vec())
                    .or_default()
                    .insert(to[..=parting].to_vec());
            }
            if to != *from {
                between_files.entry(from.clone()).or_default().insert(to);
            }
        }
    }
    [between_files, between_neighbours]
}

/// Each import from which there is a way back.
fn circles(modules: &BTreeMap<Module, String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for imports in imports_among(modules) {
        for (from, targets) in &imports {
            for to in targets {
                let mut reached = BTreeSet::new();
                let mut waiting = vec![to];
                while let Some(module) = waiting.pop() {
                    if reached.insert(module) {
                        waiting.extend(imports.get(module).into_iter().flatten());
                    }
                }
                if reached.contains(from) {
                    found.insert(format!("{} -> {}", from.join("::"), to.join("::")));
                }
            }
        }
    }
    found
}

fn module(name: &str) -> Module {
    name.split('/').filter(|&part| part != "mod" && part != "lib").map(String::from).collect()
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let mut found = Vec::new();
    for name in [
        "raster",
        "engine",
        "cabinet",
        "host",
        "tutor",
        "web",
        "games/lessons",
        "games/pacman_city",
        "games/polygon_escape",
    ] {
        let folder = path_of("src").join(name);
        let mut modules = BTreeMap::new();
        for file in files_under(&folder) {
            let inside = file.strip_prefix(&folder).unwrap().with_extension("");
            modules.insert(module(&inside.to_string_lossy().replace('\\', "/")), code_of(&file));
        }
        found.extend(circles(&modules).iter().map(|import| format!("{name}: {import}")));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn circles_are_found_between_files_and_between_folders() {
    let among = |files: &[(&str, &str)]| {
        let modules = files.iter().map(|&(name, code)| (module(name), code.to_owned())).collect();
        Vec::from_iter(circles(&modules))
    };
    assert_eq!(among(&[("a", "use crate::{b::B, c};"), ("b", "super::a::go();")]), ["a -> b", "b -> a"]);
    assert_eq!(among(&[("a/mod", "use b::B;"), ("a/b", "use super::A;")]), ["a -> a::b", "a::b -> a"]);
    let folders = [("a/mod", ""), ("a/x", "use crate::b::B;"), ("a/y", ""), ("b", "use crate::a::y::Y;")];
    assert_eq!(among(&folders), ["a -> b", "b -> a"]);
    assert!(among(&folders[..3]).is_empty());
}
