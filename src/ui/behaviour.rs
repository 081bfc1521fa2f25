//! The classes and attributes with which markup asks for a behaviour. Pages set them, and the
//! listeners in `browser/` look for them.

/// The stage and its controls. A control that a move puts here is not ready at once.
pub const PLAY: &str = "play";
/// The likeliest next control, which gets the focus after a move.
pub const NEXT: &str = "next";
/// A control within this keeps the focus after a move, since it is used several times running.
pub const KEEPS_FOCUS: &str = "keeps-focus";
/// A press within this leaves the focus where it is.
pub const TAKES_NO_FOCUS: &str = "takes-no-focus";
/// A box that gets any digit that is typed outside a box.
pub const TAKES_DIGITS: &str = "takes-digits";
/// Two quick presses of this control both count.
pub const REPEATS: &str = "repeats";
/// The control only cuts an animation short, so it is ready at once.
pub const SKIP: &str = "skip";
/// The sign that comes before a flash.
pub const CUE: &str = "cue";
/// The controls within this are not ready until the cue has given way to the marks.
pub const AWAITS_MARKS: &str = "awaits-marks";
/// Each child of this is a control, and is ready at once.
pub const PRESSABLE_PARTS: &str = "pressable-parts";

// Yew takes an attribute's name only as a literal, so the markup spells these out.

/// Makes a control of what is neither a button nor a link, and names it. Others go by their text.
pub const CONTROL: &str = "data-control";
/// Around controls whose text stays the same, but which ask something new at each turn.
pub const TURN: &str = "data-turn";
/// A control has this while it is not ready. The style sheet fades it.
pub const UNREADY: &str = "data-unready";
