// Panning and zooming by mouse, touch and keyboard. Without this, the map is still a map of links.
(() => {
  const chart = document.querySelector(".chart");
  if (!chart) return;

  const NARROWEST = 150; // map units across: about five hexes
  const [COLUMN, ROW] = [30, 34.6]; // map units between hexes, as terrain.py draws them
  const FINGER = 22; // pixels
  const DRAG = 6; // pixels that a press may wander and still be a click
  const table = chart.parentElement;
  const readout = table.querySelector(".readout");
  const box = (text) => text.split(" ").map(Number);
  const [left, top, wide, high] = box(chart.dataset.world);
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

  // A view is its centre and its width. It is kept for this seat, so that no order resets it.
  const key = `view ${location.pathname} ${new URLSearchParams(location.search).get("view")}`;
  const first = (() => {
    const [x, y, w, h] = box(chart.getAttribute("viewBox"));
    const fitted = Math.max(w, (h * chart.clientWidth) / chart.clientHeight);
    const cramped = chart.clientWidth < 600 && chart.querySelector(".own") && !key.endsWith("world");
    return { x: x + w / 2, y: y + h / 2, w: cramped ? fitted * 0.65 : fitted };
  })();
  let view, tidied;

  // A name that would overprint a greater one waits until there is room.
  const names = [".realm", ".place-capital", ".place:not(.place-capital)"].flatMap((kind) => [...chart.querySelectorAll(kind)]);
  function tidyNames() {
    const shown = [];
    const meet = (a, b) => a.left < b.right + 3 && b.left < a.right + 3 && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    const boxes = names.map((each) => each.getBoundingClientRect());
    boxes.forEach((box, number) => {
      const clear = !shown.some((other) => meet(box, other));
      if (clear) shown.push(box);
      names[number].style.visibility = clear ? "" : "hidden";
    });
  }

  // A view that is only borrowed, for a playback, is not kept.
  function show({ x, y, w }, keep = true) {
    w = clamp(w, NARROWEST, Math.max(2 * wide, 2 * high, first.w));
    view = { x: clamp(x, left, left + wide), y: clamp(y, top, top + high), w };
    const h = (w * chart.clientHeight) / chart.clientWidth;
    chart.setAttribute("viewBox", `${view.x - w / 2} ${view.y - h / 2} ${w} ${h}`);
    const units = w / chart.clientWidth; // to a pixel
    chart.style.setProperty("--mark", clamp(1.2 * units, 1, 2.6)); // big enough to tap
    chart.style.setProperty("--label", Math.max(1.25 * units, 0.8)); // and to read
    if (units !== tidied) tidyNames();
    tidied = units;
    if (keep) sessionStorage.setItem(key, JSON.stringify(view));
  }

  function middle() {
    const frame = chart.getBoundingClientRect();
    return [frame.left + frame.width / 2, frame.top + frame.height / 2];
  }

  function pan(right, down) {
    const scale = view.w / chart.clientWidth;
    show({ x: view.x + right * scale, y: view.y + down * scale, w: view.w });
  }

  // What is under the point stays under it.
  function zoom(factor, [x, y] = middle()) {
    const [cx, cy] = middle();
    pan(x - cx, y - cy);
    show({ ...view, w: view.w / factor });
    pan(cx - x, cy - y);
  }

  const linkAt = (point) => document.elementFromPoint(...point)?.closest(".chart a");
  const name = (link) => (readout.value = link?.dataset.name ?? link?.ariaLabel ?? "");

  const touches = new Map();
  let travelled = 0;
  chart.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    touches.set(event.pointerId, [event.clientX, event.clientY]);
    if (touches.size === 1) travelled = 0;
  });
  addEventListener("pointermove", (event) => {
    const before = touches.get(event.pointerId);
    const now = [event.clientX, event.clientY];
    if (!before) return chart.contains(event.target) && name(linkAt(now));
    const other = [...touches.values()].find((touch) => touch !== before);
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    touches.set(event.pointerId, now);
    travelled += apart(before, now);
    if (other) zoom(apart(now, other) / (apart(before, other) || 1) || 1, other);
    else if (travelled > DRAG) pan(before[0] - now[0], before[1] - now[1]);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => touches.delete(event.pointerId));
  }
  chart.addEventListener("click", (event) => {
    if (!event.detail) return;
    if (travelled > DRAG) return event.preventDefault();
    const hex = (COLUMN * chart.clientWidth) / view.w; // in pixels
    if (hex >= FINGER || event.pointerType !== "touch" || event.target.closest(".marker")) return;
    event.preventDefault(); // too small to have been meant, so the tap brings it nearer
    zoom((1.6 * FINGER) / hex, [event.clientX, event.clientY]);
  });
  chart.addEventListener("dragstart", (event) => event.preventDefault());
  chart.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoom(Math.exp(-clamp(pixels, -200, 200) / 400), [event.clientX, event.clientY]);
  });

  // From the middle of one hex to the middle of another: on an edge, Enter would be a guess.
  function step(right, down) {
    const drop = (column) => (column & 1) / 2;
    const column = Math.round(view.x / COLUMN);
    const row = Math.round(view.y / ROW - drop(column)) + down;
    show({ ...view, x: (column + right) * COLUMN, y: (row + drop(column + right)) * ROW });
  }
  const commands = {
    in: () => zoom(1.4),
    out: () => zoom(1 / 1.4),
    reset: () => show(first),
  };
  const keys = {
    ArrowLeft: () => step(-1, 0),
    ArrowRight: () => step(1, 0),
    ArrowUp: () => step(0, -1),
    ArrowDown: () => step(0, 1),
    "+": commands.in,
    "=": commands.in,
    "-": commands.out,
    0: commands.reset,
    Enter: () => linkAt(middle()) && location.assign(linkAt(middle()).getAttribute("href")),
  };
  chart.tabIndex = 0;
  chart.ariaLabel += ". Arrow keys move it, plus and minus zoom, Enter chooses the middle hex.";
  chart.addEventListener("keydown", (event) => {
    if (event.target !== chart || !keys[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
    name(linkAt(middle()));
  });
  chart.addEventListener("focus", () => {
    if (!chart.matches(":focus-visible")) return;
    step(0, 0);
    name(linkAt(middle()));
  });
  for (const button of table.querySelectorAll("[data-zoom]")) {
    button.hidden = false;
    button.addEventListener("click", commands[button.dataset.zoom]);
  }

  for (const layer of table.querySelectorAll(".legend input")) {
    layer.checked = sessionStorage.getItem(layer.id) !== "false";
    layer.addEventListener("change", () => sessionStorage.setItem(layer.id, layer.checked));
  }

  // Whatever is chosen or tabbed to must be in sight.
  function reveal(element) {
    if (!element) return;
    const [frame, it] = [chart, element].map((each) => each.getBoundingClientRect());
    const inside = it.left > frame.left && it.right < frame.right - 2 * FINGER; // clear of the buttons
    if (inside && it.top > frame.top && it.bottom < frame.bottom) return;
    const [cx, cy] = middle();
    pan(it.left + it.width / 2 - cx, it.top + it.height / 2 - cy);
  }
  chart.addEventListener("focusin", ({ target }) => target.matches("a:focus-visible") && reveal(target));
  // A playback names the points that must be in sight, or none to give the view back.
  chart.addEventListener("frame", ({ detail: points }) => {
    show(JSON.parse(sessionStorage.getItem(key)));
    const tall = chart.clientHeight / chart.clientWidth;
    if (points.every(([x, y]) => Math.abs(x - view.x) < 0.42 * view.w && Math.abs(y - view.y) < 0.25 * view.w * tall)) return;
    const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((p) => p[axis]))));
    const w = Math.max(view.w, 1.15 * (x1 - x0), (1.5 * (y1 - y0)) / tall);
    show({ x: (x0 + x1) / 2, y: (y0 + y1) / 2, w }, false);
  });
  addEventListener("resize", () => show(view));
  show(JSON.parse(sessionStorage.getItem(key)) ?? first);
  reveal(chart.querySelector(".selected"));
})();
