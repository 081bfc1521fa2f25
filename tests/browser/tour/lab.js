import { stallWorkers } from "../workers.js";

async function lab(player, look) {
  await player.open("#/lab");
  await look("lab-question", { fits: true });
  await player.enter("Your guess", "200");
  await player.button("Run again").waitFor();
  await look("lab-answer", { fits: true });
  await player.press("Luckiest person");
  await player.main.getByRole("figure").waitFor();
  await look("lab-life");
  await player.press("Histogram");
  await look("lab-histogram");
  await player.open("#/lab?price=2");
  await look("lab-start");
  const stall = await stallWorkers(player.page, 200);
  await player.open("#/lab?seed=otter&tickets=100000000");
  await stall.reached();
  await player.wait(1_000);
  await look("lab-running");
  await player.press("Stop");
  await player.labEnded();
  await look("lab-stopped");
  await stall.end();
  await player.open("#/lab?seed=otter&tickets=5200&numbers=3-11-19-27-35-43");
  await player.labEnded();
  await look("lab-results");
  await player.open("#/lab?seed=otter&tickets=520&people=10000");
  await player.labEnded();
  await player.text("More charts").click();
  await player.button("Run again").waitFor();
  await look("lab-town");
  await player.open("#/lab?seed=otter&tickets=1000&pick=3&from=10&price=1&prize3=40&prize2=2");
  await player.labEnded();
  await player.role("table", "Odds").getByRole("button").nth(2).click();
  for (const section of [/^Mean prize: /, /^Every possible draw/])
    await player.main.getByText(player.say(section)).click();
  await look("lab-working");
  await player.open("#/lab?pick=2&from=2&pick2=1&from2=1&price=0.50&prize2_1=0.25");
  await player.text("One ticket, slowly").click();
  await player.press("Play one ticket", "Next ball", "Next ball", "Next ball");
  await player.box("Balls to pick").clear();
  await look("lab-design");
}

export const chapters = [{ title: "the lab", walk: lab }];
