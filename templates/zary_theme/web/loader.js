// Starts each widget as it nears the screen. Until then, and for good if a file never comes,
// the page shows the widget's first state. The build supplies `files` and `mounts`.
"use strict";

const folder = document.currentScript.src;
const requests = new Map();
const installed = new Set();

function load(part) {
  if (!requests.has(part)) {
    const script = document.createElement("script");
    script.src = new URL(files[part] ?? part, folder);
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

async function start(root) {
  const { module, parts } = mounts[root.dataset.widget];
  const also = [...root.querySelectorAll("[data-also]")].map((inner) => inner.dataset.also);
  const [, ...packages] = await Promise.all(["brython", ...parts, ...also].map(load));
  for (const modules of packages) {
    if (!installed.has(modules)) __BRYTHON__.loadBrythonPackage(modules);
    installed.add(modules);
  }
  if (!window.zaryStart) {
    brython({ indexedDB: false });
    window.zaryLoad = load; // the widgets ask for the advisor themselves
    __BRYTHON__.runPythonSource("", "zary_widgets.page.main"); // it comes as a tree, not as text
  }
  zaryStart(root.id, module); // Brython logs an exception, and may not throw it
  if (!("ready" in root.dataset)) throw new Error(`#${root.id} did not start`);
}

async function bringToLife(root) {
  try {
    await start(root);
  } catch (error) {
    root.dataset.failed = "";
    console.error(error);
  }
  delete root.dataset.loading;
  root.removeAttribute("aria-busy");
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target: root, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    watcher.unobserve(root);
    bringToLife(root);
  }
}, { rootMargin: "600px" });

// A shared address has a widget's state in its query, and opens at it. A reload stays where it was.
const arriving = performance.getEntriesByType("navigation")[0]?.type === "navigate";
const shared = new URLSearchParams(arriving ? location.search : "");

const roots = [...document.querySelectorAll("[data-widget]")];
for (const root of roots) if (shared.has(root.id)) location.replace(`#${root.id}`);

// The watcher would tell of those that are already in sight only after the page is painted.
const inSight = roots.filter((root) => {
  const { top, bottom, height } = root.getBoundingClientRect();
  return height && top < innerHeight && bottom > 0;
});

for (const root of roots) {
  root.dataset.loading = "";
  root.setAttribute("aria-busy", "true");
  if (inSight.includes(root)) bringToLife(root);
  else watcher.observe(root);
}
