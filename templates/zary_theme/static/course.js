// A course's page: how far the reader has got in each lesson, by the marks that marks.js keeps.
addEventListener("zary-marks", ({ detail: { read, solved } }) => {
  const course = document.querySelector("[data-course]");
  if (!course) return;
  const filled = (phrase, done, of) => phrase.replace("{done}", done).replace("{all}", of);
  const lessons = [...course.querySelectorAll("[data-lesson]")];
  const words = course.dataset;
  for (const lesson of lessons) {
    const exercises = lesson.dataset.exercises.split(" ").filter(Boolean);
    const done = exercises.filter((address) => solved[address]).length;
    const isRead = lesson.toggleAttribute("data-read", lesson.dataset.lesson in read);
    const said = [isRead && words.readNote, done && filled(words.solvedNote, done, exercises.length)];
    lesson.querySelector(".standing").textContent = said.filter(Boolean).join(" · ");
  }
  const unread = lessons.filter((lesson) => !(lesson.dataset.lesson in read));
  const done = lessons.length - unread.length;
  const start = course.querySelector(".course-start a");
  start.href = (unread[0] ?? lessons[0]).querySelector("a").href;
  start.textContent = done && unread.length ? words.goOn : words.start;
  start.nextElementSibling.textContent = done ? filled(words.progress, done, lessons.length) : "";
});
