//! One sheet for the board and all its cells. The wood is in `styles/`, to show before the wasm.

use yew::Classes;

/// Lines are borders, which browsers snap to whole device pixels at any pixel ratio. A cell's
/// `::before` is its stone, and its `::after` its mark or number.
///
/// Two things keep a move's frame short. Only a cell with something on it is positioned, since
/// each costs a paint layer. And `--hand` is set on the whole board only where there is a mouse,
/// as changing it restyles every cell.
pub fn sheet() -> Classes {
    scoped!(
        r#"
        --half: calc(100% / 30);
        [role=grid], .columns, .rows { position: absolute; inset: var(--margin); display: flex; }
        [role=grid], .rows { flex-direction: column; }
        [role=row] { display: flex; }
        [role=row], [role=gridcell], .columns div, .rows div { flex: 1 1 0; }
        .rulings { position: absolute; inset: 0; }
        .rulings, [role=grid] { contain: size layout; }
        .columns div, .rows div, .drawn { position: relative; }

        .columns div::before, .rows div::before { content: ""; position: absolute; }
        .columns div::before { inset: var(--half) auto var(--half) calc(50% - 0.5px); border-left: 1px solid var(--board-ink); }
        .rows div::before { inset: calc(50% - 0.5px) var(--half) auto; border-top: 1px solid var(--board-ink); }
        .columns span, .rows span { position: absolute; color: var(--board-ink); font-size: max(9px, 1.9cqw); font-weight: 600; line-height: 1; }
        .columns span { top: calc(100% + 1.5cqw); left: 50%; translate: -50% -50%; }
        .rows span { top: 50%; left: -1.5cqw; translate: -50% -50%; }

        [role=gridcell] { outline: none; }
        [role=gridcell]::before, [role=gridcell]::after { position: absolute; box-sizing: border-box; border-radius: 50%; pointer-events: none; }
        .star { background: radial-gradient(circle, var(--board-ink) 13%, #0000 15%); }
        .allowed { background-color: #fff6; }
        .barred { background-color: #3a1d0040; }
        .offered { --order: 1; }
        [data-stone]::before, [data-pending]::before { content: ""; inset: 4%; background: var(--face); box-shadow: var(--stone-shadow); }
        [data-pending]::before { opacity: 0.65; }
        .last::before { animation: place 0.14s ease-out; }
        .last::after { content: ""; inset: 35%; background: var(--gold); box-shadow: 0 0 0 1px #3a2800; }
        [data-pending]::after { content: ""; inset: -8%; border: 2px dashed var(--board-red); }
        .winning { z-index: 1; }
        .winning::before {
            box-shadow: 0 0 0 0.6cqw var(--gold), 0 0 0 0.85cqw #6b3f08, 0 0 1.4cqw 1cqw #fff3b099;
            animation: light 0.3s calc(var(--order) * 0.08s) ease-out backwards;
        }
        .fouling::before { content: ""; inset: 4%; outline: 0.45cqw dashed var(--board-red); }
        .forbidden::after {
            content: "";
            inset: 20%;
            background: linear-gradient(var(--board-red), var(--board-red)) center / 100% 20% no-repeat,
                linear-gradient(var(--board-red), var(--board-red)) center / 20% 100% no-repeat;
            rotate: 45deg;
        }
        [data-ghost]::before, .played::before, .better::before, .ranked::before { content: ""; inset: 4%; }
        [data-ghost]::before { inset: 9%; background: var(--face); box-shadow: 0 0 0 1px var(--board-ink); opacity: 0.8; }
        [data-ghost]::before, [data-ghost]::after { animation: appear 0.15s calc(var(--order) * 0.4s - 0.4s) backwards; }
        .three::before { outline: max(2px, 0.5cqw) dotted var(--board-blue); }
        .four::before { outline: max(2px, 0.6cqw) solid var(--board-blue); }
        [data-wins]::after { content: ""; inset: 27%; border-radius: 0; background: var(--face); box-shadow: 0 0 0 0.4cqw var(--board-blue); rotate: 45deg; }
        .played::before { outline: max(2px, 0.5cqw) dashed var(--board-red); }
        .better::before { outline: max(3px, 0.6cqw) solid var(--board-green); opacity: 1; }
        .ranked { --face-ink: #fff; }
        .ranked::before { inset: 14%; border-radius: 25%; background: var(--board-green); }
        [data-number]::after {
            content: attr(data-number);
            inset: 0;
            display: grid;
            place-items: center;
            color: var(--face-ink);
            background: none;
            box-shadow: none;
            rotate: none;
            font-size: max(10px, 2.8cqw);
            font-weight: 600;
            line-height: 1;
        }
        [data-number].last::after { inset: 17%; place-content: center; background: var(--gold); color: #000; }
        .forks:not(.ranked, .marked)::before { content: ""; inset: 28%; background: var(--next); box-shadow: 0 0 0 1px var(--board-ink); opacity: 0.8; }
        &[data-in-hand=black] .forks { --next: var(--black-face); }
        &[data-in-hand=white] .forks { --next: var(--white-face); }
        .forks.ranked::before { outline: max(2px, 0.4cqw) solid var(--board-ink); outline-offset: 1px; }
        .marked::after { visibility: hidden; }
        .mark { position: absolute; inset: 8%; display: grid; place-content: center; border-radius: 50%; background: var(--wood-light); color: var(--board-blue); font-size: max(11px, 3.4cqw); font-weight: 700; line-height: 1; white-space: pre; pointer-events: none; }
        .mark.long { font-size: max(8px, 2cqw); }
        .mark .icon { position: absolute; width: 100%; height: 100%; stroke-width: 2.6; }
        [data-stone] > .mark, .ranked > .mark { background: none; color: var(--face-ink); }

        [role=gridcell]:focus-visible {
            z-index: 1;
            border-radius: 20%;
            outline: 3px solid var(--gold);
            outline-offset: -1px;
            box-shadow: 0 0 0 4px #2b1c00;
        }
        @media (hover: hover) and (pointer: fine) {
            &[data-in-hand=black] { --hand: var(--black-face); }
            &[data-in-hand=white] { --hand: var(--white-face); }
            &[data-in-hand] [role=gridcell]:not([data-stone]):not(.forbidden):hover { position: relative; cursor: pointer; }
            &[data-in-hand] [role=gridcell]:not([data-stone]):not([data-number]):not(.forbidden):not(.better):hover::before {
                content: "";
                inset: 4%;
                background: var(--hand);
                opacity: 0.45;
            }
        }
        "#
    )
}
