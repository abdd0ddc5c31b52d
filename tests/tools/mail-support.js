// Prints, as JSON, each feature of the mails that some of the clients lack.
// Usage: node mail-support.js CLIENT,CLIENT... FILE...
import { readFileSync } from "node:fs";
import { caniemail } from "caniemail";

const [clients, ...files] = process.argv.slice(2);
const lacking = files.flatMap((file) => {
  const { issues } = caniemail({ clients: clients.split(","), html: readFileSync(file, "utf8") });
  return [...issues.errors.values()].flat().map((issue) => issue.title);
});
console.log(JSON.stringify(lacking));
