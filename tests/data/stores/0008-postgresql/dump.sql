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
    require_approval boolean DEFAULT false NOT NULL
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
CREATE TABLE public.upload (
    submission_id integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY public.account ALTER COLUMN id SET DEFAULT nextval('public.account_id_seq'::regclass);
ALTER TABLE ONLY public.action ALTER COLUMN id SET DEFAULT nextval('public.action_id_seq'::regclass);
ALTER TABLE ONLY public.bot ALTER COLUMN id SET DEFAULT nextval('public.bot_id_seq'::regclass);
ALTER TABLE ONLY public.bot_version ALTER COLUMN id SET DEFAULT nextval('public.bot_version_id_seq'::regclass);
ALTER TABLE ONLY public.disqualification ALTER COLUMN id SET DEFAULT nextval('public.disqualification_id_seq'::regclass);
ALTER TABLE ONLY public.submission ALTER COLUMN id SET DEFAULT nextval('public.submission_id_seq'::regclass);
ALTER TABLE ONLY public.team ALTER COLUMN id SET DEFAULT nextval('public.team_id_seq'::regclass);
ALTER TABLE ONLY public.tournament ALTER COLUMN id SET DEFAULT nextval('public.tournament_id_seq'::regclass);
INSERT INTO public.account VALUES (1, 'Zoë', 'cf0463391b9cf4afb2a07397b159d190ecff2809bc8cf0cd561ddb4c81a5dccc', '[["Name", "Zo\u00eb"], ["Group", "A"]]', 'student', 'default', false, 1, false, 'Zoë', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES (2, 'Bo', 'b1d561e87fce9512aa1b32c6492c859da3dcd216557818805848193ad7e2b351', '[["Name", "Bo"], ["Group", "B"]]', 'student', 'default', false, 2, false, 'Bo', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES (3, 'Cy', 'ecbd13ed12378eb837c1d84e6576d72e38347b31baf2f8079d6ec1c155876cf2', '[["Name", "Cy"], ["Group", "B"]]', 'student', 'default', false, 2, false, 'Cy', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.action VALUES (1, 'default', '2026-12-30 16:41:14.816419+09', NULL, 'contest', NULL, 'opened it', NULL, NULL);
INSERT INTO public.action VALUES (2, 'default', '2026-12-30 16:41:16.662526+09', NULL, NULL, 'Zoë', 'changed the team', NULL, 'A');
INSERT INTO public.action VALUES (3, 'default', '2026-12-30 16:41:16.662765+09', NULL, NULL, 'Bo', 'changed the team', NULL, 'B');
INSERT INTO public.action VALUES (4, 'default', '2026-12-30 16:41:16.66287+09', NULL, NULL, 'Cy', 'changed the team', NULL, 'B');
INSERT INTO public.action VALUES (5, 'default', '2026-12-30 16:41:16.758074+09', NULL, NULL, NULL, 'imported a roster of 3', NULL, NULL);
INSERT INTO public.action VALUES (6, 'default', '2026-12-30 16:41:18.802111+09', NULL, 'contest', NULL, 'entered submission 1', NULL, NULL);
INSERT INTO public.action VALUES (7, 'default', '2026-12-30 16:41:19.177344+09', NULL, 'contest', NULL, 'entered submission 2', NULL, NULL);
INSERT INTO public.action VALUES (8, 'default', '2026-12-30 16:41:26.205034+09', NULL, 'contest', 'A', 'entered submission 3', NULL, NULL);
INSERT INTO public.action VALUES (9, 'default', '2026-12-30 16:41:29.948213+09', NULL, 'contest', 'Bo', 'extended the deadline', 'Tue 1 Jan 2999, 23:59:59 UTC', 'Sat 2 Feb 2999, 23:59:59 UTC');
INSERT INTO public.action VALUES (10, 'default', '2026-12-30 16:41:29.992022+09', NULL, 'contest', 'Cy', 'extended the deadline', 'Tue 1 Jan 2999, 23:59:59 UTC', 'Sat 2 Feb 2999, 23:59:59 UTC');
INSERT INTO public.action VALUES (11, 'default', '2026-12-30 16:41:32.924494+09', NULL, 'contest', 'Bo', 'cancelled the extension', 'Sat 2 Feb 2999, 23:59:59 UTC', NULL);
INSERT INTO public.action VALUES (12, 'default', '2026-12-30 16:41:32.932086+09', NULL, 'contest', 'Cy', 'cancelled the extension', 'Sat 2 Feb 2999, 23:59:59 UTC', NULL);
INSERT INTO public.action VALUES (13, 'default', '2026-12-30 16:41:32.932411+09', NULL, 'contest', NULL, 'closed it', NULL, NULL);
INSERT INTO public.action VALUES (14, 'default', '2026-12-30 16:42:28.139584+09', NULL, 'contest', NULL, 'disqualified it', NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0008');
INSERT INTO public.bot VALUES (1, 'greedy');
INSERT INTO public.bot VALUES (2, 'flaky');
INSERT INTO public.bot VALUES (3, 'broken');
INSERT INTO public.bot VALUES (4, 'a');
INSERT INTO public.bot VALUES (5, 'random');
INSERT INTO public.bot VALUES (6, 'daring-koala');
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
INSERT INTO public.contest VALUES (3, '2999-01-02 08:59:59+09', 'Tue 1 Jan 2999, 23:59:59 UTC', '2026-12-30 16:41:32.919917+09', NULL, 20, 30, 0, NULL, 'default', 0, '[]', NULL, '110715371855988720884610919211303452809', NULL, '', true, false, false);
INSERT INTO public.course VALUES ('default');
INSERT INTO public.disqualification VALUES (1, 3, 0, 'copied', '2026-12-30 16:42:28.118916+09', NULL);
INSERT INTO public.entry VALUES (4, 1, 2, 1, false, '{"crash": 4}', '[12, 4, 1, 16]', NULL, NULL, NULL, NULL, NULL, NULL, 0.007747306538700971, 12, 0.05404275399632752, 5.63899811822921e-06);
INSERT INTO public.entry VALUES (1, 0, 1, 0, false, '{}', '[18, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0029180073864457272, 24, 0.024017773976083845, 3.445002221269533e-06);
INSERT INTO public.entry VALUES (1, 1, 2, 1, false, '{"crash": 4}', '[12, 4, 1, 37]', NULL, NULL, NULL, NULL, NULL, NULL, 0.003729640236626976, 24, 0.036285926991695305, 8.392999006900936e-06);
INSERT INTO public.entry VALUES (1, 2, 3, 2, false, '{"crash": 10}', '[10, 10, 10, 10]', 'faulted in 10 of 10 games (last: crash)', 22, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
It was charged 0.00 s of CPU time, in 0.00 s by the clock, on vm.', NULL, NULL, 24, 0.025716905998706352, 0.22486098100125673);
INSERT INTO public.entry VALUES (2, 0, 4, 0, false, '{}', '[5, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.007731495921664597, 6, 0.02994152798783034, 1.8529972294345498e-06);
INSERT INTO public.entry VALUES (2, 2, 1, 2, false, '{}', '[12, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.005112483493399905, 12, 0.05789023599936627, 8.782997610978782e-06);
INSERT INTO public.entry VALUES (2, 1, 2, 1, false, '{"crash": 2}', '[6, 2, 0, 19]', NULL, NULL, NULL, NULL, NULL, NULL, 0.004743059066081682, 6, 0.03631521499846713, 3.8760008465033025e-06);
INSERT INTO public.entry VALUES (3, 0, 5, 0, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.000571666705115767, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 1, 1, 1, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0012163972308674904, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 2, 6, 2, true, '{}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, 0.2723359771670302, 0, 0, 0);
INSERT INTO public.entry VALUES (3, 3, 5, 0, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.000571666705115767, 4, 0.19935924800302018, 0.9538957910008321);
INSERT INTO public.entry VALUES (3, 4, 1, 1, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.0012163972308674904, 4, 0.13432744199235458, 0.35054463500273414);
INSERT INTO public.entry VALUES (3, 5, 6, 2, false, '{}', '[4, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.2723359771670302, 4, 1.5054463479973492, 1.6210355079965666);
INSERT INTO public.entry VALUES (4, 0, 7, 0, false, '{}', '[12, 0, 0, 0]', NULL, NULL, NULL, NULL, NULL, NULL, 0.20850803481897112, 12, 1.7866576489977888, 8.610004442743957e-07);
INSERT INTO public.extension VALUES (3, 2, true, '2026-12-30 16:41:32.919917+09', 'Wed 30 Dec 2026, 07:41:32 UTC', '');
INSERT INTO public.extension VALUES (3, 3, true, '2026-12-30 16:41:32.919917+09', 'Wed 30 Dec 2026, 07:41:32 UTC', '');
INSERT INTO public.fault VALUES (1, 1, 0, 28, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0014939190004952252);
INSERT INTO public.fault VALUES (1, 8, 1, 13, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0013793580001220107);
INSERT INTO public.fault VALUES (1, 10, 1, 45, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0014549309998983517);
INSERT INTO public.fault VALUES (1, 12, 1, 35, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0014669490010419395);
INSERT INTO public.fault VALUES (1, 13, 1, 5, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0019093390001216903);
INSERT INTO public.fault VALUES (1, 14, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0017881879975902848);
INSERT INTO public.fault VALUES (1, 15, 1, 3, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0017998660005105194);
INSERT INTO public.fault VALUES (1, 16, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018034909990092274);
INSERT INTO public.fault VALUES (1, 17, 1, 4, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018728750001173466);
INSERT INTO public.fault VALUES (1, 18, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018064149990095757);
INSERT INTO public.fault VALUES (1, 19, 1, 7, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.001875728998129489);
INSERT INTO public.fault VALUES (1, 20, 0, 1, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018484479987819213);
INSERT INTO public.fault VALUES (1, 21, 1, 3, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018622489988047164);
INSERT INTO public.fault VALUES (1, 22, 0, 4, 'crash', 'broken.py:6: ZeroDivisionError: division by zero', 'Traceback (most recent call last):
  File "broken.py", line 6, in choose
    1 / 0
    ~~^~~
ZeroDivisionError: division by zero
', 'vm', 0, 0.0018699199972616043);
INSERT INTO public.fault VALUES (2, 3, 1, 16, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.003763986998819746);
INSERT INTO public.fault VALUES (2, 7, 1, 49, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0014953210011299234);
INSERT INTO public.fault VALUES (4, 2, 1, 12, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.005808437999803573);
INSERT INTO public.fault VALUES (4, 4, 1, 13, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0072684059996390715);
INSERT INTO public.fault VALUES (4, 7, 0, 35, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.002373733001149958);
INSERT INTO public.fault VALUES (4, 12, 1, 12, 'crash', 'flaky.py:6: AssertionError', 'Traceback (most recent call last):
  File "flaky.py", line 6, in choose
    assert len(view.hand) != 20
           ^^^^^^^^^^^^^^^^^^^^
AssertionError
', 'vm', 0, 0.0023576589992444497);
INSERT INTO public.file VALUES ('282f8912438ce97d85224cf74a11cb180a301b91da4161a3e636f8171d5325aa', '\x1f8b08000000000004ff2d8cc10ac2301044effb15eb2d0529c5a3e0c5bb5f2022219dd840362b49acf8f726d5b90d6fde04796aae5c83807c56e1a482ec3e1c7ee0ac95c8455b0a5f4282697d3812b7ccf0ec16d5025310fd9ed780f79f75de14b4e788643a19179be68177273e4c9bdf3719f595d3668e110f1befa22bca75bad1178e83502999000000');
INSERT INTO public.file VALUES ('da25f012058f74f3c579ac7a6020f43658692a35e9da1c6a9a3633e327699dd7', '\x1f8b08000000000004ff2d8ac10ac2400c05eff98a1c2b88d6ab47ef7e818894f5ad06361b49b615ffdeb63ab76146f465deb88982b29b723585a70fcb2f9cac11a53244f0592abad93747e2993b32a7a759a00b94bce549f0feb7a51f78cffd7a2ee668a3d7f5d9153c8672539b1097fe4a5ff5ac483d83000000');
INSERT INTO public.file VALUES ('38d539af37bde7e21014a81d920a269f7e675076a372ee1de377efef717df2df', '\x1f8b08000000000004ff2dccc10ac2301004d07bbe628f2948083d7af4ee1788484927ba90644b36b6f8f736d5bd0d6f66392f521b35ce30b14aa62219357c887f7091664c48932a5db9c0ee79381bda6f46a4f0125158458a275a19dbdfbaf7974e13b058effc381ca30e15ed5dcb517709cf293db2acd09bbf9b2f8c047f0c8e000000');
INSERT INTO public.game VALUES (1, 1, 1, '\x0001fa00320000001c0000003216362e22421d360e033d3b060a1b261e233725180a3e2c323c383e31193c04444414240c051b4223274313431f2f2f330b1c06485529692a14035f6969041069686a6905686a12101127192f70');
INSERT INTO public.game VALUES (1, 2, 0, '\x0000fa00370000001f0000003f17210d0b1f310f334106212a2f3f44183f270b283d122c030d0a3a3b1c43032d3e3b0b1f2b38102b371b420c40190a411a44422313252b155741692d3c2d36335a690313111113696769534503696069272869686a');
INSERT INTO public.game VALUES (1, 3, 1, '\x0001fa003d000000240000003e0a11033b30052d022e43323a11071b430e3d183b1d0b092b342c081c1c0c441201301905142c352f1e150b173f21341a2d102f1d0d210c25181615190302056669403f291769283e692869120a69686a6905011153554418250f691169166469');
INSERT INTO public.game VALUES (1, 4, 0, '\x0000fa007500000050000000152d19134036303d2e382b0e3c122a10412f3b2641041e1d023323413d1f21323701222f340f0e1c434227120c3e2f28051a071e38113a011c0a0f1024442e3931431c2036441b13304444150c1d4111420c1839423d2d44052a22231a0602350b413b082b25080d0d3b2c2644291d251b2d3403043f3d4014691658694832692f41695a5a6902012d2e5b69182819295544646914154169336930041541165f69050110125455431719181b2625691b2728282a2c69425a696469686d485a5f69686a5f69');
INSERT INTO public.game VALUES (1, 5, 1, '\x0001cb001c0000000f00000009444110431919210f2f162e28131436380f152539180e1b4127300a2519251c5a16690f14402d31686a63');
INSERT INTO public.game VALUES (1, 6, 0, '\x0000fa00250000000c0000001e1907232b10311b0d0b361d072f33170809411c3544322c35411a1f0f44262d281f1929042f411669070769686a69686a');
INSERT INTO public.game VALUES (1, 7, 1, '\x0001fa00220000000300000033031e1b15250d24290f444427041330402113351f362f311a44234126183b162d1d03686a');
INSERT INTO public.game VALUES (1, 8, 0, '\x0000fa002c0000000d000000191f0a18072c174321123f412c2e421c411c420f2d2c4423240603102f2d22393f1d2d431c013241443b0d2f3e69302d5c66693e40695b6970');
INSERT INTO public.game VALUES (1, 9, 1, '\x000115011e0000000c000000060e020d36403c393b41340a3b440d21414105082f2a14412412331e310c695a585d6948434554691213');
INSERT INTO public.game VALUES (1, 10, 0, '\x0000fa004a0000002d0000000c210e2f370c0f0b1844223e3007042f0e08413a23360b38320d1a012d2a1a283e331c4124422b38443f332b440c2d023c401b291d2d19303b1c2e26352c13433543311d1710410d0f0f1212141542692e2d2f686a11070911145d6956695669454c44695b69262026523c415f69016966694216585a70');
INSERT INTO public.game VALUES (1, 11, 1, '\x0001fa002200000007000000441902192f2b2e32432d42213d44093c3429093040110620242a150c0e1f1e0f1c3f02686a61696669');
INSERT INTO public.game VALUES (1, 12, 0, '\x0000fa003e000000230000002c282d09403a4444401f061b44173a44142b05112a360a292621094444414111022e421928413434393e25380f1317252d0f0d0b2f413c223d083f304403686a0f0569100648585869525a5a6969152b69172d323f35686a686a686a5b60696870');
INSERT INTO public.game VALUES (1, 13, 0, '\x0000fa001e000000050000001a441041081d151e243c3d313c320f442f3e420c423443231a403a3e162e5b16696870');
INSERT INTO public.game VALUES (1, 14, 1, '\x0001fa001400000001000000431e122e36412d0c14411f2c0e42412d441d202870');
INSERT INTO public.game VALUES (1, 15, 0, '\x0000fa000f000000030000003b413a0d202b180841141a182b3c145b2c70');
INSERT INTO public.game VALUES (1, 16, 1, '\x0001fa000f000000010000001626251f120c411d09050e4110190670');
INSERT INTO public.game VALUES (1, 17, 0, '\x0000fa000f00000004000000374133051007411a151f3c08421c345a5a1670');
INSERT INTO public.game VALUES (1, 18, 1, '\x0001fa000f0000000100000041042836272f12061a243835303b0370');
INSERT INTO public.game VALUES (1, 19, 0, '\x0000fa001b00000007000000011d17422a410c0e352d021f3e1a3d32413f423a1f4324153b43435a5f6912016970');
INSERT INTO public.game VALUES (1, 20, 1, '\x0001fa000f000000010000002a1b3b100714432d410c020c422d0170');
INSERT INTO public.game VALUES (1, 21, 0, '\x0000fa000f000000030000000c052720403b211b13412a0d382436535870');
INSERT INTO public.game VALUES (1, 22, 1, '\x0001fa000f00000004000000131a401c15270b4041112d05163721335b5870');
INSERT INTO public.game VALUES (2, 1, 0, '\x0000fa00240000000600000010374127072f431e3c404208401941230b2c0f073c151629422e1f1b133c2b44363b20295c656969686c');
INSERT INTO public.game VALUES (2, 2, 0, '\x0000fa0037000000170000002d43033c02291038071a2a0c112b2f4223421215300c0a263f36241b093044090f1b21394437063c1829081a35201c1d272a1d0b3a44443f3d3c646902616930686b2769686b692618692c421669');
INSERT INTO public.game VALUES (2, 3, 0, '\x0000fa0024000000100000001105170e12310a2c1c0f1404070f410c3d280611184305034444352a24162538363c3d256920171718283e696469156915690470');
INSERT INTO public.game VALUES (2, 4, 0, '\x0000fa003d0000001f0000000a1d2d38182630121543412b212c333c1535322a41400b44292744432405070112411d3f320e0e063439032339091e1a1c34280f3c40441b231d35370f4c1f295c66693d3e2d6901051007115a4269305b691b293f2f6469686c686c');
INSERT INTO public.game VALUES (2, 5, 1, '\x0001fa0024000000060000002b273c3f1810341e3d20431f410c432f0a44210d1b060f41413c3733413e4014170b2a32165b2c696569');
INSERT INTO public.game VALUES (2, 6, 0, '\x0000fa005b000000360000002133041d1623080e2d3f0f2c24340925420d2b08151938051922341024371441203c062e1d43122f3b27400b41020244120d1142173f1a183b2a0903251f30202941311b40412b162c0741350a170d4410010b2e43360c2d41223a04302f3f2969606969251b312d3d692e6930691a464b4546495769155a2c1669050a5d66694033686c31426069185b5b586954586469');
INSERT INTO public.game VALUES (2, 7, 0, '\x0000fa0046000000310000003406361b11213d3c444139412f24353c220b1941162b0a3e383d3b012d263127423c102d1a0d170912392e43313b2513032e2c1f33231a412930222f281d4443321b3b252a0f55516954695b695a5a6911273d2e302d171c320601434b686a6913102625691d5f691666693f2e181969292669686a0f70');
INSERT INTO public.game VALUES (2, 8, 1, '\x0001fa00600000004c0000000e2c30012b361a420f01441d2d38341d08232d1b0b11123a3f412b2c440a422f3107233c1c031d220b22170c440f3c331f0d371013063b403024271c2a3d0839372f3e151e441b3f3e15440538414042412a252913333c1c3b2020350d0e262148686a15425f69016910010a686a113d3f29293f5d69435f69070369686a6913111214152b5769525354452f191d495428296928691b692a69686b691b2769686a0906051669425d58586269');
INSERT INTO public.game VALUES (2, 9, 1, '\x0001fa0023000000070000002426444134441a034210411943232a1a3c40072a0b3c120c3d2d18083d403a05082c2d305a165b696469');
INSERT INTO public.game VALUES (2, 10, 0, '\x0000fa0036000000160000000b3b2e4402424106193a3f1a323c050c3c0f172c30141d4426431b3f351f382c15362b3d421106441b041e0830352f0b41010f2d093b686a5a5f6911536927692b646912545255575f69686d');
INSERT INTO public.game VALUES (2, 11, 0, '\x00000b011c0000000a0000004222350c2d2f0d031d18270b0b18411f31411d44132b3a0f1c1f3b0747695a6912130361693f');
INSERT INTO public.game VALUES (2, 12, 1, '\x00014d0140000000290000003f022e0e0e3d073d33283e3a13411b40284101312f0b2d44170f3923310518032b350d27364119440843023222322d0b41401b443e063b3c051304172b0c3f434014025d695543015d6969515569436947686d695a69130a353f3d2f191f695a69686a1165691d1925');
INSERT INTO public.game VALUES (3, 1, 1, '\x0001fa0065000000410000001c3432060f072c4029230f282d3b2919183f3c011e1b3e441c1e2d3e11442c0d36431f082f070d3a414412163f380a39441a180e1741261c3b093204443c1d33110c171f05351012422a0b0e4108421342430c02413d2b02332513203a2f210331362a30273e2869253b69686b202a27692a5644535869694806130117686a070a64696910686c3f5a69133f5d6944686d545456576957694653686c695a6960606917606669');
INSERT INTO public.game VALUES (3, 2, 1, '\x0001fa00390000001d000000442f1406424412410710010b193918130e44082f284142133f071f1d273f3c053517360116181e0d150e113e09401f26423f26040d3743353a5f6906015b166914075b606929686b2a1c686b686d5769414169575f69');
INSERT INTO public.game VALUES (3, 3, 0, '\x0000fa002b0000001300000029410f0c44050242263c1a0123143d331e1c3515162d220b2d193a42331d3c210f3f0c4317241e283d110d5a690161692f2e321c261b1a25696169696669');
INSERT INTO public.game VALUES (3, 4, 1, '\x0001fa00610000004b0000000a0d252b1a1e2b0144390c24411521073d06321d1b19442e3603290f1e391b3a35400c0d2b3d19321a144112163e2a0133033128371d0e4244072f233817353a3b2c151f1117301c18251f22203c160926414422240237213b292f2d424426341b31686a125b69262913010669686a6915696912691303695b692a40301a692926695f69010307491d691b184444523c3e35694258695543481c28171c251d25202c692b412b5a691469686a');
INSERT INTO public.game VALUES (3, 5, 0, '\x0000fa005f00000040000000210f341a01370c092d2f22303d323b2125410e3513150b1e243202444437391b44143a080c1e393816103b120d13421c092d290d280a3c3a30411d4204431c22154141262d26332b3d1f430f27233e3c3f433144314005190e361a1834282f01121541692e2d313f5a690f11142a1969686a020a686a686a691312166969130f3b5144532728181c192a695a42626946041a1b47444945494c352e69656469');
INSERT INTO public.game VALUES (3, 6, 1, '\x0001fa0045000000270000001b0b2d1a3c140c2f4441241d3035092d3e44280c23272a26041a2f3c3d430d3c1f441413412f43411c381508410733341b29411e033b2821163b2e0d0a313d030f0711400f11271a29265a426930362f686a6967695513690a4b695b691927281b1a465454565a5a6469686b');
INSERT INTO public.game VALUES (4, 1, 0, '\x0000fa00330000001d0000003005444413050b353412092f3d17011033140a25103f1d411b3e191a0d4209411c263a41443643410b21253d12264442230814050f0547686a11686a691616426931416957694519185a690f115a6469');
INSERT INTO public.game VALUES (4, 2, 0, '\x0000fa00210000000c0000004305372202130b032a422e403b2d331c411526441a10410d3f44030c1e303e110a1903025f6469050311691070');
INSERT INTO public.game VALUES (4, 3, 0, '\x0000fa003c00000019000000440b32264123390d142d1f2e2f07200b43350c28212a171604440903060f42293c434322290e42382b2622073841340f2d23423e103a211a190d2c414469686a040f07115a69121303696469695a690615152b5f69');
INSERT INTO public.game VALUES (4, 4, 0, '\x0000fa00230000000d00000001203c120d0c1f160b1d0e3001421b1919412d2a3542370f1e2c1c17030b0d412b1644181c2b422c5f69011114696870');
INSERT INTO public.game VALUES (4, 5, 1, '\x0001fa00450000002e0000000e0c2a0c3d09303f0504093b2d1b3922440f3703440a150b271b0616230a0f151d191d42431337433b181211420e1c211e342b422e343c07321d0d10411c132b423b1931400f0412121469686a69030569686a691169271b27535742692e2f333f3c10695f69695f646906070f13105a5f6469');
INSERT INTO public.game VALUES (4, 6, 0, '\x00000401200000000c0000001f414241361e2e132d3a34280f323e3a101a183c3915272e3b021b431838210148445a5a5f6969012d402a2b');
INSERT INTO public.game VALUES (4, 7, 1, '\x0001fa003b000000230000002b281c04273940213a0413161a12232c36021c08114441412834421d26180e2c380a1f2f192e2f2b0d1e340a4127440537173e3f3c0b411b0e130c332d693e69281828691769686a04020a353d693e69415a5a5f690405146911695a6970');
INSERT INTO public.game VALUES (4, 8, 0, '\x00005c002c0000002900000042131e122c230801101f0b1e2640160d32402f222e2c3c08342d3b223e0a2e274119172430201b0f25183f28182a2b5f690a690969100111133f2e69402a19695a58694446543e3230331d69206935404115572c58');
INSERT INTO public.game VALUES (4, 9, 1, '\x0001fa003a000000130000000d1331203d14440b1b2e401c070944171828213f411e384226301f1d353e1b3f03362a022f192f1a1f0e3310413b1515100d4227322d270c2a3a19271107130f686a69020369146916422c5869');
INSERT INTO public.game VALUES (4, 10, 1, '\x0001fa003d0000001d000000010120282a34180d073c2c203517170d41442f0f063f210944152e043241223742300a162c123a0c25403f2a29361a4439250434441537351f21163b36202c2c691d5a6907010106130f690413695a69686a686a69686a69686a');
INSERT INTO public.game VALUES (4, 11, 1, '\x0001fa003200000012000000202f043c3c1e2c2f11171143151609221f1241412c1f14352813100f0102421d08063f44373f2e232f081401441c331f3b0504646969162c6918022e412b152b57415f69');
INSERT INTO public.game VALUES (4, 12, 0, '\x0000fa00220000000c0000004220240f13053c25030d392a2617081e343040331f2b1a13422228013c252f2b1f10050315695f69695f69691670');
INSERT INTO public.goal VALUES (3, 0, 5, 20, 7);
INSERT INTO public.goal VALUES (3, 1, 1, 90, 3);
INSERT INTO public.measurement VALUES (3, 0, false, 0, 0, 0, 0, '[]', NULL, NULL, NULL, 0);
INSERT INTO public.measurement VALUES (2, 0, false, 24, 20, 0, 0, '[12, 0, 0, 0]', true, NULL, NULL, 0.4385836310175364);
INSERT INTO public.measurement VALUES (3, 1, true, 42, 21, 0, 0, '[41, 0, 0, 0]', false, NULL, NULL, 11.68370086102368);
INSERT INTO public.measurement VALUES (1, 0, false, 44, 24, 0, 0, '[13, 0, 0, 0]', true, NULL, NULL, 0.5413853419995576);
INSERT INTO public.measurement VALUES (3, 0, true, 52, 25, 0, 0, '[50, 0, 0, 0]', true, NULL, NULL, 14.273772572960297);
INSERT INTO public.measurement VALUES (2, 1, false, 24, 5, 0, 0, '[13, 0, 0, 0]', false, NULL, NULL, 0.8844667259872949);
INSERT INTO public.measurement VALUES (1, 1, false, 26, 6, 0, 0, '[14, 0, 0, 0]', false, NULL, NULL, 0.2285539849945053);
INSERT INTO public.node VALUES (1, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (2, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (0, 'vm (127.0.0.1)', 2, 2);
INSERT INTO public.node VALUES (4, 'vm (127.0.0.1)', 1, 1);
INSERT INTO public.participation VALUES (3, 2, NULL, 2, false, false);
INSERT INTO public.participation VALUES (3, 3, NULL, 2, false, false);
INSERT INTO public.participation VALUES (3, 1, 2, 1, false, false);
INSERT INTO public.rating VALUES (1, 0, 1865.3101239257387, 1498.6753557656862, 2231.9448920857913, 1, 2);
INSERT INTO public.rating VALUES (1, 1, 1134.6898760742613, 768.0551079142086, 1501.3246442343138, 1, 2);
INSERT INTO public.rating VALUES (2, 0, 1229.334297986013, 873.7932911454056, 1584.8753048266205, 1, 3);
INSERT INTO public.rating VALUES (2, 1, 1229.334297986013, 873.7932911454056, 1584.8753048266205, 1, 3);
INSERT INTO public.rating VALUES (2, 2, 1500, 1500, 1500, 1, 3);
INSERT INTO public.rating VALUES (3, 4, 1258.355485383218, 821.2966029773852, 1695.4143677890506, 1, 2);
INSERT INTO public.rating VALUES (3, 5, 1741.644514616782, 1304.5856322109494, 2178.703397022615, 1, 2);
INSERT INTO public.seat VALUES (1, 1, 0, 1, false, 0, 0, 0, 9);
INSERT INTO public.seat VALUES (1, 1, 1, 0, true, 250, 0, 0, 7);
INSERT INTO public.seat VALUES (1, 2, 0, 0, true, 250, 1, 0, 11);
INSERT INTO public.seat VALUES (1, 2, 1, 1, false, 0, 0, 1, 10);
INSERT INTO public.seat VALUES (1, 3, 0, 1, false, 0, 0, 1, 6);
INSERT INTO public.seat VALUES (1, 3, 1, 0, true, 250, 1, 0, 9);
INSERT INTO public.seat VALUES (1, 4, 0, 0, true, 250, 1, 0, 24);
INSERT INTO public.seat VALUES (1, 4, 1, 1, false, 0, 0, 1, 30);
INSERT INTO public.seat VALUES (1, 5, 0, 1, false, 0, 0, 0, 7);
INSERT INTO public.seat VALUES (1, 5, 1, 0, true, 203, 0, 0, 5);
INSERT INTO public.seat VALUES (1, 6, 0, 0, true, 250, 1, 0, 2);
INSERT INTO public.seat VALUES (1, 6, 1, 1, false, 0, 0, 1, 3);
INSERT INTO public.seat VALUES (1, 7, 0, 1, false, 0, 0, 1, 2);
INSERT INTO public.seat VALUES (1, 7, 1, 0, true, 250, 1, 0, 1);
INSERT INTO public.seat VALUES (1, 8, 0, 0, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (1, 8, 1, 1, false, 0, 0, 0, 2);
INSERT INTO public.seat VALUES (1, 9, 0, 1, false, 0, 0, 0, 4);
INSERT INTO public.seat VALUES (1, 9, 1, 0, true, 277, 0, 0, 3);
INSERT INTO public.seat VALUES (1, 10, 0, 0, true, 250, 0, 0, 14);
INSERT INTO public.seat VALUES (1, 10, 1, 1, false, 0, 0, 0, 12);
INSERT INTO public.seat VALUES (1, 11, 0, 1, false, 0, 0, 1, 2);
INSERT INTO public.seat VALUES (1, 11, 1, 0, true, 250, 1, 0, 3);
INSERT INTO public.seat VALUES (1, 12, 0, 0, true, 250, 0, 0, 10);
INSERT INTO public.seat VALUES (1, 12, 1, 1, false, 0, 0, 0, 14);
INSERT INTO public.seat VALUES (1, 13, 0, 0, true, 250, 0, 0, 3);
INSERT INTO public.seat VALUES (1, 13, 1, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 14, 0, 2, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (1, 14, 1, 0, true, 250, 0, 0, 0);
INSERT INTO public.seat VALUES (1, 15, 0, 0, true, 250, 0, 0, 2);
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
INSERT INTO public.seat VALUES (1, 22, 1, 0, true, 250, 0, 0, 2);
INSERT INTO public.seat VALUES (2, 1, 0, 0, true, 250, 1, 0, 2);
INSERT INTO public.seat VALUES (2, 1, 1, 2, false, 0, 0, 1, 1);
INSERT INTO public.seat VALUES (2, 2, 0, 2, true, 250, 1, 0, 5);
INSERT INTO public.seat VALUES (2, 2, 1, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (2, 3, 0, 2, true, 250, 0, 0, 7);
INSERT INTO public.seat VALUES (2, 3, 1, 1, false, 0, 0, 0, 3);
INSERT INTO public.seat VALUES (2, 4, 0, 1, true, 250, 1, 0, 8);
INSERT INTO public.seat VALUES (2, 4, 1, 2, false, 0, 0, 1, 9);
INSERT INTO public.seat VALUES (2, 5, 0, 0, false, 0, 0, 1, 0);
INSERT INTO public.seat VALUES (2, 5, 1, 2, true, 250, 1, 0, 3);
INSERT INTO public.seat VALUES (2, 6, 0, 2, true, 250, 1, 0, 14);
INSERT INTO public.seat VALUES (2, 6, 1, 0, false, 0, 0, 1, 19);
INSERT INTO public.seat VALUES (2, 7, 0, 2, true, 250, 0, 0, 11);
INSERT INTO public.seat VALUES (2, 7, 1, 1, false, 0, 0, 0, 16);
INSERT INTO public.seat VALUES (2, 8, 0, 1, false, 0, 0, 1, 20);
INSERT INTO public.seat VALUES (2, 8, 1, 2, true, 250, 1, 0, 20);
INSERT INTO public.seat VALUES (2, 9, 0, 0, false, 0, 0, 1, 2);
INSERT INTO public.seat VALUES (2, 9, 1, 2, true, 250, 1, 0, 3);
INSERT INTO public.seat VALUES (2, 10, 0, 2, true, 250, 1, 0, 8);
INSERT INTO public.seat VALUES (2, 10, 1, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (2, 11, 0, 2, true, 267, 0, 0, 5);
INSERT INTO public.seat VALUES (2, 11, 1, 1, false, 0, 0, 0, 2);
INSERT INTO public.seat VALUES (2, 12, 0, 1, false, 0, 0, 0, 10);
INSERT INTO public.seat VALUES (2, 12, 1, 2, true, 333, 0, 0, 13);
INSERT INTO public.seat VALUES (3, 1, 0, 4, false, 0, 0, 1, 20);
INSERT INTO public.seat VALUES (3, 1, 1, 3, true, 250, 1, 0, 21);
INSERT INTO public.seat VALUES (3, 2, 0, 3, false, 0, 0, 1, 14);
INSERT INTO public.seat VALUES (3, 2, 1, 4, true, 250, 1, 0, 8);
INSERT INTO public.seat VALUES (3, 3, 0, 3, true, 250, 1, 0, 6);
INSERT INTO public.seat VALUES (3, 3, 1, 5, false, 0, 0, 1, 5);
INSERT INTO public.seat VALUES (3, 4, 0, 5, false, 0, 0, 1, 21);
INSERT INTO public.seat VALUES (3, 4, 1, 3, true, 250, 1, 0, 22);
INSERT INTO public.seat VALUES (3, 5, 0, 5, true, 250, 1, 0, 24);
INSERT INTO public.seat VALUES (3, 5, 1, 4, false, 0, 0, 1, 17);
INSERT INTO public.seat VALUES (3, 6, 0, 4, false, 0, 0, 1, 14);
INSERT INTO public.seat VALUES (3, 6, 1, 5, true, 250, 1, 0, 15);
INSERT INTO public.seat VALUES (4, 1, 0, 1, true, 250, 1, 0, 9);
INSERT INTO public.seat VALUES (4, 1, 1, 0, false, 0, 0, 1, 9);
INSERT INTO public.seat VALUES (4, 2, 0, 0, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 2, 1, 1, false, 0, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 3, 0, 1, true, 250, 1, 0, 9);
INSERT INTO public.seat VALUES (4, 3, 1, 0, false, 0, 0, 1, 7);
INSERT INTO public.seat VALUES (4, 4, 0, 0, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 4, 1, 1, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (4, 5, 0, 1, false, 0, 0, 1, 13);
INSERT INTO public.seat VALUES (4, 5, 1, 0, true, 250, 1, 0, 10);
INSERT INTO public.seat VALUES (4, 6, 0, 0, true, 260, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 6, 1, 1, false, 0, 0, 0, 1);
INSERT INTO public.seat VALUES (4, 7, 0, 1, false, 0, 0, 0, 5);
INSERT INTO public.seat VALUES (4, 7, 1, 0, true, 250, 0, 0, 7);
INSERT INTO public.seat VALUES (4, 8, 0, 0, true, 92, 0, 0, 15);
INSERT INTO public.seat VALUES (4, 8, 1, 1, false, 0, 0, 0, 9);
INSERT INTO public.seat VALUES (4, 9, 0, 1, false, 0, 0, 1, 3);
INSERT INTO public.seat VALUES (4, 9, 1, 0, true, 250, 1, 0, 7);
INSERT INTO public.seat VALUES (4, 10, 0, 0, false, 0, 0, 1, 9);
INSERT INTO public.seat VALUES (4, 10, 1, 1, true, 250, 1, 0, 6);
INSERT INTO public.seat VALUES (4, 11, 0, 1, false, 0, 0, 1, 6);
INSERT INTO public.seat VALUES (4, 11, 1, 0, true, 250, 1, 0, 6);
INSERT INTO public.seat VALUES (4, 12, 0, 0, true, 250, 0, 0, 4);
INSERT INTO public.seat VALUES (4, 12, 1, 1, false, 0, 0, 0, 2);
INSERT INTO public.stage VALUES (1, 1, 'final', '[12]', 0, 1, 36, 36, '58b3fba13a87d6dbfe22533d77e0a21a711976e831fe6cb514429528f87f5e3a', '2026-12-30 16:41:01.894425+09', NULL, '2026-12-30 16:40:53.152926+09', NULL, '2026-12-30 16:41:02.240381+09', false, false);
INSERT INTO public.stage VALUES (2, 1, 'final', '[6]', 0, 1, 12, 12, '63681ba88a0b55e0dbbb55feeb0361cab6e1c3650c3471b52ac32f4411850ab1', '2026-12-30 16:41:11.968806+09', NULL, '2026-12-30 16:41:04.385223+09', NULL, '2026-12-30 16:41:12.188037+09', false, false);
INSERT INTO public.stage VALUES (3, 1, 'final', '[2]', 0, 1, 6, 6, '8edc181679391a69f13dd50f84d13e9424b22fd9c14e4f73bc97e015bed96efb', '2026-12-30 16:41:59.532966+09', NULL, '2026-12-30 16:42:20.491065+09', NULL, '2026-12-30 16:42:23.806391+09', false, false);
INSERT INTO public.stage VALUES (4, 1, 'final', '[150]', 0, 1, 150, 12, '127da79dbe13b636cb0b23c31fee136fbafc915011fad06fc36f053beb3f8fcc', '2026-12-30 16:42:42.47737+09', NULL, '2026-12-30 16:42:30.137242+09', NULL, '2026-12-30 16:42:44.539642+09', false, false);
INSERT INTO public.submission VALUES (1, 3, 0, '2026-12-30 16:41:18.794216+09', true, 'random', 'random', 'accepted', NULL, 0, 5, 0.000571666705115767, NULL, NULL, NULL, NULL, 0, NULL, '{"bot_file": null, "bot_class": null, "warnings": []}', true, NULL, true);
INSERT INTO public.submission VALUES (2, 3, 1, '2026-12-30 16:41:19.174269+09', true, 'greedy', 'greedy', 'accepted', NULL, 0, 1, 0.0012163972308674904, NULL, NULL, NULL, NULL, 0, NULL, '{"bot_file": null, "bot_class": null, "warnings": []}', true, NULL, true);
INSERT INTO public.submission VALUES (3, 3, 2, '2026-12-30 16:41:26.192286+09', true, 'slow.py', NULL, 'accepted', NULL, 0, 6, 0.2723359771670302, NULL, NULL, NULL, 1, 0, NULL, '{"bot_file": "slow.py", "bot_class": "Mine", "warnings": []}', true, NULL, false);
INSERT INTO public.tally VALUES (1, 2, 1, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tally VALUES (1, 2, 2, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tally VALUES (1, 0, 0, 12, 12, 2980, 742938, 6, 0, 93);
INSERT INTO public.tally VALUES (1, 0, 1, 12, 0, 0, 0, 0, 6, 101);
INSERT INTO public.tally VALUES (1, 1, 0, 10, 10, 2500, 625000, 0, 0, 14);
INSERT INTO public.tally VALUES (1, 1, 2, 10, 0, 0, 0, 0, 0, 10);
INSERT INTO public.tally VALUES (2, 0, 0, 6, 1, 250, 62500, 1, 5, 37);
INSERT INTO public.tally VALUES (2, 0, 2, 6, 5, 1250, 312500, 5, 1, 34);
INSERT INTO public.tally VALUES (2, 1, 1, 6, 1, 250, 62500, 1, 1, 59);
INSERT INTO public.tally VALUES (2, 1, 2, 6, 5, 1350, 369678, 1, 1, 65);
INSERT INTO public.tally VALUES (3, 0, 3, 2, 1, 250, 62500, 1, 1, 35);
INSERT INTO public.tally VALUES (3, 0, 4, 2, 1, 250, 62500, 1, 1, 28);
INSERT INTO public.tally VALUES (3, 1, 3, 2, 2, 500, 125000, 2, 0, 28);
INSERT INTO public.tally VALUES (3, 1, 5, 2, 0, 0, 0, 0, 2, 26);
INSERT INTO public.tally VALUES (3, 2, 4, 2, 0, 0, 0, 0, 2, 31);
INSERT INTO public.tally VALUES (3, 2, 5, 2, 2, 500, 125000, 2, 0, 39);
INSERT INTO public.tally VALUES (4, 0, 0, 12, 9, 2102, 513564, 3, 3, 86);
INSERT INTO public.tally VALUES (4, 0, 1, 12, 3, 750, 187500, 3, 3, 72);
INSERT INTO public.team VALUES (1, 'default', 'A');
INSERT INTO public.team VALUES (2, 'default', 'B');
INSERT INTO public.tournament VALUES (1, 'finished', 'finished', 2, '{"games": 12, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 90, "podium": null, "margin": 10.0, "absent": []}', '104516754245780511649496079377512899664', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 16:41:01.832046+09', '2026-12-30 16:41:02.251491+09', '5270fdccb5698a205facc9d347ff4a32f49c28dce7617673b0c97101ec6cd6ae', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (2, 'sweep', 'finished', 2, '{"games": 6, "precision": null, "max_games": 10000000, "against": [2], "anchor": 2, "leg": 2, "podium": null, "margin": 10.0, "absent": []}', '232669674268134993013695798192769199770', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 16:41:11.908896+09', '2026-12-30 16:41:12.203556+09', '82066a5053669e4989f1c24c784ab4aceafafd5b9046cf07efb0cb86dd9b7120', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (4, 'stopped', 'stopped', 2, '{"games": 150, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 2, "podium": null, "margin": 10.0, "absent": []}', '186195320866772362607979714382914052868', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 16:42:42.384187+09', NULL, '2ebfe0ef1ab2d41abef973fcf750d68284a8f80119e7034116c2365ac1d84e37', false, false, false, 0, 0, NULL);
INSERT INTO public.tournament VALUES (3, 'contest', 'finished', 2, '{"games": 2, "precision": null, "max_games": 10000000, "against": [], "anchor": null, "leg": 2, "podium": null, "margin": 10.0, "absent": []}', '256668339994074309648113889092901675997', '{"target_score": null, "stacking": "any", "voluntary_draw": false, "reverse_draw4_two_players": "self", "mercy_limit": 25, "move_limit": 5000}', '{"move_time": 0.1, "start_time": 10.0, "memory": 512, "log_size": 16, "sandbox": true, "processes": 128, "disk": 64, "packages": ["numpy"]}', '2026-12-30 16:41:14.69654+09', '2026-12-30 16:42:24.177423+09', '666ebd3b0ec9ff7d252f301c65da2e8ece850bde3588f18066cf4c38e6a3b6ec', true, false, false, 8, 0, 43200);
SELECT pg_catalog.setval('public.account_id_seq', 3, true);
SELECT pg_catalog.setval('public.action_id_seq', 14, true);
SELECT pg_catalog.setval('public.bot_id_seq', 7, true);
SELECT pg_catalog.setval('public.bot_version_id_seq', 7, true);
SELECT pg_catalog.setval('public.disqualification_id_seq', 1, true);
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
ALTER TABLE ONLY public.team
    ADD CONSTRAINT uq_team_course_name UNIQUE (course, name);
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT uq_tournament_name UNIQUE (name);
CREATE INDEX ix_bundle_file_file_hash ON public.bundle_file USING btree (file_hash);
CREATE INDEX ix_seat_tournament_id_entry_game ON public.seat USING btree (tournament_id, entry, game);
CREATE INDEX ix_submission_status ON public.submission USING btree (status);
CREATE INDEX ix_submission_tournament_id_competitor ON public.submission USING btree (tournament_id, competitor);
CREATE INDEX ix_tally_tournament_id_entry ON public.tally USING btree (tournament_id, entry);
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
ALTER TABLE ONLY public.upload
    ADD CONSTRAINT fk_upload_submission FOREIGN KEY (submission_id) REFERENCES public.submission(id);
