// Starts each widget as it nears the screen. Until then, and for good if a file never comes,
// the page shows the widget's first state. The build supplies `files`.
"use strict";

const folder = document.currentScript.src;
const requests = new Map();

function load(part) {
  if (!requests.has(part)) {
    const script = document.createElement("script");
    script.src = new URL(files[part], folder);
    requests.set(part, new Promise((resolve, reject) => {
      script.onload = () => resolve(script.parcel);
      script.onerror = () => {
        requests.delete(part); // so that it can be asked for again
        reject(new Error(`${script.src} did not load`));
      };
    }));
    document.head.append(script);
  }
  return requests.get(part);
}

let running = false;

async function start(root) {
  const [sources] = await Promise.all([load("widgets"), load("brython")]);
  if (!running) {
    __BRYTHON__.loadBrythonPackage(sources);
    brython({ indexedDB: false });
    window.zaryLoad = load; // the widgets ask for the advisor themselves
    running = true;
  }
  const program = `from zary_widgets.page.${root.dataset.widget} import mount
from zary_widgets.page.widget import start
start(${JSON.stringify(root.id)}, mount)`;
  __BRYTHON__.runPythonSource(program); // logs an exception, and does not throw it
  if (!("ready" in root.dataset)) throw new Error(`#${root.id} did not start`);
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target: root, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    watcher.unobserve(root);
    start(root).catch((error) => {
      root.dataset.failed = "";
      console.error(error);
    });
  }
}, { rootMargin: "600px" });

for (const root of document.querySelectorAll("[data-widget]")) watcher.observe(root);
