//! The window's frames while a league has every core.

use serde_json::json;

use super::figures::Figures;
use crate::cli::output;
use crate::system::temporary::TemporaryFolder;

pub fn measure() -> anyhow::Result<Figures> {
    let home = TemporaryFolder::new("bench")?;
    let mut figures = Vec::new();
    let mut rows = Vec::new();
    for (tab, mut times) in crate::ui::time_frames(home.path())? {
        times.sort_by(f64::total_cmp);
        let [median, most, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        figures.push(json!({ "tab": tab, "medianMs": median, "percentile99Ms": most, "slowestMs": slowest }));
        rows.push([tab, format!("{median:.1}"), format!("{most:.1}"), format!("{slowest:.1}")]);
    }
    Ok((json!({ "frames": figures }), output::columns(["Tab", ">Median ms", ">99 in 100", ">Slowest"], rows)))
}
