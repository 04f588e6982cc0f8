//! The stored forms of games and preferences. They change only with a new format version.
//! They also go to the archive's worker as bincode, which cannot skip a field.

use gomoku_engine::Level;
use gomoku_rules::{
    Color, Ending, NodeId, OpeningRule, Position, RuleSet, TimeControl, Tree, Turn,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::store::{
    GameCopy, GameId, GameResult, Header, Kind, Mode, OnlineGame, Session, Setup,
    profile::{Prefs, Settings},
};

pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// What an envelope holds, unless it is damaged or from a newer version.
pub fn open<T: DeserializeOwned>(text: &str, newest: u32) -> Option<T> {
    let envelope: Envelope<T> = serde_json::from_str(text).ok()?;
    (envelope.version <= newest).then_some(envelope.data)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPrefs {
    choices: StoredSetup,
    settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StoredSetup {
    mode: Mode,
    /// The colour that the player starts with.
    color: Color,
    level: Level,
    rules: RuleSet,
    swap2: bool,
    /// Any other rule.
    opening: Option<OpeningRule>,
    /// With the mode of two players, which a tab of format 1 can read.
    #[serde(default)]
    online: bool,
    clock: Option<TimeControl>,
}

/// The main line of a game, or all of a study. It is unchecked until it is [opened](Self::open).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    id: GameId,
    kind: Kind,
    setup: StoredSetup,
    start: Position,
    turns: Vec<Turn>,
    /// How many of the turns stand. The rest were taken back, and can be redone.
    cursor: usize,
    abandoned: bool,
    assisted: bool,
    updated_at: u64,
    header: StoredHeader,
    /// Format 1 has none.
    revision: Option<u64>,
    /// A study's, [packed](Tree::pack). Lists make do with its turns.
    tree: Option<String>,
    #[serde(default)]
    spent: Vec<u32>,
    online: Option<OnlineGame>,
}

/// Why the loser of a declared result lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cause {
    Resignation,
    Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredHeader {
    title: Option<String>,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    comment: Option<String>,
    /// Format 1 has none.
    pass: Option<usize>,
    declared: Option<GameResult>,
    cause: Option<Cause>,
}

/// A write in the journal, or on its way to or from the archive.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredCopy {
    Game(Box<StoredGame>),
    /// The id, the revision, and whether format 1 made it.
    Deleted(GameId, u64, bool),
}

impl StoredGame {
    /// Ids are keys in the archive, where they are JavaScript numbers. Revisions need room to rise.
    const LIMIT: u64 = 1 << 53;

    /// None for a deleted game.
    pub fn of(copy: &GameCopy) -> Option<Self> {
        let session = copy.session.as_ref()?;
        let Header {
            title,
            black,
            white,
            date,
            comment,
            pass,
        } = session.header.clone();
        let declared = session.declared.map(|ending| match ending.winner() {
            Some(Color::Black) => GameResult::Black,
            Some(Color::White) => GameResult::White,
            None => GameResult::Draw,
        });
        let cause = match session.declared {
            Some(Ending::Resignation(_)) => Some(Cause::Resignation),
            Some(Ending::Time(_)) => Some(Cause::Time),
            _ => None,
        };
        Some(Self {
            id: session.id,
            kind: session.kind,
            setup: session.setup.into(),
            start: *session.tree.start(),
            turns: session.tree.turns(session.tree.end(NodeId::ROOT)),
            cursor: session.turns().len(),
            abandoned: session.is_abandoned,
            assisted: session.is_assisted,
            updated_at: session.played_at,
            header: StoredHeader {
                title,
                black,
                white,
                date,
                comment,
                pass,
                declared,
                cause,
            },
            revision: (!copy.is_legacy).then_some(copy.revision),
            tree: (session.kind == Kind::Analysis).then(|| session.tree.pack()),
            spent: session.spent.clone(),
            online: session.online.clone(),
        })
    }

    /// Only its main line, which is quick to open whatever the study's size. Never store that.
    pub fn abridged(self) -> Self {
        Self { tree: None, ..self }
    }

    /// As [`open`](Self::open), for one from a file: every branch must obey the rules too.
    pub fn open_checked(self) -> Option<GameCopy> {
        let is_sound =
            |it: &Session| it.kind != Kind::Analysis || it.tree.under(it.setup.rules).is_some();
        self.open()
            .filter(|copy| copy.session.as_deref().is_none_or(is_sound))
    }

    /// The game, if every turn of its main line obeys the rules.
    pub fn open(self) -> Option<GameCopy> {
        let (id, setup) = (self.id, Setup::from(self.setup));
        let revision = self.revision.unwrap_or(self.updated_at);
        let is_in_range = id.max(revision).max(self.updated_at) < Self::LIMIT;
        let tree = Tree::replay(self.start, setup.opening, &self.turns).ok();
        let mut tree = tree.filter(|_| is_in_range && self.start.rules() == setup.rules)?;
        if let Some(packed) = self.tree.filter(|_| self.kind == Kind::Analysis) {
            let whole = Tree::unpack(self.start, &packed);
            tree = whole.filter(|it| it.turns(it.end(NodeId::ROOT)) == self.turns)?;
        }
        let StoredHeader {
            title,
            black,
            white,
            date,
            comment,
            pass,
            declared,
            cause,
        } = self.header;
        let won_by = |winner: Color| match cause {
            Some(Cause::Resignation) => Ending::Resignation(!winner),
            Some(Cause::Time) => Ending::Time(!winner),
            None => Ending::Awarded(winner),
        };
        let session = Session {
            head: *tree.path(tree.end(NodeId::ROOT)).get(self.cursor)?,
            is_abandoned: self.abandoned,
            is_assisted: self.assisted,
            declared: declared.map(|result| match result {
                GameResult::Black => won_by(Color::Black),
                GameResult::White => won_by(Color::White),
                _ => Ending::Agreement,
            }),
            played_at: self.updated_at,
            spent: self.spent,
            online: self.online,
            header: Header {
                title,
                black,
                white,
                date,
                comment,
                pass,
            },
            ..Session::holding(id, self.kind, setup, tree)
        };
        let (is_legacy, session) = (self.revision.is_none(), Some(session.into()));
        Some(GameCopy {
            id,
            revision,
            is_legacy,
            session,
        })
    }
}

impl Serialize for GameCopy {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let deleted = StoredCopy::Deleted(self.id, self.revision, self.is_legacy);
        let game = StoredGame::of(self).map(|game| StoredCopy::Game(game.into()));
        game.unwrap_or(deleted).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameCopy {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredCopy::deserialize(deserializer)? {
            StoredCopy::Game(game) => game
                .open()
                .ok_or_else(|| serde::de::Error::custom("a game breaks the rules")),
            StoredCopy::Deleted(id, revision, is_legacy) => Ok(Self {
                id,
                revision,
                is_legacy,
                session: None,
            }),
        }
    }
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        let online = setup.mode == Mode::Online;
        Self {
            mode: if online { Mode::TwoPlayers } else { setup.mode },
            color: setup.color(),
            level: setup.level,
            rules: setup.rules,
            swap2: setup.opening == OpeningRule::Swap2,
            opening: Some(setup.opening)
                .filter(|it| !matches!(it, OpeningRule::Free | OpeningRule::Swap2)),
            online,
            clock: setup.clock,
        }
    }
}

impl From<StoredSetup> for Setup {
    fn from(stored: StoredSetup) -> Self {
        let mut setup = Self::default().playing(stored.color);
        (setup.mode, setup.level, setup.rules) = (stored.mode, stored.level, stored.rules);
        setup.clock = stored.clock;
        if stored.online {
            setup.mode = Mode::Online;
        }
        setup.opening = stored.opening.unwrap_or_default();
        if stored.swap2 {
            setup.opening = OpeningRule::Swap2;
        }
        setup
    }
}

impl From<Prefs> for StoredPrefs {
    fn from(Prefs { choices, settings }: Prefs) -> Self {
        let choices = choices.into();
        Self { choices, settings }
    }
}

impl From<StoredPrefs> for Prefs {
    fn from(StoredPrefs { choices, settings }: StoredPrefs) -> Self {
        let choices = choices.into();
        Self { choices, settings }
    }
}
