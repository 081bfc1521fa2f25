//! Lessons: their links, the editor, Present and the sheet.

use hunch::{
    frame::{Msg, ShareChange},
    games::{Setting, asterisks},
    input::Name,
    lesson::{ideas, quiz::Msg as QuizMsg, *},
    picture::{Pattern, TalkAction, TalkAction::*},
    random::Seed,
};

use crate::{common::Monkey, disk::Disk, tab::Tab};
use hunch::site::ToolsPage;

impl Tab {
    pub fn talk(&mut self, actions: impl IntoIterator<Item = TalkAction>) -> &mut Self {
        actions.into_iter().fold(self, |tab, action| tab.send(Step::Talk(action)))
    }

    pub fn setup(&self) -> Setup {
        match self.tools_page() {
            Some(ToolsPage::Quiz(screen)) => screen.setup().clone(),
            Some(ToolsPage::Results(screen)) => screen.setup.clone(),
            _ => self.lesson_screen().setup().clone(),
        }
    }

    pub fn counts(&self) -> Vec<u8> {
        self.setup().deck.tasks().map(Task::whole).collect()
    }

    pub fn slide(&self) -> Slide {
        let View::Present { slide, .. } = self.lesson_view() else { panic!("not presenting") };
        *slide
    }

    pub fn quiz(&self) -> QuizView {
        self.quiz_screen().view()
    }

    pub fn sit(&mut self, name: &str, answers: &[i32]) -> ResultCard {
        self.send(QuizMsg::Start(name.into()));
        for answer in answers {
            // A card without a flash or feedback refuses the first and the last.
            self.send(QuizAction::Ready)
                .send(QuizAction::Answer(answer.to_string()))
                .send(QuizAction::Next);
        }
        let QuizView::Done(card, _) = self.quiz() else { panic!("not done") };
        card
    }
}

fn numbers(text: &str) -> Edit {
    Edit::Numbers(text.into())
}

#[test]
fn numbers_can_be_typed_or_pasted_and_cards_moved_removed_or_filled() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lesson");
    for text in ["7 9 12 15", "7\t9\t12\t15", "7\r\n9\r\n12\r\n15\r\n"] {
        assert_eq!(tab.send(numbers(text)).counts(), [7, 9, 12, 15]);
    }
    tab.send(Edit::Swap(0, 1)).send(Edit::Remove(2)).send(Edit::Remove(9));
    assert_eq!(disk.open("#/lesson").counts(), [9, 7, 15]);
    let mut filled =
        tab.send(Edit::Fill { cards: 5, least: 11, most: 15, seed: Seed::fresh(1) }).counts();
    filled.sort();
    assert_eq!(filled, [11, 12, 13, 14, 15]);
}

#[test]
fn each_limit_is_named_with_its_card_and_nothing_is_lost() {
    let mut tab = Disk::default().open("#/lesson?counts=7");
    for (edit, cause) in [
        (numbers("7 9 201"), "Card 3 must have a count from 1 to 200, not “201”."),
        (numbers("7 2.5"), "Card 2 must have a count from 1 to 200, not “2.5”."),
        (numbers(&"1 ".repeat(41)), "A lesson can have at most 40 cards, so card 41 does not fit."),
        (Edit::Title("é".repeat(81)), "A title can have at most 80 characters."),
    ] {
        assert_eq!((tab.send(edit).announcement.clone(), tab.counts()), (cause.into(), vec![7]));
    }
    for (query, cause) in [
        (
            "counts=7-9&layout=dice-rows0",
            "Card 2: The size of a row or group must be from 1 to 200.",
        ),
        ("counts=7-9&flash=500-500-500", "Values: 3. Cards: 2."),
        ("counts=7&layout=heap", "“heap” is not one of these: frames, rows"),
        ("mode=quiz", "no cards"),
    ] {
        assert!(
            tab.visit(&format!("#/lesson?{query}")).announcement.contains(cause),
            "{}",
            tab.announcement
        );
    }
}

#[test]
fn the_link_is_the_lesson_and_follows_its_edits() {
    let hash = "#/lesson?counts=7-9-12&layout=frames&flash=3000";
    let mut tab = Disk::default().open(hash);
    assert_eq!(tab.address_bar.hash, hash);
    let rows = Layout::new(Arrangement::Rows, 4, None).unwrap();
    tab.send(Edit::Change(2, Card::typed(2, "16", rows).unwrap())).send(Edit::Title("Go!".into()));
    let edited =
        "#/lesson?counts=7-9-16&layout=frames-frames-rows4&flash=3000-3000-off&title=%47o%21";
    assert_eq!(tab.address_bar.hash, edited);
    assert_eq!(tab.share(), format!("{edited}&v=1"));
    assert_eq!(tab.visit(hash).counts(), [7, 9, 12]);
}

#[test]
fn a_link_s_pictures_are_frozen() {
    let hash =
        "#/lesson?counts=13-13-13-13-13&layout=frames-rows4-groups3-dice-scatter&mode=present";
    let mut tab = Disk::default().open(hash);
    let last_mark = |_| {
        let mark = tab.slide().picture.unwrap().marks[12];
        tab.send(Step::Next);
        [mark.x, mark.y, mark.size]
    };
    assert_eq!(
        format!("{:?}", [0; 5].map(last_mark)),
        "[[600, 585, 126], [300, 750, 140], [530, 580, 96], [259, 789, 80], [855, 762, 139]]"
    );
}

#[test]
fn the_largest_lesson_fits_a_link() {
    let mut tab = Disk::default().open("#/lesson");
    tab.send(numbers(&"200 ".repeat(40))).send(Edit::Title("𝕏".repeat(80)));
    for place in 0..40 {
        let layout =
            Layout::new(Arrangement::Groups, 200 - place, Some(10_000 - place % 2)).unwrap();
        tab.send(Edit::Change(place as usize, Card::typed(0, "200", layout).unwrap()));
    }
    let link = tab.share();
    assert_eq!(Disk::default().open(&link).setup(), tab.setup(), "{} characters", link.len());
}

#[test]
fn a_presenter_flashes_holds_regroups_and_goes_back() {
    let mut tab = Disk::default().open("#/lesson?counts=7-9&flash=3000&mode=present");
    assert_eq!((tab.slide().picture, tab.slide().usual_step), (None, Step::Flash));
    assert!(
        tab.send(Step::Flash).slide().picture.is_some()
            && tab.send(Msg::TimeUp).slide().picture.is_none()
    );
    assert_eq!(tab.send(Step::Flash).talk([Hold(true)]).timer(), None);
    assert_eq!(
        tab.talk([Regroup(Some(Pattern::Groups(2)))]).slide().picture.unwrap().parts,
        [2, 2, 2, 1]
    );
    assert_eq!(tab.send(Step::Next).slide().position(), "Card 2 of 2");
    assert_eq!(
        (tab.send(Step::Back).slide().total(), tab.send(Step::Reveal).slide().total()),
        (None, Some(7))
    );
}

#[test]
fn coloured_groups_write_their_sum_which_is_true_at_the_reveal() {
    let mut tab = Disk::default().open("#/lesson?counts=9&mode=present");
    tab.talk((0..5).map(|mark| Colour(0, mark))).talk([NextGroup, NextGroup]);
    tab.talk([
        Colour(0, 5),
        Colour(0, 6),
        Colour(0, 7),
        Colour(0, 8),
        Colour(0, 8),
        NextGroup,
        Colour(0, 8),
    ]);
    tab.talk([AnotherWay, ColourNext, Skip, ColourNext]);
    let sums =
        |slide: Slide| slide.talk.ways.iter().map(|way| way.sum(slide.total())).collect::<Vec<_>>();
    assert_eq!(sums(tab.slide()), ["5 + 3 + 1", "2"]);
    assert_eq!(sums(tab.send(Step::Reveal).slide()), ["5 + 3 + 1 = 9", "2 + 7 = 9"]);
}

#[test]
fn whole_class_holds_and_regroups_too() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter&mode=class&flash=500");
    let talk = |action| asterisks::Action::Talk(action);
    tab.send(talk(Hold(true))).send(talk(Regroup(Some(Pattern::Rows(25)))));
    assert_eq!((tab.timer(), tab.asterisks_view().picture.unwrap().parts), (None, vec![25, 25, 1]));
    assert_eq!(tab.send(talk(Hold(false))).asterisks_view().picture, None);
    assert_eq!(tab.send(asterisks::Action::Next).asterisks_view().talk, Default::default());
}

#[test]
fn a_shared_quiz_hides_its_counts_and_opens_as_nothing_else() {
    let mut teacher = Disk::default().open("#/lesson?counts=177-177-199");
    teacher.share();
    let link = teacher.send(Msg::ChangeShare(ShareChange::Mode(1))).share();
    assert_eq!(link, format!("#/lesson?secret=73133f11&quiz={}&mode=quiz&v=1", &link[30..42]));
    let mut pupil = Disk::default().open(&link);
    assert!(pupil.stands_alone && pupil.counts() == [177, 177, 199]);
    assert!(pupil.visit(&link.replace("quiz", "sheet")).announcement.contains("Only a quiz"));
    assert!(
        pupil
            .visit(&link.replace("secret=", "secret=00"))
            .announcement
            .contains("not the code of a quiz")
    );
}

#[test]
fn any_presenting_keeps_every_mark_on_its_board() {
    let mut monkey = Monkey::new(16);
    let mut tab = Disk::default()
        .open("#/lesson?counts=1-6-23-200-1p199-3to9&layout=scatter-dice-groups200-rows1-scatter-dice&mode=present");
    for _ in 0..3_000 {
        let (way, number) = (monkey.number(0, 5) as usize, monkey.number(0, 255) as u8);
        let pattern = monkey.pick(&[
            None,
            Some(Pattern::Frames),
            Some(Pattern::Rows(number)),
            Some(Pattern::Groups(number)),
        ]);
        let talk = monkey.pick(&[
            Hold(way > 0),
            Regroup(pattern),
            Colour(way, number.into()),
            ColourNext,
            Skip,
            NextGroup,
            AnotherWay,
        ]);
        let rare = monkey.pick(&[Step::Next, Step::Back, Step::Flash, Step::Reveal]);
        tab.send(if monkey.number(0, 20) == 0 { rare } else { Step::Talk(talk) });
        let View::Present { slide, .. } = tab.lesson_view() else { continue };
        slide.talk.ways.iter().for_each(|way| _ = way.sum(slide.total()));
        for picture in slide.picture.iter() {
            let marks = if picture.is_covered() { 3 } else { tab.counts()[slide.place] };
            assert_eq!(picture.marks.len(), usize::from(marks));
            assert!(picture.marks.iter().all(|mark| (0..picture.width).contains(&mark.x)
                && (0..picture.height).contains(&mark.y)));
        }
    }
}

#[test]
fn a_sheet_s_versions_hold_every_card_in_different_orders() {
    let tab = Disk::default().open("#/lesson?counts=7-9-12-15-20&mode=sheet&versions=4");
    let View::Sheet { versions, .. } = tab.lesson_view() else { panic!("not a sheet") };
    let orders: Vec<_> =
        versions.iter().map(|version| format!("{}{:?}", version.letter, version.order)).collect();
    assert_eq!(
        orders.join(" "),
        "A[0, 1, 2, 3, 4] B[2, 3, 0, 4, 1] C[3, 4, 1, 2, 0] D[1, 0, 3, 4, 2]"
    );
}

#[test]
fn halving_finds_the_number_of_the_first_hunt() {
    let idea = ideas::GAMES.iter().find(|idea| idea.title == "A first hunt together").unwrap();
    let mut tab = Disk::default().open(&idea.hash());
    tab.send(Setting::Guesser(Name::new("Billy").ok()));
    [50, 24, 37, 30, 27].into_iter().for_each(|middle| _ = tab.guess(middle));
    assert!(tab.announcement.contains("you guessed my number in 5 tries"), "{}", tab.announcement);
    assert!(idea.aim.ends_with("27."));
}

#[test]
fn every_idea_for_teachers_opens() {
    for idea in [ideas::GAMES, ideas::LAB].into_iter().flatten() {
        assert!(!Disk::default().open(&idea.hash()).is_broken(), "{}", idea.title);
    }
}

#[test]
fn the_editor_does_not_repeat_itself_at_each_key() {
    let mut tab = Disk::default().open("#/lesson?counts=7-9");
    for title in ["M", "Mo", "Mon"] {
        assert_eq!(tab.send(Edit::Title(title.into())).announcement, "2 cards.");
    }
    assert_eq!(tab.send(Edit::Remove(0)).announcement, "1 card.");
}

#[test]
fn back_undoes_a_reveal_first_and_a_card_keeps_its_colours() {
    let mut tab = Disk::default().open("#/lesson?counts=7-9&flash=3000&mode=present");
    tab.talk([ColourNext, ColourNext]).send(Step::Next).send(Step::Reveal);
    let hidden = tab.send(Step::Back).slide();
    assert_eq!((hidden.place, hidden.revealed, hidden.picture), (1, None, None));
    let first = tab.send(Step::Back).slide();
    assert_eq!(
        (first.place, first.talk.ways[0].sum(None), first.picture.is_some()),
        (0, "2".into(), true)
    );

    tab.visit("#/asterisks?seed=otter&mode=class&flash=500").send(asterisks::Action::Reveal);
    let view = tab.send(asterisks::Action::UndoReveal).asterisks_view();
    assert_eq!((view.stage, view.picture), (asterisks::Stage::Thinking, None));
}

#[test]
fn the_last_card_leads_to_an_ending_and_a_finished_lesson_opens_at_its_first_card() {
    let (disk, hash) = (Disk::default(), "#/lesson?counts=7-9&mode=present");
    let mut tab = disk.open(hash);
    tab.send(Step::Next);
    assert_eq!(disk.open(hash).slide().place, 1);
    tab.send(Step::Reveal);
    assert_eq!(disk.open(hash).slide().place, 0);
    assert_eq!(
        tab.send(Step::Next).send(Step::Next).announcement,
        "Again: That was the last card."
    );
    assert_eq!(disk.open(hash).slide().place, 0);
    assert_eq!(tab.send(Step::Back).slide().place, 1);
}
