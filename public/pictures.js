// Uploads a picture that is chosen, pasted or dropped while somebody writes, and puts it into their text.
const FIELD = 'textarea[name="content"]';

/** Its form's link to the page of pictures, unless the board takes none. */
const linkOf = (field) => field.form?.querySelector(".attach:not([hidden])");

function refuse(field, message) {
  const error = Object.assign(document.createElement("p"), { className: "error", textContent: message });
  error.setAttribute("role", "alert");
  field.form.querySelector('[data-answer="content"]').replaceChildren(error);
}

async function upload(field, file) {
  const body = new FormData();
  body.set("file", file);
  const query = new URLSearchParams({ board: field.form.elements.board.value, kind: "attachment" });
  try {
    return await (await fetch(`/upload?${query}`, { method: "POST", body })).json();
  } catch {
    return { message: linkOf(field).dataset.failed };
  }
}

function insert(field, markdown) {
  const isAtStartOfLine = /(^|\n)$/.test(field.value.slice(0, field.selectionEnd));
  field.setRangeText(`${isAtStartOfLine ? "" : "\n"}${markdown}\n`, field.selectionEnd, field.selectionEnd, "end");
  // This tells the form's draft.
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** For each form, the uploads that are under way, one after another. */
const underWay = new WeakMap();

function attach(field, files) {
  const link = linkOf(field);
  const uploads = Promise.resolve(underWay.get(field.form)).then(async () => {
    field.form.querySelector('[data-answer="content"]').replaceChildren();
    for (const file of files) {
      const { markdown, message } = await upload(field, file);
      if (markdown) insert(field, markdown);
      else refuse(field, message);
    }
    if (underWay.get(field.form) !== uploads) return;
    underWay.delete(field.form);
    link.removeAttribute("aria-busy");
  });
  underWay.set(field.form, uploads);
  link.setAttribute("aria-busy", "true");
}

addEventListener("click", (event) => {
  const field = event.target.closest?.(".attach")?.closest("form").querySelector(FIELD);
  if (!field) return;
  event.preventDefault();
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.accept = "image/jpeg,image/png,image/webp,image/gif";
  chooser.addEventListener("change", () => attach(field, [...chooser.files]));
  chooser.click();
});

for (const [type, carried] of [
  ["paste", "clipboardData"],
  ["drop", "dataTransfer"],
]) {
  addEventListener(type, (event) => {
    const { files, types } = event[carried] ?? { files: [], types: [] };
    const pictures = [...files].filter((file) => file.type.startsWith("image/"));
    // Cells that are copied from a spreadsheet come as a picture too, and their text is what is meant.
    const isText = type === "paste" && types.includes("text/plain") && types.includes("text/html");
    if (pictures.length === 0 || isText || !event.target.matches?.(FIELD) || !linkOf(event.target)) return;
    event.preventDefault();
    attach(event.target, pictures);
  });
}

// A text that is sent meanwhile would go without its picture, so it goes when that has come, unless it was refused.
addEventListener(
  "submit",
  async (event) => {
    const { target: form, submitter } = event;
    if (!underWay.has(form)) return;
    event.preventDefault();
    await underWay.get(form);
    if (!form.querySelector('[data-answer="content"] .error')) form.requestSubmit(submitter);
  },
  { capture: true },
);
