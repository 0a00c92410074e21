// Offers members' names while somebody types `@` in a post or a comment.
const LONGEST_START = 32;
const PAUSE_MS = 80;

const list = Object.assign(document.createElement("ul"), { id: "name-offers", className: "name-offers" });
list.setAttribute("role", "listbox");
list.tabIndex = -1;
list.setAttribute("aria-label", "@");
// It is outside the form, which belongs to the app, and so needs a landmark of its own.
const region = document.createElement("section");
region.setAttribute("aria-label", "@");
region.append(list);

/** The field that the list is open for, and where the `@` is in it. */
let open;
let chosen = 0;
let latest = 0;

/** What follows the `@` that the caret is behind, unless that is part of an address or of code. */
function typedName(field) {
  const before = field.value.slice(0, field.selectionStart);
  const [, lead, typed] = before.slice(-2 * LONGEST_START).match(/([^\n]?)[@＠]([^@＠\n]*)$/) ?? [];
  const isInCode = (before.match(/`+/g) ?? []).length % 2 === 1;
  // After a space the name may be complete, and Enter is then for a new line.
  const isName = typed !== undefined && !/[\w/]/.test(lead) && !/^\s|\s$/.test(typed) && typed.length <= LONGEST_START;
  return isName && !isInCode ? { typed, start: before.length - typed.length - 1 } : undefined;
}

function close() {
  latest += 1;
  open?.field.removeAttribute("aria-controls");
  open?.field.removeAttribute("aria-activedescendant");
  open = undefined;
  region.remove();
}

function choose(place) {
  chosen = (place + list.children.length) % list.children.length;
  for (const [index, option] of [...list.children].entries()) {
    option.setAttribute("aria-selected", index === chosen);
  }
  open.field.setAttribute("aria-activedescendant", list.children[chosen].id);
}

function take(name) {
  const { field, start } = open;
  field.setSelectionRange(start, field.selectionStart);
  // Unlike setting the value, this can be undone, and it tells the form's draft.
  document.execCommand("insertText", false, `@${name} `);
  close();
}

/** Below the line that is being typed. */
function place(field) {
  const twin = Object.assign(field.cloneNode(), { id: "", value: field.value.slice(0, field.selectionStart) });
  const box = field.getBoundingClientRect();
  const { font, padding } = getComputedStyle(field);
  Object.assign(twin.style, { font, padding, position: "fixed", width: `${box.width}px`, height: 0, minHeight: 0 });
  document.body.append(twin);
  const depth = Math.min(twin.scrollHeight - field.scrollTop, box.height);
  twin.remove();
  Object.assign(list.style, { left: `${box.left + scrollX + 8}px`, top: `${box.top + scrollY + depth}px` });
}

function show(field, start, members) {
  const option = ({ name }, index) => {
    const item = Object.assign(document.createElement("li"), { id: `name-offer-${index}`, textContent: name });
    item.setAttribute("role", "option");
    return item;
  };
  open = { field, start };
  list.replaceChildren(...members.map(option));
  field.setAttribute("aria-controls", list.id);
  place(field);
  document.body.append(region);
  list.scrollIntoView({ block: "nearest" });
  choose(0);
}

/** Those who have written on this page are the likeliest to be meant. */
function peopleOnThePage() {
  const ids = [...document.querySelectorAll('main a[href*="/u/"]')].map(
    (link) => link.pathname.match(/\/u\/(\d+)$/)?.[1],
  );
  return [...new Set(ids.filter(Boolean))].slice(0, 50).join(",");
}

async function offer(field) {
  const mention = typedName(field);
  if (!mention) return close();
  const turn = ++latest;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (turn !== latest) return;
  const query = new URLSearchParams({
    board: field.form.elements.board.value,
    q: mention.typed,
    near: peopleOnThePage(),
  });
  const reply = await fetch(`/api/members_named?${query}`).then(
    (response) => response.json(),
    () => ({}),
  );
  if (turn !== latest) return;
  if (reply.members?.length && document.activeElement === field) show(field, mention.start, reply.members);
  else close();
}

addEventListener("input", ({ target }) => {
  if (target.matches('textarea[name="content"]')) offer(target);
});

addEventListener(
  "keydown",
  (event) => {
    // While an input method is composing, these keys are its own.
    if (!open || event.isComposing || event.keyCode === 229) return;
    if (event.key === "ArrowDown") choose(chosen + 1);
    else if (event.key === "ArrowUp") choose(chosen - 1);
    else if (event.key === "Enter" || event.key === "Tab") take(list.children[chosen].textContent);
    else if (event.key === "Escape") close();
    else return void (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && close());
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// The field keeps the focus, and a phone its keyboard.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => target.matches("li") && take(target.textContent));
addEventListener("click", ({ target }) => list.contains(target) || close());
addEventListener("focusout", close);
addEventListener("popstate", close);
