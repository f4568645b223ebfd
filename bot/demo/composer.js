// Makes Enter send a command, as on Discord, unless the arrow keys have just chosen from a list.
{
  const form = document.getElementById("channel-composer");
  const draft = () => window.simcordPreview.commandPicker.draft;
  let choosing = false;

  // SimCord drops what is sent while it waits for an answer, such as a list of suggestions.
  async function sendWhenFree() {
    while (window.simcordPreview.pendingAction || window.simcordPreview.awaitingRevision) {
      await new Promise((done) => setTimeout(done, 20));
    }
    form.requestSubmit();
  }

  // Left alone, SimCord would add an option, clear a person, or pick a suggestion for ever.
  function isComplete(field) {
    const option = draft()?.options.find(({ name }) => name === field.dataset.option);
    const filled = field.matches("input, .command-mention") && option?.present && option.valid;
    return filled || field.matches(".command-chip");
  }

  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !choosing && !event.isComposing) {
      if (isComplete(event.target)) {
        event.preventDefault();
        event.stopPropagation();
        sendWhenFree();
      } else if (event.target.matches("textarea")) {
        // SimCord is about to pick the command. One that was typed in full needs no second Enter.
        const typed = event.target.value.trim();
        setTimeout(() => {
          if (draft()?.submittable && typed === `/${draft().invocation}`) sendWhenFree();
        });
      }
    }
    choosing = ["ArrowUp", "ArrowDown"].includes(event.key);
  }, { capture: true });
}
