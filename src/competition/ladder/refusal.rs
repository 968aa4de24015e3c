/// Why a challenge, a final or a report was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum LadderRefusal {
    /// The challenger has no bot that may play.
    NoReadyUpload,
    NoSuchOpponent {
        name: String,
        players: Vec<String>,
    },
    OwnEntry,
    /// The opponent of this name is not a program.
    Person(String),
    ChallengeWaits,
    /// The next is allowed in so many minutes.
    TooManyChallenges {
        minutes: i64,
    },
    UploadsWait(u32),
    TooFewPlayers {
        ready: usize,
        needed: usize,
    },
    NothingToReport,
}

impl std::error::Error for LadderRefusal {}
