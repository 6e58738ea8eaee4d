import { assertEquals, assertThrows } from "@std/assert";
import { ListError } from "../../lib/lists/notices.ts";
import { entryListOf, readList } from "../../lib/lists/reading.ts";

const kvtml = (body) =>
  `<?xml version="1.0"?>\n<!DOCTYPE kvtml SYSTEM "k.dtd">\n<kvtml>${body}</kvtml>`;
const card = (id, ...translations) =>
  `<entry id="${id}" >${
    translations.map((inner, at) => `<translation id="${at}">${inner}</translation>`).join("")
  }</entry>`;
const TWO_LANGUAGES = kvtml(
  '<identifiers><identifier id="0"><locale>en</locale></identifier><identifier id="1">' +
    "<locale>de</locale></identifier></identifiers><entries>" +
    card(0, "<text>dog</text><plural><text>dogs</text></plural>", "<text>Hund</text>") +
    card(1, "<text>oak</text>", "<text>Eiche</text>") +
    '</entries><lessons><container><name>Pets</name><entry id="0"/></container><container>' +
    '<name>Trees</name><entry id="1"/></container></lessons>',
);
const PROGRAM = `import random
# words = ["old", "ones"]
STAGES = ['''
  +---+
  O   |''', '''
  +---+''']
LETTERS = ["a", "b"]
words: list[str] = [
    'otter',  # it's wet
    "heron", 'maple',
]
log = open("log.txt", "wb")
answer = input("Again? (y/n)")
`;

/** Entries as "text|clue|topic", and the kinds of the warnings. */
function read(text, { name = "f", ...options } = {}) {
  const { entries, warnings } = entryListOf(readList(text, name, options), name);
  const shown = entries.map(({ text, clue = "", topic = "" }) =>
    `${text}|${clue}|${topic}`.replace(/\|+$/, "")
  );
  return [shown.join("; "), ...warnings.map(({ kind }) => kind)].join(" ! ");
}

/** The options of a list that is refused as ambiguous, unless it is given this column. */
const afterAsking = (column) => ({ column, isAsked: true });

const THREE = "otter; heron; maple";
const SIX = `${THREE}; walnut; pebble; lantern`;
const CLUED = "otter|swims, dives; heron|wades";
const TOPICS = "otter||Animals; heron||Animals; maple||Trees";

for (
  const [kind, cases] of Object.entries({
    "Hunspell": [
      ["3\notter/SM\nheron/MS\nmaple", THREE],
      ["900\n\tA note\notter/12,7\t4\nheron/L'D' po:noun\nmaple po:noun", THREE],
      ["otter/SM\nheron/MS\nmaple", THREE],
      ["70\notter\nheron\nmaple", THREE, { name: "en.dic" }],
      ["2\nice cream/S\nAC\\/DC/M", "ice cream; AC/DC ! symbols"],
      ["4\notter/S\nott/Sh\nheron\nmaple", THREE, { affixes: "NEEDAFFIX h" }],
      ["4\notter/ahBb\nott/Aaha\nheron\nmaple", THREE, { affixes: "FLAG long\nNEEDAFFIX ha" }],
      ["4\notter/1\nott/2\nheron\nmaple", THREE, {
        affixes: "AF 2\nAF S\nAF So\nONLYINCOMPOUND o",
      }],
      ["3\notter/Sh\nheron\nmaple", THREE, { affixes: "NEEDAFFIX h\nSFX S Y 1\nSFX S 0 0 ." }],
      ["otter\nand/or", "otter; and/or"],
    ],
    "a leading count": [
      ["3\notter\nheron\nmaple", THREE],
      ["4\r\notter\r\nheron\r\nmaple", `${THREE} ! skipped`],
      ["6\notter heron maple walnut pebble lantern", SIX],
      ["2\notter: swims, dives\nheron: wades", CLUED],
    ],
    "running text": [
      ["otter heron maple walnut pebble lantern", SIX],
      ["otter heron maple", THREE, afterAsking("all")],
      ["otter heron maple", "otter heron maple", { column: "line" }],
      ["otter heron maple walnut\npebble lantern", SIX, afterAsking("all")],
      ["My words\notter heron maple walnut pebble lantern", `${SIX} ! skipped`],
      ["otter, heron, maple,\nwalnut, pebble, lantern", SIX],
      ["otter,heron,\nmaple,walnut,pebble,\nlantern", SIX],
      ["otter; heron; maple; walnut\npebble; lantern", SIX, afterAsking("all")],
      ["otter,heron,maple\nwalnut,pebble,lantern", SIX, { column: "all" }],
      ["otter heron\nmaple", THREE, { column: "all" }],
      ["otter, polar bear, maple", "otter; polar bear; maple"],
      ["[otter, heron, maple]", THREE],
      ["Animals: otter, heron\nTrees: maple", TOPICS, { column: "all" }],
      ["Animals: otter, heron, owl", "otter||Animals; heron||Animals; owl||Animals"],
    ],
    "phrases": [
      [
        "Lügen haben kurze Beine\nÜbung macht den Meister",
        "Lügen haben kurze Beine; Übung macht den Meister",
      ],
      ["otter\nice cream\npolar bear", "otter; ice cream; polar bear"],
      ["ice cream\notter\nheron\nmaple", `ice cream; ${THREE}`],
      ["Wie geht’s?", "Wie geht’s?"],
      ["great white shark\nemperor penguin", "great white shark; emperor penguin"],
      ["time is on my side\nit takes two to tango", "time is on my side; it takes two to tango"],
      ["Apollo 13\nStar Wars\nToy Story", "Apollo 13; Star Wars; Toy Story"],
      ["Yes, please\nNo, thanks", "Yes, please; No, thanks", { column: "line" }],
      ["River life\n\notter\nheron\nmaple", `${THREE} ! skipped`],
      ["Spelling week 3\notter\nheron\nmaple", `${THREE} ! skipped`],
      ["- otter\n- heron\n* maple", THREE],
      ["1. der Hund\n2. die Katze\n3. Otter", "der Hund; die Katze; Otter"],
      ["Animals:\notter\nheron\n\n[Trees]\nmaple", TOPICS],
    ],
    "a lone header": [
      ["word\notter\nheron\nmaple", THREE, { name: "a.csv" }],
      ["Word\notter\nheron\nmaple", THREE],
      ["Tier\notter\nheron\nmaple", THREE, { column: "tier" }],
      ["word\notter\nheron\nmaple", `word; ${THREE} ! label`],
    ],
    "a word beside its clue": [
      ...["\t", ":", ": ", " - ", " – ", "—", " = ", " -> ", "@", "：", " § ", ";"].map((mark) => [
        `otter${mark}swims, dives\nheron${mark}wades`,
        CLUED,
      ]),
      [
        "otter-swims fast\nheron-wades in ponds",
        "otter|swims fast; heron|wades in ponds",
        afterAsking("1"),
      ],
      ["T-shirt\nlinja-auto", "T-shirt; linja-auto", afterAsking("line")],
      ["otter@swims, dives\nheron@wades\nmaple", `${CLUED}; maple`, afterAsking("1")],
      ["otter-swimmer\nheron-wader", "otter|swimmer; heron|wader", { column: "1" }],
      ["1. **otter**: swims, dives\n2. **heron**: wades", CLUED],
      ["word: clue\notter: swims, dives\nheron: wades\nmaple", `${CLUED}; maple`],
      [
        "T-shirt - top: cotton\nder Hund, die Hunde - dog",
        "T-shirt|top: cotton; der Hund, die Hunde|dog",
      ],
      ["otter:12\nheron:7\nmaple:1", THREE],
      ["otter\tswims, dives;heron\twades", CLUED],
      ["otter,swims fast;heron,wades in ponds;", "otter|swims fast; heron|wades in ponds"],
      ["otter\tswims in rivers", "otter|swims in rivers"],
      ["Hund\tdog\nWort\tword\nzwölf\t12", "Hund|dog; Wort|word; zwölf|12"],
      ["Hund\tdog\nKatze\tcat", "dog|Hund; cat|Katze", { column: "2" }],
      [
        "It swims in rivers\totter\nIt wades in ponds\theron",
        "otter|It swims in rivers; heron|It wades in ponds",
        afterAsking("2"),
      ],
    ],
    "a table": [
      ["word,clue,lesson\nzwölf,12,1\nelf,11,2", "zwölf|12|1; elf|11|2"],
      ["word,clue,topic\notter,swims", "otter|swims"],
      ["otter\tswims\nheron\t\nmaple\t", "otter|swims; heron; maple"],
      ["word;\notter;\nheron;\nmaple;", THREE, { name: "a.csv" }],
      [
        "Wort;Hinweis;Thema\nder Hund;dog;Tiere\nWie geht’s?;;Sätze",
        "der Hund|dog|Tiere; Wie geht’s?||Sätze",
      ],
      ['aihe,vihje,sana\nPuut,"on\nkorkea",kuusi', "kuusi|on korkea|Puut"],
      ["English\tDeutsch\ndog\tHund", "dog|Hund"],
      ["Animal,Hint\notter,swimmer\nheron,wader", "otter|swimmer; heron|wader ! skipped"],
      ["hint\tHinweis\ndog\tHund", "hint|Hinweis; dog|Hund"],
      ["Tier;Eläin\nHund;koira\nKatze;kissa", "koira|Hund; kissa|Katze", { column: "eläin" }],
      ["Animals,otter\nAnimals,heron\nTrees,maple", TOPICS, afterAsking("2,0,1")],
      ["otter swimmer\nheron wader", "otter|swimmer; heron|wader", { column: "1" }],
      ["word,plural,past\ncat,cats,x\ndog,dogs,y", "cat; dog", afterAsking("word,0")],
      ["talo,house\nyö,night", "talo|house; yö|night"],
      ["der Hund;dog\ndie Katze;cat", "der Hund|dog; die Katze|cat"],
      ["ox,animal\nant,animal\nbee,animal", "ox|animal; ant|animal; bee|animal"],
      ["A;B;C\nx;Hund;dog", "Hund|dog|x", { column: "b, 3,a" }],
      ["1;Hund;dog\n2;Katze;cat", "Hund|dog|1; Katze|cat|2", { column: "2,3,1" }],
      ["Wort, Artikel;X\nHund;dog", "Hund|dog", { column: "Wort, Artikel" }],
      ["word,clue\nDear Sir: hi,a\nRe: you,b", "Dear Sir: hi|a; Re: you|b ! symbols"],
      ["Yes, please\notter\nNo, thanks", "Yes, please; otter; No, thanks", afterAsking("line")],
    ],
    "Anki": [
      ["word\tclue\ttopic\nbold\t<b>\tHTML", "bold|<b>|HTML"],
      [
        '#separator:tab\n#html:true\n<b>otter</b>\t"swims,<br>dives"\nheron[sound:h.mp3]\twades&nbsp;',
        CLUED,
      ],
      ["<div>otter</div>\tswims, dives\nheron\t<i>wades</i>", CLUED],
      [
        "#separator:Semicolon\n#html:false\notter;a <b> c\nheron;b",
        "otter|a <b> c; heron|b",
      ],
      [
        "#separator:tab\t\t\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
        '"#f;x"\tBasic\tAll::Animals\totter\tswims\tnew\nQ]k\tBasic\tAll::Trees\tmaple\t"is\n\nred"\t',
        "otter|swims|Animals; maple|is red|Trees",
      ],
      ["#tags column:3\nAn {{c1::otter::animal}} {{c2::swims}}\t\twet new", "otter|An … swims|wet"],
      ["#columns:en\tde\ndog\tHund", "Hund|dog", { column: "de" }],
    ],
    "JSON": [
      ['{"about": "Sayings", "sources": ["a", "b"], "all": ["time is money"]}', "time is money"],
      [
        '[{"family": "Gulls", "members": ["Kelp gull", "Mew gull"]}, {"family": "Owls", "members": ["Barn owl"]}]',
        "Gulls|Kelp gull; Owls|Barn owl",
      ],
      ['["otter","heron","m\\u0061ple"]', THREE],
      ['{"otter": 1, "heron": 1, "maple": true}', THREE],
      ['{"2": "otter", "1": "heron", "0": "maple"}', THREE],
      ['{"format": 1, "words": 1, "word": 1}', "format; words; word"],
      ['{"otter": "swims, dives", "heron": "wades"}', CLUED],
      [
        '{"otter": ["it swims well", "it is wet"], "heron": ["it wades far"]}',
        "otter|it swims well; heron|it wades far",
      ],
      [
        '{"title": "River", "tags": ["a"], "words": ["otter", "heron"]}',
        "otter||River; heron||River",
      ],
      ['{"about": "Some nouns", "nouns": ["otter", "heron", "maple"]}', THREE],
      ['{"words": ["otter", "heron"], "hints": ["swims, dives", "wades"]}', CLUED],
      ['{"Animals": ["otter", "heron"], "Trees": ["maple"]}', TOPICS],
      ['{"Animals": ["otter", "heron"], "Trees": ["maple"]}', "maple", { column: "trees" }],
      [
        '{"Animals": {"otter": "swims"}, "Trees": {"maple": "red"}}',
        "otter|swims|Animals; maple|red|Trees",
      ],
      [
        '[{"category": "Animals", "words": ["otter", "heron"]}, {"category": "Trees", "words": ["maple"]}]',
        TOPICS,
      ],
      [
        '[{"id": 1, "word": "otter", "hint": "swims, dives"}, {"hint": "wades", "word": "heron"}]',
        CLUED,
      ],
      ['{"word": "otter", "clue": "swims, dives"}\n{"word": "heron", "clue": "wades"}', CLUED],
      ['{"otter": {"clue": "swims, dives"}, "heron": {"clue": "wades"}}', CLUED],
      ['[["otter", "swims, dives"], ["heron", "wades"]]', CLUED],
      ['[{"en": "dog", "de": "Hund"}, {"en": "cat", "de": "Katze"}]', "Hund|dog; Katze|cat", {
        column: "de",
      }],
      ['[["otter", "heron", "maple"], ["walnut", "pebble", "lantern"]]', SIX, { column: "all" }],
    ],
    "source code": [
      ...[
        'words = ["otter","heron","maple"]',
        "['otter', 'heron', 'maple',]",
        "'otter', 'heron',\n'maple'",
        "WORDS = ('otter', 'heron' 'maple')",
        "words = 'otter heron maple'.split()",
        "words = 'otter', 'heron',\\\n  'maple'",
        'words = """otter\nheron maple\n""".strip().split()',
        'words = ("otter heron "\n  "maple").split()',
        'export const list: string[] = [\n  "otter", /* x */ `heron`, // y\n  "maple"\n];',
        'const w = "otter,heron,maple".split(",");',
        'export default ["otter", "heron", "maple"];',
        'class A {\n  static String[] w = new String[] {"otter", "heron", "maple"};\n}',
        'List<String> w = Arrays.asList("otter", "heron", "maple");',
        '#include <stdio.h>\nconst char *w[3] =\n{ "otter", "heron", "maple" };',
        'w := []string{"otter", "heron", "maple"}',
        'let w = vec!["otter".to_string(), "heron".into(), String::from("maple")];',
        '<?php $w = array("otter", "heron", "maple");',
        'w <- c("otter", "heron", "maple")',
        'w=("otter" "heron" "maple")',
        PROGRAM,
      ].map((code) => [code, THREE]),
      ["w = {'otter': 'swims, dives', 'heron': 'wades'}", CLUED],
      ["let w = [{word: 'otter', hint: 'swims, dives'}, {word: 'heron', hint: 'wades'}]", CLUED],
      ["words = ['otter', 'heron']\nhints = ['swims, dives', 'wades']", CLUED],
      ["easy = ['ox', 'ant']\nhard = ['lynx', 'wren']", "lynx; wren", { column: "hard" }],
      ["a = ['ox', 'ant']\nb = ['lynx', 'wren']", "ox||a; ant||a; lynx||b; wren||b", {
        column: "all",
      }],
    ],
    "kvtml": [
      [
        kvtml(
          "<information><comment>No clue</comment></information><entries><!-- <entry/> -->" +
            card(0, "<text>otter</text><comment>swims &amp; plays</comment>") +
            card(1, "<text><![CDATA[heron]]></text>", "<text>wades</text>") + "</entries>",
        ),
        "otter|swims & plays; heron|wades",
      ],
      [kvtml("<e><o>otter</o><t>swims, dives</t></e><e><o>heron</o><t>wades</t></e>"), CLUED],
      [TWO_LANGUAGES, "dog|Hund|Pets; oak|Eiche|Trees"],
      [TWO_LANGUAGES, "Hund|dog|Pets; Eiche|oak|Trees", { column: "de" }],
    ],
  })
) {
  Deno.test(`lists of the kind "${kind}" are read rightly`, () => {
    const wrong = cases.flatMap(([text, expected, options]) => {
      let found;
      try {
        if (options?.isAsked) assertThrows(() => read(text), ListError, "ambiguous");
        found = read(text, options);
      } catch (error) {
        found = error.stack;
      }
      return found === expected ? [] : [{ text, expected, found }];
    });
    assertEquals(wrong, []);
  });
}

for (
  const [text, problem, column] of [
    ["go, went, gone\nsee, saw, seen", { kind: "ambiguous", line: 1, text: "go, went, gone" }],
    ["a\tb\tc\nd\te\tf", { kind: "ambiguous", line: 1, text: "a\tb\tc" }],
    ["word,plural,past\ncat,cats,x", { kind: "ambiguous", wordColumn: "1" }],
    ["Group,Animal,Hint\nPets,ox,moos\nWild,owl,hoots", { kind: "ambiguous", line: 2 }],
    ["Tier - Wer\nHund - dog\nKatze - cat", { kind: "ambiguous", mayHaveHeader: true }],
    ["a,b\nc,d", { kind: "noSuchColumn", column: "3" }, "1,3"],
    ["Pets: a, b, c\nTrees: d, e, f", { kind: "ambiguous", line: 1, text: "Pets: a, b, c" }],
    ['[\n{"a": "dog", "b": "Hund", "c": "koira"},\n{"a": "ox", "b": "Ochse"}]', {
      kind: "ambiguous",
      line: 2,
      text: "dog, Hund, koira",
    }],
    ["a = ['ox', 'ant']\nb = ['lynx', 'wren']", { kind: "severalLists", names: ["a", "b"] }],
    ["word,n\notter,1", { kind: "noSuchColumn", column: "n", choices: ["1", "word"] }, "n"],
    ["otter\nheron", { kind: "noSuchColumn", column: "2", choices: ["1"] }, "2"],
    ['\n["otter",\n"heron"', { kind: "broken", line: 2 }],
    ['words = ["otter",\n"heron]', { kind: "broken", line: 2 }],
    ["[".repeat(100_000), { kind: "tooLarge", what: "nesting", max: 50 }],
    [kvtml("\n<e><o>otter</e>"), { kind: "broken", line: 4 }],
    ['{"format": 1,\n"player": "a"}', { kind: "runRecord" }],
    ["<html><p>otter</p></html>", { kind: "markup" }],
    ["Wort;Hinweis;Thema", { kind: "empty" }],
    ["[]", { kind: "empty" }],
  ]
) {
  Deno.test(`${JSON.stringify(text.slice(-50))} is refused as ${problem.kind}`, () => {
    const found = assertThrows(() => read(text, { column }), ListError).problem;
    assertEquals(Object.fromEntries(Object.keys(problem).map((key) => [key, found[key]])), problem);
  });
}

Deno.test("an entry knows its line, in every kind of file", () => {
  for (
    const text of [
      "# list\notter\n\nheron",
      '[\r\n"otter",\r\n\r\n"heron"]',
      'w = """\notter\n\nheron""".split()',
      "<kvtml>\n<e><o>otter</o></e>\n<!--😀😀-->\n<e><o>heron</o></e></kvtml>",
    ]
  ) assertEquals(readList(text, "f").entries.map(({ line }) => line), [2, 4], text);
});
