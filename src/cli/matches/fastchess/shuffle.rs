//! The order that a seed gives in fastchess. Workers share out one shuffled book by it, so it must be the very same.

const WORDS: usize = 312;

/// MT19937-64, by Nishimura and Matsumoto: C++'s `std::mt19937_64`.
struct Twister {
    state: [u64; WORDS],
    place: usize,
}

impl Twister {
    fn new(seed: u64) -> Twister {
        let mut state = [seed; WORDS];
        for index in 1..WORDS {
            let before = state[index - 1];
            state[index] = (before ^ (before >> 62)).wrapping_mul(6_364_136_223_846_793_005).wrapping_add(index as u64);
        }
        Twister { state, place: 0 }
    }

    fn draw(&mut self) -> u64 {
        const LOW_BITS: u64 = (1 << 31) - 1;
        let next = (self.place + 1) % WORDS;
        let joined = (self.state[self.place] & !LOW_BITS) | (self.state[next] & LOW_BITS);
        let mut word =
            self.state[(self.place + WORDS / 2) % WORDS] ^ (joined >> 1) ^ ((joined & 1) * 0xB502_6F5A_A966_19E9);
        self.state[self.place] = word;
        self.place = next;
        word ^= (word >> 29) & 0x5555_5555_5555_5555;
        word ^= (word << 17) & 0x71D6_7FFF_EDA6_0000;
        word ^= (word << 37) & 0xFFF7_EEE0_0000_0000;
        word ^ (word >> 43)
    }
}

pub fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut twister = Twister::new(seed);
    for place in 0..items.len() {
        let left = (items.len() - place) as u64;
        items.swap(place, place + (twister.draw() % left) as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ten_thousandth_number_is_the_one_that_the_standard_of_cpp_demands() {
        let mut twister = Twister::new(5489);
        assert_eq!(std::iter::repeat_with(|| twister.draw()).nth(9999), Some(9_981_545_732_273_789_042));
    }
}
