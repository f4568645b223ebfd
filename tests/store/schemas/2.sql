BEGIN TRANSACTION;
CREATE TABLE bans (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, person)
);
INSERT INTO "bans" VALUES(900000000000000001,9);
CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',0,'deal 3
hand 1 W Brev R4 Y4 R8 G7 W+4
hand 2 G4 G5 B4 Y+2 Y1 R6 G6
hand 3 R2 Y+2 G3 B1 R0 W Y5
top Y2
stock B0 R7 Y8 B9 R1 B4 Gskip R1 W Y1 G2 B3 G9 Y2 G3 W+4 B6 Yskip B2 Grev G4 Y6 B3 Brev G2 G8 Y5 Y8 R3 R6 B+2 Yrev R9 R4 Yrev Rrev B5 Yskip W+4 B1 G1 Y9 Bskip Rskip G6 G7 Y3 B8 Y0 Gskip Y3 W B8 Bskip Grev Y7 R9 G8 Rrev R+2 G0 R+2 G5 Y6 R7 R8 G+2 R3 Rskip Y9 Y7 G1 B6 B7 Y4 G+2 R2 B7 B9 B2 R5 W+4 R5 G9 B5 B+2');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',1,'3 play Y5');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',2,'1 play Y4');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',3,'2 play Y1');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',4,'3 play B1');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',5,'1 play Brev');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',6,'3 play W R');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',7,'2 play R6');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',8,'1 play R4');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',9,'3 play R2');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',10,'2 draw');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',11,'1 play R8');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',12,'3 play R0');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',13,'2 play B0');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',14,'1 play W+4 G');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',15,'2 play G5');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',16,'1 play G7');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',17,'3 play R7');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',18,'2 draw');
INSERT INTO "moves" VALUES('a085cdd208d2ffd7',19,'1 play W');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',0,'deal 1
hand 1 5D 9C 9H 8C 5H 7H 6S
hand 2 AH 2D 7C 8D 2C 10S 4H
hand 3 AC KS 6D 3D 7S 10D 5S
hand 4 2S QS 10H KH 6H AD JD
top 9S
stock 3H 8S 8H QH 4D 9D KC 4C QC 7D AS 5C 4S KD JS 3S 6C 3C JC QD 10C 2H JH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',1,'1 play 6S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',2,'2 play 10S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',3,'3 play 10D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',4,'4 play 10H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',5,'1 play 7H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',6,'2 play AH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',7,'3 play AC');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',8,'4 play AD');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',9,'1 play 5D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',10,'2 play 2D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',11,'4 play 2S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',12,'2 play 2C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',13,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',14,'4 play KC');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',15,'1 play 9C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',16,'2 play 7C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',17,'3 play 7S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',18,'4 play QS');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',19,'3 play 5S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',20,'2 play 8D H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',21,'1 play 5H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',22,'4 play 6H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',23,'3 play 6D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',24,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',25,'1 play 8C H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',26,'4 play KH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',27,'3 play KS');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',28,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',29,'1 play 8H H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',30,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',31,'3 play 3H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',32,'2 play 4H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',33,'1 play QH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',34,'2 play QC');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',35,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',36,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',37,'4 play 5C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',38,'3 play 8S D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',39,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',40,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',41,'1 play KD');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',42,'4 play 7D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',43,'3 play 4D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',44,'2 play 4C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',45,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',46,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',47,'3 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',48,'3 play 6C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',49,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',50,'2 play 3C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',51,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',52,'1 play JC');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',53,'3 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',54,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',55,'2 play 10C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',56,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',57,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',58,'shuffle 5C AH KH 5S 8S JC 6S 5H KS 4H 5D 9S 7H 3C 2D 4C 10H 7D KC 8H AD 10D 2C 2S 7C QS 8D 6C KD QC 7S 10S 6H QH 8C 4D AC 3H 9C 6D
3 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',59,'3 play 5C');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',60,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',61,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',62,'4 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',63,'4 play 5S');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',64,'3 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',65,'3 play 8S D');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',66,'2 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',67,'1 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',68,'4 play JD');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',69,'2 play JC');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',70,'4 play JH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',71,'2 play AH');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',72,'1 play 2H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',73,'3 draw');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',74,'3 play 4H');
INSERT INTO "moves" VALUES('f10ccdb14da7f999',75,'2 play 4S');
INSERT INTO "moves" VALUES('3410682e71b41f0b',0,'deal 1
hand 1 Y4 R8 G7 Brev G4 G5 B4
hand 2 Y+2 Y1 R6 G6 R2 Y+2 G3
top B1
stock R0 B7 W Y5 Y2 B0 R7 Y8 Brev R1 B5 Gskip R1 W Y1 G2 B4 G9 Y2 G3 W+4 Gskip B7 Yskip Grev G+2 G4 Y6 W G2 Grev G8 Y5 G5 Y8 R3 R6 B5 Yrev R9 R4 Yrev Rrev B9 Yskip W+4 B2 G1 Y9 B+2 Rskip W+4 G8 Y3 B2 Y0 G7 Y3 W+4 Bskip B+2 G+2 Y7 R9 B6 Rrev R+2 G0 R+2 W Y6 R7 R8 B1 R3 Rskip Y9 Y7 G1 B8 B9 Y4 G9 R2 B8 Bskip B3 R5 R4 R5 B3 B6 G6');
INSERT INTO "moves" VALUES('3410682e71b41f0b',1,'1 play Brev');
INSERT INTO "moves" VALUES('3410682e71b41f0b',2,'1 play B4');
INSERT INTO "moves" VALUES('3410682e71b41f0b',3,'2 draw');
INSERT INTO "moves" VALUES('3410682e71b41f0b',4,'1 play G4');
INSERT INTO "moves" VALUES('3410682e71b41f0b',5,'2 play G3');
INSERT INTO "moves" VALUES('3410682e71b41f0b',6,'1 play G7');
INSERT INTO "moves" VALUES('3410682e71b41f0b',7,'2 play G6');
INSERT INTO "moves" VALUES('3410682e71b41f0b',8,'1 play G5');
INSERT INTO "moves" VALUES('3410682e71b41f0b',9,'2 draw');
INSERT INTO "moves" VALUES('3410682e71b41f0b',10,'1 draw');
INSERT INTO "moves" VALUES('3410682e71b41f0b',11,'1 keep');
INSERT INTO "moves" VALUES('3410682e71b41f0b',12,'2 draw');
INSERT INTO "moves" VALUES('3410682e71b41f0b',13,'2 play Y5');
INSERT INTO "moves" VALUES('3410682e71b41f0b',14,'1 play Y4');
INSERT INTO "moves" VALUES('3410682e71b41f0b',15,'2 play Y+2');
INSERT INTO "moves" VALUES('3410682e71b41f0b',16,'2 play Y+2');
INSERT INTO "moves" VALUES('3410682e71b41f0b',17,'2 play Y1');
INSERT INTO "moves" VALUES('3410682e71b41f0b',18,'1 play Y2');
INSERT INTO "moves" VALUES('3410682e71b41f0b',19,'2 play R2');
INSERT INTO "moves" VALUES('3410682e71b41f0b',20,'1 play R7');
INSERT INTO "moves" VALUES('3410682e71b41f0b',21,'2 play R6');
INSERT INTO "moves" VALUES('3410682e71b41f0b',22,'1 play R8');
INSERT INTO "moves" VALUES('3410682e71b41f0b',23,'2 play R0');
INSERT INTO "moves" VALUES('3410682e71b41f0b',24,'1 play B0');
INSERT INTO "moves" VALUES('3410682e71b41f0b',25,'2 play B7');
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    note TEXT NOT NULL
);
INSERT INTO "notes" VALUES('a','b');
CREATE TABLE ochos_schema (version INTEGER PRIMARY KEY);
INSERT INTO "ochos_schema" VALUES(1);
INSERT INTO "ochos_schema" VALUES(2);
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
    status_at DOUBLE PRECISION NOT NULL, locale TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (room, person)
);
INSERT INTO "players" VALUES('a085cdd208d2ffd7',1,'Zoë 1','zoe1','',900000000000000001,800000000000000001,0,'host',0,1,0,0,1,'over',1800000000.0,'');
INSERT INTO "players" VALUES('a085cdd208d2ffd7',2,'Zoë 2','zoe2','',900000000000000001,800000000000000001,2,'seated',1,0,0,0,1,'over',1800000000.0,'');
INSERT INTO "players" VALUES('f10ccdb14da7f999',1,'Zoë 1','zoe1','',900000000000000001,800000000000000002,0,'host',0,0,0,0,1,'live',1800000000.0,'');
INSERT INTO "players" VALUES('f10ccdb14da7f999',2,'Zoë 2','zoe2','',900000000000000001,800000000000000002,2,'seated',1,0,0,0,1,'live',1800000000.0,'');
INSERT INTO "players" VALUES('f10ccdb14da7f999',3,'Zoë 3','zoe3','',900000000000000001,800000000000000002,3,'kicked',2,0,0,0,1,'live',1800000000.0,'');
INSERT INTO "players" VALUES('3410682e71b41f0b',4,'Zoë 4','zoe4','',900000000000000001,800000000000000003,0,'host',0,0,0,0,1,'paused',1800000000.0,'');
INSERT INTO "players" VALUES('6dd1be424fe8a64e',5,'Zoë 5','zoe5','',900000000000000001,800000000000000004,0,'host',0,0,0,0,1,'live',1800000000.0,'');
INSERT INTO "players" VALUES('6dd1be424fe8a64e',6,'Zoë 6','zoe6','',900000000000000001,800000000000000004,2,'seated',1,0,0,0,1,'live',1800000000.0,'');
CREATE TABLE preferences (
    person BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL,
    text_only INTEGER NOT NULL
);
INSERT INTO "preferences" VALUES(1,0,1);
CREATE TABLE results (
    room TEXT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (room, person)
);
INSERT INTO "results" VALUES('a085cdd208d2ffd7',1,900000000000000001,1,'ocho',1,1800000000.0);
INSERT INTO "results" VALUES('a085cdd208d2ffd7',2,900000000000000001,1,'ocho',2,1800000000.0);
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
INSERT INTO "rooms" VALUES('a085cdd208d2ffd7','ENDED2',900000000000000001,800000000000000001,NULL,'over',1800000000.0,22,'{"version":1,"game":"ocho","house_rules":["stacking"],"length":"rounds 1","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[1,false,0],[null,false,0]],"host":0,"since":1800000000.0,"sheet":[[79,0,0]],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":20,"entries":20,"dealt_at":0}');
INSERT INTO "rooms" VALUES('f10ccdb14da7f999','ALIVE2',900000000000000001,800000000000000002,NULL,'live',1800000000.0,80,'{"version":1,"game":"locos","house_rules":["stacking"],"length":"race 300","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[1,false,0],[null,false,0],[0,false,0]],"host":0,"since":1800000000.0,"sheet":[[46,0,32,18]],"earlier_rounds":0,"cut":[{"0":"AS","1":"8S","2":"8C","3":"5C"}],"showing_cut":false,"lapse":null,"step":76,"entries":76,"dealt_at":0}');
INSERT INTO "rooms" VALUES('3410682e71b41f0b','PAUSED',900000000000000001,800000000000000003,NULL,'paused',1800000000.0,28,'{"version":1,"game":"ocho","house_rules":["stacking"],"length":"open","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[1,false,0]],"host":0,"since":1800000000.0,"sheet":[[0,58]],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":26,"entries":26,"dealt_at":0}');
INSERT INTO "rooms" VALUES('6dd1be424fe8a64e','WAYTNG',900000000000000001,800000000000000004,NULL,'live',1800000000.0,2,'{"version":1,"game":"ocho","house_rules":["stacking"],"length":"rounds 1","level":"normal","private":false,"turn_time":60,"seats":[[null,false,0],[1,false,0],[null,false,0]],"host":0,"since":1800000000.0,"sheet":[],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":0,"entries":0,"dealt_at":0}');
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    removed_at DOUBLE PRECISION
, has_bot INTEGER NOT NULL DEFAULT 0, used_at DOUBLE PRECISION);
INSERT INTO "servers" VALUES(900000000000000001,'{"matches":{"locos":["rounds 5",true]},"turn_time":90,"house_rules":["stacking"],"language":"es","channels":[77],"guests":false}',1,NULL,0,1800000000.0);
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
INSERT INTO "standings" VALUES(900000000000000001,1,'ocho',1,'Zoë 1','zoe1','',1,1,1,1,1,0,0,1,1,2.76353894931404973087e+01,8.06590141354368,1138);
INSERT INTO "standings" VALUES(900000000000000001,1,'ocho',2,'Zoë 2','zoe2','',1,0,0,0,0,0,0,1,0,2.23646105068595026912e+01,8.06590141354368,927);
CREATE TABLE tables (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    holds INTEGER NOT NULL, -- the room is live, so no other may have the channel
    settled INTEGER NOT NULL DEFAULT 0, -- the room is not live, and its last screen is up
    message BIGINT,
    ping BIGINT,
    PRIMARY KEY (room, channel)
);
INSERT INTO "tables" VALUES('a085cdd208d2ffd7',800000000000000001,900000000000000001,0,0,0,NULL,NULL);
INSERT INTO "tables" VALUES('f10ccdb14da7f999',800000000000000002,900000000000000001,0,1,0,700000000000000001,NULL);
INSERT INTO "tables" VALUES('3410682e71b41f0b',800000000000000003,900000000000000001,0,0,0,NULL,NULL);
INSERT INTO "tables" VALUES('6dd1be424fe8a64e',800000000000000004,900000000000000001,0,1,0,NULL,NULL);
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE status IN ('live', 'paused');
CREATE INDEX rooms_by_status ON rooms (status, status_at);
CREATE INDEX rooms_by_server ON rooms (server);
CREATE INDEX players_by_person ON players (person, status, status_at);
CREATE UNIQUE INDEX tables_holding ON tables (channel) WHERE holds = 1;
CREATE INDEX tables_unsettled ON tables (room) WHERE settled = 0;
CREATE INDEX tables_by_server ON tables (server, channel);
CREATE INDEX results_by_person ON results (person, server, season, game, ended_at);
CREATE INDEX results_by_server ON results (server);
CREATE INDEX standings_by_rating ON standings (server, season, game, rating DESC, person)
    WHERE rated_matches > 0;
CREATE INDEX standings_by_person ON standings (person);
COMMIT;
