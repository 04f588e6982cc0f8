//! The rules of a panel that speaks about the board: the coach's, and a puzzle's.

use yew::Classes;

pub fn sheet() -> Classes {
    scoped!(
        r#"
        position: relative;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.375rem;
        padding: 0.625rem 0.75rem;
        outline: none;
        font-size: 0.875rem;
        line-height: 1.3;
        .button.close { position: absolute; top: 0; right: 0; color: var(--muted); }
        &:has(.close) h3 { padding-right: 2rem; }
        .remark { display: grid; align-content: start; gap: 0.25rem; min-height: 5.25rem; }
        .works h3 { color: var(--good); }
        .fails p { color: var(--danger); }
        .row > * { flex: auto; }
        .row { gap: 0.25rem; }
        .row .button { padding: 0 0.125rem; font-size: 0.875rem; }
        .foot { display: flex; align-items: center; justify-content: space-between; gap: 0.5rem; margin: -0.25rem 0 -0.375rem; }
        .foot .button { flex: none; }
        a { display: flex; align-items: center; min-height: var(--target); }
        .remark .note:empty { display: none; }
        @media (min-height: 721px) { gap: 0.625rem; padding: 0.875rem 1rem; font: var(--body); }
        "#
    )
}
