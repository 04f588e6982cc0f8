//! The analysis board, and setting stones up on it.

use gomoku_rules::{Color, Game, Point, Position};

use super::Change;
use crate::{
    speech,
    store::{Cue, Edit, Kind, Screen, Session, Setup, Spot},
    text,
};

impl Change {
    /// Takes the whole game along, so that it can be stepped through.
    pub(super) fn analyse_shown(&mut self) {
        let (game, shown) = (
            self.state.whole_game(),
            self.state.shown_game().moves().len(),
        );
        self.note_help();
        self.open_analysis(&game);
        self.state.viewing = (shown < game.moves().len()).then_some(shown);
    }

    pub(super) fn open_analysis(&mut self, game: &Game) {
        self.state.screen = Screen::Play;
        if !(self.state.is_analysing() && self.state.whole_game() == *game) {
            self.show(analysis(self.fresh_id(), game).into());
            self.say(text::analysis_opened());
            self.cue(Cue::Focus(Spot::Board));
        }
    }

    /// Puts another game on the analysis board.
    pub(super) fn replace_analysis(&mut self, game: &Game) {
        self.state.tab.study = Some(analysis(self.state.session().id, game).into());
        self.state.viewing = None;
    }

    /// Takes a click as setting a stone down or picking it up, and says whether it was that.
    pub(super) fn paint(&mut self, point: Point) -> bool {
        let brush = self.state.coaching.brush;
        if brush.is_some() {
            let stone = self.state.shown_game().position().board().at(point);
            self.edit(Edit::Put(point, brush.filter(|_| stone != brush)));
        }
        brush.is_some()
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        if !self.state.is_analysing() {
            return self.say(text::analysis_first());
        }
        let position = *self.state.shown_game().position();
        let (mut rules, mut turn) = (position.rules(), position.turn());
        let mut stones = [Color::Black, Color::White]
            .map(|color| (color, Vec::from_iter(position.board().stones(color))));
        let words = match edit {
            Edit::Brush(brush) => {
                self.state.coaching.brush = brush;
                self.state.coaching.lines = Default::default();
                return match brush {
                    Some(color) => self.say(text::setting_up_stones(&text::stone_color(&color))),
                    None => self.cue(Cue::SayStanding),
                };
            }
            Edit::Put(point, stone) => {
                for (color, points) in &mut stones {
                    points.retain(|&other| other != point);
                    points.extend((stone == Some(*color)).then_some(point));
                }
                match stone {
                    Some(color) => text::placed(&text::side(&color), &point),
                    None => text::removed(&point),
                }
            }
            Edit::Turn(color) => {
                turn = color;
                text::sentence(&text::to_move(&text::side(&color)))
            }
            Edit::Rules(chosen) => {
                rules = chosen;
                speech::rules_summary(rules)
            }
            Edit::Clear => {
                stones.iter_mut().for_each(|(_, points)| points.clear());
                text::board_cleared().to_owned()
            }
        };
        let Ok(start) = Position::set_up(rules, &stones[0].1, &stones[1].1, turn) else {
            return self.say(text::no_five_in_set_up());
        };
        self.replace_analysis(&start.into());
        self.say(words);
    }
}

fn analysis(id: u64, game: &Game) -> Session {
    Session::holding(id, Kind::Analysis, Setup::two_players(), game)
}
