// Files as Moodle and Canvas write them, with made-up names.

export const WORKSHEET =
  `Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ann Lee",ann@example.org,"Submitted for grading",,100.00,Yes,"Monday, 5 October 2026, 9:00 AM",-,"<p>Well done,\r\n""Ann""</p>"
"Participant 12","Ann Lee",lee@example.org,"Submitted for grading - 2 hours 5 mins late",,100.00,Yes,"Monday, 5 October 2026, 2:05 PM",-,
"Participant 13","Jörg Müller",jm@example.org,"Submitted for grading",,100.00,Yes,"Monday, 5 October 2026, 9:10 AM",-,=1+1
"Participant 14","Cy Absent",cy@example.org,"No submission",,100.00,Yes,-,-,
`;

export const GRADEBOOK =
  `Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Hangman (71),Current Score (2026)
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,100.00,(read only)
"Lee, Ann",501,007,alee,CS1,8.00,,80.00
"Müller, Jörg",502,008,jm,CS1,EX,,
"Absent, Cy",503,009,cy,CS1,,,
"Student, Test",599,,${"3f".repeat(20)},CS1,,,
`;
