// Keeps work that can wait out of the frame that answers a key.

/** A page that is hidden paints nothing, so it waits no longer than this. */
const LONGEST_WAIT_MILLIS = 100;
/** Long enough for the browser to finish the frame, and too short to hear. */
const AFTER_FRAME_MILLIS = 4;

/** @type {Promise<void> | null} */
let painted = null;

/** Resolves just after the next frame. */
export function afterPaint() {
  painted ??= new Promise((resolve) => {
    const done = () => {
      cancelAnimationFrame(frame);
      painted = null;
      resolve();
    };
    const timer = setTimeout(done, LONGEST_WAIT_MILLIS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(done, AFTER_FRAME_MILLIS);
    });
  });
  return painted;
}
