import { assert } from "@std/assert";
import { matchesSearch } from "../../lib/site/pages/browser.ts";

Deno.test("a name is found as any keyboard types it", () => {
  for (
    const [name, typed] of [
      ["Sean O'Brien", "O’Brien"],
      ["Sean O’Brien", "obrien sean"],
      ["Łukasz", "lukasz"],
      ["Søren", "soren"],
      ["Yılmaz", "YILMAZ"],
      ["İpek", "ipek"],
      ["Weiß", "weiss"],
      ["Weiss", "WEIẞ"],
      ["Đặng Þór", "dang thor"],
      ["Anna–Lena", "anna-lena"],
      ["Anna-Lena", "annalena"],
      ["Νίκος", "ΝΙΚΟΣ"],
    ]
  ) assert(matchesSearch(name, typed), typed);
  assert(!matchesSearch("Søren Weiß", "soren white"));
});
