//! The keys of the tree of moves, as the ARIA tree pattern has them.

use gomoku_rules::NodeId;

use crate::store::analysis::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeKey {
    /// To this item, which is then open or closed if it holds any.
    Go {
        node: NodeId,
        is_open: Option<bool>,
    },
    Delete,
    Leave,
}

/// What the key with this name does on the item of `shown`. `None` leaves it to others.
pub fn tree_key(name: &str, items: &[Item], shown: NodeId) -> Option<TreeKey> {
    let at = items.iter().position(|item| item.node == shown)?;
    let (here, earlier) = (items[at], &items[..at]);
    let go = |item: Option<&Item>| {
        let Item {
            node,
            inside,
            is_open,
            ..
        } = *item.unwrap_or(&here);
        TreeKey::Go {
            node,
            is_open: (inside > 0).then_some(is_open),
        }
    };
    Some(match name {
        "ArrowDown" => go(items.get(at + 1)),
        "ArrowUp" => go(earlier.last()),
        "ArrowRight" if here.is_open => go(items.get(at + 1)),
        "ArrowRight" => go(Some(&Item {
            is_open: true,
            ..here
        })),
        "ArrowLeft" if here.is_open => go(Some(&Item {
            is_open: false,
            ..here
        })),
        "ArrowLeft" => go(earlier.iter().rfind(|item| item.level < here.level)),
        "Home" => go(items.first()),
        "End" => go(items.last()),
        "Enter" | " " => go(None),
        "Delete" | "Backspace" => TreeKey::Delete,
        "Escape" => TreeKey::Leave,
        _ => return None,
    })
}
