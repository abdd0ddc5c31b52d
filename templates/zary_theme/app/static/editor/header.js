// The form of the title, the date and the rest. The server writes its values into the file's lines.
import { pictureAddress } from "./pieces.js";

export class Header {
  constructor(form, changed, toText) {
    Object.assign(this, { form, changed });
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => this.read(target));
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("textarea")) return;
      event.preventDefault();
      if (event.target.name === "title") form.elements.summary.focus();
      else toText();
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(form);
  }

  read(field) {
    if (field.validity.badInput) return; // a date that is half typed
    const text = field.type === "datetime-local" ? field.value.replace("T", " ") : field.value.replace(/\s*\n\s*/g, " ");
    const values = { [field.name]: field.type === "checkbox" ? (field.checked ? "true" : "") : text.toWellFormed() };
    const { corrected } = this.form.elements;
    if (field.name === "correction" && (!text || !corrected.value)) {
      values.corrected = corrected.value = text && new Date().toLocaleDateString("sv"); // Swedish dates are ISO's
    }
    this.changed(values);
    this.draw();
  }

  // The first keys replace the title that a new issue was given.
  startAtTitle() {
    this.form.elements.title.focus();
    this.form.elements.title.select();
  }

  set(name, value) {
    this.form.elements[name].value = value;
    this.read(this.form.elements[name]);
  }

  show(values, unsaved = {}) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.form.elements[name];
      if (!field || name in unsaved || field.validity.badInput) continue;
      if (field.type === "checkbox") field.checked = Boolean(value);
      else if (field.value.trim().replace(/(?<=\d)T/, " ") !== value) field.value = value;
    }
    this.draw();
  }

  draw() {
    const { title, summary, date, author, cover } = this.form.elements;
    for (const field of [title, summary]) {
      field.style.height = "0";
      field.style.height = `${field.scrollHeight}px`;
    }
    if (!date) return;
    const locale = document.documentElement.lang.replace(/^en$/, "en-GB"); // the day first, as on the page
    const day = date.valueAsDate?.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
    this.form.querySelector("#dateline").textContent = [day, author.value].filter(Boolean).join(" · ");
    const picture = this.form.querySelector(".cover img");
    for (const part of [picture, ...this.form.querySelectorAll("[data-with-cover]")]) part.hidden = !cover.value;
    if (cover.value && picture.src !== pictureAddress(cover.value)) picture.src = pictureAddress(cover.value);
  }
}
