// Plays at `privateer play --web`, whose address is the argument.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, launch } from "./player.js";

const link = process.argv[2] ?? "";
const browser = await launch();
after(() => browser.close());

const GAMES = ["Privateer's War", "Baltimore Clipper", "Pirates", "Land on Fire", "America and Privateers"];

/**
 * @param {string} game
 * @param {"phone" | "desktop"} size
 * @param {string} [opponent]
 * @returns {Promise<Player>}
 */
async function begin(game, size, opponent) {
  const player = await Player.open(browser, link, size);
  await player.look("home");
  await player.tap(player.page.locator("h3:text('A new game') ~ .row", { hasText: game }).first());
  if (opponent) await player.page.getByLabel("Against").selectOption(opponent);
  await player.look("set-up");
  await player.press("Start the game");
  return player;
}

for (const size of /** @type {const} */ (["phone", "desktop"])) {
  for (const game of GAMES) {
    test(`${game} is played by taps on the map of a ${size}`, async () => {
      const player = await begin(game, size);
      // Baltimore Clipper can be over in three orders.
      for (let decision = 0; player.ordersOnMap < (game === "Baltimore Clipper" ? 2 : 6); decision++) {
        assert.ok(decision < 60 && (await player.playOne()), `only ${player.ordersOnMap} orders were on the map`);
      }
      await player.page.locator("#panel .row b, #buttons button.main").first().waitFor();
      if ((await player.page.locator("#panel .row b").count()) === 0) await player.playOne();
      await player.look(game.replaceAll(/\W+/g, "-").toLowerCase());
      assert.deepEqual(player.errors, []);
      await player.page.close();
    });
  }
}

test("a game is played to its end, looked back over, reviewed and saved", async () => {
  const player = await begin("Baltimore Clipper", "phone");
  const { page } = player;
  while (await player.playOne());
  assert.match(await player.heading(), /win|Draw/);
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save its record")]);
  assert.match(download.suggestedFilename(), /^baltimore-clipper-\d+\.json$/);
  await player.press("Turns");
  await page.locator("#slider").fill("0");
  await page.getByText("An earlier turn").waitFor();
  await player.look("past");
  await player.press("Back to the game");
  await player.press("Review the game");
  await page.getByText("A win is 100 points").waitFor();
  await player.look("review");
  await player.press(/Costliest decision/);
  await page.locator("#panel .row", { hasText: "Played:" }).waitFor();
  await player.look("decision");
  assert.deepEqual(player.errors, []);
});

test("a piece is picked on the map, a place tells of itself, and the map zooms and pans", async () => {
  const player = await begin("Pirates", "desktop", "people");
  const { page } = player;
  while (!(await player.inSight(".place.piece"))) await player.playOne();
  const piece = await player.inSight(".place.piece");
  assert.ok(piece);
  const name = (await piece.getAttribute("aria-label")) ?? "?";
  await player.tap(piece);
  assert.ok((await player.heading()).startsWith(name));
  const island = await player.inSight('.place[title*="Dock from"]');
  assert.ok(island);
  await player.tap(island);
  assert.match((await page.locator("#popup").textContent()) ?? "", /Dock from/);
  await player.look("details");
  await page.keyboard.press("Escape");

  const [picture, before] = [page.locator("#sheet img"), await page.locator("#sheet img").boundingBox()];
  await page.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await picture.boundingBox();
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(440, 400, { steps: 3 });
  await page.mouse.up();
  assert.ok(before && zoomed && zoomed.width > before.width * 1.3 && ((await picture.boundingBox())?.x ?? 0) < zoomed.x);
  assert.ok((await player.heading()).startsWith(name) && !(await page.locator("#popup").isVisible()), "a drag is no tap");
  assert.deepEqual(player.errors, []);
});

test("the keyboard gives an order, and hints, undo, notes, the sandbox, the rules and a reload work", async () => {
  const player = await begin("Privateer's War", "desktop", "people");
  const { page } = player;
  const first = await player.heading();
  await page.keyboard.press("Tab");
  await Promise.all([page.waitForResponse("**/ask"), page.keyboard.press("Enter")]);
  await page.getByRole("heading", { name: first, exact: true }).waitFor({ state: "detached" });
  await player.press("Undo");
  assert.match(await player.heading(), /Hero|Swallow/, "the die that followed the order is taken back with it");
  await player.press("Hint");
  await player.look("hint");
  await player.press(/Your chances then/);

  await player.press("Notes");
  await page.getByRole("textbox").fill("<img src=x onerror=alert(1)> at dawn");
  await player.press("Save");
  await page.getByText("<img src=x onerror=alert(1)> at dawn").waitFor();
  const real = await player.heading();
  await player.press("Sandbox");
  await player.playOne();
  await page.getByText("Sandbox: not the real game").waitFor();
  await player.look("sandbox");
  await player.press("Back to the game");
  await player.press("Rules");
  await page.locator("article h2").first().waitFor();
  await player.look("rules");
  await player.press("Back to the game");
  await page.reload();
  assert.equal(await player.heading(), real);
  assert.ok(!page.url().includes("#"));
  assert.deepEqual(player.errors, []);
});

test("a guided game can be finished, and leads to a real one", async () => {
  const player = await Player.open(browser, link, "phone");
  await player.tap(player.page.locator("h3:text('A new game') ~ .row", { hasText: "Baltimore Clipper" }).first());
  await player.press(/Learn in/);
  await player.look("guide");
  for (let tried = 0; !(await player.heading()).includes("ready to play"); ) {
    const isRight = await player.page.getByRole("button", { name: "Next", exact: true }).isVisible();
    await player.tap(player.page.locator("#panel .row, #buttons button").nth(isRight ? 0 : tried));
    tried = isRight ? 0 : tried + 1;
  }
  await player.press("Play the computer");
  assert.ok(await player.playOne());
  assert.deepEqual(player.errors, []);
});
