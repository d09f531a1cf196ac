//! A program's own source, which it carries for F1.

use std::io::Read;

use ppmd_rust::Ppmd7Decoder;

/// For [`Label::source`](super::Label::source): embeds the named files, which lie beside the one that calls this.
#[macro_export]
macro_rules! source_files {
    ($($name:literal),* $(,)?) => {
        $crate::game::SourceFiles { names: &[$($name),*], packed: $crate::game::pack!($($name),*) }
    };
}

#[derive(Clone, Copy)]
pub struct SourceFiles {
    pub names: &'static [&'static str],
    /// As [`packer::pack`] writes them.
    pub packed: &'static [u8],
}

impl SourceFiles {
    pub const NONE: SourceFiles = SourceFiles { names: &[], packed: &[] };

    /// The text of each. `None` if there are none, or no memory to unpack them in.
    pub fn unpack(self) -> Option<Vec<String>> {
        let &[order, mebibytes, ref compressed @ ..] = self.packed else { return None };
        let mut decoder = Ppmd7Decoder::new(compressed, order.into(), u32::from(mebibytes) << 20).ok()?;
        let mut all = String::new();
        decoder.read_to_string(&mut all).ok()?;
        Some(all.split_terminator('\0').map(String::from).collect())
    }
}
