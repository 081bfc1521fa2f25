// Every screen and state, in one walk. The access and layout tests and scripts/pictures all take it.
// `fits` marks the classic states that must need no scrolling.
import { answer, gather, holdFlashes, takeTurn } from "./family.js";
import { fixture, OTTER } from "./player.js";

const [first, second, third] = OTTER.counts;

export async function tour(player, inspect, { name = "" } = {}) {
  const { page } = player;
  const look = async (state, options) => {
    await player.settled();
    await inspect(state, options);
  };
  const fits = { fits: !name };
  const inDialog = async (button, state, inside = async () => {}) => {
    await player.press(button);
    await inside();
    await look(state);
    await page.keyboard.press("Escape");
    await player.dialog.waitFor({ state: "detached" });
  };
  // Keys that outrun a render are held and played later, so each waits for its own.
  const pressKeys = async (keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await player.settled();
    }
  };
  const round = async (one, two) => {
    for (const guess of [one, two]) await player.enter(/enter a guess/, guess);
  };
  const openCustom = () => player.dialog.getByText(player.say("Custom")).click();

  await player.open();
  await look("home", fits);
  await player.open("#/stats");
  await look("stats-empty");

  await player.open("#/asterisks?seed=otter");
  if (name) {
    await player.press("Options");
    await player.box("Player 1’s name").fill(name);
    await player.enter("Player 2’s name", name.replace(/.$/, "M"));
  }
  await look("asterisks-start", fits);
  await player.enter(/enter a guess/, first);
  await player.enter(/enter a guess/, 99);
  await look("asterisks-refused", fits);
  await player.enter(/enter a guess/, 48);
  await look("asterisks-reveal", fits);
  await inDialog("Options", "asterisks-options", openCustom);
  await inDialog("Share", "share");
  await player.press("Next round");
  await round(second, second);
  await player.press("Next round");
  await round(third, 20);
  await look("asterisks-won", fits);
  // The next game may have started by itself.
  await player.key("Enter");
  await player.role("switch", "Show the answer").check();
  await look("asterisks-answer-shown", fits);

  await player.open("#/asterisks?seed=ties");
  for (let tie = 0; tie < 3; tie++) await round(20, 20).then(() => player.press("Next round"));
  await look("asterisks-ties", fits);

  await player.open("#/asterisks?seed=frames&min=1&max=10&layout=frames");
  await look("asterisks-frames");
  await player.open("#/asterisks?seed=many&min=200&max=200");
  await look("asterisks-200", fits);
  await player.open("#/asterisks?seed=quick&layout=scatter&flash=10000&win=closest");
  await look("asterisks-ready");
  await player.press("Ready");
  await look("asterisks-scatter");
  await round(30, 45);
  await look("asterisks-scatter-reveal");
  await player.open("#/asterisks?seed=class&min=5&max=30&layout=frames&flash=3000&mode=class");
  await page.keyboard.press("r");
  await look("asterisks-class");
  await page.keyboard.press("g");
  await look("asterisks-regrouped");
  await inDialog("Share", "share-class");
  for (const spread of [9, 7, 3]) {
    await player.open(`#/asterisks?seed=solo${spread}&layout=scatter&mode=practice`);
    await player.practise((count, round) => Math.max(20, count - ((round * 5) % spread)));
  }
  await look("asterisks-practice");

  await player.open("#/guess?seed=billy+293");
  await look("guess-name", fits);
  await player.enter("Please enter your name", name || player.say("Billy"));
  await look("guess-start", fits);
  await player.guess(20, 70, 10, 101);
  await look("guess-hunting", fits);
  await inDialog("Choose the number", "confirm");
  await inDialog("Options", "guess-options", openCustom);
  await inDialog("How to play", "guess-help");
  await player.guess(45);
  await look("guess-won", fits);
  await player.hunt("#/guess?seed=otter");
  await player.guess(90, 10, 60, 70, 30);
  await look("guess-lost", fits);
  await player.press("Choose the number");
  await look("guess-choosing", fits);
  await player.hunt("#/guess?seed=otter&secret=2ddfa38ad2");
  await look("guess-chosen", fits);
  await player.hunt("#/guess?seed=otter&min=-1000000000&max=1000000000&tries=3");
  await player.guess(-999_999_999, 500_000_000);
  await player.press("Hint");
  await look("guess-billions");
  await player.guess(0);
  await look("guess-billions-lost");
  await player.hunt("#/guess?seed=otter&min=1&max=1000000&tries=20");
  await player.guess(500_000, 250_000, 400_000, 450_000, 410_000, 420_000, 415_000);
  await look("guess-zoomed");
  await player.hunt("#/guess?seed=otter&min=1&max=7&mode=reverse");
  await player.press("Too high", "Too low");
  await look("guess-reversed");
  await player.press("Too low");
  await look("guess-conflict");

  await player.open("#/lotto?seed=otter");
  await player.press("4", "13", "21");
  await player.enter("Type your numbers", "3 11 19 27 35 03");
  await look("lotto-picking", fits);
  await player.enter("Type your numbers", "4 13 21 27 35 43");
  await player.press("Draw");
  await look("lotto-drawn", fits);
  await inDialog("How to play", "lotto-help");

  await player.open("#/family");
  await look("family-empty", fits);
  await inDialog("Add a player", "family-add");
  const family = [
    [name || "Mia", "Just starting"],
    ["Leo", "Counts to 10"],
    ["Sam", "Counts to 100"],
    ["Dad", "Grown-up"],
  ];
  await gather(player, family);
  await look("family-lobby", fits);
  await inDialog("Change Leo", "family-change");
  await holdFlashes(player);
  await player.press("Start");
  await look("family-ready", fits);
  for (let turn = 0; turn < 7; turn++) {
    await player.press("Ready");
    if (turn === 0) await player.asterisks.first().click();
    if (turn !== 1 && turn !== 4) await look(`family-question-${turn}`, fits);
    await answer(player, turn % 4 === 1);
    if (turn !== 1 && turn !== 4) await look(`family-answered-${turn}`, fits);
    await player.press("Next");
  }
  for (let turn = 7; turn < 32; turn++) await takeTurn(player, turn % 4 === 1 || turn % 3 > 0);
  await look("family-won", fits);
  await player.press("Change players");
  await player.role("switch", "Together").check();
  await player.role("switch", "Sound").click();
  await player.press("Start");
  await look("family-together", fits);
  await player.role("switch", "Sound").click();
  await player.reload();

  await player.open("#/teachers");
  await look("teachers");
  await player.open("#/lesson");
  await look("lesson-empty");
  await player.box("Numbers").fill("7 9 12 15");
  await player.box("Title").fill(player.say("Monday"));
  await player.main.getByText(player.say("How the cards look")).click();
  await look("lesson-editor");
  await inDialog("Change card 2", "lesson-card");
  await inDialog("Fill at random", "lesson-fill");
  await inDialog("Quiz", "lesson-quiz-options");
  await inDialog("Share", "lesson-share", () => player.dialog.getByText(player.say("Put it in a class page")).click());
  await player.press("Print");
  await player.role("radio", "2").check();
  await look("lesson-sheet");
  await player.open("#/lesson?counts=9-12&layout=scatter-rows4&flash=3000&mode=present");
  await look("lesson-covered", fits);
  await pressKeys("hcccccpcccpc");
  await look("lesson-colouring", fits);
  await pressKeys("wcccpcccpcccgr");
  await look("lesson-two-ways");
  await player.open("#/lesson?counts=7-9-12-15-20&mode=quiz&feedback=1");
  await look("quiz-welcome", fits);
  await player.enter("Your name, if you wish", name || player.say("Robin"));
  await look("quiz-asking", fits);
  for (const given of [7, 8, 12, 15, 20]) {
    await player.enter("How many?", given);
    if (given === 8) await look("quiz-marked", fits);
    await player.press("Next");
  }
  await look("quiz-result", fits);

  await player.open("#/lab");
  await look("lab-start");
  await player.open("#/lab?seed=otter&tickets=10000000000");
  await player.role("table", "Results").waitFor();
  await player.press("Stop");
  await look("lab-stopped");
  await player.open("#/lab?seed=otter&tickets=5200&numbers=3-11-19-27-35-43");
  await player.labEnded();
  await look("lab-results");
  await player.open("#/lab?seed=otter&tickets=5200&people=1000");
  await player.labEnded();
  await look("lab-town");
  await player.open("#/lab?seed=otter&tickets=1000&pick=3&from=10&price=1&prize3=40&prize2=2");
  await player.labEnded();
  await player.role("table", "Odds").getByRole("button").nth(2).click();
  for (const summary of await page.locator(".odds summary").all()) await summary.click();
  await look("lab-working");
  await player.open("#/lab?pick=2&from=2&pick2=1&from2=1&price=0.50&prize2_1=0.25");
  await player.press("Play one ticket", "Next ball", "Next ball", "Next ball");
  await player.box("Balls to pick").clear();
  await look("lab-design");

  await player.open("#/stats");
  await look("stats");
  await player.open("#/guess?min=9&max=3");
  await look("bad-link");
  await player.store(fixture("save-format-1.json").slice(0, -200));
  await player.open("#/settings");
  await look("settings-with-notice");
}
