//! Events, for the eye and for the ear.

use gomoku_rules::{Color, Direction, OpeningRule};

use super::catalogue::{Text, sentences};
use crate::store::{
    Activity, Event, Mode, Notice, Query, Refusal, State, analysis::Edit, online::News,
};

impl Text {
    /// All that happened last.
    pub fn caption(self, state: &State) -> String {
        sentences(
            state
                .ui
                .caption
                .iter()
                .map(|event| self.event(event, state)),
        )
    }

    /// The part of that which the board, the bars and the panels do not show by themselves.
    pub fn notice_shown(self, state: &State) -> String {
        use Notice::{
            AnalysisOpened, BackToGame, LinkStarted, PracticeStarted, Redone, Reviewing, Undone,
        };
        sentences(state.ui.caption.iter().map(|event| match event {
            Event::Notice(
                AnalysisOpened | BackToGame | LinkStarted | PracticeStarted | Reviewing | Undone
                | Redone,
            ) => String::new(),
            Event::Took(session, node) if !event.is_lasting() => {
                self.overline(&session.tree.game(*node))
            }
            Event::Took(..)
            | Event::Notice(_)
            | Event::Refused(_)
            | Event::Hinted { .. }
            | Event::Advised(_)
            | Event::BestMovesAsked
            | Event::VariationsAsked
            | Event::Edited(Edit::Delete)
            | Event::AwaitsTap(_)
            | Event::ClocksRead(_)
            | Event::Online(News::Declined(_, true))
            | Event::Asked(_) => self.event(event, state),
            _ => String::new(),
        }))
    }

    /// Empty for one that has no words, or whose activity has been left.
    pub fn event(self, event: &Event, state: &State) -> String {
        let mut later = [self.online_words, self.coach].into_iter().flatten();
        if let Some(words) = later.find_map(|words| words(self, event, state)) {
            return words;
        }
        match event {
            Event::Started(setup) => {
                let is_settled = setup.mode == Mode::Computer && setup.opening == OpeningRule::Free;
                let color = is_settled.then(|| self.you_are(&self.side(&setup.color())));
                sentences([
                    self.new_game_with(&self.rules_summary(&setup.rules)),
                    color.unwrap_or_default(),
                ])
            }
            Event::Opened(session) => {
                let (game, rules) = (state.view().shown, self.rules_name(&session.setup.rules));
                let opened = [self.game_opened(&game.moves().len(), &rules)].into_iter();
                sentences(opened.chain(self.last_move_of(&game)))
            }
            Event::Took(session, node) => self.took(session, *node, state.settings().verbosity),
            Event::TookBack(session, node) => self.taken_back(session, *node),
            Event::AwaitsTap(point) => self.tap_again(point),
            Event::Refused(why) => self.refusal(why),
            Event::Notice(notice) => self.notice(*notice).into(),
            Event::Asked(query) => self.answer(*query, state),
            Event::Repeated if state.ui.caption.is_empty() => self.standing(state),
            Event::Repeated => self.caption(state),
            Event::SoundSwitched(is_on) => self.sound_switched(is_on),
            Event::Hinted { hint, .. } if matches!(&state.activity, Activity::Play(it) if it.is_at_choice()) => {
                self.hint_at_choice(hint)
            }
            Event::Hinted { hint, shows_point } => match self.hint_steps(hint) {
                (_, reason) if *shows_point => reason,
                (nudge, _) => self.hint_first_step(&nudge),
            },
            Event::Stepped => self.step(&state.view(), &[]),
            _ => String::new(),
        }
    }

    fn answer(self, query: Query, state: &State) -> String {
        let game = state.view().shown;
        let (position, board) = (game.position(), game.position().board());
        let label = |point| self.sentence(&self.point_label(point, state.scene().view().at(point)));
        match query {
            Query::Point(point) => label(point),
            Query::Last => self.last_move_of(&game).unwrap_or(self.no_moves().into()),
            Query::Around(point) => sentences([label(point), self.neighbours(board, point)]),
            Query::Lines(point) => {
                sentences(Direction::ALL.map(|it| self.line_through(board, point, it)))
            }
            Query::Line(point, direction) => self.line_through(board, point, direction),
            Query::Stones(color) => self.all_stones(position, color),
            Query::Threats => {
                sentences([Color::Black, Color::White].map(|it| self.all_threats(position, it)))
            }
            Query::Moves => self.all_moves(&game),
            Query::Status if state.exercise().is_some() => self.standing(state),
            Query::Status => {
                let (rules, opponent) = (
                    self.rules_name(&position.rules()),
                    self.opponent_name(state.setup()),
                );
                let color = state.activity.session().and_then(|it| it.player_color());
                let color = color.map(|color| self.you_are(&self.side(&color)));
                let summary = self.status(&game.moves().len(), &rules, &opponent);
                let name = self.opening_of(&game).map(|it| self.sentence(&it));
                sentences([
                    summary,
                    name.unwrap_or_default(),
                    color.unwrap_or_default(),
                    self.standing(state),
                ])
            }
        }
    }

    fn notice(self, notice: Notice) -> &'static str {
        match notice {
            Notice::Resigned => self.resigned(),
            Notice::BackToGame => self.game_restored(),
            Notice::PracticeStarted => self.practice_started(),
            Notice::LinkStarted => self.link_make_your_move(),
            Notice::LinkCopied => self.link_copied(),
            Notice::CopyFailed => self.address_is_link(),
            Notice::HintAwaited => self.thinking_headline(),
            Notice::Reviewing => self.reviewing(),
            Notice::ReviewStopped => self.review_stopped(),
            Notice::AnalysisOpened => self.analysis_opened(),
            Notice::NewStudy => self.new_study(),
            Notice::Undone => self.undone(),
            Notice::Redone => self.redone(),
            Notice::DailyDone => self.daily_done(),
            Notice::CourseFinished => self.course_finished(),
            Notice::StatsReset => self.stats_were_reset(),
            Notice::DeleteArmed => self.press_again_to_delete(),
            Notice::GameDeleted => self.game_deleted(),
        }
    }

    fn refusal(self, why: &Refusal) -> String {
        String::from(match why {
            Refusal::Turn(turn, why) => return self.bad_turn(*turn, why),
            Refusal::Wait(Some(color)) => return self.wait_for(&self.side(color)),
            Refusal::ComputerOpens(point) => return self.computer_opens(point),
            Refusal::NoSuchPoint(name) => return self.no_such_point(name),
            Refusal::NotUnderstood(words) => return self.not_understood(words),
            Refusal::Wait(None) => self.wait_for_computer(),
            Refusal::FriendsTurn => self.friends_turn(),
            Refusal::OnlyOnline => self.only_online(),
            Refusal::NothingToAnswer => self.nothing_to_answer(),
            Refusal::Online(_) | Refusal::LookingBack => "",
            Refusal::NoHelpByLink => self.no_help_by_link(),
            Refusal::GameInProgress => self.game_in_progress(),
            Refusal::NothingToChoose => self.nothing_to_choose(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::NothingToReview => self.nothing_to_review(),
            Refusal::NoHintHere => self.no_hint_here(),
            Refusal::NoKeyMoment => self.no_key_moment(),
            Refusal::StepBackFirst => self.step_back_first(),
            Refusal::AnalysisFirst => self.analysis_first(),
            Refusal::FiveInSetUp => self.no_five_in_set_up(),
            Refusal::RulesEndALine => self.rules_end_a_line(),
            Refusal::NoMoveToDelete => self.no_move_to_delete(),
            Refusal::NoSuchLine => self.no_such_line(),
            Refusal::NotInPuzzles => self.not_in_puzzles(),
            Refusal::NoPuzzleHere => self.no_puzzle_here(),
            Refusal::AlreadySolved => self.already_solved(),
            Refusal::NoStoneThatWay => self.no_stone_that_way(),
            Refusal::NoSuchRow => self.no_such_row(),
            Refusal::NoSuchColumn => self.no_such_column(),
            Refusal::NothingTyped => self.type_something(),
        })
    }
}
