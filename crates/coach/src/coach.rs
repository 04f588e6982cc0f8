//! What the coach's opinions rest on.

use gomoku_engine::Net;

/// A coach with a net of the caller's choosing. The functions of the same names use the
/// [standard one](Net::standard).
///
/// ```
/// use gomoku_coach::Coach;
/// use gomoku_rules::{Game, Point, RuleSet};
///
/// let hint = Coach::with_net(None).hint(&Game::new(RuleSet::Renju)).finish();
/// assert_eq!(hint.map(|hint| hint.stone.point), Some(Point::CENTER));
/// ```
#[derive(Clone)]
pub struct Coach {
    pub(crate) net: Option<Net>,
}

impl Coach {
    /// With none, its opinions are the fitted evaluation's. What it proves is as sound either way.
    pub const fn with_net(net: Option<Net>) -> Self {
        Self { net }
    }

    pub(crate) fn standard() -> Self {
        Self::with_net(Net::standard())
    }
}
