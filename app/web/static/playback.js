// Plays a reel's shots on the map. Each is a caption and some moves: a symbol, its way and a result.
(() => {
  const [reel, player, chart] = [".reel", ".player", ".chart"].map((each) => document.querySelector(each));
  if (!reel || !chart) return;

  const WHOLE = 6000; // milliseconds for a week, within the limits for a shot
  const shots = [...reel.children];
  const length = reel.hidden ? Math.min(Math.max(WHOLE / shots.length, 700), 1800) : 1600;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const RESULTS = { win: "M-5 0l3.5 4L5-4", stalemate: "M-4-2h8M-4 2h8", defeat: "M-4-4l8 8M4-4l-8 8", harm: "M0-5v6M0 5v.1" };
  const stage = draw(chart, "g", { class: "stage", "aria-hidden": true });
  const [caption, playButton] = player.children;
  const invitation = playButton.textContent;
  let shown = -1;
  let timer;

  function draw(parent, tag, attributes) {
    const element = parent.appendChild(document.createElementNS(chart.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  function act([symbol, way, tone]) {
    const [[x0, y0], [x, y]] = [way.at(-2) ?? way[0], way.at(-1)];
    const travel = still || way.length < 2 ? 0 : length * 0.55;
    draw(stage, "polyline", { class: `line ${symbol}`, points: way.join(" ") });
    if (symbol) {
      const mover = draw(stage, "g", { class: `marker ${symbol}` });
      const heading = ["flying", "patrol"].includes(symbol) ? (Math.atan2(x - x0, y0 - y) * 180) / Math.PI : 0;
      draw(draw(mover, "g", {}), "use", { href: `#m-${symbol}`, transform: `rotate(${travel && heading})` });
      const stops = [way[0], ...way].slice(way.length > 1).map(([a, b]) => ({ translate: `${a}px ${b}px` }));
      mover.animate(stops, { duration: travel, fill: "both", easing: "ease-in-out" });
    }
    const spot = draw(stage, "g", { class: `outcome ${tone}`, transform: `translate(${x} ${y})` });
    const ring = draw(spot, "circle", { class: "ring", r: 15 });
    if (tone) {
      const badge = draw(spot, "g", {});
      draw(badge, "circle", { r: 8, cy: -14 });
      draw(badge, "path", { d: RESULTS[tone], transform: "translate(0 -14)" });
    }
    if (still) return;
    spot.animate({ opacity: [0, 1] }, { delay: travel, duration: 150, fill: "both" });
    ring.animate({ scale: [0.3, 2.2], opacity: [1, 0] }, { delay: travel, duration: length * 0.45, fill: "both" });
  }

  // Anything outside the reel ends the playback, and gives the map back.
  function show(place, playing = false) {
    clearTimeout(timer);
    shots[shown]?.removeAttribute("aria-current");
    const shot = shots[place];
    shown = shot ? place : -1;
    timer = shot && playing ? setTimeout(show, length, place + 1, true) : undefined;
    stage.replaceChildren();
    shot?.setAttribute("aria-current", "step");
    chart.parentElement.classList.toggle("playing", Boolean(shot));
    caption.textContent = shot?.textContent ?? "";
    playButton.textContent = timer ? "Pause" : shot ? "Play" : invitation;
    const moves = shot ? JSON.parse(shot.dataset.moves) : [];
    moves.forEach(act);
    chart.dispatchEvent(new CustomEvent("frame", { detail: moves.flatMap((move) => move[1]) }));
  }

  const commands = {
    play: () => (timer ? show(shown) : show(shown + 1, true)),
    back: () => show(Math.max(shown - 1, 0)),
    next: () => show(shown + 1),
    skip: () => show(-1),
  };
  player.addEventListener("click", ({ target }) => commands[target.dataset.do]?.());
  chart.addEventListener("pointerup", () => shown >= 0 && reel.hidden && setTimeout(commands.skip));
  chart.after(player);
  player.hidden = false;

  const seen = `played ${location.pathname}`;
  const fresh = localStorage.getItem(seen) !== reel.dataset.turn && !location.search.includes("turn=");
  if (fresh) localStorage.setItem(seen, reel.dataset.turn);
  if (fresh && !still) show(0, true);
})();
