//! A bot's code beside the board.

use super::following::Following;
use super::test_positions::PositionsPanel;
use super::tuning::TuningPanel;
use super::versions::VersionsPanel;

#[derive(Default)]
pub struct Workbench {
    pub following: Following,
    pub positions: PositionsPanel,
    pub versions: VersionsPanel,
    pub tuning: TuningPanel,
}
