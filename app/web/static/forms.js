// Every form works without this. It keeps your place, works odds out as you tick, and copies.
(() => {
  // A form that is sent twice acts once. Coming back to a page to send it again is a new act.
  addEventListener("pageshow", ({ persisted }) => {
    for (const form of persisted ? document.querySelectorAll("form[method=post]") : []) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_again", value: Date.now() }));
    }
  });

  // A choice that is not saved would be lost without a word on ending one's turn, and so would a planned attack.
  addEventListener("input", ({ target }) => target.form?.matches("[method=post]") && (target.form.dataset.typed = ""));
  addEventListener("submit", (event) => {
    const ends = ["ready", "go"].includes(event.target.getAttribute("id")) || event.target.matches(".panel #start");
    const unsaved = [...document.querySelectorAll(ends ? "[data-typed]" : ".planner[data-typed]")].some((form) => form !== event.target);
    if (unsaved && !confirm("This page has choices that you have not saved. Go on without them?")) event.preventDefault();
  }, true);

  // After an order the page opens as it was left: the same folds open, at the same height.
  const PLACE = "place";
  const here = location.pathname + location.search;
  const panel = document.querySelector(".panel");
  addEventListener("submit", ({ target }) => {
    if (target.method !== "post") return;
    const open = [...document.querySelectorAll("details[id][open]")].map((fold) => fold.id);
    const place = { here, open, page: scrollY, fromBar: Boolean(target.closest(".sheet-bar")) };
    sessionStorage.setItem(PLACE, JSON.stringify(target.action.endsWith("/advance") ? null : place));
  });
  const place = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  if (place?.here === here && !document.querySelector("[role=alert]")) {
    for (const id of place.open) document.getElementById(id)?.setAttribute("open", "");
    if (place.fromBar || !(panel || document.querySelector(".reply"))) {
      addEventListener("load", () => scrollTo(0, place.page));
    }
  }

  for (const form of document.querySelectorAll("form.planner")) {
    const button = form.querySelector(".rework");
    let latest;
    button.hidden = true;
    form.addEventListener("change", async () => {
      latest?.abort();
      latest = new AbortController();
      const body = new URLSearchParams([...new FormData(form), [button.name, button.value]]);
      try {
        const answer = await fetch(form.action, { method: "POST", body, signal: latest.signal });
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        const fresh = page.querySelector("[role=alert]") ?? page.querySelector(`#${form.getAttribute("id")} .workings`);
        form.querySelector(".workings").replaceChildren(...fresh.childNodes);
        form.querySelector(".gist").replaceChildren(...(page.querySelector(`#${form.getAttribute("id")} .gist`)?.childNodes ?? []));
      } catch (error) {
        if (error.name === "AbortError") return;
        form.querySelector(".workings").textContent = "The odds could not be fetched.";
        button.hidden = false;
      }
    });
  }

  // Always the time itself, never "in two hours", which goes stale on a page left open.
  const short = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const clock = { ...short, weekday: "long", timeZoneName: "short" };
  function dress() {
    for (const time of document.querySelectorAll("time")) {
      time.textContent = new Date(time.dateTime).toLocaleString(undefined, "short" in time.dataset ? short : clock);
    }
    for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
    for (const zone of document.querySelectorAll("[data-zone]")) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  dress();
  addEventListener("refreshed", dress);

  addEventListener("click", async ({ target: button }) => {
    if (!button.dataset?.copy) return;
    const source = document.getElementById(button.dataset.copy);
    button.dataset.label ??= button.textContent;
    source.select();
    // Only a secure page has the clipboard; elsewhere the text is left selected.
    const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
    if (copied) source.blur();
    button.textContent = copied ? "Copied" : "Selected: now copy it";
    setTimeout(() => (button.textContent = button.dataset.label), 2500);
  });

  // While drawing, each click on the map can paint with the form as it stands.
  const brush = document.getElementById("brush");
  if (brush) {
    brush.parentElement.hidden = false;
    // It keeps its paint from stroke to stroke, and is put down on leaving the page.
    const { elements } = brush.form;
    const paint = JSON.parse(sessionStorage.getItem("paint"));
    sessionStorage.removeItem("paint");
    brush.checked = Boolean(paint);
    for (const [name, value] of paint ?? []) elements[name].value = value;
    brush.form.addEventListener("submit", () => {
      const kept = ["terrain", "multiplier", "country"].map((name) => [name, elements[name].value]);
      if (brush.checked) sessionStorage.setItem("paint", JSON.stringify(kept));
    });
    addEventListener("click", (event) => {
      const link = event.target.closest(".cells a");
      if (!link || !brush.checked || event.defaultPrevented) return;
      event.preventDefault();
      elements.hex.value = new URL(link.getAttribute("href"), location).searchParams.get("hex");
      elements.name.value = "";
      brush.form.requestSubmit();
    });
  }

  addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  });
})();
