// What only a projector does: it rolls names, makes sound, fills the screen and answers a clicker. The page itself is
// patched by the app, so this keeps nothing in it, and looks again after each change.

const ROLL_EVERY_MS = 70;
const KEYS = { ArrowRight: "next", PageDown: "next", " ": "next", ArrowLeft: "back", PageUp: "back" };
/** Each note is its pitch in hertz, when it starts, and how long it rings, in seconds. */
const TUNES = {
  tick: [[190, 0, 0.04]],
  beep: [[880, 0, 0.15]],
  chime: [
    [659, 0, 0.5],
    [988, 0.1, 0.7],
  ],
  fanfare: [523, 659, 784, 1047, 784, 1047].map((pitch, at) => [pitch, at * 0.14, at === 5 ? 1.4 : 0.3]),
};
const ENTRANCES = { act: "chime", rain: "chime", luckiest: "fanfare", podium: "fanfare", winners: "fanfare" };

const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");
const find = (selector) => document.querySelector(selector);
let audio;

function play(tune) {
  if (!tune || !find("#sound:checked")) return;
  audio ??= new AudioContext();
  for (const [frequency, delay, length] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

let pool = { text: "", names: [] };

function roll() {
  const reel = find(".rolling");
  if (!reel) return;
  play("tick");
  if (wantsStillness.matches) return;
  if (pool.text !== reel.dataset.names) pool = { text: reel.dataset.names, names: reel.dataset.names.split("\n") };
  // They come shuffled, so a run of them is as good as random, and has nobody twice.
  let next = Math.floor(Math.random() * pool.names.length);
  for (const slot of reel.querySelectorAll("bdi")) slot.textContent = pool.names[next++ % pool.names.length];
}

const glance = () => ({
  scene: find(".stage")?.id,
  unrevealed: document.querySelectorAll(".mystery").length,
  countdown: find(".countdown")?.textContent,
});
let last = glance();

function announce() {
  const now = glance();
  if (now.scene !== last.scene) play(ENTRANCES[find(".projector")?.dataset.scene]);
  if (now.unrevealed > 0 && now.unrevealed !== last.unrevealed) play("chime");
  if (now.countdown && now.countdown !== last.countdown) play("beep");
  last = now;
}

setInterval(roll, ROLL_EVERY_MS);
new MutationObserver(announce).observe(document.body, { childList: true, subtree: true });

addEventListener("keydown", (press) => {
  const isForAControl = press.key === " " && press.target.closest("button, input");
  if (press.repeat || press.altKey || press.ctrlKey || press.metaKey || isForAControl || !KEYS[press.key]) return;
  press.preventDefault();
  find(`#form-${KEYS[press.key]} button:not([aria-disabled])`)?.click();
});

addEventListener("click", ({ target }) => {
  if (target.id === "sound") play("chime");
  if (target.id !== "full-screen") return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
  // Or the space bar would press it again.
  target.blur();
});
