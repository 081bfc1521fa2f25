//! The one list of activities.

use crate::shell::{erased::Listing, store::Release};

/// An array of what a generic function gives for each activity. It is a macro so that the app can
/// find each one's screens through this same list.
#[doc(hidden)]
#[macro_export]
macro_rules! each_activity {
    ($($function:ident)::+) => {
        [
            $($function)::+::<$crate::games::asterisks::activity::Asterisks>(),
            $($function)::+::<$crate::games::guess::activity::Guess>(),
            $($function)::+::<$crate::games::lotto::activity::Lotto>(),
            $($function)::+::<$crate::games::family::Family>(),
            $($function)::+::<$crate::lab::activity::Lab>(),
            $($function)::+::<$crate::lesson::Lesson>(),
            $($function)::+::<$crate::teachers::Teachers>(),
        ]
    };
}

pub const RELEASE: Release =
    Release { activities: &each_activity!(Listing::of), migrate: crate::save::migrate };
