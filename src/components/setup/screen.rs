use yew::prelude::*;

use super::{ladder::Ladder, options::Options};
use crate::{
    components::{
        face::Face,
        later::{Late, Later, OnlineView},
        widgets::{Button, Radios},
    },
    effects::use_store,
    store::{Destination, Mode, Player, Setup, setup::Action},
};

#[component]
pub fn SetupScreen() -> Html {
    let store = use_store();
    let (text, chosen) = (store.text, store.setup());
    let modes = vec![
        (Mode::Computer, text.vs_computer().into()),
        (Mode::TwoPlayers, text.two_players().into()),
        (Mode::Online, text.online().into()),
    ];
    let (player, name, line) = match chosen.opponent().map(|level| level.number()) {
        Some(number) => (
            Player::Computer(chosen.level),
            text.level_title(&number),
            text.level_line(&number),
        ),
        None => (
            Player::Remote,
            text.friend().into(),
            if chosen.mode == Mode::Online {
                text.online_line()
            } else {
                text.friend_line()
            }
            .into(),
        ),
    };
    html! {
        <section id="setup" class={style()}>
            <h2 class="spoken">{ text.setup() }</h2>
            <Radios<Mode> name="mode" label={text.opponent()} options={modes} chosen={chosen.mode}
                onchange={store.on_some(move |mode| Some(Action::Choose(Setup { mode, ..chosen })))} />
            <div class="pick">
                <div class="who">
                    <Face {player} />
                    <p><b>{ name }</b><span class="note">{ line }</span></p>
                    if let Some(level) = chosen.opponent() { <span class="note">{ text.level_short(&level.number()) }</span> }
                </div>
                if chosen.mode == Mode::Computer {
                    <Ladder />
                } else if chosen.mode == Mode::Online {
                    <div class="name"><Later view={Late::Online(OnlineView::Name)} /></div>
                } else {
                    <Button label={text.play_by_link()} onclick={store.on(Action::PlayByLink)} />
                }
            </div>
            <Options />
            <Button label={text.start_game()} class="primary" onclick={store.on(Action::Start)} />
            if let Some(leaving) = store.profile.game_in_progress() {
                <div class="waiting">
                    if leaving.setup.opponent().is_some() && chosen.mode != Mode::Online { <p>{ text.starting_resigns() }</p> }
                    <Button label={text.keep_playing()} onclick={store.on(Destination::OwnGame)} />
                </div>
            }
        </section>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        display: grid;
        grid-template: "mode mode" "pick pick" 1fr "options start" / minmax(0, 1.15fr) minmax(0, 1fr);
        gap: 0.25rem 0.5rem;
        margin: 0 0.75rem;
        padding-bottom: 0.5rem;
        .mode { grid-area: mode; margin: 0.125rem 2.5rem 0 0; }
        .mode legend { position: absolute; opacity: 0; }
        .pick { display: grid; grid-area: pick; align-content: space-evenly; }
        .who { --size: 3.25rem; display: flex; align-items: center; gap: 0.75rem; }
        .who .face { display: none; }
        .who p { display: grid; flex: 1; }
        .who b { font: var(--name); }
        .who > .note { align-self: start; font-weight: 600; white-space: nowrap; }
        .name { min-height: var(--target); }
        .options { grid-area: options; }
        & > .primary { grid-area: start; padding: 0 0.25rem; font: var(--name); }
        .waiting {
            position: absolute;
            z-index: 2;
            inset: calc(100% + 3rem) 1.5rem auto;
            display: grid;
            gap: 0.5rem;
            max-width: 20rem;
            margin: auto;
            padding: 1rem;
            border-radius: var(--card-radius);
            background: var(--surface);
            box-shadow: var(--lift), 0 0.5rem 2rem #2a170059;
            text-align: center;
        }
        @media (orientation: portrait) and (min-height: 721px) {
            gap: 0.625rem 0.5rem;
            padding: var(--top) 0 0.75rem;
            .mode { margin: 0; }
            .pick { padding: 0.5rem 0.25rem; border-radius: var(--card-radius); background: var(--surface); box-shadow: var(--lift); }
            .who, .name, .pick > .button { margin: 0 0.75rem; }
            .who .face { display: block; }
            .who b { font: var(--heading); }
            & > .primary { min-height: 3.25rem; }
        }
        @media (orientation: portrait) and (min-height: 830px) {
            grid-template-areas: "mode mode" "pick pick" "options options" "start start";
            row-gap: 0.375rem;
            .options > .button { border-color: transparent; font-size: 0.9375rem; }
        }
        @media (orientation: landscape) and (min-width: 560px) {
            gap: 0.5rem;
            margin: 0;
            .mode { margin: 0; }
            .waiting { position: static; grid-column: 1 / -1; max-width: none; margin: 0; padding: 0; background: none; box-shadow: none; }
        }
        @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
            grid-template: "mode pick start" "options pick start" / 19rem minmax(0, 1fr) minmax(8rem, 17%);
            align-items: center;
            gap: 0.25rem 1.25rem;
            margin-bottom: 0.75rem;
            padding: 0.75rem 1.25rem;
            border-radius: var(--card-radius);
            background: var(--surface);
            box-shadow: var(--lift);
            .pick:has(.ladder) .who { display: none; }
            .pick:not(:has(.ladder)) { grid-auto-flow: column; align-items: center; gap: 1rem; }
            .who .face { display: block; }
            & > .primary { min-height: 3.5rem; }
            .waiting { position: absolute; grid-column: auto; width: 20rem; margin: auto; padding: 1rem; background: var(--surface); box-shadow: var(--lift); }
        }
        @media (orientation: landscape) and (min-width: 900px) and (max-width: 1279px) and (min-height: 600px) {
            .waiting { margin-left: calc(var(--board) / 2 - 11.5rem); }
        }
        "#
    )
}
