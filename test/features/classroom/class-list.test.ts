import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../host/base/errors.ts';
import {
  nameNotes,
  readClassList,
} from '../../../host/features/classroom/page/teacher/class-list.ts';

const BOTH = ['Ada Byron', 'Léa Da Silva'];

function refusalOf(text) {
  try {
    return readClassList(text);
  } catch (error) {
    return error.reason;
  }
}

// The headings are those of each system. The pupils are made up.
const LISTS = {
  'a column': 'Ada Byron\n\n  Léa   Da Silva \n',
  'a column with a title, numbers and a total':
    'Class 5B\nMrs Jones\n1. Ada Byron\n2) Léa Da Silva\nTotal: 2',
  'a column with a heading': 'Oak Hill, Leeds\nNOM\nAda Byron\nNOM\nLéa Da Silva\n2 élèves',
  'a column of surnames first': 'Byron, Ada\nDa Silva, Léa',
  'the same in quotation marks': '"Byron, Ada"\n"Da Silva, Léa"',
  'the same under a heading': 'Name\nByron, Ada\nDa Silva, Léa',
  'the same beside other columns': 'Name,Class\nByron, Ada,5B\nDa Silva, Léa,5B',
  'one line': 'Ada Byron, Léa Da Silva,',
  'a line from an e-mail': 'Ada Byron <ada@school.test>; Léa Da Silva <lea@school.test>',
  'columns with no headings': '1\tAda Byron\tF\t5B\ta@school.test\n2\tLéa Da Silva\tF\t5B\t',
  'a CSV with no headings': '17,"Byron, Ada",2016-01-02\n18,"Da Silva, Léa",2016-03-04',
  'a CSV from Excel':
    '\ufeffsep=;\r\nClass list;;\r\n;;\r\nSURNAME;first_name;\r\nByron;Ada;\r\nDa Silva;Léa;',
  "teachers' and parents' names first":
    'Teacher Name\tParent First Name\tParent Last Name\tStudent Name\nMo Ng\tAl\tByron\tAda Byron\nMo Ng\tJo\tLi\tLéa Da Silva',
  'a number under "Student"': 'Student,Name\n1041,Ada Byron\n1042,Léa Da Silva',
  'Google Classroom':
    'Last Name,First Name,Email Address,Essay\nDate,,,Sep 1\nPoints,,,100\nByron,Ada,a@school.test,8\nDa Silva,Léa,l@school.test,9',
  'School Data Sync':
    'SIS ID,School SIS ID,Username,First Name,Last Name,Middle Name\n1,9,abyron,Ada,Byron,May\n2,9,lsilva,Léa,Da Silva,',
  OneRoster:
    'sourcedId,role,username,givenName,familyName,preferredGivenName\nu1,teacher,mo,Mo,Ng,\nu2,student,ab,Augusta,Byron,Ada\nu3,student,ls,Léa,Da Silva,\nu4,guardian,al,Al,Byron,',
  PowerSchool: 'Student_Number\tLastFirst\tMother\n1041\tByron, Ada\tAl\n1042\tDa Silva, Léa\tJo',
  SIMS: 'UPN,Legal Surname,Forename,Preferred Surname,Preferred Forename,Tutor\nA1,King,Augusta,Byron,Ada,Mo Ng\nA2,Da Silva,Léa,,,Mo Ng',
  'a preferred name beside a whole one':
    'Name,Known As\n"Byron, Augusta",Ada\nLéa Da Silva,Léa Da Silva',
  Canvas:
    'Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"Byron, Ada",1,s1,ab,Art\n"Da Silva, Léa",2,s2,ls,Art\n"Student, Test",3,,x,Art',
  Moodle:
    'Nombre,Apellido(s),"Número de ID","Nombre de usuario"\nAda,Byron,1,ab\nLéa,"Da Silva",2,ls',
  Pronote: 'Élèves;Né(e) le;Sexe\nAda Byron;12/03/2016;Féminin\nLéa Da Silva;05/07/2016;Féminin',
  '"Nom" beside "Prénom"': 'Nom;Prénom;Nom responsable\nByron;Ada;King\nDa Silva;Léa;Li',
  ONDE: "Nom élève;Nom d'usage élève;Prénom élève;Libellé classe\nKing;Byron;Ada;CE2\nDa Silva;;Léa;CE2",
  Séneca:
    '"Alumno/a","Nº Id. Escolar","Nombre Primer tutor","Primer apellido","Segundo apellido","Nombre"\n"Byron, Ada","1","Al","Byron","","Ada"\n"Da Silva, Léa","2","Jo","Da","Silva","Léa"',
};

test.each(Object.entries(LISTS))('%s gives the names and nothing else', (_, text) => {
  expect(readClassList(text).names).toEqual(BOTH);
});

test('every line that gives no name is shown, and a name like a title can be typed alone', () => {
  const text = 'Oak Hill\nName;Born\nAda;2016\n;2017\nTotal;2';
  expect(readClassList(text).leftOut).toEqual(['Oak Hill', 'Name · Born', '2017', 'Total · 2']);
  expect(readClassList('Anna List\nBen').leftOut).toEqual(['Anna List']);
  expect(readClassList('Anna List').names).toEqual(['Anna List']);
});

test('where commas can be read in two ways, the teacher can choose the other', () => {
  expect(readClassList('Byron, Ada')).toMatchObject({ names: ['Byron', 'Ada'], commas: 'between' });
  expect(readClassList('Byron, Ada', { commas: 'within' }).names).toEqual(['Ada Byron']);
  expect(readClassList('Al, Bo\nCy, Di', { commas: 'between' }).names).toHaveLength(4);
  expect(readClassList('Name\nKing, Jr., Al\nBo Li, Jr.').names).toEqual([
    'Al King Jr.',
    'Bo Li Jr.',
  ]);
});

test.each([
  ['no headings', 'Byron\tAda\t1041\nDa Silva\tLéa\t1042'],
  ['unknown headings', 'Nachname,Vorname,E-Mail,Teacher\nByron,Ada,,Mo\nDa Silva,Léa,,Mo'],
  ['one heading twice', 'Name;Name;Parent\nByron;Ada;Al\nDa Silva;Léa;Jo'],
])('with %s, the teacher chooses among the columns of names', (_, text) => {
  expect(readClassList(text)).toMatchObject({ names: [], columns: [{ index: 0 }, { index: 1 }] });
  expect(readClassList(text, { given: 1, surname: 0 }).names).toEqual(BOTH);
});

test.each([
  ['', /No pupils' names/],
  ['ID,Username,Parent name\n1,abyron,Al Byron', /No pupils' names/],
  ['Parent name\nAl Byron\nJo Li', /No pupils' names/],
  ['ada@school.test\nlea@school.test', /No pupils' names/],
  ['Ada\n"Ben\nCleo', /^Line 2: A quotation mark/],
  ['A\0d\0a\0', /copy the column/],
  ['Ada\n'.repeat(101), /101 names.* 100 at most/],
  ['a'.repeat(50_001), /50,000 characters/],
])('refusal %# says why', (text, why) => {
  expect(refusalOf(text)).toSay(why);
});

test('repeated, long, reserved and listed names are kept and pointed out', () => {
  const { names } = readClassList(`Sam\nSAM\n${'n'.repeat(41)}\nMaster\nada\nSam 2`);
  expect(nameNotes(names, ['Ada'])).toEqual([
    'twice',
    'twice',
    'long',
    'reserved',
    'listed',
    undefined,
  ]);
});

test('any text is read, or refused with a reason', () => {
  const unit = fc.constantFrom(...',;\t\n" 1', 'Name', 'Nom', 'Prénom', 'Ada', 'a@b', 'Class');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      try {
        expect(readClassList(text).names.join()).not.toContain('a@b');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
  );
});
