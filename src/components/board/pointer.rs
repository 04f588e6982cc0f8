//! The board's listeners: one for each kind of event, none on a cell.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use gomoku_rules::{Point, SIZE};
use wasm_bindgen::JsCast;
use web_sys::{Element, TouchEvent};
use yew::prelude::*;

use super::props::{BoardInput, BoardProps};
use crate::{
    input::{Gesture, HOLD_MS, Lift, Pixel},
    platform::page,
};

/// Listens to `grid`, and returns the point that a finger is aiming at.
#[hook]
pub fn use_pointer(grid: &NodeRef, props: &BoardProps) -> Option<Point> {
    let aim = use_state_eq(|| None);
    let pointer = use_memo((), |()| Pointer {
        grid: grid.clone(),
        props: RefCell::new(props.clone()),
        aim: aim.setter(),
        gesture: RefCell::default(),
        hold: RefCell::default(),
    });
    pointer.props.replace(props.clone());
    use_effect_with((), move |()| {
        let listeners = listen(&pointer);
        move || drop(listeners)
    });
    *aim
}

type Handler = fn(&Rc<Pointer>, &Event);

/// Yew's own touch listeners are passive, and an aim must be able to stop the page scrolling.
fn listen(pointer: &Rc<Pointer>) -> Option<[EventListener; 7]> {
    let grid = pointer.grid.get()?;
    let handlers: [(_, Handler); 7] = [
        ("click", Pointer::click),
        ("focusin", Pointer::focus),
        ("touchstart", Pointer::press),
        ("touchmove", Pointer::slide),
        ("touchend", Pointer::lift),
        ("touchcancel", Pointer::cancel),
        ("contextmenu", Pointer::menu),
    ];
    Some(handlers.map(|(name, handle)| {
        let (pointer, options) = (
            pointer.clone(),
            EventListenerOptions::enable_prevent_default(),
        );
        EventListener::new_with_options(&grid, name, options, move |event| handle(&pointer, event))
    }))
}

struct Pointer {
    grid: NodeRef,
    props: RefCell<BoardProps>,
    aim: UseStateSetter<Option<Point>>,
    gesture: RefCell<Gesture>,
    hold: RefCell<Option<Timeout>>,
}

impl Pointer {
    fn click(self: &Rc<Self>, event: &Event) {
        let Some(point) = target_point(event) else {
            return;
        };
        if self.gesture.borrow().is_tap(event.time_stamp()) {
            self.report(BoardInput::Tap(point));
        } else if event.unchecked_ref::<MouseEvent>().detail() < 2 {
            // The second click of a double click may land elsewhere, if the first moved the board.
            self.report(BoardInput::Choose(point));
        }
    }

    fn focus(self: &Rc<Self>, event: &Event) {
        // A tap's click comes next, and moves the cursor itself.
        if self.gesture.borrow().is_tap(event.time_stamp()) {
            return;
        }
        let cursor = self.props.borrow().cursor;
        if let Some(point) = target_point(event).filter(|&point| point != cursor) {
            self.report(BoardInput::Focus(point));
        }
    }

    fn press(self: &Rc<Self>, event: &Event) {
        let (at, fingers) = touch(event);
        self.update(|gesture| gesture.press(at, fingers));
        let pointer = self.clone();
        let hold = Timeout::new(HOLD_MS, move || pointer.update(Gesture::hold));
        self.hold.replace(Some(hold));
    }

    fn slide(self: &Rc<Self>, event: &Event) {
        let (to, fingers) = touch(event);
        self.update(|gesture| gesture.slide(to, fingers));
        if !event.cancelable() {
            // The browser has taken the touch for a scroll.
            self.update(Gesture::cancel);
        } else if self.gesture.borrow().aim().is_some() {
            event.prevent_default();
        }
    }

    fn lift(self: &Rc<Self>, event: &Event) {
        let (fingers, confirming) = (touch(event).1, self.props.borrow().confirm_taps);
        let lift = self.update(|gesture| gesture.lift(fingers, event.time_stamp(), confirming));
        if lift != Lift::Tap && event.cancelable() {
            event.prevent_default();
        }
        if let Lift::Aimed(at) = lift
            && let Some(point) = self.point_at(at)
        {
            self.report(BoardInput::Tap(point));
        }
    }

    fn cancel(self: &Rc<Self>, _: &Event) {
        self.update(Gesture::cancel);
    }

    /// A long press would open a menu, and end the aim.
    fn menu(self: &Rc<Self>, event: &Event) {
        if self.gesture.borrow().is_touching() {
            event.prevent_default();
        }
    }

    fn update<T>(&self, change: impl FnOnce(&mut Gesture) -> T) -> T {
        let result = change(&mut self.gesture.borrow_mut());
        let aim = self.gesture.borrow().aim();
        self.aim.set(aim.and_then(|at| self.point_at(at)));
        result
    }

    fn point_at(&self, Pixel(x, y): Pixel) -> Option<Point> {
        let grid = self.grid.cast::<Element>()?.get_bounding_client_rect();
        let cells = |distance: f64| (distance * SIZE as f64 / grid.width()).floor() as i32;
        Point::new(
            cells(f64::from(x) - grid.left()),
            cells(grid.bottom() - f64::from(y)),
        )
    }

    fn report(&self, input: BoardInput) {
        let on_input = self.props.borrow().on_input.clone();
        on_input.emit(input);
    }
}

fn target_point(event: &Event) -> Option<Point> {
    let cell = page::closest(event, "[data-point]")?;
    cell.get_attribute("data-point")?.parse().ok()
}

/// Where the finger that changed is, and how many are on the screen.
fn touch(event: &Event) -> (Pixel, u32) {
    let event: &TouchEvent = event.unchecked_ref();
    let at = event.changed_touches().get(0);
    let at = at.map(|touch| Pixel(touch.client_x(), touch.client_y()));
    (at.unwrap_or_default(), event.touches().length())
}
