//! What counts as a press.

mod common;

use common::Monkey;
use hunch::frame::press::{Change, Control, Device, Point, Pointer, Presses, Rect, Target};

const DEVICES: [Device; 3] = [Device::Touch, Device::Mouse, Device::Key];
/// Each has a square of 100 pixels, in a row in this order.
const NAMES: [&str; 7] = ["Ready", "Next", "Skip", "Left", "Right", "1", "2"];

fn control(name: &str) -> Control {
    Control {
        name: name.into(),
        repeats: matches!(name, "1" | "2"),
        is_answer: matches!(name, "Left" | "Right" | "1" | "2"),
        is_skip: name == "Skip",
    }
}

fn middle(name: &str) -> Point {
    Point { x: NAMES.iter().position(|it| *it == name).unwrap() as f64 * 100.0 + 50.0, y: 50.0 }
}

#[derive(Default)]
struct Screen {
    presses: Presses<&'static str>,
    time: f64,
}

impl Screen {
    /// These have been there for long.
    fn with(names: &[&str]) -> Self {
        let mut screen = Self::default();
        screen.show(Change::Screen, names).wait(1_000);
        screen
    }

    fn wait(&mut self, milliseconds: i64) -> &mut Self {
        self.time += milliseconds as f64;
        self
    }

    fn render(&mut self, change: Change, names: &[&str], has_cue: bool) -> &mut Self {
        self.presses.render(
            names.iter().map(|it| control(it)).collect(),
            change,
            has_cue,
            self.time,
        );
        self
    }

    fn show(&mut self, change: Change, names: &[&str]) -> &mut Self {
        self.render(change, names, false)
    }

    fn down_at(&mut self, id: i32, device: Device, name: &'static str, at: Point) -> &mut Self {
        let left = middle(name).x - 50.0;
        let bounds = Rect { left, top: 0.0, right: left + 100.0, bottom: 100.0 };
        let target = Target { handle: name, control: control(name), bounds };
        self.presses.down(Pointer { id, device, at, time: self.time }, Some(target));
        self
    }

    fn down(&mut self, id: i32, name: &'static str) -> &mut Self {
        self.down_at(id, Device::Touch, name, middle(name))
    }

    fn down_beside_controls(&mut self, id: i32) -> &mut Self {
        let at = Point { x: 0.0, y: 500.0 };
        self.presses.down(Pointer { id, device: Device::Touch, at, time: self.time }, None);
        self
    }

    fn up_at(&mut self, id: i32, at: Point) -> Option<&'static str> {
        self.presses.up(Pointer { id, device: Device::Touch, at, time: self.time })
    }

    fn up(&mut self, id: i32, name: &str) -> bool {
        self.up_at(id, middle(name)) == Some(name)
    }

    /// Returns whether it counted.
    fn press(&mut self, device: Device, name: &'static str) -> bool {
        match device {
            Device::Key => self.presses.key("Enter", false, &control(name), self.time),
            _ => self.down_at(0, device, name, middle(name)).up(0, name),
        }
    }

    fn tap(&mut self, name: &'static str) -> bool {
        self.press(Device::Touch, name)
    }
}

#[test]
fn a_press_may_slide_within_its_control_or_just_past_it() {
    for (slide, counts) in [(0.0, true), (45.0, true), (60.0, true), (70.0, false)] {
        let end = Point { y: 50.0 + slide, ..middle("Ready") };
        assert_eq!(Screen::with(&["Ready"]).down(0, "Ready").up_at(0, end).is_some(), counts);
    }
    let outside = Point { x: 50.0, y: 400.0 };
    let mut screen = Screen::with(&["Skip"]);
    assert_eq!(screen.down_at(0, Device::Touch, "Skip", outside).up_at(0, outside), Some("Skip"));
}

#[test]
fn a_new_control_is_ready_after_its_wait_however_often_it_is_tried() {
    let mut screen = Screen::with(&["Ready"]);
    screen.show(Change::Move, &["Next"]);
    for _ in 0..11 {
        assert!(!screen.wait(50).show(Change::Move, &["Next"]).tap("Next"));
    }
    assert!(!screen.wait(49).down(0, "Next").wait(500).up(0, "Next"), "it began too soon");
    assert!(screen.tap("Next"));
    assert!(Screen::with(&[]).show(Change::Move, &["Next"]).wait(600).tap("Next"));
}

#[test]
fn who_waits_depends_on_what_changed_the_stage() {
    for (change, counts) in [
        (Change::Move, [false, true, true]),
        (Change::Unprompted, [false, false, true]),
        (Change::Screen, [true; 3]),
        (Change::None, [true; 3]),
    ] {
        let press = |device| Screen::with(&[]).show(change, &["Next"]).press(device, "Next");
        assert_eq!(DEVICES.map(press), counts, "{change:?}");
    }
    let mut screen = Screen::with(&["Ready"]);
    assert!(screen.tap("Ready"));
    assert!(!screen.show(Change::Screen, &["Next"]).wait(400).tap("Next"), "a tap led here");
}

#[test]
fn answers_are_ready_when_the_marks_show() {
    for (device, before) in DEVICES.into_iter().flat_map(|it| [(it, "Ready"), (it, "Left")]) {
        let mut screen = Screen::with(&[before]);
        screen.render(Change::Move, &["Left"], true).wait(499);
        assert!(!screen.render(Change::Move, &["Left"], true).press(device, "Left"));
        assert!(screen.wait(1).press(device, "Left"));
    }
}

#[test]
fn a_keypad_that_was_there_never_waits() {
    let mut screen = Screen::with(&["Ready", "1"]);
    let edge = middle("1");
    assert!(screen.down_at(0, Device::Touch, "Ready", edge).up_at(0, edge).is_some());
    screen.render(Change::Unprompted, &["1"], true);
    assert!((0..5).all(|_| screen.wait(20).tap("1")));
}

#[test]
fn skip_never_waits_and_a_late_press_for_it_lands_on_nothing() {
    assert!(Screen::with(&[]).show(Change::Move, &["Skip"]).tap("Skip"));
    for device in DEVICES {
        let mut screen = Screen::with(&["Skip"]);
        assert!(!screen.show(Change::Unprompted, &["Next"]).wait(150).press(device, "Next"));
        assert!(screen.wait(450).press(device, "Next"));
    }
}

#[test]
fn a_resting_finger_presses_nothing_and_hinders_nothing() {
    let mut screen = Screen::with(&["Left", "Right"]);
    screen.down(0, "Left").wait(100).down(1, "Right").wait(50);
    assert!(screen.up(1, "Right"));
    assert!(!screen.wait(1_000).up(0, "Left"));

    screen.down_beside_controls(0).down(1, "Left").wait(3_000);
    assert!(screen.up(1, "Left"), "one slow press counts");
}

#[test]
fn a_finger_that_was_down_before_a_question_does_not_answer_it() {
    let mut screen = Screen::with(&["Left"]);
    screen.down(0, "Left").render(Change::Unprompted, &["Left"], true);
    assert!(!screen.wait(900).up(0, "Left"));
    screen.down(0, "Left").show(Change::Move, &["Next"]).show(Change::Move, &["Left"]);
    assert!(!screen.wait(900).up(0, "Left"));
}

#[test]
fn two_thumbs_that_overlap_both_count_unless_they_share_a_button() {
    for lifted in [[(0, "1"), (1, "2")], [(1, "2"), (0, "1")]] {
        let mut screen = Screen::with(&["1", "2"]);
        screen.down(0, "1").wait(60).down(1, "2");
        assert_eq!(lifted.map(|(id, name)| screen.wait(60).up(id, name)), [true; 2]);
    }
    let mut screen = Screen::with(&["Ready"]);
    screen.down(0, "Ready").down(1, "Ready");
    assert_eq!([0, 1].map(|id| screen.up(id, "Ready")), [true, false]);
}

#[test]
fn a_double_press_is_one_and_is_timed_from_the_press_that_counted() {
    for device in DEVICES {
        let mut screen = Screen::with(&["Ready", "1"]);
        let counted = [0; 5].map(|_| screen.wait(160).press(device, "Ready"));
        assert_eq!(counted, [true, false, true, false, true]);
        assert!((0..5).all(|_| screen.wait(10).press(device, "1")));
    }
}

#[test]
fn a_held_key_is_one_press_and_other_keys_are_not_slowed() {
    let Screen { mut presses, time } = Screen::with(&["Ready", "1"]);
    assert!(!presses.key("Enter", true, &control("1"), time));
    assert!(["Enter", "r", "Enter"].iter().all(|key| presses.key(
        key,
        false,
        &control("Ready"),
        time
    )));
    presses.other_key();
    assert!(presses.key("Enter", false, &control("Ready"), time));

    let mut screen = Screen::with(&["Ready"]);
    let mut activate = || screen.down_at(0, Device::Key, "Ready", middle("Ready")).up(0, "Ready");
    assert!(activate() && activate(), "a screen reader's pointer is always at one spot");
}

/// Fingers come down and lift at random, are cancelled or are never heard of again.
fn wander(monkey: &mut Monkey) -> Screen {
    let mut screen = Screen::default();
    for _ in 0..monkey.number(0, 60) {
        let (id, name) = (monkey.number(0, 3) as i32, monkey.pick(&NAMES));
        screen.wait(monkey.pick(&[0, 10, 150, 700]));
        match monkey.number(0, 5) {
            0 => _ = screen.down_at(id, monkey.pick(&DEVICES), name, middle(name)),
            1 => _ = screen.down_beside_controls(id),
            2 => _ = screen.up(id, name),
            3 => screen.presses.cancel(id),
            4 => _ = screen.press(Device::Key, name),
            _ => {
                let changes = [Change::None, Change::Move, Change::Unprompted, Change::Screen];
                let shown: Vec<_> = NAMES.into_iter().filter(|_| monkey.number(0, 2) > 0).collect();
                screen.render(monkey.pick(&changes), &shown, monkey.number(0, 3) == 0);
            }
        }
    }
    screen
}

#[test]
fn after_any_history_a_clean_tap_is_one_press_and_a_cancelled_one_is_none() {
    for seed in 0..5_000 {
        let monkey = &mut Monkey::new(seed);
        let mut screen = wander(monkey);
        let (id, name) = (monkey.number(0, 3) as i32, monkey.pick(&NAMES));
        screen.wait(600).down_at(id, monkey.pick(&DEVICES), name, middle(name));
        let is_cancelled = seed % 4 == 0;
        if is_cancelled {
            screen.presses.cancel(id);
        }
        screen.wait(monkey.pick(&[0, 80, 2_000]));
        assert_eq!(screen.up(id, name), !is_cancelled, "seed {seed}");
        assert!(!screen.up(id, name), "seed {seed}");

        screen.wait(600);
        for other in (0..4).filter(|&other| other != id) {
            assert!(
                NAMES.iter().all(|name| !screen.up(other, name)),
                "seed {seed}: it was resting"
            );
        }
    }
}
