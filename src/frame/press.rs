//! Decides which touches, clicks and keys are presses. `docs/rules.md` states the rules under "Presses".
//!
//! The machine is told what each render shows and what each pointer does. It keeps no timer: a wait
//! is a time that is fixed when the control appears, so no later event can extend it. All times are
//! in milliseconds.

use crate::picture::CUE_MS;

/// How long a control waits after a change of stage has put it there.
pub const READY_MS: f64 = 600.0;
const DOUBLE_PRESS_MS: f64 = 300.0;
/// A finger that is down for longer than this, while another comes down, is resting.
const RESTING_MS: f64 = 500.0;
/// In pixels: how far two places may be apart and be one spot, and how far outside its control a
/// press may end.
const SPOT: f64 = 20.0;
const NEAR: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A finger or a pen.
    Touch,
    Mouse,
    /// A key, or a screen reader's activation.
    Key,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Control {
    /// Stays the same from one render to the next for as long as the control means the same.
    pub name: String,
    /// It is meant to be pressed several times running, as a keypad's keys are.
    pub repeats: bool,
    /// It answers a question, so it waits for the marks of a flash.
    pub is_answer: bool,
    /// It only cuts an animation short, so it never waits.
    pub is_skip: bool,
}

/// What caused a render.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The stage is as it was, though its words may not be.
    None,
    Move,
    /// A timer or another tab changed the stage.
    Unprompted,
    Screen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// A pointer at the moment that it goes down or comes up.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Browsers use an id again once its pointer has lifted.
    pub id: i32,
    pub device: Device,
    pub at: Point,
    pub time: f64,
}

/// The control under a pointer. `T` is the caller's handle to it, such as its element.
#[derive(Clone, Debug)]
pub struct Target<T> {
    pub handle: T,
    pub control: Control,
    pub bounds: Rect,
}

#[derive(Debug)]
pub struct Presses<T> {
    shown: Vec<Shown>,
    has_cue: bool,
    pending: Vec<Pending<T>>,
    last: Option<Counted>,
    /// When "Skip" last went away. A key just after that was meant for it.
    skip_gone_at: Option<f64>,
}

#[derive(Clone, Debug)]
struct Shown {
    control: Control,
    since: f64,
    /// Indexed by [`Device`].
    waits: [f64; 3],
}

/// Its time, its key if it was one, and else its place.
pub type LastPress = (i64, Option<String>, i64, i64);

/// A press that has begun.
#[derive(Debug)]
struct Pending<T> {
    start: Pointer,
    target: Target<T>,
    /// Another pointer has come down since.
    is_joined: bool,
}

/// A press that counted.
#[derive(Debug)]
struct Counted {
    source: Source,
    time: f64,
    repeats: bool,
}

#[derive(Debug)]
enum Source {
    Key(String),
    Spot(Point),
}

impl<T> Default for Presses<T> {
    fn default() -> Self {
        Self { shown: vec![], has_cue: false, pending: vec![], last: None, skip_gone_at: None }
    }
}

impl<T: PartialEq> Presses<T> {
    /// Takes the controls of the stage after a render. `has_cue` is whether the sign that comes
    /// before a flash is showing. A control that is never listed here is always ready.
    pub fn render(&mut self, controls: Vec<Control>, change: Change, has_cue: bool, time: f64) {
        let is_new_flash = has_cue && !self.has_cue;
        let usual_waits = self.waits_after(change, time);
        if self.shown.iter().any(|it| it.control.is_skip && !controls.contains(&it.control)) {
            self.skip_gone_at = Some(time);
        }
        let stays = |control: &Control| {
            let asks_anew = is_new_flash && control.is_answer && !control.repeats;
            change != Change::Screen
                && !asks_anew
                && controls.iter().any(|it| it.name == control.name)
        };
        let (kept, gone): (Vec<_>, Vec<_>) =
            self.shown.drain(..).partition(|shown| stays(&shown.control));
        self.pending.retain(|press| {
            change != Change::Screen && find(&gone, &press.target.control).is_none()
        });
        for control in controls {
            let waits = match control {
                Control { is_skip: true, .. } => [0.0; 3],
                Control { is_answer: true, .. } if is_new_flash => [CUE_MS.into(); 3],
                _ => usual_waits,
            };
            let (since, waits) =
                find(&kept, &control).map_or((time, waits), |it| (it.since, it.waits));
            self.shown.push(Shown { control, since, waits });
        }
        self.has_cue = has_cue;
    }

    /// How long a finger, the mouse and a key wait for a control that this render brings.
    fn waits_after(&self, change: Change, time: f64) -> [f64; 3] {
        let follows_a_press = self.last.as_ref().is_some_and(|last| time - last.time < READY_MS);
        match change {
            Change::Move => [READY_MS, 0.0, 0.0],
            Change::Unprompted => [READY_MS, READY_MS, 0.0],
            Change::Screen if follows_a_press => [READY_MS, 0.0, 0.0],
            Change::Screen | Change::None => [0.0; 3],
        }
    }

    /// How much longer the control waits for this device, unless it is ready.
    pub fn wait(&self, control: &Control, device: Device, time: f64) -> Option<f64> {
        let shown = find(&self.shown, control)?;
        let wait = shown.waits[device as usize];
        Some(shown.since + wait - time).filter(|&left| wait > 0.0 && left > 0.0)
    }

    /// Returns whether a press has begun.
    pub fn down(&mut self, pointer: Pointer, target: Option<Target<T>>) -> bool {
        self.cancel(pointer.id);
        self.pending.iter_mut().for_each(|press| press.is_joined = true);
        let Some(target) = target else { return false };
        let is_same_spot = |last: &Source| match last {
            Source::Spot(spot) => pointer.device != Device::Key && spot.is_within(SPOT, pointer.at),
            Source::Key(_) => false,
        };
        let begins = self.admits(&target.control, pointer.device, pointer.time, is_same_spot);
        if begins {
            self.pending.push(Pending { start: pointer, target, is_joined: false });
        }
        begins
    }

    /// Returns the handle of the control that was pressed, if one was.
    pub fn up(&mut self, pointer: Pointer) -> Option<T> {
        let place = self.pending.iter().position(|press| press.start.id == pointer.id)?;
        let Pending { start, target, is_joined } = self.pending.remove(place);
        // A browser gives a control the touches that just miss it, so the start can be outside too.
        let is_near = target.bounds.nearest_to(pointer.at).is_within(NEAR, pointer.at)
            || start.at.is_within(NEAR, pointer.at);
        if !is_near || is_joined && pointer.time - start.time > RESTING_MS {
            return None;
        }
        let repeats = target.control.repeats;
        // Two fingers on one control are one press.
        self.pending.retain(|other| repeats || other.target.handle != target.handle);
        self.last = Some(Counted { source: Source::Spot(start.at), time: pointer.time, repeats });
        Some(target.handle)
    }

    /// The browser has taken the pointer for a pan or a zoom.
    pub fn cancel(&mut self, id: i32) {
        self.pending.retain(|press| press.start.id != id);
    }

    /// Returns whether a key that would press this control does so.
    pub fn key(&mut self, key: &str, is_held: bool, control: &Control, time: f64) -> bool {
        let is_same_key = |last: &Source| matches!(last, Source::Key(last) if last == key);
        let is_late = self.skip_gone_at.is_some_and(|gone| time - gone < DOUBLE_PRESS_MS);
        let counts = !is_held && !is_late && self.admits(control, Device::Key, time, is_same_key);
        if counts {
            let source = Source::Key(key.into());
            self.last = Some(Counted { source, time, repeats: control.repeats });
        }
        counts
    }

    /// The last press that counted, for the other build, where its second half may land.
    pub fn last(&self) -> Option<LastPress> {
        let last = self.last.as_ref()?;
        Some(match &last.source {
            Source::Key(key) => (last.time as i64, Some(key.clone()), 0, 0),
            Source::Spot(at) => (last.time as i64, None, at.x as i64, at.y as i64),
        })
    }

    pub fn after(last: Option<LastPress>) -> Self {
        let counted = |(time, key, x, y): LastPress| {
            let source = key.map_or(Source::Spot(Point { x: x as f64, y: y as f64 }), Source::Key);
            Counted { source, time: time as f64, repeats: false }
        };
        Self { last: last.map(counted), ..Self::default() }
    }

    /// A key that presses nothing. The presses on either side of it are no double press.
    pub fn other_key(&mut self) {
        (self.last, self.skip_gone_at) = (None, None);
    }

    /// Whether the control is ready, and this is not the second half of a double press.
    fn admits(
        &self,
        control: &Control,
        device: Device,
        time: f64,
        is_same: impl Fn(&Source) -> bool,
    ) -> bool {
        let is_double = self.last.as_ref().is_some_and(|last| {
            let was_there = find(&self.shown, control).is_some_and(|it| it.since < last.time);
            let may_repeat = last.repeats || control.repeats && was_there;
            is_same(&last.source) && time - last.time < DOUBLE_PRESS_MS && !may_repeat
        });
        !is_double && self.wait(control, device, time).is_none()
    }
}

fn find<'a>(shown: &'a [Shown], control: &Control) -> Option<&'a Shown> {
    shown.iter().find(|shown| shown.control.name == control.name)
}

impl Point {
    fn is_within(self, distance: f64, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= distance
    }
}

impl Rect {
    fn nearest_to(self, Point { x, y }: Point) -> Point {
        Point { x: x.max(self.left).min(self.right), y: y.max(self.top).min(self.bottom) }
    }
}
