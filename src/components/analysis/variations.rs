use std::rc::Rc;

use gomoku_rules::{NodeId, Tree};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    components::styles,
    effects::use_store,
    input::{TreeKey, tree_key},
    platform::{focus, page},
    store::{
        self, Session, Spot,
        analysis::{Action, Edit, Folds, Item, outline},
    },
    text::Text,
};

/// The tree quotes this much of a note. The field under it has all of it.
const QUOTED_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct VariationsProps {
    pub text: Text,
    pub study: Rc<Session>,
    pub shown: NodeId,
    pub tip: NodeId,
}

/// The tree of moves, in the ARIA tree pattern. The board shows the move that has focus.
#[component]
pub fn Variations(
    &VariationsProps {
        text,
        ref study,
        shown,
        tip,
    }: &VariationsProps,
) -> Html {
    let (store, list, redraw) = (use_store(), use_node_ref(), use_force_update());
    let folds = use_memo(study.id, |_| std::cell::RefCell::new(Folds::new()));
    let items: Rc<[Item]> = outline(&study.tree, shown, tip, &folds.borrow()).into();
    let had_focus = focus::is_within("[role=tree]");
    use_effect_with((shown, items.len(), list.clone()), move |(.., list)| {
        if had_focus {
            focus::move_to(focus::TREE_CURSOR);
        }
        let list = list.clone();
        page::after_paint(move || {
            list.cast()
                .into_iter()
                .for_each(|list| scroll_to_cursor(&list));
        });
    });

    let onclick = {
        let (items, folds, redraw) = (items.clone(), folds.clone(), redraw.clone());
        store.on_some(move |event: MouseEvent| {
            let index = page::closest(&event, "[role=treeitem]")?.get_attribute("data-index")?;
            let Item { node, is_open, .. } = *items.get(index.parse::<usize>().ok()?)?;
            // A second tap folds it.
            folds.borrow_mut().push((node, node != shown || !is_open));
            redraw.force_update();
            Some(Action::Visit(node))
        })
    };
    let latest = store.clone();
    let onkeydown = store.on_some(move |event: KeyboardEvent| -> Option<store::Action> {
        // On a busy page, a second key can come before the first is drawn.
        let state = latest.latest();
        let now = state
            .activity
            .analysis()
            .filter(|_| !(event.ctrl_key() || event.alt_key() || event.meta_key()))?;
        let items = outline(&now.study.tree, now.node, now.tip, &folds.borrow());
        let key = tree_key(&event.key(), &items, now.node)?;
        event.prevent_default();
        Some(match key {
            // What it lands on stays as it looked, so that the next key can pass over it.
            TreeKey::Go { node, is_open } => {
                folds.borrow_mut().extend(is_open.map(|it| (node, it)));
                redraw.force_update();
                Action::Visit(node).into()
            }
            TreeKey::Delete if event.repeat() => return None,
            TreeKey::Delete => Action::Edit(Edit::Delete).into(),
            TreeKey::Leave => store::Event::Jump(Spot::Board).into(),
        })
    });

    let numbered = Vec::from_iter(items.iter().copied().enumerate());
    let rows = numbered.chunk_by(|a, b| shares_row(a.1, b.1));
    html! {
        <div ref={list} role="tree" class={style()} aria-label={text.variations()} {onclick} {onkeydown}>
            for row in rows {
                <div key={format!("{:?}", row[0].1.node)} role="none"
                    class={classes!(row[0].1.starts_variation().then_some("branch"), styles::setting("indent", &(row[0].1.level / 2).min(6)))}>
                    { for row.iter().map(|&(index, item)| tree_item(&study.tree, index, item, item.node == shown, text)) }
                </div>
            }
        </div>
    }
}

/// A line runs on in its row. So do variations that show only their first move, as a library has
/// dozens for one position.
fn shares_row(earlier: Item, next: Item) -> bool {
    match next.starts_variation() {
        true => earlier.level == next.level && !next.is_open,
        false => next.level == earlier.level + usize::from(earlier.starts_variation()),
    }
}

fn tree_item(tree: &Tree, index: usize, item: Item, is_shown: bool, text: Text) -> Html {
    let Item { node, number, .. } = item;
    let first = tree.start().turn();
    let color = if number % 2 == 1 { first } else { !first };
    let point = tree.turn(node).map(|turn| text.choice(turn));
    let mut letters = tree.note(node).chars();
    let mut note = String::from_iter(letters.by_ref().take(QUOTED_CHARS));
    note.extend(letters.next().map(|_| '…'));
    let name = point.as_ref().map_or(text.tree_start().into(), |it| {
        text.tree_move(&number, &text.side(&color), &it)
    });
    let name = if item.starts_variation() {
        text.tree_variation(&name)
    } else {
        name
    };
    let parts = [name, text.marks(tree.marks(node)), note.clone()];
    let name = text.listed(parts.iter().filter(|it| !it.is_empty()));
    html! {
        <div key={format!("{node:?}")} role="treeitem" tabindex={if is_shown { "0" } else { "-1" }} aria-label={name}
            aria-selected={is_shown.to_string()} aria-expanded={(item.inside > 0).then(|| item.is_open.to_string())}
            aria-level={item.level.to_string()} aria-posinset={item.place.0.to_string()} aria-setsize={item.place.1.to_string()}
            data-index={index.to_string()} data-number={point.as_ref().map(|_| number.to_string())} data-inside={item.inside.to_string()}>
            if let Some(point) = point {
                <span class="stone" data-stone={color.to_string()} />{ point }
            } else {
                { text.tree_start() }
            }
            if !note.is_empty() { <i class="note">{ note }</i> }
        </div>
    }
}

/// Only the tree scrolls, so that the board stays in view.
fn scroll_to_cursor(list: &HtmlElement) {
    if let Some(item) = page::find(focus::TREE_CURSOR) {
        let lowest = item.offset_top() + item.offset_height() - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(item.offset_top()));
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        height: calc(3 * var(--target));
        overflow: hidden auto;
        scrollbar-width: thin;
        > div { position: relative; display: flex; flex-wrap: wrap; margin-left: calc(var(--indent) * 1.25rem); }
        .branch::before { content: ""; position: absolute; top: 0; left: -0.625rem; width: 0.5rem; height: calc(var(--target) / 2); border: solid var(--edge); border-width: 0 0 1.5px 1.5px; border-radius: 0 0 0 0.375rem; }
        [role=treeitem] {
            display: flex;
            align-items: center;
            gap: 0.25rem;
            min-width: var(--target);
            max-width: 100%;
            height: var(--target);
            padding: 0 0.4375rem;
            border-block: 4px solid transparent;
            border-radius: 8px / 12px;
            outline-offset: -4px;
            font-size: 0.875rem;
            font-weight: 600;
            white-space: nowrap;
            cursor: pointer;
        }
        [data-number]::before { content: attr(data-number); color: var(--muted); font-size: 0.75rem; font-weight: 400; }
        [aria-expanded=false]::after { content: "+" attr(data-inside); padding-inline: 0.25rem; border-radius: 0.375rem; background: var(--sunk); color: var(--muted); font-size: 0.75rem; }
        [aria-selected=true] { background: var(--accent-wash) padding-box; box-shadow: inset 0 0 0 1px var(--edge); }
        .stone { width: 0.6875rem; height: 0.6875rem; }
        i { margin-left: 0.25rem; overflow: hidden; font-style: italic; text-overflow: ellipsis; }
        @media (hover: hover) and (pointer: fine) and (orientation: landscape) { --target: 36px; height: clamp(6.75rem, 100vh - 31rem, 22rem); }
        @media (forced-colors: active) { [aria-selected=true] { text-decoration: underline; } }
        "#
    )
}
