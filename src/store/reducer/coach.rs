//! Hints, and reviewing a game.

use std::rc::Rc;

use gomoku_rules::Point;

use super::Change;
use crate::{
    speech,
    store::{
        Advice, Attempt, Coach, Coaching, Cue, Refusal, Report, Session, Sound, Spot, Step, Turn,
    },
    text,
};

impl Change {
    pub(super) fn coach(&mut self, request: Coach) {
        match request {
            Coach::Hint => self.hint(),
            Coach::Review => self.review(),
            Coach::Stop => {
                Rc::make_mut(&mut self.state.coaching.report).is_finished = true;
                self.keep_mistakes(&self.state.coaching.report.clone());
                self.say(text::review_stopped());
                self.cue(Cue::Focus(Spot::Coach));
            }
            Coach::NextMoment => self.next_moment(),
            Coach::TryAgain => self.try_again(),
            Coach::Analyse => self.analyse_shown(),
            Coach::Close if self.state.is_analysing() => self.close_study(),
            Coach::Close => {
                self.state.tab.reviewing = false;
                self.state.coaching = Coaching::default();
                self.state.viewing = None;
                self.cue(Cue::SayStanding);
                self.cue(Cue::Focus(Spot::Board));
            }
        }
    }

    pub(super) fn advise(&mut self, advice: &Advice) {
        let coaching = &mut self.state.coaching;
        match advice.clone() {
            Advice::Review(report) => self.take_report(report),
            Advice::Ruling(works, remark) => {
                let words = speech::remark(&remark);
                coaching.attempt = Some(Attempt::Judged { works, remark });
                self.say(words);
                self.cue(Cue::Play(if works { Sound::Win } else { Sound::Stone }));
            }
            Advice::Hint(nudge, remark) => {
                coaching.hint.get_or_insert_default().advice = Some((nudge, remark));
                self.say_hint();
            }
            Advice::Graded(grade, remark) => self.take_grade(grade, remark),
            // A search that was interrupted starts again, and first has to catch up.
            Advice::Analysis(lines) if lines.round < coaching.lines.round => {}
            Advice::Analysis(lines) => coaching.lines = lines.into(),
        }
    }

    /// Takes a stone placed at a key moment as a try, and says whether it was one.
    pub(super) fn try_point(&mut self, point: Point) -> bool {
        let Some(insight) = self.state.insight().filter(|it| it.challenge.is_some()) else {
            return false;
        };
        match self
            .state
            .whole_game()
            .truncated(insight.step - 1)
            .play(point)
        {
            Ok(()) => self.state.coaching.attempt = Some(Attempt::Judging(point)),
            Err(why) => {
                self.state.coaching.attempt = Some(Attempt::Choosing);
                self.refuse(Turn::Stone(point), Refusal::Illegal(why));
            }
        }
        true
    }

    /// Marks the game in front as played with help, if it is still being played.
    pub(super) fn note_help(&mut self) {
        let session = self.state.session();
        if !self.state.is_past() && !self.state.is_setting_up() && !session.assisted {
            let mut session = Session::clone(session);
            session.assisted = true;
            self.update(session);
        }
    }

    fn hint(&mut self) {
        let state = &self.state;
        if state.is_analysing() {
            return self.say(speech::best_moves(&state.coaching.lines));
        }
        if state.is_setting_up() || state.shown_game().outcome().is_some() || state.tab.reviewing {
            return self.say(text::no_hint_here());
        }
        if state.session().awaits_computer() && !state.is_record() {
            return self.say(speech::wait(state));
        }
        self.note_help();
        match &mut self.state.coaching.hint {
            Some(hint) => hint.is_revealed = true,
            none => *none = Some(Default::default()),
        }
        self.say_hint();
    }

    fn say_hint(&mut self) {
        let hint = self.state.coaching.hint.clone().unwrap_or_default();
        match hint.advice {
            Some((_, remark)) if hint.is_revealed => self.say(remark.words),
            Some((nudge, _)) => self.say(text::hint_first_step(&nudge)),
            None => self.state.caption = text::thinking_headline().to_owned(),
        }
    }

    fn review(&mut self) {
        if self.state.whole_game().moves().is_empty() || self.state.is_analysing() {
            return self.say(text::nothing_to_review());
        }
        self.note_help();
        self.state.tab.reviewing = true;
        self.state.coaching = Coaching::default();
        self.state.viewing = None;
        self.say(text::reviewing());
    }

    fn take_report(&mut self, report: Report) {
        let known = self.state.coaching.report.clone();
        if report.done < known.done {
            return;
        }
        let first = report.insights.first().map(|insight| insight.step);
        let lead = report.main.or(first.filter(|_| report.is_finished));
        let closing = report
            .is_finished
            .then(|| text::review_finished(&report.insights.len()));
        // Whoever has begun to look around is left where they are.
        let is_waiting = self.state.viewing.is_none() && self.state.coaching.attempt.is_none();
        if report.is_finished {
            self.keep_mistakes(&report);
        }
        self.state.coaching.report = report.into();
        if let Some(step) = lead.filter(|_| is_waiting && known.main.is_none()) {
            self.step_to(step);
        }
        // One announcement, at the end: a second so soon after would replace the first unheard.
        if let Some(closing) = closing {
            if lead == Some(self.state.step()) && self.state.coaching.attempt.is_none() {
                self.say(speech::stepped_to(&self.state));
            }
            // The key moment stays the last thing said, for Repeat.
            self.cue(Cue::Say(closing));
        }
    }

    /// The computer's mistakes are not the player's to practise.
    fn keep_mistakes(&mut self, report: &Report) {
        let player = self.state.session().player_color();
        let found = report
            .insights
            .iter()
            .filter_map(|insight| insight.puzzle.clone());
        let own = found.filter(|(color, _)| player.is_none_or(|player| player == *color));
        let own: Vec<_> = own.map(|(_, puzzle)| puzzle).collect();
        Rc::make_mut(&mut self.state.shared.progress).add_own(&own);
    }

    fn next_moment(&mut self) {
        let steps = self
            .state
            .coaching
            .report
            .insights
            .iter()
            .map(|insight| insight.step);
        let now = self.state.step();
        match steps.clone().find(|&step| step > now).or(steps.min()) {
            Some(step) => self.view(Step::To(step)),
            None => self.say(text::no_key_moment()),
        }
    }

    fn try_again(&mut self) {
        let now = self.state.step();
        let insights = self.state.coaching.report.insights.iter();
        let challenges = insights.filter(|insight| insight.challenge.is_some());
        let nearest = challenges.min_by_key(|insight| insight.step.abs_diff(now));
        match nearest.map(|insight| insight.step) {
            Some(step) if step == now => {}
            Some(step) => self.view(Step::To(step)),
            None => return self.say(text::no_key_moment()),
        }
        self.state.coaching.attempt = Some(Attempt::Choosing);
        self.say(speech::challenge(&self.state));
    }
}
