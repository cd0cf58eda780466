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
INSERT INTO "evenings" VALUES('o5d656an6j7polgpthbk5jas','o5d656an6j7polgpthbk5jas','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"forgotten:0822db9a65de4c04","name":"?"}}],"last_tables":["o5d656an6j7polgpthbk5jas"],"ends_at":1801299800.0}');
INSERT INTO "evenings" VALUES('2wczrqfsicyk37nxuhmjpmc7','2wczrqfsicyk37nxuhmjpmc7','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["2wczrqfsicyk37nxuhmjpmc7"],"ends_at":1801299800.0}');
INSERT INTO "evenings" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','kshlmg6gokfhhabuzh7agyux','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"}},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["mrbr2xa7lh6fa5f7xyz7qgpn"],"house_rules":{"oszust":{}},"seating":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"},{"id":"tg:5000000003","name":"Ann 2"}]}');
INSERT INTO "evenings" VALUES('snt5eihn5bjb52tm7dx45wxl','snt5eihn5bjb52tm7dx45wxl','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":1,"wins":1},{"person":{"id":"computer:Bit","name":"Bit"}}],"last_tables":["snt5eihn5bjb52tm7dx45wxl"],"ends_at":1801300550.0}');
INSERT INTO "evenings" VALUES('fqgentcfvonq2beowsoxmgbx','fqgentcfvonq2beowsoxmgbx','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["fqgentcfvonq2beowsoxmgbx"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('mblrzifx7ycampv4ac7oom2d','mblrzifx7ycampv4ac7oom2d','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["mblrzifx7ycampv4ac7oom2d"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('5qjagystnqthsth63cobklcb','5qjagystnqthsth63cobklcb','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["5qjagystnqthsth63cobklcb"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('vhrnu7qwxojhuhdfadg4vwgj','vhrnu7qwxojhuhdfadg4vwgj','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["vhrnu7qwxojhuhdfadg4vwgj"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('5djrtblhwyu7duxdj3enijl6','5djrtblhwyu7duxdj3enijl6','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["5djrtblhwyu7duxdj3enijl6"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('l6zwhatpostzsmp4tx32ywjg','l6zwhatpostzsmp4tx32ywjg','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["l6zwhatpostzsmp4tx32ywjg"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('ua775ffbehjknc7gum4pq2yn','ua775ffbehjknc7gum4pq2yn','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["ua775ffbehjknc7gum4pq2yn"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('4jhlnl7euzbulg6cim776ylx','4jhlnl7euzbulg6cim776ylx','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["4jhlnl7euzbulg6cim776ylx"],"ends_at":1801300561.0}');
INSERT INTO "evenings" VALUES('mzy5xkuf6xzafjhdtrtc7iux','mzy5xkuf6xzafjhdtrtc7iux','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["mzy5xkuf6xzafjhdtrtc7iux"],"ends_at":1801300633.0}');
INSERT INTO "evenings" VALUES('7xgan5ma5f3wz2mxrk57apf6','7xgan5ma5f3wz2mxrk57apf6','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann 2"}}],"last_tables":["7xgan5ma5f3wz2mxrk57apf6"],"ends_at":1801300951.0}');
INSERT INTO "evenings" VALUES('sueaann6tazuwbplpehh6egk','sueaann6tazuwbplpehh6egk','{"games":1,"scores":[{"person":{"id":"tg:5000000001","name":"Ann"},"points":2,"wins":1},{"person":{"id":"tg:5000000002","name":"Bożena"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["sueaann6tazuwbplpehh6egk"],"ends_at":1801300951.5}');
INSERT INTO "evenings" VALUES('rf6yfb2g5d4xhoq6nrlilgmb','rf6yfb2g5d4xhoq6nrlilgmb','{"games":1,"scores":[{"person":{"id":"tg:5000000002","name":"Bożena"},"points":2,"wins":1},{"person":{"id":"tg:5000000001","name":"Ann"},"points":1},{"person":{"id":"tg:5000000003","name":"Ann"}}],"last_tables":["rf6yfb2g5d4xhoq6nrlilgmb"],"ends_at":1801300968.0}');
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
INSERT INTO "group_details" VALUES(-1002000000010,NULL,NULL,'no-clock');
INSERT INTO "group_details" VALUES(-1002000000011,'Friends','-7014000000077',NULL);
CREATE TABLE groups (
	chat_id BIGINT NOT NULL, 
	language VARCHAR(16) NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "groups" VALUES(-1002000000005,'en');
INSERT INTO "groups" VALUES(-1002000000004,'en');
INSERT INTO "groups" VALUES(-1002000000006,'en');
INSERT INTO "groups" VALUES(-1002000000011,'ru');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1801297653.5);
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
INSERT INTO "house_rules" VALUES(-1002000000010,'oszust','{}');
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
INSERT INTO "journal" VALUES('o5d656an6j7polgpthbk5jas',1,1801296130.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('o5d656an6j7polgpthbk5jas',2,1801296200.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('gefn4tly2nwvk5dvossxjsxs',1,1801296200.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('2wczrqfsicyk37nxuhmjpmc7',1,1801296200.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('2wczrqfsicyk37nxuhmjpmc7',2,1801296200.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1,1801296880.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',2,1801296940.0,'# A computer stands in.
B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('snt5eihn5bjb52tm7dx45wxl',1,1801296950.0,'game oszust
hand A 5s
hand B 2c
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('snt5eihn5bjb52tm7dx45wxl',2,1801296950.0,'A play 5s
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["5s"]]},{"kind":"shown","seat":0,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":0,"count":1},{"kind":"went-out","seat":0}]');
INSERT INTO "journal" VALUES('fqgentcfvonq2beowsoxmgbx',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('fqgentcfvonq2beowsoxmgbx',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('5qjagystnqthsth63cobklcb',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('5qjagystnqthsth63cobklcb',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('l6zwhatpostzsmp4tx32ywjg',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('l6zwhatpostzsmp4tx32ywjg',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('ua775ffbehjknc7gum4pq2yn',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('ua775ffbehjknc7gum4pq2yn',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('4jhlnl7euzbulg6cim776ylx',1,1801296961.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('4jhlnl7euzbulg6cim776ylx',2,1801296961.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1,1801297031.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('mzy5xkuf6xzafjhdtrtc7iux',2,1801297033.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('xwzcz64yjqr42u4qmmxjodhf',1,1801297351.0,'game oszust
hand A 5c 5d Ks Jc 3s Js 9d Jh 7c Ts Kc Qs 8h 6d 5h 3d 4s
hand B 3c Ah Qh Kd 7h 4c 6s 2h 8d 8c Qd 2c 8s Ad Kh 2s Th
hand C 9c Tc 7d 9h 4h 3h 6c 5s Jd Td 6h Qc 7s As 2d 9s 4d
pile Ac
turn A

','[]');
INSERT INTO "journal" VALUES('xwzcz64yjqr42u4qmmxjodhf',2,1801297351.0,'A play 5c
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["5c"]]}]');
INSERT INTO "journal" VALUES('6tlcoh74en6rhq7ekt22o53w',1,1801297351.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('7xgan5ma5f3wz2mxrk57apf6',1,1801297351.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('7xgan5ma5f3wz2mxrk57apf6',2,1801297351.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('6zycfkbrpdq5yo5q74fkmeba',1,1801297351.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A X 9c
hand B 8c 9d
deck 7d 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X
','[]');
INSERT INTO "journal" VALUES('6zycfkbrpdq5yo5q74fkmeba',2,1801297351.0,'A play X as 2h
','[{"kind":"laid","seat":0,"cards":["X","2h"],"word":"joker","flights":[["hand-A","pile","X"]]},{"kind":"raised-penalty","seat":0,"other":1,"count":2}]');
INSERT INTO "journal" VALUES('6zycfkbrpdq5yo5q74fkmeba',3,1801297351.0,'B draw
','[{"kind":"drew","seat":1,"count":1,"flights":[["deck","hand-B",null]],"secret":[1,["7d"]]}]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',1,1801297351.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h 9c
hand B Kh 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',2,1801297351.0,'A play 6h makao
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]}]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',3,1801297351.5,'C catch A
','[{"kind":"missed","seat":2,"other":0},{"kind":"fined","seat":2,"count":1,"flights":[["deck","hand-C",null]],"secret":[2,["2c"]]}]');
INSERT INTO "journal" VALUES('75orrjjcdxvuysokrxbvqhtn',4,1801297351.5,'B play Kh
','[{"kind":"laid","seat":1,"cards":["Kh"],"flights":[["hand-B","pile","Kh"]]},{"kind":"raised-king","seat":1,"other":2,"count":5}]');
INSERT INTO "journal" VALUES('v7xeiryminmsqao4gl3t34rx',1,1801297351.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 4h 9c 7c
hand B 4c 8c 9d
deck 2c 3c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('v7xeiryminmsqao4gl3t34rx',2,1801297351.5,'A play 4h
','[{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('v7xeiryminmsqao4gl3t34rx',3,1801297351.5,'B play 4c
','[{"kind":"laid","seat":1,"cards":["4c"],"flights":[["hand-B","pile","4c"]]},{"kind":"raised-lost-turns","seat":1,"other":2,"count":2}]');
INSERT INTO "journal" VALUES('v7xeiryminmsqao4gl3t34rx',4,1801297351.5,'C pass
','[{"kind":"lost-turns","seat":2,"count":2}]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',1,1801297351.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules jokers=off auto_makao=on
hand A 4h 9c
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As
','[]');
INSERT INTO "journal" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',2,1801297351.5,'A play 4h
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('cgojss7odnned6iuwipoviie',1,1801297351.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h
hand B Jh 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('cgojss7odnned6iuwipoviie',2,1801297351.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('cgojss7odnned6iuwipoviie',3,1801297351.5,'B play Jh ask 8
','[{"kind":"laid","seat":1,"cards":["Jh"],"flights":[["hand-B","pile","Jh"]]},{"kind":"raised-rank","seat":1,"other":2,"count":2,"word":"8"}]');
INSERT INTO "journal" VALUES('6eykcsfksddqaymmuiksndb2',1,1801297351.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A Ah 9c 7c
hand B 8c 9d
deck 2c 3c 4c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('6eykcsfksddqaymmuiksndb2',2,1801297351.5,'A play Ah ask c
','[{"kind":"laid","seat":0,"cards":["Ah"],"flights":[["hand-A","pile","Ah"]]},{"kind":"raised-suit","seat":0,"other":1,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('sueaann6tazuwbplpehh6egk',1,1801297351.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A 6h
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('sueaann6tazuwbplpehh6egk',2,1801297351.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',1,1801297351.5,'game oszust
rules moving_target=on sloppy=on podklad=4 moves=60 anybody_checks=on
hand A 2h 3c 4c 8d 9d
hand B 2s 3d 4d 7c 8c 9c
hand C 6s 8s 9s Ts Js
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',2,1801297351.5,'A play 2h
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["2h"]]}]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',3,1801297352.0,'B check
','[{"kind":"checked","seat":1,"other":0,"cards":["2h"],"flights":[["pile","pile","2h"]]},{"kind":"honest","seat":0,"other":1,"count":1},{"kind":"new-top","cards":["2h","5h"],"flights":[["pile","top","2h"]]}]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',4,1801297353.0,'B play 3d 4d 7c
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["3d","4d","7c"]]}]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',5,1801297354.5,'C play 6s 8s 9s
','[{"kind":"laid","seat":2,"flights":[["hand-C","pile",null]],"secret":[2,["6s","8s","9s"]]}]');
INSERT INTO "journal" VALUES('ri2f5sdpku34fcalxp4ys4o5',6,1801297356.0,'A play 3c 4c 8d crooked
','[{"kind":"laid","seat":0,"word":"crooked","flights":[["hand-A","pile",null]],"secret":[0,["3c","4c","8d"]]}]');
INSERT INTO "journal" VALUES('z65qxjgucy4aw4cdjah2v2hm',1,1801297356.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
phase peek
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('z65qxjgucy4aw4cdjah2v2hm',2,1801297356.0,'B peek 1 2
','[{"kind":"peeked","seat":1,"slots":[[1,1],[1,2]],"count":2,"flights":[["slot-B1","slot-B1",null],["slot-B2","slot-B2",null]],"secret":[1,["5c","Kh"]]}]');
INSERT INTO "journal" VALUES('z65qxjgucy4aw4cdjah2v2hm',3,1801297356.0,'C peek 1 2
','[{"kind":"peeked","seat":2,"slots":[[2,1],[2,2]],"count":2,"flights":[["slot-C1","slot-C1",null],["slot-C2","slot-C2",null]],"secret":[2,["5s","8d"]]}]');
INSERT INTO "journal" VALUES('z65qxjgucy4aw4cdjah2v2hm',4,1801297356.0,'C ready
','[{"kind":"ready","seat":2}]');
INSERT INTO "journal" VALUES('7r5ayb5ulgjfkx625g4zq6oi',1,1801297356.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('7r5ayb5ulgjfkx625g4zq6oi',2,1801297356.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('7r5ayb5ulgjfkx625g4zq6oi',3,1801297356.0,'A keep 4
','[{"kind":"kept","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["hand-A","slot-A4",null],["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('7r5ayb5ulgjfkx625g4zq6oi',4,1801297356.0,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',1,1801297356.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 9d 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',2,1801297356.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["9d"]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',3,1801297356.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["9d"],"flights":[["hand-A","pile","9d"]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',4,1801297356.5,'A throw A4
','[{"kind":"threw","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',5,1801297357.0,'B throw B2
','[{"kind":"reached","seat":1,"slots":[[1,2]],"flights":[["slot-B2","slot-B2",null]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',6,1801297357.5,'C throw C1
','[{"kind":"reached","seat":2,"slots":[[2,1]],"flights":[["slot-C1","slot-C1",null]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',7,1801297357.5,'A look B3
','[{"kind":"looked","seat":0,"slots":[[1,3]],"flights":[["slot-B3","slot-B3",null]],"secret":[0,["2d"]]}]');
INSERT INTO "journal" VALUES('7zu5tp7fz3tzsajoak64dsuw',8,1801297358.0,'A throw A1
','[{"kind":"missed","seat":0,"cards":["5h"],"slots":[[0,1]],"flights":[["slot-A1","slot-A1","5h"]]},{"kind":"penalty","seat":0,"slots":[[0,4]],"count":1,"flights":[["deck","slot-A4",null]]}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',1,1801297358.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=3
turn C
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',2,1801297358.0,'C kabu
','[{"kind":"called","seat":2}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',3,1801297358.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',4,1801297358.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["4d"],"flights":[["hand-A","pile","4d"]]}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',5,1801297358.0,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',6,1801297359.5,'B discard
','[{"kind":"discarded","seat":1,"cards":["6c"],"flights":[["hand-B","pile","6c"]]}]');
INSERT INTO "journal" VALUES('c5jmu2ntfdkwmnfdvzzscne6',7,1801297362.5,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-failed","seat":2}]');
INSERT INTO "journal" VALUES('7hus6ymss5qe6idbnmruut2g',1,1801297363.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
aid A
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('7hus6ymss5qe6idbnmruut2g',2,1801297363.5,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',1,1801297363.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',2,1801297363.5,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',3,1801297363.5,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',4,1801297363.5,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',5,1801297363.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',6,1801297365.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
INSERT INTO "journal" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',7,1801297368.0,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-held","seat":1}]');
INSERT INTO "journal" VALUES('moj6oajw3nsn7bhhgsfu6qjt',1,1801297369.0,'game makao
hand A 9c 7c
hand B 8c 9d
hand C 6s 8s
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('moj6oajw3nsn7bhhgsfu6qjt',2,1801297369.0,'A draw
','[{"kind":"drew","seat":0}]');
INSERT INTO "journal" VALUES('moj6oajw3nsn7bhhgsfu6qjt',3,1801297369.0,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('yxu3kw22c2r467qrxfdxdo7j',1,1801297381.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',1,1801297592.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',2,1801297592.0,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',3,1801297592.0,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',4,1801297592.0,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',5,1801297592.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('yxzhy6jt6ro3fzw57mfzttgj',6,1801297593.5,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
CREATE TABLE outages (
	ended DOUBLE NOT NULL, 
	began DOUBLE NOT NULL, 
	PRIMARY KEY (ended)
);
INSERT INTO "outages" VALUES(1801297653.5,1801297593.5);
CREATE TABLE outbox (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	edit_at DOUBLE, 
	PRIMARY KEY (table_id)
);
INSERT INTO "outbox" VALUES('xo5iugplxiiqkfouq4xfsjwa',4,1801465250.0,NULL);
INSERT INTO "outbox" VALUES('mzy5xkuf6xzafjhdtrtc7iux',6,1801297637.0,NULL);
INSERT INTO "outbox" VALUES('6tlcoh74en6rhq7ekt22o53w',6,1801466559.5,NULL);
INSERT INTO "outbox" VALUES('6zycfkbrpdq5yo5q74fkmeba',5,1801466561.5,NULL);
INSERT INTO "outbox" VALUES('v7xeiryminmsqao4gl3t34rx',7,1801466561.5,NULL);
INSERT INTO "outbox" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',5,1801466563.5,NULL);
INSERT INTO "outbox" VALUES('6eykcsfksddqaymmuiksndb2',5,1801466562.5,NULL);
INSERT INTO "outbox" VALUES('ri2f5sdpku34fcalxp4ys4o5',9,1801466566.0,NULL);
INSERT INTO "outbox" VALUES('z65qxjgucy4aw4cdjah2v2hm',7,1801466559.5,NULL);
INSERT INTO "outbox" VALUES('7r5ayb5ulgjfkx625g4zq6oi',6,1801466565.0,NULL);
INSERT INTO "outbox" VALUES('7zu5tp7fz3tzsajoak64dsuw',11,1801466560.5,NULL);
INSERT INTO "outbox" VALUES('c5jmu2ntfdkwmnfdvzzscne6',10,1801466574.0,NULL);
INSERT INTO "outbox" VALUES('moj6oajw3nsn7bhhgsfu6qjt',6,1801466579.0,NULL);
INSERT INTO "outbox" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',9,1801297379.0,NULL);
INSERT INTO "outbox" VALUES('4zluyn6vrzkvxvwbzoyelztz',1,1801297381.0,NULL);
INSERT INTO "outbox" VALUES('yxu3kw22c2r467qrxfdxdo7j',5,1801297592.0,NULL);
INSERT INTO "outbox" VALUES('yxzhy6jt6ro3fzw57mfzttgj',9,1801297593.5,1801297592.0);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	client_language VARCHAR(16), 
	chosen_language VARCHAR(16), 
	reachable BOOLEAN, 
	pings VARCHAR(16), hides_photo BOOLEAN, quiet_hours TEXT, settings TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tg:5000000001','en',NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES('tg:5000000002','pl','pl',1,'private',1,'{"start":23,"hours":9,"zone":"Europe/Warsaw"}','{"sound":false,"seen-notify":true}');
CREATE TABLE person_totals (
	person_id VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	last_finished_at DOUBLE, 
	last_table_id VARCHAR(32), 
	totals TEXT, 
	PRIMARY KEY (person_id)
);
INSERT INTO "person_totals" VALUES('tg:5000000001',3,1801296961.0,'mblrzifx7ycampv4ac7oom2d','{"format":1,"names":{"tg:5000000002":"Bożena","tg:5000000003":"Ann 2"},"forms":{"oszust":{"games":12,"wins":0,"solo_games":0,"streak":0,"best_streak":0,"places":[2,2,2,2,2,2,2,2,2,2]}},"duels":{"-1002000000007":{"oszust":{"tg:5000000002":{"games":1,"ahead":0,"behind":1},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"-1002000000008":{"oszust":{"tg:5000000002":{"games":1,"ahead":0,"behind":1},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"0":{"oszust":{"tg:5000000002":{"games":2,"ahead":0,"behind":2},"tg:5000000003":{"games":2,"ahead":2,"behind":0}}},"-1002000000004":{"oszust":{"tg:5000000002":{"games":8,"ahead":0,"behind":7},"tg:5000000003":{"games":7,"ahead":7,"behind":0}}}},"scores":{"oszust":{"tg:5000000001":{"mu":25.0,"sigma":8.087363062340899,"games":2,"wins":0,"trail":[1000,1008,1015],"peak":1015,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0},"tg:5000000002":{"mu":31.087129243754838,"sigma":8.088432251826022,"games":2,"wins":2,"trail":[1000,1073,1136],"peak":1136,"streak":2,"best_streak":2,"month":202701,"month_games":2,"month_wins":2,"best_month_wins":2},"tg:5000000003":{"mu":18.912870756245162,"sigma":8.088432251826022,"games":2,"wins":0,"trail":[1000,942,893],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0}}}}');
INSERT INTO "person_totals" VALUES('tg:5000000002',3,1801296961.0,'mblrzifx7ycampv4ac7oom2d','{"format":1,"names":{"tg:5000000001":"Ann","tg:5000000003":"Ann 2"},"forms":{"oszust":{"games":13,"wins":12,"solo_games":1,"streak":7,"best_streak":7,"places":[1,1,1,1,1,1,1,1,1,1]}},"duels":{"-1002000000007":{"oszust":{"tg:5000000001":{"games":1,"ahead":1,"behind":0},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"-1002000000008":{"oszust":{"tg:5000000001":{"games":1,"ahead":1,"behind":0},"tg:5000000003":{"games":1,"ahead":1,"behind":0}}},"0":{"oszust":{"tg:5000000001":{"games":2,"ahead":2,"behind":0},"tg:5000000003":{"games":2,"ahead":2,"behind":0}}},"-1002000000004":{"oszust":{"tg:5000000001":{"games":8,"ahead":7,"behind":0},"tg:5000000003":{"games":7,"ahead":6,"behind":0}}}},"scores":{"oszust":{"tg:5000000001":{"mu":25.0,"sigma":8.087363062340899,"games":2,"wins":0,"trail":[1000,1008,1015],"peak":1015,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0},"tg:5000000002":{"mu":31.087129243754838,"sigma":8.088432251826022,"games":2,"wins":2,"trail":[1000,1073,1136],"peak":1136,"streak":2,"best_streak":2,"month":202701,"month_games":2,"month_wins":2,"best_month_wins":2},"tg:5000000003":{"mu":18.912870756245162,"sigma":8.088432251826022,"games":2,"wins":0,"trail":[1000,942,893],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":2,"month_wins":0,"best_month_wins":0}}}}');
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
INSERT INTO "postings" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','{"board":{"chat_id":-1002000000005,"message_id":5,"digest":"a331500e4a4186a3b434168f","stage":"playing","at":1801297379.0,"below":4,"posted_at":1801297379.0},"litter":[{"chat_id":-1002000000005,"message_id":3,"is_stuck":true,"is_asked_for":true}],"group_calls":[1801297379.0]}');
INSERT INTO "postings" VALUES('glo6sri7vr4zo4ekam5nxnvo','{"board":{"chat_id":-1002000000004,"message_id":3,"digest":"0d7b472e3f6ff6b08def41c9","stage":"closed","at":1800604826.0,"below":2,"posted_at":1800604822.0},"group_calls":[1800604822.0,1800604826.0]}');
INSERT INTO "postings" VALUES('piycbyfzrv2ouur7gqnwahwb','{"board":{"chat_id":-1002000000004,"message_id":5,"digest":"b38468b5bf5c7c61579074d6","stage":"closed","at":1800604830.0,"below":4,"posted_at":1800604827.0},"group_calls":[1800604827.0,1800604828.0,1800604830.0]}');
INSERT INTO "postings" VALUES('l6h3tbjrvdysewqcttncwdse','{"tidings_told":["closed 0 0"]}');
INSERT INTO "postings" VALUES('a2koyf3pbywksgrg7gxwz6kq','{"board":{"chat_id":-1002000000004,"message_id":7,"digest":"8249724fde2ceba33856f92c","stage":"closed","at":1801213238.0,"below":6,"posted_at":1800604831.0},"group_calls":[1801213238.0]}');
INSERT INTO "postings" VALUES('7j42dvxz4mprvwrygidhjjds','{"board":{"chat_id":-1002000000006,"message_id":3,"digest":"7ad6524b54937be8d39d2440","stage":"lobby","at":1800604834.0,"below":2,"posted_at":1800604834.0},"group_calls":[1800604834.0]}');
INSERT INTO "postings" VALUES('vyy5lslqpdyn75snw3zdvjra','{"tidings_told":["closed 1 0","closed 0 0"]}');
INSERT INTO "postings" VALUES('xo5iugplxiiqkfouq4xfsjwa','{"board":{"chat_id":-1002000000004,"message_id":8,"digest":"f8d0ff9e28a80518931d8351","stage":"playing","at":1801213248.0,"below":0,"posted_at":1801213248.0},"pings":[{"chat_id":5000000002,"message_id":8,"at":1801296050.0,"notices":[{"seat":1,"line":1,"is_reminder":true}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":true}},"group_calls":[1801213248.0]}');
INSERT INTO "postings" VALUES('g4yv2akwy3fuqeblfydig5s7','{"table_id":"pifp7mxpciuowhlgsukzj7mv","board":{"chat_id":-1002000000007,"message_id":2,"digest":"ada95f2f29463cdbdadc86fe","stage":"lobby","at":1801296130.0,"below":0,"posted_at":1801296060.0},"tidings_told":["rematch 1"],"group_calls":[1801296130.0]}');
INSERT INTO "postings" VALUES('o5d656an6j7polgpthbk5jas','{"board":{"chat_id":-1002000000004,"message_id":9,"digest":"42de20ad165e758d748fcdb7","stage":"over","at":1801296200.0,"below":0,"posted_at":1801296130.0},"result_message":{"chat_id":-1002000000004,"message_id":10,"posted_at":1801296800.0},"result_told":true,"group_calls":[1801296800.0]}');
INSERT INTO "postings" VALUES('tfrye657taqumf35vbt6j42a','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('t4ufdove2rpndydlmsjqbeay','{"result_message":{"chat_id":-1002000000008,"message_id":2,"posted_at":1801296130.0},"result_told":true,"group_calls":[1801296130.0]}');
INSERT INTO "postings" VALUES('2wczrqfsicyk37nxuhmjpmc7','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','{"table_id":"kshlmg6gokfhhabuzh7agyux","board":{"chat_id":-1002000000004,"message_id":12,"digest":"9611bf39627c1d8c9ecca987","stage":"lobby","at":1801296950.0,"below":0,"posted_at":1801296942.0},"tidings_told":["rematch 0"],"group_calls":[1801296940.0,1801296942.0,1801296950.0]}');
INSERT INTO "postings" VALUES('snt5eihn5bjb52tm7dx45wxl','{"result_told":true,"result_told_to":[0]}');
INSERT INTO "postings" VALUES('4jhlnl7euzbulg6cim776ylx','{"result_message":{"chat_id":-1002000000004,"message_id":13,"posted_at":1801296961.0},"result_told":true,"group_calls":[1801296961.0]}');
INSERT INTO "postings" VALUES('5djrtblhwyu7duxdj3enijl6','{"result_message":{"chat_id":-1002000000004,"message_id":14,"posted_at":1801297021.0},"result_told":true,"group_calls":[1801297021.0]}');
INSERT INTO "postings" VALUES('5qjagystnqthsth63cobklcb','{"result_message":{"chat_id":-1002000000004,"message_id":15,"posted_at":1801297023.0},"result_told":true,"group_calls":[1801297023.0]}');
INSERT INTO "postings" VALUES('fqgentcfvonq2beowsoxmgbx','{"result_message":{"chat_id":-1002000000004,"message_id":16,"posted_at":1801297025.0},"result_told":true,"group_calls":[1801297025.0]}');
INSERT INTO "postings" VALUES('l6zwhatpostzsmp4tx32ywjg','{"result_message":{"chat_id":-1002000000004,"message_id":17,"posted_at":1801297027.0},"result_told":true,"group_calls":[1801297027.0]}');
INSERT INTO "postings" VALUES('mblrzifx7ycampv4ac7oom2d','{"result_message":{"chat_id":-1002000000004,"message_id":18,"posted_at":1801297029.0},"result_told":true,"group_calls":[1801297029.0]}');
INSERT INTO "postings" VALUES('ua775ffbehjknc7gum4pq2yn','{"result_message":{"chat_id":-1002000000004,"message_id":19,"posted_at":1801297031.0},"result_told":true,"group_calls":[1801297031.0]}');
INSERT INTO "postings" VALUES('mzy5xkuf6xzafjhdtrtc7iux','{"board":{"chat_id":-1002000000010,"message_id":2,"digest":"9c5e22b42ff63b0b8d5cc40d","stage":"playing","at":1801297031.0,"below":0,"posted_at":1801297031.0},"retries":{"result":{"at":1801297639.0,"waited":600.0},"write over -1002000000010 0 1":{"at":1801297637.0,"waited":600.0}},"group_calls":[1801297031.0]}');
INSERT INTO "postings" VALUES('vhrnu7qwxojhuhdfadg4vwgj','{"result_message":{"chat_id":-1002000000004,"message_id":20,"posted_at":1801297032.0},"result_told":true,"group_calls":[1801297032.0]}');
INSERT INTO "postings" VALUES('u7aoepp6pglvynpmnxmj4lc7','{"board":{"chat_id":-1002000000011,"message_id":4,"digest":"3c0786d8981284ca05f573a7","stage":"lobby","at":1801297337.0,"below":3,"posted_at":1801297033.0},"group_calls":[1801297337.0]}');
INSERT INTO "postings" VALUES('xwzcz64yjqr42u4qmmxjodhf','{"board":{"chat_id":-1002000000004,"message_id":22,"digest":"cd7a805f57dba1eb797afc1b","stage":"playing","at":1801297359.5,"below":21,"posted_at":1801297347.0},"group_calls":[1801297347.0,1801297349.0,1801297359.5]}');
INSERT INTO "postings" VALUES('6tlcoh74en6rhq7ekt22o53w','{"pings":[{"chat_id":5000000002,"message_id":15,"at":1801297359.5,"notices":[{"seat":1,"line":1,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('z65qxjgucy4aw4cdjah2v2hm','{"pings":[{"chat_id":5000000001,"message_id":8,"at":1801297359.5,"notices":[{"seat":0,"line":1,"is_reminder":false}]},{"chat_id":5000000002,"message_id":16,"at":1801297360.5,"notices":[{"seat":1,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false},"1":{"seat":1,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('7zu5tp7fz3tzsajoak64dsuw','{"pings":[{"chat_id":5000000001,"message_id":9,"at":1801297360.5,"notices":[{"seat":0,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('7xgan5ma5f3wz2mxrk57apf6','{"result_message":{"chat_id":-1002000000004,"message_id":23,"posted_at":1801297360.5},"result_told":true,"group_calls":[1801297360.5]}');
INSERT INTO "postings" VALUES('6zycfkbrpdq5yo5q74fkmeba','{"pings":[{"chat_id":5000000002,"message_id":17,"at":1801297361.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('v7xeiryminmsqao4gl3t34rx','{"pings":[{"chat_id":5000000001,"message_id":10,"at":1801297361.5,"notices":[{"seat":0,"line":4,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":4,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('6eykcsfksddqaymmuiksndb2','{"pings":[{"chat_id":5000000002,"message_id":18,"at":1801297362.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('sueaann6tazuwbplpehh6egk','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','{"pings":[{"chat_id":5000000002,"message_id":19,"at":1801297363.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('7r5ayb5ulgjfkx625g4zq6oi','{"pings":[{"chat_id":5000000002,"message_id":20,"at":1801297365.0,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('ri2f5sdpku34fcalxp4ys4o5','{"pings":[{"chat_id":5000000002,"message_id":21,"at":1801297366.0,"notices":[{"seat":1,"line":6,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":6,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('rf6yfb2g5d4xhoq6nrlilgmb','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('c5jmu2ntfdkwmnfdvzzscne6','{"pings":[{"chat_id":5000000001,"message_id":13,"at":1801297374.0,"notices":[{"seat":0,"line":7,"is_reminder":false}]},{"chat_id":5000000002,"message_id":24,"at":1801297374.0,"notices":[{"seat":1,"line":7,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":7,"is_reminder":false},"1":{"seat":1,"line":7,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('moj6oajw3nsn7bhhgsfu6qjt','{"pings":[{"chat_id":5000000002,"message_id":25,"at":1801297379.0,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('4zluyn6vrzkvxvwbzoyelztz','{"retries":{"write lobby -1002000000012 0 0":{"unsure_sends":1}}}');
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('40a69e8ea65b',1801297653.5);
CREATE TABLE rating_changes (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	gain INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "rating_changes" VALUES('o5d656an6j7polgpthbk5jas',0,1008,8);
INSERT INTO "rating_changes" VALUES('o5d656an6j7polgpthbk5jas',1,1073,73);
INSERT INTO "rating_changes" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',0,1017,9);
INSERT INTO "rating_changes" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1,1073,0);
INSERT INTO "rating_changes" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',2,945,-55);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',0,1030,6);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',1,1192,55);
INSERT INTO "rating_changes" VALUES('5djrtblhwyu7duxdj3enijl6',2,853,-42);
INSERT INTO "rating_changes" VALUES('5qjagystnqthsth63cobklcb',0,1036,6);
INSERT INTO "rating_changes" VALUES('5qjagystnqthsth63cobklcb',1,1241,49);
INSERT INTO "rating_changes" VALUES('5qjagystnqthsth63cobklcb',2,816,-37);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',0,1024,7);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',1,1137,64);
INSERT INTO "rating_changes" VALUES('4jhlnl7euzbulg6cim776ylx',2,895,-50);
INSERT INTO "rating_changes" VALUES('tfrye657taqumf35vbt6j42a',0,1008,8);
INSERT INTO "rating_changes" VALUES('2wczrqfsicyk37nxuhmjpmc7',0,1015,7);
INSERT INTO "rating_changes" VALUES('tfrye657taqumf35vbt6j42a',1,1073,73);
INSERT INTO "rating_changes" VALUES('2wczrqfsicyk37nxuhmjpmc7',1,1136,63);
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
INSERT INTO "replays" VALUES('g4yv2akwy3fuqeblfydig5s7',NULL,'a8892fba40442f0b5abd',X'1BBF020004C2DACF57B6B33A45FC60EC4D8A947B447ECFA91A4A4003C4FF2E6375AE05548109DA57C09A5B23D0A4E8A5966D77B7EF287F45D24BEF2166D117D8AB472C9C53370E822A264E4B6FC59A4585E76634A07485E4F7B6FB388783F2FFE1EDFC7A1FCE2C8642F436EF0B16091CA6ACC1E2DFFD414F387C8BA39D8B1D52277A417F23DC0FDFB313328313F3C3132A8E71D43547D3E6E412A65F5585D83C0BC6F7136A108CAC7FBC2FE54E859F49B5CF13E480B9A3CACBE228597A092DE71A15B778EC7D285AE308F76CC5EBF13DB320DA9B08D18528D68C1AF99C6CFF63DA14EAE01CCB5B64E1FA08D2DAC83BC1FED5B72272B033568B0C0E321D8BE2F6ED1B98656B6A77A701F31E64D7718D59F21D6D3EF839BB7CE3B6250D3C6C83B6DAD17B90A7A610EFD706F3460761A28818A9E86F23AE277D6DF491068FF5A4271505B55368F6928E15DAA59FD8475CE51AD506');
INSERT INTO "replays" VALUES('t4ufdove2rpndydlmsjqbeay',NULL,'3689d1768e62ea086e27',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('tfrye657taqumf35vbt6j42a',NULL,'34701b97cde53ea966b5',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('o5d656an6j7polgpthbk5jas',NULL,'1670340a8fce7cef15c1',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('2wczrqfsicyk37nxuhmjpmc7',NULL,'0b3d55367159b41680fb',X'1BC00200041E6BCD57B6F374AEC41F8DDD4991B247B470AA965AD002168093F49EBD7F812670412734736B049A14BD54ABEDEEF61DE5D724BDF4EF13960381BD46CCD239751320A8E2E2B4F4D77CB1ACF15C8B0798AE90FA5CB71FE73051FE1FBC9D9EAFFD89E548885FE67DB90C180531CBC1B0BFB0FF94073B955BA8667CDB602BDCF69F93173CC3238BA3232A8E49DCD5C6D3DAF462663F5585C43C4B26B713E4401C397F7F9DCB830A7F936A9C26D0016DCB95CBF2285B768E2CE75B15F7F0C46B5F762631F0F99AE7FD736249B8B710E23353241A36F43915FC635A13EEC039D2B7C4D20D1064B4957702FD379F0AA1033B61D549E140D3F1380996EF6096AC49DDBD06B45B94DD26356EE967B47DE3F7FCFC49024B1BF0B00B5A0FC2F7284F3521DED716F35607E24414315A33D8C65C5F06DAEAC30D9FEB4B5F6A0AEAC7C8EC291D29B44F3F76805941F956B505');
INSERT INTO "replays" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1801296940.0,NULL,NULL);
INSERT INTO "replays" VALUES('snt5eihn5bjb52tm7dx45wxl',1801296950.0,NULL,NULL);
INSERT INTO "replays" VALUES('fqgentcfvonq2beowsoxmgbx',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('mblrzifx7ycampv4ac7oom2d',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('5qjagystnqthsth63cobklcb',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('5djrtblhwyu7duxdj3enijl6',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('l6zwhatpostzsmp4tx32ywjg',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('ua775ffbehjknc7gum4pq2yn',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('4jhlnl7euzbulg6cim776ylx',1801296961.0,NULL,NULL);
INSERT INTO "replays" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1801297033.0,NULL,NULL);
INSERT INTO "replays" VALUES('7xgan5ma5f3wz2mxrk57apf6',1801297351.0,NULL,NULL);
INSERT INTO "replays" VALUES('sueaann6tazuwbplpehh6egk',1801297351.5,NULL,NULL);
INSERT INTO "replays" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',1801297368.0,NULL,NULL);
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
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',0,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1801296200.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',1,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1801296200.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',2,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1801296200.0,'forgotten:0822db9a65de4c04','?',3,0,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',0,'oszust',NULL,'2wczrqfsicyk37nxuhmjpmc7',1801296200.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',1,'oszust',NULL,'2wczrqfsicyk37nxuhmjpmc7',1801296200.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',2,'oszust',NULL,'2wczrqfsicyk37nxuhmjpmc7',1801296200.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',0,'oszust',-1002000000004,'mrbr2xa7lh6fa5f7xyz7qgpn',1801296940.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1,'oszust',-1002000000004,'mrbr2xa7lh6fa5f7xyz7qgpn',1801296940.0,'tg:5000000002','Bożena',1,0,1);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',2,'oszust',-1002000000004,'mrbr2xa7lh6fa5f7xyz7qgpn',1801296940.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('snt5eihn5bjb52tm7dx45wxl',0,'oszust',NULL,'snt5eihn5bjb52tm7dx45wxl',1801296950.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('snt5eihn5bjb52tm7dx45wxl',1,'oszust',NULL,'snt5eihn5bjb52tm7dx45wxl',1801296950.0,'computer:Bit','Bit',2,0,0);
INSERT INTO "results" VALUES('fqgentcfvonq2beowsoxmgbx',0,'oszust',-1002000000004,'fqgentcfvonq2beowsoxmgbx',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('fqgentcfvonq2beowsoxmgbx',1,'oszust',-1002000000004,'fqgentcfvonq2beowsoxmgbx',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('fqgentcfvonq2beowsoxmgbx',2,'oszust',-1002000000004,'fqgentcfvonq2beowsoxmgbx',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('mblrzifx7ycampv4ac7oom2d',0,'oszust',-1002000000004,'mblrzifx7ycampv4ac7oom2d',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('mblrzifx7ycampv4ac7oom2d',1,'oszust',-1002000000004,'mblrzifx7ycampv4ac7oom2d',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('mblrzifx7ycampv4ac7oom2d',2,'oszust',-1002000000004,'mblrzifx7ycampv4ac7oom2d',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('5qjagystnqthsth63cobklcb',0,'oszust',-1002000000004,'5qjagystnqthsth63cobklcb',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('5qjagystnqthsth63cobklcb',1,'oszust',-1002000000004,'5qjagystnqthsth63cobklcb',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('5qjagystnqthsth63cobklcb',2,'oszust',-1002000000004,'5qjagystnqthsth63cobklcb',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',0,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('vhrnu7qwxojhuhdfadg4vwgj',2,'oszust',-1002000000004,'vhrnu7qwxojhuhdfadg4vwgj',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',0,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',1,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('5djrtblhwyu7duxdj3enijl6',2,'oszust',-1002000000004,'5djrtblhwyu7duxdj3enijl6',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',0,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',1,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('l6zwhatpostzsmp4tx32ywjg',2,'oszust',-1002000000004,'l6zwhatpostzsmp4tx32ywjg',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',0,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',1,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('ua775ffbehjknc7gum4pq2yn',2,'oszust',-1002000000004,'ua775ffbehjknc7gum4pq2yn',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',0,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801296961.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',1,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801296961.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('4jhlnl7euzbulg6cim776ylx',2,'oszust',-1002000000004,'4jhlnl7euzbulg6cim776ylx',1801296961.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',0,'oszust',-1002000000010,'mzy5xkuf6xzafjhdtrtc7iux',1801297033.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',1,'oszust',-1002000000010,'mzy5xkuf6xzafjhdtrtc7iux',1801297033.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('mzy5xkuf6xzafjhdtrtc7iux',2,'oszust',-1002000000010,'mzy5xkuf6xzafjhdtrtc7iux',1801297033.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('7xgan5ma5f3wz2mxrk57apf6',0,'oszust',-1002000000004,'7xgan5ma5f3wz2mxrk57apf6',1801297351.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('7xgan5ma5f3wz2mxrk57apf6',1,'oszust',-1002000000004,'7xgan5ma5f3wz2mxrk57apf6',1801297351.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('7xgan5ma5f3wz2mxrk57apf6',2,'oszust',-1002000000004,'7xgan5ma5f3wz2mxrk57apf6',1801297351.0,'tg:5000000003','Ann 2',3,0,0);
INSERT INTO "results" VALUES('sueaann6tazuwbplpehh6egk',0,'makao',NULL,'sueaann6tazuwbplpehh6egk',1801297351.5,'tg:5000000001','Ann',1,1,0);
INSERT INTO "results" VALUES('sueaann6tazuwbplpehh6egk',1,'makao',NULL,'sueaann6tazuwbplpehh6egk',1801297351.5,'tg:5000000002','Bożena',2,0,0);
INSERT INTO "results" VALUES('sueaann6tazuwbplpehh6egk',2,'makao',NULL,'sueaann6tazuwbplpehh6egk',1801297351.5,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',0,'kabu',NULL,'rf6yfb2g5d4xhoq6nrlilgmb',1801297368.0,'tg:5000000001','Ann',2,2,0);
INSERT INTO "results" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',1,'kabu',NULL,'rf6yfb2g5d4xhoq6nrlilgmb',1801297368.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',2,'kabu',NULL,'rf6yfb2g5d4xhoq6nrlilgmb',1801297368.0,'tg:5000000003','Ann',3,2,0);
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
INSERT INTO "seats" VALUES('g4yv2akwy3fuqeblfydig5s7','tg:5000000002',0);
INSERT INTO "seats" VALUES('g4yv2akwy3fuqeblfydig5s7','tg:5000000003',0);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000001',1);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000002',0);
INSERT INTO "seats" VALUES('pifp7mxpciuowhlgsukzj7mv','tg:5000000003',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000001',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000002',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000003',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000001',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000002',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000005',0);
INSERT INTO "seats" VALUES('t4ufdove2rpndydlmsjqbeay','tg:5000000003',0);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000001',1);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000002',1);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000003',1);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000001',0);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000002',0);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000003',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000001',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','forgotten:0822db9a65de4c04',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000002',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000001',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000002',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000003',0);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000001',0);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000002',1);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000003',0);
INSERT INTO "seats" VALUES('snt5eihn5bjb52tm7dx45wxl','tg:5000000002',0);
INSERT INTO "seats" VALUES('fqgentcfvonq2beowsoxmgbx','tg:5000000001',0);
INSERT INTO "seats" VALUES('fqgentcfvonq2beowsoxmgbx','tg:5000000002',0);
INSERT INTO "seats" VALUES('fqgentcfvonq2beowsoxmgbx','tg:5000000003',0);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000001',0);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000002',0);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000003',0);
INSERT INTO "seats" VALUES('5qjagystnqthsth63cobklcb','tg:5000000001',0);
INSERT INTO "seats" VALUES('5qjagystnqthsth63cobklcb','tg:5000000002',0);
INSERT INTO "seats" VALUES('5qjagystnqthsth63cobklcb','tg:5000000003',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000001',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000002',0);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000003',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000001',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000002',0);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000003',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000001',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000002',0);
INSERT INTO "seats" VALUES('l6zwhatpostzsmp4tx32ywjg','tg:5000000003',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000001',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000002',0);
INSERT INTO "seats" VALUES('ua775ffbehjknc7gum4pq2yn','tg:5000000003',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000001',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000002',0);
INSERT INTO "seats" VALUES('4jhlnl7euzbulg6cim776ylx','tg:5000000003',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000001',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000002',0);
INSERT INTO "seats" VALUES('mzy5xkuf6xzafjhdtrtc7iux','tg:5000000003',0);
INSERT INTO "seats" VALUES('u7aoepp6pglvynpmnxmj4lc7','tg:5000000001',1);
INSERT INTO "seats" VALUES('u7aoepp6pglvynpmnxmj4lc7','tg:5000000002',1);
INSERT INTO "seats" VALUES('xwzcz64yjqr42u4qmmxjodhf','tg:5000000001',1);
INSERT INTO "seats" VALUES('xwzcz64yjqr42u4qmmxjodhf','tg:5000000002',1);
INSERT INTO "seats" VALUES('xwzcz64yjqr42u4qmmxjodhf','tg:5000000003',1);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000001',1);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000002',1);
INSERT INTO "seats" VALUES('6tlcoh74en6rhq7ekt22o53w','tg:5000000003',1);
INSERT INTO "seats" VALUES('7xgan5ma5f3wz2mxrk57apf6','tg:5000000001',0);
INSERT INTO "seats" VALUES('7xgan5ma5f3wz2mxrk57apf6','tg:5000000002',0);
INSERT INTO "seats" VALUES('7xgan5ma5f3wz2mxrk57apf6','tg:5000000003',0);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000001',1);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000002',1);
INSERT INTO "seats" VALUES('6zycfkbrpdq5yo5q74fkmeba','tg:5000000003',1);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000001',1);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000002',1);
INSERT INTO "seats" VALUES('75orrjjcdxvuysokrxbvqhtn','tg:5000000003',1);
INSERT INTO "seats" VALUES('v7xeiryminmsqao4gl3t34rx','tg:5000000001',1);
INSERT INTO "seats" VALUES('v7xeiryminmsqao4gl3t34rx','tg:5000000002',1);
INSERT INTO "seats" VALUES('v7xeiryminmsqao4gl3t34rx','tg:5000000003',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000001',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000002',1);
INSERT INTO "seats" VALUES('xfr2w5zhkxoflgs2fmxtuz3s','tg:5000000003',1);
INSERT INTO "seats" VALUES('cgojss7odnned6iuwipoviie','tg:5000000001',1);
INSERT INTO "seats" VALUES('cgojss7odnned6iuwipoviie','tg:5000000002',1);
INSERT INTO "seats" VALUES('cgojss7odnned6iuwipoviie','tg:5000000003',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000001',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000002',1);
INSERT INTO "seats" VALUES('6eykcsfksddqaymmuiksndb2','tg:5000000003',1);
INSERT INTO "seats" VALUES('sueaann6tazuwbplpehh6egk','tg:5000000002',0);
INSERT INTO "seats" VALUES('sueaann6tazuwbplpehh6egk','tg:5000000001',0);
INSERT INTO "seats" VALUES('sueaann6tazuwbplpehh6egk','tg:5000000003',0);
INSERT INTO "seats" VALUES('ri2f5sdpku34fcalxp4ys4o5','tg:5000000001',1);
INSERT INTO "seats" VALUES('ri2f5sdpku34fcalxp4ys4o5','tg:5000000002',1);
INSERT INTO "seats" VALUES('ri2f5sdpku34fcalxp4ys4o5','tg:5000000003',1);
INSERT INTO "seats" VALUES('z65qxjgucy4aw4cdjah2v2hm','tg:5000000001',1);
INSERT INTO "seats" VALUES('z65qxjgucy4aw4cdjah2v2hm','tg:5000000002',1);
INSERT INTO "seats" VALUES('z65qxjgucy4aw4cdjah2v2hm','tg:5000000003',1);
INSERT INTO "seats" VALUES('7r5ayb5ulgjfkx625g4zq6oi','tg:5000000001',1);
INSERT INTO "seats" VALUES('7r5ayb5ulgjfkx625g4zq6oi','tg:5000000002',1);
INSERT INTO "seats" VALUES('7r5ayb5ulgjfkx625g4zq6oi','tg:5000000003',1);
INSERT INTO "seats" VALUES('7zu5tp7fz3tzsajoak64dsuw','tg:5000000001',1);
INSERT INTO "seats" VALUES('7zu5tp7fz3tzsajoak64dsuw','tg:5000000002',1);
INSERT INTO "seats" VALUES('7zu5tp7fz3tzsajoak64dsuw','tg:5000000003',1);
INSERT INTO "seats" VALUES('c5jmu2ntfdkwmnfdvzzscne6','tg:5000000001',1);
INSERT INTO "seats" VALUES('c5jmu2ntfdkwmnfdvzzscne6','tg:5000000002',1);
INSERT INTO "seats" VALUES('c5jmu2ntfdkwmnfdvzzscne6','tg:5000000003',1);
INSERT INTO "seats" VALUES('7hus6ymss5qe6idbnmruut2g','tg:5000000001',1);
INSERT INTO "seats" VALUES('7hus6ymss5qe6idbnmruut2g','tg:5000000002',1);
INSERT INTO "seats" VALUES('7hus6ymss5qe6idbnmruut2g','tg:5000000003',1);
INSERT INTO "seats" VALUES('rf6yfb2g5d4xhoq6nrlilgmb','tg:5000000001',0);
INSERT INTO "seats" VALUES('rf6yfb2g5d4xhoq6nrlilgmb','tg:5000000002',0);
INSERT INTO "seats" VALUES('rf6yfb2g5d4xhoq6nrlilgmb','tg:5000000003',0);
INSERT INTO "seats" VALUES('moj6oajw3nsn7bhhgsfu6qjt','tg:5000000001',1);
INSERT INTO "seats" VALUES('moj6oajw3nsn7bhhgsfu6qjt','tg:5000000002',1);
INSERT INTO "seats" VALUES('moj6oajw3nsn7bhhgsfu6qjt','tg:5000000003',1);
INSERT INTO "seats" VALUES('4zluyn6vrzkvxvwbzoyelztz','tg:5000000001',1);
INSERT INTO "seats" VALUES('yxu3kw22c2r467qrxfdxdo7j','tg:5000000001',1);
INSERT INTO "seats" VALUES('yxu3kw22c2r467qrxfdxdo7j','tg:5000000002',1);
INSERT INTO "seats" VALUES('yxu3kw22c2r467qrxfdxdo7j','tg:5000000003',1);
INSERT INTO "seats" VALUES('yxzhy6jt6ro3fzw57mfzttgj','tg:5000000001',1);
INSERT INTO "seats" VALUES('yxzhy6jt6ro3fzw57mfzttgj','tg:5000000002',1);
INSERT INTO "seats" VALUES('yxzhy6jt6ro3fzw57mfzttgj','tg:5000000003',1);
CREATE TABLE standings (
	chat_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	last_finished_at DOUBLE, 
	last_table_id VARCHAR(32), 
	totals TEXT, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "standings" VALUES(-1002000000004,7,1801296961.0,'5qjagystnqthsth63cobklcb','{"format":1,"names":{"tg:5000000001":"Ann","tg:5000000002":"Bożena","forgotten:0822db9a65de4c04":"?","tg:5000000003":"Ann 2"},"scores":{"oszust":{"tg:5000000001":{"mu":25.107838650805135,"sigma":7.766335888641298,"games":5,"wins":0,"trail":[1000,1008,1017,1024,1030,1036],"peak":1036,"streak":0,"best_streak":0,"month":202701,"month_games":5,"month_wins":0,"best_month_wins":0},"tg:5000000002":{"mu":35.708237778911915,"sigma":7.878195992025956,"games":5,"wins":4,"trail":[1000,1073,1073,1137,1192,1241],"peak":1241,"streak":3,"best_streak":3,"month":202701,"month_games":5,"month_wins":4,"best_month_wins":4},"forgotten:0822db9a65de4c04":{"mu":21.73112117752828,"sigma":8.207052083773108,"games":1,"wins":0,"trail":[1000,942],"peak":942,"streak":0,"best_streak":0,"month":202701,"month_games":1,"month_wins":0,"best_month_wins":0},"tg:5000000003":{"mu":14.422713781425156,"sigma":7.877871990191004,"games":4,"wins":0,"trail":[1000,945,895,853,816],"peak":945,"streak":0,"best_streak":0,"month":202701,"month_games":4,"month_wins":0,"best_month_wins":0}}}}');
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
INSERT INTO "tables" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',9,1,'{"id":"7kk2ixg7i4q7xsr74xnsgp7w","game_name":"oszust","series":"7kk2ixg7i4q7xsr74xnsgp7w","opened_at":1800604822.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["40a69e8ea65b"],"wait":{"line":1,"since":1800604822.0,"is_long":true}},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604820.0,"opened":true,"watched_on":["40a69e8ea65b"]}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000005,"thread":null,"below":4,"redraws":0,"post":null},"version":9,"updated_at":1801297379.0,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["4c","8c","2c","9d","Qs","9c","Kc","2d","Kd","5d","Jc","Tc","7c","Th","Ks","3d","Jh","Qh","Jd","8h","6d","4d","4s","8s","Js","4h"],["Ac","7s","3h","3c","Qd","5c","6c","7d","Ts","Td","6s","8d","As","2h","6h","3s","Kh","9s","2s","5s","7h","9h","5h","Ad","Qc"]],"top":"Ah","turn":0,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800604822.0,"idle_since":1801297379.0}','playing',-1002000000005,1802506979.0,1801297379.0,NULL);
INSERT INTO "tables" VALUES('glo6sri7vr4zo4ekam5nxnvo',2,1,'{"id":"glo6sri7vr4zo4ekam5nxnvo","game_name":"makao","series":"glo6sri7vr4zo4ekam5nxnvo","opened_at":1800604822.0,"players":[],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":2,"redraws":0,"post":null},"version":2,"updated_at":1800604826.0,"stage":"closed","idle_since":1800604822.0,"ended_at":1800604826.0,"closing":"empty"}','closed',-1002000000004,NULL,1800604826.0,1800604826.0);
INSERT INTO "tables" VALUES('piycbyfzrv2ouur7gqnwahwb',3,1,'{"id":"piycbyfzrv2ouur7gqnwahwb","game_name":"makao","series":"piycbyfzrv2ouur7gqnwahwb","opened_at":1800604826.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604828.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":4,"redraws":0,"post":null},"version":3,"updated_at":1800604830.0,"stage":"closed","idle_since":1800604826.0,"ended_at":1800604830.0,"closing":"stopped","stopped_by":0}','closed',-1002000000004,NULL,1800604830.0,1800604830.0);
INSERT INTO "tables" VALUES('l6h3tbjrvdysewqcttncwdse',6,1,'{"id":"l6h3tbjrvdysewqcttncwdse","game_name":"oszust","series":"l6h3tbjrvdysewqcttncwdse","opened_at":1800604830.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604830.0,"wait":{"line":1,"since":1800604830.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1800604830.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1800604830.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800605010.0,"idle_since":1800604830.0,"ended_at":1800604830.0,"closing":"stopped","stopped_by":1}','closed',NULL,NULL,1800604830.0,1800604830.0);
INSERT INTO "tables" VALUES('a2koyf3pbywksgrg7gxwz6kq',3,1,'{"id":"a2koyf3pbywksgrg7gxwz6kq","game_name":"kabu","series":"a2koyf3pbywksgrg7gxwz6kq","opened_at":1800604830.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":6,"redraws":0,"post":null},"version":3,"updated_at":1801213238.0,"stage":"closed","aided":["tg:5000000001"],"idle_since":1800604830.0,"ended_at":1801213238.0,"closing":"never-started"}','closed',-1002000000004,NULL,1801213238.0,1801213238.0);
INSERT INTO "tables" VALUES('7j42dvxz4mprvwrygidhjjds',2,1,'{"id":"7j42dvxz4mprvwrygidhjjds","game_name":"kabu","series":"7j42dvxz4mprvwrygidhjjds","opened_at":1800604834.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000006,"thread":null,"below":2,"redraws":0,"post":null},"version":2,"updated_at":1800604838.0,"stage":"closed","idle_since":1800604834.0,"ended_at":1800604838.0,"closing":"chat-gone"}','closed',-1002000000006,NULL,1800604838.0,1800604838.0);
INSERT INTO "tables" VALUES('vyy5lslqpdyn75snw3zdvjra',6,1,'{"id":"vyy5lslqpdyn75snw3zdvjra","game_name":"oszust","series":"vyy5lslqpdyn75snw3zdvjra","opened_at":1800604838.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1800604838.0,"wait":{"line":1,"since":1800604838.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1800604838.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801213238.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800605018.0,"idle_since":1800604838.0,"ended_at":1801213238.0,"closing":"abandoned"}','closed',NULL,NULL,1801213238.0,1801213238.0);
INSERT INTO "tables" VALUES('xo5iugplxiiqkfouq4xfsjwa',4,1,'{"id":"xo5iugplxiiqkfouq4xfsjwa","game_name":"oszust","series":"xo5iugplxiiqkfouq4xfsjwa","opened_at":1801213248.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801213248.0,"wait":{"line":1,"since":1801213248.0}},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801213248.0}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":4,"updated_at":1801213248.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801213428.0,"idle_since":1801213248.0}','playing',-1002000000004,1801299828.0,1801213248.0,NULL);
INSERT INTO "tables" VALUES('g4yv2akwy3fuqeblfydig5s7',6,1,'{"id":"g4yv2akwy3fuqeblfydig5s7","game_name":"oszust","series":"g4yv2akwy3fuqeblfydig5s7","opened_at":1801296060.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296060.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296060.0}],"pace":"no-clock","house_rules":{"sloppy":true},"chat":{"id":-1002000000007,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296130.0,"stage":"over","evening":null,"state":{"rules":{"moving_target":false,"podklad":3,"sloppy":true,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296240.0,"idle_since":1801296060.0,"ended_at":1801296060.0,"rematch":"pifp7mxpciuowhlgsukzj7mv"}','over',-1002000000007,NULL,1801296130.0,1801296060.0);
INSERT INTO "tables" VALUES('pifp7mxpciuowhlgsukzj7mv',4,1,'{"id":"pifp7mxpciuowhlgsukzj7mv","game_name":"makao","series":"g4yv2akwy3fuqeblfydig5s7","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann","photo_changes":1}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000007,"thread":null,"below":0,"redraws":0,"post":null},"version":4,"updated_at":1801296130.0,"invited":["tg:5000000001","tg:5000000002","tg:5000000003"],"chosen_by":"tg:5000000001","host_deals":true,"follows":"g4yv2akwy3fuqeblfydig5s7","idle_since":1801296130.0}','lobby',-1002000000007,1801382530.0,1801296130.0,NULL);
INSERT INTO "tables" VALUES('t4ufdove2rpndydlmsjqbeay',6,1,'{"id":"t4ufdove2rpndydlmsjqbeay","game_name":"oszust","series":"t4ufdove2rpndydlmsjqbeay","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296130.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296130.0}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000008,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296130.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296310.0,"idle_since":1801296130.0,"ended_at":1801296130.0}','over',-1002000000008,1801555330.0,1801296130.0,1801296130.0);
INSERT INTO "tables" VALUES('tfrye657taqumf35vbt6j42a',6,1,'{"id":"tfrye657taqumf35vbt6j42a","game_name":"oszust","series":"tfrye657taqumf35vbt6j42a","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296130.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801296130.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801296130.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296310.0,"idle_since":1801296130.0,"ended_at":1801296130.0}','over',NULL,1801299730.0,1801296130.0,1801296130.0);
INSERT INTO "tables" VALUES('o5d656an6j7polgpthbk5jas',6,1,'{"id":"o5d656an6j7polgpthbk5jas","game_name":"oszust","series":"o5d656an6j7polgpthbk5jas","opened_at":1801296130.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296130.0,"own_moves":1},{"id":"forgotten:0822db9a65de4c04","name":"?","joined_at":1801296130.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":6,"updated_at":1801296880.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296310.0,"idle_since":1801296130.0,"ended_at":1801296200.0}','over',-1002000000004,1801299800.0,1801296880.0,1801296200.0);
INSERT INTO "tables" VALUES('gefn4tly2nwvk5dvossxjsxs',6,1,'{"id":"gefn4tly2nwvk5dvossxjsxs","game_name":"oszust","series":"gefn4tly2nwvk5dvossxjsxs","opened_at":1801296200.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296200.0,"wait":{"line":1,"since":1801296200.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1801296200.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801296800.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801296380.0,"pause":{"since":1801296200.0,"by_host":true,"anybody_resumes":true},"idle_since":1801296200.0}','playing',NULL,1801901000.0,1801296800.0,NULL);
INSERT INTO "tables" VALUES('2wczrqfsicyk37nxuhmjpmc7',6,1,'{"id":"2wczrqfsicyk37nxuhmjpmc7","game_name":"oszust","series":"2wczrqfsicyk37nxuhmjpmc7","opened_at":1801296200.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801296200.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801296380.0,"idle_since":1801296200.0,"ended_at":1801296200.0,"is_pruned":true}','over',NULL,1801299800.0,1801296200.0,1801296200.0);
INSERT INTO "tables" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',7,1,'{"id":"mrbr2xa7lh6fa5f7xyz7qgpn","game_name":"oszust","series":"mrbr2xa7lh6fa5f7xyz7qgpn","opened_at":1801296880.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"stand-in","joined_at":1801296880.0,"stand_in_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296880.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":7,"updated_at":1801296950.0,"stage":"over","evening":null,"state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297060.0,"idle_since":1801296880.0,"ended_at":1801296940.0,"rematch":"kshlmg6gokfhhabuzh7agyux"}','over',-1002000000004,NULL,1801296950.0,1801296940.0);
INSERT INTO "tables" VALUES('kshlmg6gokfhhabuzh7agyux',1,1,'{"id":"kshlmg6gokfhhabuzh7agyux","game_name":"oszust","series":"mrbr2xa7lh6fa5f7xyz7qgpn","opened_at":1801296950.0,"players":[{"id":"tg:5000000002","name":"Bożena"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":1,"updated_at":1801296950.0,"invited":["tg:5000000001","tg:5000000002","tg:5000000003"],"chosen_by":"tg:5000000002","follows":"mrbr2xa7lh6fa5f7xyz7qgpn","idle_since":1801296950.0}','lobby',-1002000000004,1801298750.0,1801296950.0,NULL);
INSERT INTO "tables" VALUES('snt5eihn5bjb52tm7dx45wxl',4,1,'{"id":"snt5eihn5bjb52tm7dx45wxl","game_name":"oszust","series":"snt5eihn5bjb52tm7dx45wxl","opened_at":1801296950.0,"players":[{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"computer:Bit","name":"Bit","control":"computer"}],"pace":"normal","house_rules":{},"version":4,"updated_at":1801296950.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[[],["2c"]],"top":"5h","turn":1,"pile":[{"seat":0,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297130.0,"idle_since":1801296950.0,"ended_at":1801296950.0}','over',NULL,1801300550.0,1801296950.0,1801296950.0);
INSERT INTO "tables" VALUES('fqgentcfvonq2beowsoxmgbx',5,1,'{"id":"fqgentcfvonq2beowsoxmgbx","game_name":"oszust","series":"fqgentcfvonq2beowsoxmgbx","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('mblrzifx7ycampv4ac7oom2d',5,1,'{"id":"mblrzifx7ycampv4ac7oom2d","game_name":"oszust","series":"mblrzifx7ycampv4ac7oom2d","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('5qjagystnqthsth63cobklcb',5,1,'{"id":"5qjagystnqthsth63cobklcb","game_name":"oszust","series":"5qjagystnqthsth63cobklcb","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('vhrnu7qwxojhuhdfadg4vwgj',5,1,'{"id":"vhrnu7qwxojhuhdfadg4vwgj","game_name":"oszust","series":"vhrnu7qwxojhuhdfadg4vwgj","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('5djrtblhwyu7duxdj3enijl6',5,1,'{"id":"5djrtblhwyu7duxdj3enijl6","game_name":"oszust","series":"5djrtblhwyu7duxdj3enijl6","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('l6zwhatpostzsmp4tx32ywjg',5,1,'{"id":"l6zwhatpostzsmp4tx32ywjg","game_name":"oszust","series":"l6zwhatpostzsmp4tx32ywjg","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('ua775ffbehjknc7gum4pq2yn',5,1,'{"id":"ua775ffbehjknc7gum4pq2yn","game_name":"oszust","series":"ua775ffbehjknc7gum4pq2yn","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('4jhlnl7euzbulg6cim776ylx',5,1,'{"id":"4jhlnl7euzbulg6cim776ylx","game_name":"oszust","series":"4jhlnl7euzbulg6cim776ylx","opened_at":1801296961.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801296961.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801296961.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":5,"updated_at":1801296961.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297141.0,"idle_since":1801296961.0,"ended_at":1801296961.0}','over',-1002000000004,1801300561.0,1801296961.0,1801296961.0);
INSERT INTO "tables" VALUES('mzy5xkuf6xzafjhdtrtc7iux',6,1,'{"id":"mzy5xkuf6xzafjhdtrtc7iux","game_name":"oszust","series":"mzy5xkuf6xzafjhdtrtc7iux","opened_at":1801297031.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297031.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297031.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000010,"thread":null,"below":0,"redraws":1,"post":null},"version":6,"updated_at":1801297033.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297211.0,"idle_since":1801297031.0,"ended_at":1801297033.0}','over',-1002000000010,1801300633.0,1801297033.0,1801297033.0);
INSERT INTO "tables" VALUES('u7aoepp6pglvynpmnxmj4lc7',9,1,'{"id":"u7aoepp6pglvynpmnxmj4lc7","game_name":"oszust","series":"u7aoepp6pglvynpmnxmj4lc7","opened_at":1801297037.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297035.0},{"id":"computer:Bit","name":"Bit","control":"computer","level":"easy"},{"id":"computer:Chip","name":"Chip","control":"computer"},{"id":"computer:Pixel","name":"Pixel","control":"computer","level":"hard"}],"pace":"quick","house_rules":{},"chat":{"id":-1002000000011,"thread":2,"below":3,"redraws":1,"post":null},"version":9,"updated_at":1801297337.0,"host_awaited_since":1801297037.0,"anybody_starts":true,"first":"tg:5000000002","idle_since":1801297033.0}','lobby',-1002000000011,1801298837.0,1801297337.0,NULL);
INSERT INTO "tables" VALUES('xwzcz64yjqr42u4qmmxjodhf',14,1,'{"id":"xwzcz64yjqr42u4qmmxjodhf","game_name":"oszust","series":"xwzcz64yjqr42u4qmmxjodhf","opened_at":1801297351.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["40a69e8ea65b"],"own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297349.0,"opened":true,"looked_away_at":1801297351.0,"seen":2,"wait":{"line":2,"since":1801297351.0},"wants_to_stop":true,"receipts":["a-command"]},{"id":"tg:5000000003","name":"Ann 2","control":"stand-in","joined_at":1801297349.0,"opened":true,"watched_on":["40a69e8ea65b"],"think_at":1801297351.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":21,"redraws":0,"post":null},"version":14,"updated_at":1801297351.0,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["5d","Ks","Jc","3s","Js","9d","Jh","7c","Ts","Kc","Qs","8h","6d","5h","3d","4s"],["3c","Ah","Qh","Kd","7h","4c","6s","2h","8d","8c","Qd","2c","8s","Ad","Kh","2s","Th"],["9c","Tc","7d","9h","4h","3h","6c","5s","Jd","Td","6h","Qc","7s","As","2d","9s","4d"]],"top":"Ac","turn":1,"pile":[{"seat":0,"cards":["5c"],"crooked":false}],"retired":[],"moves_made":1,"over":false},"lines":2,"clocks_from":1801297351.0,"pause":{"since":1801297351.0,"by_host":true},"vote":{"line":2,"ends":1801297651.0},"idle_since":1801297347.0}','playing',-1002000000004,1801297711.0,1801297351.0,NULL);
INSERT INTO "tables" VALUES('6tlcoh74en6rhq7ekt22o53w',6,1,'{"id":"6tlcoh74en6rhq7ekt22o53w","game_name":"oszust","series":"6tlcoh74en6rhq7ekt22o53w","opened_at":1801297351.0,"players":[{"id":"tg:5000000001","name":"Ann","wants_to_stop":true},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.0,"wait":{"line":1,"since":1801297351.0},"wants_to_play_on":true},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801297351.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801297531.0,"vote":{"line":1,"ends":1801383751.0},"idle_since":1801297351.0}','playing',NULL,1801298131.0,1801297351.0,NULL);
INSERT INTO "tables" VALUES('7xgan5ma5f3wz2mxrk57apf6',7,1,'{"id":"7xgan5ma5f3wz2mxrk57apf6","game_name":"oszust","series":"7xgan5ma5f3wz2mxrk57apf6","opened_at":1801297351.0,"players":[{"id":"tg:5000000001","name":"Ann","is_expelled":true},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297351.0}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":1},"version":7,"updated_at":1801297351.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1801297531.0,"idle_since":1801297351.0,"ended_at":1801297351.0}','over',-1002000000004,1801300951.0,1801297351.0,1801297351.0);
INSERT INTO "tables" VALUES('6zycfkbrpdq5yo5q74fkmeba',6,1,'{"id":"6zycfkbrpdq5yo5q74fkmeba","game_name":"makao","series":"6zycfkbrpdq5yo5q74fkmeba","opened_at":1801297351.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.0,"wait":{"line":2,"since":1801297351.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.0}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1801297351.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d","7d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X"],"pile":["5h","X"],"turn":1,"sitting_out":[0,0,0],"named":"2h","live":{"effect":"penalty","by":0,"count":2,"asked":""},"has_drawn":true,"drawn":"7d","silent":[0],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1801297531.0,"idle_since":1801297351.0}','playing',NULL,1801298131.0,1801297351.0,NULL);
INSERT INTO "tables" VALUES('75orrjjcdxvuysokrxbvqhtn',7,1,'{"id":"75orrjjcdxvuysokrxbvqhtn","game_name":"makao","series":"75orrjjcdxvuysokrxbvqhtn","opened_at":1801297351.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.0,"wait":{"line":4,"since":1801297351.5},"own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1801297351.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d"],["6s","8s","9s","2c"]],"deck":["3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Kh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"king","by":1,"count":5,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[[2,0]],"idle":[],"finished":[],"turns_taken":2,"over":false},"lines":4,"clocks_from":1801297531.0,"idle_since":1801297351.5}','playing',NULL,1801298131.0,1801297351.5,NULL);
INSERT INTO "tables" VALUES('v7xeiryminmsqao4gl3t34rx',7,1,'{"id":"v7xeiryminmsqao4gl3t34rx","game_name":"makao","series":"v7xeiryminmsqao4gl3t34rx","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":4,"since":1801297351.5},"own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5,"own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1801297351.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","4h","4c"],"turn":0,"sitting_out":[0,0,1],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":3,"over":false},"lines":4,"clocks_from":1801297531.5,"idle_since":1801297351.5}','playing',NULL,1801298131.5,1801297351.5,NULL);
INSERT INTO "tables" VALUES('xfr2w5zhkxoflgs2fmxtuz3s',5,1,'{"id":"xfr2w5zhkxoflgs2fmxtuz3s","game_name":"makao","series":"xfr2w5zhkxoflgs2fmxtuz3s","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5,"wait":{"line":2,"since":1801297351.5}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5}],"pace":"no-clock","house_rules":{"jokers":false,"auto_makao":true},"version":5,"updated_at":1801297351.5,"stage":"playing","state":{"rules":{"jokers":false,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":true,"places":false},"hands":[["9c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As"],"pile":["5h","4h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"lost-turns","by":0,"count":1,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1801297531.5,"idle_since":1801297351.5}','playing',NULL,1801298131.5,1801297351.5,NULL);
INSERT INTO "tables" VALUES('cgojss7odnned6iuwipoviie',6,1,'{"id":"cgojss7odnned6iuwipoviie","game_name":"makao","series":"cgojss7odnned6iuwipoviie","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5,"wait":{"line":3,"since":1801297351.5}}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1801297351.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Jh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"rank","by":1,"count":2,"asked":"8"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":2,"over":false},"lines":3,"clocks_from":1801297531.5,"idle_since":1801297351.5}','playing',NULL,1801298131.5,1801297351.5,NULL);
INSERT INTO "tables" VALUES('6eykcsfksddqaymmuiksndb2',5,1,'{"id":"6eykcsfksddqaymmuiksndb2","game_name":"makao","series":"6eykcsfksddqaymmuiksndb2","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5,"wait":{"line":2,"since":1801297351.5}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1801297351.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","Ah"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"suit","by":0,"count":1,"asked":"c"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1801297531.5,"idle_since":1801297351.5}','playing',NULL,1801298131.5,1801297351.5,NULL);
INSERT INTO "tables" VALUES('sueaann6tazuwbplpehh6egk',5,1,'{"id":"sueaann6tazuwbplpehh6egk","game_name":"makao","series":"sueaann6tazuwbplpehh6egk","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1801297351.5,"stage":"over","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h"],"turn":0,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":1,"over":true},"lines":2,"clocks_from":1801297531.5,"idle_since":1801297351.5,"ended_at":1801297351.5}','over',NULL,1801300951.5,1801297351.5,1801297351.5);
INSERT INTO "tables" VALUES('ri2f5sdpku34fcalxp4ys4o5',9,1,'{"id":"ri2f5sdpku34fcalxp4ys4o5","game_name":"oszust","series":"ri2f5sdpku34fcalxp4ys4o5","opened_at":1801297351.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297351.5,"wait":{"line":6,"since":1801297356.0},"own_moves":2},{"id":"tg:5000000003","name":"Ann","joined_at":1801297351.5,"own_moves":1}],"pace":"no-clock","house_rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60,"anybody_checks":true},"version":9,"updated_at":1801297356.0,"stage":"playing","state":{"rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60,"anybody_checks":true},"hands":[["9d"],["2s","8c","9c"],["Ts","Js"]],"top":"2h","turn":1,"pile":[{"seat":1,"cards":["3d","4d","7c"],"crooked":false},{"seat":2,"cards":["6s","8s","9s"],"crooked":false},{"seat":0,"cards":["3c","4c","8d"],"crooked":true}],"retired":["5h"],"moves_made":4,"over":false},"lines":6,"clocks_from":1801297531.5,"idle_since":1801297356.0}','playing',NULL,1801298131.5,1801297356.0,NULL);
INSERT INTO "tables" VALUES('z65qxjgucy4aw4cdjah2v2hm',7,1,'{"id":"z65qxjgucy4aw4cdjah2v2hm","game_name":"kabu","series":"z65qxjgucy4aw4cdjah2v2hm","opened_at":1801297356.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1801297356.0}},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297356.0,"wait":{"line":1,"since":1801297356.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297356.0,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":7,"updated_at":1801297356.0,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"peek","first":1,"turn":1,"counts":[],"turns_taken":0,"peeked":[1,2],"ready":[2],"drawn":null,"power":null,"looks_taken":0,"looking":[[1,[1,1]],[1,[1,2]]],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null,"aided":[]},"lines":4,"clocks_from":1801297536.0,"idle_since":1801297356.0}','playing',NULL,1801298136.0,1801297356.0,NULL);
INSERT INTO "tables" VALUES('7r5ayb5ulgjfkx625g4zq6oi',7,1,'{"id":"7r5ayb5ulgjfkx625g4zq6oi","game_name":"kabu","series":"7r5ayb5ulgjfkx625g4zq6oi","opened_at":1801297356.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297356.0,"wait":{"line":3,"since":1801297356.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297356.0}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":7,"updated_at":1801297356.0,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","4d"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9c"],"phase":"drawn","first":0,"turn":1,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":"6c","power":null,"looks_taken":0,"looking":[],"remembered":[[0,[0,4]]],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null,"aided":[]},"lines":4,"clocks_from":1801297536.0,"idle_since":1801297356.0}','playing',NULL,1801298136.0,1801297356.0,NULL);
INSERT INTO "tables" VALUES('7zu5tp7fz3tzsajoak64dsuw',11,1,'{"id":"7zu5tp7fz3tzsajoak64dsuw","game_name":"kabu","series":"7zu5tp7fz3tzsajoak64dsuw","opened_at":1801297356.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1801297358.0},"own_moves":5},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297356.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297356.0,"own_moves":1}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":11,"updated_at":1801297358.0,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","2c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9d","9c"],"phase":"power","first":0,"turn":0,"counts":[],"turns_taken":0,"peeked":[],"ready":[],"drawn":null,"power":"9d","looks_taken":1,"looking":[[0,[1,3]]],"remembered":[[0,[1,3]],[0,[0,1]],[1,[0,1]],[2,[0,1]]],"race":{"winner":0,"throws":1,"barred":[0],"reached":[1,2],"marked":[[1,2],[2,1]]},"call":null,"aided":[]},"lines":8,"clocks_from":1801297536.0,"idle_since":1801297358.0}','playing',NULL,1801298136.0,1801297358.0,NULL);
INSERT INTO "tables" VALUES('c5jmu2ntfdkwmnfdvzzscne6',10,1,'{"id":"c5jmu2ntfdkwmnfdvzzscne6","game_name":"kabu","series":"c5jmu2ntfdkwmnfdvzzscne6","opened_at":1801297358.0,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":7,"since":1801297362.5},"own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297358.0,"wait":{"line":7,"since":1801297362.5},"own_moves":2},{"id":"tg:5000000003","name":"Ann","joined_at":1801297358.0,"wait":{"line":7,"since":1801297362.5},"own_moves":1}],"pace":"no-clock","house_rules":{"rounds":3},"version":10,"updated_at":1801297362.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":3,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"scores","first":2,"turn":2,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":2,"failed":true}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":2,"at_risk":true},"aided":[]},"lines":7,"clocks_from":1801297538.0,"idle_since":1801297359.5}','playing',NULL,1801298138.0,1801297362.5,NULL);
INSERT INTO "tables" VALUES('7hus6ymss5qe6idbnmruut2g',5,1,'{"id":"7hus6ymss5qe6idbnmruut2g","game_name":"kabu","series":"7hus6ymss5qe6idbnmruut2g","opened_at":1801297363.5,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297363.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297363.5,"wait":{"line":2,"since":1801297363.5}}],"pace":"no-clock","house_rules":{"rounds":1},"version":5,"updated_at":1801297363.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"turn","first":1,"turn":2,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[0]},"lines":2,"clocks_from":1801297543.5,"idle_since":1801297363.5}','playing',NULL,1801298143.5,1801297363.5,NULL);
INSERT INTO "tables" VALUES('rf6yfb2g5d4xhoq6nrlilgmb',10,1,'{"id":"rf6yfb2g5d4xhoq6nrlilgmb","game_name":"kabu","series":"rf6yfb2g5d4xhoq6nrlilgmb","opened_at":1801297363.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297363.5,"own_moves":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297363.5,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":10,"updated_at":1801297368.0,"stage":"over","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"over","first":1,"turn":1,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":1,"failed":false}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[]},"lines":7,"clocks_from":1801297543.5,"idle_since":1801297365.0,"ended_at":1801297368.0}','over',NULL,1801300968.0,1801297368.0,1801297368.0);
INSERT INTO "tables" VALUES('moj6oajw3nsn7bhhgsfu6qjt',6,1,'{"id":"moj6oajw3nsn7bhhgsfu6qjt","game_name":"makao","series":"moj6oajw3nsn7bhhgsfu6qjt","opened_at":1801297369.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297369.0,"wait":{"line":3,"since":1801297369.0}},{"id":"tg:5000000003","name":"Ann","joined_at":1801297369.0}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1801297369.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s"]],"deck":[],"pile":["5h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[0],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1801297549.0,"idle_since":1801297369.0}','playing',NULL,1801298149.0,1801297369.0,NULL);
INSERT INTO "tables" VALUES('4zluyn6vrzkvxvwbzoyelztz',1,1,'{"id":"4zluyn6vrzkvxvwbzoyelztz","game_name":"kabu","series":"4zluyn6vrzkvxvwbzoyelztz","opened_at":1801297381.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000012,"thread":null,"below":0,"redraws":0,"post":null},"version":1,"updated_at":1801297381.0,"idle_since":1801297381.0}','lobby',-1002000000012,1801299181.0,1801297381.0,NULL);
INSERT INTO "tables" VALUES('yxu3kw22c2r467qrxfdxdo7j',5,1,'{"id":"yxu3kw22c2r467qrxfdxdo7j","game_name":"oszust","series":"yxu3kw22c2r467qrxfdxdo7j","opened_at":1801297381.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"overdue","joined_at":1801297381.0,"wait":{"line":1,"since":1801297381.0},"think_at":1801297592.0,"timeouts":1},{"id":"tg:5000000003","name":"Ann","joined_at":1801297381.0}],"pace":"quick","house_rules":{},"version":5,"updated_at":1801297592.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120,"anybody_checks":false},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1801297561.0,"idle_since":1801297381.0}','playing',NULL,1801297652.0,1801297592.0,NULL);
INSERT INTO "tables" VALUES('yxzhy6jt6ro3fzw57mfzttgj',9,1,'{"id":"yxzhy6jt6ro3fzw57mfzttgj","game_name":"kabu","series":"yxzhy6jt6ro3fzw57mfzttgj","opened_at":1801297592.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","joined_at":1801297592.0,"own_moves":1},{"id":"tg:5000000003","name":"Ann 2","joined_at":1801297592.0,"own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0,"post":null},"version":9,"updated_at":1801297593.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"last-throws","first":1,"turn":1,"counts":[],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true},"aided":[]},"lines":6,"clocks_from":1801297772.0,"timer_ends":1801297596.5,"idle_since":1801297593.5}','playing',-1002000000004,1801297656.5,1801297593.5,NULL);
CREATE TABLE updates (
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "updates" VALUES(1,'{"update_id": 1}');
CREATE INDEX ix_tables_stage ON tables (stage);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_unpruned_since ON tables (unpruned_since);
CREATE INDEX ix_results_series ON results (series);
CREATE INDEX ix_outbox_edit_at ON outbox (edit_at);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_tables_chat ON tables (chat_id, stage);
CREATE INDEX ix_seats_person ON seats (person_id, is_taken);
CREATE INDEX ix_results_chat ON results (chat_id, finished_at);
CREATE INDEX ix_evenings_table_id ON evenings (table_id);
CREATE INDEX ix_regulars_table_id ON regulars (table_id);
CREATE INDEX ix_regulars_person_id ON regulars (person_id);
CREATE UNIQUE INDEX ix_regulars_chat ON regulars (chat_id, person_id);
CREATE INDEX ix_photos_expires_at ON photos (expires_at);
CREATE INDEX ix_replays_due_since ON replays (due_since);
CREATE INDEX ix_results_person ON results (person_id, finished_at, table_id);
COMMIT;
