// A battle works without this. It saves a tap, keeps your place, and watches for the next round.
(() => {
  const battle = document.querySelector(".battle");

  for (const spot of battle.querySelectorAll("[data-step]")) {
    spot.addEventListener("click", (event) => {
      const form = battle.querySelector("form.tapping");
      event.preventDefault();
      form.elements.step.value = spot.dataset.step;
      form.requestSubmit();
    });
  }

  const HEIGHT = "battle-height";
  const stay = () => sessionStorage.setItem(HEIGHT, scrollY);
  battle.addEventListener("submit", stay);
  battle.addEventListener("click", ({ target }) => target.closest(".pills a, a.token.own") && stay());
  const height = sessionStorage.getItem(HEIGHT);
  sessionStorage.removeItem(HEIGHT);
  if (height && !document.querySelector("[role=alert]")) addEventListener("load", () => scrollTo(0, height));
  const chosen = battle.querySelector(".pills [aria-current]");
  if (chosen) chosen.parentElement.scrollLeft = chosen.offsetLeft - innerWidth / 3;

  // On a phone the field is larger than its frame, so it opens on the chosen figure.
  const frame = battle.querySelector(".battlefield > div");
  const figure = frame.querySelector(".token.own.chosen");
  if (figure) {
    const [outer, inner] = [frame, figure].map((each) => each.getBoundingClientRect());
    frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  if ("waiting" in battle.dataset && !document.getElementById("live")) { // a campaign has a stream
    setInterval(async () => {
      if (document.hidden) return;
      const scene = `data-scene="${battle.dataset.scene}"`;
      const page = await fetch(location.href).then((answer) => answer.text(), () => scene);
      if (!page.includes(scene)) location.assign(location.pathname + location.search);
    }, 10_000);
  }
})();
