// Answers the game's questions off the main thread, in order.

import init, { Coach } from "./game.js";

const NETWORK = new URL("../{{network}}", import.meta.url);

const starting = init().then(() => Coach.withoutNetwork());
/** Whether the network arrived, once it has been wanted.
 * @type {Promise<boolean> | undefined} */
let loading;

/** @param {Coach} coach */
async function loadNetwork(coach) {
  try {
    const response = await fetch(NETWORK);
    coach.useNetwork(new Uint8Array(await response.arrayBuffer()));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} question
 * @returns {Promise<CoachReply>}
 */
async function reply(question) {
  try {
    const coach = await starting;
    const wantsNetwork = coach.lacksNetworkFor(question);
    if (wantsNetwork) loading ??= loadNetwork(coach);
    const lacksNetwork = wantsNetwork && !(await loading);
    return { answer: coach.answer(question), lacksNetwork };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", async (event) => postMessage(await reply(event.data)));
