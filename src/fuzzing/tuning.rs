use super::fuzz;
use crate::formats::tuning::{Choice, declared_in_log};

#[test]
fn fuzz_parameters_in_flags_and_logs() {
    let seeds = ["Skill Level=3,0,20,1", "power=0.5,1.6", "@parameter power 1.2 0.5 1.6\n@parameter 깊이 -3e0 -9 9 2"];
    fuzz(&seeds, |text| {
        drop(text.parse::<Choice>());
        for parameter in declared_in_log(&text.lines().map(String::from).collect::<Vec<_>>()).unwrap_or_default() {
            let middle = parameter.nearest(parameter.min.midpoint(parameter.max));
            assert!((parameter.min..=parameter.max).contains(&middle), "{parameter:?}");
        }
    });
}
