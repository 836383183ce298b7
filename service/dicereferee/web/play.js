import { byId, fieldsOf } from "./dom.js";
import { setUpDuel } from "./duel.js";
import { setUpOdds } from "./odds.js";
import { setUpScreen } from "./screen.js";
import { setUpShot } from "./shot.js";
import { setUpWarrior } from "./warrior.js";

const PAGES = ["duel", "screen"];

function showPage(shown) {
  sessionStorage.setItem("page", shown);
  for (const page of PAGES) {
    byId(`${page}-page`).hidden = page !== shown;
    byId(`show-${page}`).setAttribute("aria-pressed", page === shown);
  }
}

for (const page of PAGES) byId(`show-${page}`).addEventListener("click", () => showPage(page));
showPage(sessionStorage.getItem("page") ?? "duel");

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // Anything else could not go in a header.
  sessionStorage.setItem("api-key", fieldsOf(event.target).key.replace(/[^!-~]/g, ""));
  location.reload();
});

setUpDuel();
setUpScreen();
setUpWarrior();
setUpShot();
setUpOdds();
