// The colours and type of tiles, on the board and wherever else one is shown.

/** A rule for each tile, so that a move changes one attribute and parses no style. */
const sheet = new CSSStyleSheet();
/** @type {Map<number, string>} */
const shortNumbers = new Map();

/** @param {Look["tiles"]} tiles */
export function dressTiles(tiles) {
  /** @param {number} share of the cell */
  const type = (share) => `font-size: calc(var(--cell) * ${share})`;
  const rules = tiles.map(([value, { fill, text }, short]) => {
    shortNumbers.set(value, short);
    const tile = `[data-tile="${value}"]`;
    const usual = type(Math.min(0.5, 1.25 / String(value).length));
    const cramped = `${type(Math.min(0.65, 1.55 / short.length))}; letter-spacing: -0.08em`;
    return `${tile} { background: ${fill}; color: ${text}; ${usual} } .cramped ${tile} { ${cramped} }`;
  });
  sheet.replaceSync(rules.join("\n"));
  document.adoptedStyleSheets = [sheet];
}

/**
 * What is written on a tile. Inside an element of the class `cramped`, 16384 is 16k.
 * @param {number} value
 * @param {boolean} isCramped
 */
export function tileText(value, isCramped) {
  return value ? (isCramped && shortNumbers.get(value)) || String(value) : "";
}
