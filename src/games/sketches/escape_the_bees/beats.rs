//! The steps of the story, in order.

use super::Serialize;

/// A click hurries these along, for anyone who has heard it all before.
#[rustfmt::skip]
pub const CHATTER: [Beat; 10] = [
    Beat::Welcome, Beat::Encouragement, Beat::Correct, Beat::BigDie,
    Beat::Language, Beat::English, Beat::Bathroom, Beat::Pondering, Beat::Reply, Beat::Offence,
];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    // On the table.
    Ball,
    Unfolding,
    Welcome,
    Rolling,
    Moving,
    Encouragement,
    Question,
    Banned,
    Correct,
    BigDie,
    BigRoll,
    Overshooting,
    Broken,
    // In space.
    Adrift,
    Meteorites,
    // On the meteorite.
    Landing,
    Language,
    Teapot,
    English,
    Bathroom,
    Pondering,
    Choice,
    Reply,
    Offence,
    Boarding,
    // At war.
    Fight,
    MartianDies,
    BallDies,
    Drafting,
    Peace,
}
