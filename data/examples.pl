% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).

:- encoding(utf8).
:- multifile
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2, statement/3, statement_context/3,
    party_name/3, duty/5, duty_place/3, event/5, event_role/4, event_condition/3, asked/1.
:- dynamic
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2, statement/3, statement_context/3,
    party_name/3, duty/5, duty_place/3, event/5, event_role/4, event_condition/3, asked/1.
:- discontiguous
    kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4, broader/3,
    base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2, doubt/2, word_axiom/3,
    word_senses/3, linked_export/1, linked_pair/2, statement/3, statement_context/3,
    party_name/3, duty/5, duty_place/3, event/5, event_role/4, event_condition/3, asked/1.

kb_export(s,3).

sentence(s1,"A woman is dancing in the rain.").
lft(s1,basic,[n(woman,x1),v(dance,x2),n(rain,x3)]).
lft(s1,semrels,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
lft(s1,full,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
words(s1,[w('A',a,'-'),w(woman,woman,x1),w(is,be,'-'),w(dancing,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w('.','.','-')]).
frame(s1,1,dance,[arg0([a,woman]),argm([the,rain])]).
event(s1,x2,dance,positive,asserted).
event_role(s1,x2,agent,woman).
event_role(s1,x2,location,rain).
qualifiers(s1,[preposition(x3,cue(in,19,21)),attaches(x3,[x2],[]),structure([group([x1,x2,x3])]),skeleton(2544258562),predicate(x2,present,cue(is,8,10)),progressive(x2),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),intransitive(x2),definite(x3,[]),scene(x3),the_one(x3),weight(x1,0.82),weight(x2,0.92),weight(x3,0.95)]).
spans(s1,[at(x1,2,7),at(x2,11,18),at(x3,26,30)]).
vocabulary(s1,[n(woman),v(dance),n(rain)]).

sentence(s2,"A lady dances in the rain.").
lft(s2,basic,[n(lady,x1),v(dance,x2),n(rain,x3)]).
lft(s2,semrels,[n(lady,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
lft(s2,full,[n(lady,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3)]).
words(s2,[w('A',a,'-'),w(lady,lady,x1),w(dances,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w('.','.','-')]).
frame(s2,1,dance,[arg0([a,lady]),argm([the,rain])]).
event(s2,x2,dance,positive,asserted).
event_role(s2,x2,agent,lady).
event_role(s2,x2,location,rain).
qualifiers(s2,[preposition(x3,cue(in,14,16)),attaches(x3,[x2],[]),structure([group([x1,x2,x3])]),skeleton(3018569131),predicate(x2,present,cue(dances,7,13)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),the_one(x3),weight(x1,0.92),weight(x2,0.92),weight(x3,0.95)]).
spans(s2,[at(x1,2,6),at(x2,7,13),at(x3,21,25)]).
vocabulary(s2,[n(lady),v(dance),n(rain)]).

sentence(s3,"A woman dances in the rain outside.").
lft(s3,basic,[n(woman,x1),v(dance,x2),n(rain,x3),m(outside,x4)]).
lft(s3,semrels,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3),m(outside,x4),sr(location,x2,x4)]).
lft(s3,full,[n(woman,x1),v(dance,x2),sr(agent,x2,x1),n(rain,x3),sr(location,x2,x3),m(outside,x4),sr(location,x2,x4)]).
words(s3,[w('A',a,'-'),w(woman,woman,x1),w(dances,dance,x2),w(in,in,'-'),w(the,the,'-'),w(rain,rain,x3),w(outside,outside,x4),w('.','.','-')]).
frame(s3,1,dance,[arg0([a,woman]),argm([the,rain]),argm([outside])]).
event(s3,x2,dance,positive,asserted).
event_role(s3,x2,agent,woman).
event_role(s3,x2,location,rain).
event_role(s3,x2,location,outside).
qualifiers(s3,[preposition(x3,cue(in,15,17)),attaches(x3,[x2],[]),structure([group([x1,late(x4,cue(outside,27,34)),x2,x3])]),skeleton(3521142297),predicate(x2,present,cue(dances,8,14)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),the_one(x3),weight(x1,0.82),weight(x2,0.92),weight(x3,0.95),weight(x4,0.85)]).
spans(s3,[at(x1,2,7),at(x2,8,14),at(x3,22,26),at(x4,27,34)]).
vocabulary(s3,[n(woman),v(dance),n(rain),m(outside)]).

sentence(s4,"A man is cutting a potato.").
lft(s4,basic,[n(man,x1),v(cut,x2),n(potato,x3)]).
lft(s4,semrels,[n(man,x1),v(cut,x2),sr(agent,x2,x1),n(potato,x3),sr(theme,x2,x3)]).
lft(s4,full,[n(man,x1),v(cut,x2),sr(agent,x2,x1),n(potato,x3),sr(theme,x2,x3)]).
words(s4,[w('A',a,'-'),w(man,man,x1),w(is,be,'-'),w(cutting,cut,x2),w(a,a,'-'),w(potato,potato,x3),w('.','.','-')]).
frame(s4,1,cut,[arg0([a,man]),arg1([a,potato])]).
event(s4,x2,cut,positive,asserted).
event_role(s4,x2,agent,man).
event_role(s4,x2,theme,potato).
qualifiers(s4,[structure([group([x1,x2,x3])]),skeleton(1222207546),predicate(x2,present,cue(is,6,8)),progressive(x2),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),indefinite(x3,marked),scene(x3),weight(x1,0.6),weight(x2,0.85),weight(x3,0.99)]).
spans(s4,[at(x1,2,5),at(x2,9,16),at(x3,19,25)]).
vocabulary(s4,[n(man),v(cut),n(potato)]).

sentence(s5,"A woman plays an electric guitar.").
lft(s5,basic,[n(woman,x1),v(play,x2),m(electric,x3),n(guitar,x4),ne(instrument,x4)]).
lft(s5,semrels,[n(woman,x1),v(play,x2),sr(agent,x2,x1),m(electric,x3),n(guitar,x4),ne(instrument,x4),sr(value,x4,x3),sr(theme,x2,x4)]).
lft(s5,full,[n(woman,x1),v(play,x2),sr(agent,x2,x1),m(electric,x3),n(guitar,x4),ne(instrument,x4),sr(value,x4,x3),sr(theme,x2,x4)]).
words(s5,[w('A',a,'-'),w(woman,woman,x1),w(plays,play,x2),w(an,an,'-'),w(electric,electric,x3),w(guitar,guitar,x4),w('.','.','-')]).
frame(s5,1,play,[arg0([a,woman]),arg1([an,electric,guitar])]).
event(s5,x2,play,positive,asserted).
event_role(s5,x2,agent,woman).
event_role(s5,x2,theme,guitar).
qualifiers(s5,[structure([group([x1,x2,x4,x3])]),skeleton(3909698043),phrase(x4,n(electric_guitar),[x3]),predicate(x2,present,cue(plays,8,13)),animate(x1),indefinite(x1,marked),subject(x1),description(x4,[x3]),indefinite(x4,marked),weight(x1,0.82),weight(x2,0.71),weight(x3,0.95),weight(x4,0.97)]).
spans(s5,[at(x1,2,7),at(x2,8,13),at(x3,17,25),at(x4,26,32)]).
vocabulary(s5,[n(woman),v(play),m(electric),n(guitar),n(electric_guitar)]).

sentence(s6,"The chef cuts a tomato with a knife.").
lft(s6,basic,[n(chef,x1),ne(profession,x1),v(cut,x2),n(tomato,x3),n(knife,x4)]).
lft(s6,semrels,[n(chef,x1),ne(profession,x1),v(cut,x2),sr(agent,x2,x1),n(tomato,x3),sr(theme,x2,x3),n(knife,x4),sr(instrument,x2,x4)]).
lft(s6,full,[n(chef,x1),ne(profession,x1),v(cut,x2),sr(agent,x2,x1),n(tomato,x3),sr(theme,x2,x3),n(knife,x4),sr(instrument,x2,x4)]).
words(s6,[w('The',the,'-'),w(chef,chef,x1),w(cuts,cut,x2),w(a,a,'-'),w(tomato,tomato,x3),w(with,with,'-'),w(a,a,'-'),w(knife,knife,x4),w('.','.','-')]).
frame(s6,1,cut,[arg0([the,chef]),arg1([a,tomato]),argm([a,knife])]).
event(s6,x2,cut,positive,asserted).
event_role(s6,x2,agent,chef).
event_role(s6,x2,instrument,knife).
event_role(s6,x2,theme,tomato).
qualifiers(s6,[preposition(x4,cue(with,23,27)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),skeleton(1803409853),predicate(x2,present,cue(cuts,9,13)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),indefinite(x3,marked),indefinite(x4,marked),weight(x1,0.98),weight(x2,0.85),weight(x3,0.99),weight(x4,0.97)]).
spans(s6,[at(x1,4,8),at(x2,9,13),at(x3,16,22),at(x4,30,35)]).
vocabulary(s6,[n(chef),v(cut),n(tomato),n(knife)]).

sentence(s7,"A girl is cutting paper.").
lft(s7,basic,[n(girl,x1),v(cut,x2),n(paper,x3)]).
lft(s7,semrels,[n(girl,x1),v(cut,x2),sr(agent,x2,x1),n(paper,x3),sr(theme,x2,x3)]).
lft(s7,full,[n(girl,x1),v(cut,x2),sr(agent,x2,x1),n(paper,x3),sr(theme,x2,x3)]).
words(s7,[w('A',a,'-'),w(girl,girl,x1),w(is,be,'-'),w(cutting,cut,x2),w(paper,paper,x3),w('.','.','-')]).
frame(s7,1,cut,[arg0([a,girl]),arg1([paper])]).
event(s7,x2,cut,positive,asserted).
event_role(s7,x2,agent,girl).
event_role(s7,x2,theme,paper).
qualifiers(s7,[structure([group([x1,x2,x3])]),skeleton(1578716252),predicate(x2,present,cue(is,7,9)),progressive(x2),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),scene(x3),mass(x3),weight(x1,0.81),weight(x2,0.85),weight(x3,0.9)]).
spans(s7,[at(x1,2,6),at(x2,10,17),at(x3,18,23)]).
vocabulary(s7,[n(girl),v(cut),n(paper)]).

sentence(s8,"The dog bit the man.").
lft(s8,basic,[n(dog,x1),ne(animal,x1),v(bite,x2),n(man,x3)]).
lft(s8,semrels,[n(dog,x1),ne(animal,x1),v(bite,x2),sr(agent,x2,x1),n(man,x3),sr(theme,x2,x3)]).
lft(s8,full,[n(dog,x1),ne(animal,x1),v(bite,x2),sr(agent,x2,x1),n(man,x3),sr(theme,x2,x3)]).
words(s8,[w('The',the,'-'),w(dog,dog,x1),w(bit,bite,x2),w(the,the,'-'),w(man,man,x3),w('.','.','-')]).
frame(s8,1,bite,[arg0([the,dog]),arg1([the,man])]).
event(s8,x2,bite,positive,asserted).
event_role(s8,x2,agent,dog).
event_role(s8,x2,theme,man).
qualifiers(s8,[structure([group([x1,x2,x3])]),skeleton(1902904867),predicate(x2,past,cue(bit,8,11)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),animate(x3),definite(x3,[]),the_one(x3),weight(x1,0.89),weight(x2,0.98),weight(x3,0.6)]).
spans(s8,[at(x1,4,7),at(x2,8,11),at(x3,16,19)]).
vocabulary(s8,[n(dog),v(bite),n(man)]).

sentence(s9,"The man bit the dog.").
lft(s9,basic,[n(man,x1),v(bite,x2),n(dog,x3),ne(animal,x3)]).
lft(s9,semrels,[n(man,x1),v(bite,x2),sr(agent,x2,x1),n(dog,x3),ne(animal,x3),sr(theme,x2,x3)]).
lft(s9,full,[n(man,x1),v(bite,x2),sr(agent,x2,x1),n(dog,x3),ne(animal,x3),sr(theme,x2,x3)]).
words(s9,[w('The',the,'-'),w(man,man,x1),w(bit,bite,x2),w(the,the,'-'),w(dog,dog,x3),w('.','.','-')]).
frame(s9,1,bite,[arg0([the,man]),arg1([the,dog])]).
event(s9,x2,bite,positive,asserted).
event_role(s9,x2,agent,man).
event_role(s9,x2,theme,dog).
qualifiers(s9,[structure([group([x1,x2,x3])]),skeleton(1902904867),predicate(x2,past,cue(bit,8,11)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),animate(x3),definite(x3,[]),the_one(x3),weight(x1,0.6),weight(x2,0.98),weight(x3,0.89)]).
spans(s9,[at(x1,4,7),at(x2,8,11),at(x3,16,19)]).
vocabulary(s9,[n(man),v(bite),n(dog)]).

sentence(s10,"A poodle is chasing a ball in the park.").
lft(s10,basic,[n(poodle,x1),ne(animal,x1),v(chase,x2),n(ball,x3),n(park,x4)]).
lft(s10,semrels,[n(poodle,x1),ne(animal,x1),v(chase,x2),sr(agent,x2,x1),n(ball,x3),sr(theme,x2,x3),n(park,x4),sr(location,x2,x4)]).
lft(s10,full,[n(poodle,x1),ne(animal,x1),v(chase,x2),sr(agent,x2,x1),n(ball,x3),sr(theme,x2,x3),n(park,x4),sr(location,x2,x4)]).
words(s10,[w('A',a,'-'),w(poodle,poodle,x1),w(is,be,'-'),w(chasing,chase,x2),w(a,a,'-'),w(ball,ball,x3),w(in,in,'-'),w(the,the,'-'),w(park,park,x4),w('.','.','-')]).
frame(s10,1,chase,[arg0([a,poodle]),arg1([a,ball]),argm([the,park])]).
event(s10,x2,chase,positive,asserted).
event_role(s10,x2,agent,poodle).
event_role(s10,x2,location,park).
event_role(s10,x2,theme,ball).
qualifiers(s10,[preposition(x4,cue(in,27,29)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),skeleton(1627206157),predicate(x2,present,cue(is,9,11)),progressive(x2),animate(x1),indefinite(x1,marked),subject(x1),scene(x1),indefinite(x3,marked),scene(x3),definite(x4,[]),scene(x4),the_one(x4),weight(x1,1.0),weight(x2,0.97),weight(x3,0.9),weight(x4,0.87)]).
spans(s10,[at(x1,2,8),at(x2,12,19),at(x3,22,26),at(x4,34,38)]).
vocabulary(s10,[n(poodle),v(chase),n(ball),n(park)]).

sentence(s11,"The PSU failed.").
lft(s11,basic,[n(psu,x1),ne(name,x1),v(fail,x2)]).
lft(s11,semrels,[n(psu,x1),ne(name,x1),v(fail,x2),sr(theme,x2,x1)]).
lft(s11,full,[n(psu,x1),ne(name,x1),v(fail,x2),sr(theme,x2,x1)]).
words(s11,[w('The',the,'-'),w('PSU',psu,x1),w(failed,fail,x2),w('.','.','-')]).
frame(s11,1,fail,[arg1([the,psu])]).
event(s11,x2,fail,positive,asserted).
event_role(s11,x2,theme,'PSU').
qualifiers(s11,[structure([group([x1,x2])]),skeleton(3776159487),name(x1,cue("PSU",4,7)),predicate(x2,past,cue(failed,8,14)),definite(x1,[]),subject(x1),the_one(x1),intransitive(x2),weight(x2,0.96)]).
spans(s11,[at(x1,4,7),at(x2,8,14)]).
vocabulary(s11,[n(psu),v(fail)]).

sentence(s12,"The power supply failed.").
lft(s12,basic,[n(power,x1),n(supply,x2),v(fail,x3)]).
lft(s12,semrels,[n(power,x1),n(supply,x2),sr(association,x2,x1),v(fail,x3),sr(theme,x3,x2)]).
lft(s12,full,[n(power,x1),n(supply,x2),sr(association,x2,x1),v(fail,x3),sr(theme,x3,x2)]).
words(s12,[w('The',the,'-'),w(power,power,x1),w(supply,supply,x2),w(failed,fail,x3),w('.','.','-')]).
frame(s12,1,fail,[arg1([the,power,supply])]).
event(s12,x3,fail,positive,asserted).
event_role(s12,x3,theme,'power supply').
qualifiers(s12,[structure([group([x2,x1,x3])]),skeleton(3182703583),predicate(x3,past,cue(failed,17,23)),compound(x1),description(x2,[x1]),definite(x2,[x1]),subject(x2),the_one(x2),intransitive(x3),weight(x1,0.75),weight(x2,0.94),weight(x3,0.96)]).
spans(s12,[at(x1,4,9),at(x2,10,16),at(x3,17,23)]).
vocabulary(s12,[n(power),n(supply),v(fail)]).

sentence(s13,"The farmer bought a horse from the dealer.").
lft(s13,basic,[n(farmer,x1),v(buy,x2),n(horse,x3),ne(animal,x3),n(dealer,x4)]).
lft(s13,semrels,[n(farmer,x1),v(buy,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(dealer,x4),sr(source,x2,x4)]).
lft(s13,full,[n(farmer,x1),v(buy,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(dealer,x4),sr(source,x2,x4)]).
words(s13,[w('The',the,'-'),w(farmer,farmer,x1),w(bought,buy,x2),w(a,a,'-'),w(horse,horse,x3),w(from,from,'-'),w(the,the,'-'),w(dealer,dealer,x4),w('.','.','-')]).
frame(s13,1,buy,[arg0([the,farmer]),arg1([a,horse]),argm([the,dealer])]).
event(s13,x2,buy,positive,asserted).
event_role(s13,x2,agent,farmer).
event_role(s13,x2,source,dealer).
event_role(s13,x2,theme,horse).
qualifiers(s13,[preposition(x4,cue(from,26,30)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),skeleton(3982515219),predicate(x2,past,cue(bought,11,17)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),doer(x1),animate(x3),indefinite(x3,marked),animate(x4),definite(x4,[]),the_one(x4),doer(x4),weight(x1,0.99),weight(x2,0.83),weight(x3,0.95),weight(x4,0.98)]).
spans(s13,[at(x1,4,10),at(x2,11,17),at(x3,20,25),at(x4,35,41)]).
vocabulary(s13,[n(farmer),v(buy),n(horse),n(dealer)]).

sentence(s14,"The dealer sold a horse to the farmer.").
lft(s14,basic,[n(dealer,x1),v(sell,x2),n(horse,x3),ne(animal,x3),n(farmer,x4)]).
lft(s14,semrels,[n(dealer,x1),v(sell,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(farmer,x4),sr(recipient,x2,x4)]).
lft(s14,full,[n(dealer,x1),v(sell,x2),sr(agent,x2,x1),n(horse,x3),ne(animal,x3),sr(theme,x2,x3),n(farmer,x4),sr(recipient,x2,x4)]).
words(s14,[w('The',the,'-'),w(dealer,dealer,x1),w(sold,sell,x2),w(a,a,'-'),w(horse,horse,x3),w(to,to,'-'),w(the,the,'-'),w(farmer,farmer,x4),w('.','.','-')]).
frame(s14,1,sell,[arg0([the,dealer]),arg1([a,horse]),arg2([the,farmer])]).
event(s14,x2,sell,positive,asserted).
event_role(s14,x2,agent,dealer).
event_role(s14,x2,destination,farmer).
event_role(s14,x2,theme,horse).
qualifiers(s14,[preposition(x4,cue(to,24,26)),attaches(x4,[x2],[x3,x2]),structure([group([x1,x2,x3,x4])]),skeleton(3505416036),predicate(x2,past,cue(sold,11,15)),animate(x1),definite(x1,[]),subject(x1),the_one(x1),doer(x1),animate(x3),indefinite(x3,marked),animate(x4),definite(x4,[]),the_one(x4),doer(x4),weight(x1,0.98),weight(x2,0.91),weight(x3,0.95),weight(x4,0.99)]).
spans(s14,[at(x1,4,10),at(x2,11,15),at(x3,18,23),at(x4,31,37)]).
vocabulary(s14,[n(dealer),v(sell),n(horse),n(farmer)]).

% Lexical chains between the words above
chain(n,dog,poodle,[hyponym]).
chain(n,girl,woman,[hypernym]).
chain(n,lady,woman,[hypernym]).
chain(n,poodle,dog,[hypernym]).
chain(n,woman,lady,[hyponym]).
chain(n,woman,girl,[hyponym]).
chain(v,cut,chase,[hyponym]).
chain(v,fail,cut,[hyponym,hyponym]).

% What each word is a kind of, for proves/2
broader(m,electric,[electrical]).
broader(m,outside,[outdoors,out_of_doors,alfresco]).
broader(n,ball,[game_equipment,equipment,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,chef,[cook,skilled_worker,trained_worker,skilled_workman,worker,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,dealer,[trader,bargainer,monger,merchant,merchandiser,businessperson,bourgeois,capitalist,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,dog,[domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,farmer,[husbandman,granger,sodbuster,creator,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,girl,[miss,missy,young_lady,young_woman,fille,woman,adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,guitar,[stringed_instrument,musical_instrument,instrument,device,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,horse,[equus_caballus,equine,equid,'odd-toed_ungulate',perissodactyl,perissodactyl_mammal,ungulate,hoofed_mammal,placental,placental_mammal,eutherian,eutherian_mammal,mammal,mammalian,vertebrate,craniate,chordate,animal,animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,knife,[edge_tool,cutter,cutlery,cutting_tool,cutting_implement,tool,implement,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,lady,[woman,adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,man,[adult_male,male,male_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(n,paper,[material,stuff,substance,matter,part,portion,component_part,component,constituent,physical_entity,relation,entity,abstraction,abstract_entity]).
broader(n,park,[parkland,tract,piece_of_land,piece_of_ground,parcel_of_land,parcel,geographical_area,geographic_area,geographical_region,geographic_region,region,location,object,physical_object,physical_entity,entity]).
broader(n,poodle,[poodle_dog,dog,domestic_dog,canis_familiaris,canine,canid,domestic_animal,domesticated_animal,carnivore,animal,animate_being,beast,brute,creature,fauna,placental,placental_mammal,eutherian,eutherian_mammal,organism,being,mammal,mammalian,living_thing,animate_thing,vertebrate,craniate,whole,unit,chordate,object,physical_object,physical_entity,entity]).
broader(n,potato,[white_potato,irish_potato,murphy,spud,tater,root_vegetable,starches,solanaceous_vegetable,vegetable,veggie,veg,foodstuff,food_product,produce,green_goods,green_groceries,garden_truck,food,nutrient,solid_food,substance,solid,matter,physical_entity,entity]).
broader(n,power,[powerfulness,quality,attribute,abstraction,abstract_entity,entity]).
broader(n,psu,[]).
broader(n,rain,[rainfall,precipitation,downfall,weather,weather_condition,conditions,atmospheric_condition,atmospheric_phenomenon,physical_phenomenon,natural_phenomenon,phenomenon,process,physical_process,physical_entity,entity]).
broader(n,supply,[indefinite_quantity,measure,quantity,amount,abstraction,abstract_entity,entity]).
broader(n,tomato,[solanaceous_vegetable,vegetable,veggie,veg,produce,green_goods,green_groceries,garden_truck,food,solid_food,solid,matter,physical_entity,entity]).
broader(n,woman,[adult_female,female,female_person,adult,grownup,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(v,bite,[seize_with_teeth,grip,seize,prehend,clutch,take,get_hold_of]).
broader(v,buy,[purchase,get,acquire]).
broader(v,chase,[chase_after,trail,tail,tag,give_chase,dog,go_after,track,pursue,follow,travel,go,move,locomote]).
broader(v,cut,[separate,disunite,divide,part,move,displace]).
broader(v,dance,[move]).
broader(v,fail,[neglect]).
broader(v,play,[compete,vie,contend]).
broader(v,sell,[exchange,change,interchange,transfer]).

% Axioms for the graded proof
linked_export(s).
word_axiom(electric,electric_guitar,axiom(m(electric),n(electric_guitar),link(similar,vector,0.78))).
word_axiom(electric,power,axiom(m(electric),n(power),link(similar,vector,0.38))).
word_axiom(outside,park,axiom(m(outside),n(park),link(similar,vector,0.25))).
word_axiom(ball,play,axiom(n(ball),v(play),link(similar,vector,0.28))).
word_axiom(chef,farmer,axiom(n(chef),n(farmer),link(similar,vector,0.36))).
word_axiom(chef,knife,axiom(n(chef),n(knife),link(similar,vector,0.23))).
word_axiom(chef,potato,axiom(n(chef),n(potato),link(similar,vector,0.22))).
word_axiom(dealer,farmer,axiom(n(dealer),n(farmer),link(similar,vector,0.35))).
word_axiom(dealer,supply,axiom(n(dealer),n(supply),link(similar,vector,0.2))).
word_axiom(dealer,buy,axiom(n(dealer),v(buy),link(similar,vector,0.36))).
word_axiom(dealer,sell,axiom(n(dealer),v(sell),link(similar,vector,0.36))).
word_axiom(dog,farmer,axiom(n(dog),n(farmer),link(similar,vector,0.24))).
word_axiom(dog,girl,axiom(n(dog),n(girl),link(similar,vector,0.29))).
word_axiom(dog,horse,axiom(n(dog),n(horse),link(similar,vector,0.49))).
word_axiom(dog,lady,axiom(n(dog),n(lady),link(similar,vector,0.22))).
word_axiom(dog,man,axiom(n(dog),n(man),link(similar,vector,0.32))).
word_axiom(dog,poodle,axiom(n(dog),n(poodle),link(wider,hypernym,0.74))).
word_axiom(dog,potato,axiom(n(dog),n(potato),link(similar,vector,0.21))).
word_axiom(dog,woman,axiom(n(dog),n(woman),link(similar,vector,0.26))).
word_axiom(dog,bite,axiom(n(dog),v(bite),link(similar,vector,0.2))).
word_axiom(electric_guitar,guitar,axiom(n(electric_guitar),n(guitar),link(narrower,hypernym,0.75))).
word_axiom(electric_guitar,knife,axiom(n(electric_guitar),n(knife),link(similar,vector,0.21))).
word_axiom(farmer,horse,axiom(n(farmer),n(horse),link(similar,vector,0.24))).
word_axiom(farmer,man,axiom(n(farmer),n(man),link(similar,vector,0.3))).
word_axiom(farmer,potato,axiom(n(farmer),n(potato),link(similar,vector,0.25))).
word_axiom(girl,lady,axiom(n(girl),n(lady),link(narrower,hypernym,0.7))).
word_axiom(girl,man,axiom(n(girl),n(man),link(similar,vector,0.46))).
word_axiom(girl,woman,axiom(n(girl),n(woman),link(narrower,hypernym,0.7))).
word_axiom(guitar,horse,axiom(n(guitar),n(horse),link(similar,vector,0.2))).
word_axiom(guitar,knife,axiom(n(guitar),n(knife),link(similar,vector,0.27))).
word_axiom(horse,poodle,axiom(n(horse),n(poodle),link(similar,vector,0.41))).
word_axiom(knife,bite,axiom(n(knife),v(bite),link(similar,vector,0.32))).
word_axiom(knife,cut,axiom(n(knife),v(cut),link(similar,vector,0.48))).
word_axiom(lady,man,axiom(n(lady),n(man),link(similar,vector,0.51))).
word_axiom(lady,woman,axiom(n(lady),n(woman),link(narrower,hypernym,0.77))).
word_axiom(man,poodle,axiom(n(man),n(poodle),link(similar,vector,0.22))).
word_axiom(man,woman,axiom(n(man),n(woman),link(similar,vector,0.63))).
word_axiom(poodle,bite,axiom(n(poodle),v(bite),link(similar,vector,0.25))).
word_axiom(potato,tomato,axiom(n(potato),n(tomato),link(similar,vector,0.6))).
word_axiom(power,psu,axiom(n(power),n(psu),link(similar,vector,0.22))).
word_axiom(power,supply,axiom(n(power),n(supply),link(similar,vector,0.22))).
word_axiom(supply,buy,axiom(n(supply),v(buy),link(similar,vector,0.3))).
word_axiom(supply,sell,axiom(n(supply),v(sell),link(similar,vector,0.3))).
word_axiom(bite,cut,axiom(v(bite),v(cut),link(similar,vector,0.31))).
word_axiom(buy,play,axiom(v(buy),v(play),link(similar,vector,0.2))).
word_axiom(buy,sell,axiom(v(buy),v(sell),link(contrary,antonym,0.52))).
word_axiom(chase,cut,axiom(v(chase),v(cut),link(similar,further_sense,0.5))).
word_axiom(dance,play,axiom(v(dance),v(play),link(similar,vector,0.32))).

% The senses that those axioms are weighed by
word_senses(electric,m(electric),[sense(111910,90,16,pert,[],[],[electrical],[]),sense(109203,2,0,all,[],[],[tense],[]),sense(100931,8,0,all,[],[],[exciting,galvanic,galvanising,galvanizing],[])]).
word_senses(outdoors,m(outdoors),[sense(114720,100,2,adverb,[],[],[alfresco,out_of_doors,outside],[])]).
word_senses(outside,m(outside),[sense(105148,20,5,all,[],[],[],[]),sense(103234,19,5,all,[],[],[external,extraneous,extrinsic],[]),sense(101077,16,4,all,[],[101075],[external],[]),sense(105144,13,3,all,[],[],['out-of-door',outdoor],[]),sense(103224,11,3,all,[],[],[extramural],[]),sense(101102,12,3,all,[],[101100],[exterior],[]),sense(101566,8,2,all,[],[],[external,foreign,international],[]),sense(114720,75,15,adverb,[],[],[alfresco,out_of_doors,outdoors],[]),sense(114722,25,6,adverb,[],[],[],[])]).
word_senses(ball,n(ball),[sense(14843,72,35,artifact,[],[0,1,4,5,27,17912,18614,19585],[],[equipment,hit,kick,throw]),sense(20920,11,5,artifact,[],[0,1,4,5,27,17286,19584,19585,22156,23307,25493],[],[musket,pellet,projectile,shot,solid]),sense(74437,7,3,shape,[],[0,2,32,36,74244,74436],[],[globe,orb,shape,sphere]),sense(44958,4,2,group,[],[0,2,44,43558,43675,44953,44955,44957],[],[assemble]),sense(30412,2,1,body,[],[0,1,3,28854,29255,29413,29421,30356,30411,30414,50401],[],[androgen,bollock,egg,gland,gonad,male,nut,orchis,produce,reproductive,secrete,sex,spermatozoon,testicle,testis]),sense(14844,2,1,artifact,[],[0,1,4,5,27,21899],[],[plaything,toy,use]),sense(58826,1,0,name,[],[17,8,16,7,1,5,0,4],[],[comedienne,know,lucille,popular,program,star,state,television,unite]),sense(43610,1,0,group,[],[0,2,44,43559,43600],[],[agglomeration,chunk,clod,clump,compact,glob,lump]),sense(40312,1,0,event,[],[0,2,29,41,39448,40304,40305,40311],[],[attire,require]),sense(30670,1,0,body,[],[0,1,3,28854,28874,50401],[],[anatomical,body,less,structure]),sense(2337,1,0,act,[],[0,2,29,41,43,2005,2105,2265,2309,2314,2325,2335,2336,2595],[],[baseball]),sense(424,1,0,act,[],[0,2,29,41,43,99,410,418],[],[delivery,pitch,strike,zone])]).
word_senses(chef,n(chef),[sense(53671,100,0,person,[],[0,1,4,5,7,8,16,17,51709,53670,57495],[],[])]).
word_senses(dealer,n(dealer),[sense(58175,71,8,person,[],[0,1,4,5,7,8,16,17,51623,53201,55771],[],[bargainer,inventory,maintain,merchandiser,merchant,monger,purchase,someone,trader]),sense(44035,18,2,group,[],[0,2,44,43558,43838,44001,44016,44021],[],[engage,firm,house,trading]),sense(58179,6,0,person,[],[0,1,4,5,7,8,16,17,51623,53201,55771,57317],[],[illicit,marketer,seller]),sense(56704,3,0,person,[],[0,1,4,5,7,8,16,17,51623,54406],[],[account,buy,exchange,financial,financier,major,moneyman,own,party,principal,stock,transaction]),sense(53878,1,0,person,[],[0,1,4,5,7,8,16,17,51642,53280,56524],[],[card,cards,distribute,game,person,player,playing])]).
word_senses(dog,n(dog),[sense(10815,96,42,animal,[],[0,1,4,5,7,8,18,6724,7466,7495,9594,9685,10765,10811],[],[animal,breed,canid,canine,canis,common,descend,domestic,domesticate,familiaris,genus,member,occur,prehistoric,probably,since,times,wolf]),sense(54562,1,0,person,[],[0,1,4,5,7,8,16,17,51706,51707,58304],[],[disagreeable,dull,frump,girl,unattractive,unpleasant,woman]),sense(54021,1,0,person,[],[0,1,4,5,7,8,16,17,51681,53367],[],[chap,fellow,informal,term]),sense(53226,1,0,person,[],[0,1,4,5,7,8,16,17,51706,58390],[],[blackguard,bounder,cad,heel,hound,morally,reprehensible,scoundrel,someone,villain]),sense(41748,2,0,food,[],[0,1,24,40925,41555,41742,80699],[],[beef,bread,frank,frankfurter,hot,hotdog,mince,often,pork,roll,sausage,serve,smoke,smooth,textured,usually,weenie,wiener,wienerwurst]),sense(21523,1,0,artifact,[],[0,1,4,5,27,16093,17286,19585,22572],[],[backward,catch,click,detent,fit,forward,hinge,move,notch,pawl,prevent,ratchet,stop,wheel]),sense(14462,1,0,artifact,[],[0,1,4,5,27,17286,19585,24271],[],[andiron,firedog,fireplace,iron,log,metal,support])]).
word_senses(electric_guitar,n(electric_guitar),[sense(17796,100,0,artifact,[],[0,1,4,5,27,17286,18951,19585,20913,24146],[],[])]).
word_senses(farmer,n(farmer),[sense(54344,95,29,person,[],[0,1,4,5,7,8,16,17,51647],[],[creator,granger,husbandman,operate,person,sodbuster]),sense(59538,2,0,name,[],[17,8,16,7,1,5,0,4],[],[born,civil,congress,equality,found,james,leader,leonard,racial,right,state,unite]),sense(59537,3,0,name,[],[17,8,16,7,1,5,0,4],[],[cookbook,cooking,edition,expert,fannie,merritt,undergo,whose])]).
word_senses(girl,n(girl),[sense(54661,51,80,person,[],[0,1,4,5,7,8,16,17,51607,51666,55354,58623],[],[fille,miss,missy]),sense(54378,36,57,person,[],[0,1,4,5,7,8,16,17,51666,53419,54661],[],[child,little,person,youthful]),sense(53853,5,8,person,[],[0,1,4,5,7,8,16,17,51666,53420,54376,55311,56167],[],[daughter,human,offspring]),sense(54664,4,6,person,[],[0,1,4,5,7,8,16,17,51607,51666,51677,54553,58623],[],[friend,involve,lover,man,romantically,whom]),sense(54662,3,5,person,[],[0,1,4,5,7,8,16,17,51607,51666,58623],[],[friendly,grow,informal,reference])]).
word_senses(guitar,n(guitar),[sense(18951,100,3,artifact,[],[0,1,4,5,27,17286,19585,20913,24146],[],[])]).
word_senses(guy,n(guy),[sense(54822,95,33,person,[],[0,1,4,5,7,8,16,17,51607,51681,55637],[],[adult,bozo,cat,hombre,informal,male,man,term,youth]),sense(18978,3,1,artifact,[],[0,1,4,5,27,16941,17762,22548],[],[bonfire,burn,effigy,fawkes,image]),sense(18977,1,0,artifact,[],[0,1,4,5,27,15509,17286,19585,24131,24161,24271],[],[brace,bracing,cable,especially,rope,something,tent,use,wire])]).
word_senses(horse,n(horse),[sense(12509,97,103,animal,[],[0,1,4,5,7,8,18,7466,7495,9594,9685,12491,12505,12508],[],[caballus,domesticate,equid,equine,equus,herbivorous,hoof,prehistoric,quadruped,since,solid,times]),sense(19373,1,1,artifact,[],[0,1,4,5,27,17912,18980,19585,23827],[],[apparatus,exerciser,gymnastic,legs,pad]),sense(45684,1,0,group,[],[0,2,44,43558,43838,44689,45681],[],[cavalry,fight,military,personnel,soldiery,train,troops]),sense(22939,1,0,artifact,[],[0,1,4,5,27,18487,24162,24275],[],[buck,framework,holding,saw,sawbuck,sawhorse,wood]),sense(19882,1,0,artifact,[],[0,1,4,5,27,16283,17912,18614,19585,20436],[],[chess,chessman,head,horizontally,knight,move,piece,resemble,shape,square,versa,vertically,vice])]).
word_senses(knife,n(knife),[sense(19877,51,6,artifact,[],[0,1,4,5,27,17108,17110,17759,19523,19585,24820],[],[cutting,edge,instrument,tool,use]),sense(19878,42,5,artifact,[],[0,1,4,5,27,17286,19584,19585,25493],[],[arm,weapon]),sense(74549,7,1,shape,[],[0,2,32,36,74219,74238,74558],[],[long,projection,thin,tongue,transient])]).
word_senses(lady,n(lady),[sense(55354,84,27,person,[],[0,1,4,5,7,8,16,17,51607,51666,58623],[],[name,polite]),sense(53835,14,3,person,[],[0,1,4,5,7,8,16,17,51607,51666,58623],[],[am,dame,gentlewoman,ma,madam,refinement]),sense(55353,2,0,person,[],[0,1,4,5,7,8,16,17,51680,52743,54375],[],[aristocrat,britain,noblewoman,peerage,peeress])]).
word_senses(man,n(man),[sense(55637,61,749,person,[],[0,1,4,5,7,8,16,17,51607,51681],[],[grownup,oppose]),sense(57348,28,346,person,[],[0,1,4,5,7,8,16,17,51709,55637,57495],[],[arm,force,military,personnel,serve,serviceman,skilled,someone,train,worker]),sense(55641,7,87,person,[],[0,1,4,5,7,8,16,17],[],[generic,individual,refer,word]),sense(13112,2,29,animal,[],[0,1,4,5,7,8,18,7466,7495,9594,9685,13101,13110],[],[articulate,carriage,characterize,erect,extinct,family,hominid,hominidae,intelligence,speech,superior]),sense(55642,1,4,person,[],[0,1,4,5,7,8,16,17,51709,52788,57861],[],[subordinate,subsidiary]),sense(55639,1,3,person,[],[0,1,4,5,7,8,16,17,51681],[],[character,competent,courageous,manly,virile]),sense(58338,1,0,person,[],[0,1,4,5,7,8,16,17,51709,53072,54644,55665,57345],[],[acts,attendant,body,chambre,de,employer,gentleman,manservant,personal,servant,valet]),sense(55638,1,0,person,[],[0,1,4,5,7,8,16,17,51678,51681,54030],[],[boyfriend,husband,lover,particular,play,role,significant]),sense(47914,1,0,name,[],[0,1,4,50052,50129],[],[british,irish,isle,sea]),sense(20436,1,0,artifact,[],[0,1,4,5,27,17912,18614,19585],[],[board,certain,consist,equipment,game,object,piece,playing]),sense(13113,1,0,animal,[],[0,1,2,4,5,7,8,18,44,7466,7495,9594,9685,13101,13110,13112],[],[being,earth,group,grouping,humanity,humankind,humans,inhabitant,mankind,race])]).
word_senses(paper,n(paper),[sense(80287,40,30,substance,[],[0,1,2,22,24,45,73930,78106],[],[cellulose,certain,derive,grass,mainly,material,pulp,rag,stuff,wood]),sense(34627,29,21,communication,[],[0,2,48,34303,34374,34626],[],[assignment,composition,especially,essay,report,theme]),sense(33896,18,12,communication,[],[0,1,4,5,27,19585,33828,33875,33876],[],[advertisement,contain,daily,fold,news,press,public,publication,sheet,weekly]),sense(33832,6,4,communication,[],[0,1,4,5,27,19585,33828],[],[communication,medium]),sense(33911,4,3,communication,[],[0,1,2,4,5,27,48,16941,33902,33908,34392,34441,38274,38377],[],[describe,hypothesis,observation,result,scholarly,state]),sense(44032,3,2,group,[],[0,2,44,43558,43838,44001,44016,44021,44030],[],[business,firm,house,publish,publishing]),sense(21037,1,0,artifact,[],[0,1,4,5,27,16941,22154],[],[object,physical,product,production])]).
word_senses(park,n(park),[sense(46714,59,13,location,[],[0,1,4,35,46500,46794,46974],[],[large,natural,preserve,property,public,state]),sense(46715,26,5,location,[],[0,1,4,35,46500,46794,46974],[],[common,commons,green,open,recreational,urban,use]),sense(14866,12,2,artifact,[],[0,1,4,5,27,23892,24162],[],[ball,ballpark,baseball,bowl,especially,facility,game,play,stadium]),sense(60955,1,0,name,[],[17,8,16,7,1,5,0,4],[],[africa,explorer,mungo,scottish]),sense(46716,1,0,location,[],[0,1,4,35,46500,46794,46974,46980],[],[car,lot]),sense(21459,1,0,artifact,[],[0,1,4,5,27,17286,18713,19585,20569],[],[acts,brake,gear,mechanism,position])]).
word_senses(poodle,n(poodle),[sense(10998,100,0,animal,[],[0,1,4,5,7,8,18,6724,7466,7495,9594,9685,10765,10811,10815],[],[])]).
word_senses(potato,n(potato),[sense(41970,81,2,food,[],[0,1,23,24,25,40925,40970,40971,41954,41956,41968,41969,80699],[],[food,ireland,irish,murphy,root,solanaceous,spud,staple,starches,tater]),sense(69004,19,0,plant,[],[0,1,4,5,7,8,19,69925,70015],[],[annual,bearing,cultivate,garden,have,poisonous,solanum,starchy,stolon,tuberosum,underground,vine,widely])]).
word_senses(power,n(power),[sense(28708,53,62,attribute,[],[0,2,32,26326],[],[control]),sense(62228,11,13,phenomenon,[],[0,1,42,50,62005,62052],[],[joule,measure,phenomenon,physics,rate,second,watts]),sense(30879,11,13,cognition,[],[0,2,29,30],[],[ability,cognition,especially,knowledge,mental,require,something]),sense(74679,6,7,state,[],[0,2,32,33],[],[government,holding,means,office,official]),sense(56636,6,7,person,[],[0,1,16],[],[agent,authority,causal,cause,exercising,force,possess]),sense(36749,6,7,communication,[],[0,2,48,34303,34356,36726,36727],[],[exponent,index,indicate,itself,mathematical,multiply,notation,number,quantity,times]),sense(27891,4,5,attribute,[],[0,2,32,27278,27887],[],[might,mightiness,strength]),sense(44568,1,1,group,[],[0,2,44,43558,43838,44534,44643,45497],[],[enough,event,major,nation,superpower,throughout]),sense(52922,1,0,person,[],[0,1,4,5,7,8,16,17,51623,51680,53199,53201,54289],[],[affairs,baron,big,business,businessman,executive,king,leader,magnate,man,mogul,top,tycoon,wealthy])]).
word_senses(rain,n(rain),[sense(62489,80,25,phenomenon,[],[0,1,42,50,62005,62052,62081,62455,62625],[],[atmosphere,condense,downfall,vapor]),sense(80481,20,5,substance,[],[0,1,2,22,24,45,73930,78106,78309,79305,79376,79524,80084,80088,80485],[],[cloud,fresh,freshwater]),sense(27969,1,0,attribute,[],[0,2,32,27278,27966,27967,27968],[],[anything,chronological,happening,pelting,quick,rapidly,sequence,successive])]).
word_senses(supply,n(supply),[sense(73765,74,21,quantity,[],[0,2,49,72509],[],[amount,available,indefinite,quantity,use]),sense(72440,17,4,process,[],[0,1,42,71983],[],[economic,good,offering,process,sale,services]),sense(5404,9,2,act,[],[0,2,29,41,43,2005],[],[activity,provide,provision])]).
word_senses(tomato,n(tomato),[sense(42130,91,2,food,[],[0,1,24,40925,41954,41956,41968,80699],[],[acid,eat,fruit,mildly,pulpy,red,solanaceous,vegetable,yellow]),sense(69043,9,0,plant,[],[0,1,4,5,7,8,19,65720,69925],[],[america,apple,cultivate,esculentum,herb,herbaceous,love,lycopersicon,native,plant,south,variety,widely])]).
word_senses(woman,n(woman),[sense(58623,98,143,person,[],[0,1,4,5,7,8,16,17,51607,51666],[],[adult,grownup,oppose]),sense(58624,2,1,person,[],[0,1,4,5,7,8,16,17,51666],[],[girlfriend,mistress,particular,play,role,significant,wife]),sense(53387,1,0,person,[],[0,1,4,5,7,8,16,17,51709,53471,54195,55347,55354,58623,58641],[],[char,charwoman,cleaner,cleaning,employ,housework,human,lady]),sense(46053,1,0,group,[],[0,2,44,43514,43672],[],[class,fair,sex,stratum,woman])]).
word_senses(bite,v(bite),[sense(89294,76,12,contact,[somebody,something],[88080,88022],[grip,seize,seize_with_teeth],[grip,jaw,seize,tear,teeth]),sense(92695,15,2,perception,[somebody,something],[92705,92714],[ache,burn,cause_to_be_perceived,sting],[ache,burn,cause,discomfort,pain,sharp,smart,stinging]),sense(89270,8,1,contact,[something],[89269,88099],[penetrate,pierce],[knife,penetrate]),sense(89291,1,0,contact,[somebody,something],[89269,88099],[penetrate,pierce,prick,sting],[deliver,prick])]).
word_senses(buy,v(buy),[sense(93125,97,102,possession,[nothing,something],[93140],[get,purchase],[financial,means,obtain,purchase,transaction]),sense(93491,2,2,possession,[somebody],[],[bribe,corrupt,give,'grease_one\'s_palms',pay],[bribe,corrupt,favor,grease,illegal,influence,palm,pay,payment]),sense(95238,1,0,stative,[something],[],[be],[buying,capable,worth]),sense(93142,1,0,possession,[something],[93140],[get],[sacrifice,trade]),sense(85470,1,0,cognition,[something],[],[accept,believe],[accept,believe,true])]).
word_senses(chase,v(chase),[sense(92084,93,10,motion,[somebody,something],[92080,91235],[chase_after,dog,give_chase,go_after,pursue,tag,tail,track,trail,travel],[catch,dog,follow,give,intent,tag,tail,track,trail]),sense(94714,4,0,social,[somebody],[],[act,chase_after,woo],[court,romantically,sexually,someone,woo]),sense(89984,1,0,contact,[something],[89831,89850],[cut,separate],[groove]),sense(88390,2,0,contact,[something],[89831,89850],[chamfer,cut,furrow,separate],[chamfer,column,furrow])]).
word_senses(cut,v(cut),[sense(89831,65,58,contact,[something],[89850,91297],[move,separate],[disunite,separate]),sense(84207,22,18,change,[something],[],[bring_down,change,cut_back,cut_down,decrease,reduce,trim,trim_back,trim_down],[bring,reduction,trim]),sense(92244,4,3,motion,[nothing],[91588,91223],[curve,move,sheer,slew,slue,swerve,trend,turn,veer],[abruptly,curve,sharply,sheer,slew,slue,swerve,trend,veer]),sense(90145,2,2,contact,[nothing],[],[],[]),sense(94182,1,1,social,[somebody],[],[free],[discharge,free,group]),sense(90851,1,1,creation,[something],[],[make],[digging,probe]),sense(90405,1,1,creation,[something],[],[create,design,tailor],[certain,design,fashion,style,tailor]),sense(89133,1,1,contact,[something],[89060,87991],[hit,touch],[ball,hit,opposite,spin]),sense(87248,1,1,communication,[something],[],[communicate,issue,make_out,write,write_out],[issue,write]),sense(83068,1,1,change,[something],[],[change,edit,edit_out],[alter,assemble,component,edit]),sense(95078,1,0,stative,[something],[],[fail,miss,skip],[attend,fail,intentionally,miss,skip]),sense(94961,1,0,social,[something],[],[act,cope,hack],[able,cope,hack,manage,successfully]),sense(92759,1,0,perception,[something],[92757,95050],[be,look],[appear,appearance,give,impression,look]),sense(92608,1,0,motion,[nothing],[91223],[move],[fist,move]),sense(91631,1,0,motion,[nothing],[92332,91235],[pass,travel],[directly,haste,often]),sense(91630,1,0,motion,[somebody,something],[91629,92332],[pass,transit],[across,transit]),sense(91339,1,0,motion,[nothing],[84830],[switch],[abrupt,image,shift,sound]),sense(91338,1,0,motion,[something],[91335],[stop],[filming]),sense(90862,1,0,creation,[something],[],[record],[recording]),sense(90861,1,0,creation,[something],[],[record],[medium,performance]),sense(90860,1,0,creation,[something],[],[burn,produce],[burn,data,duplicate,produce]),sense(90850,1,0,creation,[something],[],[make],[incise,shape]),sense(90648,1,0,creation,[something],[],[perform],[carry,execute,perform]),sense(90147,1,0,contact,[nothing],[89695],[function],[function]),sense(90146,1,0,contact,[nothing],[95050],[be],[allow]),sense(89843,1,0,contact,[nothing,something],[89160,88018],[manipulate,shuffle],[cards,deck,difficult,divide,parts,random,ruffle,selection,shuffle]),sense(89613,1,0,contact,[something],[89611,89614],[engage,switch_off,throw,turn_off,turn_out],[cause,disengage,flip,operate,throw]),sense(88625,1,0,contact,[something],[88623,88949],[gather,reap],[harvest,reap]),sense(88621,1,0,contact,[something],[88274,89831],[fell],[drop,fell,hew,saw]),sense(88096,1,0,contact,[nothing],[88099,92158],[enter,penetrate],[injuriously,perforate]),sense(87217,1,0,communication,[somebody,something,clause],[],[disregard,ignore,interact,snub,treat],[acknowledge,disregard,handle,ignore,refuse,snub,treat]),sense(84888,1,0,change,[something],[],[change,shorten],[edge,end,severing]),sense(84418,1,0,change,[something],[],[destroy,extinguish,prune,rationalise,rationalize],[eliminate,extinguish,prune,rationalise,rationalize,things,unnecessary,unwanted,weed]),sense(84293,1,0,change,[something],[],[change_integrity,dissolve],[breaking,dissolve,fat,resolve]),sense(84210,1,0,change,[nothing],[],[change,decrease],[effect,reducing]),sense(83527,1,0,change,[something],[85916],[break,cut_off,interrupt],[cease,disrupt,interrupt]),sense(83274,1,0,change,[something],[],[abbreviate,abridge,change,contract,decrease,foreshorten,reduce,shorten],[abbreviate,abridge,contract,elements,essential,foreshorten,retain,scope]),sense(83189,1,0,change,[nothing,something],[],[change,dilute,reduce,thin,thin_out,weaken],[dilute,flavor,mixture,solution,strength,thin,weaken]),sense(82655,1,0,body,[something],[82580,82662],[change,grow],[develop]),sense(82588,1,0,body,[nothing],[83214,83315],[develop,grow],[]),sense(82420,1,0,body,[somebody,something],[82418,82422],[emasculate,geld,sterilize],[animal,castrate,emasculate,geld,horse,male,testicle])]).
word_senses(dance,v(dance),[sense(91516,50,17,motion,[nothing],[91223,91699],[move],[graceful,rhythmical]),sense(90627,42,14,creation,[nothing,something],[],[move,trip_the_light_fantastic,trip_the_light_fantastic_toe],[accompaniment,fantastic,light,musical,pattern,perform,toe,trip,usually]),sense(92593,7,2,motion,[nothing],[91223],[move],[leap,sideways,skip])]).
word_senses(fail,v(fail),[sense(94687,60,66,social,[clause],[],[neglect],[leave,neglect,something,undo]),sense(94683,30,33,social,[nothing],[],[go_wrong,miscarry],[miscarry,unsuccessful,wrong]),sense(91065,5,5,emotion,[somebody],[],[betray,disappoint,thwart],[abandon,betray,disappoint,forsake,let,undependable]),sense(84236,3,3,change,[nothing],[],[break,break_down,change,conk_out,die,give_out,give_way,go,go_bad],[bad,break,change,conk,die,functioning,operate,stop]),sense(95023,1,1,social,[clause],[],[],[unable]),sense(94665,1,0,social,[somebody],[],[evaluate,think],[evaluate,judge,judgment,pass,unacceptable]),sense(94664,1,0,social,[nothing,something],[],[bomb,flunk,flush_it],[bomb,flunk,flush,grade,passing]),sense(94659,1,0,social,[nothing,something],[],[],[expect,fall,short]),sense(93664,1,0,possession,[nothing],[],[],[bankrupt,become,close,financially,insolvent]),sense(84883,1,0,change,[nothing],[],[give_out,run_out],[insufficient,run]),sense(82911,1,0,change,[nothing],[],[change_state,worsen],[decline,worse,worsen])]).
word_senses(play,v(play),[sense(87291,28,70,competition,[nothing,something],[],[compete],[compete,participate,vie]),sense(93948,15,37,social,[something],[],[act],[effect,specify]),sense(90701,12,29,creation,[nothing],[],[perform,'re-create'],[]),sense(90676,11,27,creation,[nothing,somebody,something],[],[act,make,'re-create',represent],[part,represent,role]),sense(94166,9,23,social,[nothing],[],[act],[amuse,characteristic,child]),sense(90699,6,14,creation,[something],[],[make,'re-create',spiel],[melody,replay,spiel]),sense(90708,3,8,creation,[something],[],[sound],[music,musical]),sense(82171,2,6,body,[somebody],[82156],[act,act_as],[quality,state]),sense(91573,2,5,motion,[nothing],[91235],[travel],[irregularly,lightly,quickly,seem,travel]),sense(87642,2,5,competition,[something],[87291],[gamble],[money]),sense(94165,2,4,social,[nothing],[],[recreate],[diversion,occupy,recreate,recreational]),sense(90686,2,4,creation,[somebody,something,clause],[],[dissemble,simulate],[assume,framework,simulate,somebody]),sense(90667,1,3,creation,[nothing,something],[],[sound],[]),sense(90664,1,2,creation,[something],[],[perform,'re-create'],[location]),sense(87709,1,2,competition,[something],[],[deploy,position],[card,deploy,during,piece,put,strategically]),sense(82170,1,2,body,[something],[82156],[act,toy],[]),sense(95013,1,1,social,[nothing,something],[],[act],[]),sense(90666,1,1,creation,[something],[],[run],[audio,run,video]),sense(89998,1,1,contact,[nothing],[88018,88012],[diddle,fiddle,handle,manipulate,toy],[diddle,fiddle,imagination,manipulate,manually]),sense(87772,1,1,consumption,[nothing],[87770,87754],[exploit,use],[advantage,exploit]),sense(85602,1,1,cognition,[nothing],[],[consider,dally,think_about,trifle],[consider,trifle]),sense(95613,1,0,stative,[nothing],[],[],[accept,interpret,receive]),sense(94249,1,0,social,[nothing],[],[act,dally,flirt,toy],[carelessly,flirt,indifferently]),sense(91574,1,0,motion,[something],[91297],[move],[bound,displace,freely,operate,space,within]),sense(90677,1,0,creation,[nothing],[],[act,perform,playact,'re-create',roleplay],[roleplay,stage,theater]),sense(90665,1,0,creation,[nothing],[],[],[present,public,viewing]),sense(90239,1,0,creation,[something],[],[bring,make,make_for,work,wreak],[bring,consequence,happen,occur,wreak]),sense(88931,1,0,contact,[nothing,something],[88930,88939],[discharge,spread],[continuous,direct,discharge,stream]),sense(87742,1,0,competition,[something],[87741],[bet,gamble],[]),sense(87741,1,0,competition,[nothing,something],[87291],[bet,gamble,wager],[issue,stake]),sense(87330,1,0,competition,[something],[],[hit,propel],[hit,manner,particular,shoot]),sense(87327,1,0,competition,[something],[],[use],[]),sense(87326,1,0,competition,[somebody],[],[use],[employ,position]),sense(87325,1,0,competition,[somebody],[],[encounter,meet,take_on],[against,battle,contend,encounter,meet,opponent]),sense(82488,1,0,body,[something],[82486,82485],[exhaust,tire],[allow,exhaust,line,pull,wash])]).
word_senses(purchase,v(purchase),[sense(93125,100,34,possession,[nothing,something],[93140],[buy,get],[])]).
word_senses(sell,v(sell),[sense(93290,74,73,possession,[somebody,something],[],[exchange,transfer],[change,equivalent,exchange,money]),sense(95641,15,12,stative,[nothing],[],[be],[certain,sell]),sense(85867,5,5,communication,[somebody,something],[],[induce,persuade],[accept,persuade,somebody,something]),sense(93300,4,4,possession,[nothing,something],[],[deal,interact,trade,transact],[business,deal,livelihood,offer,trade,transact]),sense(93256,2,2,possession,[somebody,something],[],[give,surrender],[cede,give,reward,surrender]),sense(95753,1,0,stative,[nothing],[],[be],[acceptance,approve,gain]),sense(95752,1,0,stative,[something],[],[be],[responsible]),sense(94725,1,0,social,[somebody,something],[],[betray,deceive,victimize],[betray,deceive,enemy,lead,treachery])]).
