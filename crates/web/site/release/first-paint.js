// Runs before anything is painted, so that a chosen theme does not flash the system's colour first.

try {
  const colour = localStorage.getItem("twenty48 page colour");
  if (colour) document.documentElement.style.setProperty("--page", colour);
} catch {
  // Storage is refused, so no theme has been kept.
}

// The page says in every language that it is loading. This leaves the browser's own, and on a first
// visit starts to fetch its words, which the game would ask for only once it has arrived itself.
document.addEventListener(
  "readystatechange",
  () => {
    const lines = [...document.querySelectorAll("p")].filter((line) => line.lang);
    const [code] = navigator.language.split("-");
    const own = lines.find(({ lang }) => lang.split("-")[0] === code) ?? lines[0];
    for (const line of lines) line.hidden = line !== own;
    if (navigator.serviceWorker?.controller) return;
    const href = `{{release}}/words/${own.lang}.txt`;
    const link = { rel: "preload", as: "fetch", crossOrigin: "", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  },
  { once: true },
);
