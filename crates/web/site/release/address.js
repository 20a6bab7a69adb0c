// Where this release is served from.

const FOLDER = new URL("./", import.meta.url).href;

/** The site's address, which ends in a slash. */
export const HOME = new URL("../", FOLDER).href;
/** The release's name, which is also its folder under `HOME`. */
export const RELEASE = FOLDER.slice(HOME.length, -1);
