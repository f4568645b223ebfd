// Keeps a tab's player through a reload, and reloads a tab that SimCord has given up on.
{
  const send = window.fetch.bind(window);
  const PLAYER = "player";

  window.fetch = (path, options) => {
    if (path !== "/api/pages") return send(path, options);
    const body = JSON.stringify({ viewer_id: sessionStorage.getItem(PLAYER) });
    return send(path, { ...options, body });
  };
  function rememberPlayer() {
    const { viewerId } = window.simcordPreview;
    if (viewerId) sessionStorage.setItem(PLAYER, viewerId);
  }
  window.addEventListener("pagehide", rememberPlayer);

  const notice = Object.assign(document.createElement("span"), {
    id: "offline",
    role: "status",
    textContent: demo.words.offline,
  });
  document.getElementById("toolbar").append(notice);

  // After a tap with no answer, or a long sleep, SimCord would disable every button for good.
  let wasStuck = false;
  setInterval(async () => {
    rememberPlayer();
    const { transport, diagnostics } = window.simcordPreview;
    const unopened = diagnostics.some(({ code }) => code === "bootstrap-failed");
    const stuck = transport.state === "uncertain" || state.closed || unopened;
    document.body.classList.toggle("disconnected", stuck || transport.state === "error");
    const stillStuck = stuck && wasStuck;
    wasStuck = stuck;
    if (stillStuck && (await send("/").catch(() => null))?.ok) location.reload();
  }, 1000);
}
