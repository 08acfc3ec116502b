// Finishes a Discord game in two browsers. The arguments are the server's address and the two players' links.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, launch } from "./player.js";

const [address, ...links] = process.argv.slice(2);
const browser = await launch([`--host-resolver-rules=MAP board.test ${address}`]);
after(() => browser.close());

const CAN_ACT = "#panel .row b, #buttons button.main";

test("each sees the other's moves without a reload, through a double tap and a dropped connection", async () => {
  const players = await Promise.all(links.map((link, place) => Player.open(browser, link, place ? "desktop" : "phone")));
  /** @type {() => Promise<[Player, Player]>} */
  const moverAndOther = async () => {
    for (;;) {
      const titles = await Promise.all(players.map((player) => player.page.title()));
      const able = await Promise.all(players.map((player) => player.page.locator(CAN_ACT).count()));
      const place = able.findIndex(Boolean);
      const [mover, other] = [players[place], players[1 - place]];
      if (mover && other && titles[0] === titles[1]) return [mover, other];
    }
  };

  const [mover, other] = await moverAndOther();
  let asks = 0;
  mover.page.on("request", (request) => (asks += Number(/Give|Open/.test(request.postData() ?? ""))));
  await mover.page.evaluate(() => sessionStorage.setItem("haste", "1e-9"));
  await other.page.context().setOffline(true);
  await other.page.getByText("Lost touch").waitFor();
  await mover.page.locator(CAN_ACT).first().dblclick();
  await mover.page.locator("body:not([aria-busy=true])").waitFor();
  assert.equal(asks, 1);
  await mover.page.evaluate(() => sessionStorage.removeItem("haste"));
  await other.page.context().setOffline(false);
  await other.page.getByText("Lost touch").waitFor({ state: "detached" });
  other.errors = [];

  while (await (await moverAndOther())[0].playOne());
  for (const player of players) {
    await player.page.getByRole("button", { name: "Review the game" }).waitFor();
    assert.deepEqual(player.errors, []);
  }
});

test("with no link the page says so, and shows nothing", async () => {
  const { page } = await Player.open(browser, "http://board.test/", "phone");
  assert.match((await page.locator("body").innerText()).trim(), /^Privateer\s+This link opens no game[^\n]*$/);
});
