// Line drawings on a 24-unit square. They only decorate: every control also has words.

import { h } from "./dom.js";

const PATHS = {
  less: "M14 6l-6 6 6 6",
  more: "M10 6l6 6-6 6",
  arrow: "M12 19V5M6 11l6-6 6 6",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  playPause: "M3 6l9 6-9 6zM16 6v12M21 6v12",
  play: "M7 5l12 7-12 7z",
  robot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  menu: "M4 7h16M4 12h16M4 17h16",
  back: "M19 12H5M11 6l-6 6 6 6",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  folder: "M3 6h7l2 3h9v10H3z",
  chart: "M6 19v-7M12 19V5M18 19v-10",
  review: "M4 17l5-7 4 4 7-9M4 21h16",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  grid: "M4 4h16v16H4zM12 4v16M4 12h16",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v4l3 2",
  help: "M8 9a4 4 0 1 1 6 3.5c-1.3.7-2 1.3-2 3M12 20v.1",
  branch: "M7 4v16M7 15c7 0 10-2 10-9M14 8l3-3 3 3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

/** The first pattern that an action's JSON matches gives its icon.
 * @type {[RegExp, keyof typeof PATHS][]} */
const ACTIONS = [
  [/"Undo"/, "undo"],
  [/"NewGame"|"Pace":\d/, "plus"],
  [/"Pace":-/, "minus"],
  [/"(Pause|PlayThrough)"/, "playPause"],
  [/"(KeepPlaying|StartChosen|Resume|Replay)"/, "play"],
  [/"Autoplay"/, "robot"],
  [/"Hint"/, "bulb"],
  [/"Menu"/, "menu"],
  [/"Back"/, "back"],
  [/"Share"/, "share"],
  [/"Export"/, "save"],
  [/"(PickFile|Import)"/, "folder"],
  [/"Statistics"/, "chart"],
  [/"Review"/, "review"],
  [/"Settings"/, "sliders"],
  [/"Setup"/, "grid"],
  [/"Games"/, "clock"],
  [/"Help"/, "help"],
  [/"Branch"/, "branch"],
  [/"(Step|TurnPage)":-/, "less"],
  [/"(Step|TurnPage)"/, "more"],
  [/"(Moment|Daily)"/, "flag"],
];

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg", attributes, h("path", { d: PATHS[name] }));
}

/** @param {Action} action */
export function actionIcon(action) {
  const json = JSON.stringify(action);
  const match = ACTIONS.find(([pattern]) => pattern.test(json));
  return match && icon(match[1]);
}
