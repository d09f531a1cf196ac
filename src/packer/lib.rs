//! Compresses source files as their crate is compiled.
//!
//! As plain text they would be a quarter of what a browser downloads, and PPMd leaves a third less of them than gzip.

use std::error::Error;
use std::fs;
use std::io::Write;

use ppmd_rust::Ppmd7Encoder;
use proc_macro::{Literal, TokenStream, TokenTree};

/// How many letters back the model looks, and the memory that it may take.
const ORDER: u8 = 8;
const MODEL_MEBIBYTES: u8 = 16;

/// The bytes that the engine's `SourceFiles` unpacks: the two numbers above, and then the named files, compressed,
/// with a zero after each. They lie beside the file in which the first is named.
#[proc_macro]
pub fn pack(names: TokenStream) -> TokenStream {
    let code =
        expand(&literals(names)).unwrap_or_else(|why| format!("compile_error!({:?})", why.to_string()));
    code.parse().expect("it is made of literals")
}

fn literals(tokens: TokenStream) -> Vec<Literal> {
    let within = |token| match token {
        TokenTree::Literal(literal) => vec![literal],
        TokenTree::Group(group) => literals(group.stream()),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(within).collect()
}

fn expand(names: &[Literal]) -> Result<String, Box<dyn Error>> {
    // An editor's analyser does not say which file it is in.
    let Some(caller) = names.first().and_then(|name| name.span().local_file()) else {
        return Ok("&[]".into());
    };
    let mut encoder =
        Ppmd7Encoder::new(vec![ORDER, MODEL_MEBIBYTES], ORDER.into(), u32::from(MODEL_MEBIBYTES) << 20)?;
    // Including each file, unused, tells Cargo to compile again when it changes.
    let mut includes = String::new();
    for name in names {
        let path = std::path::absolute(caller.with_file_name(name.to_string().trim_matches('"')))?;
        encoder.write_all(&fs::read(&path).map_err(|why| format!("{}: {why}", path.display()))?)?;
        encoder.write_all(&[0])?;
        includes += &format!("const _: &str = include_str!({path:?});");
    }
    Ok(format!("{{ {includes} {} }}", Literal::byte_string(&encoder.finish(true)?)))
}
