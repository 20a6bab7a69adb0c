// Runs before anything is painted, so that a chosen theme does not flash the system's colour first.

try {
  const colour = localStorage.getItem("twenty48 page colour");
  if (colour) document.documentElement.style.setProperty("--page", colour);
} catch {
  // Storage is refused, so no theme has been kept.
}
