//! The events of clocks, openings, a review, the analysis board and a puzzle, whose words are in the later download.

use super::catalogue::{Text, sentences};
use crate::store::{
    Activity, Event, State,
    analysis::Analysing,
    puzzle::{Exercise, Phase},
    study::{Reviewing, Study, Tool},
};

/// The type of [`Text::coaching`].
pub type Coaching = fn(Text, &Event, &State) -> Option<String>;

impl Text {
    /// None for an event that the activity in front has no words of its own for.
    pub fn coaching(self, event: &Event, state: &State) -> Option<String> {
        match *event {
            Event::LowTime(seconds) => return Some(self.low_time(&seconds)),
            Event::ClocksRead(now) => return Some(self.both_clocks(state, now)),
            _ => {}
        }
        if let Some(words) = self.in_opening(event, state) {
            return Some(words);
        }
        match &state.activity {
            Activity::Study(Study {
                tool: Tool::Review(it),
                ..
            }) => self.in_review(event, it, state),
            Activity::Analysis(analysing) => self.in_analysis(event, analysing, state),
            _ => self.in_puzzle(event, state.exercise()?, state),
        }
    }

    fn in_review(self, event: &Event, reviewing: &Reviewing, state: &State) -> Option<String> {
        Some(match event {
            Event::Stepped | Event::Challenged | Event::Judged(_) => {
                let Some(remark) = self.remark(reviewing, &state.view()) else {
                    return Some(self.step(&state.view(), reviewing.report.standings()));
                };
                let title =
                    (*event == Event::Stepped).then(|| self.labelled(&remark.place, &remark.title));
                sentences([title.unwrap_or_default(), remark.words, remark.small_print])
            }
            Event::ReviewFinished(count) => self.review_finished(count),
            _ => return None,
        })
    }

    fn in_analysis(self, event: &Event, analysing: &Analysing, state: &State) -> Option<String> {
        Some(match event {
            Event::BestMovesAsked => self.best_moves(&analysing.search),
            Event::Reached => self.node(analysing, false),
            Event::VariationsAsked => self.node(analysing, true),
            Event::BrushTaken(brush) => self.brush_taken(*brush),
            Event::Edited(edit) => self.edited(edit),
            Event::LineShown(line) => {
                let first = state.view().shown.position().turn();
                self.the_line(&self.side(&first), &self.listed(line))
            }
            _ => return None,
        })
    }

    fn in_puzzle(self, event: &Event, exercise: &Exercise, state: &State) -> Option<String> {
        let puzzle = &exercise.puzzle;
        Some(match event {
            Event::PuzzleOpened => self.whole_puzzle(exercise),
            Event::Instructed if exercise.phase != Phase::Solved => self.task(puzzle),
            Event::PuzzleRestarted => self.puzzle_restarted(&self.task(puzzle)),
            Event::Ruled(point, ruling) => self.ruling(puzzle, *point, ruling),
            Event::PuzzleHinted(None) => {
                let warning = exercise
                    .is_at_stake(&state.profile.progress)
                    .then(|| self.hint_costs_rating().into());
                sentences([self.motif_hint(puzzle), warning.unwrap_or_default()])
            }
            Event::PuzzleHinted(Some(point)) => self.try_point(point),
            Event::LineShown(line) => {
                self.the_line(&self.side(&exercise.color()), &self.listed(line))
            }
            &Event::Rated(old, new) => self.rating_changed(&(new > old), &new.abs_diff(old), &new),
            _ => return None,
        })
    }
}
