//! A program's own source, which it carries for F1.

use std::io::Read;

use ppmd_rust::Ppmd7Decoder;

#[derive(Clone, Copy)]
pub struct SourceFiles {
    names: &'static [&'static str],
    packed: &'static [u8],
    /// A file is shown if its name starts with one of these.
    prefixes: &'static [&'static str],
}

pub struct SourceFile {
    pub name: &'static str,
    pub text: String,
}

impl SourceFiles {
    pub const NONE: SourceFiles = SourceFiles::new(&[], &[]);

    /// `packed` is as [`packer::pack`] writes it.
    pub const fn new(names: &'static [&'static str], packed: &'static [u8]) -> SourceFiles {
        SourceFiles { names, packed, prefixes: &[""] }
    }

    /// For one of several programs that share a list.
    pub const fn only(self, prefixes: &'static [&'static str]) -> SourceFiles {
        SourceFiles { prefixes, ..self }
    }

    /// `None` if there are none, or no memory to unpack them in.
    pub fn unpack(self) -> Option<Vec<SourceFile>> {
        let &[order, mebibytes, ref compressed @ ..] = self.packed else { return None };
        let mut decoder = Ppmd7Decoder::new(compressed, order.into(), u32::from(mebibytes) << 20).ok()?;
        let mut all = String::new();
        decoder.read_to_string(&mut all).ok()?;
        let files = self.names.iter().zip(all.split('\0'));
        let shown = files.filter(|(name, _)| self.prefixes.iter().any(|prefix| name.starts_with(prefix)));
        Some(shown.map(|(name, text)| SourceFile { name, text: text.to_owned() }).collect())
    }
}
