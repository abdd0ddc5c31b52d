// The settings' forms. A part with data-when="NAME=ONE OTHER" is there only while that field has such a value.
// A list with data-rows shows one empty data-row after those that are filled in.
const SAMPLE = /^$|\.example$/;

export function mount(form) {
  const providers = JSON.parse(form.dataset.providers);
  const field = (name) => form.elements[name];
  const value = (name) => new FormData(form).getAll(name).at(-1);
  let address = value("address");
  let isChanged = false;

  function showParts() {
    for (const part of form.querySelectorAll("[data-when]")) {
      const [name, values] = part.dataset.when.split("=");
      part.hidden = !values.split(" ").includes(value(name));
    }
    for (const control of form.querySelectorAll("[data-when] :is(input, select)")) control.disabled = Boolean(control.closest("[hidden]"));
    for (const list of form.querySelectorAll("[data-rows]")) {
      const rows = [...list.querySelectorAll("[data-row]")];
      const last = rows.findLastIndex((row) => row.querySelector("input").value);
      rows.forEach((row, index) => (row.hidden = index > last + 1 && !row.contains(document.activeElement)));
    }
  }

  function usePreset(provider) {
    for (const [server, port] of [["smtp", 465], ["imap", 993]]) {
      const values = { host: provider[server], port, security: "tls", user: value("address") };
      for (const [key, text] of Object.entries(values)) field(`mail.${server}.${key}`).value = text;
    }
    const limit = field("mail.per_day");
    if (!limit.value || Object.values(providers).some((each) => each.per_day === limit.value)) limit.value = provider.per_day;
  }

  // Or another provider's password would go to this one's server.
  function dropPreset() {
    for (const server of ["smtp", "imap"]) {
      if (!Object.values(providers).some((each) => each[server] === field(`mail.${server}.host`).value)) continue;
      for (const key of ["host", "port", "security"]) field(`mail.${server}.${key}`).value = "";
    }
  }

  // Whatever was the club's address, or only a sample, follows it. An address for joining is never
  // filled in unasked, since whoever writes to it is sent a code.
  function followAddress() {
    for (const name of ["mail.smtp.user", "mail.imap.user", "mail.unsubscribe", "mail.join"]) {
      const isFree = name.endsWith("user") ? value("provider") in providers : name === "mail.unsubscribe";
      const old = field(name).value;
      if ((old && old === address) || (isFree && SAMPLE.test(old))) field(name).value = value("address");
    }
    address = value("address");
  }

  form.addEventListener("input", ({ target }) => {
    isChanged = true;
    const provider = providers[value("provider")];
    if (target.type === "color") field("accent").value = target.value;
    if (target.name === "provider" && provider) {
      if (!field("mail.smtp.host").value) form.querySelector("[name=reads][type=checkbox]").checked = true;
      usePreset(provider);
    }
    if (target.name === "provider" && target.value === "other") dropPreset();
    if (target.name === "reads" && provider && !field("mail.imap.host").value) field("mail.imap.host").value = provider.imap;
    if (["provider", "reads"].includes(target.name) && !provider && value("provider") === "other") form.querySelector("#servers").open = true;
    if (["provider", "reads", "address"].includes(target.name)) followAddress();
    showParts();
  });
  form.querySelector("[data-usual-colour]")?.addEventListener("click", ({ target }) => {
    form.querySelector("[type=color]").value = target.dataset.usualColour;
    field("accent").value = "";
  });
  // Among hundreds of zones, this computer's is most likely the club's.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const ownZone = [...(field("timezone")?.options ?? [])].find((option) => option.value === timeZone);
  if (ownZone) {
    const chosen = value("timezone");
    field("timezone").prepend(ownZone);
    field("timezone").value = chosen;
  }
  form.addEventListener("submit", () => (isChanged = false));
  addEventListener("beforeunload", (event) => isChanged && event.preventDefault());
  showParts();
  form.dataset.ready = "";
}
