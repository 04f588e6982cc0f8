//! A hint: first what to look for, then the point and the reason.

use gomoku_coach::{Hint, Method, Theme};

use super::{catalogue::Text, wins::opener};

impl Text {
    /// Where an opening asks for a colour, the hint is the side that stands better.
    pub(super) fn hint_at_choice(self, Hint { theme, stone }: &Hint) -> String {
        let is_behind = matches!(
            theme,
            Theme::Resist { .. } | Theme::Develop { chance: ..50 }
        );
        self.hint_take(&self.side(&if is_behind { !stone.color } else { stone.color }))
    }

    pub(super) fn hint_steps(self, Hint { theme, stone }: &Hint) -> (String, String) {
        let (point, opponent) = (stone.point, self.side(&!stone.color));
        let danger = self.look_danger(&opponent);
        match (theme, stone.blocks.first()) {
            (Theme::Five, _) => (self.look_five().into(), self.hint_five(&point)),
            (Theme::Win(win), _) if win.key.point == point => {
                let made = self.made(&win.key);
                (self.look_shape(&made), self.hint_wins(&point, &made))
            }
            (Theme::Win(win), _) => (
                self.look_win(&(win.method == Method::Fours)),
                self.hint_starts_win(&point, &win.key.point, &self.made(&win.key)),
            ),
            (Theme::Develop { .. }, _) if stone.makes.is_empty() => {
                (self.look_quiet().into(), self.hint_quiet(&point))
            }
            (Theme::Develop { .. }, _) => {
                let reason = self.hint_attack(&point, &self.made(stone));
                (self.look_attack().into(), reason)
            }
            (
                Theme::BlockFour | Theme::Stop { .. } | Theme::Resist { is_lost: false, .. },
                Some(blocked),
            ) => {
                let shape = self.shape_kind(blocked);
                let stones = self.run(&blocked.stones, blocked.direction);
                let nudge = self.look_block(&opponent, &shape);
                (nudge, self.hint_blocks(&point, &shape, &stones))
            }
            (Theme::Resist { is_lost, .. }, _) => (danger, self.hint_resist(is_lost, &point)),
            (Theme::BlockFour, None) => (danger, self.hint_block(&point)),
            (Theme::Stop { threat, .. }, None) => {
                let first = opener(threat, threat.winner);
                (danger, self.hint_stop(&point, &opponent, &first))
            }
        }
    }
}
