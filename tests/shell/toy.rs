//! An activity that exists only here, to show that one needs nothing from the shell but a listing.

use std::fmt;

use hunch::{
    activities::RELEASE,
    input::InputError,
    random::Seed,
    shell::{
        activity::{Activity, Context, Records, Setup},
        erased::Listing,
        json::Storable,
        model::Msg,
        params::Params,
        query::Query,
        setting::{AnySetting, Setting},
        store::Release,
    },
};

use crate::page::Disk;

const CHEERS: Setting<bool> = Setting { key: "stairs:setting:cheers", default: || false };

/// Climb as many steps as the seed has letters.
#[derive(Clone)]
struct Stairs {
    pace: Pace,
    step: usize,
    top: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Pace {
    two_at_a_time: bool,
}

#[derive(Default)]
struct Climbs(i64);

impl Activity for Stairs {
    const NAME: &str = "stairs";
    const TITLE: &str = "Stairs";
    const SETTINGS: &[&dyn AnySetting] = &[&CHEERS];

    type Setup = Pace;
    type Action = ();
    type Refusal = &'static str;
    type View = usize;
    type Saved = usize;
    type Records = Climbs;

    fn start(&pace: &Pace, seed: &Seed) -> Self {
        Self { pace, step: 0, top: seed.as_str().len() }
    }

    fn setup(&self) -> Pace {
        self.pace
    }

    fn reduce(&self, (): &(), _: Context) -> Result<Self, &'static str> {
        let step = self.top.min(self.step + 1 + usize::from(self.pace.two_at_a_time));
        if step > self.step { Ok(Self { step, ..*self }) } else { Err("This is the top.") }
    }

    fn view(&self, _: Context) -> usize {
        self.step
    }

    fn announcement(&self, context: Context) -> String {
        format!("Step {}{}", self.step, if context.settings.get(&CHEERS) { "!" } else { "." })
    }

    fn saved(&self) -> usize {
        self.step
    }

    fn restore(pace: &Pace, &step: &usize, seed: &Seed) -> Option<Self> {
        Some(Self { step, ..Self::start(pace, seed) }).filter(|stairs| step <= stairs.top)
    }

    fn is_under_way(&self) -> bool {
        (1..self.top).contains(&self.step)
    }

    fn exposed_deal(&self) -> Option<u64> {
        (self.step > 0).then_some(0)
    }

    fn final_deal(&self) -> Option<u64> {
        (self.step == self.top).then_some(0)
    }

    fn outcome(&self, _: Context) -> Option<()> {
        Some(())
    }
}

impl Setup for Pace {
    fn read(query: &Query) -> Result<Self, InputError> {
        Ok(Self { two_at_a_time: query.switch("quick")? })
    }

    fn write(&self, params: &mut Params) {
        params.switch("quick", self.two_at_a_time);
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.two_at_a_time { "Quick" } else { "Slow" })
    }
}

impl Records for Climbs {
    type Outcome = ();

    fn add(&mut self, (): ()) {
        self.0 += 1;
    }
}

impl Storable for Climbs {
    type Form = i64;

    fn stored(&self) -> i64 {
        self.0
    }

    fn restored(climbs: i64) -> Option<Self> {
        Some(Self(climbs))
    }
}

const WITH_STAIRS: Release = Release { activities: &[Listing::of::<Stairs>()], ..RELEASE };

fn climb() -> Msg {
    Msg::play::<Stairs>(())
}

#[test]
fn a_new_activity_gets_links_seeds_saving_and_asking() {
    let disk = Disk::default();
    let mut tab = disk.open_in(WITH_STAIRS, "#/stairs?quick=1");
    let link = tab.address_bar.hash.clone();
    assert!(link.starts_with("#/stairs?seed=") && link.ends_with("&quick=1"), "{link}");
    tab.send(climb()).visit("#/stairs").send(climb());
    assert_eq!(disk.open_in(WITH_STAIRS, &link).view::<Stairs>(), Some(2));
    assert_eq!(disk.open_in(WITH_STAIRS, "#/stairs").view::<Stairs>(), Some(1));

    tab.send(Msg::restart::<Stairs>(Pace::default()).asking());
    assert!(tab.unconfirmed.is_some());
    tab.visit("#/stairs?quick=yes");
    assert_eq!(tab.spoken, "The link says quick=yes. It must be 1 or 0.");
}

#[test]
fn a_new_activity_gets_settings_refusals_and_records() {
    let mut tab = Disk::default().open_in(WITH_STAIRS, "#/stairs?seed=up");
    tab.send(Msg::Configure(vec![CHEERS.to(&true)])).send(climb()).send(climb());
    assert_eq!(tab.spoken, "Step 2!");
    assert_eq!(tab.send(climb()).note(), "This is the top.");
    tab.visit("#/stairs?seed=up&quick=1").send(climb());
    assert_eq!(tab.records::<Stairs>().0, 1, "a replayed seed sets no record");
}

#[test]
fn a_release_without_the_activity_keeps_and_exports_its_records() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut later = disk.open_in(WITH_STAIRS, "#/stairs?seed=a");
    later.send(climb()).send(Msg::Configure(vec![CHEERS.to(&true)]));

    let mut earlier = disk.open("#/lotto");
    other.open("#/settings").import(&earlier.draw().export());
    assert_eq!(earlier.notices, []);
    for disk in [disk, other] {
        let later = disk.open_in(WITH_STAIRS, "#/stairs?seed=a");
        assert_eq!((later.spoken.as_str(), later.records::<Stairs>().0), ("Step 1!", 1));
    }
}
