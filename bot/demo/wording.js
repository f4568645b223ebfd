// Puts the page's own few words in the reader's language.
{
  const { words } = demo;
  document.title = words.title;
  document.documentElement.lang = demo.language;

  const LABELS = {
    ".viewer-control": words.player,
    ".message-ephemeral-note": words.private,
    ".select-apply": words.apply,
    ".select-cancel": words.cancel,
    ".command-popup > .command-popup-heading": words.options,
    ".command-ghost": `+ ${words.options}`,
  };
  const ATTRIBUTES = [
    ["#channel-composer-input", "placeholder", words.message],
    ["#viewer-picker", "aria-label", words.player],
    ["#send-message", "aria-label", words.send],
    ["#send-message", "title", words.send],
    [".select-draft-actions", "aria-label", words.options],
  ];

  function reword() {
    for (const [selector, label] of Object.entries(LABELS)) {
      for (const { firstChild } of document.querySelectorAll(selector)) firstChild.data = label;
    }
    for (const [selector, name, value] of ATTRIBUTES) {
      const element = document.querySelector(selector);
      if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    for (const { firstChild } of document.querySelectorAll(".message-interaction-header")) {
      const name = /^(.+) used $/.exec(firstChild.data)?.[1];
      if (name) firstChild.data = `${words.used.replace("{name}", name)} `;
    }
  }
  reword();
  new MutationObserver(reword).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ATTRIBUTES.map(([, name]) => name),
  });
}
