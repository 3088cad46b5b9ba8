// Every page works without this. It counts down, and keeps the page up with the campaign.
(() => {
  const { events, turn, next, follows, plays } = document.getElementById("live").dataset;
  const find = (selector, page = document) => page.querySelector(selector);

  // Counted from the server's figure, since a phone's clock may be minutes out.
  setInterval(() => {
    const clock = find("[data-seconds]");
    if (clock) clock.ends ??= performance.now() + clock.dataset.seconds * 1000;
    const left = Math.max(0, Math.round((clock?.ends - performance.now()) / 1000));
    for (const face of document.querySelectorAll("[data-seconds], .clock")) {
      face.textContent = clock ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
      face.classList.toggle("bad", left < 60);
    }
  }, 250);

  // Whatever is half written stays on the screen: such a page is told of a change, and not replaced.
  let leaving = false, patience;
  addEventListener("submit", (event) => (clearTimeout(patience), (leaving = !event.defaultPrevented)));
  addEventListener("click", (event) => { // a new phase must not overtake a link that is being followed
    const link = event.target.closest("a[href]:not([download], [target])");
    const url = link && new URL(link.getAttribute("href"), location);
    const stays = !url || (url.hash && url.pathname + url.search === location.pathname + location.search);
    if (stays || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    leaving = true;
    clearTimeout(patience);
    patience = setTimeout(() => ((leaving = false), catchUp()), 20_000); // the visit was given up
  });
  addEventListener("pageshow", () => (leaving = false));
  const mayLeave = () => follows && !leaving && !find("[data-typed], [role=alert]");

  function offer(words, url) {
    const alert = find("#moved-on");
    find("span", alert).textContent = words;
    find("a", alert).href = url;
    alert.hidden = false;
  }

  const scene = (page) => [...page.querySelectorAll("[data-scene]")].map((each) => each.dataset.scene).join();
  function here() {
    const url = new URL(location);
    url.searchParams.delete("notice");
    return url.pathname + url.search;
  }
  let latest;
  async function refresh() {
    latest?.abort();
    latest = new AbortController();
    const answer = await fetch(here(), { signal: latest.signal }).catch(() => null);
    if (answer?.status === 404) return offer("This seat is no longer open to you.", "/");
    const text = answer?.ok && (await answer.text().catch(() => ""));
    if (!text) return;
    const page = new DOMParser().parseFromString(text, "text/html");
    if (scene(page) !== scene(document) && find("#moved-on").hidden) {
      if (mayLeave()) return history.replaceState(null, "", here()), location.reload();
      offer("Things have moved on.", here());
    }
    document.title = page.title;
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.id);
      if (fresh && !find("[data-typed], details[open], :is(input, textarea):focus", old)) old.replaceWith(fresh);
    }
    dispatchEvent(new Event("refreshed"));
  }

  let shown, heard;
  function catchUp() {
    if (!heard || leaving) return;
    const moved = heard.turn !== Number(turn);
    const changed = shown ? Object.keys(heard).filter((name) => heard[name] !== shown[name]) : [];
    if (document.hidden) { // fetching a page would mark it as read
      const news = moved && plays && heard.phase !== "over" ? "Your move" : changed.includes("messages") && "A message";
      if (news && !document.title.startsWith(news)) document.title = `${news} · ${document.title}`;
      return;
    }
    if (moved && mayLeave()) return (leaving = true), location.assign(next);
    if (moved) offer(heard.phase === "over" ? "The war is over." : `Week ${heard.week}'s ${heard.phase} phase has begun.`, next);
    if (changed.some((name) => name !== "ready") || (!shown && find("[data-waiting]"))) refresh();
    if (find("#ready-count")) find("#ready-count").textContent = heard.ready;
    shown = heard;
  }

  // A browser has only six connections to a site, so a tab that is out of sight just looks in.
  let stream;
  function listen() {
    stream?.close();
    stream = new EventSource(events);
    stream.addEventListener("marks", ({ data }) => {
      heard = JSON.parse(data);
      if (document.hidden) stream.close();
      catchUp();
    });
    stream.addEventListener("error", () => stream.readyState === EventSource.CLOSED && !document.hidden && !leaving && refresh());
  }
  listen();
  setInterval(() => stream.readyState === EventSource.CLOSED && listen(), 20_000);
  document.addEventListener("visibilitychange", () => (document.hidden ? stream.close() : listen()));
  addEventListener("pagehide", () => stream.close());
})();
