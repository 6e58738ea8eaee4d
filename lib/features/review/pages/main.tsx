// The review page's script, which replaces the static page with the interactive one.
import { render } from "preact";
import { readPageData } from "../../../site/pages/browser.ts";
import { ignoreHeldKeys } from "../../../site/pages/taps.ts";
import type { ReviewData } from "./page_data.ts";
import { ReviewPage } from "./review_page.tsx";

const data = readPageData<ReviewData>();
document.getElementById("still")!.remove();
render(<ReviewPage data={data} />, document.body);
ignoreHeldKeys();
