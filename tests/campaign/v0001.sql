PRAGMA application_id = 1114787948;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
  version_num VARCHAR(32) NOT NULL,
  CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE campaign (
  id INTEGER NOT NULL,
  ruleset VARCHAR NOT NULL,
  CONSTRAINT pk_campaign PRIMARY KEY (id)
);
INSERT INTO "campaign" VALUES(1,'human-interface');
CREATE TABLE change (
  id INTEGER NOT NULL,
  entry_id INTEGER NOT NULL,
  table_name VARCHAR NOT NULL,
  row_id INTEGER NOT NULL,
  column_name VARCHAR NOT NULL,
  "before" JSON NOT NULL,
  "after" JSON NOT NULL,
  CONSTRAINT pk_change PRIMARY KEY (id),
  CONSTRAINT fk_change_entry_id FOREIGN KEY(entry_id) REFERENCES entry (id)
);
INSERT INTO "change" VALUES(1,2,'member',1,'in_team','false','true');
INSERT INTO "change" VALUES(2,2,'item',1,'owned','false','true');
INSERT INTO "change" VALUES(3,2,'item',1,'carrier_id','null',1);
INSERT INTO "change" VALUES(4,2,'item',2,'owned','false','true');
INSERT INTO "change" VALUES(5,2,'item',2,'carrier_id','null',1);
INSERT INTO "change" VALUES(6,3,'member',2,'in_team','false','true');
INSERT INTO "change" VALUES(7,3,'item',3,'owned','false','true');
INSERT INTO "change" VALUES(8,3,'item',3,'carrier_id','null',2);
INSERT INTO "change" VALUES(9,3,'item',4,'owned','false','true');
INSERT INTO "change" VALUES(10,3,'item',4,'carrier_id','null',2);
INSERT INTO "change" VALUES(11,3,'item',5,'owned','false','true');
INSERT INTO "change" VALUES(12,3,'item',5,'carrier_id','null',2);
INSERT INTO "change" VALUES(13,4,'item',6,'owned','false','true');
INSERT INTO "change" VALUES(14,4,'item',6,'carrier_id','null','null');
INSERT INTO "change" VALUES(15,5,'member',3,'in_team','false','true');
INSERT INTO "change" VALUES(16,5,'item',7,'owned','false','true');
INSERT INTO "change" VALUES(17,5,'item',7,'carrier_id','null',3);
INSERT INTO "change" VALUES(18,5,'item',8,'owned','false','true');
INSERT INTO "change" VALUES(19,5,'item',8,'carrier_id','null',3);
INSERT INTO "change" VALUES(20,6,'item',8,'carrier_id',3,'null');
INSERT INTO "change" VALUES(21,6,'item',8,'owned','true','false');
INSERT INTO "change" VALUES(22,6,'item',7,'carrier_id',3,'null');
INSERT INTO "change" VALUES(23,6,'item',7,'owned','true','false');
INSERT INTO "change" VALUES(24,6,'member',3,'in_team','true','false');
INSERT INTO "change" VALUES(25,7,'item',9,'owned','false','true');
INSERT INTO "change" VALUES(26,7,'item',9,'carrier_id','null',1);
CREATE TABLE entry (
  id INTEGER NOT NULL,
  team_id INTEGER NOT NULL,
  time DATETIME NOT NULL,
  kind VARCHAR NOT NULL,
  text VARCHAR NOT NULL,
  amount INTEGER NOT NULL,
  reverses INTEGER,
  CONSTRAINT pk_entry PRIMARY KEY (id),
  CONSTRAINT ck_entry_readable CHECK (typeof(amount) = 'integer' AND datetime(time) IS NOT NULL),
  CONSTRAINT fk_entry_team_id FOREIGN KEY(team_id) REFERENCES team (id),
  CONSTRAINT uq_entry_reverses UNIQUE (reverses),
  CONSTRAINT fk_entry_reverses FOREIGN KEY(reverses) REFERENCES entry (id)
);
INSERT INTO "entry" VALUES(1,1,'2026-12-25 17:29:37.000000','funding','Starting budget',400,NULL);
INSERT INTO "entry" VALUES(2,1,'2026-12-25 17:29:40.000000','hire','Hired Lena',-90,NULL);
INSERT INTO "entry" VALUES(3,1,'2026-12-25 17:29:40.000000','hire','Hired Morgan',-100,NULL);
INSERT INTO "entry" VALUES(4,1,'2026-12-25 17:29:40.000000','purchase','Bought Baseball Bat for the armoury',-5,NULL);
INSERT INTO "entry" VALUES(5,1,'2026-12-25 17:29:40.000000','hire','Hired U-Bolt',-95,NULL);
INSERT INTO "entry" VALUES(6,1,'2026-12-25 17:29:40.000000','reversal','Undid: Hired U-Bolt',95,5);
INSERT INTO "entry" VALUES(7,1,'2026-12-25 17:29:40.000000','purchase','Bought Nakamura Kahaku for Lena',-15,NULL);
CREATE TABLE item (
  id INTEGER NOT NULL,
  team_id INTEGER NOT NULL,
  card VARCHAR NOT NULL,
  paid INTEGER NOT NULL,
  came_with INTEGER,
  owned BOOLEAN NOT NULL,
  carrier_id INTEGER,
  CONSTRAINT pk_item PRIMARY KEY (id),
  CONSTRAINT fk_item_team_id FOREIGN KEY(team_id) REFERENCES team (id),
  CONSTRAINT fk_item_came_with FOREIGN KEY(came_with) REFERENCES member (id),
  CONSTRAINT fk_item_carrier_id FOREIGN KEY(carrier_id) REFERENCES member (id)
);
INSERT INTO "item" VALUES(1,1,'kruger-r7',0,1,1,1);
INSERT INTO "item" VALUES(2,1,'netsec-one',0,1,1,1);
INSERT INTO "item" VALUES(3,1,'baseball-bat',0,2,1,2);
INSERT INTO "item" VALUES(4,1,'kagoma-cyberarm-type-ii',0,2,1,2);
INSERT INTO "item" VALUES(5,1,'kagoma-torso-v3-5',0,2,1,2);
INSERT INTO "item" VALUES(6,1,'baseball-bat',5,NULL,1,NULL);
INSERT INTO "item" VALUES(7,1,'archer-ar-15',0,3,0,NULL);
INSERT INTO "item" VALUES(8,1,'matsushita-labs-velociraptor',0,3,0,NULL);
INSERT INTO "item" VALUES(9,1,'nakamura-kahaku',15,NULL,1,1);
CREATE TABLE member (
  id INTEGER NOT NULL,
  team_id INTEGER NOT NULL,
  handle VARCHAR NOT NULL,
  card VARCHAR NOT NULL,
  name VARCHAR NOT NULL,
  paid INTEGER NOT NULL,
  in_team BOOLEAN NOT NULL,
  CONSTRAINT pk_member PRIMARY KEY (id),
  CONSTRAINT uq_member_team_id_handle UNIQUE (team_id, handle),
  CONSTRAINT fk_member_team_id FOREIGN KEY(team_id) REFERENCES team (id)
);
INSERT INTO "member" VALUES(1,1,'len-ka','len-ka','Lena',90,1);
INSERT INTO "member" VALUES(2,1,'morgan','morgan','Morgan',100,1);
INSERT INTO "member" VALUES(3,1,'u-bolt','u-bolt','U-Bolt',95,0);
CREATE TABLE team (
  id INTEGER NOT NULL,
  name VARCHAR NOT NULL,
  CONSTRAINT pk_team PRIMARY KEY (id)
);
INSERT INTO "team" VALUES(1,'Night Shift');
CREATE INDEX ix_item_team_id ON item (team_id);
CREATE INDEX ix_entry_team_id ON entry (team_id);
CREATE INDEX ix_change_entry_id ON change (entry_id);
COMMIT;
