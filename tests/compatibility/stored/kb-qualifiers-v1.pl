% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).

:- encoding(utf8).
:- multifile
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.
:- dynamic
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.
:- discontiguous
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    linked_export/1, linked_pair/2.

kb_export(m,1).

sentence(m1,"The clerk signed the form.").
lft(m1,basic,[n(clerk,x1),ne(profession,x1),v(sign,x2),n(form,x3)]).
lft(m1,semrels,[n(clerk,x1),ne(profession,x1),v(sign,x2),sr(agent,x2,x1),n(form,x3),sr(theme,x2,x3)]).
lft(m1,full,[n(clerk,x1),ne(profession,x1),v(sign,x2),sr(agent,x2,x1),n(form,x3),sr(theme,x2,x3)]).
words(m1,[w('The',the,'-'),w(clerk,clerk,x1),w(signed,sign,x2),w(the,the,'-'),w(form,form,x3),w('.','.','-')]).
frame(m1,1,sign,[arg0([the,clerk]),arg1([the,form])]).
qualifiers(m1,[past(x2),weight(x1,0.99),weight(x2,0.89),weight(x3,0.83)]).
spans(m1,[at(x1,4,9),at(x2,10,16),at(x3,21,25)]).
vocabulary(m1,[n(clerk),v(sign),n(form)]).

sentence(m2,"The clerk did not sign the form.").
lft(m2,basic,[n(clerk,x1),ne(profession,x1),m(not,x2),v(sign,x3),n(form,x4)]).
lft(m2,semrels,[n(clerk,x1),ne(profession,x1),v(sign,x3),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
lft(m2,full,[n(clerk,x1),ne(profession,x1),m(not,x2),v(sign,x3),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
words(m2,[w('The',the,'-'),w(clerk,clerk,x1),w(did,do,'-'),w(not,not,x2),w(sign,sign,x3),w(the,the,'-'),w(form,form,x4),w('.','.','-')]).
frame(m2,1,sign,[arg0([the,clerk]),arg1([the,form])]).
qualifiers(m2,[negation(x3,cue("not",14,17),[x4]),past(x3),weight(x1,0.99),weight(x3,0.89),weight(x4,0.83),absorbed(x2,x3)]).
spans(m2,[at(x1,4,9),at(x2,14,17),at(x3,18,22),at(x4,27,31)]).
vocabulary(m2,[n(clerk),v(sign),n(form)]).

sentence(m3,"The clerk never signed the form.").
lft(m3,basic,[n(clerk,x1),ne(profession,x1),m(never,x2),v(sign,x3),n(form,x4)]).
lft(m3,semrels,[n(clerk,x1),ne(profession,x1),m(never,x2),v(sign,x3),sr(time,x3,x2),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
lft(m3,full,[n(clerk,x1),ne(profession,x1),m(never,x2),v(sign,x3),sr(time,x3,x2),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
words(m3,[w('The',the,'-'),w(clerk,clerk,x1),w(never,never,x2),w(signed,sign,x3),w(the,the,'-'),w(form,form,x4),w('.','.','-')]).
frame(m3,1,sign,[arg0([the,clerk]),arg1([the,form]),argm([never])]).
qualifiers(m3,[force(x3,frequency,always,cue("never",10,15)),negation(x3,cue("never",10,15),[x4]),past(x3),weight(x1,0.99),weight(x3,0.89),weight(x4,0.83),absorbed(x2,x3)]).
spans(m3,[at(x1,4,9),at(x2,10,15),at(x3,16,22),at(x4,27,31)]).
vocabulary(m3,[n(clerk),v(sign),n(form)]).

sentence(m4,"The clerk did not buy a dog.").
lft(m4,basic,[n(clerk,x1),ne(profession,x1),m(not,x2),v(buy,x3),n(dog,x4),ne(animal,x4)]).
lft(m4,semrels,[n(clerk,x1),ne(profession,x1),v(buy,x3),sr(agent,x3,x1),n(dog,x4),ne(animal,x4),sr(theme,x3,x4)]).
lft(m4,full,[n(clerk,x1),ne(profession,x1),m(not,x2),v(buy,x3),sr(agent,x3,x1),n(dog,x4),ne(animal,x4),sr(theme,x3,x4)]).
words(m4,[w('The',the,'-'),w(clerk,clerk,x1),w(did,do,'-'),w(not,not,x2),w(buy,buy,x3),w(a,a,'-'),w(dog,dog,x4),w('.','.','-')]).
frame(m4,1,buy,[arg0([the,clerk]),arg1([a,dog])]).
qualifiers(m4,[negation(x3,cue("not",14,17),[x4]),past(x3),weight(x1,0.99),weight(x3,0.83),weight(x4,0.89),absorbed(x2,x3)]).
spans(m4,[at(x1,4,9),at(x2,14,17),at(x3,18,21),at(x4,24,27)]).
vocabulary(m4,[n(clerk),v(buy),n(dog)]).

sentence(m5,"The clerk did not buy a poodle.").
lft(m5,basic,[n(clerk,x1),ne(profession,x1),m(not,x2),v(buy,x3),n(poodle,x4),ne(animal,x4)]).
lft(m5,semrels,[n(clerk,x1),ne(profession,x1),v(buy,x3),sr(agent,x3,x1),n(poodle,x4),ne(animal,x4),sr(theme,x3,x4)]).
lft(m5,full,[n(clerk,x1),ne(profession,x1),m(not,x2),v(buy,x3),sr(agent,x3,x1),n(poodle,x4),ne(animal,x4),sr(theme,x3,x4)]).
words(m5,[w('The',the,'-'),w(clerk,clerk,x1),w(did,do,'-'),w(not,not,x2),w(buy,buy,x3),w(a,a,'-'),w(poodle,poodle,x4),w('.','.','-')]).
frame(m5,1,buy,[arg0([the,clerk]),arg1([a,poodle])]).
qualifiers(m5,[negation(x3,cue("not",14,17),[x4]),past(x3),weight(x1,0.99),weight(x3,0.83),weight(x4,1.0),absorbed(x2,x3)]).
spans(m5,[at(x1,4,9),at(x2,14,17),at(x3,18,21),at(x4,24,30)]).
vocabulary(m5,[n(clerk),v(buy),n(poodle)]).

sentence(m6,"The clerk failed to sign the form.").
lft(m6,basic,[n(clerk,x1),ne(profession,x1),v(fail,x2),v(sign,x3),n(form,x4)]).
lft(m6,semrels,[n(clerk,x1),ne(profession,x1),v(fail,x2),sr(agent,x2,x1),v(sign,x3),sr(theme,x2,x3),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
lft(m6,full,[n(clerk,x1),ne(profession,x1),v(fail,x2),sr(agent,x2,x1),v(sign,x3),sr(theme,x2,x3),sr(agent,x3,x1),n(form,x4),sr(theme,x3,x4)]).
words(m6,[w('The',the,'-'),w(clerk,clerk,x1),w(failed,fail,x2),w(to,to,'-'),w(sign,sign,x3),w(the,the,'-'),w(form,form,x4),w('.','.','-')]).
frame(m6,1,fail,[arg0([the,clerk]),arg1([the,form])]).
frame(m6,2,sign,[arg0([the,clerk]),arg1([the,form])]).
qualifiers(m6,[role(x3,agent,x1),negation(x3,cue("failed",10,16),[x4]),weight(x1,0.99),weight(x3,0.89),weight(x4,0.83),absorbed(x2,x3)]).
spans(m6,[at(x1,4,9),at(x2,10,16),at(x3,20,24),at(x4,29,33)]).
vocabulary(m6,[n(clerk),v(sign),n(form)]).

sentence(m7,"The pilot must land the plane.").
lft(m7,basic,[n(pilot,x1),ne(profession,x1),v(land,x2),n(plane,x3),ne(vehicle,x3)]).
lft(m7,semrels,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
lft(m7,full,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
words(m7,[w('The',the,'-'),w(pilot,pilot,x1),w(must,must,'-'),w(land,land,x2),w(the,the,'-'),w(plane,plane,x3),w('.','.','-')]).
frame(m7,1,land,[arg0([the,pilot]),arg1([the,plane])]).
qualifiers(m7,[force(x2,modal,necessary,cue("must",10,14)),weight(x1,0.97),weight(x2,0.86),weight(x3,0.95)]).
spans(m7,[at(x1,4,9),at(x2,15,19),at(x3,24,29)]).
vocabulary(m7,[n(pilot),v(land),n(plane)]).

sentence(m8,"The pilot may land the plane.").
lft(m8,basic,[n(pilot,x1),ne(profession,x1),v(land,x2),n(plane,x3),ne(vehicle,x3)]).
lft(m8,semrels,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
lft(m8,full,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
words(m8,[w('The',the,'-'),w(pilot,pilot,x1),w(may,may,'-'),w(land,land,x2),w(the,the,'-'),w(plane,plane,x3),w('.','.','-')]).
frame(m8,1,land,[arg0([the,pilot]),arg1([the,plane])]).
qualifiers(m8,[force(x2,modal,possible,cue("may",10,13)),weight(x1,0.97),weight(x2,0.86),weight(x3,0.95)]).
spans(m8,[at(x1,4,9),at(x2,14,18),at(x3,23,28)]).
vocabulary(m8,[n(pilot),v(land),n(plane)]).

sentence(m9,"The pilot must not land the plane.").
lft(m9,basic,[n(pilot,x1),ne(profession,x1),m(not,x2),v(land,x3),n(plane,x4),ne(vehicle,x4)]).
lft(m9,semrels,[n(pilot,x1),ne(profession,x1),v(land,x3),sr(agent,x3,x1),n(plane,x4),ne(vehicle,x4),sr(theme,x3,x4)]).
lft(m9,full,[n(pilot,x1),ne(profession,x1),m(not,x2),v(land,x3),sr(agent,x3,x1),n(plane,x4),ne(vehicle,x4),sr(theme,x3,x4)]).
words(m9,[w('The',the,'-'),w(pilot,pilot,x1),w(must,must,'-'),w(not,not,x2),w(land,land,x3),w(the,the,'-'),w(plane,plane,x4),w('.','.','-')]).
frame(m9,1,land,[arg0([the,pilot]),arg1([the,plane])]).
qualifiers(m9,[force(x3,modal,necessary,cue("must",10,14)),negation(x3,cue("not",15,18),[x4]),weight(x1,0.97),weight(x3,0.86),weight(x4,0.95),absorbed(x2,x3)]).
spans(m9,[at(x1,4,9),at(x2,15,18),at(x3,19,23),at(x4,28,33)]).
vocabulary(m9,[n(pilot),v(land),n(plane)]).

sentence(m10,"The pilot landed the plane.").
lft(m10,basic,[n(pilot,x1),ne(profession,x1),v(land,x2),n(plane,x3),ne(vehicle,x3)]).
lft(m10,semrels,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
lft(m10,full,[n(pilot,x1),ne(profession,x1),v(land,x2),sr(agent,x2,x1),n(plane,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
words(m10,[w('The',the,'-'),w(pilot,pilot,x1),w(landed,land,x2),w(the,the,'-'),w(plane,plane,x3),w('.','.','-')]).
frame(m10,1,land,[arg0([the,pilot]),arg1([the,plane])]).
qualifiers(m10,[past(x2),weight(x1,0.97),weight(x2,0.86),weight(x3,0.95)]).
spans(m10,[at(x1,4,9),at(x2,10,16),at(x3,21,26)]).
vocabulary(m10,[n(pilot),v(land),n(plane)]).

sentence(m11,"Every dog barked.").
lft(m11,basic,[n(dog,x1),ne(animal,x1),v(bark,x2)]).
lft(m11,semrels,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m11,full,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m11,[w('Every',every,'-'),w(dog,dog,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m11,1,bark,[arg0([every,dog])]).
qualifiers(m11,[force(x1,quantifier,all,cue("Every",0,5)),downward(x1,[x1]),intransitive(x2),past(x2),weight(x1,0.89),weight(x2,0.99)]).
spans(m11,[at(x1,6,9),at(x2,10,16)]).
vocabulary(m11,[n(dog),v(bark)]).

sentence(m12,"Every poodle barked.").
lft(m12,basic,[n(poodle,x1),ne(animal,x1),v(bark,x2)]).
lft(m12,semrels,[n(poodle,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m12,full,[n(poodle,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m12,[w('Every',every,'-'),w(poodle,poodle,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m12,1,bark,[arg0([every,poodle])]).
qualifiers(m12,[force(x1,quantifier,all,cue("Every",0,5)),downward(x1,[x1]),intransitive(x2),past(x2),weight(x1,1.0),weight(x2,0.99)]).
spans(m12,[at(x1,6,12),at(x2,13,19)]).
vocabulary(m12,[n(poodle),v(bark)]).

sentence(m13,"Some poodles barked.").
lft(m13,basic,[n(poodle,x1),ne(animal,x1),v(bark,x2)]).
lft(m13,semrels,[n(poodle,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m13,full,[n(poodle,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m13,[w('Some',some,'-'),w(poodles,poodle,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m13,1,bark,[arg0([some,poodles])]).
qualifiers(m13,[force(x1,quantifier,some,cue("Some",0,4)),intransitive(x2),past(x2),weight(x1,1.0),weight(x2,0.99)]).
spans(m13,[at(x1,5,12),at(x2,13,19)]).
vocabulary(m13,[n(poodle),v(bark)]).

sentence(m14,"Some dogs barked.").
lft(m14,basic,[n(dog,x1),ne(animal,x1),v(bark,x2)]).
lft(m14,semrels,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m14,full,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m14,[w('Some',some,'-'),w(dogs,dog,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m14,1,bark,[arg0([some,dogs])]).
qualifiers(m14,[force(x1,quantifier,some,cue("Some",0,4)),intransitive(x2),past(x2),weight(x1,0.89),weight(x2,0.99)]).
spans(m14,[at(x1,5,9),at(x2,10,16)]).
vocabulary(m14,[n(dog),v(bark)]).

sentence(m15,"No dogs barked.").
lft(m15,basic,[n(dog,x1),ne(animal,x1),v(bark,x2)]).
lft(m15,semrels,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m15,full,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m15,[w('No',no,'-'),w(dogs,dog,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m15,1,bark,[arg0([no,dogs])]).
qualifiers(m15,[negation(x2,cue("No",0,2),[x1]),force(x1,quantifier,all,cue("No",0,2)),intransitive(x2),past(x2),weight(x1,0.89),weight(x2,0.99)]).
spans(m15,[at(x1,3,7),at(x2,8,14)]).
vocabulary(m15,[n(dog),v(bark)]).

sentence(m16,"All dogs barked.").
lft(m16,basic,[n(dog,x1),ne(animal,x1),v(bark,x2)]).
lft(m16,semrels,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
lft(m16,full,[n(dog,x1),ne(animal,x1),v(bark,x2),sr(agent,x2,x1)]).
words(m16,[w('All',all,'-'),w(dogs,dog,x1),w(barked,bark,x2),w('.','.','-')]).
frame(m16,1,bark,[arg0([all,dogs])]).
qualifiers(m16,[force(x1,quantifier,all,cue("All",0,3)),downward(x1,[x1]),intransitive(x2),past(x2),weight(x1,0.89),weight(x2,0.99)]).
spans(m16,[at(x1,4,8),at(x2,9,15)]).
vocabulary(m16,[n(dog),v(bark)]).

sentence(m17,"If the alarm rings, the gate closes.").
lft(m17,basic,[n(alarm,x1),v(ring,x2),n(gate,x3),v(close,x4)]).
lft(m17,semrels,[n(alarm,x1),v(ring,x2),sr(agent,x2,x1),n(gate,x3),v(close,x4),sr(theme,x4,x3),sr(association,x4,x2)]).
lft(m17,full,[n(alarm,x1),v(ring,x2),sr(agent,x2,x1),n(gate,x3),v(close,x4),sr(theme,x4,x3),sr(association,x4,x2)]).
words(m17,[w('If',if,'-'),w(the,the,'-'),w(alarm,alarm,x1),w(rings,ring,x2),w(',',',','-'),w(the,the,'-'),w(gate,gate,x3),w(closes,close,x4),w('.','.','-')]).
frame(m17,1,ring,[arg0([the,alarm])]).
frame(m17,2,close,[arg1([the,gate]),argm([the,alarm])]).
qualifiers(m17,[downward(x2,[x2,x1]),unasserted(x2,condition),unasserted(x4,consequence),intransitive(x2),intransitive(x4),weight(x1,0.98),weight(x2,0.94),weight(x3,0.97),weight(x4,0.81)]).
spans(m17,[at(x1,7,12),at(x2,13,18),at(x3,24,28),at(x4,29,35)]).
vocabulary(m17,[n(alarm),v(ring),n(gate),v(close)]).

sentence(m18,"The gate closes.").
lft(m18,basic,[n(gate,x1),v(close,x2)]).
lft(m18,semrels,[n(gate,x1),v(close,x2),sr(theme,x2,x1)]).
lft(m18,full,[n(gate,x1),v(close,x2),sr(theme,x2,x1)]).
words(m18,[w('The',the,'-'),w(gate,gate,x1),w(closes,close,x2),w('.','.','-')]).
frame(m18,1,close,[arg1([the,gate])]).
qualifiers(m18,[intransitive(x2),weight(x1,0.97),weight(x2,0.81)]).
spans(m18,[at(x1,4,8),at(x2,9,15)]).
vocabulary(m18,[n(gate),v(close)]).

sentence(m19,"If the gate closes, the alarm rings.").
lft(m19,basic,[n(gate,x1),v(close,x2),n(alarm,x3),v(ring,x4)]).
lft(m19,semrels,[n(gate,x1),v(close,x2),sr(theme,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
lft(m19,full,[n(gate,x1),v(close,x2),sr(theme,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
words(m19,[w('If',if,'-'),w(the,the,'-'),w(gate,gate,x1),w(closes,close,x2),w(',',',','-'),w(the,the,'-'),w(alarm,alarm,x3),w(rings,ring,x4),w('.','.','-')]).
frame(m19,1,close,[arg1([the,gate])]).
frame(m19,2,ring,[arg0([the,alarm]),argm([the,gate])]).
qualifiers(m19,[downward(x2,[x2,x1]),unasserted(x2,condition),unasserted(x4,consequence),intransitive(x2),intransitive(x4),weight(x1,0.97),weight(x2,0.81),weight(x3,0.98),weight(x4,0.94)]).
spans(m19,[at(x1,7,11),at(x2,12,18),at(x3,24,29),at(x4,30,35)]).
vocabulary(m19,[n(gate),v(close),n(alarm),v(ring)]).
doubt(m19,"doubtful parse: \"rings\" is read as a verb").

sentence(m20,"The gate closes if the alarm rings.").
lft(m20,basic,[n(gate,x1),v(close,x2),n(alarm,x3),v(ring,x4)]).
lft(m20,semrels,[n(gate,x1),v(close,x2),sr(theme,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x2,x4)]).
lft(m20,full,[n(gate,x1),v(close,x2),sr(theme,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x2,x4)]).
words(m20,[w('The',the,'-'),w(gate,gate,x1),w(closes,close,x2),w(if,if,'-'),w(the,the,'-'),w(alarm,alarm,x3),w(rings,ring,x4),w('.','.','-')]).
frame(m20,1,close,[arg1([the,gate]),argm([the,alarm])]).
frame(m20,2,ring,[arg0([the,alarm])]).
qualifiers(m20,[downward(x4,[x4,x3]),unasserted(x4,condition),unasserted(x2,consequence),intransitive(x2),intransitive(x4),weight(x1,0.97),weight(x2,0.81),weight(x3,0.98),weight(x4,0.94)]).
spans(m20,[at(x1,4,8),at(x2,9,15),at(x3,23,28),at(x4,29,34)]).
vocabulary(m20,[n(gate),v(close),n(alarm),v(ring)]).

sentence(m21,"The rope is 2 metres long.").
lft(m21,basic,[n(rope,x1),ne(number,x2),n(metre,x3),m(long,x4)]).
lft(m21,semrels,[n(rope,x1),o('2',x2),ne(number,x2),n(metre,x3),sr(quantification,x3,x2),m(long,x4),sr(quantification,x4,x3),sr(value,x1,x4)]).
lft(m21,full,[n(rope,x1),o('2',x2),ne(number,x2),n(metre,x3),sr(quantification,x3,x2),m(long,x4),sr(quantification,x4,x3),sr(value,x1,x4)]).
words(m21,[w('The',the,'-'),w(rope,rope,x1),w(is,be,'-'),w('2','2',x2),w(metres,metre,x3),w(long,long,x4),w('.','.','-')]).
frame(m21,1,be,[arg1([the,rope]),arg2(['2',metres])]).
qualifiers(m21,[value(x3,quantity(exactly(2),unit(length,1)),"2 metres"),weight(x1,0.99),weight(x4,0.61),absorbed(x2,x3)]).
spans(m21,[at(x1,4,8),at(x2,12,13),at(x3,12,20),at(x4,21,25)]).
vocabulary(m21,[n(rope),m(long)]).

sentence(m22,"The rope is 200 centimetres long.").
lft(m22,basic,[n(rope,x1),ne(number,x2),n(centimetre,x3),ne(quantity,x3),m(long,x4)]).
lft(m22,semrels,[n(rope,x1),o('200',x2),ne(number,x2),n(centimetre,x3),ne(quantity,x3),sr(quantification,x3,x2),m(long,x4),sr(quantification,x4,x3),sr(value,x1,x4)]).
lft(m22,full,[n(rope,x1),o('200',x2),ne(number,x2),n(centimetre,x3),ne(quantity,x3),sr(quantification,x3,x2),m(long,x4),sr(quantification,x4,x3),sr(value,x1,x4)]).
words(m22,[w('The',the,'-'),w(rope,rope,x1),w(is,be,'-'),w('200','200',x2),w(centimetres,centimetre,x3),w(long,long,x4),w('.','.','-')]).
frame(m22,1,be,[arg1([the,rope]),arg2(['200',centimetres])]).
qualifiers(m22,[value(x3,quantity(exactly(200),unit(length,rdiv(1,100))),"200 centimetres"),weight(x1,0.99),weight(x4,0.61),absorbed(x2,x3)]).
spans(m22,[at(x1,4,8),at(x2,12,15),at(x3,12,27),at(x4,28,32)]).
vocabulary(m22,[n(rope),m(long)]).

sentence(m23,"The shop sold 40 cakes.").
lft(m23,basic,[n(shop,x1),v(sell,x2),ne(number,x3),n(cake,x4)]).
lft(m23,semrels,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),o('40',x3),ne(number,x3),n(cake,x4),sr(quantification,x4,x3),sr(theme,x2,x4)]).
lft(m23,full,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),o('40',x3),ne(number,x3),n(cake,x4),sr(quantification,x4,x3),sr(theme,x2,x4)]).
words(m23,[w('The',the,'-'),w(shop,shop,x1),w(sold,sell,x2),w('40','40',x3),w(cakes,cake,x4),w('.','.','-')]).
frame(m23,1,sell,[arg0([the,shop]),arg1(['40',cakes])]).
qualifiers(m23,[value(x3,quantity(exactly(40),unit(number,1)),"40"),past(x2),weight(x1,0.93),weight(x2,0.91),weight(x4,0.97)]).
spans(m23,[at(x1,4,8),at(x2,9,13),at(x3,14,16),at(x4,17,22)]).
vocabulary(m23,[n(shop),v(sell),n(cake)]).

sentence(m24,"The shop sold 14 cakes.").
lft(m24,basic,[n(shop,x1),v(sell,x2),ne(number,x3),n(cake,x4)]).
lft(m24,semrels,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),o('14',x3),ne(number,x3),n(cake,x4),sr(quantification,x4,x3),sr(theme,x2,x4)]).
lft(m24,full,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),o('14',x3),ne(number,x3),n(cake,x4),sr(quantification,x4,x3),sr(theme,x2,x4)]).
words(m24,[w('The',the,'-'),w(shop,shop,x1),w(sold,sell,x2),w('14','14',x3),w(cakes,cake,x4),w('.','.','-')]).
frame(m24,1,sell,[arg0([the,shop]),arg1(['14',cakes])]).
qualifiers(m24,[value(x3,quantity(exactly(14),unit(number,1)),"14"),past(x2),weight(x1,0.93),weight(x2,0.91),weight(x4,0.97)]).
spans(m24,[at(x1,4,8),at(x2,9,13),at(x3,14,16),at(x4,17,22)]).
vocabulary(m24,[n(shop),v(sell),n(cake)]).

sentence(m25,"The shop sold more than 30 cakes.").
lft(m25,basic,[n(shop,x1),v(sell,x2),m(more,x3),ne(number,x4),n(cake,x5)]).
lft(m25,semrels,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),m(more,x3),o('30',x4),ne(number,x4),sr(quantification,x4,x3),n(cake,x5),sr(quantification,x5,x4),sr(theme,x2,x5)]).
lft(m25,full,[n(shop,x1),v(sell,x2),sr(agent,x2,x1),m(more,x3),o('30',x4),ne(number,x4),sr(quantification,x4,x3),n(cake,x5),sr(quantification,x5,x4),sr(theme,x2,x5)]).
words(m25,[w('The',the,'-'),w(shop,shop,x1),w(sold,sell,x2),w(more,more,x3),w(than,than,'-'),w('30','30',x4),w(cakes,cake,x5),w('.','.','-')]).
frame(m25,1,sell,[arg0([the,shop]),arg1([more,than,'30',cakes])]).
qualifiers(m25,[value(x4,quantity(more_than(30),unit(number,1)),"more than 30"),past(x2),weight(x1,0.93),weight(x2,0.91),weight(x5,0.97),absorbed(x3,x4)]).
spans(m25,[at(x1,4,8),at(x2,9,13),at(x3,14,18),at(x4,14,26),at(x5,27,32)]).
vocabulary(m25,[n(shop),v(sell),n(cake)]).

sentence(m26,"The bridge opened on 3 May 2019.").
lft(m26,basic,[n(bridge,x1),v(open,x2),ne(date,x3),n(may,x4),ne(date,x4),ne(date,x5)]).
lft(m26,semrels,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('3',x3),ne(date,x3),n(may,x4),ne(date,x4),sr(value,x4,x3),sr(time,x2,x4),o('2019',x5),ne(date,x5),sr(value,x4,x5)]).
lft(m26,full,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('3',x3),ne(date,x3),n(may,x4),ne(date,x4),sr(value,x4,x3),sr(time,x2,x4),o('2019',x5),ne(date,x5),sr(value,x4,x5)]).
words(m26,[w('The',the,'-'),w(bridge,bridge,x1),w(opened,open,x2),w(on,on,'-'),w('3','3',x3),w('May',may,x4),w('2019','2019',x5),w('.','.','-')]).
frame(m26,1,open,[arg1([the,bridge]),argm(['3',may,'2019'])]).
qualifiers(m26,[value(x4,date(exactly([day(3),month(5),year(2019)])),"3 May 2019"),preposition(x4,cue(on,18,20)),intransitive(x2),past(x2),weight(x1,0.94),weight(x2,0.77),absorbed(x3,x4),absorbed(x5,x4)]).
spans(m26,[at(x1,4,10),at(x2,11,17),at(x3,21,22),at(x4,21,31),at(x5,27,31)]).
vocabulary(m26,[n(bridge),v(open)]).

sentence(m27,"The bridge opened in 2019.").
lft(m27,basic,[n(bridge,x1),v(open,x2),ne(date,x3)]).
lft(m27,semrels,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('2019',x3),ne(date,x3),sr(time,x2,x3)]).
lft(m27,full,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('2019',x3),ne(date,x3),sr(time,x2,x3)]).
words(m27,[w('The',the,'-'),w(bridge,bridge,x1),w(opened,open,x2),w(in,in,'-'),w('2019','2019',x3),w('.','.','-')]).
frame(m27,1,open,[arg1([the,bridge]),argm(['2019'])]).
qualifiers(m27,[value(x3,date(exactly([year(2019)])),"2019"),preposition(x3,cue(in,18,20)),intransitive(x2),past(x2),weight(x1,0.94),weight(x2,0.77)]).
spans(m27,[at(x1,4,10),at(x2,11,17),at(x3,21,25)]).
vocabulary(m27,[n(bridge),v(open)]).

sentence(m28,"The bridge opened in 2021.").
lft(m28,basic,[n(bridge,x1),v(open,x2),ne(date,x3)]).
lft(m28,semrels,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('2021',x3),ne(date,x3),sr(time,x2,x3)]).
lft(m28,full,[n(bridge,x1),v(open,x2),sr(theme,x2,x1),o('2021',x3),ne(date,x3),sr(time,x2,x3)]).
words(m28,[w('The',the,'-'),w(bridge,bridge,x1),w(opened,open,x2),w(in,in,'-'),w('2021','2021',x3),w('.','.','-')]).
frame(m28,1,open,[arg1([the,bridge]),argm(['2021'])]).
qualifiers(m28,[value(x3,date(exactly([year(2021)])),"2021"),preposition(x3,cue(in,18,20)),intransitive(x2),past(x2),weight(x1,0.94),weight(x2,0.77)]).
spans(m28,[at(x1,4,10),at(x2,11,17),at(x3,21,25)]).
vocabulary(m28,[n(bridge),v(open)]).

sentence(m29,"Maria was born in Lisbon.").
lft(m29,basic,[n(maria,x1),ne(person,x1),v(bear,x2),n(lisbon,x3),ne(city,x3)]).
lft(m29,semrels,[n(maria,x1),ne(person,x1),v(bear,x2),sr(theme,x2,x1),n(lisbon,x3),ne(city,x3),sr(location,x2,x3)]).
lft(m29,full,[n(maria,x1),ne(person,x1),v(bear,x2),sr(theme,x2,x1),n(lisbon,x3),ne(city,x3),sr(location,x2,x3)]).
words(m29,[w('Maria',maria,x1),w(was,be,'-'),w(born,bear,x2),w(in,in,'-'),w('Lisbon',lisbon,x3),w('.','.','-')]).
frame(m29,1,bear,[arg1([maria]),argm([lisbon])]).
qualifiers(m29,[preposition(x3,cue(in,15,17)),name(x1,cue("Maria",0,5)),name(x3,cue("Lisbon",18,24)),past(x2),passive(x2),weight(x2,0.95)]).
spans(m29,[at(x1,0,5),at(x2,10,14),at(x3,18,24)]).
vocabulary(m29,[n(maria),v(bear),n(lisbon)]).

sentence(m30,"Maria was born in Oslo.").
lft(m30,basic,[n(maria,x1),ne(person,x1),v(bear,x2),n(oslo,x3),ne(city,x3)]).
lft(m30,semrels,[n(maria,x1),ne(person,x1),v(bear,x2),sr(theme,x2,x1),n(oslo,x3),ne(city,x3),sr(location,x2,x3)]).
lft(m30,full,[n(maria,x1),ne(person,x1),v(bear,x2),sr(theme,x2,x1),n(oslo,x3),ne(city,x3),sr(location,x2,x3)]).
words(m30,[w('Maria',maria,x1),w(was,be,'-'),w(born,bear,x2),w(in,in,'-'),w('Oslo',oslo,x3),w('.','.','-')]).
frame(m30,1,bear,[arg1([maria]),argm([oslo])]).
qualifiers(m30,[preposition(x3,cue(in,15,17)),name(x1,cue("Maria",0,5)),name(x3,cue("Oslo",18,22)),past(x2),passive(x2),weight(x2,0.95)]).
spans(m30,[at(x1,0,5),at(x2,10,14),at(x3,18,22)]).
vocabulary(m30,[n(maria),v(bear),n(oslo)]).

sentence(m31,"Maria thanked Peter.").
lft(m31,basic,[n(maria,x1),ne(person,x1),v(thank,x2),n(peter,x3),ne(person,x3)]).
lft(m31,semrels,[n(maria,x1),ne(person,x1),v(thank,x2),sr(agent,x2,x1),n(peter,x3),ne(person,x3),sr(theme,x2,x3)]).
lft(m31,full,[n(maria,x1),ne(person,x1),v(thank,x2),sr(agent,x2,x1),n(peter,x3),ne(person,x3),sr(theme,x2,x3)]).
words(m31,[w('Maria',maria,x1),w(thanked,thank,x2),w('Peter',peter,x3),w('.','.','-')]).
frame(m31,1,thank,[arg0([maria]),arg1([peter])]).
qualifiers(m31,[name(x1,cue("Maria",0,5)),name(x3,cue("Peter",14,19)),past(x2),weight(x2,0.77)]).
spans(m31,[at(x1,0,5),at(x2,6,13),at(x3,14,19)]).
vocabulary(m31,[n(maria),v(thank),n(peter)]).

sentence(m32,"Peter was thanked by Maria.").
lft(m32,basic,[n(peter,x1),ne(person,x1),v(thank,x2),n(maria,x3),ne(person,x3)]).
lft(m32,semrels,[n(peter,x1),ne(person,x1),v(thank,x2),sr(theme,x2,x1),n(maria,x3),ne(person,x3),sr(agent,x2,x3)]).
lft(m32,full,[n(peter,x1),ne(person,x1),v(thank,x2),sr(theme,x2,x1),n(maria,x3),ne(person,x3),sr(agent,x2,x3)]).
words(m32,[w('Peter',peter,x1),w(was,be,'-'),w(thanked,thank,x2),w(by,by,'-'),w('Maria',maria,x3),w('.','.','-')]).
frame(m32,1,thank,[arg0([maria]),arg1([peter])]).
qualifiers(m32,[name(x1,cue("Peter",0,5)),name(x3,cue("Maria",21,26)),past(x2),passive(x2),weight(x2,0.77)]).
spans(m32,[at(x1,0,5),at(x2,10,17),at(x3,21,26)]).
vocabulary(m32,[n(peter),v(thank),n(maria)]).

sentence(m33,"Peter thanked Maria.").
lft(m33,basic,[n(peter,x1),ne(person,x1),v(thank,x2),n(maria,x3),ne(person,x3)]).
lft(m33,semrels,[n(peter,x1),ne(person,x1),v(thank,x2),sr(agent,x2,x1),n(maria,x3),ne(person,x3),sr(theme,x2,x3)]).
lft(m33,full,[n(peter,x1),ne(person,x1),v(thank,x2),sr(agent,x2,x1),n(maria,x3),ne(person,x3),sr(theme,x2,x3)]).
words(m33,[w('Peter',peter,x1),w(thanked,thank,x2),w('Maria',maria,x3),w('.','.','-')]).
frame(m33,1,thank,[arg0([peter]),arg1([maria])]).
qualifiers(m33,[name(x1,cue("Peter",0,5)),name(x3,cue("Maria",14,19)),past(x2),weight(x2,0.77)]).
spans(m33,[at(x1,0,5),at(x2,6,13),at(x3,14,19)]).
vocabulary(m33,[n(peter),v(thank),n(maria)]).

sentence(m34,"The RCD tripped.").
lft(m34,basic,[n(rcd,x1),ne(name,x1),v(trip,x2)]).
lft(m34,semrels,[n(rcd,x1),ne(name,x1),v(trip,x2),sr(agent,x2,x1)]).
lft(m34,full,[n(rcd,x1),ne(name,x1),v(trip,x2),sr(agent,x2,x1)]).
words(m34,[w('The',the,'-'),w('RCD',rcd,x1),w(tripped,trip,x2),w('.','.','-')]).
frame(m34,1,trip,[arg0([the,rcd])]).
qualifiers(m34,[name(x1,cue("RCD",4,7)),intransitive(x2),past(x2),weight(x2,0.93)]).
spans(m34,[at(x1,4,7),at(x2,8,15)]).
vocabulary(m34,[n(rcd),v(trip)]).

sentence(m35,"The safety switch tripped.").
lft(m35,basic,[n(safety,x1),n(switch,x2),v(trip,x3)]).
lft(m35,semrels,[n(safety,x1),n(switch,x2),sr(association,x2,x1),v(trip,x3),sr(agent,x3,x2)]).
lft(m35,full,[n(safety,x1),n(switch,x2),sr(association,x2,x1),v(trip,x3),sr(agent,x3,x2)]).
words(m35,[w('The',the,'-'),w(safety,safety,x1),w(switch,switch,x2),w(tripped,trip,x3),w('.','.','-')]).
frame(m35,1,trip,[arg0([the,safety,switch])]).
qualifiers(m35,[intransitive(x3),past(x3),weight(x1,0.91),weight(x2,0.96),weight(x3,0.93)]).
spans(m35,[at(x1,4,10),at(x2,11,17),at(x3,18,25)]).
vocabulary(m35,[n(safety),n(switch),v(trip)]).

% Pairs, with their gold scores
pair(m1,m2,none).
pair(m3,m2,none).
pair(m4,m5,none).
pair(m6,m1,none).
pair(m7,m8,none).
pair(m7,m9,none).
pair(m8,m10,none).
pair(m11,m12,none).
pair(m13,m14,none).
pair(m15,m14,none).
pair(m14,m16,none).
pair(m17,m18,none).
pair(m17,m19,none).
pair(m17,m20,none).
pair(m21,m22,none).
pair(m23,m24,none).
pair(m23,m25,none).
pair(m26,m27,none).
pair(m27,m28,none).
pair(m29,m30,none).
pair(m31,m32,none).
pair(m31,m33,none).
pair(m34,m35,none).

% Lexical chains between the words above
chain(n,dog,poodle,[hyponym]).
chain(n,poodle,dog,[hypernym]).

% What each word is a kind of, for proves/2
broader(m,long,[]).
broader(m,more,[more_than,to_a_greater_extent]).
broader(m,never,['ne\'er']).
broader(m,not,[non]).
broader(n,alarm,[dismay,consternation,fear,fearfulness,fright,emotion,feeling,state,attribute,abstraction,abstract_entity,entity]).
broader(n,bridge,[span,structure,construction,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,cake,[bar,block,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,centimetre,[centimeter,cm,metric_linear_unit,linear_unit,linear_measure,metric_unit,metric,unit_of_measurement,unit,definite_quantity,measure,quantity,amount,abstraction,abstract_entity,entity]).
broader(n,clerk,[employee,worker,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,dog,[domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,form,[word_form,signifier,descriptor,word,language_unit,linguistic_unit,part,portion,component_part,component,constituent,relation,abstraction,abstract_entity,entity]).
broader(n,gate,[movable_barrier,barrier,obstruction,obstructor,obstructer,impediment,impedimenta,structure,construction,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,lisbon,[lisboa,capital_of_portugal,national_capital,port,capital,city,metropolis,urban_center,geographic_point,geographical_point,seat,municipality,point,center,centre,middle,heart,eye,urban_area,populated_area,administrative_district,administrative_division,territorial_division,location,area,country,geographical_area,geographic_area,geographical_region,geographic_region,district,territory,territorial_dominion,dominion,object,physical_object,region,physical_entity,entity]).
broader(n,maria,[mare,region,part,location,object,physical_object,physical_entity,entity]).
broader(n,may,[gregorian_calendar_month,calendar_month,month,time_period,period_of_time,period,fundamental_quantity,fundamental_measure,measure,quantity,amount,abstraction,abstract_entity,entity]).
broader(n,metre,[meter,m,metric_linear_unit,linear_unit,linear_measure,metric_unit,metric,unit_of_measurement,unit,definite_quantity,measure,quantity,amount,abstraction,abstract_entity,entity]).
broader(n,oslo,[christiania,capital_of_norway,national_capital,port,capital,city,metropolis,urban_center,geographic_point,geographical_point,seat,municipality,point,center,centre,middle,heart,eye,urban_area,populated_area,administrative_district,administrative_division,territorial_division,location,area,country,geographical_area,geographic_area,geographical_region,geographic_region,district,territory,territorial_dominion,dominion,object,physical_object,region,physical_entity,entity]).
broader(n,peter,[simon_peter,saint_peter,'st._peter',saint_peter_the_apostle,'st._peter_the_apostle',apostle,saint,christian,disciple,adherent,deity,divinity,god,immortal,religious_person,follower,spiritual_being,supernatural_being,person,individual,someone,somebody,mortal,soul,belief,organism,being,causal_agent,cause,causal_agency,content,cognitive_content,mental_object,living_thing,animate_thing,physical_entity,cognition,knowledge,noesis,whole,unit,entity,psychological_feature,object,physical_object,abstraction,abstract_entity]).
broader(n,pilot,[airplane_pilot,aviator,aeronaut,airman,flier,flyer,skilled_worker,trained_worker,skilled_workman,worker,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,plane,[airplane,aeroplane,'heavier-than-air_craft',aircraft,craft,vehicle,conveyance,transport,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,poodle,[poodle_dog,dog,domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,rcd,[]).
broader(n,rope,[line,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,safety,[condition,status,state,attribute,abstraction,abstract_entity,entity]).
broader(n,shop,[store,mercantile_establishment,retail_store,sales_outlet,outlet,place_of_business,business_establishment,establishment,structure,construction,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,switch,[electric_switch,electrical_switch,control,controller,mechanism,device,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(v,bark,[talk,speak,utter,mouth,verbalize,verbalise,communicate,intercommunicate,interact,act,move]).
broader(v,bear,[have,feature]).
broader(v,buy,[purchase,get,acquire]).
broader(v,close,[shut]).
broader(v,fail,[neglect]).
broader(v,land,[set_down,arrive,get,come]).
broader(v,open,[open_up]).
broader(v,ring,[peal,sound,go,cause_to_be_perceived]).
broader(v,sell,[exchange,change,interchange,transfer]).
broader(v,sign,[subscribe,write,communicate,intercommunicate,interact,act,move]).
broader(v,thank,[give_thanks,convey,impart,leave,give,pass_on,tell,inform,communicate,intercommunicate,interact,act,move]).
broader(v,trip,[stumble,move]).

% Axioms for the graded proof
linked_export(m).
word_axiom(long,close,axiom(m(long),v(close),link(similar,vector,0.26))).
word_axiom(alarm,safety,axiom(n(alarm),n(safety),link(similar,vector,0.33))).
word_axiom(bridge,gate,axiom(n(bridge),n(gate),link(similar,vector,0.3))).
word_axiom(bridge,rope,axiom(n(bridge),n(rope),link(similar,vector,0.39))).
word_axiom(bridge,switch,axiom(n(bridge),n(switch),link(similar,vector,0.27))).
word_axiom(bridge,land,axiom(n(bridge),v(land),link(similar,vector,0.2))).
word_axiom(bridge,ring,axiom(n(bridge),v(ring),link(similar,vector,0.2))).
word_axiom(cake,plane,axiom(n(cake),n(plane),link(similar,vector,0.21))).
word_axiom(clerk,shop,axiom(n(clerk),n(shop),link(similar,vector,0.38))).
word_axiom(dog,poodle,axiom(n(dog),n(poodle),link(wider,hypernym,0.74))).
word_axiom(dog,bark,axiom(n(dog),v(bark),link(similar,vector,0.35))).
word_axiom(dog,bear,axiom(n(dog),v(bear),link(similar,vector,0.28))).
word_axiom(form,plane,axiom(n(form),n(plane),link(similar,further_sense,0.5))).
word_axiom(form,ring,axiom(n(form),v(ring),link(similar,vector,0.23))).
word_axiom(form,sign,axiom(n(form),v(sign),link(similar,vector,0.29))).
word_axiom(gate,rope,axiom(n(gate),n(rope),link(similar,vector,0.22))).
word_axiom(lisbon,oslo,axiom(n(lisbon),n(oslo),link(similar,vector,0.46))).
word_axiom(pilot,plane,axiom(n(pilot),n(plane),link(similar,vector,0.48))).
word_axiom(plane,land,axiom(n(plane),v(land),link(similar,vector,0.24))).
word_axiom(poodle,rope,axiom(n(poodle),n(rope),link(similar,vector,0.22))).
word_axiom(poodle,bark,axiom(n(poodle),v(bark),link(similar,vector,0.25))).
word_axiom(poodle,bear,axiom(n(poodle),v(bear),link(similar,vector,0.24))).
word_axiom(rope,bark,axiom(n(rope),v(bark),link(similar,vector,0.23))).
word_axiom(shop,buy,axiom(n(shop),v(buy),link(similar,vector,0.44))).
word_axiom(shop,sell,axiom(n(shop),v(sell),link(similar,vector,0.3))).
word_axiom(switch,open,axiom(n(switch),v(open),link(similar,vector,0.22))).
word_axiom(buy,sell,axiom(v(buy),v(sell),link(contrary,antonym,0.52))).
word_axiom(close,open,axiom(v(close),v(open),link(contrary,antonym,0.51))).
word_axiom(land,trip,axiom(v(land),v(trip),link(similar,vector,0.23))).
word_axiom(sell,sign,axiom(v(sell),v(sign),link(similar,vector,0.21))).
word_axiom(sign,thank,axiom(v(sign),v(thank),link(similar,vector,0.23))).

% Glossary and rules
kb_knowledge(glossary(synonym,term([rcd],capitals),term([safety,switch],any),'terms.csv',2)).
