BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE groups (
	chat_id BIGINT NOT NULL, 
	language VARCHAR(16) NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "groups" VALUES(-1002000000002,'en');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1800000104.5);
CREATE TABLE house_rules (
	chat_id BIGINT NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	choices TEXT NOT NULL, 
	PRIMARY KEY (chat_id, game)
);
INSERT INTO "house_rules" VALUES(-1002000000002,'makao','{}');
INSERT INTO "house_rules" VALUES(-1002000000002,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000002,'kabu','{"rounds":1}');
CREATE TABLE journal (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',1,1800000006.0,'game makao
hand A Td 3c 4d 7d 6c
hand B 8c 5c Kd Jc Jh
pile Qh 6s
deck Tc 6h 7h 2h 9d 5h Qs 9c Jd 9h X 9s 7s Ac 3s 3d Kc 2c 2s Js 6d 4s 4h Th As 8h Ad 3h Ks Kh 4c 8s 2d Ah 5d 8d 5s Ts Qc Qd X 7c
turn A

','[]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',2,1800000006.0,'A play 6c
','[{"kind":"laid","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',3,1800000006.0,'B play Jc ask 5
','[{"kind":"laid","seat":1,"cards":["Jc"],"flights":[["hand-B","pile","Jc"]]},{"kind":"raised-rank","seat":1,"other":0,"count":2,"word":"5"}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',4,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["Tc"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',5,1800000006.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',6,1800000006.0,'B play 5c
','[{"kind":"laid","seat":1,"cards":["5c"],"flights":[["hand-B","pile","5c"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',7,1800000006.0,'A play Tc
','[{"kind":"laid","seat":0,"cards":["Tc"],"flights":[["hand-A","pile","Tc"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',8,1800000006.0,'B play 8c
','[{"kind":"laid","seat":1,"cards":["8c"],"flights":[["hand-B","pile","8c"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',9,1800000006.0,'A play 3c
','[{"kind":"laid","seat":0,"cards":["3c"],"flights":[["hand-A","pile","3c"]]},{"kind":"raised-penalty","seat":0,"other":1,"count":3}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',10,1800000006.0,'B draw
','[{"kind":"penalty","seat":1,"count":3,"flights":[["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null]],"secret":[1,["6h","7h","2h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',11,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["9d"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',12,1800000006.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',13,1800000006.0,'B draw
','[{"kind":"drew","seat":1,"count":1,"flights":[["deck","hand-B",null]],"secret":[1,["5h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',14,1800000006.0,'B pass
','[{"kind":"passed","seat":1}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',15,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["Qs"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',16,1800000006.0,'A play Qs
','[{"kind":"laid","seat":0,"cards":["Qs"],"flights":[["hand-A","pile","Qs"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',17,1800000006.0,'B play Jh ask 5
','[{"kind":"laid","seat":1,"cards":["Jh"],"flights":[["hand-B","pile","Jh"]]},{"kind":"raised-rank","seat":1,"other":0,"count":2,"word":"5"}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',18,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["9c"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',19,1800000006.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',20,1800000006.0,'B play 5h
','[{"kind":"laid","seat":1,"cards":["5h"],"flights":[["hand-B","pile","5h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',21,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["Jd"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',22,1800000006.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',23,1800000006.0,'B play 6h
','[{"kind":"laid","seat":1,"cards":["6h"],"flights":[["hand-B","pile","6h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',24,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["9h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',25,1800000006.0,'A play 9h
','[{"kind":"laid","seat":0,"cards":["9h"],"flights":[["hand-A","pile","9h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',26,1800000006.0,'B play 7h
','[{"kind":"laid","seat":1,"cards":["7h"],"flights":[["hand-B","pile","7h"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',27,1800000006.0,'A play 7d
','[{"kind":"laid","seat":0,"cards":["7d"],"flights":[["hand-A","pile","7d"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',28,1800000006.0,'B play Kd makao
','[{"kind":"called","seat":1},{"kind":"laid","seat":1,"cards":["Kd"],"flights":[["hand-B","pile","Kd"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',29,1800000006.0,'A play 4d
','[{"kind":"laid","seat":0,"cards":["4d"],"flights":[["hand-A","pile","4d"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',30,1800000006.0,'B pass
','[{"kind":"lost-turns","seat":1,"count":1}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',31,1800000006.0,'A play Jd ask 9
','[{"kind":"laid","seat":0,"cards":["Jd"],"flights":[["hand-A","pile","Jd"]]},{"kind":"raised-rank","seat":0,"other":1,"count":2,"word":"9"}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',32,1800000006.0,'B draw
','[{"kind":"drew","seat":1,"count":1,"flights":[["deck","hand-B",null]],"secret":[1,["X"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',33,1800000006.0,'B play X as Jh makao
','[{"kind":"called","seat":1},{"kind":"laid","seat":1,"cards":["X","Jh"],"word":"joker","flights":[["hand-B","pile","X"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',34,1800000006.0,'A draw
','[{"kind":"drew","seat":0,"count":1,"flights":[["deck","hand-A",null]],"secret":[0,["9s"]]}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',35,1800000006.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',36,1800000006.0,'B play 2h
','[{"kind":"laid","seat":1,"cards":["2h"],"flights":[["hand-B","pile","2h"]]},{"kind":"went-out","seat":1,"count":1}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',1,1800000070.0,'game makao
hand A 6c 4c 4h 8c 3s
hand B 2c Ac X 3c Qd
hand C 3h As 9c 5c Kc
pile Td
deck 2d 7d 9s 6s 5d Th Jc Ks Kd Tc 8d 7c 6h Qh 2h 9d 3d 5s Kh Jh 2s Ah X Jd Qs 8h 7s 6d 7h 4d 9h 4s 5h Ts 8s Ad Js Qc
turn B

','[]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',2,1800000070.0,'B play X as Ad ask c
','[{"kind":"laid","seat":1,"cards":["X","Ad"],"word":"joker","flights":[["hand-B","pile","X"]]},{"kind":"raised-suit","seat":1,"other":2,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',3,1800000072.0,'C play As ask c
','[{"kind":"laid","seat":2,"cards":["As"],"flights":[["hand-C","pile","As"]]},{"kind":"raised-suit","seat":2,"other":0,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',4,1800000072.0,'A play 6c
','[{"kind":"laid","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',5,1800000072.0,'B play Ac ask c
','[{"kind":"laid","seat":1,"cards":["Ac"],"flights":[["hand-B","pile","Ac"]]},{"kind":"raised-suit","seat":1,"other":2,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',6,1800000074.0,'C play 5c
','[{"kind":"laid","seat":2,"cards":["5c"],"flights":[["hand-C","pile","5c"]]}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',7,1800000074.0,'A play 8c
','[{"kind":"laid","seat":0,"cards":["8c"],"flights":[["hand-A","pile","8c"]]}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',8,1800000074.0,'B play 3c
','[{"kind":"laid","seat":1,"cards":["3c"],"flights":[["hand-B","pile","3c"]]},{"kind":"raised-penalty","seat":1,"other":2,"count":3}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',9,1800000076.0,'C play 3h
','[{"kind":"laid","seat":2,"cards":["3h"],"flights":[["hand-C","pile","3h"]]},{"kind":"raised-penalty","seat":2,"other":0,"count":6}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',10,1800000076.0,'A play 3s
','[{"kind":"laid","seat":0,"cards":["3s"],"flights":[["hand-A","pile","3s"]]},{"kind":"raised-penalty","seat":0,"other":1,"count":9}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',11,1800000076.0,'B draw
','[{"kind":"penalty","seat":1,"count":9,"flights":[["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null],["deck","hand-B",null]],"secret":[1,["2d","7d","9s","6s","5d","Th","Jc","Ks","Kd"]]}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',12,1800000078.0,'C draw
','[{"kind":"drew","seat":2,"count":1,"flights":[["deck","hand-C",null]],"secret":[2,["Tc"]]}]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',13,1800000080.0,'C pass
','[{"kind":"passed","seat":2}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',1,1800000082.0,'game oszust
hand A 9d 7h 8c 5h 3h 6s Ad Qs 4s 3s Td Jd Jc Kh 9h Tc 3c
hand B 4h 8h 2h Th 8s 6h Ac Js 6d Jh 7d 5s 4d Kd Kc 5d 9s
hand C 7s 5c Ts 7c Qh 6c Ks 8d 3d Ah 9c 2s As 2c Qc Qd 4c
pile 2d
turn A

','[]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',2,1800000082.0,'A play Tc Qs Kh
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["Tc","Qs","Kh"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',3,1800000082.0,'B play Kc Jh 8s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["Kc","Jh","8s"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',4,1800000084.0,'C play Qh Ks Ts
','[{"kind":"laid","seat":2,"flights":[["hand-C","pile",null]],"secret":[2,["Qh","Ks","Ts"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',5,1800000084.0,'A check
','[{"kind":"checked","seat":0,"other":2,"cards":["Qh","Ks","Ts"],"flights":[["pile","pile","Qh"],["pile","pile","Ks"],["pile","pile","Ts"]]},{"kind":"cheated","seat":2,"other":0,"count":3,"word":"podklad"},{"kind":"took","seat":2,"count":9,"flights":[["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null]],"secret":[2,["Tc","Qs","Kh","Kc","Jh","8s","Qh","Ks","Ts"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',6,1800000084.0,'A play 7h 9h 6s
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["7h","9h","6s"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',7,1800000084.0,'B play 5d
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5d"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',8,1800000086.0,'C check
','[{"kind":"checked","seat":2,"other":1,"cards":["5d"],"flights":[["pile","pile","5d"]]},{"kind":"honest","seat":1,"other":2,"count":1},{"kind":"took","seat":2,"count":4,"flights":[["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null],["pile","hand-C",null]],"secret":[2,["7h","9h","6s","5d"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',9,1800000087.0,'C play Jh
','[{"kind":"laid","seat":2,"flights":[["hand-C","pile",null]],"secret":[2,["Jh"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',10,1800000087.0,'A play Jd
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["Jd"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',11,1800000087.0,'B play 4d
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["4d"]]}]');
INSERT INTO "journal" VALUES('s5saalgnk7pt6js3hkwfoaag',12,1800000089.0,'C play 2s
','[{"kind":"laid","seat":2,"flights":[["hand-C","pile",null]],"secret":[2,["2s"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',1,1800000093.0,'game kabu
rules rounds=1
hand A 3c Th Qh 2d
hand B Ad 3s Ks Td
hand C Tc 7d 4d Kc
deck 6s 9d 7s Jd Ac Ts 8d 9s 5s 4s 8c As 6h Jh 7h Ah 5h 5c 8h Js 9c Qc 2h Kd 4c Jc 2c 9h 6d 3h Qs Qd X 2s X Kh 7c 5d 6c 4h 8s 3d
phase peek
turn A

','[]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',2,1800000093.0,'A peek 1 2
','[{"kind":"peeked","seat":0,"slots":[[0,1],[0,2]],"count":2,"flights":[["slot-A1","slot-A1",null],["slot-A2","slot-A2",null]],"secret":[0,["3c","Th"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',3,1800000093.0,'A ready
','[{"kind":"ready","seat":0}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',4,1800000093.0,'B peek 1 2
','[{"kind":"peeked","seat":1,"slots":[[1,1],[1,2]],"count":2,"flights":[["slot-B1","slot-B1",null],["slot-B2","slot-B2",null]],"secret":[1,["Ad","3s"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',5,1800000093.0,'B ready
','[{"kind":"ready","seat":1}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',6,1800000096.0,'C peek 1 2
','[{"kind":"peeked","seat":2,"slots":[[2,1],[2,2]],"count":2,"flights":[["slot-C1","slot-C1",null],["slot-C2","slot-C2",null]],"secret":[2,["Tc","7d"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',7,1800000097.0,'C ready
','[{"kind":"ready","seat":2}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',8,1800000097.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6s"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',9,1800000097.0,'A keep 1
','[{"kind":"kept","seat":0,"cards":["3c"],"slots":[[0,1]],"flights":[["hand-A","slot-A1",null],["slot-A1","pile","3c"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',10,1800000098.5,'B take 1
','[{"kind":"took","seat":1,"cards":["Ad","3c"],"slots":[[1,1]],"flights":[["pile","slot-B1","3c"],["slot-B1","pile","Ad"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',11,1800000100.5,'C take 1
','[{"kind":"took","seat":2,"cards":["Tc","Ad"],"slots":[[2,1]],"flights":[["pile","slot-C1","Ad"],["slot-C1","pile","Tc"]]}]');
INSERT INTO "journal" VALUES('qooulnjsfir67y7kbeedjgp6',12,1800000100.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["9d"]]}]');
CREATE TABLE outages (
	ended DOUBLE NOT NULL, 
	began DOUBLE NOT NULL, 
	PRIMARY KEY (ended)
);
CREATE TABLE outbox (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	edit_at DOUBLE, 
	PRIMARY KEY (table_id)
);
INSERT INTO "outbox" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',17,NULL,1800000126.0);
INSERT INTO "outbox" VALUES('s5saalgnk7pt6js3hkwfoaag',16,NULL,1800000126.0);
INSERT INTO "outbox" VALUES('qooulnjsfir67y7kbeedjgp6',18,NULL,1800000128.0);
INSERT INTO "outbox" VALUES('p57ys2nbx3srtsc44ino2uco',2,1800000130.0,NULL);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	client_language VARCHAR(16), 
	chosen_language VARCHAR(16), 
	reachable BOOLEAN, 
	pings VARCHAR(16), 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tg:5000000002','pl',NULL,1,NULL);
CREATE TABLE postings (
	table_id VARCHAR(32) NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "postings" VALUES('oou355ezxp2ny66sutzk6w6z','{"board":{"chat_id":-1002000000002,"message_id":3,"digest":"c39bd3b243656220fa779892","stage":"over","at":1800000006.0},"result_told":true}');
INSERT INTO "postings" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','{"board":{"chat_id":-1002000000002,"message_id":6,"digest":"7625068185467f1f5b3c8813","stage":"playing","at":1800000080.0}}');
INSERT INTO "postings" VALUES('s5saalgnk7pt6js3hkwfoaag','{"board":{"chat_id":-1002000000002,"message_id":8,"digest":"d4671b923a63ff0fe264920c","stage":"playing","at":1800000082.0}}');
INSERT INTO "postings" VALUES('qooulnjsfir67y7kbeedjgp6','{"board":{"chat_id":-1002000000002,"message_id":10,"digest":"5550a7db7ff291197ed5f0cb","stage":"playing","at":1800000093.0}}');
INSERT INTO "postings" VALUES('p57ys2nbx3srtsc44ino2uco','{"board":{"chat_id":-1002000000002,"message_id":12,"digest":"0e52b19bc09fa5bcca84ecd5","stage":"lobby","at":1800000100.5}}');
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('ee23ca2cd6b2',1800000104.5);
CREATE TABLE results (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	chat_id BIGINT, 
	series VARCHAR(32) NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	person_id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	own_moves INTEGER NOT NULL, 
	stand_in_moves INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "results" VALUES('oou355ezxp2ny66sutzk6w6z',0,'makao',-1002000000002,'oou355ezxp2ny66sutzk6w6z',1800000006.0,'tg:5000000001','Ann',2,20,0);
INSERT INTO "results" VALUES('oou355ezxp2ny66sutzk6w6z',1,'makao',-1002000000002,'oou355ezxp2ny66sutzk6w6z',1800000006.0,'tg:5000000002','Bożena',1,15,0);
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	person_id VARCHAR(64) NOT NULL, 
	is_taken BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person_id)
);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000001',0);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000002',0);
INSERT INTO "seats" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','tg:5000000001',1);
INSERT INTO "seats" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','tg:5000000002',1);
INSERT INTO "seats" VALUES('s5saalgnk7pt6js3hkwfoaag','tg:5000000001',1);
INSERT INTO "seats" VALUES('s5saalgnk7pt6js3hkwfoaag','tg:5000000002',1);
INSERT INTO "seats" VALUES('qooulnjsfir67y7kbeedjgp6','tg:5000000001',1);
INSERT INTO "seats" VALUES('qooulnjsfir67y7kbeedjgp6','tg:5000000002',1);
INSERT INTO "seats" VALUES('p57ys2nbx3srtsc44ino2uco','tg:5000000001',1);
INSERT INTO "seats" VALUES('p57ys2nbx3srtsc44ino2uco','tg:5000000002',1);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	chat_id BIGINT, 
	wake_at DOUBLE, 
	updated_at DOUBLE NOT NULL, 
	unpruned_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('oou355ezxp2ny66sutzk6w6z',38,1,'{"id":"oou355ezxp2ny66sutzk6w6z","game_name":"makao","series":"oou355ezxp2ny66sutzk6w6z","opened_at":1800000002.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":20},{"id":"tg:5000000002","name":"Bożena","own_moves":15}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000002,"thread":null,"below":2,"redraws":0},"version":38,"updated_at":1800000006.0,"stage":"over","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["Td","9d","9c","9s"],[]],"deck":["7s","Ac","3s","3d","Kc","2c","2s","Js","6d","4s","4h","Th","As","8h","Ad","3h","Ks","Kh","4c","8s","2d","Ah","5d","8d","5s","Ts","Qc","Qd","X","7c"],"pile":["Qh","6s","6c","Jc","5c","Tc","8c","3c","Qs","Jh","5h","6h","9h","7h","7d","Kd","4d","Jd","X","2h"],"turn":1,"sitting_out":[0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[1],"turns_taken":26,"over":true},"lines":36,"clocks_from":1800000186.0,"ended_at":1800000006.0}','over',-1002000000002,NULL,1800000006.0,1800000006.0);
INSERT INTO "tables" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',17,1,'{"id":"7kk2ixg7i4q7xsr74xnsgp7w","game_name":"makao","series":"7kk2ixg7i4q7xsr74xnsgp7w","opened_at":1800000066.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["ee23ca2cd6b2"],"wait":{"line":13,"since":1800000080.0},"own_moves":3},{"id":"tg:5000000002","name":"Bożena","own_moves":4},{"id":"computer:Bit","name":"Bit","control":"computer","stand_in_moves":5}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000002,"thread":null,"below":5,"redraws":0},"version":17,"updated_at":1800000080.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["4c","4h"],["2c","Qd","2d","7d","9s","6s","5d","Th","Jc","Ks","Kd"],["9c","Kc","Tc"]],"deck":["8d","7c","6h","Qh","2h","9d","3d","5s","Kh","Jh","2s","Ah","X","Jd","Qs","8h","7s","6d","7h","4d","9h","4s","5h","Ts","8s","Ad","Js","Qc"],"pile":["Td","X","As","6c","Ac","5c","8c","3c","3h","3s"],"turn":0,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":11,"over":false},"lines":13,"clocks_from":1800000250.0}','playing',-1002000000002,1800000340.0,1800000080.0,NULL);
INSERT INTO "tables" VALUES('s5saalgnk7pt6js3hkwfoaag',16,1,'{"id":"s5saalgnk7pt6js3hkwfoaag","game_name":"oszust","series":"s5saalgnk7pt6js3hkwfoaag","opened_at":1800000078.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["ee23ca2cd6b2"],"wait":{"line":12,"since":1800000089.0},"own_moves":4},{"id":"tg:5000000002","name":"Bożena","own_moves":3},{"id":"computer:Bit","name":"Bit","control":"computer","stand_in_moves":4}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000002,"thread":null,"below":7,"redraws":0},"version":16,"updated_at":1800000089.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["9d","8c","5h","3h","Ad","4s","3s","Td","Jc","3c"],["4h","8h","2h","Th","6h","Ac","Js","6d","7d","5s","Kd","9s"],["7s","5c","7c","6c","8d","3d","Ah","9c","As","2c","Qc","Qd","4c","Tc","Qs","Kh","Kc","8s","Qh","Ks","Ts","7h","9h","6s","5d"]],"top":"2d","turn":0,"pile":[{"seat":2,"cards":["Jh"],"crooked":false},{"seat":0,"cards":["Jd"],"crooked":false},{"seat":1,"cards":["4d"],"crooked":false},{"seat":2,"cards":["2s"],"crooked":false}],"retired":[],"moves_made":9,"over":false},"lines":12,"clocks_from":1800000262.0}','playing',-1002000000002,1800000352.0,1800000089.0,NULL);
INSERT INTO "tables" VALUES('qooulnjsfir67y7kbeedjgp6',18,1,'{"id":"qooulnjsfir67y7kbeedjgp6","game_name":"kabu","series":"qooulnjsfir67y7kbeedjgp6","opened_at":1800000089.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["ee23ca2cd6b2"],"wait":{"line":11,"since":1800000100.5},"own_moves":5},{"id":"tg:5000000002","name":"Bożena","own_moves":3},{"id":"computer:Bit","name":"Bit","control":"computer","stand_in_moves":3}],"pace":"normal","house_rules":{"rounds":1},"chat":{"id":-1002000000002,"thread":null,"below":9,"redraws":0},"version":18,"updated_at":1800000103.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["6s","Th","Qh","2d"],["3c","3s","Ks","Td"],["Ad","7d","4d","Kc"]],"deck":["7s","Jd","Ac","Ts","8d","9s","5s","4s","8c","As","6h","Jh","7h","Ah","5h","5c","8h","Js","9c","Qc","2h","Kd","4c","Jc","2c","9h","6d","3h","Qs","Qd","X","2s","X","Kh","7c","5d","6c","4h","8s","3d"],"pile":["Tc"],"phase":"drawn","first":0,"turn":0,"counts":[],"turns_taken":3,"peeked":[0,1,2],"ready":[],"drawn":"9d","power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null},"lines":12,"clocks_from":1800000273.0}','playing',-1002000000002,1800000363.0,1800000103.5,NULL);
INSERT INTO "tables" VALUES('p57ys2nbx3srtsc44ino2uco',2,1,'{"id":"p57ys2nbx3srtsc44ino2uco","game_name":"makao","series":"p57ys2nbx3srtsc44ino2uco","opened_at":1800000100.5,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000002,"thread":null,"below":11,"redraws":0},"version":2,"updated_at":1800000102.5}','lobby',-1002000000002,1800001900.5,1800000102.5,NULL);
CREATE TABLE updates (
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number)
);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_stage ON tables (stage);
CREATE INDEX ix_tables_unpruned_since ON tables (unpruned_since);
CREATE INDEX ix_results_person_id ON results (person_id);
CREATE INDEX ix_results_series ON results (series);
CREATE INDEX ix_outbox_edit_at ON outbox (edit_at);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_tables_chat ON tables (chat_id, stage);
CREATE INDEX ix_seats_person ON seats (person_id, is_taken);
CREATE INDEX ix_results_chat ON results (chat_id, finished_at);
COMMIT;
