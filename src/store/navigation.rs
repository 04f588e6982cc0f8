//! Going from one activity to another.

use std::rc::Rc;

use gomoku_rules::{Game, Point, Turn};

use super::{
    activity::{Activity, Forward},
    alert::Alert,
    analysis::Analysing,
    context::{Context, Reduced, refusal},
    destination::{Destination, Pick, Place},
    event::{Event, Notice, Refusal, Spot},
    game::{GameId, GameResult, Kind, Mode, Player, Session, Setup},
    online::Online,
    play::{self, Play},
    profile::Profile,
    puzzle::{self, Exercise, Puzzles},
    study::{Reviewing, Study, Tool},
    ui,
};

impl Activity {
    /// What a tab showed before a reload, as far as the profile holds its games.
    pub(super) fn at(place: Place, profile: &Profile) -> Self {
        let session = |id| profile.games.session(id).cloned();
        if let Some((id, is_reviewed)) = place.studied
            && let Some(session) = session(id)
        {
            let tool = if is_reviewed {
                Tool::Review(Reviewing::default())
            } else {
                Tool::Replay
            };
            return Self::Study(Study::new(session, tool, place.played));
        }
        let left = place.left;
        let play = place.played.and_then(session).map(Play::new);
        play.map_or(Self::Setup, |play| Self::playing(Play { left, ..play }))
    }

    /// An online game goes on at its table.
    fn playing(play: Play) -> Self {
        match &play.session.online {
            Some(game) => Self::Online(Online::at(Some(game.address.clone()))),
            None => Self::Play(play),
        }
    }

    pub(super) fn place(&self, own: Option<GameId>) -> Place {
        let mut place = Place {
            own,
            ..Place::default()
        };
        match self {
            Self::Play(play) => (place.played, place.left) = (Some(play.session.id), play.left),
            Self::Study(study) => {
                let is_reviewed = matches!(study.tool, Tool::Review(_));
                (place.played, place.studied) =
                    (study.origin, Some((study.session.id, is_reviewed)));
            }
            Self::Analysis(it) => {
                (place.played, place.studied) = (it.origin, Some((it.study.id, false)));
            }
            Self::Online(_) => place.played = self.session().map(|it| it.id),
            Self::Puzzle(_) => place.played = own,
            Self::Setup => {}
        }
        place
    }

    /// What follows `#` in the address that shows this to anyone. Most games have none.
    pub fn fragment(&self) -> Option<String> {
        if let Self::Puzzle(puzzles) = self {
            let name = puzzles.exercise().map_or("next".into(), Exercise::name);
            return Some(format!("puzzles/{name}"));
        }
        if let Self::Online(online) = self {
            return online.address.clone();
        }
        let session = self.session()?;
        match (self, session.kind) {
            (Self::Analysis(analysing), _) => Some(analysing.fragment()),
            (_, Kind::Analysis) => Some(session.analysis_fragment(usize::MAX)),
            (_, Kind::Link) => Some(session.link(session.head).to_string()),
            _ => None,
        }
    }

    pub(super) fn go(
        &mut self,
        destination: Destination,
        forward: Forward,
        cx: &mut Context,
    ) -> Reduced {
        let played = self.place(None).played;
        let page = cx.ui.page.take();
        cx.ui.shared_study = None;
        if let Some(it) = self.analysis() {
            cx.ui.analysed = Some((it.study.id, it.fragment()));
        }
        // What was wrong with an address goes with it.
        cx.ui
            .alert
            .take_if(|alert| matches!(alert, Alert::BrokenLink(_) | Alert::NoSuchPuzzle));
        match destination {
            Destination::Page(page) => cx.ui.page = Some(page),
            // From a link, the browser's Back button returns to the game behind it.
            Destination::Home
                if page.is_some() && self.session().is_some_and(|it| it.kind != Kind::Analysis) => {
            }
            Destination::Home if self.fragment().is_none() && self.online().is_none() => {}
            Destination::Home => *self = own_game(cx.profile),
            Destination::Fallback => (*self, cx.ui.page) = (own_game(cx.profile), page),
            Destination::Setup => {
                cx.profile.own = cx.profile.game_in_progress().map(|own| own.id);
                (*self, cx.ui.online_game) = (Self::Setup, None);
                cx.emit(Event::Focus(Spot::Setup));
            }
            Destination::OwnGame if cx.profile.own_game().is_none() => cx.go(Destination::Setup),
            Destination::OwnGame => {
                *self = own_game(cx.profile);
                cx.emit(Notice::BackToGame);
                arrive(cx);
            }
            Destination::NewGame(setup, first) => self.start(setup, first, cx)?,
            Destination::Play(session) => {
                cx.profile.own = (session.kind == Kind::Counted)
                    .then_some(session.id)
                    .or(cx.profile.own);
                *self = Self::playing(Play {
                    has_seen_result: true,
                    ..Play::new(session)
                });
            }
            Destination::Practice(game, setup, first) => self.practise(&game, setup, first, cx)?,
            Destination::Stored(copy) => {
                let id = copy.id;
                cx.profile.take(copy, false);
                let session = cx
                    .profile
                    .games
                    .session(id)
                    .ok_or(Refusal::NothingToReview)?
                    .clone();
                if !session.is_in_progress() || session.online.is_none() {
                    opened(&session, cx);
                }
                cx.go(match session.kind {
                    Kind::Analysis => Destination::Analysis(session, usize::MAX),
                    _ if session.is_in_progress() => Destination::Play(session),
                    _ => Destination::Replay(session),
                });
            }
            Destination::Link(link) if self.fragment() == Some(link.to_string()) => {}
            Destination::Link(link) => {
                let play = play::receive(&link, cx);
                opened(&play.session, cx);
                *self = Self::Play(play);
            }
            Destination::Online(address) if self.fragment().as_ref() == Some(&address) => {}
            Destination::Online(address) => *self = Self::Online(Online::at(Some(address))),
            Destination::Replay(session) => {
                *self = Self::Study(Study::new(session, Tool::Replay, None));
                arrive(cx);
            }
            Destination::Review(session) => {
                *self = Self::Study(Study::new(
                    session,
                    Tool::Review(Reviewing::default()),
                    played,
                ));
                cx.emit(Notice::Reviewing);
            }
            Destination::Analysis(game, shown)
                if self
                    .analysis()
                    .is_some_and(|it| it.fragment() == game.analysis_fragment(shown)) => {}
            Destination::Analysis(game, shown) => {
                *self = Self::Analysis(Analysing::open(&game, shown, played, cx.profile));
                cx.emit(Notice::AnalysisOpened);
                cx.emit(Event::Focus(Spot::Board));
            }
            Destination::SharedStudy(line, fragment) => {
                self.go(Destination::Analysis(line, usize::MAX), forward, cx)?;
                cx.ui.shared_study = Some(fragment);
            }
            Destination::Puzzle(pick) => {
                if !matches!(self, Self::Puzzle(_)) {
                    *self = Self::Puzzle(Puzzles::Waiting(Pick::Current));
                }
                forward(self, puzzle::Action::Open(pick).into(), cx)?;
            }
        }
        Ok(())
    }

    /// Starts a counted game, which leaves the one before, or else makes an invite.
    fn start(&mut self, setup: Option<Setup>, first: Option<Point>, cx: &mut Context) -> Reduced {
        cx.profile.prefs.choices = setup.unwrap_or(cx.profile.prefs.choices);
        let last = cx.profile.own_game().map(|own| own.setup);
        let setup = setup.or(last).unwrap_or(cx.profile.prefs.choices);
        cx.ui.online_game = None;
        if setup.mode == Mode::Online {
            *self = Self::Online(Online::at(None));
            return Ok(());
        }
        cx.emit(Event::Started(setup));
        let left = cx.profile.game_in_progress().cloned().map(|own| {
            let left = cx.save(Session {
                is_abandoned: true,
                ..Session::clone(&own)
            });
            if left.result() == GameResult::Loss {
                cx.emit(Notice::Resigned);
            }
            left.id
        });
        let session = cx.save(Session::new(
            cx.profile.fresh_id(cx.stamp),
            Kind::Counted,
            setup,
        ));
        cx.profile.own = Some(session.id);
        let left = left.or(self.place(None).left);
        self.begin(
            Play {
                left,
                ..Play::new(session)
            },
            first,
            cx,
        )
    }

    /// Starts a practice game.
    fn practise(
        &mut self,
        game: &Game,
        setup: Setup,
        first: Option<Point>,
        cx: &mut Context,
    ) -> Reduced {
        match first {
            Some(point) => game
                .clone()
                .play(point)
                .map_err(refusal(Turn::Stone(point)))?,
            None if game.outcome().is_some() => return Err(Refusal::StepBackFirst),
            None => cx.emit(Event::Focus(Spot::Board)),
        }
        let id = cx.profile.fresh_id(cx.stamp);
        let session = cx.save(Session::holding(id, Kind::Practice, setup, game.into()));
        cx.emit(Notice::PracticeStarted);
        self.begin(Play::new(session), first, cx)
    }

    fn begin(&mut self, play: Play, first: Option<Point>, cx: &mut Context) -> Reduced {
        let may_move = play.session.awaited() == Some(Player::Local);
        *self = Self::Play(play);
        cx.emit(Event::Standing);
        match first {
            Some(point) if may_move => {
                self.reduce_game(play::Action::Turn(Turn::Stone(point)).into(), cx)
            }
            Some(point) => Err(Refusal::ComputerOpens(point)),
            None => Ok(()),
        }
    }
}

fn own_game(profile: &Profile) -> Activity {
    let own = profile.own_game().cloned();
    own.map_or(Activity::Setup, |own| Activity::Play(Play::new(own)))
}

fn opened(session: &Rc<Session>, cx: &mut Context) {
    cx.ui.reduce(ui::Action::Show(None));

    cx.emit(Event::Opened(session.clone()));
    arrive(cx);
}

fn arrive(cx: &mut Context) {
    cx.emit(Event::Standing);
    cx.emit(Event::Focus(Spot::Board));
}
