BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE bot (
	id INTEGER NOT NULL, 
	telegram_id BIGINT NOT NULL, 
	username TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "bot" VALUES(1,7000000042,'stolik_bot');
CREATE TABLE groups (
	chat_id BIGINT NOT NULL, 
	language VARCHAR(16) NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "groups" VALUES(-1002000000005,'en');
INSERT INTO "groups" VALUES(-1002000000004,'en');
INSERT INTO "groups" VALUES(-1002000000006,'en');
INSERT INTO "groups" VALUES(-1002000000008,'ru');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1800692148.0);
CREATE TABLE house_rules (
	chat_id BIGINT NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	choices TEXT NOT NULL, 
	PRIMARY KEY (chat_id, game)
);
INSERT INTO "house_rules" VALUES(-1002000000005,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000004,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000007,'oszust','{}');
INSERT INTO "house_rules" VALUES(-1002000000004,'kabu','{"rounds":1}');
CREATE TABLE journal (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "journal" VALUES('oou355ezxp2ny66sutzk6w6z',1,1800000012.0,'game oszust
hand A 5h Td 8c 2h Kd Th 7d 6h 9c 7h 7s Ac 3d 2c 3c 6d 4h 8h 3h Kh 6s Ah 8d Qc Ks 5c
hand B Jc 6c As Jd Tc Qh 3s 8s 9d Qs 9s 4s Kc 2s 9h Jh Js Ad Ts 4c 2d 5d 5s Qd 7c
pile 4d
turn A

','[]');
INSERT INTO "journal" VALUES('gv2f2zqmeeklpkj7cs636htw',1,1800000020.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('j4vq4rh6j2wt4nnhelj7fyjv',1,1800000028.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('n4hczki2e3427vdm7fihtiow',1,1800608438.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('3a2qkkl66z2rziglc6b7qsfz',1,1800691250.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('3a2qkkl66z2rziglc6b7qsfz',2,1800691320.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('v3acli4mqnqxy2dqtv3kwtzv',1,1800691390.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('v3acli4mqnqxy2dqtv3kwtzv',2,1800691450.0,'# A computer stands in.
B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('i4hbjmqoelok26qk76zbekhl',1,1800691460.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('i4hbjmqoelok26qk76zbekhl',2,1800691460.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('tfrye657taqumf35vbt6j42a',1,1800691460.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('tfrye657taqumf35vbt6j42a',2,1800691460.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('o5d656an6j7polgpthbk5jas',1,1800691460.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('o5d656an6j7polgpthbk5jas',2,1800691460.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('gefn4tly2nwvk5dvossxjsxs',1,1800691460.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('gefn4tly2nwvk5dvossxjsxs',2,1800691460.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('2wczrqfsicyk37nxuhmjpmc7',1,1800691460.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('2wczrqfsicyk37nxuhmjpmc7',2,1800691460.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1,1800691530.0,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',2,1800691532.0,'B play 5s
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["5s"]]},{"kind":"shown","seat":1,"cards":["5s"],"word":"last-card","flights":[["pile","pile","5s"]]},{"kind":"honest","seat":1,"count":1},{"kind":"went-out","seat":1}]');
INSERT INTO "journal" VALUES('kshlmg6gokfhhabuzh7agyux',1,1800691850.0,'game oszust
hand A 9d 2d 8s Qc Js 7d 4s 6d 4c 4h Qs 3h Ts 8c 5h 6c 6s
hand B Kd Jh 5c 9h As 6h Qd 9s Ks Th Td Jc 3d 5d 8d Kc 9c
hand C 7s 2h Ac Ah 3s 2s 5s 7h 4d Qh 7c 3c Jd 2c Ad 8h Tc
pile Kh
turn A

','[]');
INSERT INTO "journal" VALUES('kshlmg6gokfhhabuzh7agyux',2,1800691850.0,'A play 9d
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["9d"]]}]');
INSERT INTO "journal" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',1,1800691850.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A X 9c
hand B 8c 9d
deck 7d 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X
','[]');
INSERT INTO "journal" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',2,1800691850.0,'A play X as 2h
','[{"kind":"laid","seat":0,"cards":["X","2h"],"word":"joker","flights":[["hand-A","pile","X"]]},{"kind":"raised-penalty","seat":0,"other":1,"count":2}]');
INSERT INTO "journal" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',3,1800691850.0,'B draw
','[{"kind":"drew","seat":1,"count":1,"flights":[["deck","hand-B",null]],"secret":[1,["7d"]]}]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',1,1800691850.0,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h 9c
hand B Kh 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',2,1800691850.0,'A play 6h makao
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]}]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',3,1800691850.5,'C catch A
','[{"kind":"missed","seat":2,"other":0},{"kind":"fined","seat":2,"count":1,"flights":[["deck","hand-C",null]],"secret":[2,["2c"]]}]');
INSERT INTO "journal" VALUES('mblrzifx7ycampv4ac7oom2d',4,1800691850.5,'B play Kh
','[{"kind":"laid","seat":1,"cards":["Kh"],"flights":[["hand-B","pile","Kh"]]},{"kind":"raised-king","seat":1,"other":2,"count":5}]');
INSERT INTO "journal" VALUES('jt7nrhcdcuwecqxvpkovvwzq',1,1800691850.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 4h 9c 7c
hand B 4c 8c 9d
deck 2c 3c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('jt7nrhcdcuwecqxvpkovvwzq',2,1800691850.5,'A play 4h
','[{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('jt7nrhcdcuwecqxvpkovvwzq',3,1800691850.5,'B play 4c
','[{"kind":"laid","seat":1,"cards":["4c"],"flights":[["hand-B","pile","4c"]]},{"kind":"raised-lost-turns","seat":1,"other":2,"count":2}]');
INSERT INTO "journal" VALUES('jt7nrhcdcuwecqxvpkovvwzq',4,1800691850.5,'C pass
','[{"kind":"lost-turns","seat":2,"count":2}]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',1,1800691850.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules jokers=off auto_makao=on
hand A 4h 9c
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As
','[]');
INSERT INTO "journal" VALUES('vhrnu7qwxojhuhdfadg4vwgj',2,1800691850.5,'A play 4h
','[{"kind":"called","seat":0},{"kind":"laid","seat":0,"cards":["4h"],"flights":[["hand-A","pile","4h"]]},{"kind":"raised-lost-turns","seat":0,"other":1,"count":1}]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',1,1800691850.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on late_makao=on false_catch=on places=on
hand A 6h
hand B Jh 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',2,1800691850.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('5djrtblhwyu7duxdj3enijl6',3,1800691850.5,'B play Jh ask 8
','[{"kind":"laid","seat":1,"cards":["Jh"],"flights":[["hand-B","pile","Jh"]]},{"kind":"raised-rank","seat":1,"other":2,"count":2,"word":"8"}]');
INSERT INTO "journal" VALUES('hfbiybrxbfmaw3xtenlwchtp',1,1800691850.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A Ah 9c 7c
hand B 8c 9d
deck 2c 3c 4c 5c 6c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Kh 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('hfbiybrxbfmaw3xtenlwchtp',2,1800691850.5,'A play Ah ask c
','[{"kind":"laid","seat":0,"cards":["Ah"],"flights":[["hand-A","pile","Ah"]]},{"kind":"raised-suit","seat":0,"other":1,"count":1,"word":"c"}]');
INSERT INTO "journal" VALUES('wj52aj3vwfeg3iplfyq5rnlv',1,1800691850.5,'game makao
pile 5h
hand C 6s 8s 9s
turn A
hand A 6h
hand B 8c 9d
deck 2c 3c 4c 5c 6c 7c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 2h 3h 4h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 7s Ts Js Qs Ks As X X
','[]');
INSERT INTO "journal" VALUES('wj52aj3vwfeg3iplfyq5rnlv',2,1800691850.5,'A play 6h
','[{"kind":"laid","seat":0,"cards":["6h"],"flights":[["hand-A","pile","6h"]]},{"kind":"went-out","seat":0,"count":1}]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',1,1800691850.5,'game oszust
rules moving_target=on sloppy=on podklad=4 moves=60
hand A 2h 3c 4c 8d 9d
hand B 2s 3d 4d 7c 8c 9c
hand C 6s 8s 9s Ts Js
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',2,1800691850.5,'A play 2h
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["2h"]]}]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',3,1800691850.5,'B check
','[{"kind":"checked","seat":1,"other":0,"cards":["2h"],"flights":[["pile","pile","2h"]]},{"kind":"honest","seat":0,"other":1,"count":1},{"kind":"new-top","cards":["2h","5h"],"flights":[["pile","top","2h"]]}]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',4,1800691850.5,'B play 3d 4d 7c
','[{"kind":"laid","seat":1,"flights":[["hand-B","pile",null]],"secret":[1,["3d","4d","7c"]]}]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',5,1800691850.5,'C play 6s 8s 9s crooked
','[{"kind":"laid","seat":2,"word":"crooked","flights":[["hand-C","pile",null]],"secret":[2,["6s","8s","9s"]]}]');
INSERT INTO "journal" VALUES('546fzdx26t55qguk4geknvri',6,1800691850.5,'A play 3c 4c 8d
','[{"kind":"laid","seat":0,"flights":[["hand-A","pile",null]],"secret":[0,["3c","4c","8d"]]}]');
INSERT INTO "journal" VALUES('yfu3bo2y4lygpbwcxiwrazv7',1,1800691850.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
phase peek
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('yfu3bo2y4lygpbwcxiwrazv7',2,1800691850.5,'B peek 1 2
','[{"kind":"peeked","seat":1,"slots":[[1,1],[1,2]],"count":2,"flights":[["slot-B1","slot-B1",null],["slot-B2","slot-B2",null]],"secret":[1,["5c","Kh"]]}]');
INSERT INTO "journal" VALUES('yfu3bo2y4lygpbwcxiwrazv7',3,1800691850.5,'C peek 1 2
','[{"kind":"peeked","seat":2,"slots":[[2,1],[2,2]],"count":2,"flights":[["slot-C1","slot-C1",null],["slot-C2","slot-C2",null]],"secret":[2,["5s","8d"]]}]');
INSERT INTO "journal" VALUES('yfu3bo2y4lygpbwcxiwrazv7',4,1800691850.5,'C ready
','[{"kind":"ready","seat":2}]');
INSERT INTO "journal" VALUES('quipophh7tpgljs44lojucse',1,1800691850.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('quipophh7tpgljs44lojucse',2,1800691850.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('quipophh7tpgljs44lojucse',3,1800691850.5,'A keep 4
','[{"kind":"kept","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["hand-A","slot-A4",null],["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('quipophh7tpgljs44lojucse',4,1800691850.5,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',1,1800691850.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1 late_cards=on protect_caller=on memory_aid=on
turn A
deck 9d 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',2,1800691850.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["9d"]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',3,1800691850.5,'A discard
','[{"kind":"discarded","seat":0,"cards":["9d"],"flights":[["hand-A","pile","9d"]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',4,1800691851.0,'A throw A4
','[{"kind":"threw","seat":0,"cards":["9c"],"slots":[[0,4]],"flights":[["slot-A4","pile","9c"]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',5,1800691851.5,'B throw B2
','[{"kind":"reached","seat":1,"slots":[[1,2]],"flights":[["slot-B2","slot-B2",null]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',6,1800691852.0,'C throw C1
','[{"kind":"reached","seat":2,"slots":[[2,1]],"flights":[["slot-C1","slot-C1",null]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',7,1800691852.0,'A look B3
','[{"kind":"looked","seat":0,"slots":[[1,3]],"flights":[["slot-B3","slot-B3",null]],"secret":[0,["2d"]]}]');
INSERT INTO "journal" VALUES('e3yfmslemryouif664diobmm',8,1800691852.5,'A throw A1
','[{"kind":"missed","seat":0,"cards":["5h"],"slots":[[0,1]],"flights":[["slot-A1","slot-A1","5h"]]},{"kind":"penalty","seat":0,"slots":[[0,4]],"count":1,"flights":[["deck","slot-A4",null]]}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',1,1800691852.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=3
turn C
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',2,1800691852.5,'C kabu
','[{"kind":"called","seat":2}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',3,1800691852.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["4d"]]}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',4,1800691852.5,'A discard
','[{"kind":"discarded","seat":0,"cards":["4d"],"flights":[["hand-A","pile","4d"]]}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',5,1800691852.5,'B draw
','[{"kind":"drew","seat":1,"flights":[["deck","hand-B",null]],"secret":[1,["6c"]]}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',6,1800691854.0,'B discard
','[{"kind":"discarded","seat":1,"cards":["6c"],"flights":[["hand-B","pile","6c"]]}]');
INSERT INTO "journal" VALUES('l5utr5rt34z32sibnaoy5rab',7,1800691857.0,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-failed","seat":2}]');
INSERT INTO "journal" VALUES('kievrlevj32wou6jxb2isty3',1,1800691858.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 2c 3c 4c 6c 7c 8c Tc Jc Kc Ac 3d 4d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('kievrlevj32wou6jxb2isty3',2,1800691858.0,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',1,1800691858.0,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',2,1800691858.0,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',3,1800691858.0,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',4,1800691858.0,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',5,1800691858.0,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',6,1800691859.5,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
INSERT INTO "journal" VALUES('sbxdjxo2b2qnpva24zrg2oge',7,1800691862.5,'timeout
','[{"kind":"counted","count":1},{"kind":"scored","seat":0,"count":27},{"kind":"scored","seat":1,"count":6},{"kind":"scored","seat":2,"count":28},{"kind":"call-held","seat":1}]');
INSERT INTO "journal" VALUES('6xq45znkhu5givue4gfsdmwd',1,1800691863.5,'game makao
hand A 9c 7c
hand B 8c 9d
hand C 6s 8s
pile 5h
turn A
','[]');
INSERT INTO "journal" VALUES('6xq45znkhu5givue4gfsdmwd',2,1800691863.5,'A draw
','[{"kind":"drew","seat":0}]');
INSERT INTO "journal" VALUES('6xq45znkhu5givue4gfsdmwd',3,1800691863.5,'A pass
','[{"kind":"passed","seat":0}]');
INSERT INTO "journal" VALUES('nz762es5xu72qw4vfl4765jm',1,1800691875.5,'game oszust
hand A 2c 3c
hand B 5s
hand C 4c 6c 7c
pile 5h
turn B
','[]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',1,1800692086.5,'game kabu
hand A 5h Ks X 9c
hand B 5c Kh 2d Ad
hand C 5s 8d Qc 3s
rules rounds=1
turn B
deck 4d 6c 2c 3c 4c 7c 8c Tc Jc Kc Ac 3d 5d 6d 7d 9d Td Jd Qd Kd 2h 3h 4h 6h 7h 8h 9h Th Jh Qh Ah 2s 4s 6s 7s 8s 9s Ts Js Qs As X
','[]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',2,1800692086.5,'B kabu
','[{"kind":"called","seat":1}]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',3,1800692086.5,'C draw
','[{"kind":"drew","seat":2,"flights":[["deck","hand-C",null]],"secret":[2,["4d"]]}]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',4,1800692086.5,'C discard
','[{"kind":"discarded","seat":2,"cards":["4d"],"flights":[["hand-C","pile","4d"]]}]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',5,1800692086.5,'A draw
','[{"kind":"drew","seat":0,"flights":[["deck","hand-A",null]],"secret":[0,["6c"]]}]');
INSERT INTO "journal" VALUES('cifcvezqlliemitveynmcvr5',6,1800692088.0,'A discard
','[{"kind":"discarded","seat":0,"cards":["6c"],"flights":[["hand-A","pile","6c"]]}]');
CREATE TABLE outages (
	ended DOUBLE NOT NULL, 
	began DOUBLE NOT NULL, 
	PRIMARY KEY (ended)
);
INSERT INTO "outages" VALUES(1800692148.0,1800692088.0);
CREATE TABLE outbox (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	edit_at DOUBLE, 
	PRIMARY KEY (table_id)
);
INSERT INTO "outbox" VALUES('n4hczki2e3427vdm7fihtiow',4,1800860440.0,NULL);
INSERT INTO "outbox" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',5,1800692136.0,NULL);
INSERT INTO "outbox" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',5,1800861058.0,NULL);
INSERT INTO "outbox" VALUES('jt7nrhcdcuwecqxvpkovvwzq',7,1800861059.5,NULL);
INSERT INTO "outbox" VALUES('vhrnu7qwxojhuhdfadg4vwgj',5,1800861062.5,NULL);
INSERT INTO "outbox" VALUES('hfbiybrxbfmaw3xtenlwchtp',5,1800861060.5,NULL);
INSERT INTO "outbox" VALUES('546fzdx26t55qguk4geknvri',9,1800861059.5,NULL);
INSERT INTO "outbox" VALUES('yfu3bo2y4lygpbwcxiwrazv7',7,1800861054.0,NULL);
INSERT INTO "outbox" VALUES('quipophh7tpgljs44lojucse',6,1800861061.5,NULL);
INSERT INTO "outbox" VALUES('e3yfmslemryouif664diobmm',4,1800861054.0,NULL);
INSERT INTO "outbox" VALUES('l5utr5rt34z32sibnaoy5rab',10,1800861068.5,NULL);
INSERT INTO "outbox" VALUES('6xq45znkhu5givue4gfsdmwd',6,1800861073.5,NULL);
INSERT INTO "outbox" VALUES('oou355ezxp2ny66sutzk6w6z',8,1800691873.5,NULL);
INSERT INTO "outbox" VALUES('nz762es5xu72qw4vfl4765jm',5,1800692086.5,NULL);
INSERT INTO "outbox" VALUES('cifcvezqlliemitveynmcvr5',9,1800692088.0,1800692086.5);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	client_language VARCHAR(16), 
	chosen_language VARCHAR(16), 
	reachable BOOLEAN, 
	pings VARCHAR(16), 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tg:5000000001','en',NULL,1,NULL);
INSERT INTO "people" VALUES('tg:5000000002','pl','pl',1,'private');
CREATE TABLE postings (
	table_id VARCHAR(32) NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "postings" VALUES('oou355ezxp2ny66sutzk6w6z','{"board":{"chat_id":-1002000000005,"message_id":5,"digest":"b1736088f90f55423074b5c5","stage":"playing","at":1800691873.5},"litter":[{"chat_id":-1002000000005,"message_id":3,"is_stuck":true}]}');
INSERT INTO "postings" VALUES('7kk2ixg7i4q7xsr74xnsgp7w','{"board":{"chat_id":-1002000000004,"message_id":3,"digest":"eff3896c0f212a477ced93e9","stage":"closed","at":1800000016.0}}');
INSERT INTO "postings" VALUES('hpvb24vsmvbssjt7o32gsbwb','{"board":{"chat_id":-1002000000004,"message_id":5,"digest":"b7ab06ebf7700b6c2d33fa92","stage":"closed","at":1800000020.0}}');
INSERT INTO "postings" VALUES('gv2f2zqmeeklpkj7cs636htw','{"tidings_told":["closed 0 0"]}');
INSERT INTO "postings" VALUES('ftn3nlt2gaqobomnotvd6na3','{"board":{"chat_id":-1002000000004,"message_id":7,"digest":"ba54b0d213eef442c64ea333","stage":"closed","at":1800608428.0}}');
INSERT INTO "postings" VALUES('3zqb5qk7r64ykmni6erafhg2','{"board":{"chat_id":-1002000000006,"message_id":3,"digest":"0ff6804fdc2046530a801bdd","stage":"lobby","at":1800000024.0}}');
INSERT INTO "postings" VALUES('j4vq4rh6j2wt4nnhelj7fyjv','{"tidings_told":["closed 1 0","closed 0 0"]}');
INSERT INTO "postings" VALUES('n4hczki2e3427vdm7fihtiow','{"board":{"chat_id":-1002000000004,"message_id":8,"digest":"10727c857622ee48b44fcf24","stage":"playing","at":1800608438.0},"pings":[{"chat_id":5000000002,"message_id":6,"at":1800691240.0,"notices":[{"seat":1,"line":1,"is_reminder":true}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":true}}}');
INSERT INTO "postings" VALUES('3a2qkkl66z2rziglc6b7qsfz','{"board":{"chat_id":-1002000000004,"message_id":9,"digest":"5cdaefa7d818816540c9ae4e","stage":"over","at":1800691320.0},"result_told":true}');
INSERT INTO "postings" VALUES('v3acli4mqnqxy2dqtv3kwtzv','{"board":{"chat_id":-1002000000004,"message_id":11,"digest":"5cdaefa7d818816540c9ae4e","stage":"over","at":1800691450.0},"result_told":true}');
INSERT INTO "postings" VALUES('2wczrqfsicyk37nxuhmjpmc7','{"result_told":true}');
INSERT INTO "postings" VALUES('gefn4tly2nwvk5dvossxjsxs','{"result_told":true}');
INSERT INTO "postings" VALUES('i4hbjmqoelok26qk76zbekhl','{"result_told":true}');
INSERT INTO "postings" VALUES('j7p3pgdpmnueec4an2glq6tn','{"board":{"chat_id":-1002000000004,"message_id":16,"digest":"be73edb75be39fd41ba93ac0","stage":"lobby","at":1800691524.0}}');
INSERT INTO "postings" VALUES('o5d656an6j7polgpthbk5jas','{"result_told":true}');
INSERT INTO "postings" VALUES('tfrye657taqumf35vbt6j42a','{"result_told":true}');
INSERT INTO "postings" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','{"board":{"chat_id":-1002000000007,"message_id":2,"digest":"8c4f681540bbb31798ffbb50","stage":"playing","at":1800691530.0},"silenced_until":1800692136.0}');
INSERT INTO "postings" VALUES('3movpbtytxqhh7px2afwn7ha','{"board":{"chat_id":-1002000000008,"message_id":4,"digest":"52b0450ec5ccbe70b582e902","stage":"lobby","at":1800691836.0}}');
INSERT INTO "postings" VALUES('kshlmg6gokfhhabuzh7agyux','{"board":{"chat_id":-1002000000004,"message_id":20,"digest":"d48873db6a6f2744331eba3d","stage":"playing","at":1800691854.0}}');
INSERT INTO "postings" VALUES('e3yfmslemryouif664diobmm','{"pings":[{"chat_id":5000000001,"message_id":4,"at":1800691854.0,"notices":[{"seat":0,"line":1,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('yfu3bo2y4lygpbwcxiwrazv7','{"pings":[{"chat_id":5000000002,"message_id":9,"at":1800691854.0,"notices":[{"seat":1,"line":1,"is_reminder":false}]},{"chat_id":5000000001,"message_id":5,"at":1800691855.0,"notices":[{"seat":0,"line":1,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":1,"is_reminder":false},"0":{"seat":0,"line":1,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('wj52aj3vwfeg3iplfyq5rnlv','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','{"pings":[{"chat_id":5000000002,"message_id":11,"at":1800691858.0,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('546fzdx26t55qguk4geknvri','{"pings":[{"chat_id":5000000002,"message_id":12,"at":1800691859.5,"notices":[{"seat":1,"line":6,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":6,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('jt7nrhcdcuwecqxvpkovvwzq','{"pings":[{"chat_id":5000000001,"message_id":7,"at":1800691859.5,"notices":[{"seat":0,"line":4,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":4,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('hfbiybrxbfmaw3xtenlwchtp','{"pings":[{"chat_id":5000000002,"message_id":13,"at":1800691860.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('quipophh7tpgljs44lojucse','{"pings":[{"chat_id":5000000002,"message_id":14,"at":1800691861.5,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('sbxdjxo2b2qnpva24zrg2oge','{"result_told":true,"result_told_to":[0,1]}');
INSERT INTO "postings" VALUES('vhrnu7qwxojhuhdfadg4vwgj','{"pings":[{"chat_id":5000000002,"message_id":15,"at":1800691862.5,"notices":[{"seat":1,"line":2,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":2,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('l5utr5rt34z32sibnaoy5rab','{"pings":[{"chat_id":5000000001,"message_id":9,"at":1800691868.5,"notices":[{"seat":0,"line":7,"is_reminder":false}]},{"chat_id":5000000002,"message_id":17,"at":1800691868.5,"notices":[{"seat":1,"line":7,"is_reminder":false}]}],"told":{"0":{"seat":0,"line":7,"is_reminder":false},"1":{"seat":1,"line":7,"is_reminder":false}}}');
INSERT INTO "postings" VALUES('6xq45znkhu5givue4gfsdmwd','{"pings":[{"chat_id":5000000002,"message_id":18,"at":1800691873.5,"notices":[{"seat":1,"line":3,"is_reminder":false}]}],"told":{"1":{"seat":1,"line":3,"is_reminder":false}}}');
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('0b0920d2df53',1800692148.0);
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
INSERT INTO "results" VALUES('3a2qkkl66z2rziglc6b7qsfz',0,'oszust',-1002000000004,'3a2qkkl66z2rziglc6b7qsfz',1800691320.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('3a2qkkl66z2rziglc6b7qsfz',1,'oszust',-1002000000004,'3a2qkkl66z2rziglc6b7qsfz',1800691320.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('3a2qkkl66z2rziglc6b7qsfz',2,'oszust',-1002000000004,'3a2qkkl66z2rziglc6b7qsfz',1800691320.0,'forgotten:21859dff7edd7c08','?',3,0,0);
INSERT INTO "results" VALUES('v3acli4mqnqxy2dqtv3kwtzv',0,'oszust',-1002000000004,'v3acli4mqnqxy2dqtv3kwtzv',1800691450.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('v3acli4mqnqxy2dqtv3kwtzv',1,'oszust',-1002000000004,'v3acli4mqnqxy2dqtv3kwtzv',1800691450.0,'tg:5000000002','Bożena',1,0,1);
INSERT INTO "results" VALUES('v3acli4mqnqxy2dqtv3kwtzv',2,'oszust',-1002000000004,'v3acli4mqnqxy2dqtv3kwtzv',1800691450.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('i4hbjmqoelok26qk76zbekhl',0,'oszust',-1002000000004,'i4hbjmqoelok26qk76zbekhl',1800691460.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('i4hbjmqoelok26qk76zbekhl',1,'oszust',-1002000000004,'i4hbjmqoelok26qk76zbekhl',1800691460.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('i4hbjmqoelok26qk76zbekhl',2,'oszust',-1002000000004,'i4hbjmqoelok26qk76zbekhl',1800691460.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',0,'oszust',-1002000000004,'tfrye657taqumf35vbt6j42a',1800691460.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',1,'oszust',-1002000000004,'tfrye657taqumf35vbt6j42a',1800691460.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('tfrye657taqumf35vbt6j42a',2,'oszust',-1002000000004,'tfrye657taqumf35vbt6j42a',1800691460.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',0,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1800691460.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',1,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1800691460.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('o5d656an6j7polgpthbk5jas',2,'oszust',-1002000000004,'o5d656an6j7polgpthbk5jas',1800691460.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('gefn4tly2nwvk5dvossxjsxs',0,'oszust',-1002000000004,'gefn4tly2nwvk5dvossxjsxs',1800691460.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('gefn4tly2nwvk5dvossxjsxs',1,'oszust',-1002000000004,'gefn4tly2nwvk5dvossxjsxs',1800691460.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('gefn4tly2nwvk5dvossxjsxs',2,'oszust',-1002000000004,'gefn4tly2nwvk5dvossxjsxs',1800691460.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',0,'oszust',-1002000000004,'2wczrqfsicyk37nxuhmjpmc7',1800691460.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',1,'oszust',-1002000000004,'2wczrqfsicyk37nxuhmjpmc7',1800691460.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('2wczrqfsicyk37nxuhmjpmc7',2,'oszust',-1002000000004,'2wczrqfsicyk37nxuhmjpmc7',1800691460.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',0,'oszust',-1002000000007,'mrbr2xa7lh6fa5f7xyz7qgpn',1800691532.0,'tg:5000000001','Ann',2,0,0);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',1,'oszust',-1002000000007,'mrbr2xa7lh6fa5f7xyz7qgpn',1800691532.0,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',2,'oszust',-1002000000007,'mrbr2xa7lh6fa5f7xyz7qgpn',1800691532.0,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('wj52aj3vwfeg3iplfyq5rnlv',0,'makao',NULL,'wj52aj3vwfeg3iplfyq5rnlv',1800691850.5,'tg:5000000001','Ann',1,1,0);
INSERT INTO "results" VALUES('wj52aj3vwfeg3iplfyq5rnlv',1,'makao',NULL,'wj52aj3vwfeg3iplfyq5rnlv',1800691850.5,'tg:5000000002','Bożena',2,0,0);
INSERT INTO "results" VALUES('wj52aj3vwfeg3iplfyq5rnlv',2,'makao',NULL,'wj52aj3vwfeg3iplfyq5rnlv',1800691850.5,'tg:5000000003','Ann',3,0,0);
INSERT INTO "results" VALUES('sbxdjxo2b2qnpva24zrg2oge',0,'kabu',NULL,'sbxdjxo2b2qnpva24zrg2oge',1800691862.5,'tg:5000000001','Ann',2,2,0);
INSERT INTO "results" VALUES('sbxdjxo2b2qnpva24zrg2oge',1,'kabu',NULL,'sbxdjxo2b2qnpva24zrg2oge',1800691862.5,'tg:5000000002','Bożena',1,1,0);
INSERT INTO "results" VALUES('sbxdjxo2b2qnpva24zrg2oge',2,'kabu',NULL,'sbxdjxo2b2qnpva24zrg2oge',1800691862.5,'tg:5000000003','Ann',3,2,0);
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	person_id VARCHAR(64) NOT NULL, 
	is_taken BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person_id)
);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000001',1);
INSERT INTO "seats" VALUES('oou355ezxp2ny66sutzk6w6z','tg:5000000002',1);
INSERT INTO "seats" VALUES('hpvb24vsmvbssjt7o32gsbwb','tg:5000000001',0);
INSERT INTO "seats" VALUES('hpvb24vsmvbssjt7o32gsbwb','tg:5000000002',0);
INSERT INTO "seats" VALUES('gv2f2zqmeeklpkj7cs636htw','tg:5000000001',0);
INSERT INTO "seats" VALUES('gv2f2zqmeeklpkj7cs636htw','tg:5000000002',0);
INSERT INTO "seats" VALUES('gv2f2zqmeeklpkj7cs636htw','tg:5000000003',0);
INSERT INTO "seats" VALUES('3zqb5qk7r64ykmni6erafhg2','tg:5000000001',0);
INSERT INTO "seats" VALUES('ftn3nlt2gaqobomnotvd6na3','tg:5000000001',0);
INSERT INTO "seats" VALUES('j4vq4rh6j2wt4nnhelj7fyjv','tg:5000000001',0);
INSERT INTO "seats" VALUES('j4vq4rh6j2wt4nnhelj7fyjv','tg:5000000002',0);
INSERT INTO "seats" VALUES('j4vq4rh6j2wt4nnhelj7fyjv','tg:5000000003',0);
INSERT INTO "seats" VALUES('n4hczki2e3427vdm7fihtiow','tg:5000000001',1);
INSERT INTO "seats" VALUES('n4hczki2e3427vdm7fihtiow','tg:5000000002',1);
INSERT INTO "seats" VALUES('n4hczki2e3427vdm7fihtiow','tg:5000000003',1);
INSERT INTO "seats" VALUES('3a2qkkl66z2rziglc6b7qsfz','tg:5000000001',0);
INSERT INTO "seats" VALUES('3a2qkkl66z2rziglc6b7qsfz','tg:5000000002',0);
INSERT INTO "seats" VALUES('3a2qkkl66z2rziglc6b7qsfz','forgotten:21859dff7edd7c08',0);
INSERT INTO "seats" VALUES('v3acli4mqnqxy2dqtv3kwtzv','tg:5000000001',0);
INSERT INTO "seats" VALUES('v3acli4mqnqxy2dqtv3kwtzv','tg:5000000002',0);
INSERT INTO "seats" VALUES('v3acli4mqnqxy2dqtv3kwtzv','tg:5000000003',0);
INSERT INTO "seats" VALUES('j7p3pgdpmnueec4an2glq6tn','tg:5000000001',0);
INSERT INTO "seats" VALUES('j7p3pgdpmnueec4an2glq6tn','tg:5000000002',1);
INSERT INTO "seats" VALUES('j7p3pgdpmnueec4an2glq6tn','tg:5000000003',0);
INSERT INTO "seats" VALUES('i4hbjmqoelok26qk76zbekhl','tg:5000000001',0);
INSERT INTO "seats" VALUES('i4hbjmqoelok26qk76zbekhl','tg:5000000002',0);
INSERT INTO "seats" VALUES('i4hbjmqoelok26qk76zbekhl','tg:5000000003',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000001',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000002',0);
INSERT INTO "seats" VALUES('tfrye657taqumf35vbt6j42a','tg:5000000003',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000001',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000002',0);
INSERT INTO "seats" VALUES('o5d656an6j7polgpthbk5jas','tg:5000000003',0);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000001',0);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000002',0);
INSERT INTO "seats" VALUES('gefn4tly2nwvk5dvossxjsxs','tg:5000000003',0);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000001',0);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000002',0);
INSERT INTO "seats" VALUES('2wczrqfsicyk37nxuhmjpmc7','tg:5000000003',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000001',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000002',0);
INSERT INTO "seats" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn','tg:5000000003',0);
INSERT INTO "seats" VALUES('3movpbtytxqhh7px2afwn7ha','tg:5000000001',1);
INSERT INTO "seats" VALUES('3movpbtytxqhh7px2afwn7ha','tg:5000000002',1);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000001',1);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000002',1);
INSERT INTO "seats" VALUES('kshlmg6gokfhhabuzh7agyux','tg:5000000003',1);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000001',1);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000002',1);
INSERT INTO "seats" VALUES('bs6cop4ckg2rx4x7mn3zsnzw','tg:5000000003',1);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000001',1);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000002',1);
INSERT INTO "seats" VALUES('mblrzifx7ycampv4ac7oom2d','tg:5000000003',1);
INSERT INTO "seats" VALUES('jt7nrhcdcuwecqxvpkovvwzq','tg:5000000001',1);
INSERT INTO "seats" VALUES('jt7nrhcdcuwecqxvpkovvwzq','tg:5000000002',1);
INSERT INTO "seats" VALUES('jt7nrhcdcuwecqxvpkovvwzq','tg:5000000003',1);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000001',1);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000002',1);
INSERT INTO "seats" VALUES('vhrnu7qwxojhuhdfadg4vwgj','tg:5000000003',1);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000001',1);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000002',1);
INSERT INTO "seats" VALUES('5djrtblhwyu7duxdj3enijl6','tg:5000000003',1);
INSERT INTO "seats" VALUES('hfbiybrxbfmaw3xtenlwchtp','tg:5000000001',1);
INSERT INTO "seats" VALUES('hfbiybrxbfmaw3xtenlwchtp','tg:5000000002',1);
INSERT INTO "seats" VALUES('hfbiybrxbfmaw3xtenlwchtp','tg:5000000003',1);
INSERT INTO "seats" VALUES('wj52aj3vwfeg3iplfyq5rnlv','tg:5000000001',0);
INSERT INTO "seats" VALUES('wj52aj3vwfeg3iplfyq5rnlv','tg:5000000002',0);
INSERT INTO "seats" VALUES('wj52aj3vwfeg3iplfyq5rnlv','tg:5000000003',0);
INSERT INTO "seats" VALUES('546fzdx26t55qguk4geknvri','tg:5000000001',1);
INSERT INTO "seats" VALUES('546fzdx26t55qguk4geknvri','tg:5000000002',1);
INSERT INTO "seats" VALUES('546fzdx26t55qguk4geknvri','tg:5000000003',1);
INSERT INTO "seats" VALUES('yfu3bo2y4lygpbwcxiwrazv7','tg:5000000001',1);
INSERT INTO "seats" VALUES('yfu3bo2y4lygpbwcxiwrazv7','tg:5000000002',1);
INSERT INTO "seats" VALUES('yfu3bo2y4lygpbwcxiwrazv7','tg:5000000003',1);
INSERT INTO "seats" VALUES('quipophh7tpgljs44lojucse','tg:5000000001',1);
INSERT INTO "seats" VALUES('quipophh7tpgljs44lojucse','tg:5000000002',1);
INSERT INTO "seats" VALUES('quipophh7tpgljs44lojucse','tg:5000000003',1);
INSERT INTO "seats" VALUES('e3yfmslemryouif664diobmm','tg:5000000001',1);
INSERT INTO "seats" VALUES('e3yfmslemryouif664diobmm','tg:5000000002',1);
INSERT INTO "seats" VALUES('e3yfmslemryouif664diobmm','tg:5000000003',1);
INSERT INTO "seats" VALUES('l5utr5rt34z32sibnaoy5rab','tg:5000000001',1);
INSERT INTO "seats" VALUES('l5utr5rt34z32sibnaoy5rab','tg:5000000002',1);
INSERT INTO "seats" VALUES('l5utr5rt34z32sibnaoy5rab','tg:5000000003',1);
INSERT INTO "seats" VALUES('kievrlevj32wou6jxb2isty3','tg:5000000001',1);
INSERT INTO "seats" VALUES('kievrlevj32wou6jxb2isty3','tg:5000000002',1);
INSERT INTO "seats" VALUES('kievrlevj32wou6jxb2isty3','tg:5000000003',1);
INSERT INTO "seats" VALUES('sbxdjxo2b2qnpva24zrg2oge','tg:5000000001',0);
INSERT INTO "seats" VALUES('sbxdjxo2b2qnpva24zrg2oge','tg:5000000002',0);
INSERT INTO "seats" VALUES('sbxdjxo2b2qnpva24zrg2oge','tg:5000000003',0);
INSERT INTO "seats" VALUES('6xq45znkhu5givue4gfsdmwd','tg:5000000001',1);
INSERT INTO "seats" VALUES('6xq45znkhu5givue4gfsdmwd','tg:5000000002',1);
INSERT INTO "seats" VALUES('6xq45znkhu5givue4gfsdmwd','tg:5000000003',1);
INSERT INTO "seats" VALUES('nz762es5xu72qw4vfl4765jm','tg:5000000001',1);
INSERT INTO "seats" VALUES('nz762es5xu72qw4vfl4765jm','tg:5000000002',1);
INSERT INTO "seats" VALUES('nz762es5xu72qw4vfl4765jm','tg:5000000003',1);
INSERT INTO "seats" VALUES('cifcvezqlliemitveynmcvr5','tg:5000000001',1);
INSERT INTO "seats" VALUES('cifcvezqlliemitveynmcvr5','tg:5000000002',1);
INSERT INTO "seats" VALUES('cifcvezqlliemitveynmcvr5','tg:5000000003',1);
CREATE TABLE standings (
	chat_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	last_finished_at DOUBLE, 
	last_table_id VARCHAR(32), 
	totals TEXT, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "standings" VALUES(-1002000000004,3,1800691450.0,'v3acli4mqnqxy2dqtv3kwtzv','{"names":{"tg:5000000001":"Ann","tg:5000000002":"Bożena","forgotten:21859dff7edd7c08":"?","tg:5000000003":"Ann"},"scores":{"oszust":{"tg:5000000001":{"mu":25.11914174306545,"sigma":8.087424865715665,"games":2,"wins":0},"tg:5000000002":{"mu":28.26887882247172,"sigma":8.207052083773108,"games":2,"wins":1},"forgotten:21859dff7edd7c08":{"mu":21.73112117752828,"sigma":8.207052083773108,"games":1,"wins":0},"tg:5000000003":{"mu":21.84960148699455,"sigma":8.206541425357791,"games":1,"wins":0}}}}');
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
INSERT INTO "tables" VALUES('oou355ezxp2ny66sutzk6w6z',8,1,'{"id":"oou355ezxp2ny66sutzk6w6z","game_name":"oszust","series":"oou355ezxp2ny66sutzk6w6z","opened_at":1800000008.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["0b0920d2df53"],"wait":{"line":1,"since":1800000012.0}},{"id":"tg:5000000002","name":"Bożena","opened":true,"watched_on":["0b0920d2df53"]}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000005,"thread":null,"below":4,"redraws":0},"version":8,"updated_at":1800691873.5,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["5h","Td","8c","2h","Kd","Th","7d","6h","9c","7h","7s","Ac","3d","2c","3c","6d","4h","8h","3h","Kh","6s","Ah","8d","Qc","Ks","5c"],["Jc","6c","As","Jd","Tc","Qh","3s","8s","9d","Qs","9s","4s","Kc","2s","9h","Jh","Js","Ad","Ts","4c","2d","5d","5s","Qd","7c"]],"top":"4d","turn":0,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800000012.0}','playing',-1002000000005,NULL,1800691873.5,NULL);
INSERT INTO "tables" VALUES('7kk2ixg7i4q7xsr74xnsgp7w',2,1,'{"id":"7kk2ixg7i4q7xsr74xnsgp7w","game_name":"makao","series":"7kk2ixg7i4q7xsr74xnsgp7w","opened_at":1800000012.0,"players":[],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":2,"redraws":0},"version":2,"updated_at":1800000016.0,"stage":"closed","ended_at":1800000016.0,"closing":"empty"}','closed',-1002000000004,NULL,1800000016.0,1800000016.0);
INSERT INTO "tables" VALUES('hpvb24vsmvbssjt7o32gsbwb',3,1,'{"id":"hpvb24vsmvbssjt7o32gsbwb","game_name":"makao","series":"hpvb24vsmvbssjt7o32gsbwb","opened_at":1800000016.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":4,"redraws":0},"version":3,"updated_at":1800000020.0,"stage":"closed","ended_at":1800000020.0,"closing":"stopped","stopped_by":0}','closed',-1002000000004,NULL,1800000020.0,1800000020.0);
INSERT INTO "tables" VALUES('gv2f2zqmeeklpkj7cs636htw',6,1,'{"id":"gv2f2zqmeeklpkj7cs636htw","game_name":"oszust","series":"gv2f2zqmeeklpkj7cs636htw","opened_at":1800000020.0,"players":[{"id":"tg:5000000001","name":"Ann","wants_to_stop":true},{"id":"tg:5000000002","name":"Bożena","wait":{"line":1,"since":1800000020.0}},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1800000020.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800000200.0,"ended_at":1800000020.0,"closing":"stopped","stopped_by":1}','closed',NULL,NULL,1800000020.0,1800000020.0);
INSERT INTO "tables" VALUES('ftn3nlt2gaqobomnotvd6na3',2,1,'{"id":"ftn3nlt2gaqobomnotvd6na3","game_name":"kabu","series":"ftn3nlt2gaqobomnotvd6na3","opened_at":1800000020.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":6,"redraws":0},"version":2,"updated_at":1800608428.0,"stage":"closed","ended_at":1800608428.0,"closing":"never-started"}','closed',-1002000000004,NULL,1800608428.0,1800608428.0);
INSERT INTO "tables" VALUES('3zqb5qk7r64ykmni6erafhg2',2,1,'{"id":"3zqb5qk7r64ykmni6erafhg2","game_name":"kabu","series":"3zqb5qk7r64ykmni6erafhg2","opened_at":1800000024.0,"players":[{"id":"tg:5000000001","name":"Ann"}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000006,"thread":null,"below":2,"redraws":0},"version":2,"updated_at":1800000028.0,"stage":"closed","ended_at":1800000028.0,"closing":"chat-gone"}','closed',-1002000000006,NULL,1800000028.0,1800000028.0);
INSERT INTO "tables" VALUES('j4vq4rh6j2wt4nnhelj7fyjv',6,1,'{"id":"j4vq4rh6j2wt4nnhelj7fyjv","game_name":"oszust","series":"j4vq4rh6j2wt4nnhelj7fyjv","opened_at":1800000028.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","wait":{"line":1,"since":1800000028.0}},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1800608428.0,"stage":"closed","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800000208.0,"ended_at":1800608428.0,"closing":"abandoned"}','closed',NULL,NULL,1800608428.0,1800608428.0);
INSERT INTO "tables" VALUES('n4hczki2e3427vdm7fihtiow',4,1,'{"id":"n4hczki2e3427vdm7fihtiow","game_name":"oszust","series":"n4hczki2e3427vdm7fihtiow","opened_at":1800608438.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","wait":{"line":1,"since":1800608438.0}},{"id":"tg:5000000003","name":"Ann"}],"pace":"slow","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":4,"updated_at":1800608438.0,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800608618.0}','playing',-1002000000004,1800695018.0,1800608438.0,NULL);
INSERT INTO "tables" VALUES('3a2qkkl66z2rziglc6b7qsfz',6,1,'{"id":"3a2qkkl66z2rziglc6b7qsfz","game_name":"oszust","series":"3a2qkkl66z2rziglc6b7qsfz","opened_at":1800691250.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"forgotten:21859dff7edd7c08","name":"?"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":6,"updated_at":1800691390.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691430.0,"ended_at":1800691320.0}','over',-1002000000004,NULL,1800691390.0,1800691320.0);
INSERT INTO "tables" VALUES('v3acli4mqnqxy2dqtv3kwtzv',7,1,'{"id":"v3acli4mqnqxy2dqtv3kwtzv","game_name":"oszust","series":"v3acli4mqnqxy2dqtv3kwtzv","opened_at":1800691390.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"stand-in","stand_in_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":7,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691570.0,"ended_at":1800691450.0,"rematch":"j7p3pgdpmnueec4an2glq6tn"}','over',-1002000000004,NULL,1800691460.0,1800691450.0);
INSERT INTO "tables" VALUES('j7p3pgdpmnueec4an2glq6tn',1,1,'{"id":"j7p3pgdpmnueec4an2glq6tn","game_name":"oszust","series":"v3acli4mqnqxy2dqtv3kwtzv","opened_at":1800691460.0,"players":[{"id":"tg:5000000002","name":"Bożena"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":1,"updated_at":1800691460.0,"invited":["tg:5000000001","tg:5000000002","tg:5000000003"]}','lobby',-1002000000004,1800693260.0,1800691460.0,NULL);
INSERT INTO "tables" VALUES('i4hbjmqoelok26qk76zbekhl',5,1,'{"id":"i4hbjmqoelok26qk76zbekhl","game_name":"oszust","series":"i4hbjmqoelok26qk76zbekhl","opened_at":1800691460.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691640.0,"ended_at":1800691460.0}','over',-1002000000004,NULL,1800691460.0,1800691460.0);
INSERT INTO "tables" VALUES('tfrye657taqumf35vbt6j42a',5,1,'{"id":"tfrye657taqumf35vbt6j42a","game_name":"oszust","series":"tfrye657taqumf35vbt6j42a","opened_at":1800691460.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691640.0,"ended_at":1800691460.0}','over',-1002000000004,NULL,1800691460.0,1800691460.0);
INSERT INTO "tables" VALUES('o5d656an6j7polgpthbk5jas',5,1,'{"id":"o5d656an6j7polgpthbk5jas","game_name":"oszust","series":"o5d656an6j7polgpthbk5jas","opened_at":1800691460.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691640.0,"ended_at":1800691460.0}','over',-1002000000004,NULL,1800691460.0,1800691460.0);
INSERT INTO "tables" VALUES('gefn4tly2nwvk5dvossxjsxs',5,1,'{"id":"gefn4tly2nwvk5dvossxjsxs","game_name":"oszust","series":"gefn4tly2nwvk5dvossxjsxs","opened_at":1800691460.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691640.0,"ended_at":1800691460.0}','over',-1002000000004,NULL,1800691460.0,1800691460.0);
INSERT INTO "tables" VALUES('2wczrqfsicyk37nxuhmjpmc7',5,1,'{"id":"2wczrqfsicyk37nxuhmjpmc7","game_name":"oszust","series":"2wczrqfsicyk37nxuhmjpmc7","opened_at":1800691460.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691460.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691640.0,"ended_at":1800691460.0}','over',-1002000000004,NULL,1800691460.0,1800691460.0);
INSERT INTO "tables" VALUES('mrbr2xa7lh6fa5f7xyz7qgpn',5,1,'{"id":"mrbr2xa7lh6fa5f7xyz7qgpn","game_name":"oszust","series":"mrbr2xa7lh6fa5f7xyz7qgpn","opened_at":1800691530.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"chat":{"id":-1002000000007,"thread":null,"below":0,"redraws":0},"version":5,"updated_at":1800691532.0,"stage":"over","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],[],["4c","6c","7c"]],"top":"5h","turn":2,"pile":[{"seat":1,"cards":["5s"],"crooked":false}],"retired":[],"moves_made":1,"over":true},"lines":2,"clocks_from":1800691710.0,"ended_at":1800691532.0}','over',-1002000000007,NULL,1800691532.0,1800691532.0);
INSERT INTO "tables" VALUES('3movpbtytxqhh7px2afwn7ha',9,1,'{"id":"3movpbtytxqhh7px2afwn7ha","game_name":"oszust","series":"3movpbtytxqhh7px2afwn7ha","opened_at":1800691532.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena"},{"id":"computer:Bit","name":"Bit","control":"computer","level":"easy"},{"id":"computer:Chip","name":"Chip","control":"computer"},{"id":"computer:Pixel","name":"Pixel","control":"computer","level":"hard"}],"pace":"quick","house_rules":{},"chat":{"id":-1002000000008,"thread":2,"below":3,"redraws":1},"version":9,"updated_at":1800691836.0,"host_awaited_since":1800691536.0,"anybody_starts":true,"first":"tg:5000000002"}','lobby',-1002000000008,1800693332.0,1800691836.0,NULL);
INSERT INTO "tables" VALUES('kshlmg6gokfhhabuzh7agyux',13,1,'{"id":"kshlmg6gokfhhabuzh7agyux","game_name":"oszust","series":"kshlmg6gokfhhabuzh7agyux","opened_at":1800691846.0,"players":[{"id":"tg:5000000001","name":"Ann","opened":true,"watched_on":["0b0920d2df53"],"own_moves":1},{"id":"tg:5000000002","name":"Bożena","opened":true,"looked_away_at":1800691850.0,"seen":2,"wait":{"line":2,"since":1800691850.0},"wants_to_stop":true,"receipts":["a-command"]},{"id":"tg:5000000003","name":"Ann","control":"stand-in","opened":true,"watched_on":["0b0920d2df53"],"think_at":1800691850.0}],"pace":"normal","house_rules":{},"chat":{"id":-1002000000004,"thread":null,"below":19,"redraws":0},"version":13,"updated_at":1800691850.0,"stage":"playing","first":"tg:5000000001","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2d","8s","Qc","Js","7d","4s","6d","4c","4h","Qs","3h","Ts","8c","5h","6c","6s"],["Kd","Jh","5c","9h","As","6h","Qd","9s","Ks","Th","Td","Jc","3d","5d","8d","Kc","9c"],["7s","2h","Ac","Ah","3s","2s","5s","7h","4d","Qh","7c","3c","Jd","2c","Ad","8h","Tc"]],"top":"Kh","turn":1,"pile":[{"seat":0,"cards":["9d"],"crooked":false}],"retired":[],"moves_made":1,"over":false},"lines":2,"clocks_from":1800691850.0,"pause":{"since":1800691850.0,"by_host":true}}','playing',-1002000000004,1801296650.0,1800691850.0,NULL);
INSERT INTO "tables" VALUES('bs6cop4ckg2rx4x7mn3zsnzw',6,1,'{"id":"bs6cop4ckg2rx4x7mn3zsnzw","game_name":"makao","series":"bs6cop4ckg2rx4x7mn3zsnzw","opened_at":1800691850.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","wait":{"line":2,"since":1800691850.0},"own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1800691850.0,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d","7d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X"],"pile":["5h","X"],"turn":1,"sitting_out":[0,0,0],"named":"2h","live":{"effect":"penalty","by":0,"count":2,"asked":""},"has_drawn":true,"drawn":"7d","silent":[0],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1800692030.0}','playing',NULL,NULL,1800691850.0,NULL);
INSERT INTO "tables" VALUES('mblrzifx7ycampv4ac7oom2d',7,1,'{"id":"mblrzifx7ycampv4ac7oom2d","game_name":"makao","series":"mblrzifx7ycampv4ac7oom2d","opened_at":1800691850.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","wait":{"line":4,"since":1800691850.5},"own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c"],["8c","9d"],["6s","8s","9s","2c"]],"deck":["3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Kh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"king","by":1,"count":5,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[[2,0]],"idle":[],"finished":[],"turns_taken":2,"over":false},"lines":4,"clocks_from":1800692030.0}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('jt7nrhcdcuwecqxvpkovvwzq',7,1,'{"id":"jt7nrhcdcuwecqxvpkovvwzq","game_name":"makao","series":"jt7nrhcdcuwecqxvpkovvwzq","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":4,"since":1800691850.5},"own_moves":1},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","own_moves":1}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":7,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","4h","4c"],"turn":0,"sitting_out":[0,0,1],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":3,"over":false},"lines":4,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('vhrnu7qwxojhuhdfadg4vwgj',5,1,'{"id":"vhrnu7qwxojhuhdfadg4vwgj","game_name":"makao","series":"vhrnu7qwxojhuhdfadg4vwgj","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","wait":{"line":2,"since":1800691850.5}},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{"jokers":false,"auto_makao":true},"version":5,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"jokers":false,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":true,"places":false},"hands":[["9c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","6h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As"],"pile":["5h","4h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"lost-turns","by":0,"count":1,"asked":""},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('5djrtblhwyu7duxdj3enijl6',6,1,'{"id":"5djrtblhwyu7duxdj3enijl6","game_name":"makao","series":"5djrtblhwyu7duxdj3enijl6","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","wait":{"line":3,"since":1800691850.5}}],"pace":"no-clock","house_rules":{"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"places":true},"version":6,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":true,"fours_add":true,"several":true,"ace_until_met":true,"first_card_saves":true,"kings_cancel":true,"late_makao":true,"false_catch":true,"auto_makao":false,"places":true},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h","Jh"],"turn":2,"sitting_out":[0,0,0],"named":null,"live":{"effect":"rank","by":1,"count":2,"asked":"8"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":2,"over":false},"lines":3,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('hfbiybrxbfmaw3xtenlwchtp',5,1,'{"id":"hfbiybrxbfmaw3xtenlwchtp","game_name":"makao","series":"hfbiybrxbfmaw3xtenlwchtp","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena","wait":{"line":2,"since":1800691850.5}},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Kh","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","Ah"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":{"effect":"suit","by":0,"count":1,"asked":"c"},"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[],"turns_taken":1,"over":false},"lines":2,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('wj52aj3vwfeg3iplfyq5rnlv',5,1,'{"id":"wj52aj3vwfeg3iplfyq5rnlv","game_name":"makao","series":"wj52aj3vwfeg3iplfyq5rnlv","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":1},{"id":"tg:5000000002","name":"Bożena"},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":5,"updated_at":1800691850.5,"stage":"over","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[[],["8c","9d"],["6s","8s","9s"]],"deck":["2c","3c","4c","5c","6c","7c","9c","Tc","Jc","Qc","Kc","Ac","2d","3d","4d","5d","6d","7d","8d","Td","Jd","Qd","Kd","Ad","2h","3h","4h","7h","8h","9h","Th","Jh","Qh","Kh","Ah","2s","3s","4s","5s","7s","Ts","Js","Qs","Ks","As","X","X"],"pile":["5h","6h"],"turn":0,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[],"finished":[0],"turns_taken":1,"over":true},"lines":2,"clocks_from":1800692030.5,"ended_at":1800691850.5}','over',NULL,NULL,1800691850.5,1800691850.5);
INSERT INTO "tables" VALUES('546fzdx26t55qguk4geknvri',9,1,'{"id":"546fzdx26t55qguk4geknvri","game_name":"oszust","series":"546fzdx26t55qguk4geknvri","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","wait":{"line":6,"since":1800691850.5},"own_moves":2},{"id":"tg:5000000003","name":"Ann","own_moves":1}],"pace":"no-clock","house_rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60},"version":9,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"moving_target":true,"podklad":4,"sloppy":true,"moves":60},"hands":[["9d"],["2s","8c","9c"],["Ts","Js"]],"top":"2h","turn":1,"pile":[{"seat":1,"cards":["3d","4d","7c"],"crooked":false},{"seat":2,"cards":["6s","8s","9s"],"crooked":true},{"seat":0,"cards":["3c","4c","8d"],"crooked":false}],"retired":["5h"],"moves_made":4,"over":false},"lines":6,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('yfu3bo2y4lygpbwcxiwrazv7',7,1,'{"id":"yfu3bo2y4lygpbwcxiwrazv7","game_name":"kabu","series":"yfu3bo2y4lygpbwcxiwrazv7","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1800691850.5}},{"id":"tg:5000000002","name":"Bożena","wait":{"line":1,"since":1800691850.5},"own_moves":1},{"id":"tg:5000000003","name":"Ann","own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":7,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"peek","first":1,"turn":1,"counts":[],"turns_taken":0,"peeked":[1,2],"ready":[2],"drawn":null,"power":null,"looks_taken":0,"looking":[[1,[1,1]],[1,[1,2]]],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null},"lines":4,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('quipophh7tpgljs44lojucse',7,1,'{"id":"quipophh7tpgljs44lojucse","game_name":"kabu","series":"quipophh7tpgljs44lojucse","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","wait":{"line":3,"since":1800691850.5},"own_moves":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":7,"updated_at":1800691850.5,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","4d"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9c"],"phase":"drawn","first":0,"turn":1,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":"6c","power":null,"looks_taken":0,"looking":[],"remembered":[[0,[0,4]]],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":null},"lines":4,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691850.5,NULL);
INSERT INTO "tables" VALUES('e3yfmslemryouif664diobmm',11,1,'{"id":"e3yfmslemryouif664diobmm","game_name":"kabu","series":"e3yfmslemryouif664diobmm","opened_at":1800691850.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":1,"since":1800691850.5},"own_moves":5},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","own_moves":1}],"pace":"no-clock","house_rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"version":11,"updated_at":1800691852.5,"stage":"playing","state":{"rules":{"late_cards":true,"rounds":1,"protect_caller":true,"memory_aid":true},"hands":[["5h","Ks","X","2c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["9d","9c"],"phase":"power","first":0,"turn":0,"counts":[],"turns_taken":0,"peeked":[],"ready":[],"drawn":null,"power":"9d","looks_taken":1,"looking":[[0,[1,3]]],"remembered":[[0,[1,3]],[0,[0,1]],[1,[0,1]],[2,[0,1]]],"race":{"winner":0,"throws":1,"barred":[0],"reached":[1,2],"marked":[[1,2],[2,1]]},"call":null},"lines":8,"clocks_from":1800692030.5}','playing',NULL,NULL,1800691852.5,NULL);
INSERT INTO "tables" VALUES('l5utr5rt34z32sibnaoy5rab',10,1,'{"id":"l5utr5rt34z32sibnaoy5rab","game_name":"kabu","series":"l5utr5rt34z32sibnaoy5rab","opened_at":1800691852.5,"players":[{"id":"tg:5000000001","name":"Ann","wait":{"line":7,"since":1800691857.0},"own_moves":2},{"id":"tg:5000000002","name":"Bożena","wait":{"line":7,"since":1800691857.0},"own_moves":2},{"id":"tg:5000000003","name":"Ann","wait":{"line":7,"since":1800691857.0},"own_moves":1}],"pace":"no-clock","house_rules":{"rounds":3},"version":10,"updated_at":1800691857.0,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":3,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"scores","first":2,"turn":2,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":2,"failed":true}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":2,"at_risk":true}},"lines":7,"clocks_from":1800692032.5}','playing',NULL,NULL,1800691857.0,NULL);
INSERT INTO "tables" VALUES('kievrlevj32wou6jxb2isty3',5,1,'{"id":"kievrlevj32wou6jxb2isty3","game_name":"kabu","series":"kievrlevj32wou6jxb2isty3","opened_at":1800691858.0,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","wait":{"line":2,"since":1800691858.0}}],"pace":"no-clock","house_rules":{"rounds":1},"version":5,"updated_at":1800691858.0,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","6c","7c","8c","Tc","Jc","Kc","Ac","3d","4d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":[],"phase":"turn","first":1,"turn":2,"counts":[],"turns_taken":1,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true}},"lines":2,"clocks_from":1800692038.0}','playing',NULL,NULL,1800691858.0,NULL);
INSERT INTO "tables" VALUES('sbxdjxo2b2qnpva24zrg2oge',10,1,'{"id":"sbxdjxo2b2qnpva24zrg2oge","game_name":"kabu","series":"sbxdjxo2b2qnpva24zrg2oge","opened_at":1800691858.0,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"version":10,"updated_at":1800691862.5,"stage":"over","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"over","first":1,"turn":1,"counts":[{"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"points":[27,6,28],"caller":1,"failed":false}],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true}},"lines":7,"clocks_from":1800692038.0,"ended_at":1800691862.5}','over',NULL,NULL,1800691862.5,1800691862.5);
INSERT INTO "tables" VALUES('6xq45znkhu5givue4gfsdmwd',6,1,'{"id":"6xq45znkhu5givue4gfsdmwd","game_name":"makao","series":"6xq45znkhu5givue4gfsdmwd","opened_at":1800691863.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","wait":{"line":3,"since":1800691863.5}},{"id":"tg:5000000003","name":"Ann"}],"pace":"no-clock","house_rules":{},"version":6,"updated_at":1800691863.5,"stage":"playing","state":{"rules":{"jokers":true,"mix":false,"fours_add":false,"several":false,"ace_until_met":false,"first_card_saves":false,"kings_cancel":false,"late_makao":false,"false_catch":false,"auto_makao":false,"places":false},"hands":[["9c","7c"],["8c","9d"],["6s","8s"]],"deck":[],"pile":["5h"],"turn":1,"sitting_out":[0,0,0],"named":null,"live":null,"has_drawn":false,"drawn":null,"silent":[],"catches":[],"idle":[0],"finished":[],"turns_taken":1,"over":false},"lines":3,"clocks_from":1800692043.5}','playing',NULL,NULL,1800691863.5,NULL);
INSERT INTO "tables" VALUES('nz762es5xu72qw4vfl4765jm',5,1,'{"id":"nz762es5xu72qw4vfl4765jm","game_name":"oszust","series":"nz762es5xu72qw4vfl4765jm","opened_at":1800691875.5,"players":[{"id":"tg:5000000001","name":"Ann"},{"id":"tg:5000000002","name":"Bożena","control":"overdue","wait":{"line":1,"since":1800691875.5},"think_at":1800692086.5,"timeouts":1},{"id":"tg:5000000003","name":"Ann"}],"pace":"quick","house_rules":{},"version":5,"updated_at":1800692086.5,"stage":"playing","state":{"rules":{"moving_target":false,"podklad":3,"sloppy":false,"moves":120},"hands":[["2c","3c"],["5s"],["4c","6c","7c"]],"top":"5h","turn":1,"pile":[],"retired":[],"moves_made":0,"over":false},"lines":1,"clocks_from":1800692055.5}','playing',NULL,1800692086.5,1800692086.5,NULL);
INSERT INTO "tables" VALUES('cifcvezqlliemitveynmcvr5',9,1,'{"id":"cifcvezqlliemitveynmcvr5","game_name":"kabu","series":"cifcvezqlliemitveynmcvr5","opened_at":1800692086.5,"players":[{"id":"tg:5000000001","name":"Ann","own_moves":2},{"id":"tg:5000000002","name":"Bożena","own_moves":1},{"id":"tg:5000000003","name":"Ann","own_moves":2}],"pace":"no-clock","house_rules":{"rounds":1},"chat":{"id":-1002000000004,"thread":null,"below":0,"redraws":0},"version":9,"updated_at":1800692088.0,"stage":"playing","state":{"rules":{"late_cards":false,"rounds":1,"protect_caller":false,"memory_aid":false},"hands":[["5h","Ks","X","9c"],["5c","Kh","2d","Ad"],["5s","8d","Qc","3s"]],"deck":["2c","3c","4c","7c","8c","Tc","Jc","Kc","Ac","3d","5d","6d","7d","9d","Td","Jd","Qd","Kd","2h","3h","4h","6h","7h","8h","9h","Th","Jh","Qh","Ah","2s","4s","6s","7s","8s","9s","Ts","Js","Qs","As","X"],"pile":["4d","6c"],"phase":"last-throws","first":1,"turn":1,"counts":[],"turns_taken":3,"peeked":[],"ready":[],"drawn":null,"power":null,"looks_taken":0,"looking":[],"remembered":[],"race":{"winner":null,"throws":0,"barred":[],"reached":[],"marked":[]},"call":{"seat":1,"at_risk":true}},"lines":6,"clocks_from":1800692266.5,"timer_ends":1800692091.0}','playing',-1002000000004,1800692091.0,1800692088.0,NULL);
CREATE TABLE updates (
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "updates" VALUES(1,'{"update_id": 1}');
CREATE INDEX ix_tables_stage ON tables (stage);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_tables_unpruned_since ON tables (unpruned_since);
CREATE INDEX ix_results_person_id ON results (person_id);
CREATE INDEX ix_results_series ON results (series);
CREATE INDEX ix_outbox_edit_at ON outbox (edit_at);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_tables_chat ON tables (chat_id, stage);
CREATE INDEX ix_seats_person ON seats (person_id, is_taken);
CREATE INDEX ix_results_chat ON results (chat_id, finished_at);
COMMIT;
