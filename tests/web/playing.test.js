// Playing in the page: keys, fingers, pads, sound, and what a run leaves behind.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESK, PHONE, PHONE_ON_ITS_SIDE, Visit, desktop, launch, serve } from "./visit.js";

const site = await serve();
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "neon-web-"));
after(() =>
  browser
    .close()
    .then(site.close)
    .then(() => rmSync(scratch, { recursive: true })),
);

/** In fractions of a tall title: the middle of START. */
const START = /** @type {const} */ ([0.5, 0.743]);
/** In fractions of the tall settings: how far down the volume's slider is. */
const VOLUME_DOWN = 0.41;
/** Initials are not heard until the controls have been at rest for 45 ticks. */
const HANDS_OFF_FRAMES = 70;

/**
 * What the desktop finds in the browser's score file.
 * @type {(visit: Visit) => Promise<{initials: string, score: number, table: string}[]>}
 */
async function scoresOf(visit) {
  writeFileSync(join(scratch, "scores"), await visit.stored("scores"));
  return JSON.parse(desktop("scores", "--json", "--data-dir", scratch));
}

/**
 * Whether the title's line for the best score, which is gold, is there.
 * @type {(visit: Visit, across: number, down: number) => Promise<boolean>}
 */
const showsBest = (visit, across, down) =>
  visit.page.evaluate(
    ([across, down]) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")
      );
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData((across - 0.1) * canvas.width, down * canvas.height, 0.2 * canvas.width, 1);
      return data.some((red, index) => index % 4 === 0 && red > 200 && data[index + 1] > 160 && data[index + 2] < 60);
    },
    [across, down],
  );

test("by keys: he dies, signs, and is found after a reload; his replay verifies on the desktop, and plays when dropped", async () => {
  const visit = await Visit.begin(browser, site.address, {
    ...DESK,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = visit;
  await visit.open("?seed=0");
  assert(!(await showsBest(visit, 0.725, 0.4185)));
  await page.keyboard.press("Enter");
  await visit.reach("playing");
  await page.keyboard.down("KeyA");
  await visit.reach("initials");
  await page.keyboard.up("KeyA");
  await visit.frames(HANDS_OFF_FRAMES);
  for (const key of ["m", "p", "x", "Backspace", "w", "Enter"]) await page.keyboard.press(key);
  await visit.reach("results");

  await page.click("#copy-link");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${site.address}?program=dodger&mode=classic&seed=0`,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-replay")]);
  const replay = readFileSync(await download.path(), "utf8");
  assert.match(replay, /press left/);
  const { score } = JSON.parse(desktop("replay", await download.path(), "--verify"));

  await visit.open("?seed=0");
  assert(await showsBest(visit, 0.725, 0.4185));
  assert.deepEqual(
    (await scoresOf(visit)).map((entry) => [entry.initials, entry.score]),
    [["MPW", score]],
  );

  /** @type {(name: string, text: string) => Promise<void>} */
  const drop = (name, text) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      [name, text],
    );
  await drop("<b>notes</b>.txt", "Dear diary");
  await page.waitForSelector("#messages p");
  assert.match((await visit.messages())[0], /^<b>notes<\/b>.txt cannot be shown: line 1/);
  await drop("run.replay", `\ufeff${replay.replaceAll("\n", "\r\n")}`);
  await visit.reach("playing");
  await visit.end();
});

test("by touch at 390x844: two thumbs steer, the phone's keyboard signs, and the page never moves", async () => {
  const visit = await Visit.begin(browser, site.address, PHONE);
  const { page } = visit;
  await visit.open("?seed=0");
  await visit.tap("#picture", ...START);
  await visit.reach("playing");
  await visit.frames(3);
  const left = { id: 1, ...(await visit.place("[data-control=left]")) };
  const right = { id: 2, ...(await visit.place("[data-control=right]")) };
  await visit.touch("touchStart", right);
  await visit.frames(5);
  await visit.touch("touchStart", right, left);
  await visit.frames(5);
  await visit.touch("touchMove", { ...right, y: right.y - 200 }, { ...left, x: 5 });
  await visit.touch("touchEnd", right);
  await visit.reach("initials");
  await visit.touch("touchEnd");
  await page.waitForSelector("#letters:focus");
  // A phone's keyboard composes a word, and then corrects it.
  await visit.devtools.send("Input.imeSetComposition", { text: "ab", selectionStart: 2, selectionEnd: 2 });
  await visit.devtools.send("Input.insertText", { text: "ace" });
  await page.keyboard.press("Enter");
  await visit.reach("results");
  assert.deepEqual(
    await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale, String(getSelection()).trim()]),
    [0, 0, 1, ""],
  );

  await visit.open("?seed=0");
  assert(await showsBest(visit, 0.5, 0.256));
  assert.deepEqual(
    (await scoresOf(visit)).map((entry) => [entry.initials, entry.table]),
    [["ACE", "portrait-1p-normal-r1"]],
  );
  const replay = await visit.stored("replays/last.replay");
  assert.match(replay, /press right[^]*press left/);
  writeFileSync(join(scratch, "touch.replay"), replay);
  desktop("replay", join(scratch, "touch.replay"), "--verify");
  await visit.end();
});

test("every program runs with no error, both ways up, and its controls are clear of the picture and the notch", async () => {
  /** @type {{id: string}[]} */
  const programs = JSON.parse(desktop("list", "--json"));
  for (const [phone, insets] of /** @type {const} */ ([
    [PHONE, { top: 47, bottom: 34, left: 0, right: 0 }],
    [PHONE_ON_ITS_SIDE, { top: 0, bottom: 21, left: 47, right: 47 }],
  ])) {
    const visit = await Visit.begin(browser, site.address, { ...phone, deviceScaleFactor: 1 });
    await visit.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const { id } of programs) {
      await visit.open(`?program=${id}`);
      await visit.tap("#room", 0.01, 0.01);
      await visit.send({ kind: "bot", headStartTicks: 120 });
      await visit.frames(8);
      await visit.page.waitForSelector(`body[data-screen=playing][data-program=${id}]`);
      const [picture, ...controls] = await visit.page.evaluate(() =>
        ["#picture", "#bar > *, #stick, .key"]
          .flatMap((selector) => [...document.querySelectorAll(selector)])
          .map((part) => /** @type {DOMRect} */ (part.getBoundingClientRect().toJSON()))
          .filter((box) => box.width > 0),
      );
      const { width, height } = phone.viewport;
      for (const box of [picture, ...controls]) {
        assert(
          box.left >= insets.left &&
            box.top >= insets.top &&
            box.right <= width - insets.right &&
            box.bottom <= height - insets.bottom,
          id,
        );
      }
      for (const box of controls) {
        assert(box.width >= 44 && box.height >= 44, `${id} has a small control`);
        assert(
          box.left >= picture.right ||
            box.right <= picture.left ||
            box.top >= picture.bottom ||
            box.bottom <= picture.top,
          id,
        );
      }
    }
    await visit.end();
  }
});

test("the source and the x-ray open, the browser keeps its shortcuts, and the picture follows the window", async () => {
  const visit = await Visit.begin(browser, site.address, { ...DESK, deviceScaleFactor: 1.5 });
  const { page } = visit;
  await visit.open("");
  const size = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await size(), [1440, 810]);
  for (const [key, screen] of [
    ["F1", "source"],
    ["Escape", "title"],
    ["F3", "xray"],
    ["Escape", "title"],
  ]) {
    await page.keyboard.press(key);
    await visit.reach(screen);
  }
  const taken = await page.evaluate(() =>
    [
      { code: "KeyR", ctrlKey: true },
      { code: "KeyL", metaKey: true },
      { code: "ArrowLeft", altKey: true },
      { code: "F5" },
      { code: "F12" },
      { code: "Tab" },
      { code: "ArrowDown" },
    ]
      .filter((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })))
      .map((key) => key.code),
  );
  assert.deepEqual(taken, ["ArrowDown"]);
  await page.setViewportSize({ width: 360, height: 900 });
  await page.waitForFunction(() => document.querySelector("canvas")?.height === 960);
  await page.click("#more summary");
  await page.click("#fullscreen");
  await page.waitForFunction(() => document.fullscreenElement);
  await visit.end();
});

test("the first tap on the menu opens it, on a phone or a laptop, and a short screen has room for it", async () => {
  for (const isPhone of [true, false]) {
    const viewport = { width: 740, height: 300 };
    const visit = await Visit.begin(browser, site.address, { viewport, hasTouch: isPhone, isMobile: isPhone });
    await visit.open("");
    assert.equal(await visit.page.isVisible("#back"), isPhone);
    await visit.tap("#more summary");
    await visit.page.waitForSelector("#more[open]");
    const { y, height } = await visit.box("#more menu");
    assert(y + height <= viewport.height);
    await visit.end();
  }
});

test("Esc closes only the menu, and Enter then reaches the game", async () => {
  const visit = await Visit.begin(browser, site.address, DESK);
  await visit.open("");
  await visit.page.click("#more summary");
  await visit.page.keyboard.press("Escape");
  await visit.frames(3);
  await visit.page.waitForSelector("body[data-screen=title] #more:not([open])");
  await visit.page.keyboard.press("Enter");
  await visit.reach("playing");
  await visit.end();
});

test("a finger drags the slider that it is on, and no other", async () => {
  const visit = await Visit.begin(browser, site.address, { ...PHONE, deviceScaleFactor: 1 });
  await visit.open("");
  await visit.page.tap("#more summary");
  await visit.page.tap("[data-key=F2]");
  await visit.reach("settings");
  await visit.frames(3);
  await visit.touch("touchStart", await visit.place("#picture", 0.55, VOLUME_DOWN));
  await visit.frames(3);
  await visit.touch("touchMove", await visit.place("#picture", 0.85, VOLUME_DOWN));
  await visit.frames(3);
  await visit.touch("touchEnd");
  await visit.frames(3);
  await visit.page.tap("#back");
  await visit.reach("title");
  assert.equal(await visit.stored("settings.toml"), "audio.volume = 100\n");
  await visit.end();
});

test("a stick and four buttons fit a narrow phone", async () => {
  const viewport = { width: 320, height: 568 };
  const visit = await Visit.begin(browser, site.address, { ...PHONE, viewport, deviceScaleFactor: 1 });
  await visit.open("?program=polygon-escape");
  await visit.send({ kind: "bot", headStartTicks: 0 });
  await visit.reach("playing");
  const { x, width } = await visit.box("#actions");
  assert(x + width <= viewport.width);
  await visit.end();
});

test("a pad starts a run, and unplugging it pauses", async () => {
  const visit = await Visit.begin(browser, site.address, DESK);
  await visit.open("");
  await visit.page.evaluate(() => {
    navigator.getGamepads = () => [null, /** @type {any} */ ({ index: 1, buttons: [{ pressed: true }], axes: [0, 0] })];
  });
  await visit.reach("playing");
  await visit.page.evaluate(() => void (navigator.getGamepads = () => []));
  await visit.reach("paused");
  await visit.end();
});

test("sound starts at the first key and is one unbroken queue; a hidden tab pauses, saves and is silent", async () => {
  const visit = await Visit.begin(browser, site.address, DESK);
  const { page } = visit;
  await visit.open("?program=neon-wave");
  const heard = await page.evaluateHandle(() => {
    /** @type {{sample: number, length: number, peak: number, context: BaseAudioContext}[]} */
    const heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      const samples = this.buffer?.getChannelData(0) ?? [];
      heard.push({
        sample: Math.round(when * 48000),
        length: samples.length,
        peak: Math.max(...samples),
        context: this.context,
      });
      start.call(this, when);
    };
    return heard;
  });
  await visit.frames(5);
  assert.equal(await heard.evaluate((heard) => heard.length), 0);
  await page.keyboard.press("Enter");
  await page.waitForFunction((heard) => heard.length > 60, heard);
  const queue = await heard.evaluate((heard) => heard.map(({ sample, length, peak }) => ({ sample, length, peak })));
  assert(queue.some(({ peak }) => peak > 0.05));
  // Whether the queue ever runs dry depends on the machine, so the benchmark counts that. It must never overlap or be a sample short.
  const seams = queue.slice(1).map(({ sample }, index) => sample - queue[index].sample - queue[index].length);
  assert(seams.includes(0) && seams.every((seam) => seam === 0 || seam > 2000), String(seams));

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await page.getAttribute("body", "data-screen"), "paused");
  assert.match(await visit.stored("scores"), /neon-wave/);
  await page.waitForFunction((heard) => heard[0].context.state === "suspended", heard, { polling: 20 });
  await visit.end();
});

test("a French keyboard is told its own letters", async () => {
  /** @param {[string, string][]} layout */
  const keysPage = async (layout) => {
    const visit = await Visit.begin(browser, site.address, DESK);
    await visit.page.addInitScript((layout) => {
      Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => new Map(layout) } });
    }, layout);
    await visit.open("");
    for (const key of ["F2", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) {
      await visit.page.keyboard.press(key);
      await visit.frames(4);
    }
    await visit.frames(40);
    const picture = await visit.page.locator("#picture").screenshot();
    await visit.end();
    return picture;
  };
  const unknown = await keysPage([]);
  assert(unknown.equals(await keysPage([["KeyA", "a"]])));
  assert(!unknown.equals(await keysPage([["KeyA", "q"]])));
});
