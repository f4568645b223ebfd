BEGIN TRANSACTION;
CREATE TABLE bans (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, person)
);
INSERT INTO "bans" VALUES(900000000000000001,9);
CREATE TABLE dailies (
    person BIGINT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    score INTEGER NOT NULL,
    streak INTEGER NOT NULL, late INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, day)
);
CREATE TABLE daily_boards (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, day, person)
);
CREATE TABLE daily_days (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (server, day)
);
CREATE TABLE daily_records (
    person BIGINT PRIMARY KEY,
    best_streak INTEGER NOT NULL,
    beaten INTEGER NOT NULL,
    matched INTEGER NOT NULL,
    missed INTEGER NOT NULL
);
CREATE TABLE days_off (
    day INTEGER PRIMARY KEY
);
CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    locale TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE TABLE feats (
    room TEXT NOT NULL,
    kind TEXT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    size INTEGER NOT NULL,
    beaten INTEGER, -- the size of the best before it
    PRIMARY KEY (room, kind)
);
CREATE TABLE game_pings (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL,
    pinged_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (server, person)
);
CREATE TABLE kept_channels (
    channel BIGINT PRIMARY KEY,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE
);
CREATE TABLE messages (
    owner TEXT NOT NULL, -- the id of a room, a tournament or a server
    kind TEXT NOT NULL,
    channel BIGINT NOT NULL, -- a negative one is a person, for a notice by DM
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    room TEXT REFERENCES rooms ON DELETE CASCADE,
    tournament TEXT REFERENCES tournaments ON DELETE CASCADE,
    message BIGINT, -- the current copy
    told TEXT NOT NULL DEFAULT '', -- the latest news that it was posted for
    litter TEXT NOT NULL DEFAULT '', -- the copies to delete, with spaces between
    doubt TEXT, -- a post that was begun, and whose outcome is not known
    PRIMARY KEY (owner, kind, channel)
);
INSERT INTO "messages" VALUES('b1a2bc2ec500003','table',800000000000000004,900000000000000001,'b1a2bc2ec500003',NULL,700000000000000001,'','',NULL);
CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
INSERT INTO "moves" VALUES('b1a2bc2ec500001',0,'deal 3
hand 1 B0 Y9 Rskip Y6 R5 Yskip Y+2
hand 2 G+2 Bskip R3 G2 G5 B5 Y3
hand 3 B5 Y+2 R0 W+4 Y8 B2 B7
top Y5
stock G6 Y7 B8 R9 W+4 G9 R1 R5 B4 B8 B7 Y9 G9 Y1 Y4 R2 R6 B2 R2 R4 G4 Yskip Grev B4 G3 G8 R9 G1 B9 R1 G8 R8 Grev Y3 R7 R+2 G6 R4 W Brev Y2 Y4 Gskip Bskip Y6 B9 R8 Brev B+2 R6 R3 Y8 B3 B6 B6 G4 Y1 G0 B+2 G7 R7 G1 W Rrev Y7 B3 G5 W Rrev W+4 G3 W W+4 R+2 Yrev B1 Y2 Yrev Y0 Gskip B1 G2 Y5 Rskip G7 G+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',1,'3 play B5');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',2,'1 play R5');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',3,'2 play G5');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',4,'3 play W+4 Y');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',5,'2 play Y3');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',6,'3 play Y8');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',7,'1 play Y7');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',8,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',9,'2 keep');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',10,'3 play B7');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',11,'1 play B8');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',12,'2 play B5');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',13,'3 play B2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',14,'1 play B0');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',15,'2 play Bskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',16,'1 play Yskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',17,'3 play Y+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',18,'1 play Y+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',19,'2 play G+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',20,'1 play G6');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',21,'2 play G2');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',22,'3 play G9');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',23,'1 play R9');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',24,'2 play R3');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',25,'3 play R5');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',26,'1 play Rskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',27,'3 play R1');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',28,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500001',29,'2 play W+4');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',0,'deal 2
hand 1 7S 10D 2S JC 10S 8C 7C
hand 2 9H 8D AC 6S QH 4S 6D
hand 3 2C QC 9S 3H JH 4C AD
hand 4 5C 10C JS 7D 3C 5D 7H
top 3D
stock KD 9C 5H 10H AS 4D KC 6C 5S 4H 8H 2D 8S QD 3S JD AH QS 6H KS 2H KH 9D');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',1,'2 play 6D');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',2,'3 play AD');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',3,'4 play 7D');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',4,'1 play 7S');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',5,'2 play 4S');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',6,'3 play 4C');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',7,'4 play 3C');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',8,'1 play 7C');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',9,'2 play AC');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',10,'3 play 2C');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',11,'1 play 2S');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',12,'3 play 9S');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',13,'4 play 9C');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',14,'1 play JC');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',15,'3 play JH');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',16,'1 play 8C D');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',17,'2 play 8D H');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',18,'3 play 3H');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',19,'4 play 7H');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',20,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',21,'2 play QH');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',22,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',23,'4 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500003',24,'3 play QC');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',0,'deal 2
hand 1 B0 Y9 Rskip Y6 R5 Yskip Y+2
hand 2 G+2 Bskip R3 G2 G5 B5 Y3
top B5
stock Y+2 R0 W+4 Y8 B2 B7 G+2 Y5 G6 Y7 B8 R9 W+4 G9 R1 R5 B4 B8 B7 Y9 G9 Y1 Y4 R2 R6 B2 R2 R4 G4 Yskip Grev B4 G3 G8 R9 G1 B9 R1 G8 R8 Grev Y3 R7 R+2 G6 R4 W Brev Y2 Y4 Gskip Bskip Y6 B9 R8 Brev B+2 R6 R3 Y8 B3 B6 B6 G4 Y1 G0 B+2 G7 R7 G1 W Rrev Y7 B3 G5 W Rrev W+4 G3 W W+4 R+2 Yrev B1 Y2 Yrev Y0 Gskip B1 G2 Y5 Rskip G7');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',1,'2 play Bskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',2,'2 play B5');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',3,'1 play R5');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',4,'2 play G5');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',5,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',6,'2 play G+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',7,'1 play Y+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',8,'1 play Y+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',9,'2 play W+4 Y');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',10,'2 play Y8');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',11,'1 play Y9');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',12,'2 play Y3');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',13,'1 play Y5');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',14,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',15,'1 play Y6');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',16,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',17,'2 play W+4 R');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',18,'2 play R9');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',19,'1 play Rskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',20,'1 play Yskip');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',21,'1 play Y7');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',22,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',23,'1 play B7');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',24,'2 play B8');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',25,'1 play B4');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',26,'2 play B2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',27,'1 play B8');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',28,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',29,'2 play B7');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',30,'1 play B0');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',31,'2 play R0');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',32,'1 play R1');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',33,'2 play R3');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',34,'1 play R5');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',35,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',36,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',37,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',38,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',39,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',40,'2 play R2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',41,'1 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',42,'1 play R6');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',43,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',44,'1 play G6');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',45,'2 play G2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',46,'1 play G+2');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',47,'1 play G9');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',48,'2 play Y9');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',49,'1 play G9');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',50,'2 draw');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',51,'2 play G4');
INSERT INTO "moves" VALUES('b1a2bc2ec500005',52,'1 play Y4');
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    note TEXT NOT NULL
);
INSERT INTO "notes" VALUES('a','b');
CREATE TABLE ochos_schema (version INTEGER PRIMARY KEY);
INSERT INTO "ochos_schema" VALUES(1);
INSERT INTO "ochos_schema" VALUES(2);
INSERT INTO "ochos_schema" VALUES(3);
INSERT INTO "ochos_schema" VALUES(4);
INSERT INTO "ochos_schema" VALUES(5);
INSERT INTO "ochos_schema" VALUES(6);
INSERT INTO "ochos_schema" VALUES(7);
CREATE TABLE players (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    seat INTEGER,
    role TEXT NOT NULL, -- host, seated, left or kicked
    position INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    caught INTEGER NOT NULL,
    playing INTEGER NOT NULL,
    status TEXT NOT NULL, -- the room's, so that finding someone's match reads one index
    status_at DOUBLE PRECISION NOT NULL, locale TEXT NOT NULL DEFAULT '', line INTEGER, standing INTEGER,
    PRIMARY KEY (room, person)
);
INSERT INTO "players" VALUES('b1a2bc2ec500001',1,'Zoë 1','zoe1','',900000000000000001,800000000000000002,0,'host',0,0,0,0,1,'over',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500001',2,'Zoë 2','zoe2','',900000000000000001,800000000000000002,2,'seated',1,0,0,0,1,'over',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500003',1,'Zoë 1','zoe1','',900000000000000001,800000000000000004,0,'host',0,0,0,0,1,'live',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500003',2,'Zoë 2','zoe2','',900000000000000001,800000000000000004,2,'seated',1,1,0,0,1,'live',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500003',3,'Zoë 3','zoe3','',900000000000000001,800000000000000004,3,'kicked',2,0,0,0,1,'live',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500005',4,'Zoë 4','zoe4','',900000000000000001,800000000000000006,0,'host',0,1,0,0,1,'paused',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500007',5,'Zoë 5','zoe5','',900000000000000001,800000000000000008,0,'host',0,0,0,0,1,'live',1800000000.0,'',NULL,NULL);
INSERT INTO "players" VALUES('b1a2bc2ec500007',6,'Zoë 6','zoe6','',900000000000000001,800000000000000008,2,'seated',1,0,0,0,1,'live',1800000000.0,'',NULL,NULL);
CREATE TABLE preferences (
    person BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL,
    text_only INTEGER NOT NULL
, dm INTEGER NOT NULL DEFAULT 0, draw_for_me INTEGER NOT NULL DEFAULT 0);
INSERT INTO "preferences" VALUES(1,0,1,0,0);
CREATE TABLE results (
    room TEXT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL, rated INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0, level TEXT, left_early INTEGER NOT NULL DEFAULT 0, channel BIGINT, evening TEXT, team INTEGER, rating INTEGER, gained INTEGER,
    PRIMARY KEY (room, person)
);
INSERT INTO "results" VALUES('b1a2bc2ec500001',1,900000000000000001,1,'ocho',2,1800000000.0,1,0,NULL,0,800000000000000002,'b1a2bc2ec500001',NULL,1138,138);
INSERT INTO "results" VALUES('b1a2bc2ec500001',2,900000000000000001,1,'ocho',3,1800000000.0,1,0,NULL,0,800000000000000002,'b1a2bc2ec500001',NULL,927,-73);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    follows TEXT UNIQUE,
    status TEXT NOT NULL, -- live, paused, over or closed
    status_at DOUBLE PRECISION NOT NULL,
    revision INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('b1a2bc2ec500001','ENDED2',900000000000000001,800000000000000002,NULL,'over',1800000000.0,32,'{"version":4,"game":"ocho","house_rules":["stacking"],"length":"rounds 1","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[7,false,0],[null,false,0]],"host":0,"since":1800000000.0,"sheet":[[0,59,0]],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":30,"entries":30,"dealt_at":0,"seed":"446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf358c2e0718","totals_at_deal":[0,0,0],"round_ends":[30],"pace":"normal","turns":[[10,0,0],[0,0,0],[9,0,0]],"next_move":null,"laid_at":30,"house_jump":null,"events":[],"tournament":null,"leg":null,"daily":null,"forgotten":0,"host_wait":null,"vote":null,"last_round":false,"stopped_by":[],"pause_agreed":false,"teams":[],"result":[[2,1,3],[1],[[0,0,2,false,"stayed",true,null,true,true,true,true,false],[1,2,3,false,"stayed",true,null,true,true,true,true,false]],null,[]],"highlights":[["stack",6,[1,22],2,0]],"last_time":null}');
INSERT INTO "rooms" VALUES('b1a2bc2ec500003','ALIVE2',900000000000000001,800000000000000004,NULL,'live',1800000000.0,29,'{"version":4,"game":"locos","house_rules":["stacking"],"length":"race 300","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[7,false,0],[null,false,0],[6,false,0]],"host":0,"since":1800000000.0,"sheet":[[25,30,0,60]],"earlier_rounds":0,"cut":[{"0":"8H","1":"KS","2":"JD","3":"KC"},{"1":"7H","3":"3H"}],"showing_cut":false,"lapse":null,"step":25,"entries":25,"dealt_at":0,"seed":"446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf358c2e0718","totals_at_deal":[0,0,0,0],"round_ends":[25],"pace":"normal","turns":[[7,0,0],[0,0,0],[7,0,0],[5,0,0]],"next_move":null,"laid_at":25,"house_jump":null,"events":[["kicked",1,30,25,3,[2,null],null,0]],"tournament":null,"leg":null,"daily":null,"forgotten":0,"host_wait":null,"vote":null,"last_round":false,"stopped_by":[],"pause_agreed":false,"teams":[],"result":null,"highlights":[],"last_time":null}');
INSERT INTO "rooms" VALUES('b1a2bc2ec500005','PAUSED',900000000000000001,800000000000000006,NULL,'paused',1800000000.0,55,'{"version":4,"game":"ocho","house_rules":["stacking"],"length":"open","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[7,false,0]],"host":0,"since":1800000000.0,"sheet":[[9,0]],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":53,"entries":53,"dealt_at":0,"seed":"446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf358c2e0718","totals_at_deal":[0,0],"round_ends":[53],"pace":"normal","turns":[[25,0,0],[0,0,0]],"next_move":null,"laid_at":53,"house_jump":null,"events":[],"tournament":null,"leg":null,"daily":null,"forgotten":0,"host_wait":null,"vote":null,"last_round":false,"stopped_by":[],"pause_agreed":false,"teams":[],"result":null,"highlights":[["stack",6,[1,11],0,0],["comeback",12,[1,20],0,0]],"last_time":null}');
INSERT INTO "rooms" VALUES('b1a2bc2ec500007','WAYTNG',900000000000000001,800000000000000008,NULL,'live',1800000000.0,2,'{"version":4,"game":"ocho","house_rules":["stacking"],"length":"rounds 1","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[7,false,0],[null,false,0]],"host":0,"since":1800000000.0,"sheet":[],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":0,"entries":0,"dealt_at":0,"seed":"","totals_at_deal":null,"round_ends":[],"pace":"normal","turns":[[0,0,0],[0,0,0],[0,0,0]],"next_move":null,"laid_at":0,"house_jump":null,"events":[],"tournament":null,"leg":null,"daily":null,"forgotten":0,"host_wait":[1800000060.0,1800000090.0,false],"vote":null,"last_round":false,"stopped_by":[],"pause_agreed":false,"teams":[],"result":null,"highlights":[],"last_time":null}');
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    removed_at DOUBLE PRECISION
, has_bot INTEGER NOT NULL DEFAULT 0, used_at DOUBLE PRECISION, daily_channel BIGINT);
INSERT INTO "servers" VALUES(900000000000000001,'{"matches":{"locos":["rounds 5",true]},"turn_time":90,"rules":{"locos":[["stacking"],false]},"house_rules":[],"language":"es","channels":[77],"guests":false,"paces":["fast","normal","slow"],"zone":null,"role":null,"role_pinged_at":0.0,"game_pings":true}',1,NULL,0,1800000000.0,NULL);
CREATE TABLE standings (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    caught INTEGER NOT NULL,
    rated_matches INTEGER NOT NULL,
    rated_wins INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (server, season, game, person)
);
INSERT INTO "standings" VALUES(900000000000000001,1,'ocho',1,'Zoë 1','zoe1','',1,0,0,0,0,0,0,1,0,2.76353894931404973087e+01,8.06590141354368,1138);
INSERT INTO "standings" VALUES(900000000000000001,1,'ocho',2,'Zoë 2','zoe2','',1,0,0,0,0,0,0,1,0,2.23646105068595026912e+01,8.06590141354368,927);
CREATE TABLE tables (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    holds INTEGER NOT NULL, -- the room is live, so no other may have the channel
    settled INTEGER NOT NULL DEFAULT 0, -- the room is not live, and its last screen is up
    PRIMARY KEY (room, channel)
);
INSERT INTO "tables" VALUES('b1a2bc2ec500001',800000000000000002,900000000000000001,0,0,0);
INSERT INTO "tables" VALUES('b1a2bc2ec500003',800000000000000004,900000000000000001,0,1,0);
INSERT INTO "tables" VALUES('b1a2bc2ec500005',800000000000000006,900000000000000001,0,0,0);
INSERT INTO "tables" VALUES('b1a2bc2ec500007',800000000000000008,900000000000000001,0,1,0);
CREATE TABLE titles (
    tournament TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL
);
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    organiser BIGINT,
    follows TEXT UNIQUE,
    settled INTEGER NOT NULL,
    status_at DOUBLE PRECISION NOT NULL,
    revision INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE status IN ('live', 'paused');
CREATE INDEX rooms_by_status ON rooms (status, status_at);
CREATE INDEX rooms_by_server ON rooms (server);
CREATE INDEX players_by_person ON players (person, status, status_at);
CREATE INDEX results_by_person ON results (person, server, season, game, ended_at);
CREATE INDEX results_by_server ON results (server);
CREATE INDEX standings_by_rating ON standings (server, season, game, rating DESC, person)
    WHERE rated_matches > 0;
CREATE INDEX standings_by_person ON standings (person);
CREATE INDEX results_by_time ON results (server, season, game, ended_at) WHERE rated = 1;
CREATE INDEX tournaments_by_state ON tournaments (settled, status_at);
CREATE INDEX entrants_by_person ON entrants (person);
CREATE INDEX titles_by_person ON titles (person, server);
CREATE INDEX daily_boards_by_person ON daily_boards (person);
CREATE INDEX messages_by_server ON messages (server, kind);
CREATE INDEX messages_by_room ON messages (room);
CREATE INDEX messages_by_tournament ON messages (tournament);
CREATE INDEX messages_by_person ON messages (channel) WHERE channel < 0;
CREATE INDEX messages_with_litter ON messages (server) WHERE litter <> '';
CREATE UNIQUE INDEX tables_holding ON tables (channel) WHERE holds = 1;
CREATE INDEX tables_unsettled ON tables (room) WHERE settled = 0;
CREATE INDEX tables_by_server ON tables (server, channel);
CREATE INDEX daily_days_by_day ON daily_days (day);
CREATE INDEX results_by_channel ON results (channel, ended_at) WHERE channel IS NOT NULL;
CREATE INDEX results_by_evening ON results (evening) WHERE evening IS NOT NULL;
CREATE INDEX feats_by_server ON feats (server, season);
CREATE INDEX feats_by_person ON feats (person);
CREATE INDEX game_pings_by_person ON game_pings (person);
CREATE INDEX rooms_ended_by_code ON rooms (code, status_at) WHERE status = 'over';
CREATE INDEX kept_channels_by_tournament ON kept_channels (tournament);
COMMIT;
