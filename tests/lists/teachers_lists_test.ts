import {
  assert,
  assertEquals,
  assertGreater,
  assertMatch,
  assertRejects,
  assertThrows,
} from "@std/assert";
import { decodeList } from "../../lib/lists/list_file.ts";
import { ListError } from "../../lib/lists/notices.ts";
import { entryListOf, readingOf, readList } from "../../lib/lists/reading.ts";
import { fixture } from "../support/gallows.ts";
import { seeded } from "../support/runs.ts";
import { workbookOf, zipOf } from "../support/workbooks.ts";

const utf8 = (text) => new TextEncoder().encode(text);

/** Entries as "text|clue|topic", and the kinds of the warnings. */
async function read(content, { name = "f", ...options } = {}) {
  const file = await decodeList(typeof content === "string" ? utf8(content) : content, name);
  const { entries, warnings } = entryListOf(readingOf(file, name, options), name);
  const shown = entries.map(({ text, clue = "", topic = "" }) =>
    `${text}|${clue}|${topic}`.replace(/\|+$/, "")
  );
  const kinds = warnings.map(({ kind }) => kind);
  return [shown.join("; "), ...kinds].join(" ! ");
}

const problemOf = async (content, options = {}) =>
  (await assertRejects(() => read(content, options), ListError)).problem;

const TOPICS = "rana|Frosch|1; apis|Biene|1; ovis|Schaf|1; mensa|Tisch|2; sella|Stuhl|2; " +
  "porta|Tor|2; murus|Mauer|2; tectum|Dach|2";
const tricky = (name) => Deno.readFileSync(fixture(`lists/tricky/${name}`));

Deno.test("--column is followed in a tricky list", async () => {
  assertEquals(await read(tricky("topics.csv"), { column: "1" }), TOPICS);
  assertEquals(
    await read(tricky("hash-header.csv"), { column: "Français" }),
    "bouilloire|kettle; toit|roof; étang|pond",
  );
  assertEquals(
    await read(tricky("line-break.csv"), { column: "all" }),
    "kettle; ice rink; roof; pond",
  );
  assertMatch(await read(tricky("gaps.txt"), { column: "1" }), /^borrow\|May I/);
});

Deno.test("a list is asked about if its first column or its first row may be something else", async () => {
  const cluesFirst =
    "big, heavy animal\telephant\nred fruit (small)\tcherry\nto go, to walk\tgehen";
  for (const content of [tricky("gaps.txt"), cluesFirst]) {
    assertEquals((await problemOf(content)).kind, "ambiguous");
  }
  assertMatch(await read(cluesFirst, { column: "2" }), /^elephant\|big, heavy animal; cherry/);
  assert((await problemOf("Tier;Eläin\nHund;koira\nKatze;kissa")).mayHaveHeader);
  assertEquals((await problemOf(tricky("short-1252.txt"))).readings.slice(0, 2), [
    { encoding: "Windows-1250", sample: "nińo" },
    { encoding: "Windows-1252", sample: "niño" },
  ]);
});

for (
  const [name, expected] of Object.entries({
    "notes.tsv": "le sapin (m.)|fir; jaloux/jalouse|jealous; mouillé(e)|wet",
    "bracketed-translation.txt": "la cuchara|spoon; el tenedor|fork; el plato|plate",
    "latin.txt": "ager, agri m.|field; silva, -ae f.|forest; donum, -i n.|gift",
    "language-header.csv": "der Hund|dog|Tiere; die Katze|cat|Tiere; die Stadt|town|Orte",
    "polish-header.tsv": "okno|window; dach|roof; komin|chimney",
    "sections.txt": "le toit|roof|Unité 1; la cave|cellar|Unité 1; le mur|wall|Unité 1; " +
      "le miel|honey|Unité 2; le sel|salt|Unité 2",
    "tables.md": "la olla|la marmite|Cocina; el horno|le four|Cocina; la ducha|la douche|Baño; " +
      "el espejo|le miroir|Baño",
    "brackets-in-cells.csv": "さる|monkey; くま|bear",
    "hashes.txt": "la miel|der Honig; la sal|das Salz; el arroz|der Reis",
    "html-cells.txt": "el río|river flows to the sea; el lago|lake; el mar|sea",
    "shift-jis.csv": "さる|monkey; くま|bear ! encoding",
    "workbook.xlsx": "la ruche|hive; le miel|honey",
    "tricky/synonyms.csv": "el coche|car; el carro|car; el zumo|juice; el jugo|juice; " +
      "el móvil|phone; el celular|phone; la patata|potato; la papa|potato; las gafas|glasses; " +
      "los lentes|glasses",
    "tricky/stray-cell.md": "kettle|boiler; roof|top; gate|door; pond|pool",
    "tricky/hash-header.csv": "kettle|bouilloire; roof|toit; pond|étang",
    "tricky/topics.csv": TOPICS,
    "tricky/language-header.csv":
      "kettle|der Kessel; to knit|stricken; roof|das Dach; pond|der Teich",
    "tricky/at.txt": "kettle|czajnik; roof|dach; pond|staw",
    "tricky/pipe-html.txt": `le grenier|attic ${
      [0, 1, 2, 3, 4].map((at) => `Note ${at}, for the reader.`).join(" ")
    }; le toit|roof; la cave|cellar; le mur|wall`,
    "tricky/pairs.csv": "die Kanne, -n|kanvica; backen|piect; das Dach|strecha; leise|ticho",
    "tricky/near-misses.csv":
      "le chien / la chienne|dog; l'étudiant(e)|student; le chat (m.)|cat; " +
      "el zumo (el jugo)|juice; beau, belle|beautiful; cher (chère)|dear",
  })
) {
  Deno.test(`${name} is read as its author meant it`, async () => {
    assertEquals(await read(Deno.readFileSync(fixture(`lists/${name}`)), { name }), expected);
  });
}

for (
  const [form, text, expected] of [
    [
      "a word that is also a heading",
      "el libro\tbook\nla palabra\tword\nla silla\tchair",
      "el libro|book; la palabra|word; la silla|chair",
    ],
    ["such a word on top", "la espalda\tback\nla mano\thand", "la espalda|back; la mano|hand"],
    [
      "topics in merged cells",
      "Thema;Wort\nTiere;Hund\n;Katze\nEssen;Brot\n;Käse",
      "Hund||Tiere; Katze||Tiere; Brot||Essen; Käse||Essen",
    ],
    [
      "a title above its topics",
      "Kappale 4\n\nEläimet\nkoira = dog\nkissa = cat\n\nRuoka\nleipä = bread\nvoi = butter",
      "koira|dog|Eläimet; kissa|cat|Eläimet; leipä|bread|Ruoka; voi|butter|Ruoka ! skipped",
    ],
    [
      "clues lined up with tabs",
      "le riz\t\t\trice\nla fraise\tberry",
      "le riz|rice; la fraise|berry",
    ],
    [
      "clues lined up with spaces",
      "le riz      rice\nla fraise   berry",
      "le riz|rice; la fraise|berry",
    ],
    ["Word's bullets", "\uf0b7\tle riz – rice\n\uf0b7\tle sel – salt", "le riz|rice; le sel|salt"],
    ["mixed marks", "Hund - dog\nHaus = house\nMaus: mouse", "Hund|dog; Haus|house; Maus|mouse"],
    ["plurals and no clues", "die Katze, -n\ndas Haus, ¨-er", "die Katze, -n; das Haus, ¨-er"],
    ["plurals and no articles", "Katze, -n\nHund, -e\nMaus, ¨-e", "Katze; Hund; Maus"],
    [
      "languages that run on",
      "English, French, art,\nmusic, drama",
      "English; French; art; music; drama",
    ],
    ["letters for numbers", "a) because\nb) friend", "because; friend"],
    [
      "two blocks side by side",
      "French,English,,French,English\nchat,cat,,rouge,red\nchien,dog,,,",
      "chat|cat; chien|dog; rouge|red",
    ],
  ]
) {
  Deno.test(`a list with ${form} is read whole`, async () =>
    assertEquals(await read(text), expected));
}

const PETS = "Hund|dog; Katze|cat";
const ROWS = [["Hund", "dog"], ["Katze", "cat"]];
const TWO_SHEETS = workbookOf({
  Help: [["Type your words on the next sheets."]],
  Pets: [["word", "clue"], ...ROWS],
  Trees: [["clue", "word"], ["oak", "Eiche"]],
});
const under = (header) => `${header}\nHund;dog\nKatze;cat`;

for (
  const [kind, cases] of Object.entries({
    "headings": [
      ...[
        "niemiecki;angielski",
        "Немецкий;Английский",
        "ドイツ語;英語",
        "DE;EN",
        "Allemand (nom);Anglais:",
        "German word;English meaning",
        "Mot;Traduction",
        "Deutsche Vokabel;Englische Bedeutung",
        "Немецкий язык;Английский язык",
        "En allemand;En anglais",
        "Dt.;Engl.",
      ]
        .map((header) => [under(header), PETS]),
      [under("Tedesco;Appunti"), `${PETS} ! skipped`],
      ["Nr;Lektion;Latein;Deutsch\n1;1;canis;Hund", "canis|Hund|1"],
      [under("Fach: Englisch;Klasse: 6b\nDeutsch;Englisch"), `${PETS} ! skipped`],
      ["Слово;Транскрипция;Перевод\ndog;[dɒɡ];собака", "dog|собака"],
      ["Français\nle chien\nle chat", "le chien; le chat ! skipped"],
      ["word\nbecause\ntotal", "word; because; total ! label"],
      ["Hund;dog\nSumme;sum", "Hund|dog; Summe|sum"],
      ["Vokabeln, Hund, Katze, Maus", "Vokabeln; Hund; Katze; Maus"],
      ["English\nGerman\nFrench", "English; German; French"],
      ["Deutsch (English)\nHund (dog)\nKatze (cat)", PETS],
      ["Traduction;Mot\ndog;chien", "chien|dog"],
      ["Kanji\tEnglish\n犬\tdog\n猫\tcat", "犬|dog; 猫|cat ! skipped"],
      ["español\tSpanish\nsueco\tSwedish", "español|Spanish; sueco|Swedish"],
      ["vene\tboat\ntai\tor", "vene|boat; tai|or"],
      ["mot\tword book\nfem\tfive", "mot|word book; fem|five"],
      ["Qqq\tZzz\nokno\twindow\ndach\troof", "Qqq|Zzz; okno|window; dach|roof", { column: "1" }],
      ["Qqq\tZzz\nokno\twindow\ndach\troof", "okno|window; dach|roof", { column: "Qqq" }],
      ["ich\tI\ner\the\nes\tit", "ich|I; er|he; es|it"],
    ],
    "topics": [
      [
        "Animals\notter\tswims\nheron\twades\nTrees\noak\ttall\nelm\told",
        "otter|swims|Animals; heron|wades|Animals; oak|tall|Trees; elm|old|Trees",
      ],
      [
        "Tiere\nHund - dog\nKatze - cat\n\nOrte\nStadt - town",
        "Hund|dog|Tiere; Katze|cat|Tiere; Stadt|town|Orte",
      ],
      [
        "Unit 1;\nDeutsch;Englisch\nHund;dog\nKatze;cat\n;\nUnit 2;\nOrt;place",
        "Hund|dog|Unit 1; Katze|cat|Unit 1; Ort|place|Unit 2",
      ],
      [
        "Unit 1\nDeutsch;Englisch\nHund;dog\nKatze;cat\nUnit 2\nDeutsch;Englisch\nOrt;place",
        "Hund|dog|Unit 1; Katze|cat|Unit 1; Ort|place|Unit 2",
      ],
      [
        "Tiere\nHund (dog)\nKatze (cat)\n\nOrte\nStadt (town)",
        "Hund|dog|Tiere; Katze|cat|Tiere; Stadt|town|Orte",
      ],
      ["Unit 2 – Pets\nHund – dog\nKatze – cat", "Hund|dog|Unit 2 – Pets; Katze|cat|Unit 2 – Pets"],
      ["Maus\t\nHund\tdog\nKatze\tcat", `Maus; ${PETS}`],
      ["otter: swims\nmaple\nheron: wades\noak: tall", "otter|swims; maple; heron|wades; oak|tall"],
      [
        "otter: swims\n\nice cream\n\nheron: wades\n\noak: tall\n\nelm: old",
        "otter|swims; ice cream; heron|wades; oak|tall; elm|old",
      ],
    ],
    "brackets": [
      [
        "la cuchara (spoon, ladle)\nel sapo (m.) [toad]",
        "la cuchara|spoon, ladle; el sapo (m.)|toad",
      ],
      ["le sapin (m.)\nla mer (f)\nHund (-e)", "le sapin (m.); la mer (f); Hund (-e)"],
      ["otter\nheron\nbat (animal)", "otter; heron; bat (animal)"],
      [
        "bat (animal)\tFledermaus\nbat (sport)\tSchläger",
        "bat (animal)|Fledermaus; bat (sport)|Schläger",
      ],
      [
        "der Hund, die Hunde - dog\ndie Maus, die Mäuse - mouse",
        "der Hund, die Hunde|dog; die Maus, die Mäuse|mouse",
      ],
    ],
    "markup": [
      ["word,clue\n<b>Hund</b>,dog&nbsp;\n**Katze**,<img src=x>cat", PETS],
      ["<b>Hund</b>,dog\n<b>Katze</b>,cat", PETS],
      ["word,clue\nbreak,<br>\nless,a < b", "break|<br>; less|a < b"],
      ["| Word | Clue |\n|:-|-:|\n| **Hund** | _dog_ |\n| [Katze](k.html) | `cat` |", PETS],
      ["Read these.\n\nword | clue\n--- | ---\nHund | dog \\| hound", "Hund|dog | hound ! skipped"],
      ["| otter | 3 |\n|---|---|\n| heron | 2 |", "otter; heron"],
      [
        "# A\n|word|clue|\n|-|-|\n|Hund|dog|\n# B\n|clue|word|\n|-|-|\n|cat|Katze|",
        "Hund|dog|A; Katze|cat|B",
      ],
    ],
    "tables that look like code": [
      ["word;clue\nlist;x = ['ab', 'cd']\nset;y = {'ef'", "list|x = ['ab', 'cd']; set|y = {'ef'"],
      ["k=[#7,さる\nz(#4,くま", "さる|k=[#7; くま|z(#4", { column: "2" }],
      ["word,clue,note\ndog,x=(#1\ncat,b", "dog|x=(#1; cat|b", { name: "a.csv" }],
    ],
    "workbooks": [
      [
        workbookOf({
          A: [["Week 3 list"], [], ["Nr", "Wort", "Hinweis"], [1, "Hund", 'a "dog",\nor so'], [
            2,
            "elf",
            11,
          ]],
        }),
        'Hund|a "dog", or so; elf|11 ! skipped',
      ],
      [
        workbookOf({ A: [["", "word"], ["", "Yes, please"], ["", "No, thanks"]], Empty: [] }),
        "Yes, please; No, thanks",
        { name: "a.xlsx" },
      ],
      [
        workbookOf({
          Help: [["Learn these words."], ["Test on Friday"]],
          A: [["DE", "EN"], ...ROWS],
        }),
        `${PETS} ! otherTable`,
      ],
      [
        workbookOf({
          A: [["halb", 3.5 / 24], ["Neujahr", 46023], ["Mittag", 46023.5]].map(([word, days], at) =>
            `<row r="${at + 1}"><c r="A${at + 1}" t="str"><v>${word}</v></c>` +
            `<c r="B${at + 1}" s="0"><v>${days}</v></c></row>`
          ).join(""),
        }, { "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="22"/></cellXfs></styleSheet>' }),
        "halb|3:30; Neujahr|2026-01-01; Mittag|2026-01-01 12:00",
        { column: "1" },
      ],
      [workbookOf({ A: ROWS }), "dog|Hund; cat|Katze", { column: "2" }],
      [TWO_SHEETS, "Hund|dog|Pets; Katze|cat|Pets; Eiche|oak|Trees ! otherTable"],
      [TWO_SHEETS, "Eiche|oak", { column: "trees" }],
    ],
    "dashes": [
      ["der Lehrer, - - teacher\ndas Haus - house", "der Lehrer, -|teacher; das Haus|house"],
      ["Hund - dog\nT-Shirt\nMaus - mouse", "Hund|dog; T-Shirt; Maus|mouse ! noClue", {
        column: "1",
      }],
      ["Hund - dog\nkatze\nMaus - mouse", "Hund|dog; katze; Maus|mouse"],
    ],
    "lists from a word processor": [
      ["1.\tsí – yes\n2.\t¿qué? – what?\n3.\t(to) go – ir", "sí|yes; ¿qué?|what?; (to) go|ir"],
      [
        "le chat     cat\nle chien\tdog\nla souris\t\tmouse",
        "le chat|cat; le chien|dog; la souris|mouse",
      ],
      ["Hund\t\tdog\nKatze\tcat", PETS, { column: "1" }],
      ["Hund\t\tdog\nKatze\tcat", "dog|Hund; cat|Katze", { column: "2" }],
      ["Hund\tdog\nKatze\t\tpets", "Hund|dog; Katze||pets", { column: "1,2,3" }],
    ],
    "chosen columns": [
      ["a;Hund;dog\nb;Katze;cat", "Hund|dog|a; Katze|cat|b", { column: "2", topicColumn: 1 }],
      ["word;clue;topic\nHund;dog;pet", "Hund|pet", { clueColumn: 3 }],
      ["word;clue;topic\nHund;dog;pet", "Hund", { clueColumn: 0, topicColumn: 0 }],
    ],
  })
) {
  Deno.test(`teachers' ${kind} are read rightly`, async () => {
    const wrong = [];
    for (const [content, expected, options] of cases) {
      const found = await read(content, options).catch(({ message }) => message);
      if (found !== expected) wrong.push({ expected, found });
    }
    assertEquals(wrong, []);
  });
}

Deno.test("a possible header or total is asked about, and both answers work", async () => {
  const sheets = (...cells) =>
    workbookOf(Object.fromEntries(cells.map((rows, at) => [`S${at}`, rows])));
  for (
    const [content, label, others] of [
      ["Vokabeln\nHund\nKatze", "Vokabeln", "Hund; Katze"],
      ["Word\nParis\nRome", "Word", "Paris; Rome"],
      ["English\nbecause\nfriend", "English", "because; friend"],
      ["Vocabulaire\nchat\nchien", "Vocabulaire", "chat; chien"],
      ["Vokabeln\ndie Katze, -n\nder Hund, -e", "Vokabeln", "die Katze, -n; der Hund, -e"],
      ["Vokabeln\nHund - dog\nKatze - cat", "Vokabeln", PETS],
      ["Vokabeln;\nHund;dog\nKatze;cat", "Vokabeln", PETS],
      [sheets([["Vokabeln"], ["Hund", "dog"], ["Katze", "cat"]]), "Vokabeln", PETS],
      [sheets([["Mots"], ["chat"]], [["Mots"], ["chien"]]), "Mots", "chat||S0; chien||S1"],
      ["Hund\nKatze\nGesamt", "Gesamt", "Hund; Katze"],
      ["talo,2\nyö,1\nTotal,3", "Total", "talo; yö"],
      ["Wort;Hinweis\nHund;dog\nKatze;cat\nSumme;2", "Summe", PETS],
    ]
  ) {
    const { message } = await assertRejects(() => read(content), ListError);
    assertMatch(message, new RegExp(`--column ${label}\\b.*--column 1\\.`));
    assertEquals(await read(content, { column: label }), others);
    assertMatch(await read(content, { column: "1" }), new RegExp(label));
  }
});

Deno.test("a line with a mistyped separator is not played with its clue in it", async () => {
  const problem = await problemOf("Hund - dog\nKatze- cat\nMaus - mouse");
  assertEquals(problem, { kind: "noSeparator", line: 2, text: "Katze- cat" });
});

Deno.test("unclear columns are described, and each choice that is offered works", async () => {
  const markdown =
    "| Tier | Eläin | Djur |\n|-|-|-|\n| Hund | koira | hund |\n| Katze | kissa | katt |";
  assertEquals((await problemOf(markdown)).columns, [
    { number: 2, heading: "Tier", cells: ["Hund", "Katze"] },
    { number: 3, heading: "Eläin", cells: ["koira", "kissa"] },
    { number: 4, heading: "Djur", cells: ["hund", "katt"] },
  ]);
  for (
    const content of [
      markdown,
      ",Hund,,dog,x\n,Katze,,cat,y",
      workbookOf({ A: ROWS.map((row) => [...row, "x"]) }),
      '[{"a":"Hund","b":"dog","c":"x"},{"a":"Katze","b":"cat"}]',
    ]
  ) {
    const { columns, mayBeLines } = await problemOf(content);
    assertEquals(columns.length, 3);
    for (const { number, cells } of columns) {
      const clue = columns.find((other) => other.number !== number);
      assertMatch(
        await read(content, { column: `${number},${clue.number}` }),
        new RegExp(`^${cells[0]}\\|${clue.cells[0]}`),
      );
    }
    for (const column of mayBeLines ? ["all", "line"] : ["all"]) {
      assertMatch(await read(content, { column }), /Katze/);
    }
  }
});

Deno.test("other files are refused, with the way to get the table out", async () => {
  for (
    const content of [
      zipOf({ "word/document.xml": "<w/>" }),
      "%PDF-1.4\notter",
      "{\\rtf1 otter}",
      "<table></table>",
    ]
  ) {
    await assertRejects(() => read(content), ListError, "copy the table");
  }
  assertEquals((await problemOf(workbookOf({ A: "<row><c" }))).kind, "damagedZip");
});

Deno.test("random entries are the same in a workbook, in Markdown and in CSV", async () => {
  const { text, below } = seeded(4);
  for (let round = 0; round < 40; round++) {
    const rows = [
      ["word", "clue"],
      ...Array.from(
        { length: 1 + below(5) },
        () => [`x${text("aäß'", 1, 5)}`, `y${text('ab ,;:|"😀', 0, 8)}z`],
      ),
    ];
    const join = (write, mark) => rows.map((cells) => cells.map(write).join(mark));
    const expected = await read(join((cell) => `"${cell.replaceAll('"', '""')}"`, ",").join("\n"));
    const markdown = join((cell) => cell.replaceAll("|", "\\|"), " | ").toSpliced(1, 0, "-|-");
    assertEquals([await read(workbookOf({ A: rows })), await read(markdown.join("\n"))], [
      expected,
      expected,
    ]);
  }
});

Deno.test("a damaged workbook gives entries or a list's error", async () => {
  const { below } = seeded(5);
  let refused = 0;
  for (let round = 0; round < 60; round++) {
    const bytes = TWO_SHEETS.slice(0, below(2) ? undefined : 4 + below(TWO_SHEETS.length));
    bytes[4 + below(bytes.length - 4)] = below(256);
    await read(bytes).catch((error) => {
      assert(error instanceof ListError, error.stack);
      refused++;
    });
  }
  assertGreater(refused, 20);
});

const nested = (depth) =>
  `<kvtml><lessons>${"<container>".repeat(depth)}${"</container>".repeat(depth)}</lessons></kvtml>`;

for (
  const [excess, make, what] of [
    ["2,000 nested containers", () => nested(2000), "nesting"],
    ["100,000 nested containers", () => nested(100_000), "nesting"],
    ["five million escapes in a string", () => `["${"\\n".repeat(5_000_000)}"]`, "line"],
    ["over five million words", () => "a\n".repeat(5_000_001), "items"],
    ["over five million cells", () => `a${",".repeat(5_000_002)}`, "items"],
    ["an endless line in a bracket", () => `[${"ő".repeat(5_000_001)}`, "line"],
    ["an endless line", () => "a".repeat(5_000_001), "line"],
  ]
) {
  Deno.test(`a list with ${excess} is past a limit`, () => {
    const { problem } = assertThrows(() => readList(make(), "f"), ListError);
    assertEquals([problem.kind, problem.what], ["tooLarge", what]);
  });
}

Deno.test("blank lines and empty rows count towards no limit", () => {
  assertEquals(readList(`${"\n;;;".repeat(2_000_000)}\notter`, "f").entries, [{
    text: "otter",
    line: 2_000_002,
  }]);
});

Deno.test("a small workbook that would fill the memory is refused", async () => {
  const cell = (address) => `<c r="${address}" t="s"><v>0</v></c>`;
  const longText = { "xl/sharedStrings.xml": `<sst><si><t>${"a".repeat(1e6)}</t></si></sst>` };
  for (
    const bytes of [
      workbookOf({ A: ROWS }, { "xl/styles.xml": " ".repeat(65 * 2 ** 20) }),
      workbookOf({
        A: Array.from({ length: 99 }, (_, at) => `<row>${cell(`A${at + 1}`)}</row>`).join(""),
      }, longText),
    ]
  ) assertEquals((await problemOf(bytes)).what, "workbook");
});

Deno.test("a workbook with a few cells that are far apart is refused", async () => {
  const row = (number, column) => `<row r="${number}"><c r="${column}${number}"><v>1</v></c></row>`;
  for (
    const A of [
      row(1048576, "XFD"),
      row(1, "A") + row(1048576, "D"),
      row(1, "XFD") + row(300, "A"),
      row(1, "XFD") + "<row><c><v>1</v></c></row>".repeat(300),
    ]
  ) assertEquals((await problemOf(workbookOf({ A }))).kind, "sparse");
});

Deno.test("cells and rows that have only a format do not count, however far away", async () => {
  const A = '<row r="1"><c r="A1" t="str"><v>otter</v></c><c r="XFD1" s="0"/></row>' +
    '<row r="1048576"><c r="A1048576" s="0"/></row><row r="4000000000"/>';
  assertEquals(await read(workbookOf({ A })), "otter");
});
