SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.account (
    id integer NOT NULL,
    name character varying NOT NULL,
    token_hash character varying,
    roster json NOT NULL,
    role character varying DEFAULT 'student'::character varying NOT NULL,
    course character varying DEFAULT 'default'::character varying NOT NULL,
    joined boolean DEFAULT false NOT NULL,
    team_id integer,
    dropped boolean DEFAULT false NOT NULL,
    full_name character varying,
    email character varying,
    login character varying,
    platform_id character varying,
    student_number character varying,
    participant character varying
);
CREATE SEQUENCE public.account_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.account_id_seq OWNED BY public.account.id;
CREATE TABLE public.action (
    id integer NOT NULL,
    course character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    actor character varying,
    tournament character varying,
    subject character varying,
    what character varying NOT NULL,
    old character varying,
    new character varying
);
CREATE SEQUENCE public.action_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.action_id_seq OWNED BY public.action.id;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bot (
    id integer NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.bot_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.bot_id_seq OWNED BY public.bot.id;
CREATE TABLE public.bot_version (
    id integer NOT NULL,
    bot_id integer NOT NULL,
    version character varying NOT NULL,
    bundle_hash character varying,
    program json NOT NULL
);
CREATE SEQUENCE public.bot_version_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.bot_version_id_seq OWNED BY public.bot_version.id;
CREATE TABLE public.bundle (
    hash character varying NOT NULL
);
CREATE TABLE public.bundle_file (
    bundle_hash character varying NOT NULL,
    path character varying NOT NULL,
    file_hash character varying NOT NULL
);
CREATE TABLE public.competitor (
    tournament_id integer NOT NULL,
    competitor integer NOT NULL,
    kind character varying DEFAULT 'students'::character varying NOT NULL,
    given_name character varying
);
CREATE TABLE public.contest (
    tournament_id integer NOT NULL,
    deadline timestamp with time zone,
    deadline_text character varying,
    closed_at timestamp with time zone,
    workers integer,
    max_upload integer NOT NULL,
    uploads_per_hour integer NOT NULL,
    introduced integer NOT NULL,
    waiting character varying,
    course character varying DEFAULT 'default'::character varying NOT NULL,
    late_days integer DEFAULT 0 NOT NULL,
    against json DEFAULT '[]'::json NOT NULL,
    anchor integer,
    goal_seed character varying,
    join_key character varying,
    deadline_zone character varying DEFAULT ''::character varying NOT NULL,
    grading boolean DEFAULT false NOT NULL,
    allow_built_ins boolean DEFAULT true NOT NULL,
    require_approval boolean DEFAULT false NOT NULL,
    workbench boolean DEFAULT true NOT NULL
);
CREATE TABLE public.course (
    name character varying NOT NULL
);
CREATE TABLE public.disqualification (
    id integer NOT NULL,
    tournament_id integer NOT NULL,
    competitor integer NOT NULL,
    reason character varying NOT NULL,
    made_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone
);
CREATE SEQUENCE public.disqualification_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.disqualification_id_seq OWNED BY public.disqualification.id;
CREATE TABLE public.draft (
    id character varying NOT NULL,
    tournament_id integer NOT NULL,
    account_id integer NOT NULL,
    origin character varying NOT NULL,
    saved_at timestamp with time zone NOT NULL,
    revision integer NOT NULL,
    writer character varying NOT NULL,
    texts json NOT NULL,
    archive bytea NOT NULL
);
CREATE TABLE public.entry (
    tournament_id integer NOT NULL,
    entry integer NOT NULL,
    version_id integer NOT NULL,
    competitor integer NOT NULL,
    retired boolean NOT NULL,
    faults json NOT NULL,
    conduct json NOT NULL,
    withdrawn character varying,
    withdrawn_game integer,
    withdrawn_kind character varying,
    withdrawn_message character varying,
    withdrawn_detail character varying,
    waiting character varying,
    guess double precision,
    timed_games integer DEFAULT 0 NOT NULL,
    seconds double precision DEFAULT '0'::double precision NOT NULL,
    start_seconds double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.extension (
    tournament_id integer NOT NULL,
    account_id integer NOT NULL,
    ranks boolean NOT NULL,
    moment timestamp with time zone NOT NULL,
    text character varying NOT NULL,
    zone character varying NOT NULL
);
CREATE TABLE public.fault (
    tournament_id integer NOT NULL,
    game integer NOT NULL,
    seat integer NOT NULL,
    move integer NOT NULL,
    kind character varying NOT NULL,
    message character varying NOT NULL,
    detail character varying NOT NULL,
    node character varying,
    cpu_seconds double precision,
    wall_seconds double precision
);
CREATE TABLE public.file (
    hash character varying NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.game (
    tournament_id integer NOT NULL,
    game integer NOT NULL,
    winner integer NOT NULL,
    record bytea NOT NULL
);
CREATE TABLE public.goal (
    tournament_id integer NOT NULL,
    goal integer NOT NULL,
    version_id integer NOT NULL,
    percent double precision NOT NULL,
    points double precision NOT NULL
);
CREATE TABLE public.hand_in (
    tournament_id integer NOT NULL,
    number integer NOT NULL,
    student character varying NOT NULL,
    roster json NOT NULL,
    late boolean NOT NULL,
    competitor integer,
    refusal character varying
);
CREATE TABLE public.lti_assignment (
    id integer NOT NULL,
    course character varying NOT NULL,
    tournament_id integer NOT NULL,
    line_item character varying NOT NULL,
    title character varying NOT NULL,
    released boolean NOT NULL
);
CREATE SEQUENCE public.lti_assignment_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.lti_assignment_id_seq OWNED BY public.lti_assignment.id;
CREATE TABLE public.lti_course (
    course character varying NOT NULL,
    platform_name character varying NOT NULL,
    deployment character varying NOT NULL,
    context character varying NOT NULL,
    title character varying NOT NULL,
    roster_url character varying
);
CREATE TABLE public.lti_key (
    id integer NOT NULL,
    pem character varying NOT NULL
);
CREATE SEQUENCE public.lti_key_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.lti_key_id_seq OWNED BY public.lti_key.id;
CREATE TABLE public.lti_person (
    id integer NOT NULL,
    course character varying NOT NULL,
    subject character varying NOT NULL,
    is_staff boolean NOT NULL,
    account_id integer,
    full_name character varying,
    email character varying,
    login character varying
);
CREATE SEQUENCE public.lti_person_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.lti_person_id_seq OWNED BY public.lti_person.id;
CREATE TABLE public.lti_platform (
    name character varying NOT NULL,
    issuer character varying NOT NULL,
    client_id character varying NOT NULL,
    login_url character varying NOT NULL,
    token_url character varying NOT NULL,
    keys_url character varying NOT NULL,
    deployments json NOT NULL,
    addresses json NOT NULL
);
CREATE TABLE public.lti_score (
    assignment_id integer NOT NULL,
    person_id integer NOT NULL,
    score double precision NOT NULL,
    maximum double precision NOT NULL,
    arrived boolean NOT NULL,
    failures integer NOT NULL,
    submitted_at timestamp with time zone,
    problem character varying,
    next_try timestamp with time zone
);
CREATE TABLE public.measurement (
    submission_id integer NOT NULL,
    goal integer NOT NULL,
    graded boolean NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    forfeits integer NOT NULL,
    void integer NOT NULL,
    fault_record json NOT NULL,
    met boolean,
    withdrawn character varying,
    waiting character varying,
    seconds double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.node (
    runner integer NOT NULL,
    name character varying NOT NULL,
    workers integer NOT NULL,
    cores integer NOT NULL
);
CREATE TABLE public.participation (
    tournament_id integer NOT NULL,
    account_id integer NOT NULL,
    competitor integer,
    team_id integer,
    gone boolean DEFAULT false NOT NULL,
    approved boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rating (
    tournament_id integer NOT NULL,
    entry integer NOT NULL,
    elo double precision NOT NULL,
    elo_low double precision NOT NULL,
    elo_high double precision NOT NULL,
    rank_low integer NOT NULL,
    rank_high integer NOT NULL
);
CREATE TABLE public.ruled (
    ruling_id integer NOT NULL,
    account_id integer NOT NULL
);
CREATE TABLE public.seat (
    tournament_id integer NOT NULL,
    game integer NOT NULL,
    seat integer NOT NULL,
    entry integer NOT NULL,
    won boolean NOT NULL,
    points bigint NOT NULL,
    knockouts integer NOT NULL,
    knocked_out integer NOT NULL,
    decisions integer NOT NULL
);
CREATE TABLE public.sign_in (
    key_hash character varying NOT NULL,
    account_id integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.stage (
    tournament_id integer NOT NULL,
    stage integer NOT NULL,
    kind character varying NOT NULL,
    passes json NOT NULL,
    first_table integer NOT NULL,
    first_game integer NOT NULL,
    last_game integer NOT NULL,
    reached integer NOT NULL,
    schedule_hash character varying,
    began_at timestamp with time zone,
    seed character varying,
    timed_from timestamp with time zone,
    ended_early character varying,
    played_at timestamp with time zone,
    retimed boolean DEFAULT false NOT NULL,
    finish_asked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.submission (
    id integer NOT NULL,
    tournament_id integer NOT NULL,
    competitor integer NOT NULL,
    received_at timestamp with time zone NOT NULL,
    by_organiser boolean NOT NULL,
    file_name character varying NOT NULL,
    wanted_name character varying,
    status character varying NOT NULL,
    lane integer,
    attempts integer NOT NULL,
    version_id integer,
    game_seconds double precision,
    error character varying,
    detail character varying,
    next_try timestamp with time zone,
    account_id integer,
    days_late integer NOT NULL,
    chosen_at timestamp with time zone,
    findings json DEFAULT '{}'::json NOT NULL,
    ranks boolean DEFAULT false NOT NULL,
    chosen_by character varying,
    uses_built_ins boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.submission_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.submission_id_seq OWNED BY public.submission.id;
CREATE TABLE public.tally (
    tournament_id integer NOT NULL,
    table_number integer NOT NULL,
    entry integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    points bigint NOT NULL,
    points_squared double precision NOT NULL,
    knockouts bigint NOT NULL,
    knocked_out bigint NOT NULL,
    decisions bigint NOT NULL
);
CREATE TABLE public.team (
    id integer NOT NULL,
    course character varying NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.team_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.team_id_seq OWNED BY public.team.id;
CREATE TABLE public.tournament (
    id integer NOT NULL,
    name character varying NOT NULL,
    status character varying NOT NULL,
    seats integer NOT NULL,
    plan json NOT NULL,
    seed character varying NOT NULL,
    rules json NOT NULL,
    limits json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    schedule_hash character varying,
    served boolean DEFAULT false NOT NULL,
    private boolean DEFAULT false NOT NULL,
    from_download boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    missing_entries integer DEFAULT 0 NOT NULL,
    finish_in integer
);
CREATE SEQUENCE public.tournament_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournament_id_seq OWNED BY public.tournament.id;
CREATE TABLE public.tryout (
    id character varying NOT NULL,
    tournament_id integer NOT NULL,
    account_id integer NOT NULL,
    draft character varying NOT NULL,
    asked_at timestamp with time zone NOT NULL,
    opponent character varying NOT NULL,
    status character varying NOT NULL,
    report json NOT NULL,
    archive bytea
);
CREATE TABLE public.tryout_game (
    tryout_id character varying NOT NULL,
    number integer NOT NULL,
    record bytea NOT NULL,
    players json NOT NULL,
    printed json NOT NULL
);
CREATE TABLE public.upload (
    submission_id integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY public.account ALTER COLUMN id SET DEFAULT nextval('public.account_id_seq'::regclass);
ALTER TABLE ONLY public.action ALTER COLUMN id SET DEFAULT nextval('public.action_id_seq'::regclass);
ALTER TABLE ONLY public.bot ALTER COLUMN id SET DEFAULT nextval('public.bot_id_seq'::regclass);
ALTER TABLE ONLY public.bot_version ALTER COLUMN id SET DEFAULT nextval('public.bot_version_id_seq'::regclass);
ALTER TABLE ONLY public.disqualification ALTER COLUMN id SET DEFAULT nextval('public.disqualification_id_seq'::regclass);
ALTER TABLE ONLY public.lti_assignment ALTER COLUMN id SET DEFAULT nextval('public.lti_assignment_id_seq'::regclass);
ALTER TABLE ONLY public.lti_key ALTER COLUMN id SET DEFAULT nextval('public.lti_key_id_seq'::regclass);
ALTER TABLE ONLY public.lti_person ALTER COLUMN id SET DEFAULT nextval('public.lti_person_id_seq'::regclass);
ALTER TABLE ONLY public.submission ALTER COLUMN id SET DEFAULT nextval('public.submission_id_seq'::regclass);
ALTER TABLE ONLY public.team ALTER COLUMN id SET DEFAULT nextval('public.team_id_seq'::regclass);
ALTER TABLE ONLY public.tournament ALTER COLUMN id SET DEFAULT nextval('public.tournament_id_seq'::regclass);
INSERT INTO public.account VALUES (1, 'Zoë', 'e2930ff328c30f36ff66e04d16900ab42753d0c9d7140cbc7ce1af059f279a39', '[["Name", "Zo\u00eb"], ["Group", "A"]]', 'student', 'default', false, 1, false, 'Zoë', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES (2, 'Bo', '523f2ced2ee633be1b05dd96517219a83ab0ec36c33edab9a97388d463544d4c', '[["Name", "Bo"], ["Group", "B"]]', 'student', 'default', false, 2, false, 'Bo', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES (3, 'Cy', '06cdab59b7ec1fcc84f363b433302a66753b2d3a552b6dab2f14014b283295e7', '[["Name", "Cy"], ["Group", "B"]]', 'student', 'default', false, 2, false, 'Cy', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.action VALUES (1, 'default', '2026-12-30 19:25:32.443529+09', NULL, 'contest', NULL, 'opened it', NULL, NULL);
INSERT INTO public.action VALUES (2, 'default', '2026-12-30 19:25:34.609545+09', NULL, NULL, 'Zoë', 'changed the team', NULL, 'A');
INSERT INTO public.action VALUES (3, 'default', '2026-12-30 19:25:34.609809+09', NULL, NULL, 'Bo', 'changed the team', NULL, 'B');
INSERT INTO public.action VALUES (4, 'default', '2026-12-30 19:25:34.609936+09', NULL, NULL, 'Cy', 'changed the team', NULL, 'B');
INSERT INTO public.action VALUES (5, 'default', '2026-12-30 19:25:34.699015+09', NULL, NULL, NULL, 'imported a roster of 3', NULL, NULL);
INSERT INTO public.action VALUES (6, 'default', '2026-12-30 19:25:36.816984+09', NULL, 'contest', NULL, 'entered submission 1', NULL, NULL);
INSERT INTO public.action VALUES (7, 'default', '2026-12-30 19:25:37.221171+09', NULL, 'contest', NULL, 'entered submission 2', NULL, NULL);
INSERT INTO public.action VALUES (8, 'default', '2026-12-30 19:25:45.127886+09', NULL, 'contest', 'A', 'entered submission 3', NULL, NULL);
INSERT INTO public.action VALUES (9, 'default', '2026-12-30 19:25:48.043729+09', NULL, 'contest', 'Bo', 'extended the deadline', 'Tue 1 Jan 2999, 23:59:59 UTC', 'Sat 2 Feb 2999, 23:59:59 UTC');
INSERT INTO public.action VALUES (10, 'default', '2026-12-30 19:25:48.057261+09', NULL, 'contest', 'Cy', 'extended the deadline', 'Tue 1 Jan 2999, 23:59:59 UTC', 'Sat 2 Feb 2999, 23:59:59 UTC');
INSERT INTO public.action VALUES (11, 'default', '2026-12-30 19:25:51.557282+09', NULL, 'contest', 'Bo', 'cancelled the extension', 'Sat 2 Feb 2999, 23:59:59 UTC', NULL);
INSERT INTO public.action VALUES (12, 'default', '2026-12-30 19:25:51.644873+09', NULL, 'contest', 'Cy', 'cancelled the extension', 'Sat 2 Feb 2999, 23:59:59 UTC', NULL);
INSERT INTO public.action VALUES (13, 'default', '2026-12-30 19:25:51.645568+09', NULL, 'contest', NULL, 'closed it', NULL, NULL);
INSERT INTO public.action VALUES (14, 'default', '2026-12-30 19:26:59.709634+09', NULL, 'contest', NULL, 'disqualified it', NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.bot VALUES (1, 'greedy');
INSERT INTO public.bot VALUES (2, 'flaky');
INSERT INTO public.bot VALUES (3, 'broken');
INSERT INTO public.bot VALUES (4, 'a');
INSERT INTO public.bot VALUES (5, 'random');
INSERT INTO public.bot VALUES (6, 'calm-orca');
INSERT INTO public.bot VALUES (7, 'slow');
INSERT INTO public.bot_version VALUES (1, 1, '31730ab587ed', NULL, '{"built_in": "greedy", "release": "0.1.0"}');
INSERT INTO public.bot_version VALUES (2, 2, 'f6d70eaeada1', '27e9df5946566970d77817ac215713abe15cd07e1d6382007f59ca14454bf025', '{"bundle": "27e9df5946566970d77817ac215713abe15cd07e1d6382007f59ca14454bf025", "file": "flaky.py", "class_name": "Mine"}');
INSERT INTO public.bot_version VALUES (3, 3, '513dacd42172', '177312b018378bcee025fd323ff4e9ce3c62b664564720cac4e8c53b6085d320', '{"bundle": "177312b018378bcee025fd323ff4e9ce3c62b664564720cac4e8c53b6085d320", "file": "broken.py", "class_name": "Mine"}');
INSERT INTO public.bot_version VALUES (4, 4, 'cef09c2e3d6d', NULL, '{"built_in": "random", "release": "0.1.0"}');
INSERT INTO public.bot_version VALUES (5, 5, 'cef09c2e3d6d', NULL, '{"built_in": "random", "release": "0.1.0"}');
INSERT INTO public.bot_version VALUES (6, 6, 'f439c8c76641', 'de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f', '{"bundle": "de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f", "file": "slow.py", "class_name": "Mine", "no_built_ins": true}');
INSERT INTO public.bot_version VALUES (7, 7, '6120ec8b7e6a', 'de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f', '{"bundle": "de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f", "file": "slow.py", "class_name": "Mine"}');
INSERT INTO public.bundle VALUES ('27e9df5946566970d77817ac215713abe15cd07e1d6382007f59ca14454bf025');
INSERT INTO public.bundle VALUES ('177312b018378bcee025fd323ff4e9ce3c62b664564720cac4e8c53b6085d320');
INSERT INTO public.bundle VALUES ('de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f');
INSERT INTO public.bundle_file VALUES ('27e9df5946566970d77817ac215713abe15cd07e1d6382007f59ca14454bf025', 'flaky.py', '282f8912438ce97d85224cf74a11cb180a301b91da4161a3e636f8171d5325aa');
INSERT INTO public.bundle_file VALUES ('177312b018378bcee025fd323ff4e9ce3c62b664564720cac4e8c53b6085d320', 'broken.py', 'da25f012058f74f3c579ac7a6020f43658692a35e9da1c6a9a3633e327699dd7');
INSERT INTO public.bundle_file VALUES ('de44e43b5944f647e4585d3ba4989a488e062f6ab7c612cf548d78e31c30558f', 'slow.py', '38d539af37bde7e21014a81d920a269f7e675076a372ee1de377efef717df2df');
INSERT INTO public.competitor VALUES (3, 0, 'baseline', NULL);
INSERT INTO public.competitor VALUES (3, 1, 'baseline', NULL);
INSERT INTO public.competitor VALUES (3, 2, 'students', NULL);
INSERT INTO public.contest VALUES (3, '2999-01-02 08:59:59+09', 'Tue 1 Jan 2999, 23:59:59 UTC', '2026-12-30 19:25:51.512644+09', NULL, 20, 30, 0, NULL, 'default', 0, '[]', NULL, '243329905552888088493983964677111398139', NULL, '', true, false, false, true);
INSERT INTO public.course VALUES ('default');
INSERT INTO public.disqualification VALUES (1, 3, 0, 'copied', '2026-12-30 19:26:59.680637+09', NULL);
INSERT INTO public.entry VALUES (4, 1, 2, 1, false, '{"crash": 2}', '[9, 2, 0, 16]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 9, 0.0670152980092098, 9.309987945016474e-07);
INSERT INTO public.entry VALUES (1, 0, 1, 0, false, '{}', '[17, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.005152127042110009, 24, 0.017267707000428345, 4.165001882938668e-06);
INSERT INTO public.entry VALUES (1, 1, 2, 1, false, '{"crash": 2}', '[12, 2, 0, 15]', NULL, NULL, NULL, NULL, NULL, NULL, 0.009105914224496772, 24, 0.02098407099765609, 8.373001037398353e-06);
INSERT INTO public.entry VALUES (1, 2, 3, 2, false, '{"crash": 10}', '[10, 10, 10, 10]', 'faulted in 10 of 10 games (last: crash)', 22, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
It was charged 0.00 s of CPU time, in 0.00 s by the clock, on vm.', NULL, NULL, 24, 0.023816618999262573, 0.3311602369976754);
INSERT INTO public.entry VALUES (2, 0, 4, 0, false, '{}', '[6, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.004503929069642254, 6, 0.03542282999842428, 1.5430014173034579e-06);
INSERT INTO public.entry VALUES (2, 2, 1, 2, false, '{}', '[12, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.002663131086159237, 12, 0.06721162000030745, 1.4630997611675411e-05);
INSERT INTO public.entry VALUES (2, 1, 2, 1, false, '{"crash": 3}', '[6, 3, 0, 23]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0021222769324706356, 6, 0.043124505016749026, 1.6019985196180642e-06);
INSERT INTO public.entry VALUES (3, 0, 5, 0, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0009508291284594004, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 1, 1, 1, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0010335980257364914, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 2, 6, 2, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.2761426286665988, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 3, 5, 0, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0009508291284594003, 4, 0.3909623530053068, 0.8207563720025064);
INSERT INTO public.entry VALUES (3, 4, 1, 1, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0010335980257364914, 4, 0.17709947799812653, 0.4441724210009852);
INSERT INTO public.entry VALUES (3, 5, 6, 2, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.2761426286665988, 4, 1.1048925280010735, 2.46434415499607);
INSERT INTO public.entry VALUES (4, 0, 7, 0, false, '{}', '[9, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.21631115461271933, 9, 1.3243108569986362, 4.255998646840453e-06);
INSERT INTO public.extension VALUES (3, 2, true, '2026-12-30 19:25:51.512644+09', 'Wed 30 Dec 2026, 10:25:51 UTC', '');
INSERT INTO public.extension VALUES (3, 3, true, '2026-12-30 19:25:51.512644+09', 'Wed 30 Dec 2026, 10:25:51 UTC', '');
INSERT INTO public.fault VALUES (1, 5, 0, 16, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0013820329986629076);
INSERT INTO public.fault VALUES (1, 6, 1, 23, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0011481229994387832);
INSERT INTO public.fault VALUES (1, 13, 1, 2, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0025957430007110815);
INSERT INTO public.fault VALUES (1, 14, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0024025450002227444);
INSERT INTO public.fault VALUES (1, 15, 1, 2, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.002331188999960432);
INSERT INTO public.fault VALUES (1, 16, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0024182790002669208);
INSERT INTO public.fault VALUES (1, 17, 1, 5, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0019572609999158885);
INSERT INTO public.fault VALUES (1, 18, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0024230859999079257);
INSERT INTO public.fault VALUES (1, 19, 1, 5, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0019727039980352856);
INSERT INTO public.fault VALUES (1, 20, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0024295359980897047);
INSERT INTO public.fault VALUES (1, 21, 1, 2, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0023354950026259758);
INSERT INTO public.fault VALUES (1, 22, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.002310367999598384);
INSERT INTO public.fault VALUES (2, 4, 0, 20, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0019229099998483434);
INSERT INTO public.fault VALUES (2, 7, 1, 13, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.003359463000379037);
INSERT INTO public.fault VALUES (2, 8, 0, 28, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.003576125996914925);
INSERT INTO public.fault VALUES (4, 2, 1, 36, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0.010000000000000009, 0.008050232998357387);
INSERT INTO public.fault VALUES (4, 6, 1, 16, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.005005488997994689);
INSERT INTO public.file VALUES ('282f8912438ce97d85224cf74a11cb180a301b91da4161a3e636f8171d5325aa', '\x1f8b08000000000004ff2d8cc10ac2301044effb15eb2d0529c5a3e0c5bb5f2022219dd840362b49acf8f726d5b90d6fde04796aae5c83807c56e1a482ec3e1c7ee0ac95c8455b0a5f4282697d3812b7ccf0ec16d5025310fd9ed780f79f75de14b4e788643a19179be68177273e4c9bdf3719f595d3668e110f1befa22bca75bad1178e83502999000000');
INSERT INTO public.file VALUES ('da25f012058f74f3c579ac7a6020f43658692a35e9da1c6a9a3633e327699dd7', '\x1f8b08000000000004ff2d8ac10ac2400c05eff98a1c2b88d6ab47ef7e818894f5ad06361b49b615ffdeb63ab76146f465deb88982b29b723585a70fcb2f9cac11a53244f0592abad93747e2993b32a7a759a00b94bce549f0feb7a51f78cffd7a2ee668a3d7f5d9153c8672539b1097fe4a5ff5ac483d83000000');
INSERT INTO public.file VALUES ('38d539af37bde7e21014a81d920a269f7e675076a372ee1de377efef717df2df', '\x1f8b08000000000004ff2dccc10ac2301004d07bbe628f2948083d7af4ee1788484927ba90644b36b6f8f736d5bd0d6f66392f521b35ce30b14aa62219357c887f7091664c48932a5db9c0ee79381bda6f46a4f0125158458a275a19dbdfbaf7974e13b058effc381ca30e15ed5dcb517709cf293db2acd09bbf9b2f8c047f0c8e000000');
INSERT INTO public.game VALUES (1, 1, 1, '\x0001fa00330000000e0000003c35440d4141041544371f39410f412214331d1a3d3b1f423a031637231d1d0b2c2a174310424036342f231b3b19243e292b435a5a69686a152b2b5f69035b6569');
INSERT INTO public.game VALUES (1, 2, 1, '\x000196002d000000280000000d2306331d0427362d110b4044332332320c050b3d390436173e023d062134300c3c1a28372c38163b2943082e2f3f1311686a690512691169046902444555486955486906691269544669491d29172d4269586956');
INSERT INTO public.game VALUES (1, 3, 0, '\x0000fa00240000000a00000042290f3f132b41350d2b02250f261a412c0c24423744100c04383905343f2239191b034419695a69151557615f69');
INSERT INTO public.game VALUES (1, 4, 0, '\x0000fa0032000000160000001a3916412c114437390c2f3c2d4103331b42012f17113f082e170a2938410f40413114414241071e12373b2a231d253d2a21686a5b69275a5f69011254454b0a10695d69515d6269');
INSERT INTO public.game VALUES (1, 5, 1, '\x0001fa002b0000001000000032411f1a21434429423d3d2118402d3a040f0105441a23422d151b27193f09102c390b084403151c132f25261f5f6569686a5b691b2b1569012d70');
INSERT INTO public.game VALUES (1, 6, 0, '\x0000fa003100000017000000263c2d0c383c0b3706412f0f342c26431d1f31312c3f3b443a390f3041382e16404429033302062e050425210341291f2f3f3e41691567695412544c694b695842693e5a5a696870');
INSERT INTO public.game VALUES (1, 7, 1, '\x0001fa00240000000900000030282441433b1d412d23141d34210a151e283842370b301a2a440d080b442d0e3a0512205a425c69302d2f6569');
INSERT INTO public.game VALUES (1, 8, 0, '\x0000f4002a0000001a0000001517114407393f0e053f13042326240941443d430823030d180d26253f0b14121a20190d1e3b31414141686a0704695b6919686a0a646969131355572c69171b181d1a25');
INSERT INTO public.game VALUES (1, 9, 1, '\x000186002b0000001d0000001c2a071b2c32120d2e2b44413d3520434042190310302d3a1e053d44183c123b412f2f0a262f253324310b18686a13035c693c3f3e2827692a69686b69181f695a16696911534355');
INSERT INTO public.game VALUES (1, 10, 0, '\x0000fa00320000000e0000002b3f362d44193a0b1c13162d3d38350244241e1e334306120f1c243b41122e19420d412b20394041443109280405340c4408686a69686a69156469025b5b6069');
INSERT INTO public.game VALUES (1, 11, 1, '\x00018b00170000000a0000002b1b0c3f210d1031211a132f0535372223441d2b2c442d5741166912133f2d3d27');
INSERT INTO public.game VALUES (1, 12, 0, '\x0000fa0037000000120000003130092d3f1441410e071029362120403d111b3a444441430526150f2d24221504102b18373b2818343e1b423f37113c2e443b0f2c381a5c421669075c66693f2d361f201b686a686a');
INSERT INTO public.game VALUES (1, 13, 0, '\x0000fa0012000000020000001932201138230f0930060507311744441d292570');
INSERT INTO public.game VALUES (1, 14, 1, '\x0001fa00100000000100000007083f434413420d34442e051e3c2b0170');
INSERT INTO public.game VALUES (1, 15, 0, '\x0000fa000f000000020000003a40162a433002372f131e410d07141c70');
INSERT INTO public.game VALUES (1, 16, 1, '\x0001fa00130000000100000013442a1430110a4424312632282f0f2b1e1b1970');
INSERT INTO public.game VALUES (1, 17, 0, '\x0000fa0017000000050000004415413414200b3d0501220a3d2c142f41181e434104195b2c696870');
INSERT INTO public.game VALUES (1, 18, 1, '\x0001fa0010000000010000001f1c1e120223243a442c3d113418411670');
INSERT INTO public.game VALUES (1, 19, 0, '\x0000fa001d00000005000000150f412a2433430d243017362f111a140f3f3944033b181b2007230e395c66693070');
INSERT INTO public.game VALUES (1, 20, 1, '\x0001fa0011000000010000002b081a38353917120b1f30443f013b3c2570');
INSERT INTO public.game VALUES (1, 21, 0, '\x0000fa0011000000020000001b3044121208373b33310c11263e0f41356870');
INSERT INTO public.game VALUES (1, 22, 1, '\x0001fa000f000000010000003241441c0b3e3b0526114037043c3870');
INSERT INTO public.game VALUES (2, 1, 1, '\x0001fa003c000000110000000f0b3c41190c0a12394330310311363f3f0c422e083b42052d420f433b16413a38350b41293b2a06321b0223202f1d082c38433e372f152e31442b415d69512518616469035b61696569616669');
INSERT INTO public.game VALUES (2, 2, 0, '\x0000fa00490000002200000024413e2e0e0e0c3f393b413f2a0f0b421d163a29262e25091f3e34440b18252b4141123d333844283d0c1101433842332c4101421a1e2b374436052a4320303c200d19440b431f041c5a695b6969686a121440405614695c69313d303c5256575c696965692b5d62696269');
INSERT INTO public.game VALUES (2, 3, 0, '\x00002f003000000028000000073c211f223e2b2c27413341273f2e3d0f0a4144254401140213101c34160d322d410d250e23082f0e140f0633243a0b07333d2e332d695a695d5d695456686c313e28192b5769445a691301133f686a69061541692f3031');
INSERT INTO public.game VALUES (2, 4, 1, '\x0001fa002e000000140000002e1c1304012c210b1f0a18442f13411c244216092441374341252f2914410f333c140e0a26274335313911030d3604686a1110012d3e28192b5f690f5c5c66694170');
INSERT INTO public.game VALUES (2, 5, 1, '\x0001fa002d000000150000000811102b0e3c3a13203b433903091a1c0c363a1c322a201205073d2641410b410d1b223e2d272344021f422a44525351546928176928121416646903095d2c2c5d69');
INSERT INTO public.game VALUES (2, 6, 0, '\x0000fa00240000000700000018253c30404340443f1d32263730412d39421744031114060b162827163d1c41320d362c54584242696569');
INSERT INTO public.game VALUES (2, 7, 0, '\x0000fa00240000000d000000281b30073c3c0f100806220123044201210e441a3d2b2d37142e0d1d09421829351b123e1516426936695f690701041370');
INSERT INTO public.game VALUES (2, 8, 1, '\x0001fa00320000001c000000040533432914221e2b0b2c3f1b2d38422d30191510351a41034144190c21293e442b282a130d373c27411209343f3b443d2c45576469045b5b42693f13686a11272a1b18250f0319261a5f691670');
INSERT INTO public.game VALUES (2, 9, 1, '\x000144013e00000039000000230a2c353b3b1624192b3d4414301a031e0234440f1e0b3d333c26231a03053e373a2f44073809012e061b31383940212e2839434441291844411227354310686b1a2a1c2569686a03156969032f3d2f3e694142693046555226686a07060111534b56402a692753476943694c69514969586969666932');
INSERT INTO public.game VALUES (2, 10, 1, '\x0001fa00320000000e0000001617151c44371e0b380606174143412b072d2b30272d42103b4001443d04190b340a2e1426432d3b4125250b110f39272030686a690169686b1c5a1669666469');
INSERT INTO public.game VALUES (2, 11, 1, '\x0001fa00270000000c0000001a2132022a0d3d433f170b05243101423a0c1c25080b1213392b4144411b143e0f33361f281d371305696164691169155b5b69');
INSERT INTO public.game VALUES (2, 12, 1, '\x0001fa00740000005a000000221a3739081d3b01442c3d1841341d3f120b381c0b40444233350614413a27291c353d1938084430411e0a0f1c24252a2a1d412c2e153a0c2f030e412d250121073b3443183602051732143931230f420d41440944431024441f32433c1f20332d432d2f0f3c3e281b09422c191a051203131b1e26686a015a6911534946514c1f283e69686d5529691a5f6909694c554769686a0969155a5a4269332e3b25282a69141106031012281b4731695d6952523c3f29696469070201691541693e402f5a5f69135d1669686a67646769');
INSERT INTO public.game VALUES (3, 1, 1, '\x0001fa00510000002c0000000f44323e3b1b0d0d41091208212b351b351e0b44433b3c0f34302e3d393b1702202341061a15122d1c41261107410e2f3a37340b0802421a2c1f4444333d1f161631360c4241011f043a42242804233f40686d5356445b6927695369546946686b181d66693d272a695c695a2c5a69130769686b281802691269626069');
INSERT INTO public.game VALUES (3, 2, 1, '\x0001fa00a1000000780000002b331d06074444412044050f41121f2c411044161e414440013c3a1b0f1c0d413d2f1d1d23183b3f21382f0334233d13273b093d3b1b1627440344023c0c2c37363233053c0b1c2207302f0f3640084441250e2919311543262a4101303e1e290b3a38243f243708042c1315341031430a17111c0c1a280d421128221941392d2b0a1426183e022d0943420b0c2d0d251739432a201f061a4204123f0e1435421b06686a5a5a2c58695c692d2f686c686c686d455352465c69414169156913686d686d4b694855292969285444692e3d333e126907073369426969686b691b5c586948452f5d65692a5643010a11020a4b49694301030403141115426932656917283e121005315a69690213693f6169363f61693f31666569');
INSERT INTO public.game VALUES (3, 3, 1, '\x0001fa0059000000370000000e043b0243192a07441d1f262b411a28430b24380914420d42122e362d181644403c422f38181021313c1c044432440b0c1d3007400a3f2e2025443f43010a41341c413e0b3a053544372611271f010d330c1142151641270d2529676953694832403c300407020f1469686a690411133f35201a28185a58694b5466695f64690111686a070117282b5741585a5a5f69');
INSERT INTO public.game VALUES (3, 4, 0, '\x0000fa007400000043000000102b2c22081b39391004311b1a1c3d1f0b3444012b2b01182335110942432d232a162d1c062d152e08190d0c13171b3e02143a022e3c181e0342171d0f3b253f120c0605440d3d3f1d12372941302c2f22430e191e430b2705141f2833382542071141090432442f3c2127411c240b0c0f2c2636515169686c2e3d272826273d3e693d692f69626943010f01676969566952476954695f69030416166906050a1302691802695d69553f13291869646969626469055b69');
INSERT INTO public.game VALUES (3, 5, 0, '\x00000200160000000f000000350d122931443d010c33071b0d32132a0f083c21192d182769253b2d011313693f55544468');
INSERT INTO public.game VALUES (3, 6, 0, '\x0000fa0022000000060000000904283c423d3b4142433f1b012d1a2e3315251f201910112c17230f0941073a263b625f69016569');
INSERT INTO public.game VALUES (4, 1, 1, '\x0001fa00410000001b00000029413339372044343f0f2f330213171d32044307141d013c0d371d26210b412b442b291b4344061c183139122f251e133f3621221a3643073c2d2c0f283212443d2c695a69020107041a192929686a6911695a691329646969646469');
INSERT INTO public.game VALUES (4, 2, 0, '\x0000fa0043000000240000002631412b131b443d2341262d06153a2c2c281944052f052d223741213b120b2e173e0c343f02302743202b163c10033e0d2e2a3b0f1b071516393c103f2d0f4429032b435a6906322f191b255a69686a69123e353d271d18690205696469691516422c691c1b70');
INSERT INTO public.game VALUES (4, 3, 0, '\x0000fa002300000005000000163542410c0f43063a432b3144032f04321f38131d30201d0f2d4102302c2141263d3c1215646469');
INSERT INTO public.game VALUES (4, 4, 0, '\x0000fa0033000000190000003d02053c2f0f0b1815420c203c261a3f433c3f0106250b060f244103253d1b051c072b341209391b111b14293003081737120e6964690201060506111515412c691b051112545457575a5f69');
INSERT INTO public.game VALUES (4, 5, 0, '\x0000fa00390000001a0000001e13034123342109220b43321d3a2f0f06272d05074208360e1c3b433d3d263941131127412808021f182a070f443037120b400c0b013c142e030f5a69116469695a69055a6907020a142a191719285f696469');
INSERT INTO public.game VALUES (4, 6, 0, '\x0000fa0034000000100000000b060c2d254110381106433f2a2f1c171d02383b41243229153424443f191543410536423d2c342d400f141607311c18232a183e5a1664690602695f6469050706155770');
INSERT INTO public.game VALUES (4, 7, 0, '\x00000c001b0000001400000036192f2f41142227342a4126291944400e2b052d15370534351c1d5a695a6905471b251a2829253b2e323f33494648');
INSERT INTO public.game VALUES (4, 8, 1, '\x0001fa002600000006000000171015190d2033421d2d4429411e3d0f423e383d0c04442b2d3b1e3906324128301a3b244124455a5f69686a');
INSERT INTO public.game VALUES (4, 9, 0, '\x0000fa00240000001700000007172c444141340c2b313b3d3f2e3b3c2e113644400742111e201d2801442d06400b2c241d69686a12695f6969686a69113d40693e6930363e3f55');
INSERT INTO public.goal VALUES (3, 0, 5, 20, 7);
INSERT INTO public.goal VALUES (3, 1, 1, 90, 3);
INSERT INTO public.measurement VALUES (3, 0, false, 0, 0, 0, 0, '[]', NULL, NULL, NULL, 0);
INSERT INTO public.measurement VALUES (2, 0, false, 24, 20, 0, 0, '[13, 0, 0, 0]', true, NULL, NULL, 0.7568313979863888);
INSERT INTO public.measurement VALUES (3, 1, true, 26, 7, 0, 0, '[24, 0, 0, 0]', false, NULL, NULL, 7.6072287280112505);
INSERT INTO public.measurement VALUES (1, 0, false, 30, 21, 0, 0, '[13, 0, 0, 0]', true, NULL, NULL, 0.8656265799836547);
INSERT INTO public.measurement VALUES (2, 1, false, 42, 21, 0, 0, '[37, 0, 0, 0]', false, NULL, NULL, 1.1619433850391943);
INSERT INTO public.measurement VALUES (1, 1, false, 26, 7, 0, 0, '[13, 0, 0, 0]', false, NULL, NULL, 0.606585172979976);
INSERT INTO public.measurement VALUES (3, 0, true, 46, 24, 0, 0, '[43, 0, 0, 0]', true, NULL, NULL, 12.911649815028795);
INSERT INTO public.node VALUES (1, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (2, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (0, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (4, 'vm (127.0.0.1)', 1, 1);
INSERT INTO public.participation VALUES (3, 2, NULL, 2, false, false);
INSERT INTO public.participation VALUES (3, 3, NULL, 2, false, false);
INSERT INTO public.participation VALUES (3, 1, 2, 1, false, false);
INSERT INTO public.rating VALUES (1, 0, 1636.407733035651, 1507.7953601631211, 1765.020105908181, 1, 1);
INSERT INTO public.rating VALUES (1, 1, 1363.592266964349, 1234.979894091819, 1492.2046398368789, 2, 2);
INSERT INTO public.rating VALUES (2, 0, 1229.334297986013, 873.7932911454056, 1584.8753048266205, 1, 3);
INSERT INTO public.rating VALUES (2, 1, 1229.334297986013, 873.7932911454056, 1584.8753048266205, 1, 3);
INSERT INTO public.rating VALUES (2, 2, 1500, 1500, 1500, 1, 3);
INSERT INTO public.rating VALUES (3, 4, 1500, 1268.741700111958, 1731.258299888042, 1, 2);
INSERT INTO public.rating VALUES (3, 5, 1500, 1268.741700111958, 1731.258299888042, 1, 2);
INSERT INTO public.seat VALUES (1, 1, 0, 1, false, 0, 0, 1, 6);
INSERT INTO public.seat VALUES (1, 1, 1, 0, true, 250, 1, 0, 5);
INSERT INTO public.seat VALUES (1, 2, 0, 0, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (1, 2, 1, 1, true, 150, 0, 0, 7);
INSERT INTO public.seat VALUES (1, 3, 0, 1, true, 250, 1, 0, 4);
INSERT INTO public.seat VALUES (1, 3, 1, 0, false, 0, 0, 1, 3);
INSERT INTO public.seat VALUES (1, 4, 0, 0, true, 250, 1, 0, 7);
INSERT INTO public.seat VALUES (1, 4, 1, 1, false, 0, 0, 1, 8);
INSERT INTO public.seat VALUES (1, 5, 0, 1, false, 0, 0, 0, 7);
INSERT INTO public.seat VALUES (1, 5, 1, 0, true, 250, 0, 0, 6);
INSERT INTO public.seat VALUES (1, 6, 0, 0, true, 250, 0, 0, 6);
INSERT INTO public.seat VALUES (1, 6, 1, 1, false, 0, 0, 0, 8);
INSERT INTO public.seat VALUES (1, 7, 0, 1, false, 0, 0, 1, 4);
INSERT INTO public.seat VALUES (1, 7, 1, 0, true, 250, 1, 0, 3);
INSERT INTO public.seat VALUES (1, 8, 0, 0, true, 244, 0, 0, 6);
INSERT INTO public.seat VALUES (1, 8, 1, 1, false, 0, 0, 0, 8);
INSERT INTO public.seat VALUES (1, 9, 0, 1, false, 0, 0, 0, 7);
INSERT INTO public.seat VALUES (1, 9, 1, 0, true, 134, 0, 0, 6);
INSERT INTO public.seat VALUES (1, 10, 0, 0, true, 250, 1, 0, 4);
INSERT INTO public.seat VALUES (1, 10, 1, 1, false, 0, 0, 1, 4);
INSERT INTO public.seat VALUES (1, 11, 0, 1, false, 0, 0, 0, 3);
INSERT INTO public.seat VALUES (1, 11, 1, 0, true, 139, 0, 0, 2);
INSERT INTO public.seat VALUES (1, 12, 0, 0, true, 250, 1, 0, 9);
INSERT INTO public.seat VALUES (1, 12, 1, 1, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (1, 13, 0, 0, true, 250, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 13, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 14, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 14, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (1, 15, 0, 0, true, 250, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 15, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 16, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 16, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (1, 17, 0, 0, true, 250, 0, 0, 3);
INSERT INTO public.seat VALUES (1, 17, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 18, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 18, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (1, 19, 0, 0, true, 250, 0, 0, 3);
INSERT INTO public.seat VALUES (1, 19, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 20, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 20, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (1, 21, 0, 0, true, 250, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 21, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 22, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 22, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (2, 1, 0, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (2, 1, 1, 2, true, 250, 1, 0, 4);
INSERT INTO public.seat VALUES (2, 2, 0, 2, true, 250, 1, 0, 14);
INSERT INTO public.seat VALUES (2, 2, 1, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (2, 3, 0, 2, true, 47, 0, 0, 15);
INSERT INTO public.seat VALUES (2, 3, 1, 1, false, 0, 0, 0, 12);
INSERT INTO public.seat VALUES (2, 4, 0, 1, false, 0, 0, 0, 8);
INSERT INTO public.seat VALUES (2, 4, 1, 2, true, 250, 0, 0, 8);
INSERT INTO public.seat VALUES (2, 5, 0, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (2, 5, 1, 2, true, 250, 1, 0, 6);
INSERT INTO public.seat VALUES (2, 6, 0, 2, true, 250, 1, 0, 4);
INSERT INTO public.seat VALUES (2, 6, 1, 0, false, 0, 0, 1, 1);
INSERT INTO public.seat VALUES (2, 7, 0, 2, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (2, 7, 1, 1, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (2, 8, 0, 1, false, 0, 0, 0, 10);
INSERT INTO public.seat VALUES (2, 8, 1, 2, true, 250, 0, 0, 13);
INSERT INTO public.seat VALUES (2, 9, 0, 0, false, 0, 0, 0, 14);
INSERT INTO public.seat VALUES (2, 9, 1, 2, true, 324, 0, 0, 12);
INSERT INTO public.seat VALUES (2, 10, 0, 2, false, 0, 0, 1, 5);
INSERT INTO public.seat VALUES (2, 10, 1, 0, true, 250, 1, 0, 4);
INSERT INTO public.seat VALUES (2, 11, 0, 2, false, 0, 0, 1, 4);
INSERT INTO public.seat VALUES (2, 11, 1, 1, true, 250, 1, 0, 2);
INSERT INTO public.seat VALUES (2, 12, 0, 1, false, 0, 0, 1, 24);
INSERT INTO public.seat VALUES (2, 12, 1, 2, true, 250, 1, 0, 30);
INSERT INTO public.seat VALUES (3, 1, 0, 4, false, 0, 0, 1, 10);
INSERT INTO public.seat VALUES (3, 1, 1, 3, true, 250, 1, 0, 14);
INSERT INTO public.seat VALUES (3, 2, 0, 3, false, 0, 0, 1, 40);
INSERT INTO public.seat VALUES (3, 2, 1, 4, true, 250, 1, 0, 34);
INSERT INTO public.seat VALUES (3, 3, 0, 3, false, 0, 0, 1, 17);
INSERT INTO public.seat VALUES (3, 3, 1, 5, true, 250, 1, 0, 23);
INSERT INTO public.seat VALUES (3, 4, 0, 5, true, 250, 1, 0, 14);
INSERT INTO public.seat VALUES (3, 4, 1, 3, false, 0, 0, 1, 18);
INSERT INTO public.seat VALUES (3, 5, 0, 5, true, 2, 0, 0, 5);
INSERT INTO public.seat VALUES (3, 5, 1, 4, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (3, 6, 0, 4, true, 250, 1, 0, 2);
INSERT INTO public.seat VALUES (3, 6, 1, 5, false, 0, 0, 1, 2);
INSERT INTO public.seat VALUES (4, 1, 0, 1, false, 0, 0, 1, 10);
INSERT INTO public.seat VALUES (4, 1, 1, 0, true, 250, 1, 0, 7);
INSERT INTO public.seat VALUES (4, 2, 0, 0, true, 250, 0, 0, 11);
INSERT INTO public.seat VALUES (4, 2, 1, 1, false, 0, 0, 0, 11);
INSERT INTO public.seat VALUES (4, 3, 0, 1, true, 250, 1, 0, 3);
INSERT INTO public.seat VALUES (4, 3, 1, 0, false, 0, 0, 1, 1);
INSERT INTO public.seat VALUES (4, 4, 0, 0, true, 250, 1, 0, 14);
INSERT INTO public.seat VALUES (4, 4, 1, 1, false, 0, 0, 1, 6);
INSERT INTO public.seat VALUES (4, 5, 0, 1, true, 250, 1, 0, 9);
INSERT INTO public.seat VALUES (4, 5, 1, 0, false, 0, 0, 1, 10);
INSERT INTO public.seat VALUES (4, 6, 0, 0, true, 250, 0, 0, 7);
INSERT INTO public.seat VALUES (4, 6, 1, 1, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (4, 7, 0, 1, true, 12, 0, 0, 6);
INSERT INTO public.seat VALUES (4, 7, 1, 0, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (4, 8, 0, 0, false, 0, 0, 1, 1);
INSERT INTO public.seat VALUES (4, 8, 1, 1, true, 250, 1, 0, 2);
INSERT INTO public.seat VALUES (4, 9, 0, 1, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 9, 1, 0, false, 0, 0, 0, 5);
INSERT INTO public.stage VALUES (1, 1, 'final', '[12]', 0, 1, 36, 36, 'e4f8c8dd633710ea5e09016ce1addf39b3f6e3fa79d7794c88e4cbe5e0449a16', '2026-12-30 19:25:19.67455+09', NULL, '2026-12-30 19:25:08.693917+09', NULL, '2026-12-30 19:25:20.154417+09', false, false);
INSERT INTO public.stage VALUES (2, 1, 'final', '[6]', 0, 1, 12, 12, '7021da7e0f18730835d11d23734e2490aacea48ec3cf350713676646893c2905', '2026-12-30 19:25:30.50464+09', NULL, '2026-12-30 19:25:22.815889+09', NULL, '2026-12-30 19:25:30.734845+09', false, false);
INSERT INTO public.stage VALUES (3, 1, 'final', '[2]', 0, 1, 6, 6, '8931a3418d8ed4a0dc424b2918c5f604d17ac9832c1aebdf2184d830b0b69f4e', '2026-12-30 19:26:26.857939+09', NULL, '2026-12-30 19:26:50.224419+09', NULL, '2026-12-30 19:26:53.286611+09', false, false);
INSERT INTO public.stage VALUES (4, 1, 'final', '[150]', 0, 1, 150, 9, 'b9557e37b7dc0ae8f15b5d2c5f70f4a26402bea9eeeb32884f9c8d89aa3d3a20', '2026-12-30 19:27:21.986003+09', NULL, '2026-12-30 19:27:03.744192+09', NULL, '2026-12-30 19:27:23.596095+09', false, false);
INSERT INTO public.submission VALUES (1, 3, 0, '2026-12-30 19:25:36.807131+09', true, 'random', 'random', 'accepted', NULL, 0, 5, 0.0009508291284594004, NULL, NULL, NULL, NULL, 0, NULL, '{"bot_file": null, "bot_class": null, "warnings": []}', true, NULL, true);
INSERT INTO public.submission VALUES (2, 3, 1, '2026-12-30 19:25:37.21843+09', true, 'greedy', 'greedy', 'accepted', NULL, 0, 1, 0.0010335980257364914, NULL, NULL, NULL, NULL, 0, NULL, '{"bot_file": null, "bot_class": null, "warnings": []}', true, NULL, true);
INSERT INTO public.submission VALUES (3, 3, 2, '2026-12-30 19:25:45.113709+09', true, 'slow.py', NULL, 'accepted', NULL, 0, 6, 0.2761426286665988, NULL, NULL, NULL, 1, 0, NULL, '{"bot_file": "slow.py", "bot_class": "Mine", "warnings": []}', true, NULL, false);
INSERT INTO public.tally VALUES (1, 2, 1, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tally VALUES (1, 2, 2, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tally VALUES (1, 0, 0, 12, 10, 2267, 534313, 5, 1, 62);
INSERT INTO public.tally VALUES (1, 0, 1, 12, 2, 400, 85000, 1, 5, 73);
INSERT INTO public.tally VALUES (1, 1, 0, 10, 10, 2500, 625000, 0, 0, 9);
INSERT INTO public.tally VALUES (1, 1, 2, 10, 0, 0, 0, 0, 0, 10);
INSERT INTO public.tally VALUES (2, 0, 0, 6, 1, 250, 62500, 1, 4, 40);
INSERT INTO public.tally VALUES (2, 0, 2, 6, 5, 1324, 354976, 4, 1, 45);
INSERT INTO public.tally VALUES (2, 1, 1, 6, 1, 250, 62500, 1, 1, 61);
INSERT INTO public.tally VALUES (2, 1, 2, 6, 5, 1047, 252209, 1, 1, 74);
INSERT INTO public.tally VALUES (3, 0, 3, 2, 1, 250, 62500, 1, 1, 54);
INSERT INTO public.tally VALUES (3, 0, 4, 2, 1, 250, 62500, 1, 1, 44);
INSERT INTO public.tally VALUES (3, 1, 3, 2, 0, 0, 0, 0, 2, 35);
INSERT INTO public.tally VALUES (3, 1, 5, 2, 2, 500, 125000, 2, 0, 37);
INSERT INTO public.tally VALUES (3, 2, 4, 2, 1, 250, 62500, 1, 0, 7);
INSERT INTO public.tally VALUES (3, 2, 5, 2, 1, 2, 4, 0, 1, 7);
INSERT INTO public.tally VALUES (4, 0, 0, 9, 4, 1000, 250000, 2, 3, 61);
INSERT INTO public.tally VALUES (4, 0, 1, 9, 5, 1012, 250144, 3, 2, 56);
INSERT INTO public.team VALUES (1, 'default', 'A');
INSERT INTO public.team VALUES (2, 'default', 'B');
INSERT INTO public.tournament VALUES (1, 'finished', 'finished', 2, '{"games": 12, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 42, "podium": null, "margin": 10.0, "absent": []}', '277802616617851973782045126808966584574', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 19:25:19.593368+09', '2026-12-30 19:25:20.175682+09', '16e2a7a1fa860f75f0d5b2e43154dcb9f018ec54d2febc9538ba349113454c2e', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (2, 'sweep', 'finished', 2, '{"games": 6, "precision": null, "max_games": 10000000, "against": [2], "anchor": 2, "leg": 2, "podium": null, "margin": 10.0, "absent": []}', '235864227137881738179005017553045921735', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 19:25:30.457217+09', '2026-12-30 19:25:30.75396+09', 'f1e969f626d523029160e22ba775368a3c2aed032c472d3e923c7cc953f5514d', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (4, 'stopped', 'stopped', 2, '{"games": 150, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 240, "podium": null, "margin": 10.0, "absent": []}', '325079653019755826724581262380783671060', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 19:27:21.90238+09', NULL, '257bf459f37550ef048c50c4d429decc7ae7c3e5557c0f1ebcca9769404d59ba', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (3, 'contest', 'finished', 2, '{"games": 2, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 2, "podium": null, "margin": 10.0, "absent": []}', '107496788682160027300752063324239134539', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 19:25:32.338791+09', '2026-12-30 19:26:54.2281+09', '5522a532000135f36f6db4fa90f7e95b131ee8d1988f8cd523c8cb085ed3752d', true, false, false, 8, 0, 43200);
SELECT pg_catalog.setval('public.account_id_seq', 3, true);
SELECT pg_catalog.setval('public.action_id_seq', 14, true);
SELECT pg_catalog.setval('public.bot_id_seq', 7, true);
SELECT pg_catalog.setval('public.bot_version_id_seq', 7, true);
SELECT pg_catalog.setval('public.disqualification_id_seq', 1, true);
SELECT pg_catalog.setval('public.lti_assignment_id_seq', 1, false);
SELECT pg_catalog.setval('public.lti_key_id_seq', 1, false);
SELECT pg_catalog.setval('public.lti_person_id_seq', 1, false);
SELECT pg_catalog.setval('public.submission_id_seq', 3, true);
SELECT pg_catalog.setval('public.team_id_seq', 2, true);
SELECT pg_catalog.setval('public.tournament_id_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT pk_account PRIMARY KEY (id);
ALTER TABLE ONLY public.action
    ADD CONSTRAINT pk_action PRIMARY KEY (id);
ALTER TABLE ONLY public.bot
    ADD CONSTRAINT pk_bot PRIMARY KEY (id);
ALTER TABLE ONLY public.bot_version
    ADD CONSTRAINT pk_bot_version PRIMARY KEY (id);
ALTER TABLE ONLY public.bundle
    ADD CONSTRAINT pk_bundle PRIMARY KEY (hash);
ALTER TABLE ONLY public.bundle_file
    ADD CONSTRAINT pk_bundle_file PRIMARY KEY (bundle_hash, path);
ALTER TABLE ONLY public.competitor
    ADD CONSTRAINT pk_competitor PRIMARY KEY (tournament_id, competitor);
ALTER TABLE ONLY public.contest
    ADD CONSTRAINT pk_contest PRIMARY KEY (tournament_id);
ALTER TABLE ONLY public.course
    ADD CONSTRAINT pk_course PRIMARY KEY (name);
ALTER TABLE ONLY public.disqualification
    ADD CONSTRAINT pk_disqualification PRIMARY KEY (id);
ALTER TABLE ONLY public.draft
    ADD CONSTRAINT pk_draft PRIMARY KEY (id);
ALTER TABLE ONLY public.entry
    ADD CONSTRAINT pk_entry PRIMARY KEY (tournament_id, entry);
ALTER TABLE ONLY public.extension
    ADD CONSTRAINT pk_extension PRIMARY KEY (tournament_id, account_id, ranks);
ALTER TABLE ONLY public.fault
    ADD CONSTRAINT pk_fault PRIMARY KEY (tournament_id, game, seat);
ALTER TABLE ONLY public.file
    ADD CONSTRAINT pk_file PRIMARY KEY (hash);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT pk_game PRIMARY KEY (tournament_id, game);
ALTER TABLE ONLY public.goal
    ADD CONSTRAINT pk_goal PRIMARY KEY (tournament_id, goal);
ALTER TABLE ONLY public.hand_in
    ADD CONSTRAINT pk_hand_in PRIMARY KEY (tournament_id, number);
ALTER TABLE ONLY public.lti_assignment
    ADD CONSTRAINT pk_lti_assignment PRIMARY KEY (id);
ALTER TABLE ONLY public.lti_course
    ADD CONSTRAINT pk_lti_course PRIMARY KEY (course);
ALTER TABLE ONLY public.lti_key
    ADD CONSTRAINT pk_lti_key PRIMARY KEY (id);
ALTER TABLE ONLY public.lti_person
    ADD CONSTRAINT pk_lti_person PRIMARY KEY (id);
ALTER TABLE ONLY public.lti_platform
    ADD CONSTRAINT pk_lti_platform PRIMARY KEY (name);
ALTER TABLE ONLY public.lti_score
    ADD CONSTRAINT pk_lti_score PRIMARY KEY (assignment_id, person_id);
ALTER TABLE ONLY public.measurement
    ADD CONSTRAINT pk_measurement PRIMARY KEY (submission_id, goal, graded);
ALTER TABLE ONLY public.node
    ADD CONSTRAINT pk_node PRIMARY KEY (runner, name);
ALTER TABLE ONLY public.participation
    ADD CONSTRAINT pk_participation PRIMARY KEY (tournament_id, account_id);
ALTER TABLE ONLY public.rating
    ADD CONSTRAINT pk_rating PRIMARY KEY (tournament_id, entry);
ALTER TABLE ONLY public.ruled
    ADD CONSTRAINT pk_ruled PRIMARY KEY (ruling_id, account_id);
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT pk_seat PRIMARY KEY (tournament_id, game, seat);
ALTER TABLE ONLY public.sign_in
    ADD CONSTRAINT pk_sign_in PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.stage
    ADD CONSTRAINT pk_stage PRIMARY KEY (tournament_id, stage);
ALTER TABLE ONLY public.submission
    ADD CONSTRAINT pk_submission PRIMARY KEY (id);
ALTER TABLE ONLY public.tally
    ADD CONSTRAINT pk_tally PRIMARY KEY (tournament_id, table_number, entry);
ALTER TABLE ONLY public.team
    ADD CONSTRAINT pk_team PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT pk_tournament PRIMARY KEY (id);
ALTER TABLE ONLY public.tryout
    ADD CONSTRAINT pk_tryout PRIMARY KEY (id);
ALTER TABLE ONLY public.tryout_game
    ADD CONSTRAINT pk_tryout_game PRIMARY KEY (tryout_id, number);
ALTER TABLE ONLY public.upload
    ADD CONSTRAINT pk_upload PRIMARY KEY (submission_id);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT uq_account_course_name UNIQUE (course, name);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT uq_account_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.bot
    ADD CONSTRAINT uq_bot_name UNIQUE (name);
ALTER TABLE ONLY public.bot_version
    ADD CONSTRAINT uq_bot_version_bot_id_version UNIQUE (bot_id, version);
ALTER TABLE ONLY public.lti_assignment
    ADD CONSTRAINT uq_lti_assignment_course_line_item UNIQUE (course, line_item);
ALTER TABLE ONLY public.lti_course
    ADD CONSTRAINT uq_lti_course_platform_name_deployment_context UNIQUE (platform_name, deployment, context);
ALTER TABLE ONLY public.lti_person
    ADD CONSTRAINT uq_lti_person_account_id UNIQUE (account_id);
ALTER TABLE ONLY public.lti_person
    ADD CONSTRAINT uq_lti_person_course_subject_is_staff UNIQUE (course, subject, is_staff);
ALTER TABLE ONLY public.lti_platform
    ADD CONSTRAINT uq_lti_platform_issuer_client_id UNIQUE (issuer, client_id);
ALTER TABLE ONLY public.team
    ADD CONSTRAINT uq_team_course_name UNIQUE (course, name);
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT uq_tournament_name UNIQUE (name);
CREATE INDEX ix_bundle_file_file_hash ON public.bundle_file USING btree (file_hash);
CREATE INDEX ix_draft_account_id ON public.draft USING btree (account_id);
CREATE INDEX ix_seat_tournament_id_entry_game ON public.seat USING btree (tournament_id, entry, game);
CREATE INDEX ix_submission_status ON public.submission USING btree (status);
CREATE INDEX ix_submission_tournament_id_competitor ON public.submission USING btree (tournament_id, competitor);
CREATE INDEX ix_tally_tournament_id_entry ON public.tally USING btree (tournament_id, entry);
CREATE INDEX ix_tryout_account_id ON public.tryout USING btree (account_id);
CREATE INDEX ix_tryout_status ON public.tryout USING btree (status);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT fk_account_course FOREIGN KEY (course) REFERENCES public.course(name);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT fk_account_team FOREIGN KEY (team_id) REFERENCES public.team(id);
ALTER TABLE ONLY public.action
    ADD CONSTRAINT fk_action_course FOREIGN KEY (course) REFERENCES public.course(name);
ALTER TABLE ONLY public.bot_version
    ADD CONSTRAINT fk_bot_version_bot FOREIGN KEY (bot_id) REFERENCES public.bot(id);
ALTER TABLE ONLY public.bot_version
    ADD CONSTRAINT fk_bot_version_bundle FOREIGN KEY (bundle_hash) REFERENCES public.bundle(hash);
ALTER TABLE ONLY public.bundle_file
    ADD CONSTRAINT fk_bundle_file_bundle FOREIGN KEY (bundle_hash) REFERENCES public.bundle(hash);
ALTER TABLE ONLY public.bundle_file
    ADD CONSTRAINT fk_bundle_file_file FOREIGN KEY (file_hash) REFERENCES public.file(hash);
ALTER TABLE ONLY public.competitor
    ADD CONSTRAINT fk_competitor_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.contest
    ADD CONSTRAINT fk_contest_course FOREIGN KEY (course) REFERENCES public.course(name);
ALTER TABLE ONLY public.contest
    ADD CONSTRAINT fk_contest_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.disqualification
    ADD CONSTRAINT fk_disqualification_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.draft
    ADD CONSTRAINT fk_draft_account FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draft
    ADD CONSTRAINT fk_draft_contest FOREIGN KEY (tournament_id) REFERENCES public.contest(tournament_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entry
    ADD CONSTRAINT fk_entry_bot_version FOREIGN KEY (version_id) REFERENCES public.bot_version(id);
ALTER TABLE ONLY public.entry
    ADD CONSTRAINT fk_entry_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.extension
    ADD CONSTRAINT fk_extension_account FOREIGN KEY (account_id) REFERENCES public.account(id);
ALTER TABLE ONLY public.extension
    ADD CONSTRAINT fk_extension_contest FOREIGN KEY (tournament_id) REFERENCES public.contest(tournament_id);
ALTER TABLE ONLY public.fault
    ADD CONSTRAINT fk_fault_seat FOREIGN KEY (tournament_id, game, seat) REFERENCES public.seat(tournament_id, game, seat);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT fk_game_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.goal
    ADD CONSTRAINT fk_goal_bot_version FOREIGN KEY (version_id) REFERENCES public.bot_version(id);
ALTER TABLE ONLY public.goal
    ADD CONSTRAINT fk_goal_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.hand_in
    ADD CONSTRAINT fk_hand_in_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.lti_assignment
    ADD CONSTRAINT fk_lti_assignment_contest FOREIGN KEY (tournament_id) REFERENCES public.contest(tournament_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_assignment
    ADD CONSTRAINT fk_lti_assignment_lti_course FOREIGN KEY (course) REFERENCES public.lti_course(course) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_course
    ADD CONSTRAINT fk_lti_course_course FOREIGN KEY (course) REFERENCES public.course(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_course
    ADD CONSTRAINT fk_lti_course_lti_platform FOREIGN KEY (platform_name) REFERENCES public.lti_platform(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_person
    ADD CONSTRAINT fk_lti_person_account FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_person
    ADD CONSTRAINT fk_lti_person_lti_course FOREIGN KEY (course) REFERENCES public.lti_course(course) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_score
    ADD CONSTRAINT fk_lti_score_lti_assignment FOREIGN KEY (assignment_id) REFERENCES public.lti_assignment(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lti_score
    ADD CONSTRAINT fk_lti_score_lti_person FOREIGN KEY (person_id) REFERENCES public.lti_person(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.measurement
    ADD CONSTRAINT fk_measurement_submission FOREIGN KEY (submission_id) REFERENCES public.submission(id);
ALTER TABLE ONLY public.participation
    ADD CONSTRAINT fk_participation_account FOREIGN KEY (account_id) REFERENCES public.account(id);
ALTER TABLE ONLY public.participation
    ADD CONSTRAINT fk_participation_competitor FOREIGN KEY (tournament_id, competitor) REFERENCES public.competitor(tournament_id, competitor);
ALTER TABLE ONLY public.participation
    ADD CONSTRAINT fk_participation_contest FOREIGN KEY (tournament_id) REFERENCES public.contest(tournament_id);
ALTER TABLE ONLY public.participation
    ADD CONSTRAINT fk_participation_team FOREIGN KEY (team_id) REFERENCES public.team(id);
ALTER TABLE ONLY public.rating
    ADD CONSTRAINT fk_rating_entry FOREIGN KEY (tournament_id, entry) REFERENCES public.entry(tournament_id, entry);
ALTER TABLE ONLY public.ruled
    ADD CONSTRAINT fk_ruled_account FOREIGN KEY (account_id) REFERENCES public.account(id);
ALTER TABLE ONLY public.ruled
    ADD CONSTRAINT fk_ruled_disqualification FOREIGN KEY (ruling_id) REFERENCES public.disqualification(id);
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT fk_seat_entry FOREIGN KEY (tournament_id, entry) REFERENCES public.entry(tournament_id, entry);
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT fk_seat_game FOREIGN KEY (tournament_id, game) REFERENCES public.game(tournament_id, game);
ALTER TABLE ONLY public.sign_in
    ADD CONSTRAINT fk_sign_in_account FOREIGN KEY (account_id) REFERENCES public.account(id);
ALTER TABLE ONLY public.stage
    ADD CONSTRAINT fk_stage_tournament FOREIGN KEY (tournament_id) REFERENCES public.tournament(id);
ALTER TABLE ONLY public.submission
    ADD CONSTRAINT fk_submission_account FOREIGN KEY (account_id) REFERENCES public.account(id);
ALTER TABLE ONLY public.submission
    ADD CONSTRAINT fk_submission_bot_version FOREIGN KEY (version_id) REFERENCES public.bot_version(id);
ALTER TABLE ONLY public.submission
    ADD CONSTRAINT fk_submission_competitor FOREIGN KEY (tournament_id, competitor) REFERENCES public.competitor(tournament_id, competitor);
ALTER TABLE ONLY public.tally
    ADD CONSTRAINT fk_tally_entry FOREIGN KEY (tournament_id, entry) REFERENCES public.entry(tournament_id, entry);
ALTER TABLE ONLY public.team
    ADD CONSTRAINT fk_team_course FOREIGN KEY (course) REFERENCES public.course(name);
ALTER TABLE ONLY public.tryout
    ADD CONSTRAINT fk_tryout_account FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tryout
    ADD CONSTRAINT fk_tryout_contest FOREIGN KEY (tournament_id) REFERENCES public.contest(tournament_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tryout_game
    ADD CONSTRAINT fk_tryout_game_tryout FOREIGN KEY (tryout_id) REFERENCES public.tryout(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.upload
    ADD CONSTRAINT fk_upload_submission FOREIGN KEY (submission_id) REFERENCES public.submission(id);
