import "../../shared/theme.js";
import { $, data, element } from "./common.js";
import { setUpGameList } from "./game_list.js";
import { showOverview } from "./overview.js";
import { openAddressedMove, setUpStepper } from "./stepper.js";

function drawAlert({ title, text, verbatim }) {
  return element("section.card.alert", element("h2", title), element(verbatim ? "pre" : "p", text));
}

$("header").hidden = false;
$("#player").textContent = data.player;
$("#plan").textContent = data.plan;
$("#alerts").append(...data.alerts.map(drawAlert));

if (data.games) {
  $("nav").hidden = $("#results").hidden = false;
  showOverview();
  setUpStepper();
  setUpGameList();
  openAddressedMove();
} else $("#alerts").append(element("p.quiet", "There is no finished game to review."));
