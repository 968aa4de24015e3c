// The clipboard and the downloads folder.

/** Says whether it worked. `navigator.clipboard` does not exist over plain HTTP. @param {string} text */
export function copyText(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.readOnly = true;
  field.value = text;
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

const DOWNLOAD_LIFE_MS = 60_000;

/** @param {string} name @param {Blob} contents */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  // With no type of its own, a browser neither opens the file nor changes its name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
