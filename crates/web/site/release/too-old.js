// Tells the player if the browser is too old. It must run there, so it avoids modules and new
// syntax.

// Of what the page uses, `color-mix` came last to most browsers.
if (!("WebAssembly" in window && CSS.supports("color", "color-mix(in srgb, red, red)"))) {
  const loading = Array.from(document.querySelectorAll("#unstarted p"));
  const spoken = loading.find((it) => it.matches(`:lang(${navigator.language.split("-")[0]})`));
  const notice = /** @type {Element} */ ((spoken || loading[0]).cloneNode());
  notice.id = "too-old";
  notice.removeAttribute("hidden");
  notice.setAttribute("role", "alert");
  notice.textContent = `${notice.getAttribute("data-too-old")} Safari 16.4, Firefox 114, Chrome 111`;
  // The game may start all the same, and its player may need to export their games.
  notice.addEventListener("click", () => notice.remove());
  document.body.appendChild(notice);
}
