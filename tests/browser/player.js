// Someone at the board in headless Chromium.

/** @import { Browser, Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1366, height: 850 } },
};

/**
 * @param {string[]} more
 * @returns {Promise<Browser>}
 */
export function launch(more = []) {
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...more];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

export class Player {
  /** @type {string[]} */
  errors = [];
  /** How many orders were given by a tap on the map itself. */
  ordersOnMap = 0;
  #taps = 0;

  /**
   * @param {Page} page
   * @param {boolean} hasTouch
   */
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /**
   * @param {Browser} browser
   * @param {string} link
   * @param {keyof typeof SIZES} size
   * @returns {Promise<Player>}
   */
  static async open(browser, link, size) {
    const player = new Player(await (await browser.newContext(SIZES[size])).newPage(), size === "phone");
    player.page.setDefaultTimeout(45_000);
    // The page ignores a tap that comes at once after another. A quick clock spares the tests that wait.
    await player.page.addInitScript(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() * Number(sessionStorage.getItem("haste") ?? 1000);
    });
    await player.page.goto(link);
    await player.page.locator("#panel h2, #notice:not(:empty)").waitFor({ state: "attached" });
    return player;
  }

  /**
   * Taps something, confirms if asked to, and waits for the answer.
   * @param {Locator} target
   * @returns {Promise<void>}
   */
  async tap(target) {
    await (this.hasTouch ? target.tap() : target.click());
    if (await this.page.locator("#confirm").isVisible()) {
      await Promise.all([this.page.waitForResponse("**/ask"), this.page.locator("#confirm-yes").click()]);
    }
    await this.page.locator("body:not([aria-busy=true])").waitFor();
  }

  /**
   * @param {string | RegExp} name
   * @returns {Promise<void>}
   */
  async press(name) {
    const [button, menu] = [this.page.locator("#side").getByRole("button", { name }).first(), this.page.locator("#menu")];
    if (!(await button.isVisible()) && (await menu.isVisible())) await this.tap(menu);
    await this.tap(button);
  }

  /** @returns {Promise<string>} */
  async heading() {
    return (await this.page.locator("#panel h2").first().textContent()) ?? "";
  }

  /**
   * The first of some elements whose middle is on top, and so can be tapped.
   * @param {string} selector
   * @returns {Promise<Locator | null>}
   */
  async inSight(selector) {
    const all = this.page.locator(selector);
    const place = await all.evaluateAll((elements) =>
      elements.findIndex((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    return place < 0 ? null : all.nth(place);
  }

  /**
   * Makes one decision, on the map if it can be made there. It says whether the game goes on.
   * @returns {Promise<boolean>}
   */
  async playOne() {
    await this.page.locator("#panel .row b, #buttons button.main").first().waitFor();
    if (await this.page.getByRole("button", { name: "Review the game" }).isVisible()) return false;
    const [pass, goal] = [await this.inSight("#buttons button.main"), await this.inSight("#marks button, .place.goal")];
    const first = this.page.locator("#panel .row:has(b)").first();
    // Some games always have another order to give, so now and then the turn is ended.
    if (pass && (++this.#taps % 5 === 0 || (await first.count()) === 0)) {
      await this.tap(pass);
    } else if (goal) {
      await this.tap(goal);
      if (await this.page.locator("#popup").isVisible()) await this.tap(this.page.locator("#popup .row").first());
      this.ordersOnMap += 1;
    } else {
      await this.tap(first);
    }
    assert.equal(await this.page.locator("#notice").textContent(), "");
    return true;
  }

  /**
   * Checks the layout, and keeps a screenshot if `PRIVATEER_SAMPLES` names a folder.
   * @param {string} name
   * @returns {Promise<void>}
   */
  async look(name) {
    const spills = () => ["html", "#scroller"].some((it) => (document.querySelector(it)?.scrollWidth ?? 0) > innerWidth);
    assert.ok(!(await this.page.evaluate(spills)), `${name} is wider than the screen`);
    const folder = process.env.PRIVATEER_SAMPLES;
    if (folder) await this.page.screenshot({ path: `${folder}/${name}-${this.hasTouch ? "phone" : "desktop"}.png` });
  }
}
