//! A 64-bit FNV-1a digest. Unlike the standard library's hasher, it is the same
//! in every release and on every machine, so it may be stored.

#[derive(Clone, Copy, Debug)]
pub struct Digest(u64);

impl Digest {
    const PRIME: u64 = 0x0100_0000_01b3;

    pub const EMPTY: Digest = Digest(0xcbf2_9ce4_8422_2325);

    pub fn bytes(self, bytes: &[u8]) -> Digest {
        Digest(bytes.iter().fold(self.0, |state, &byte| (state ^ u64::from(byte)).wrapping_mul(Self::PRIME)))
    }

    pub fn numbers(self, numbers: &[u64]) -> Digest {
        numbers.iter().fold(self, |digest, number| digest.bytes(&number.to_le_bytes()))
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_published_test_vector() {
        assert_eq!(super::Digest::EMPTY.bytes(b"foobar").finish(), 0x8594_4171_f739_67e8);
    }
}
