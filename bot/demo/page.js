// Follows SimCord's own script, and makes its page bear messages that change every second.
// The block keeps these names apart from SimCord's.
{
  const channel = document.getElementById("channel-message-list");
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const buttonOf = (event) => event.target.closest("button.component-button");

  // SimCord ignores a tap while it waits for the answer to another.
  async function tapWhenFree(button) {
    while (window.simcordPreview.pendingAction || window.simcordPreview.awaitingRevision) {
      await pause(20);
    }
    button.click();
  }
  channel.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (event.isTrusted && button) {
      event.stopPropagation();
      tapWhenFree(button);
    }
  }, { capture: true });

  // A browser sees no click if an edit replaces the button between press and release.
  let pressed = null;
  channel.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? buttonOf(event) : null;
  });
  window.addEventListener("pointerup", () => {
    if (pressed && !pressed.isConnected) tapWhenFree(pressed);
    pressed = null;
  });

  // SimCord keeps what was picked in a menu of people or roles. Discord shows what the bot sends.
  const showOutcome = surfaces.outcome;
  surfaces.outcome = (action) => {
    if (action.kind === "select" && state.snapshot.candidates?.[action.controlKey]) {
      selections.reset();
      selections.observe(state.snapshot);
    }
    showOutcome(action);
  };

  // An edit would leave a gap where the picture was, and the buttons below would jump.
  const lastPictures = new WeakMap();
  channel.addEventListener("load", ({ target: picture }) => {
    if (!picture.matches(".gallery-image")) return;
    const message = picture.closest(".channel-message");
    lastPictures.get(message)?.remove();
    lastPictures.set(message, picture);
    message.style.setProperty("--picture-ratio", picture.naturalWidth / picture.naturalHeight);
  }, { capture: true });
  function keepPictures() {
    for (const frame of channel.querySelectorAll(".gallery-item")) {
      const last = lastPictures.get(frame.closest(".channel-message"));
      if (last && !last.isConnected) frame.append(last);
    }
  }

  // SimCord writes timestamps once, in American English and UTC, and keeps no note of their style.
  // Discord writes them in the reader's language and zone, and counts the relative ones down.
  const clock = { hour: "numeric", minute: "2-digit" };
  const day = { year: "numeric", month: "long", day: "numeric" };
  const STYLES = [
    clock, { ...clock, second: "2-digit" }, { ...day, month: "2-digit", day: "2-digit" }, day,
    { ...day, ...clock, month: "short" }, { ...day, ...clock, weekday: "long" },
  ];
  const styles = new WeakMap();
  function styleOf(time, date) {
    const writes = (style) =>
      date.toLocaleString("en-US", { ...style, timeZone: "UTC" }) === time.textContent;
    if (!styles.has(time)) styles.set(time, STYLES.find(writes));
    return styles.get(time);
  }
  const relative = new Intl.RelativeTimeFormat(demo.language);
  function countDown() {
    for (const time of channel.querySelectorAll("time.discord-timestamp")) {
      const date = new Date(time.dateTime);
      const style = styleOf(time, date);
      const seconds = (date - Date.now()) / 1000;
      const [unit, length] = [["day", 86400], ["hour", 3600], ["minute", 60]]
        .find(([, length]) => Math.abs(seconds) > length) ?? ["second", 1];
      time.firstChild.data = style
        ? date.toLocaleString(demo.language, style)
        : relative.format(Math.round(seconds / length), unit);
    }
  }

  // SimCord loses the bottom of the channel when a picture arrives. Each new message goes back
  // there, and the page stays until the reader scrolls away.
  const timeline = document.getElementById("channel-timeline");
  let newest = null;
  let following = true;
  const atBottom = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  function follow() {
    following ||= newest !== channel.lastElementChild;
    newest = channel.lastElementChild;
    if (!following) return;
    timeline.scrollTop = timeline.scrollHeight;
    timeline.dispatchEvent(new Event("scroll"));
  }
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    timeline.addEventListener(gesture, (event) => {
      if (!(event.deltaY > 0 || (gesture === "pointerdown" && buttonOf(event)))) following = false;
    }, { passive: true });
  }
  timeline.addEventListener("scroll", () => (following ||= atBottom()));
  const resizes = new ResizeObserver(follow);
  resizes.observe(channel);
  resizes.observe(timeline);

  new MutationObserver(() => {
    keepPictures();
    countDown();
  }).observe(channel, { childList: true, subtree: true });

  setInterval(countDown, 1000);
}
