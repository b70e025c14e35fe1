// Shows the front page in one language. It is no module, since a page opened from a disk cannot load one.
(() => {
  const halves = [...document.querySelectorAll("main > [lang]")].filter((half) => half instanceof HTMLElement);

  function show() {
    const wanted = [location.hash.slice(1), ...navigator.languages.map((tag) => tag.split("-")[0])];
    const lang = wanted.find((name) => halves.some((half) => half.lang === name)) ?? halves[0].lang;
    document.documentElement.lang = lang;
    for (const half of halves) {
      half.hidden = half.lang !== lang;
      if (!half.hidden) document.title = `SAMUEL: ${half.querySelector("h1")?.textContent}`;
    }
    for (const link of document.querySelectorAll("nav a")) {
      link.setAttribute("aria-current", String(link.getAttribute("lang") === lang));
    }
  }
  addEventListener("hashchange", show);
  show();

  if (location.protocol === "file:") {
    for (const notice of document.querySelectorAll(".notice")) notice.removeAttribute("hidden");
    for (const link of document.querySelectorAll('a[href^="lab/"]')) link.removeAttribute("href");
  }
})();
