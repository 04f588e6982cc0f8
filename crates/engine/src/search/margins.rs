//! The numbers that shape the tree. Depths are in sixteenths of a ply, and shares in sixteenths.

/// Each row is a margin's value with the fitted evaluation, which levels 1 to 7 rest on; its value
/// with the net, from `gomoku-train tune`; and how far that command nudges it.
macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $fitted:literal, $tuned:literal, $nudge:literal;)*) => {
        #[derive(Clone, Copy)]
        pub struct Margins {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Margins {
            pub const FITTED: Self = Self { $($name: $fitted,)* };
            pub const TUNED: Self = Self { $($name: $tuned,)* };
            /// Each one's name, tuned value and nudge.
            pub const TABLE: &[(&str, i32, i32)] = &[$((stringify!($name), $tuned, $nudge),)*];

            pub fn by_name(value: impl Fn(&str) -> Option<i32>) -> Self {
                Self { $($name: value(stringify!($name)).unwrap_or($tuned),)* }
            }
        }
    };
}

margins! {
    /// How much further a pressed side is searched, since the evaluation says less of it.
    pressed_depth: 11, 19, 5;

    /// A stored search that is shallower by no more than this is as good as a new one.
    table_slack: 0, 12, 6;

    futility_per_ply: 55, 70, 10;
    futility_if_improving: 5, 24, 8;
    futility_offset: 14, 35, 16;
    futility_if_pressed: 63, 100, 30;
    /// The share of the margin that goes by the position's unrest.
    futility_by_unrest: 0, 11, 4;
    /// The share of the evaluation's correction that is added to the margin.
    futility_by_correction: 0, 12, 8;
    /// Added if the opponent, given the move, would win by fours.
    futility_if_menaced: 0, 192, 120;

    razor_base: 56, 83, 30;
    razor_per_ply: 110, 107, 28;
    razor_per_square: 10, 13, 6;
    razor_by_unrest: 0, 12, 5;

    /// A score outside the window rests on few moves, and is drawn back towards it by this share.
    futility_damping: 0, 12, 4;
    razor_damping: 0, 13, 4;
    /// For a move that beats beta, the share falls with the depth.
    cut_damping: 0, 13, 6;

    /// The depth that a move costs. An answer to a threat has few alternatives, so it costs less.
    quiet_step: 16, 19, 3;
    four_step: 9, 11, 3;
    defence_step: 10, 6, 3;
    counter_four_step: 12, 11, 4;
    /// Every move costs this much more for each 200 that the evaluation is above beta,
    step_by_lead: 0, -1, 4;
    /// and for each 200 that it is below alpha,
    step_by_deficit: 0, 5, 4;
    /// and where there is no unrest.
    step_by_calm: 0, 4, 3;
    defence_step_by_calm: 0, 6, 3;

    /// How many moves a node tries, in sixteenths.
    moves_at_least: 54, 42, 16;
    defences_at_least: 25, 30, 12;
    moves_per_ply: 25, 39, 8;
    moves_if_improving: 10, 18, 8;
    /// How much less promising than the best a move may be, and still be tried.
    shortfall_base: 166, 115, 35;
    shortfall_per_ply: 41, 69, 12;
    shortfall_by_deficit: 0, 76, 30;
    /// The share of its lead that the table's move holds against the others.
    shortfall_by_first: 0, 4, 7;

    reduction_by_lateness: 69, 63, 18;
    reduction_by_shortfall: 30, 19, 6;
    reduction_if_principal: -3, -3, 6;
    reduction_if_cut: 9, 3, 6;
    reduction_if_all: 0, -11, 5;
    reduction_if_threatened: 0, 11, 7;
    /// The depth that a reduced move gains if it beats alpha by far.
    surprise_extension: 0, 16, 8;
    root_reduction_by_lateness: 77, 32, 25;
    root_reduction_by_shortfall: 0, 25, 12;
    /// The depth that a deep node loses if the table has no move for it.
    unfamiliar_reduction: 15, 18, 8;

    /// Shallower nodes do not test whether the table's move stands alone.
    singular_depth: 127, 143, 24;
    /// It does if no other comes within this much a ply of it.
    singular_per_ply: 6, 7, 3;
    singular_extension: 12, 4, 6;

    history_share: 16, 12, 6;
    counter_bonus: 37, 61, 22;
    correction_share: 16, 40, 10;
    first_window: 30, 25, 10;
}
