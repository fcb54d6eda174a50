/**
 * The database's schema, as the steps from each version to the next. A released step never changes.
 * A person is their key in the roster, and a moment is in milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [
  `
  create table passwords (person text primary key, hash text not null) strict;

  -- Sessions, access tokens and invitations. Only a digest of each secret is kept.
  create table credentials (
    digest text primary key,
    kind text not null,
    person text not null,
    expires integer not null
  ) strict;
  create index credentials_by_person on credentials (person);

  -- The version of each assignment that students have. Its folder may be ahead of this.
  create table assignments (
    name text primary key,
    round integer not null,
    next_round integer not null,
    published integer,
    zip blob not null
  ) strict;

  create table submissions (
    id integer primary key autoincrement,
    assignment text not null references assignments,
    authors text not null,
    time integer not null,
    received integer not null,
    is_trial integer not null
  ) strict;
  create index submissions_by_assignment on submissions (assignment, is_trial);

  create table authors (
    person text not null,
    assignment text not null,
    submission integer not null references submissions,
    primary key (person, assignment, submission)
  ) strict, without rowid;
  create index authors_by_assignment on authors (assignment, person);

  -- What is large stands apart, so that a list of submissions never reads it.
  create table uploads (
    submission integer primary key references submissions,
    contents text not null,
    zip blob not null
  ) strict;

  -- A marking is a digest of the tests that were run. A submission with no result is in the queue.
  create table results (
    id integer primary key autoincrement,
    marking text not null,
    submission integer not null references submissions,
    summary text not null,
    unique (marking, submission)
  ) strict;

  create table details (
    marking text not null,
    submission integer not null references submissions,
    marks blob not null,
    unique (marking, submission)
  ) strict;

  create table releases (
    submission integer not null references submissions,
    problem text not null,
    time integer not null,
    primary key (submission, problem)
  ) strict;

  create table extensions (
    assignment text not null,
    person text not null,
    due integer not null,
    late integer,
    primary key (assignment, person)
  ) strict;

  -- Two students are a pair when each has chosen the other.
  create table choices (
    assignment text not null,
    person text not null,
    partner text not null,
    primary key (assignment, person)
  ) strict;
  create index choices_by_partner on choices (assignment, partner);

  create table regrades (
    id integer primary key,
    assignment text not null,
    submission integer not null references submissions,
    person text not null,
    request text not null,
    asked integer not null,
    reply text,
    replied integer
  ) strict;

  -- The records of marking by hand, as \`posn mark\` keeps them in files. None is ever changed.
  create table hand_marks (id integer primary key, assignment text not null, record text not null) strict;
  create index hand_marks_by_assignment on hand_marks (assignment);

  -- The files of each person's workspace. The folder is the first part of the path.
  create table drafts (
    person text not null,
    id text not null,
    revision integer not null,
    writer text not null,
    edit integer not null,
    path text not null,
    folder text not null,
    is_text integer not null,
    state text not null,
    content blob not null,
    primary key (person, id)
  ) strict;
  create index drafts_by_folder on drafts (folder, state, person, revision);

  create table draft_secret (secret blob not null) strict;
  insert into draft_secret values (randomblob(32));

  create table log (
    id integer primary key,
    time integer not null,
    actor text,
    assignment text,
    student text,
    what text not null,
    why text not null
  ) strict;
  `,
  `
  -- The address that a password's owner last had on the roster, and whether they have been removed.
  alter table passwords add column email text not null default '';
  alter table passwords add column is_removed integer not null default 0;
  `,
];
