// Asking for screens, one at a time, and keeping the one on show up to date.

/** @import { Answers, Ask, Control, Screen } from "./screen.js" */
import { byId, make } from "./dom.js";
import { pictureDigest, showMap } from "./map.js";
import { confirmed, showPanel } from "./panel.js";
import { Refusal, post } from "./server.js";

const RETRY_MS = 1500;
/** A second tap so soon after a first was aimed at the screen before. */
const DOUBLE_TAP_MS = 300;
const LOST_TOUCH = "Lost touch with the server. Trying again…";

/** @type {Screen | null} */
let screen = null;
let lastTap = -Infinity;
/** The asks that are under way or waiting. They run in order, so that an old screen never replaces a newer one. */
let queue = Promise.resolve();
let tapsUnderWay = 0;
let following = new AbortController();

/**
 * @param {Control} control
 * @param {Answers} [answers]
 * @returns {Promise<void>}
 */
async function tap(control, answers) {
  if (tapsUnderWay > 0 || performance.now() - lastTap < DOUBLE_TAP_MS) return;
  if (control.warning && !(await confirmed(control))) return;
  lastTap = performance.now();
  await act(control.ask, answers);
}

/**
 * @param {Ask} ask
 * @param {Answers} [answers]
 * @returns {Promise<void>}
 */
async function act(ask, answers) {
  tapsUnderWay += 1;
  document.body.ariaBusy = "true";
  await (queue = queue.then(() => carryOut(ask, answers)));
  tapsUnderWay -= 1;
  document.body.ariaBusy = `${tapsUnderWay > 0}`;
}

/**
 * An ask is never sent twice. If its answer is lost, the screen shows whether it was carried out.
 * @param {Ask} ask
 * @param {Answers} [answers]
 * @returns {Promise<void>}
 */
async function carryOut(ask, answers) {
  try {
    await load(ask, answers);
    notify("");
  } catch (error) {
    // What was typed in a form is kept, to be put right or sent again.
    if (answers && screen?.form) return notify(error instanceof Refusal ? error.message : "That was not sent. Try again.");
    await catchUp();
    if (error instanceof Refusal) notify(error.message);
  }
}

/** @returns {Promise<void>} */
async function catchUp() {
  let ask = screen?.here ?? JSON.parse(sessionStorage.getItem("here") ?? '"Start"');
  for (;;) {
    try {
      await load(ask);
      return byId("notice").textContent === LOST_TOUCH ? notify("") : undefined;
    } catch (error) {
      if (error instanceof Refusal && (error.isBadLink || ask === "Start")) return shut(error);
      if (error instanceof Refusal) {
        ask = "Start";
      } else {
        notify(LOST_TOUCH);
        await pause();
      }
    }
  }
}

/**
 * @param {Ask} ask
 * @param {Answers} [answers]
 * @returns {Promise<void>}
 */
async function load(ask, answers) {
  const next = /** @type {Screen} */ (await post("ask", { ask, answers, picture: pictureDigest() }));
  await showMap(next, tap, slide);
  showPanel(next, tap);
  screen = next;
  sessionStorage.setItem("here", JSON.stringify(next.here));
  if (next.download) {
    make("a", { download: next.download.name, href: `data:application/octet-stream;base64,${next.download.base64}` }).click();
  }
  following.abort();
  following = new AbortController();
  void follow(next, following.signal);
}

/**
 * Waits until a screen is out of date, and then has it shown again.
 * @param {Screen} shown
 * @param {AbortSignal} cancel
 * @returns {Promise<void>}
 */
async function follow(shown, cancel) {
  if (shown.is_unfinished) {
    await pause();
  } else if (shown.follows) {
    try {
      while (!(await post("wait", shown.follows, cancel))) continue;
    } catch {
      // Showing it again finds out what is wrong.
      if (!cancel.aborted) await pause();
    }
  } else {
    return;
  }
  queue = queue.then(() => (cancel.aborted ? undefined : catchUp()));
}

/** @type {Answers | null} */
let slidTo = null;

/**
 * Only the slider's latest place is asked for, however fast it moves.
 * @param {Ask} ask
 * @param {string} value
 * @returns {void}
 */
function slide(ask, value) {
  const isQueued = slidTo !== null;
  slidTo = { slider: value };
  if (isQueued) return;
  queue = queue.then(() => {
    const answers = slidTo ?? undefined;
    slidTo = null;
    return carryOut(ask, answers);
  });
}

/**
 * @param {Refusal} refusal
 * @returns {void}
 */
function shut(refusal) {
  notify(refusal.message);
  if (refusal.isBadLink) document.querySelector("main")?.setAttribute("hidden", "");
}

/**
 * @param {string} words
 * @returns {void}
 */
function notify(words) {
  if (byId("notice").textContent !== words) byId("notice").textContent = words;
}

/** @returns {Promise<void>} */
function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

addEventListener("offline", () => (queue = queue.then(catchUp)));
queue = catchUp();
