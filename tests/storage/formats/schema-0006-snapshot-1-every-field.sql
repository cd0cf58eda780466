BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE bot (
	id INTEGER NOT NULL, 
	telegram_id BIGINT NOT NULL, 
	username TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "bot" VALUES(1,7000000042,'stolik_bot');
CREATE TABLE evenings (
	id VARCHAR(32) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	snapshot TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "evenings" VALUES('g4yv2akwy3fuqeblfydig5s7','pifp7mxpciuowhlgsukzj7mv','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["g4yv2akwy3fuqeblfydig5s7"],"house_rules":{"oszust":{"sloppy":true}},"seating":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"},{"id":"tg:5000000003","name":"Ann 2"}],"sitting_out":["tg:5000000003"]}');
INSERT INTO "evenings" VALUES('t4ufdove2rpndydlmsjqbeay','t4ufdove2rpndydlmsjqbeay','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["t4ufdove2rpndydlmsjqbeay"],"waiting":[{"id":"tg:5000000005","name":"Eve"}],"ends_at":1801555330.0}');
INSERT INTO "evenings" VALUES('tfrye657taqumf35vbt6j42a','tfrye657taqumf35vbt6j42a','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["tfrye657taqumf35vbt6j42a"],"sitting_out":["tg:5000000002"],"ends_at":1801299730.0}');
INSERT INTO "evenings" VALUES('a3f4yknjvnb6gylx4dpyvob7','a3f4yknjvnb6gylx4dpyvob7','{"games":1,"scores":[{"person":{"id":"tg:5000000001","name":"Ann"},"points":1,"wins":1},{"person":{"id":"tg:5000000002","name":"Bożena"}}],"last_tables":["a3f4yknjvnb6gylx4dpyvob7"],"ends_at":1801299750.0}');
INSERT INTO "evenings" VALUES('miklhfh3x2rlam7lno5wfy7s','miklhfh3x2rlam7lno5wfy7s','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"forgotten:50820113f7ecb2d0","name":"?"}}],"last_tables":["miklhfh3x2rlam7lno5wfy7s"],"ends_at":1801299894.0}');
INSERT INTO "evenings" VALUES('3movpbtytxqhh7px2afwn7ha','3movpbtytxqhh7px2afwn7ha','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["3movpbtytxqhh7px2afwn7ha"],"ends_at":1801299894.0}');
INSERT INTO "evenings" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','3fz6bm3fd3e3qz3wun4xekek','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"}},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["bs6cop4ckg2rx4x7mn3zsnzw"],"house_rules":{"oszust":{}},"seating":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"},{"id":"tg:5000000003","name":"Ann 2"}]}');
INSERT INTO "evenings" VALUES('c4itydflmoglzpdbwdcsw664','c4itydflmoglzpdbwdcsw664','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":1,"wins":1},{"person":{"id":"computer:Bit","name":"Bit"}}],"last_tables":["c4itydflmoglzpdbwdcsw664"],"ends_at":1801300644.0}');
INSERT INTO "evenings" VALUES('knwcm6km73mjyqyvfra7k6u5','knwcm6km73mjyqyvfra7k6u5','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["knwcm6km73mjyqyvfra7k6u5"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('vhrnu7qwxojhuhdfadg4vwgj','vhrnu7qwxojhuhdfadg4vwgj','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["vhrnu7qwxojhuhdfadg4vwgj"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('5djrtblhwyu7duxdj3enijl6','5djrtblhwyu7duxdj3enijl6','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["5djrtblhwyu7duxdj3enijl6"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('l6zwhatpostzsmp4tx32ywjg','l6zwhatpostzsmp4tx32ywjg','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["l6zwhatpostzsmp4tx32ywjg"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('ua775ffbehjknc7gum4pq2yn','ua775ffbehjknc7gum4pq2yn','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["ua775ffbehjknc7gum4pq2yn"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('4jhlnl7euzbulg6cim776ylx','4jhlnl7euzbulg6cim776ylx','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["4jhlnl7euzbulg6cim776ylx"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('mzy5xkuf6xzafjhdtrtc7iux','mzy5xkuf6xzafjhdtrtc7iux','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["mzy5xkuf6xzafjhdtrtc7iux"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('u7aoepp6pglvynpmnxmj4lc7','u7aoepp6pglvynpmnxmj4lc7','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["u7aoepp6pglvynpmnxmj4lc7"],"ends_at":1801300655.0}');
INSERT INTO "evenings" VALUES('6tlcoh74en6rhq7ekt22o53w','6tlcoh74en6rhq7ekt22o53w','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["6tlcoh74en6rhq7ekt22o53w"],"ends_at":1801300727.0}');
INSERT INTO "evenings" VALUES('75orrjjcdxvuysokrxbvqhtn','75orrjjcdxvuysokrxbvqhtn','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["75orrjjcdxvuysokrxbvqhtn"],"ends_at":1801301045.0}');
INSERT INTO "evenings" VALUES('63xxpyliko63a7lyim7dzag6','63xxpyliko63a7lyim7dzag6','{"games":1,"scores":[{"person":{"id":"tg:5000000001","name":"Ann"},"points":2,"wins":1},{"person":{"id":"tg:5000000002","name":"Bożena"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["63xxpyliko63a7lyim7dzag6"],"ends_at":1801301045.5}');
INSERT INTO "evenings" VALUES('aptpomihmlgwx3gve2izczfu','aptpomihmlgwx3gve2izczfu','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["aptpomihmlgwx3gve2izczfu"],"ends_at":1801301062.0}');
CREATE TABLE group_details (
	chat_id BIGINT NOT NULL, 
	title TEXT, 
	chat_instance TEXT, 
	pace VARCHAR(16), 
	PRIMARY KEY (chat_id)
);
INSERT INTO "group_details" VALUES(-1002000000005,'Friends','-7014000000035','no-clock');
INSERT INTO "group_details" VALUES(-1002000000004,'Friends','-7014000000028','no-clock');
INSERT INTO "group_details" VALUES(-1002000000006,'Friends',NULL,NULL);
INSERT INTO "group_details" VALUES(-1002000000007,NULL,NULL,'no-clock');
INSERT INTO "group_details" VALUES(-1002000000008,NULL,NULL,'slow');
INSERT INTO "group_details" VALUES(-1002000000011,'Friends','-7014000000077',NULL);
INSERT INTO "group_details" VALUES(-1002000000012,NULL,NULL,'no-clock');
INSERT INTO "group_details" VALUES(-1002000000013,'Friends','-7014000000091',NULL);
CREATE TABLE groups (
	chat_id BIGINT NOT NULL, 
	language VARCHAR(16) NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "groups" VALUES(-1002000000005,'en');
INSERT INTO "groups" VALUES(-1002000000004,'en');
INSERT INTO "groups" VALUES(-1002000000006,'en');
INSERT INTO "groups" VALUES(-1002000000011,'en');
INSERT INTO "groups" VALUES(-1002000000013,'ru');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1801297747.5);
CREATE TABLE house_rules (
	chat_id BIGINT NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	choices TEXT NOT NULL, 
	PRIMARY KEY (chat_id, game)
);
INSERT INTO "house_rules" VALUES(-1002000000005,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000004,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000007,'oszust','{"sloppy":true}');
INSERT INTO "house_rules" VALUES(-1002000000008,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000012,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000004,'kabu','{"rounds":1}');
CREATE TABLE journal (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',1,1800000008.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',1,1800604822.0,'game oszust
hand A 4c 8c 2c 9d Qs 9c Kc 2d Kd 5d Jc Tc 7c Th Ks 3d Jh Qh Jd 8h 6d 4d 4s 8s Js 4h
hand B Ac 7s 3h 3c Qd 5c 6c 7d Ts Td 6s 8d As 2h 6h 3s Kh 9s 2s 5s 7h 9h 5h Ad Qc
pile Ah
turn A

','[]');
INSERT INTO "journal" VALUES('l6h3tbjrvdysewqcttncwdse',1,1800604830.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('vyy5lslqpdyn75snw3zdvjra',1,1800604838.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('xo5iugplxiiqkfouq4xfsjwa',1,1801213248.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('g4yv2akwy3fuqeblfydig5s7',1,1801296060.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
rules sloppy=on
','[]');
INSERT INTO "journal" VALUES('g4yv2akwy3fuqeblfydig5s7',2,1801296060.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('t4ufdove2rpndydlmsjqbeay',1,1801296130.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('t4ufdove2rpndydlmsjqbeay',2,1801296130.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('tfrye657taqumf35vbt6j42a',1,1801296130.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('tfrye657taqumf35vbt6j42a',2,1801296130.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('p7qsyk2c2ou4kqyynow6ylu2',1,1801296150.0,'game oszust
hand A 5s
hand B 2c 3c
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('a3f4yknjvnb6gylx4dpyvob7',1,1801296150.0,'game oszust
hand A 5s
hand B 2c 3c
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('a3f4yknjvnb6gylx4dpyvob7',2,1801296150.0,'A play 5s
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["5s"]]},{"kind":"shown","seat":0,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":0,"count":1},{"kind":"went-out","seat":0}]');
INSERT INTO "journal" VALUES('miklhfh3x2rlam7lno5wfy7s',1,1801296224.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('miklhfh3x2rlam7lno5wfy7s',2,1801296294.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('hflkzsed7zhtjdbe2jkduqca',1,1801296294.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('3movpbtytxqhh7px2afwn7ha',1,1801296294.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('3movpbtytxqhh7px2afwn7ha',2,1801296294.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',1,1801296974.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',2,1801297034.0,'# A computer stands in.
B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('c4itydflmoglzpdbwdcsw664',1,1801297044.0,'game oszust
hand A 5s
hand B 2c
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('c4itydflmoglzpdbwdcsw664',2,1801297044.0,'A play 5s
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["5s"]]},{"kind":"shown","seat":0,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":0,"count":1},{"kind":"went-out","seat":0}]');
INSERT INTO "journal" VALUES('knwcm6km73mjyqyvfra7k6u5',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('knwcm6km73mjyqyvfra7k6u5',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('l6zwhatpostzsmp4tx32ywjg',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('l6zwhatpostzsmp4tx32ywjg',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('ua775ffbehjknc7gum4pq2yn',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('ua775ffbehjknc7gum4pq2yn',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('4jhlnl7euzbulg6cim776ylx',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('4jhlnl7euzbulg6cim776ylx',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('mzy5xkuf6xzafjhdtrtc7iux',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('u7aoepp6pglvynpmnxmj4lc7',1,1801297055.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('u7aoepp6pglvynpmnxmj4lc7',2,1801297055.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('6tlcoh74en6rhq7ekt22o53w',1,1801297125.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('6tlcoh74en6rhq7ekt22o53w',2,1801297127.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('gvds2mrkv5vu6b3ftkgwztwc',1,1801297445.0,'game oszust
hand A Ts 9d 4s 6s 4d Qc 4c Ks 5h Kc 7c 9s 7d 2h 5c Jc As
hand B 5s Kd 8h 8c 3d Qd Ad Kh 2s Jh 2c 8s 6h 7h Th 3s Js
hand C 2d Ac Ah 5d Qh 9h 6d 7s 3h 4h 9c 8d Jd Tc 6c Td 3c
pile Qs
turn A

','[]');
INSERT INTO "journal" VALUES('gvds2mrkv5vu6b3ftkgwztwc',2,1801297445.0,'A play Ts
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["Ts"]]}]');
INSERT INTO "journal" VALUES('6zycfkbrpdq5yo5q74fkmeba',1,1801297445.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',1,1801297445.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',2,1801297445.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('gmnbtbvo5kjkhl7oirdugwji',1,1801297445.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A X 9c
hand B 8c 9d
deck 7d 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X
','[]');
INSERT INTO "journal" VALUES('gmnbtbvo5kjkhl7oirdugwji',2,1801297445.0,'A play X as 2h
','[{"kind":"laid","seat":0,"cards":["X","2h"],"word":"joker","flights":[["hand-A","pile","X"]]},{"kind":"raised-penalty","seat":0,"other":1,"count":2}]');
INSERT INTO "journal" VALUES('gmnbtbvo5kjkhl7oirdugwji',3,1801297445.0,'B draw
','[{"kind":"drew","seat":1,"count":1,"flights":[["deck","hand-B",null]],"secret":[1,["7d"]]}]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',1,1801297445.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h 9c
hand B Kh 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',2,1801297445.0,'A play 6h makao
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]}]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',3,1801297445.5,'C catch A
','[{"kind":"missed","seat":2,"other":0},{"kind":"fined","seat":2,"count":1,"flights":[["deck","hand-C",null]],"secret":[2,["2c"]]}]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',4,1801297445.5,'B play Kh
','[{"kind":"laid","seat":1,"cards":["Kh"],"flights":[["hand-B","pile","Kh"]]},{"kind":"raised-king","seat":1,"other":2,"count":5}]');
INSERT INTO "journal" VALUES('vylrgbotd3762kvksvm7ahxg',1,1801297445.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 4h 9c 7c
hand B 4c 8c 9d
deck 2c 3c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('vylrgbotd3762kvksvm7ahxg',2,1801297445.5,'A play 4h
','[{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('vylrgbotd3762kvksvm7ahxg',3,1801297445.5,'B play 4c
','[{"kind":"laid","seat":1,"cards":["4c"],"flights":[["hand-B","pile","4c"]]},{"kind":"raised-lost-turns","seat":1,"other":2,"count":2}]');
INSERT INTO "journal" VALUES('vylrgbotd3762kvksvm7ahxg',4,1801297445.5,'C pass
','[{"kind":"lost-turns","seat":2,"count":2}]');
INSERT INTO "journal" VALUES('6eykcsfksddqaymmuiksndb2',1,1801297445.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules jokers=off auto_makao=on
hand A 4h 9c
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As
','[]');
INSERT INTO "journal" VALUES('6eykcsfksddqaymmuiksndb2',2,1801297445.5,'A play 4h
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('alnmvfstmbbufbt2sn4agfgo',1,1801297445.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h
hand B Jh 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('alnmvfstmbbufbt2sn4agfgo',2,1801297445.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('alnmvfstmbbufbt2sn4agfgo',3,1801297445.5,'B play Jh ask 8
','[{"kind":"laid","seat":1,"cards":["Jh"],"flights":[["hand-B","pile","Jh"]]},{"kind":"raised-rank","seat":1,"other":2,"count":2,"word":"8"}]');
INSERT INTO "journal" VALUES('46ugfv46uv46kjqvhl4jmir2',1,1801297445.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A Ah 9c 7c
hand B 8c 9d
deck 2c 3c 4c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('46ugfv46uv46kjqvhl4jmir2',2,1801297445.5,'A play Ah ask c
','[{"kind":"laid","seat":0,"cards":["Ah"],"flights":[["hand-A","pile","Ah"]]},{"kind":"raised-suit","seat":0,"other":1,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('63xxpyliko63a7lyim7dzag6',1,1801297445.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A 6h
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('63xxpyliko63a7lyim7dzag6',2,1801297445.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',1,1801297445.5,'game oszust
rules moving_target=on sloppy=on podklad=4 moves=60 anybody_checks=on
hand A 2h 3c 4c 8d 9d
hand B 2s 3d 4d 7c 8c 9c
hand C 6s 8s 9s Ts Js
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',2,1801297445.5,'A play 2h
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["2h"]]}]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',3,1801297446.0,'B check
','[{"kind":"checked","seat":1,"other":0,"cards":["2h"],"flights":[["pile","pile","2h"]]},{"kind":"honest","seat":0,"other":1,"count":1},{"kind":"new-top","cards":["2h","5h"],"flights":[["pile","top","2h"]]}]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',4,1801297447.0,'B play 3d 4d 7c
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["3d","4d","7c"]]}]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',5,1801297448.5,'C play 6s 8s 9s crooked
','[{"kind":"laid","seat":2,"word":"crooked","flights":[["hand-C","pile",null]],"secret":[2,["6s","8s","9s"]]}]');
INSERT INTO "journal" VALUES('yspvw5bxe4ihnfnx46delfgu',6,1801297450.0,'A play 3c 4c 8d
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["3c","4c","8d"]]}]');
INSERT INTO "journal" VALUES('upkjivhlw7wiyx375ual4pe5',1,1801297450.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
phase peek
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('upkjivhlw7wiyx375ual4pe5',2,1801297450.0,'B peek 1 2
','[{"kind":"peeked","seat":1,"slots":[[1,1],[1,2]],"count":2,"flights":[["slot-B1","slot-B1",null],["slot-B2","slot-B2",null]],"secret":[1,["5c","Kh"]]}]');
INSERT INTO "journal" VALUES('upkjivhlw7wiyx375ual4pe5',3,1801297450.0,'C peek 1 2
','[{"kind":"peeked","seat":2,"slots":[[2,1],[2,2]],"count":2,"flights":[["slot-C1","slot-C1",null],["slot-C2","slot-C2",null]],"secret":[2,["5s","8d"]]}]');
INSERT INTO "journal" VALUES('upkjivhlw7wiyx375ual4pe5',4,1801297450.0,'C ready
','[{"kind":"ready","seat":2}]');
INSERT INTO "journal" VALUES('ulgeegzje4qfeh2oyzskzut3',1,1801297450.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('ulgeegzje4qfeh2oyzskzut3',2,1801297450.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('ulgeegzje4qfeh2oyzskzut3',3,1801297450.0,'A keep 4
','[{"kind":"kept","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["hand-A","slot-A4",null],["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('ulgeegzje4qfeh2oyzskzut3',4,1801297450.0,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',1,1801297450.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 9d 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',2,1801297450.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["9d"]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',3,1801297450.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["9d"],"flights":[["hand-A","pile","9d"]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',4,1801297450.5,'A throw A4
','[{"kind":"threw","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',5,1801297451.0,'B throw B2
','[{"kind":"reached","seat":1,"slots":[[1,2]],"flights":[["slot-B2","slot-B2",null]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',6,1801297451.5,'C throw C1
','[{"kind":"reached","seat":2,"slots":[[2,1]],"flights":[["slot-C1","slot-C1",null]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',7,1801297451.5,'A look B3
','[{"kind":"looked","seat":0,"slots":[[1,3]],"flights":[["slot-B3","slot-B3",null]],"secret":[0,["2d"]]}]');
INSERT INTO "journal" VALUES('h7agdy2t26jwh6bzgglcywja',8,1801297452.0,'A throw A1
','[{"kind":"missed","seat":0,"cards":["5h"],"slots":[[0,1]],"flights":[["slot-A1","slot-A1","5h"]]},{"kind":"penalty","seat":0,"slots":[[0,4]],"count":1,"flights":[["deck","slot-A4",null]]}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',1,1801297452.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=3
turn C
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',2,1801297452.0,'C kabu
','[{"kind":"called","seat":2}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',3,1801297452.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',4,1801297452.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["4d"],"flights":[["hand-A","pile","4d"]]}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',5,1801297452.0,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',6,1801297453.5,'B discard
','[{"kind":"discarded","seat":1,"cards":["6c"],"flights":[["hand-B","pile","6c"]]}]');
INSERT INTO "journal" VALUES('bc7veezlojhru4o2goaa4i2b',7,1801297456.5,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-failed","seat":2}]');
INSERT INTO "journal" VALUES('zov3brwqx7x26myrejhs66uu',1,1801297457.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
aid A
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('zov3brwqx7x26myrejhs66uu',2,1801297457.5,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',1,1801297457.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',2,1801297457.5,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',3,1801297457.5,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',4,1801297457.5,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',5,1801297457.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',6,1801297459.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
INSERT INTO "journal" VALUES('aptpomihmlgwx3gve2izczfu',7,1801297462.0,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-held","seat":1}]');
INSERT INTO "journal" VALUES('qhdd36wdpln4erbuct4z3bv6',1,1801297463.0,'game makao
hand A 9c 7c
hand B 8c 9d
hand C 6s 8s
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('qhdd36wdpln4erbuct4z3bv6',2,1801297463.0,'A draw
','[{"kind":"drew","seat":0}]');
INSERT INTO "journal" VALUES('qhdd36wdpln4erbuct4z3bv6',3,1801297463.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('ur3qcmt5jcvb2bxvyfl6glyk',1,1801297475.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',1,1801297686.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',2,1801297686.0,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',3,1801297686.0,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',4,1801297686.0,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',5,1801297686.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('wtgje6xdfzfhbpvd5teoybps',6,1801297687.5,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
CREATE TABLE outages (
	ended DOUBLE NOT NULL, 
	began DOUBLE NOT NULL, 
	PRIMARY KEY (ended)
);
INSERT INTO "outages" VALUES(1801297747.5,1801297687.5);
CREATE TABLE outbox (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	edit_at DOUBLE, 
	PRIMARY KEY (table_id)
);
INSERT INTO "outbox" VALUES('xo5iugplxiiqkfouq4xfsjwa',7,1801465250.0,NULL);
INSERT INTO "outbox" VALUES('p7qsyk2c2ou4kqyynow6ylu2',6,1801465350.0,NULL);
INSERT INTO "outbox" VALUES('6tlcoh74en6rhq7ekt22o53w',6,1801297731.0,NULL);
INSERT INTO "outbox" VALUES('6zycfkbrpdq5yo5q74fkmeba',6,1801466653.5,NULL);
INSERT INTO "outbox" VALUES('gmnbtbvo5kjkhl7oirdugwji',5,1801466655.5,NULL);
INSERT INTO "outbox" VALUES('vylrgbotd3762kvksvm7ahxg',7,1801466655.5,NULL);
INSERT INTO "outbox" VALUES('6eykcsfksddqaymmuiksndb2',5,1801466657.5,NULL);
INSERT INTO "outbox" VALUES('46ugfv46uv46kjqvhl4jmir2',5,1801466656.5,NULL);
INSERT INTO "outbox" VALUES('yspvw5bxe4ihnfnx46delfgu',9,1801466660.0,NULL);
INSERT INTO "outbox" VALUES('upkjivhlw7wiyx375ual4pe5',7,1801466653.5,NULL);
INSERT INTO "outbox" VALUES('ulgeegzje4qfeh2oyzskzut3',6,1801466659.0,NULL);
INSERT INTO "outbox" VALUES('h7agdy2t26jwh6bzgglcywja',11,1801466654.5,NULL);
INSERT INTO "outbox" VALUES('bc7veezlojhru4o2goaa4i2b',10,1801466668.0,NULL);
INSERT INTO "outbox" VALUES('qhdd36wdpln4erbuct4z3bv6',6,1801466673.0,NULL);
INSERT INTO "outbox" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',9,1801297473.0,NULL);
INSERT INTO "outbox" VALUES('grtpql3ihcadlj5pzu3hh6ft',1,1801297475.0,NULL);
INSERT INTO "outbox" VALUES('ur3qcmt5jcvb2bxvyfl6glyk',5,1801297686.0,NULL);
INSERT INTO "outbox" VALUES('wtgje6xdfzfhbpvd5teoybps',9,1801297687.5,1801297686.0);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	client_language VARCHAR(16), 
	chosen_language VARCHAR(16), 
	reachable BOOLEAN, 
	pings VARCHAR(16), hides_photo BOOLEAN, quiet_hours TEXT, settings TEXT, was_offered_languages BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tg:5000000001','en',NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES('tg:5000000002','pl','pl',1,'private',1,'{"start":23,"hours":9,"zone":"Europe/Warsaw"}','{"sound":false,"seen-notify":true}',1);
CREATE TABLE person_totals (
	person_id VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	last_finished_at DOUBLE, 
	last_table_id VARCHAR(32), 
	totals TEXT, 
	PRIMARY KEY (person_id)
);
INSERT INTO "person_totals" VALUES('tg:5000000001',3,1801297055.0,'u7aoepp6pglvynpmnxmj4lc7','{"format":1,"names":{"tg:5000000002":"Bożena","tg:5000000003":"Ann 2"},"forms":{"oszust":{"games":13,"wins":1,"solo_games":0,"streak":0,"best_streak":1,"places":[1,2,2,2,2,2,2,2,2,2]}},"duels":{"-1002000000007":{"oszust":{"tg:5000000002":{"games":1,"ahead":0,"behind":1},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"-1002000000008":{"oszust":{"tg:5000000002":{"games":1,"ahead":0,"behind":1},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"0":{"oszust":{"tg:5000000002":{"games":3,"ahead":1,"behind":2},"tg:5000000003":{"games":2,"ahead":2,"behind":0}}},"-1002000000004":{"oszust":{"tg:5000000002":{"games":8,"ahead":0,"behind":7},"tg:5000000003":{"games":7,"ahead":7,"behind":0}}}},"scores":{"oszust":{"tg:5000000001":{"mu":26.523228710267936,"sigma":8.030948085115632,"games":3,"wins":1,"trail":[1000,1008,1045,1049],"peak":1049,"streak":0,"best_streak":1,"month":202701,"month_games":3,"month_wins":1,"best_month_wins":1},"tg:5000000002":{"mu":29.52534776670548,"sigma":8.030896195495675,"games":3,"wins":2,"trail":[1000,1073,1042,1109],"peak":1109,"streak":1,"best_streak":1,"month":202701,"month_games":3,"month_wins":2,"best_month_wins":2},"tg:5000000003":{"mu":18.910741519426118,"sigma":8.08787172504675,"games":2,"wins":0,"trail":[1000,942,893],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0}}}}');
INSERT INTO "person_totals" VALUES('tg:5000000002',3,1801297055.0,'u7aoepp6pglvynpmnxmj4lc7','{"format":1,"names":{"tg:5000000001":"Ann","tg:5000000003":"Ann 2"},"forms":{"oszust":{"games":14,"wins":12,"solo_games":1,"streak":7,"best_streak":7,"places":[1,1,1,1,1,1,1,1,1,1]}},"duels":{"-1002000000007":{"oszust":{"tg:5000000001":{"games":1,"ahead":1,"behind":0},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"-1002000000008":{"oszust":{"tg:5000000001":{"games":1,"ahead":1,"behind":0},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"0":{"oszust":{"tg:5000000001":{"games":3,"ahead":2,"behind":1},"tg:5000000003":{"games":2,"ahead":2,"behind":0}}},"-1002000000004":{"oszust":{"tg:5000000001":{"games":8,"ahead":7,"behind":0},"tg:5000000003":{"games":7,"ahead":6,"behind":0}}}},"scores":{"oszust":{"tg:5000000001":{"mu":26.523228710267936,"sigma":8.030948085115632,"games":3,"wins":1,"trail":[1000,1008,1045,1049],"peak":1049,"streak":0,"best_streak":1,"month":202701,"month_games":3,"month_wins":1,"best_month_wins":1},"tg:5000000002":{"mu":29.52534776670548,"sigma":8.030896195495675,"games":3,"wins":2,"trail":[1000,1073,1042,1109],"peak":1109,"streak":1,"best_streak":1,"month":202701,"month_games":3,"month_wins":2,"best_month_wins":2},"tg:5000000003":{"mu":18.910741519426118,"sigma":8.08787172504675,"games":2,"wins":0,"trail":[1000,942,893],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0}}}}');
CREATE TABLE photos (
	person_id VARCHAR(64) NOT NULL, 
	picture BLOB, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (person_id)
);
INSERT INTO "photos" VALUES('tg:5000000001',X'FFD8FF',1801382530.0);
CREATE TABLE postings (
	table_id VARCHAR(32) NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "postings" VALUES('oou355ezxp2ny66sutzk6w6z','{"tidings_told":["closed 1 0","closed 0 0"]}');
INSERT INTO "postings" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','{"board":{"chat_id":-1002000000005,"message_id":5,"digest":"6530360afce0e1adb5abb2ec","stage":"playing","at":1801297473.0,"below":4,"posted_at":1801297473.0},"litter":[{"chat_id":-1002000000005,"message_id":3,"is_stuck":true,"is_asked_for":true}],"group_calls":[1801297473.0]}');
INSERT INTO "postings" VALUES('glo6sri7vr4zo4ekam5nxnvo','{"board":{"chat_id":-1002000000004,"message_id":3,"digest":"bf530964837f006594b20a00","stage":"closed","at":1800604826.0,"below":2,"posted_at":1800604822.0},"group_calls":[1800604822.0,1800604826.0]}');
INSERT INTO "postings" VALUES('piycbyfzrv2ouur7gqnwahwb','{"board":{"chat_id":-1002000000004,"message_id":5,"digest":"dcdc54ebceab0fba1bda465c","stage":"closed","at":1800604830.0,"below":4,"posted_at":1800604827.0},"group_calls":[1800604827.0,1800604828.0,1800604830.0]}');
INSERT INTO "postings" VALUES('l6h3tbjrvdysewqcttncwdse','{"tidings_told":["closed 0 0"]}');
INSERT INTO "postings" VALUES('a2koyf3pbywksgrg7gxwz6kq','{"board":{"chat_id":-1002000000004,"message_id":7,"digest":"a8f83ac5b1572f695b40e61d","stage":"closed","at":1801213238.0,"below":6,"posted_at":1800604831.0},"group_calls":[1801213238.0]}');
INSERT INTO "postings" VALUES('7j42dvxz4mprvwrygidhjjds','{"board":{"chat_id":-1002000000006,"message_id":3,"digest":"5229b330c884de46debca63c","stage":"lobby","at":1800604834.0,"below":2,"posted_at":1800604834.0},"group_calls":[1800604834.0]}');
INSERT INTO "postings" VALUES('vyy5lslqpdyn75snw3zdvjra','{"tidings_told":["closed 1 0","closed 0 0"]}');
INSERT INTO "postings" VALUES('xo5iugplxiiqkfouq4xfsjwa','{"board":{"chat_id":-1002000000004,"message_id":8,"digest":"c696e5957181588fdaf793f0","stage":"playing","at":1801213248.0,"below":0,"posted_at":1801213248.0},"pings":[{"chat_id":5000000002,"message_id":8,"at":1801296050.0,"notices":[{"seat":1,"line":1,"is_reminder":true}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":true}},"group_calls":[1801213248.0]}');
INSERT INTO "postings" VALUES('g4yv2akwy3fuqeblfydig5s7','{"table_id":"pifp7mxpciuowhlgsukzj7mv","board":{"chat_id":-1002000000007,"message_id":2,"digest":"186efa089191039e4a2ecaa9","stage":"lobby","at":1801296130.0,"below":0,"posted_at":1801296060.0},"tidings_told":["rematch 1"],"group_calls":[1801296130.0]}');
INSERT INTO "postings" VALUES('o5d656an6j7polgpthbk5jas','{"board":{"chat_id":-1002000000011,"message_id":3,"digest":"d9d16feb82870f0f66dc5896","stage":"closed","at":1801296134.0,"below":2,"posted_at":1801296130.0},"group_calls":[1801296130.0,1801296132.0,1801296134.0]}');
INSERT INTO "postings" VALUES('tfrye657taqumf35vbt6j42a','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('t4ufdove2rpndydlmsjqbeay','{"result_message":{"chat_id":-1002000000008,"message_id":2,"posted_at":1801296130.0},"result_told":true,"group_calls":[1801296130.0]}');
INSERT INTO "postings" VALUES('ztqew2prrdsqwgclk623pmqw','{"inline_edits":{"0":{"digest":"77d92a380646141b0793d260","stage":"closed","at":1801296138.0}},"group_calls":[1801296136.0,1801296138.0]}');
INSERT INTO "postings" VALUES('p7qsyk2c2ou4kqyynow6ylu2','{"inline_edits":{"0":{"digest":"e96e395ca846a8b04ab311d0","stage":"playing","at":1801296964.0}},"pings":[{"chat_id":5000000001,"message_id":8,"at":1801296150.0,"notices":[{"seat":0,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false}},"tidings_told":["joined 0 0"],"group_calls":[1801296964.0]}');
INSERT INTO "postings" VALUES('a3f4yknjvnb6gylx4dpyvob7','{"inline_edits":{"0":{"digest":"e27405d21c6448edbfc675a6","stage":"over","at":1801296151.0}},"result_told":true,"result_told_to":[0,1],"tidings_told":["joined 0 0"],"group_calls":[1801296146.0,1801296148.0,1801296151.0]}');
INSERT INTO "postings" VALUES('hcvwocbt65jvo46pzlftjrrw','{"inline_edits":{"0":{"digest":"","stage":"lobby","at":1801296214.0,"is_gone":true}},"group_calls":[1801296152.0]}');
INSERT INTO "postings" VALUES('miklhfh3x2rlam7lno5wfy7s','{"board":{"chat_id":-1002000000004,"message_id":9,"digest":"5d69d5cf32bc3d3f66036ab4","stage":"over","at":1801296294.0,"below":0,"posted_at":1801296224.0},"result_message":{"chat_id":-1002000000004,"message_id":10,"posted_at":1801296894.0},"result_told":true,"group_calls":[1801296894.0]}');
INSERT INTO "postings" VALUES('3movpbtytxqhh7px2afwn7ha','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','{"table_id":"3fz6bm3fd3e3qz3wun4xekek","board":{"chat_id":-1002000000004,"message_id":12,"digest":"7b7c369c8deee265f59b4c19","stage":"lobby","at":1801297044.0,"below":0,"posted_at":1801297036.0},"tidings_told":["rematch 0"],"group_calls":[1801297034.0,1801297036.0,1801297044.0]}');
INSERT INTO "postings" VALUES('c4itydflmoglzpdbwdcsw664','{"result_told":true,"result_told_to":[0]}');
INSERT INTO "postings" VALUES('4jhlnl7euzbulg6cim776ylx','{"result_message":{"chat_id":-1002000000004,"message_id":13,"posted_at":1801297055.0},"result_told":true,"group_calls":[1801297055.0]}');
INSERT INTO "postings" VALUES('5djrtblhwyu7duxdj3enijl6','{"result_message":{"chat_id":-1002000000004,"message_id":14,"posted_at":1801297115.0},"result_told":true,"group_calls":[1801297115.0]}');
INSERT INTO "postings" VALUES('knwcm6km73mjyqyvfra7k6u5','{"result_message":{"chat_id":-1002000000004,"message_id":15,"posted_at":1801297117.0},"result_told":true,"group_calls":[1801297117.0]}');
INSERT INTO "postings" VALUES('l6zwhatpostzsmp4tx32ywjg','{"result_message":{"chat_id":-1002000000004,"message_id":16,"posted_at":1801297119.0},"result_told":true,"group_calls":[1801297119.0]}');
INSERT INTO "postings" VALUES('mzy5xkuf6xzafjhdtrtc7iux','{"result_message":{"chat_id":-1002000000004,"message_id":17,"posted_at":1801297121.0},"result_told":true,"group_calls":[1801297121.0]}');
INSERT INTO "postings" VALUES('u7aoepp6pglvynpmnxmj4lc7','{"result_message":{"chat_id":-1002000000004,"message_id":18,"posted_at":1801297123.0},"result_told":true,"group_calls":[1801297123.0]}');
INSERT INTO "postings" VALUES('ua775ffbehjknc7gum4pq2yn','{"result_message":{"chat_id":-1002000000004,"message_id":19,"posted_at":1801297125.0},"result_told":true,"group_calls":[1801297125.0]}');
INSERT INTO "postings" VALUES('6tlcoh74en6rhq7ekt22o53w','{"board":{"chat_id":-1002000000012,"message_id":2,"digest":"c72c155939084f08adbc8c8b","stage":"playing","at":1801297125.0,"below":0,"posted_at":1801297125.0},"retries":{"result":{"at":1801297733.0,"waited":600.0},"write over -1002000000012 0 1":{"at":1801297731.0,"waited":600.0}},"group_calls":[1801297125.0]}');
INSERT INTO "postings" VALUES('vhrnu7qwxojhuhdfadg4vwgj','{"result_message":{"chat_id":-1002000000004,"message_id":20,"posted_at":1801297126.0},"result_told":true,"group_calls":[1801297126.0]}');
INSERT INTO "postings" VALUES('7xgan5ma5f3wz2mxrk57apf6','{"board":{"chat_id":-1002000000013,"message_id":4,"digest":"e727b990485e3d7f36f8c208","stage":"lobby","at":1801297431.0,"below":3,"posted_at":1801297127.0},"group_calls":[1801297431.0]}');
INSERT INTO "postings" VALUES('gvds2mrkv5vu6b3ftkgwztwc','{"board":{"chat_id":-1002000000004,"message_id":22,"digest":"7dd26ac078cae9d39cb1f615","stage":"playing","at":1801297453.5,"below":21,"posted_at":1801297441.0},"group_calls":[1801297441.0,1801297443.0,1801297453.5]}');
INSERT INTO "postings" VALUES('upkjivhlw7wiyx375ual4pe5','{"pings":[{"chat_id":5000000001,"message_id":12,"at":1801297453.5,"notices":[{"seat":0,"line":1,"is_reminder":false}]},{"chat_id":5000000002,"message_id":17,"at":1801297454.5,"notices":[{"seat":1,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false},"1":{"seat":1,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('6zycfkbrpdq5yo5q74fkmeba','{"pings":[{"chat_id":5000000002,"message_id":16,"at":1801297453.5,"notices":[{"seat":1,"line":1,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('h7agdy2t26jwh6bzgglcywja','{"pings":[{"chat_id":5000000001,"message_id":13,"at":1801297454.5,"notices":[{"seat":0,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('75orrjjcdxvuysokrxbvqhtn','{"result_message":{"chat_id":-1002000000004,"message_id":23,"posted_at":1801297454.5},"result_told":true,"group_calls":[1801297454.5]}');
INSERT INTO "postings" VALUES('gmnbtbvo5kjkhl7oirdugwji','{"pings":[{"chat_id":5000000002,"message_id":18,"at":1801297455.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('vylrgbotd3762kvksvm7ahxg','{"pings":[{"chat_id":5000000001,"message_id":14,"at":1801297455.5,"notices":[{"seat":0,"line":4,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":4,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('46ugfv46uv46kjqvhl4jmir2','{"pings":[{"chat_id":5000000002,"message_id":19,"at":1801297456.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('63xxpyliko63a7lyim7dzag6','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('6eykcsfksddqaymmuiksndb2','{"pings":[{"chat_id":5000000002,"message_id":20,"at":1801297457.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('ulgeegzje4qfeh2oyzskzut3','{"pings":[{"chat_id":5000000002,"message_id":21,"at":1801297459.0,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('yspvw5bxe4ihnfnx46delfgu','{"pings":[{"chat_id":5000000002,"message_id":22,"at":1801297460.0,"notices":[{"seat":1,"line":6,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":6,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('aptpomihmlgwx3gve2izczfu','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('bc7veezlojhru4o2goaa4i2b','{"pings":[{"chat_id":5000000001,"message_id":17,"at":1801297468.0,"notices":[{"seat":0,"line":7,"is_reminder":false}]},{"chat_id":5000000002,"message_id":25,"at":1801297468.0,"notices":[{"seat":1,"line":7,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":7,"is_reminder":false},"1":{"seat":1,"line":7,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('qhdd36wdpln4erbuct4z3bv6','{"pings":[{"chat_id":5000000002,"message_id":26,"at":1801297473.0,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('grtpql3ihcadlj5pzu3hh6ft','{"retries":{"write lobby -1002000000014 0 0":{"unsure_sends":1}}}');
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('08658e7624a2',1801297747.5);
CREATE TABLE rating_changes (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	gain INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "rating_changes" VALUES('miklhfh3x2rlam7lno5wfy7s',0,1008,8);
INSERT INTO "rating_changes" VALUES('miklhfh3x2rlam7lno5wfy7s',1,1073,73);
INSERT INTO "rating_changes" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',0,1017,9);
INSERT INTO "rating_changes" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',1,1073,0);
INSERT INTO "rating_changes" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',2,945,-55);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',0,1024,7);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',1,1137,64);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',2,895,-50);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',0,1030,6);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',1,1192,55);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',2,853,-42);
INSERT INTO "rating_changes" VALUES('knwcm6km73mjyqyvfra7k6u5',0,1036,6);
INSERT INTO "rating_changes" VALUES('knwcm6km73mjyqyvfra7k6u5',1,1241,49);
INSERT INTO "rating_changes" VALUES('knwcm6km73mjyqyvfra7k6u5',2,816,-37);
INSERT INTO "rating_changes" VALUES('tfrye657taqumf35vbt6j42a',0,1008,8);
INSERT INTO "rating_changes" VALUES('a3f4yknjvnb6gylx4dpyvob7',0,1045,37);
INSERT INTO "rating_changes" VALUES('3movpbtytxqhh7px2afwn7ha',0,1049,4);
INSERT INTO "rating_changes" VALUES('tfrye657taqumf35vbt6j42a',1,1073,73);
INSERT INTO "rating_changes" VALUES('a3f4yknjvnb6gylx4dpyvob7',1,1042,-31);
INSERT INTO "rating_changes" VALUES('3movpbtytxqhh7px2afwn7ha',1,1109,67);
CREATE TABLE regulars (
	number INTEGER NOT NULL, 
	chat_id BIGINT NOT NULL, 
	person_id VARCHAR(64) NOT NULL, 
	is_on BOOLEAN NOT NULL, 
	table_id VARCHAR(32), 
	called_at DOUBLE, 
	PRIMARY KEY (number)
);
INSERT INTO "regulars" VALUES(1,-1002000000007,'tg:5000000002',1,'g4yv2akwy3fuqeblfydig5s7',1801296060.0);
CREATE TABLE replays (
	table_id VARCHAR(32) NOT NULL, 
	due_since DOUBLE, 
	link_key VARCHAR(32), 
	content BLOB, 
	PRIMARY KEY (table_id)
);
INSERT INTO "replays" VALUES('g4yv2akwy3fuqeblfydig5s7',NULL,'a5736ca0ecd33895ae00',X'1BBF020004C2DACF57B6B33A45FC60EC4D8A947B447ECFA91A4A4003C4FF2E6375AE05548109DA57C09A5B23D0A4E8A5966D77B7EF287F45D24BEF2166D117D8AB472C9C53370E822A264E4B6FC59A4585E76634A07485E4F7B6FB388783F2FFE1EDFC7A1FCE2C8642F436EF0B16091CA6ACC1E2DFFD414F387C8BA39D8B1D52277A417F23DC0FDFB313328313F3C3132A8E71D43547D3E6E412A65F5585D83C0BC6F7136A108CAC7FBC2FE54E859F49B5CF13E480B9A3CACBE228597A092DE71A15B778EC7D285AE308F76CC5EBF13DB320DA9B08D18528D68C1AF99C6CFF63DA14EAE01CCB5B64E1FA08D2DAC83BC1FED5B72272B033568B0C0E321D8BE2F6ED1B98656B6A77A701F31E64D7718D59F21D6D3EF839BB7CE3B6250D3C6C83B6DAD17B90A7A610EFD706F3460761A28818A9E86F23AE277D6DF491068FF5A4271505B55368F6928E15DAA59FD8475CE51AD506');
INSERT INTO "replays" VALUES('t4ufdove2rpndydlmsjqbeay',NULL,'d6ca1ca43c1424b4b9e6',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('tfrye657taqumf35vbt6j42a',NULL,'6ae2814e38903f5996ac',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('a3f4yknjvnb6gylx4dpyvob7',NULL,'7bb54f6de115090e5a8d',X'1BAF0200041E6B3F53B6F3748A7C67F44E8A94FD4443D704FB277D00EDB00EBAB78C8D380967439DEA1C24A287D10305EDD6EE5D54AF487A018F318BBEC05E19B1704E5D13C42B439C2E60C59A4585E55C7481A72BD8BFFBFEE31C22CAFF82B7CBFB73BCB0180AD1C7BC2F86311F11118BFEA0D73AFE8A935D8ABDAB6234ADDE088FE3EF62C5B78C23541C8333C2F08CAA109B2F00E30702FBFFB0E809FEF9B9B2702AFC3CAA70B981E3717B6AF09989A5D710286854DCC3FEE758B42AE567B3E2FDFC5D5810DDE8A9455762D04A68841FB88976FB1F684EA8C28C23E4AC58B89E18EF6A23EFC4D8BEF9352C52B09570932763038736A2B83D7C0758028DEA2E02708FA0BA8D9B61C94FD1E9C4CFD9F517B72DD9301EE64EF3ED68DD642927C4EBDAF83CE96061416A6656F41870FADAE803F71FEB494FAABD3887666FE9088596F483FA781250D0A836');
INSERT INTO "replays" VALUES('miklhfh3x2rlam7lno5wfy7s',NULL,'97fc1c7aafa69d1d2c00',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('3movpbtytxqhh7px2afwn7ha',NULL,'e0911f35ad2bc4e755d7',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',1801297034.0,NULL,NULL);
INSERT INTO "replays" VALUES('c4itydflmoglzpdbwdcsw664',1801297044.0,NULL,NULL);
INSERT INTO "replays" VALUES('knwcm6km73mjyqyvfra7k6u5',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('5djrtblhwyu7duxdj3enijl6',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('l6zwhatpostzsmp4tx32ywjg',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('ua775ffbehjknc7gum4pq2yn',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('4jhlnl7euzbulg6cim776ylx',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('u7aoepp6pglvynpmnxmj4lc7',1801297055.0,NULL,NULL);
INSERT INTO "replays" VALUES('6tlcoh74en6rhq7ekt22o53w',1801297127.0,NULL,NULL);
INSERT INTO "replays" VALUES('75orrjjcdxvuysokrxbvqhtn',1801297445.0,NULL,NULL);
INSERT INTO "replays" VALUES('63xxpyliko63a7lyim7dzag6',1801297445.5,NULL,NULL);
INSERT INTO "replays" VALUES('aptpomihmlgwx3gve2izczfu',1801297462.0,NULL,NULL);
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
INSERT INTO "results" VALUES('g4yv2akwy3fuqeblfydig5s7',0,'oszust',-1002000000007,'g4yv2akwy3fuqeblfydig5s7',1801296060.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('g4yv2akwy3fuqeblfydig5s7',1,'oszust',-1002000000007,'g4yv2akwy3fuqeblfydig5s7',1801296060.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('g4yv2akwy3fuqeblfydig5s7',2,'oszust',-1002000000007,'g4yv2akwy3fuqeblfydig5s7',1801296060.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('t4ufdove2rpndydlmsjqbeay',0,'oszust',-1002000000008,'t4ufdove2rpndydlmsjqbeay',1801296130.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('t4ufdove2rpndydlmsjqbeay',1,'oszust',-1002000000008,'t4ufdove2rpndydlmsjqbeay',1801296130.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('t4ufdove2rpndydlmsjqbeay',2,'oszust',-1002000000008,'t4ufdove2rpndydlmsjqbeay',1801296130.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',0,'oszust',NULL,'tfrye657taqumf35vbt6j42a',1801296130.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',1,'oszust',NULL,'tfrye657taqumf35vbt6j42a',1801296130.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',2,'oszust',NULL,'tfrye657taqumf35vbt6j42a',1801296130.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('a3f4yknjvnb6gylx4dpyvob7',0,'oszust',NULL,'a3f4yknjvnb6gylx4dpyvob7',1801296150.0,'tg:5000000001','Ann',1,1,0);
INSERT INTO "results" VALUES('a3f4yknjvnb6gylx4dpyvob7',1,'oszust',NULL,'a3f4yknjvnb6gylx4dpyvob7',1801296150.0,'tg:5000000002','Bożena',2,0,0);
INSERT INTO "results" VALUES('miklhfh3x2rlam7lno5wfy7s',0,'oszust',-1002000000004,'miklhfh3x2rlam7lno5wfy7s',1801296294.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('miklhfh3x2rlam7lno5wfy7s',1,'oszust',-1002000000004,'miklhfh3x2rlam7lno5wfy7s',1801296294.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('miklhfh3x2rlam7lno5wfy7s',2,'oszust',-1002000000004,'miklhfh3x2rlam7lno5wfy7s',1801296294.0,'forgotten:50820113f7ecb2d0','?',3,0,0);
INSERT INTO "results" VALUES('3movpbtytxqhh7px2afwn7ha',0,'oszust',NULL,'3movpbtytxqhh7px2afwn7ha',1801296294.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('3movpbtytxqhh7px2afwn7ha',1,'oszust',NULL,'3movpbtytxqhh7px2afwn7ha',1801296294.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('3movpbtytxqhh7px2afwn7ha',2,'oszust',NULL,'3movpbtytxqhh7px2afwn7ha',1801296294.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',0,'oszust',-1002000000004,'bs6cop4ckg2rx4x7mn3zsnzw',1801297034.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',1,'oszust',-1002000000004,'bs6cop4ckg2rx4x7mn3zsnzw',1801297034.0,'tg:5000000002','Bożena',1,0,1);
INSERT INTO "results" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',2,'oszust',-1002000000004,'bs6cop4ckg2rx4x7mn3zsnzw',1801297034.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('c4itydflmoglzpdbwdcsw664',0,'oszust',NULL,'c4itydflmoglzpdbwdcsw664',1801297044.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('c4itydflmoglzpdbwdcsw664',1,'oszust',NULL,'c4itydflmoglzpdbwdcsw664',1801297044.0,'computer:Bit','Bit',2,0,0);
INSERT INTO "results" VALUES('knwcm6km73mjyqyvfra7k6u5',0,'oszust',-1002000000004,'knwcm6km73mjyqyvfra7k6u5',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('knwcm6km73mjyqyvfra7k6u5',1,'oszust',-1002000000004,'knwcm6km73mjyqyvfra7k6u5',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('knwcm6km73mjyqyvfra7k6u5',2,'oszust',-1002000000004,'knwcm6km73mjyqyvfra7k6u5',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',0,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',2,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',0,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',1,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',2,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',0,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',1,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',2,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',0,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',1,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',2,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',0,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',1,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',2,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',0,'oszust',-1002000000004,'mzy5xkuf6xzafjhdtrtc7iux',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1,'oszust',-1002000000004,'mzy5xkuf6xzafjhdtrtc7iux',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',2,'oszust',-1002000000004,'mzy5xkuf6xzafjhdtrtc7iux',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('u7aoepp6pglvynpmnxmj4lc7',0,'oszust',-1002000000004,'u7aoepp6pglvynpmnxmj4lc7',1801297055.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('u7aoepp6pglvynpmnxmj4lc7',1,'oszust',-1002000000004,'u7aoepp6pglvynpmnxmj4lc7',1801297055.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('u7aoepp6pglvynpmnxmj4lc7',2,'oszust',-1002000000004,'u7aoepp6pglvynpmnxmj4lc7',1801297055.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('6tlcoh74en6rhq7ekt22o53w',0,'oszust',-1002000000012,'6tlcoh74en6rhq7ekt22o53w',1801297127.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('6tlcoh74en6rhq7ekt22o53w',1,'oszust',-1002000000012,'6tlcoh74en6rhq7ekt22o53w',1801297127.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('6tlcoh74en6rhq7ekt22o53w',2,'oszust',-1002000000012,'6tlcoh74en6rhq7ekt22o53w',1801297127.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('75orrjjcdxvuysokrxbvqhtn',0,'oszust',-1002000000004,'75orrjjcdxvuysokrxbvqhtn',1801297445.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('75orrjjcdxvuysokrxbvqhtn',1,'oszust',-1002000000004,'75orrjjcdxvuysokrxbvqhtn',1801297445.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('75orrjjcdxvuysokrxbvqhtn',2,'oszust',-1002000000004,'75orrjjcdxvuysokrxbvqhtn',1801297445.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('63xxpyliko63a7lyim7dzag6',0,'makao',NULL,'63xxpyliko63a7lyim7dzag6',1801297445.5,'tg:5000000001','Ann',1,1,0);
INSERT INTO "results" VALUES('63xxpyliko63a7lyim7dzag6',1,'makao',NULL,'63xxpyliko63a7lyim7dzag6',1801297445.5,'tg:5000000002','Bożena',2,0,0);
INSERT INTO "results" VALUES('63xxpyliko63a7lyim7dzag6',2,'makao',NULL,'63xxpyliko63a7lyim7dzag6',1801297445.5,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('aptpomihmlgwx3gve2izczfu',0,'kabu',NULL,'aptpomihmlgwx3gve2izczfu',1801297462.0,'tg:5000000001','Ann',2,2,0);
INSERT INTO "results" VALUES('aptpomihmlgwx3gve2izczfu',1,'kabu',NULL,'aptpomihmlgwx3gve2izczfu',1801297462.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('aptpomihmlgwx3gve2izczfu',2,'kabu',NULL,'aptpomihmlgwx3gve2izczfu',1801297462.0,'tg:5000000003','Ann',3,2,0);
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	person_id VARCHAR(64) NOT NULL, 
	is_taken BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person_id)
);
INSERT INTO "seats" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','tg:5000000001',1);
INSERT INTO "seats" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','tg:5000000002',1);
INSERT INTO "seats" VALUES('piycbyfzrv2ouur7gqnwahwb','tg:5000000001',0);
INSERT INTO "seats" VALUES('piycbyfzrv2ouur7gqnwahwb','tg:5000000002',0);
INSERT INTO "seats" VALUES('l6h3tbjrvdysewqcttncwdse','tg:5000000001',0);
INSERT INTO "seats" VALUES('l6h3tbjrvdysewqcttncwdse','tg:5000000002',0);
INSERT INTO "seats" VALUES('l6h3tbjrvdysewqcttncwdse','tg:5000000003',0);
INSERT INTO "seats" VALUES('7j42dvxz4mprvwrygidhjjds','tg:5000000001',0);
INSERT INTO "seats" VALUES('vyy5lslqpdyn75snw3zdvjra','tg:5000000001',0);
INSERT INTO "seats" VALUES('vyy5lslqpdyn75snw3zdvjra','tg:5000000002',0);
INSERT INTO "seats" VALUES('vyy5lslqpdyn75snw3zdvjra','tg:5000000003',0);
INSERT INTO "seats" VALUES('a2koyf3pbywksgrg7gxwz6kq','tg:5000000001',0);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000001',0);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000002',0);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000003',0);
INSERT INTO "seats" VALUES('xo5iugplxiiqkfouq4xfsjwa','tg:5000000001',1);
INSERT INTO "seats" VALUES('xo5iugplxiiqkfouq4xfsjwa','tg:5000000002',1);
INSERT INTO "seats" VALUES('xo5iugplxiiqkfouq4xfsjwa','tg:5000000003',1);
INSERT INTO "seats" VALUES('g4yv2akwy3fuqeblfydig5s7','tg:5000000001',0);
INSERT INTO "seats" VALUES('g4yv2akwy3fuqeblfydig5s7','tg:5000000003',0);
INSERT INTO "seats" VALUES('g4yv2akwy3fuqeblfydig5s7','tg:5000000002',0);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000001',1);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000002',0);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000003',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000001',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000003',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000002',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000001',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000003',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000002',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000005',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000001',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000002',0);
INSERT INTO "seats" VALUES('ztqew2prrdsqwgclk623pmqw','tg:5000000001',0);
INSERT INTO "seats" VALUES('p7qsyk2c2ou4kqyynow6ylu2','tg:5000000001',1);
INSERT INTO "seats" VALUES('p7qsyk2c2ou4kqyynow6ylu2','tg:5000000002',1);
INSERT INTO "seats" VALUES('a3f4yknjvnb6gylx4dpyvob7','tg:5000000001',0);
INSERT INTO "seats" VALUES('a3f4yknjvnb6gylx4dpyvob7','tg:5000000002',0);
INSERT INTO "seats" VALUES('hcvwocbt65jvo46pzlftjrrw','tg:5000000001',1);
INSERT INTO "seats" VALUES('hflkzsed7zhtjdbe2jkduqca','tg:5000000001',1);
INSERT INTO "seats" VALUES('hflkzsed7zhtjdbe2jkduqca','tg:5000000002',1);
INSERT INTO "seats" VALUES('hflkzsed7zhtjdbe2jkduqca','tg:5000000003',1);
INSERT INTO "seats" VALUES('3movpbtytxqhh7px2afwn7ha','tg:5000000001',0);
INSERT INTO "seats" VALUES('3movpbtytxqhh7px2afwn7ha','tg:5000000003',0);
INSERT INTO "seats" VALUES('3movpbtytxqhh7px2afwn7ha','tg:5000000002',0);
INSERT INTO "seats" VALUES('miklhfh3x2rlam7lno5wfy7s','tg:5000000001',0);
INSERT INTO "seats" VALUES('miklhfh3x2rlam7lno5wfy7s','forgotten:50820113f7ecb2d0',0);
INSERT INTO "seats" VALUES('miklhfh3x2rlam7lno5wfy7s','tg:5000000002',0);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000001',0);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000003',0);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000002',0);
INSERT INTO "seats" VALUES('3fz6bm3fd3e3qz3wun4xekek','tg:5000000001',0);
INSERT INTO "seats" VALUES('3fz6bm3fd3e3qz3wun4xekek','tg:5000000002',1);
INSERT INTO "seats" VALUES('3fz6bm3fd3e3qz3wun4xekek','tg:5000000003',0);
INSERT INTO "seats" VALUES('c4itydflmoglzpdbwdcsw664','tg:5000000002',0);
INSERT INTO "seats" VALUES('knwcm6km73mjyqyvfra7k6u5','tg:5000000001',0);
INSERT INTO "seats" VALUES('knwcm6km73mjyqyvfra7k6u5','tg:5000000003',0);
INSERT INTO "seats" VALUES('knwcm6km73mjyqyvfra7k6u5','tg:5000000002',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000001',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000003',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000002',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000001',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000003',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000002',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000001',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000003',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000002',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000001',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000003',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000002',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000001',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000003',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000002',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000001',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000003',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000002',0);
INSERT INTO "seats" VALUES('u7aoepp6pglvynpmnxmj4lc7','tg:5000000001',0);
INSERT INTO "seats" VALUES('u7aoepp6pglvynpmnxmj4lc7','tg:5000000003',0);
INSERT INTO "seats" VALUES('u7aoepp6pglvynpmnxmj4lc7','tg:5000000002',0);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000001',0);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000003',0);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000002',0);
INSERT INTO "seats" VALUES('7xgan5ma5f3wz2mxrk57apf6','tg:5000000001',1);
INSERT INTO "seats" VALUES('7xgan5ma5f3wz2mxrk57apf6','tg:5000000002',1);
INSERT INTO "seats" VALUES('gvds2mrkv5vu6b3ftkgwztwc','tg:5000000001',1);
INSERT INTO "seats" VALUES('gvds2mrkv5vu6b3ftkgwztwc','tg:5000000002',1);
INSERT INTO "seats" VALUES('gvds2mrkv5vu6b3ftkgwztwc','tg:5000000003',1);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000001',1);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000002',1);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000003',1);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000001',0);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000003',0);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000002',0);
INSERT INTO "seats" VALUES('gmnbtbvo5kjkhl7oirdugwji','tg:5000000001',1);
INSERT INTO "seats" VALUES('gmnbtbvo5kjkhl7oirdugwji','tg:5000000002',1);
INSERT INTO "seats" VALUES('gmnbtbvo5kjkhl7oirdugwji','tg:5000000003',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000001',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000002',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000003',1);
INSERT INTO "seats" VALUES('vylrgbotd3762kvksvm7ahxg','tg:5000000001',1);
INSERT INTO "seats" VALUES('vylrgbotd3762kvksvm7ahxg','tg:5000000002',1);
INSERT INTO "seats" VALUES('vylrgbotd3762kvksvm7ahxg','tg:5000000003',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000001',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000002',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000003',1);
INSERT INTO "seats" VALUES('alnmvfstmbbufbt2sn4agfgo','tg:5000000001',1);
INSERT INTO "seats" VALUES('alnmvfstmbbufbt2sn4agfgo','tg:5000000002',1);
INSERT INTO "seats" VALUES('alnmvfstmbbufbt2sn4agfgo','tg:5000000003',1);
INSERT INTO "seats" VALUES('46ugfv46uv46kjqvhl4jmir2','tg:5000000001',1);
INSERT INTO "seats" VALUES('46ugfv46uv46kjqvhl4jmir2','tg:5000000002',1);
INSERT INTO "seats" VALUES('46ugfv46uv46kjqvhl4jmir2','tg:5000000003',1);
INSERT INTO "seats" VALUES('63xxpyliko63a7lyim7dzag6','tg:5000000001',0);
INSERT INTO "seats" VALUES('63xxpyliko63a7lyim7dzag6','tg:5000000003',0);
INSERT INTO "seats" VALUES('63xxpyliko63a7lyim7dzag6','tg:5000000002',0);
INSERT INTO "seats" VALUES('yspvw5bxe4ihnfnx46delfgu','tg:5000000001',1);
INSERT INTO "seats" VALUES('yspvw5bxe4ihnfnx46delfgu','tg:5000000002',1);
INSERT INTO "seats" VALUES('yspvw5bxe4ihnfnx46delfgu','tg:5000000003',1);
INSERT INTO "seats" VALUES('upkjivhlw7wiyx375ual4pe5','tg:5000000001',1);
INSERT INTO "seats" VALUES('upkjivhlw7wiyx375ual4pe5','tg:5000000002',1);
INSERT INTO "seats" VALUES('upkjivhlw7wiyx375ual4pe5','tg:5000000003',1);
INSERT INTO "seats" VALUES('ulgeegzje4qfeh2oyzskzut3','tg:5000000001',1);
INSERT INTO "seats" VALUES('ulgeegzje4qfeh2oyzskzut3','tg:5000000002',1);
INSERT INTO "seats" VALUES('ulgeegzje4qfeh2oyzskzut3','tg:5000000003',1);
INSERT INTO "seats" VALUES('h7agdy2t26jwh6bzgglcywja','tg:5000000001',1);
INSERT INTO "seats" VALUES('h7agdy2t26jwh6bzgglcywja','tg:5000000002',1);
INSERT INTO "seats" VALUES('h7agdy2t26jwh6bzgglcywja','tg:5000000003',1);
INSERT INTO "seats" VALUES('bc7veezlojhru4o2goaa4i2b','tg:5000000001',1);
INSERT INTO "seats" VALUES('bc7veezlojhru4o2goaa4i2b','tg:5000000002',1);
INSERT INTO "seats" VALUES('bc7veezlojhru4o2goaa4i2b','tg:5000000003',1);
INSERT INTO "seats" VALUES('zov3brwqx7x26myrejhs66uu','tg:5000000001',1);
INSERT INTO "seats" VALUES('zov3brwqx7x26myrejhs66uu','tg:5000000002',1);
INSERT INTO "seats" VALUES('zov3brwqx7x26myrejhs66uu','tg:5000000003',1);
INSERT INTO "seats" VALUES('aptpomihmlgwx3gve2izczfu','tg:5000000001',0);
INSERT INTO "seats" VALUES('aptpomihmlgwx3gve2izczfu','tg:5000000003',0);
INSERT INTO "seats" VALUES('aptpomihmlgwx3gve2izczfu','tg:5000000002',0);
INSERT INTO "seats" VALUES('qhdd36wdpln4erbuct4z3bv6','tg:5000000001',1);
INSERT INTO "seats" VALUES('qhdd36wdpln4erbuct4z3bv6','tg:5000000002',1);
INSERT INTO "seats" VALUES('qhdd36wdpln4erbuct4z3bv6','tg:5000000003',1);
INSERT INTO "seats" VALUES('grtpql3ihcadlj5pzu3hh6ft','tg:5000000001',1);
INSERT INTO "seats" VALUES('ur3qcmt5jcvb2bxvyfl6glyk','tg:5000000001',1);
INSERT INTO "seats" VALUES('ur3qcmt5jcvb2bxvyfl6glyk','tg:5000000002',1);
INSERT INTO "seats" VALUES('ur3qcmt5jcvb2bxvyfl6glyk','tg:5000000003',1);
INSERT INTO "seats" VALUES('wtgje6xdfzfhbpvd5teoybps','tg:5000000001',1);
INSERT INTO "seats" VALUES('wtgje6xdfzfhbpvd5teoybps','tg:5000000002',1);
INSERT INTO "seats" VALUES('wtgje6xdfzfhbpvd5teoybps','tg:5000000003',1);
CREATE TABLE standings (
	chat_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	last_finished_at DOUBLE, 
	last_table_id VARCHAR(32), 
	totals TEXT, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "standings" VALUES(-1002000000004,7,1801297055.0,'knwcm6km73mjyqyvfra7k6u5','{"format":1,"names":{"tg:5000000001":"Ann","tg:5000000002":"Bożena","forgotten:50820113f7ecb2d0":"?","tg:5000000003":"Ann 2"},"scores":{"oszust":{"tg:5000000001":{"mu":25.107838650805135,"sigma":7.766335888641298,"games":5,"wins":0,"trail":[1000,1008,1017,1024,1030,1036],"peak":1036,"streak":0,"best_streak":0,"month":202701,"month_games":5,"month_wins":0,"best_month_wins":0},"tg:5000000002":{"mu":35.708237778911915,"sigma":7.878195992025956,"games":5,"wins":4,"trail":[1000,1073,1073,1137,1192,1241],"peak":1241,"streak":3,"best_streak":3,"month":202701,"month_games":5,"month_wins":4,"best_month_wins":4},"forgotten:50820113f7ecb2d0":{"mu":21.73112117752828,"sigma":8.207052083773108,"games":1,"wins":0,"trail":[1000,942],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":1,"month_wins":0,"best_month_wins":0},"tg:5000000003":{"mu":14.422713781425156,"sigma":7.877871990191004,"games":4,"wins":0,"trail":[1000,945,895,853,816],"peak":945,"streak":0,"best_streak":0,"month":202701,"month_games":4,"month_wins":0,"best_month_wins":0}}}}');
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
INSERT INTO "tables" VALUES('oou355ezxp2ny66sutzk6w6z',6,1,'{"id":"oou355ezxp2ny66sutzk6w6z","game_name":"oszust","series":"oou355ezxp2ny66sutzk6w6z","opened_at":1800000008.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800000008.0,"wait":{"line":1,"since":1800000008.0,"is_long":true}},{"id":"tg:5000000003","name":"Ann","joined_at":1800000008.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801213238.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800000188.0,"idle_since":1800000008.0,"ended_at":1801213238.0,"closing":"idle"}','closed',NULL,NULL,1801213238.0,1801213238.0);
INSERT INTO "tables" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',9,1,'{"id":"7kk2ixg7i4q7xsr74xnsgp7w","game_name":"oszust","series":"7kk2ixg7i4q7xsr74xnsgp7w","opened_at":1800604822.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["08658e7624a2"],"wait":{"line":1,"since":1800604822.0,"is_long":true}},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604820.0,"opened":true,"watched_on":["08658e7624a2"]}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000005,"thread":null,"below":4,"redraws":0,"post":null},"version":9,"updated_at":1801297473.0,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["4c","8c","2c","9d","Qs","9c","Kc","2d","Kd","5d","Jc","Tc","7c","Th","Ks","3d","Jh","Qh","Jd","8h","6d","4d","4s","8s","Js","4h"],["Ac","7s","3h","3c","Qd","5c","6c","7d","Ts","Td","6s","8d","As","2h","6h","3s","Kh","9s","2s","5s","7h","9h","5h","Ad","Qc"]],"top":"Ah","turn":0,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800604822.0,"idle_since":1801297473.0}','playing',-1002000000005,1802507073.0,1801297473.0,NULL);
INSERT INTO "tables" VALUES('glo6sri7vr4zo4ekam5nxnvo',2,1,'{"id":"glo6sri7vr4zo4ekam5nxnvo","game_name":"makao","series":"glo6sri7vr4zo4ekam5nxnvo","opened_at":1800604822.0,"players":[],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":2,"redraws":0,"post":null},"version":2,"updated_at":1800604826.0,"stage":"closed","idle_since":1800604822.0,"ended_at":1800604826.0,"closing":"empty"}','closed',-1002000000004,NULL,1800604826.0,1800604826.0);
INSERT INTO "tables" VALUES('piycbyfzrv2ouur7gqnwahwb',3,1,'{"id":"piycbyfzrv2ouur7gqnwahwb","game_name":"makao","series":"piycbyfzrv2ouur7gqnwahwb","opened_at":1800604826.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604828.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":4,"redraws":0,"post":null},"version":3,"updated_at":1800604830.0,"stage":"closed","idle_since":1800604826.0,"ended_at":1800604830.0,"closing":"stopped","stopped_by":0}','closed',-1002000000004,NULL,1800604830.0,1800604830.0);
INSERT INTO "tables" VALUES('l6h3tbjrvdysewqcttncwdse',6,1,'{"id":"l6h3tbjrvdysewqcttncwdse","game_name":"oszust","series":"l6h3tbjrvdysewqcttncwdse","opened_at":1800604830.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604830.0,"wait":{"line":1,"since":1800604830.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1800604830.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1800604830.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800605010.0,"idle_since":1800604830.0,"ended_at":1800604830.0,"closing":"stopped","stopped_by":1}','closed',NULL,NULL,1800604830.0,1800604830.0);
INSERT INTO "tables" VALUES('a2koyf3pbywksgrg7gxwz6kq',3,1,'{"id":"a2koyf3pbywksgrg7gxwz6kq","game_name":"kabu","series":"a2koyf3pbywksgrg7gxwz6kq","opened_at":1800604830.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":6,"redraws":0,"post":null},"version":3,"updated_at":1801213238.0,"stage":"closed","aided":["tg:5000000001"],"idle_since":1800604830.0,"ended_at":1801213238.0,"closing":"never-started"}','closed',-1002000000004,NULL,1801213238.0,1801213238.0);
INSERT INTO "tables" VALUES('7j42dvxz4mprvwrygidhjjds',2,1,'{"id":"7j42dvxz4mprvwrygidhjjds","game_name":"kabu","series":"7j42dvxz4mprvwrygidhjjds","opened_at":1800604834.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000006,"thread":null,"below":2,"redraws":0,"post":null},"version":2,"updated_at":1800604838.0,"stage":"closed","idle_since":1800604834.0,"ended_at":1800604838.0,"closing":"chat-gone"}','closed',-1002000000006,NULL,1800604838.0,1800604838.0);
INSERT INTO "tables" VALUES('vyy5lslqpdyn75snw3zdvjra',6,1,'{"id":"vyy5lslqpdyn75snw3zdvjra","game_name":"oszust","series":"vyy5lslqpdyn75snw3zdvjra","opened_at":1800604838.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604838.0,"wait":{"line":1,"since":1800604838.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1800604838.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801213238.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800605018.0,"idle_since":1800604838.0,"ended_at":1801213238.0,"closing":"abandoned"}','closed',NULL,NULL,1801213238.0,1801213238.0);
INSERT INTO "tables" VALUES('xo5iugplxiiqkfouq4xfsjwa',7,1,'{"id":"xo5iugplxiiqkfouq4xfsjwa","game_name":"oszust","series":"xo5iugplxiiqkfouq4xfsjwa","opened_at":1801213248.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801213248.0,"wait":{"line":1,"since":1801213248.0,"extension":68172.0},"quiet_hours":{"start":23,"hours":9,"zone":"Europe/Warsaw"}},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801213248.0}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":7,"updated_at":1801296060.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801213428.0,"idle_since":1801213248.0}','playing',-1002000000004,1801386000.0,1801296060.0,NULL);
INSERT INTO "tables" VALUES('g4yv2akwy3fuqeblfydig5s7',6,1,'{"id":"g4yv2akwy3fuqeblfydig5s7","game_name":"oszust","series":"g4yv2akwy3fuqeblfydig5s7","opened_at":1801296060.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296060.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296060.0}],"pace":"no-clock","house_rules":{"sloppy":true},"chat":{"id":-1002000000007,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296130.0,"stage":"over","evening":null,"state":{"rules":{"moving_target":false,"podklad":3,"sloppy":true,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296240.0,"idle_since":1801296060.0,"ended_at":1801296060.0,"rematch":"pifp7mxpciuowhlgsukzj7mv"}','over',-1002000000007,NULL,1801296130.0,1801296060.0);
INSERT INTO "tables" VALUES('pifp7mxpciuowhlgsukzj7mv',4,1,'{"id":"pifp7mxpciuowhlgsukzj7mv","game_name":"makao","series":"g4yv2akwy3fuqeblfydig5s7","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann","photo_changes":1}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000007,"thread":null,"below":0,"redraws":0,"post":null},"version":4,"updated_at":1801296130.0,"invited":["tg:5000000001","tg:5000000002","tg:5000000003"],"chosen_by":"tg:5000000001","host_deals":true,"follows":"g4yv2akwy3fuqeblfydig5s7","idle_since":1801296130.0}','lobby',-1002000000007,1801382530.0,1801296130.0,NULL);
INSERT INTO "tables" VALUES('t4ufdove2rpndydlmsjqbeay',6,1,'{"id":"t4ufdove2rpndydlmsjqbeay","game_name":"oszust","series":"t4ufdove2rpndydlmsjqbeay","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296130.0,"own_moves":1,"quiet_hours":{"start":23,"hours":9,"zone":"Europe/Warsaw"}},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296130.0}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000008,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296130.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296310.0,"idle_since":1801296130.0,"ended_at":1801296130.0}','over',-1002000000008,1801555330.0,1801296130.0,1801296130.0);
INSERT INTO "tables" VALUES('tfrye657taqumf35vbt6j42a',6,1,'{"id":"tfrye657taqumf35vbt6j42a","game_name":"oszust","series":"tfrye657taqumf35vbt6j42a","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296130.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801296130.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801296130.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296310.0,"idle_since":1801296130.0,"ended_at":1801296130.0}','over',NULL,1801299730.0,1801296130.0,1801296130.0);
INSERT INTO "tables" VALUES('o5d656an6j7polgpthbk5jas',3,1,'{"id":"o5d656an6j7polgpthbk5jas","game_name":"kabu","series":"o5d656an6j7polgpthbk5jas","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296132.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000011,"thread":null,"below":2,"redraws":0,"post":null},"version":3,"updated_at":1801296134.0,"stage":"closed","idle_since":1801296130.0,"ended_at":1801296134.0,"closing":"stopped","stopped_by":0}','closed',-1002000000011,NULL,1801296134.0,1801296134.0);
INSERT INTO "tables" VALUES('ztqew2prrdsqwgclk623pmqw',3,1,'{"id":"ztqew2prrdsqwgclk623pmqw","game_name":"oszust","series":"ztqew2prrdsqwgclk623pmqw","opened_at":1801296136.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"sharing":{"inline_messages":[{"id":"GjGvJiKD7nkdSgUheDYHUuAcfng","language":"en","chat_instance":"-7014000000077","group":-1002000000011}],"link_seats":false},"version":3,"updated_at":1801296138.0,"stage":"closed","idle_since":1801296136.0,"ended_at":1801296138.0,"closing":"stopped","stopped_by":0}','closed',NULL,NULL,1801296138.0,1801296138.0);
INSERT INTO "tables" VALUES('p7qsyk2c2ou4kqyynow6ylu2',6,1,'{"id":"p7qsyk2c2ou4kqyynow6ylu2","game_name":"oszust","series":"p7qsyk2c2ou4kqyynow6ylu2","opened_at":1801296150.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1801296150.0,"is_long":true}},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296142.0}],"pace":"no-clock","house_rules":{},"sharing":{"inline_messages":[{"id":"GcwbOUtIPRz5V-ytAcelTrM6O9w","language":"en","chat_instance":"63000000070"}],"link_seats":false},"version":6,"updated_at":1801296964.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["5s"],["2c","3c"]],"top":"5h","turn":0,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801296330.0,"idle_since":1801296150.0}','playing',NULL,1802505750.0,1801296964.0,NULL);
INSERT INTO "tables" VALUES('a3f4yknjvnb6gylx4dpyvob7',6,1,'{"id":"a3f4yknjvnb6gylx4dpyvob7","game_name":"oszust","series":"a3f4yknjvnb6gylx4dpyvob7","opened_at":1801296150.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296148.0}],"pace":"no-clock","house_rules":{},"sharing":{"inline_messages":[{"id":"iRPt14itCELyYCPyFzAUxP6_O4w","language":"en","chat_instance":"63000000070"}],"link_seats":false},"version":6,"updated_at":1801296150.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[[],["2c","3c"]],"top":"5h","turn":1,"pile":[{"seat":0,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296330.0,"idle_since":1801296150.0,"ended_at":1801296150.0}','over',NULL,1801299750.0,1801296150.0,1801296150.0);
INSERT INTO "tables" VALUES('hcvwocbt65jvo46pzlftjrrw',5,1,'{"id":"hcvwocbt65jvo46pzlftjrrw","game_name":"oszust","series":"hcvwocbt65jvo46pzlftjrrw","opened_at":1801296154.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"slow","house_rules":{},"sharing":{"inline_messages":[{"id":"Y9IutQViEZ2Uh9c1RGAMtbRU5uI","language":"en","chat_instance":"63000000070"}],"key":"cc4f5898d9ceaa80","link_seats":true},"version":5,"updated_at":1801296154.0,"idle_since":1801296152.0}','lobby',NULL,1801382554.0,1801296154.0,NULL);
INSERT INTO "tables" VALUES('miklhfh3x2rlam7lno5wfy7s',6,1,'{"id":"miklhfh3x2rlam7lno5wfy7s","game_name":"oszust","series":"miklhfh3x2rlam7lno5wfy7s","opened_at":1801296224.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296224.0,"own_moves":1},{"id":"forgotten:50820113f7ecb2d0","name":"?","joined_at":1801296224.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296974.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296404.0,"idle_since":1801296224.0,"ended_at":1801296294.0}','over',-1002000000004,1801299894.0,1801296974.0,1801296294.0);
INSERT INTO "tables" VALUES('hflkzsed7zhtjdbe2jkduqca',6,1,'{"id":"hflkzsed7zhtjdbe2jkduqca","game_name":"oszust","series":"hflkzsed7zhtjdbe2jkduqca","opened_at":1801296294.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296294.0,"wait":{"line":1,"since":1801296294.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1801296294.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801296894.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801296474.0,"pause":{"since":1801296294.0,"by_host":true,"anybody_resumes":true},"idle_since":1801296294.0}','playing',NULL,1801901094.0,1801296894.0,NULL);
INSERT INTO "tables" VALUES('3movpbtytxqhh7px2afwn7ha',6,1,'{"id":"3movpbtytxqhh7px2afwn7ha","game_name":"oszust","series":"3movpbtytxqhh7px2afwn7ha","opened_at":1801296294.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"sharing":{},"version":6,"updated_at":1801296294.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296474.0,"idle_since":1801296294.0,"ended_at":1801296294.0,"is_pruned":true}','over',NULL,1801299894.0,1801296294.0,1801296294.0);
INSERT INTO "tables" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',7,1,'{"id":"bs6cop4ckg2rx4x7mn3zsnzw","game_name":"oszust","series":"bs6cop4ckg2rx4x7mn3zsnzw","opened_at":1801296974.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"stand-in","joined_at":1801296974.0,"stand_in_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296974.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":7,"updated_at":1801297044.0,"stage":"over","evening":null,"state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297154.0,"idle_since":1801296974.0,"ended_at":1801297034.0,"rematch":"3fz6bm3fd3e3qz3wun4xekek"}','over',-1002000000004,NULL,1801297044.0,1801297034.0);
INSERT INTO "tables" VALUES('3fz6bm3fd3e3qz3wun4xekek',1,1,'{"id":"3fz6bm3fd3e3qz3wun4xekek","game_name":"oszust","series":"bs6cop4ckg2rx4x7mn3zsnzw","opened_at":1801297044.0,"players":[{"id":"tg:5000000002","name":"Bożena"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":1,"updated_at":1801297044.0,"invited":["tg:5000000001","tg:5000000002","tg:5000000003"],"chosen_by":"tg:5000000002","follows":"bs6cop4ckg2rx4x7mn3zsnzw","idle_since":1801297044.0}','lobby',-1002000000004,1801298844.0,1801297044.0,NULL);
INSERT INTO "tables" VALUES('c4itydflmoglzpdbwdcsw664',4,1,'{"id":"c4itydflmoglzpdbwdcsw664","game_name":"oszust","series":"c4itydflmoglzpdbwdcsw664","opened_at":1801297044.0,"players":[{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"computer:Bit","name":"Bit","control":"computer"}],"pace":"normal","house_rules":{},"version":4,"updated_at":1801297044.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[[],["2c"]],"top":"5h","turn":1,"pile":[{"seat":0,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297224.0,"idle_since":1801297044.0,"ended_at":1801297044.0}','over',NULL,1801300644.0,1801297044.0,1801297044.0);
INSERT INTO "tables" VALUES('knwcm6km73mjyqyvfra7k6u5',5,1,'{"id":"knwcm6km73mjyqyvfra7k6u5","game_name":"oszust","series":"knwcm6km73mjyqyvfra7k6u5","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('vhrnu7qwxojhuhdfadg4vwgj',5,1,'{"id":"vhrnu7qwxojhuhdfadg4vwgj","game_name":"oszust","series":"vhrnu7qwxojhuhdfadg4vwgj","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('5djrtblhwyu7duxdj3enijl6',5,1,'{"id":"5djrtblhwyu7duxdj3enijl6","game_name":"oszust","series":"5djrtblhwyu7duxdj3enijl6","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('l6zwhatpostzsmp4tx32ywjg',5,1,'{"id":"l6zwhatpostzsmp4tx32ywjg","game_name":"oszust","series":"l6zwhatpostzsmp4tx32ywjg","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('ua775ffbehjknc7gum4pq2yn',5,1,'{"id":"ua775ffbehjknc7gum4pq2yn","game_name":"oszust","series":"ua775ffbehjknc7gum4pq2yn","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('4jhlnl7euzbulg6cim776ylx',5,1,'{"id":"4jhlnl7euzbulg6cim776ylx","game_name":"oszust","series":"4jhlnl7euzbulg6cim776ylx","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('mzy5xkuf6xzafjhdtrtc7iux',5,1,'{"id":"mzy5xkuf6xzafjhdtrtc7iux","game_name":"oszust","series":"mzy5xkuf6xzafjhdtrtc7iux","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('u7aoepp6pglvynpmnxmj4lc7',5,1,'{"id":"u7aoepp6pglvynpmnxmj4lc7","game_name":"oszust","series":"u7aoepp6pglvynpmnxmj4lc7","opened_at":1801297055.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297055.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297055.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801297055.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297235.0,"idle_since":1801297055.0,"ended_at":1801297055.0}','over',-1002000000004,1801300655.0,1801297055.0,1801297055.0);
INSERT INTO "tables" VALUES('6tlcoh74en6rhq7ekt22o53w',6,1,'{"id":"6tlcoh74en6rhq7ekt22o53w","game_name":"oszust","series":"6tlcoh74en6rhq7ekt22o53w","opened_at":1801297125.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297125.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297125.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000012,"thread":null,"below":0,"redraws":1,"post":null},"version":6,"updated_at":1801297127.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297305.0,"idle_since":1801297125.0,"ended_at":1801297127.0}','over',-1002000000012,1801300727.0,1801297127.0,1801297127.0);
INSERT INTO "tables" VALUES('7xgan5ma5f3wz2mxrk57apf6',9,1,'{"id":"7xgan5ma5f3wz2mxrk57apf6","game_name":"oszust","series":"7xgan5ma5f3wz2mxrk57apf6","opened_at":1801297131.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297129.0},{"id":"computer:Bit","name":"Bit","control":"computer","level":"easy"},{"id":"computer:Chip","name":"Chip","control":"computer"},{"id":"computer:Pixel","name":"Pixel","control":"computer","level":"hard"}],"pace":"quick","house_rules":{},"chat":{"id":-1002000000013,"thread":2,"below":3,"redraws":1,"post":null},"version":9,"updated_at":1801297431.0,"host_awaited_since":1801297131.0,"anybody_starts":true,"first":"tg:5000000002","idle_since":1801297127.0}','lobby',-1002000000013,1801298931.0,1801297431.0,NULL);
INSERT INTO "tables" VALUES('gvds2mrkv5vu6b3ftkgwztwc',14,1,'{"id":"gvds2mrkv5vu6b3ftkgwztwc","game_name":"oszust","series":"gvds2mrkv5vu6b3ftkgwztwc","opened_at":1801297445.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["08658e7624a2"],"own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297443.0,"opened":true,"looked_away_at":1801297445.0,"seen":2,"wait":{"line":2,"since":1801297445.0},"wants_to_stop":true,"receipts":["a-command"]},{"id":"tg:5000000003","name":"Ann 2","control":"stand-in","joined_at":1801297443.0,"opened":true,"watched_on":["08658e7624a2"],"think_at":1801297445.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":21,"redraws":0,"post":null},"version":14,"updated_at":1801297445.0,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["9d","4s","6s","4d","Qc","4c","Ks","5h","Kc","7c","9s","7d","2h","5c","Jc","As"],["5s","Kd","8h","8c","3d","Qd","Ad","Kh","2s","Jh","2c","8s","6h","7h","Th","3s","Js"],["2d","Ac","Ah","5d","Qh","9h","6d","7s","3h","4h","9c","8d","Jd","Tc","6c","Td","3c"]],"top":"Qs","turn":1,"pile":[{"seat":0,"cards":["Ts"],"crooked":false}],"retired":[],"moves_made":1,"over":false},"lines":2,"clocks_from":1801297445.0,"pause":{"since":1801297445.0,"by_host":true},"vote":{"line":2,"ends":1801297745.0},"idle_since":1801297441.0}','playing',-1002000000004,1801297805.0,1801297445.0,NULL);
INSERT INTO "tables" VALUES('6zycfkbrpdq5yo5q74fkmeba',6,1,'{"id":"6zycfkbrpdq5yo5q74fkmeba","game_name":"oszust","series":"6zycfkbrpdq5yo5q74fkmeba","opened_at":1801297445.0,"players":[{"id":"tg:5000000001","name":"Ann","wants_to_stop":true},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.0,"wait":{"line":1,"since":1801297445.0},"wants_to_play_on":true},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801297445.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801297625.0,"vote":{"line":1,"ends":1801383845.0},"idle_since":1801297445.0}','playing',NULL,1801298225.0,1801297445.0,NULL);
INSERT INTO "tables" VALUES('75orrjjcdxvuysokrxbvqhtn',7,1,'{"id":"75orrjjcdxvuysokrxbvqhtn","game_name":"oszust","series":"75orrjjcdxvuysokrxbvqhtn","opened_at":1801297445.0,"players":[{"id":"tg:5000000001","name":"Ann","is_expelled":true},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297445.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":1},"version":7,"updated_at":1801297445.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297625.0,"idle_since":1801297445.0,"ended_at":1801297445.0}','over',-1002000000004,1801301045.0,1801297445.0,1801297445.0);
INSERT INTO "tables" VALUES('gmnbtbvo5kjkhl7oirdugwji',6,1,'{"id":"gmnbtbvo5kjkhl7oirdugwji","game_name":"makao","series":"gmnbtbvo5kjkhl7oirdugwji","opened_at":1801297445.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.0,"wait":{"line":2,"since":1801297445.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.0}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1801297445.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d","7d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X"],"pile":["5h","X"],"turn":1,"sitting_out":[0,0,0],"named":"2h","live":{"effect":"penalty","by":0,"count":2,"asked":""},"has_drawn":true,"drawn":"7d","silent":[0],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1801297625.0,"idle_since":1801297445.0}','playing',NULL,1801298225.0,1801297445.0,NULL);
INSERT INTO "tables" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',7,1,'{"id":"xfr2w5zhkxoflgs2fmxtuz3s","game_name":"makao","series":"xfr2w5zhkxoflgs2fmxtuz3s","opened_at":1801297445.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.0,"wait":{"line":4,"since":1801297445.5},"own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1801297445.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d"],["6s","8s","9s","2c"]],"deck":["3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Kh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"king","by":1,"count":5,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[[2,0]],"idle":[],"finished":[],"turns_taken":2,"over":false},"lines":4,"clocks_from":1801297625.0,"idle_since":1801297445.5}','playing',NULL,1801298225.0,1801297445.5,NULL);
INSERT INTO "tables" VALUES('vylrgbotd3762kvksvm7ahxg',7,1,'{"id":"vylrgbotd3762kvksvm7ahxg","game_name":"makao","series":"vylrgbotd3762kvksvm7ahxg","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":4,"since":1801297445.5},"own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5,"own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1801297445.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","4h","4c"],"turn":0,"sitting_out":[0,0,1],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":3,"over":false},"lines":4,"clocks_from":1801297625.5,"idle_since":1801297445.5}','playing',NULL,1801298225.5,1801297445.5,NULL);
INSERT INTO "tables" VALUES('6eykcsfksddqaymmuiksndb2',5,1,'{"id":"6eykcsfksddqaymmuiksndb2","game_name":"makao","series":"6eykcsfksddqaymmuiksndb2","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5,"wait":{"line":2,"since":1801297445.5}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5}],"pace":"no-clock","house_rules":{"jokers":false,"auto_makao":true},"version":5,"updated_at":1801297445.5,"stage":"playing","state":{"rules":{"jokers":false,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":true,"places":false},"hands":[["9c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As"],"pile":["5h","4h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"lost-turns","by":0,"count":1,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1801297625.5,"idle_since":1801297445.5}','playing',NULL,1801298225.5,1801297445.5,NULL);
INSERT INTO "tables" VALUES('alnmvfstmbbufbt2sn4agfgo',6,1,'{"id":"alnmvfstmbbufbt2sn4agfgo","game_name":"makao","series":"alnmvfstmbbufbt2sn4agfgo","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5,"wait":{"line":3,"since":1801297445.5}}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1801297445.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Jh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"rank","by":1,"count":2,"asked":"8"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":2,"over":false},"lines":3,"clocks_from":1801297625.5,"idle_since":1801297445.5}','playing',NULL,1801298225.5,1801297445.5,NULL);
INSERT INTO "tables" VALUES('46ugfv46uv46kjqvhl4jmir2',5,1,'{"id":"46ugfv46uv46kjqvhl4jmir2","game_name":"makao","series":"46ugfv46uv46kjqvhl4jmir2","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5,"wait":{"line":2,"since":1801297445.5}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1801297445.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","Ah"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"suit","by":0,"count":1,"asked":"c"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1801297625.5,"idle_since":1801297445.5}','playing',NULL,1801298225.5,1801297445.5,NULL);
INSERT INTO "tables" VALUES('63xxpyliko63a7lyim7dzag6',5,1,'{"id":"63xxpyliko63a7lyim7dzag6","game_name":"makao","series":"63xxpyliko63a7lyim7dzag6","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1801297445.5,"stage":"over","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h"],"turn":0,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":1,"over":true},"lines":2,"clocks_from":1801297625.5,"idle_since":1801297445.5,"ended_at":1801297445.5}','over',NULL,1801301045.5,1801297445.5,1801297445.5);
INSERT INTO "tables" VALUES('yspvw5bxe4ihnfnx46delfgu',9,1,'{"id":"yspvw5bxe4ihnfnx46delfgu","game_name":"oszust","series":"yspvw5bxe4ihnfnx46delfgu","opened_at":1801297445.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297445.5,"wait":{"line":6,"since":1801297450.0},"own_moves":2},{"id":"tg:5000000003","name":"Ann","joined_at":1801297445.5,"own_moves":1}],"pace":"no-clock","house_rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60,"anybody_checks":true},"version":9,"updated_at":1801297450.0,"stage":"playing","state":{"rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60,"anybody_checks":true},"hands":[["9d"],["2s","8c","9c"],["Ts","Js"]],"top":"2h","turn":1,"pile":[{"seat":1,"cards":["3d","4d","7c"],"crooked":false},{"seat":2,"cards":["6s","8s","9s"],"crooked":true},{"seat":0,"cards":["3c","4c","8d"],"crooked":false}],"retired":["5h"],"moves_made":4,"over":false},"lines":6,"clocks_from":1801297625.5,"idle_since":1801297450.0}','playing',NULL,1801298225.5,1801297450.0,NULL);
INSERT INTO "tables" VALUES('upkjivhlw7wiyx375ual4pe5',7,1,'{"id":"upkjivhlw7wiyx375ual4pe5","game_name":"kabu","series":"upkjivhlw7wiyx375ual4pe5","opened_at":1801297450.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1801297450.0}},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297450.0,"wait":{"line":1,"since":1801297450.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297450.0,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":7,"updated_at":1801297450.0,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"peek","first":1,"turn":1,"counts":[],"turns_taken":0,"peeked":[1,2],"ready":[2],"drawn":null,"power":null,"looks_taken":0,"looking":[[1,[1,1]],[1,[1,2]]],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null,"aided":[]},"lines":4,"clocks_from":1801297630.0,"idle_since":1801297450.0}','playing',NULL,1801298230.0,1801297450.0,NULL);
INSERT INTO "tables" VALUES('ulgeegzje4qfeh2oyzskzut3',7,1,'{"id":"ulgeegzje4qfeh2oyzskzut3","game_name":"kabu","series":"ulgeegzje4qfeh2oyzskzut3","opened_at":1801297450.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297450.0,"wait":{"line":3,"since":1801297450.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297450.0}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":7,"updated_at":1801297450.0,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","4d"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9c"],"phase":"drawn","first":0,"turn":1,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":"6c","power":null,"looks_taken":0,"looking":[],"remembered":[[0,[0,4]]],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null,"aided":[]},"lines":4,"clocks_from":1801297630.0,"idle_since":1801297450.0}','playing',NULL,1801298230.0,1801297450.0,NULL);
INSERT INTO "tables" VALUES('h7agdy2t26jwh6bzgglcywja',11,1,'{"id":"h7agdy2t26jwh6bzgglcywja","game_name":"kabu","series":"h7agdy2t26jwh6bzgglcywja","opened_at":1801297450.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1801297452.0},"own_moves":5},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297450.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297450.0,"own_moves":1}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":11,"updated_at":1801297452.0,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","2c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9d","9c"],"phase":"power","first":0,"turn":0,"counts":[],"turns_taken":0,"peeked":[],"ready":[],"drawn":null,"power":"9d","looks_taken":1,"looking":[[0,[1,3]]],"remembered":[[0,[1,3]],[0,[0,1]],[1,[0,1]],[2,[0,1]]],"race":{"winner":0,"throws":1,"barred":[0],"reached":[1,2],"marked":[[1,2],[2,1]]},"call":null,"aided":[]},"lines":8,"clocks_from":1801297630.0,"idle_since":1801297452.0}','playing',NULL,1801298230.0,1801297452.0,NULL);
INSERT INTO "tables" VALUES('bc7veezlojhru4o2goaa4i2b',10,1,'{"id":"bc7veezlojhru4o2goaa4i2b","game_name":"kabu","series":"bc7veezlojhru4o2goaa4i2b","opened_at":1801297452.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":7,"since":1801297456.5},"own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297452.0,"wait":{"line":7,"since":1801297456.5},"own_moves":2},{"id":"tg:5000000003","name":"Ann","joined_at":1801297452.0,"wait":{"line":7,"since":1801297456.5},"own_moves":1}],"pace":"no-clock","house_rules":{"rounds":3},"version":10,"updated_at":1801297456.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":3,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"scores","first":2,"turn":2,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":2,"failed":true}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":2,"at_risk":true},"aided":[]},"lines":7,"clocks_from":1801297632.0,"idle_since":1801297453.5}','playing',NULL,1801298232.0,1801297456.5,NULL);
INSERT INTO "tables" VALUES('zov3brwqx7x26myrejhs66uu',5,1,'{"id":"zov3brwqx7x26myrejhs66uu","game_name":"kabu","series":"zov3brwqx7x26myrejhs66uu","opened_at":1801297457.5,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297457.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297457.5,"wait":{"line":2,"since":1801297457.5}}],"pace":"no-clock","house_rules":{"rounds":1},"version":5,"updated_at":1801297457.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"turn","first":1,"turn":2,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[0]},"lines":2,"clocks_from":1801297637.5,"idle_since":1801297457.5}','playing',NULL,1801298237.5,1801297457.5,NULL);
INSERT INTO "tables" VALUES('aptpomihmlgwx3gve2izczfu',10,1,'{"id":"aptpomihmlgwx3gve2izczfu","game_name":"kabu","series":"aptpomihmlgwx3gve2izczfu","opened_at":1801297457.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297457.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297457.5,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":10,"updated_at":1801297462.0,"stage":"over","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"over","first":1,"turn":1,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":1,"failed":false}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[]},"lines":7,"clocks_from":1801297637.5,"idle_since":1801297459.0,"ended_at":1801297462.0}','over',NULL,1801301062.0,1801297462.0,1801297462.0);
INSERT INTO "tables" VALUES('qhdd36wdpln4erbuct4z3bv6',6,1,'{"id":"qhdd36wdpln4erbuct4z3bv6","game_name":"makao","series":"qhdd36wdpln4erbuct4z3bv6","opened_at":1801297463.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297463.0,"wait":{"line":3,"since":1801297463.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297463.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801297463.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s"]],"deck":[],"pile":["5h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[0],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1801297643.0,"idle_since":1801297463.0}','playing',NULL,1801298243.0,1801297463.0,NULL);
INSERT INTO "tables" VALUES('grtpql3ihcadlj5pzu3hh6ft',1,1,'{"id":"grtpql3ihcadlj5pzu3hh6ft","game_name":"kabu","series":"grtpql3ihcadlj5pzu3hh6ft","opened_at":1801297475.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000014,"thread":null,"below":0,"redraws":0,"post":null},"version":1,"updated_at":1801297475.0,"idle_since":1801297475.0}','lobby',-1002000000014,1801299275.0,1801297475.0,NULL);
INSERT INTO "tables" VALUES('ur3qcmt5jcvb2bxvyfl6glyk',5,1,'{"id":"ur3qcmt5jcvb2bxvyfl6glyk","game_name":"oszust","series":"ur3qcmt5jcvb2bxvyfl6glyk","opened_at":1801297475.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"overdue","joined_at":1801297475.0,"wait":{"line":1,"since":1801297475.0},"think_at":1801297686.0,"timeouts":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297475.0}],"pace":"quick","house_rules":{},"version":5,"updated_at":1801297686.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801297655.0,"idle_since":1801297475.0}','playing',NULL,1801297746.0,1801297686.0,NULL);
INSERT INTO "tables" VALUES('wtgje6xdfzfhbpvd5teoybps',9,1,'{"id":"wtgje6xdfzfhbpvd5teoybps","game_name":"kabu","series":"wtgje6xdfzfhbpvd5teoybps","opened_at":1801297686.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297686.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297686.0,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":9,"updated_at":1801297687.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"last-throws","first":1,"turn":1,"counts":[],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[]},"lines":6,"clocks_from":1801297866.0,"timer_ends":1801297690.5,"idle_since":1801297687.5}','playing',-1002000000004,1801297750.5,1801297687.5,NULL);
CREATE TABLE updates (
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "updates" VALUES(1,'{"update_id": 1}');
CREATE INDEX ix_tables_stage ON tables (stage);
CREATE INDEX ix_tables_unpruned_since ON tables (unpruned_since);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_results_series ON results (series);
CREATE INDEX ix_outbox_edit_at ON outbox (edit_at);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_tables_chat ON tables (chat_id, stage);
CREATE INDEX ix_seats_person ON seats (person_id, is_taken);
CREATE INDEX ix_results_chat ON results (chat_id, finished_at);
CREATE INDEX ix_evenings_table_id ON evenings (table_id);
CREATE INDEX ix_regulars_person_id ON regulars (person_id);
CREATE INDEX ix_regulars_table_id ON regulars (table_id);
CREATE UNIQUE INDEX ix_regulars_chat ON regulars (chat_id, person_id);
CREATE INDEX ix_photos_expires_at ON photos (expires_at);
CREATE INDEX ix_replays_due_since ON replays (due_since);
CREATE INDEX ix_results_person ON results (person_id, finished_at, table_id);
COMMIT;
