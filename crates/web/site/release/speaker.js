// Plays the game's own samples through Web Audio.

import { samples } from "./game.js";
import { afterPaint } from "./paint.js";

const IDLE_MILLIS = 10_000;
/** A cue that could not start within this time is dropped. */
const LATE_MILLIS = 300;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let idleTimer = 0;

/**
 * @param {unknown} cue
 * @param {number} volume
 */
export async function play(cue, volume) {
  const asked = performance.now();
  // The move is painted first, above all when the device has yet to be opened.
  await afterPaint();
  context ??= open();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context?.suspend(), IDLE_MILLIS);
  if (context.state !== "running") await context.resume();
  if (performance.now() - asked > LATE_MILLIS) return;
  const source = new AudioBufferSourceNode(context, {
    buffer: buffer(context, JSON.stringify(cue)),
  });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}

function open() {
  const opened = new AudioContext();
  // A swipe moves before the finger lifts, but Safari starts sound only as it lifts.
  const unlock = () => opened.resume().then(() => removeEventListener("touchend", unlock));
  addEventListener("touchend", unlock);
  return opened;
}

/**
 * @param {AudioContext} context
 * @param {string} cue
 */
function buffer(context, cue) {
  let found = buffers.get(cue);
  if (!found) {
    const wave = samples(cue, context.sampleRate);
    found = context.createBuffer(1, wave.length, context.sampleRate);
    found.getChannelData(0).set(wave);
    buffers.set(cue, found);
  }
  return found;
}
