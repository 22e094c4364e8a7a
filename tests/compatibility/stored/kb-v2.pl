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

kb_export(n,2).

sentence(n1,"The vendor refused to ship.").
lft(n1,basic,[n(vendor,x1),v(refuse,x2),v(ship,x3)]).
lft(n1,semrels,[n(vendor,x1),v(refuse,x2),sr(agent,x2,x1),v(ship,x3),sr(theme,x2,x3),sr(theme,x3,x1)]).
lft(n1,full,[n(vendor,x1),v(refuse,x2),sr(agent,x2,x1),v(ship,x3),sr(theme,x2,x3),sr(theme,x3,x1)]).
words(n1,[w('The',the,'-'),w(vendor,vendor,x1),w(refused,refuse,x2),w(to,to,'-'),w(ship,ship,x3),w('.','.','-')]).
frame(n1,1,refuse,[arg0([the,vendor]),arg1([to,ship])]).
frame(n1,2,ship,[arg1([the,vendor])]).
qualifiers(n1,[structure([group([x1,x2,embed(x2,cue(refuse,11,18),frame(active,to),x3,[x3])])]),predicate(x2,past,cue(refused,11,18)),predicate(x3,past,cue(refused,11,18)),animate(x1),definite(x1,[]),subject(x1),intransitive(x3),weight(x1,0.99),weight(x2,0.98),weight(x3,0.92)]).
spans(n1,[at(x1,4,10),at(x2,11,18),at(x3,22,26)]).
vocabulary(n1,[n(vendor),v(refuse),v(ship)]).

sentence(n2,"The vendor shipped.").
lft(n2,basic,[n(vendor,x1),v(ship,x2)]).
lft(n2,semrels,[n(vendor,x1),v(ship,x2),sr(theme,x2,x1)]).
lft(n2,full,[n(vendor,x1),v(ship,x2),sr(theme,x2,x1)]).
words(n2,[w('The',the,'-'),w(vendor,vendor,x1),w(shipped,ship,x2),w('.','.','-')]).
frame(n2,1,ship,[arg1([the,vendor])]).
qualifiers(n2,[structure([group([x1,x2])]),predicate(x2,past,cue(shipped,11,18)),animate(x1),definite(x1,[]),subject(x1),intransitive(x2),weight(x1,0.99),weight(x2,0.92)]).
spans(n2,[at(x1,4,10),at(x2,11,18)]).
vocabulary(n2,[n(vendor),v(ship)]).

sentence(n3,"Every bird sings.").
lft(n3,basic,[n(bird,x1),ne(animal,x1),v(sing,x2)]).
lft(n3,semrels,[n(bird,x1),ne(animal,x1),v(sing,x2),sr(agent,x2,x1)]).
lft(n3,full,[n(bird,x1),ne(animal,x1),v(sing,x2),sr(agent,x2,x1)]).
words(n3,[w('Every',every,'-'),w(bird,bird,x1),w(sings,sing,x2),w('.','.','-')]).
frame(n3,1,sing,[arg0([every,bird])]).
qualifiers(n3,[determiner(x1,cue(every,0,5)),structure([group([det(cue(every,0,5),cue(and,6,10),[[x1,[x1]]],none),x2])]),predicate(x2,present,cue(sings,11,16)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),weight(x1,0.96),weight(x2,0.97)]).
spans(n3,[at(x1,6,10),at(x2,11,16)]).
vocabulary(n3,[n(bird),v(sing)]).

sentence(n4,"Every sparrow sings.").
lft(n4,basic,[n(sparrow,x1),ne(animal,x1),v(sing,x2)]).
lft(n4,semrels,[n(sparrow,x1),ne(animal,x1),v(sing,x2),sr(agent,x2,x1)]).
lft(n4,full,[n(sparrow,x1),ne(animal,x1),v(sing,x2),sr(agent,x2,x1)]).
words(n4,[w('Every',every,'-'),w(sparrow,sparrow,x1),w(sings,sing,x2),w('.','.','-')]).
frame(n4,1,sing,[arg0([every,sparrow])]).
qualifiers(n4,[determiner(x1,cue(every,0,5)),structure([group([det(cue(every,0,5),cue(and,6,13),[[x1,[x1]]],none),x2])]),predicate(x2,present,cue(sings,14,19)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),weight(x1,1.0),weight(x2,0.97)]).
spans(n4,[at(x1,6,13),at(x2,14,19)]).
vocabulary(n4,[n(sparrow),v(sing)]).

sentence(n5,"Lena bought a kayak. She painted it.").
lft(n5,basic,[n(lena,x1),ne(person,x1),v(buy,x2),n(kayak,x3),ne(vehicle,x3),v(paint,x5)]).
lft(n5,semrels,[n(lena,x1),ne(person,x1),v(buy,x2),sr(agent,x2,x1),n(kayak,x3),ne(vehicle,x3),sr(theme,x2,x3),o(she,x4),v(paint,x5),sr(agent,x5,x4),o(it,x6),sr(theme,x5,x6)]).
lft(n5,full,[n(lena,x1),ne(person,x1),v(buy,x2),sr(agent,x2,x1),n(kayak,x3),ne(vehicle,x3),sr(theme,x2,x3),o(she,x4),v(paint,x5),sr(agent,x5,x4),o(it,x6),sr(theme,x5,x6)]).
words(n5,[w('Lena',lena,x1),w(bought,buy,x2),w(a,a,'-'),w(kayak,kayak,x3),w('.','.','-'),w('She',she,x4),w(painted,paint,x5),w(it,it,x6),w('.','.','-')]).
frame(n5,1,buy,[arg0([lena]),arg1([a,kayak])]).
frame(n5,2,paint,[arg0([she]),arg1([it])]).
qualifiers(n5,[structure([group([x1,x2,x3]),group([x4,x5,x6])]),name(x1,cue("Lena",0,4)),predicate(x2,past,cue(bought,5,11)),predicate(x5,past,cue(painted,25,32)),animate(x1),definite(x1,[]),subject(x1),indefinite(x3,marked),pronoun(x4),animate(x4),definite(x4,[]),subject(x4),pronoun(x6),definite(x6,[]),refers(x4,x1),refers(x6,x3),weight(x2,0.83),weight(x3,1.0),weight(x4,0.35),weight(x5,0.97),weight(x6,0.1)]).
spans(n5,[at(x1,0,4),at(x2,5,11),at(x3,14,19),at(x4,21,24),at(x5,25,32),at(x6,33,35)]).
vocabulary(n5,[n(lena),v(buy),n(kayak),o(she),v(paint),o(it)]).

sentence(n6,"Lena painted the kayak.").
lft(n6,basic,[n(lena,x1),ne(person,x1),v(paint,x2),n(kayak,x3),ne(vehicle,x3)]).
lft(n6,semrels,[n(lena,x1),ne(person,x1),v(paint,x2),sr(agent,x2,x1),n(kayak,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
lft(n6,full,[n(lena,x1),ne(person,x1),v(paint,x2),sr(agent,x2,x1),n(kayak,x3),ne(vehicle,x3),sr(theme,x2,x3)]).
words(n6,[w('Lena',lena,x1),w(painted,paint,x2),w(the,the,'-'),w(kayak,kayak,x3),w('.','.','-')]).
frame(n6,1,paint,[arg0([lena]),arg1([the,kayak])]).
qualifiers(n6,[structure([group([x1,x2,x3])]),name(x1,cue("Lena",0,4)),predicate(x2,past,cue(painted,5,12)),animate(x1),definite(x1,[]),subject(x1),definite(x3,[]),weight(x2,0.97),weight(x3,1.0)]).
spans(n6,[at(x1,0,4),at(x2,5,12),at(x3,17,22)]).
vocabulary(n6,[n(lena),v(paint),n(kayak)]).

sentence(n7,"The order has shipped.").
lft(n7,basic,[n(order,x1),v(ship,x2)]).
lft(n7,semrels,[n(order,x1),v(ship,x2),sr(theme,x2,x1)]).
lft(n7,full,[n(order,x1),v(ship,x2),sr(theme,x2,x1)]).
words(n7,[w('The',the,'-'),w(order,order,x1),w(has,have,'-'),w(shipped,ship,x2),w('.','.','-')]).
frame(n7,1,ship,[arg1([the,order])]).
qualifiers(n7,[structure([group([x1,x2])]),predicate(x2,past,cue(has,10,13)),definite(x1,[]),subject(x1),intransitive(x2),weight(x1,0.76),weight(x2,0.92)]).
spans(n7,[at(x1,4,9),at(x2,14,21)]).
vocabulary(n7,[n(order),v(ship)]).

sentence(n8,"The order will ship.").
lft(n8,basic,[n(order,x1),v(ship,x2)]).
lft(n8,semrels,[n(order,x1),v(ship,x2),sr(theme,x2,x1)]).
lft(n8,full,[n(order,x1),v(ship,x2),sr(theme,x2,x1)]).
words(n8,[w('The',the,'-'),w(order,order,x1),w(will,will,'-'),w(ship,ship,x2),w('.','.','-')]).
frame(n8,1,ship,[arg1([the,order])]).
qualifiers(n8,[structure([group([x1,x2])]),predicate(x2,future,cue(will,10,14)),definite(x1,[]),subject(x1),intransitive(x2),weight(x1,0.76),weight(x2,0.92)]).
spans(n8,[at(x1,4,9),at(x2,15,19)]).
vocabulary(n8,[n(order),v(ship)]).

sentence(n9,"If an animal enters, the alarm rings.").
lft(n9,basic,[n(animal,x1),v(enter,x2),n(alarm,x3),v(ring,x4)]).
lft(n9,semrels,[n(animal,x1),v(enter,x2),sr(agent,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
lft(n9,full,[n(animal,x1),v(enter,x2),sr(agent,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
words(n9,[w('If',if,'-'),w(an,an,'-'),w(animal,animal,x1),w(enters,enter,x2),w(',',',','-'),w(the,the,'-'),w(alarm,alarm,x3),w(rings,ring,x4),w('.','.','-')]).
frame(n9,1,enter,[arg0([an,animal])]).
frame(n9,2,ring,[arg0([the,alarm]),argm([an,animal])]).
qualifiers(n9,[preposition(x2,cue(if,0,2)),linked(x2),structure([group([link(cue(if,0,2),[x1,x2]),x3,x4])]),predicate(x2,present,cue(enters,13,19)),predicate(x4,present,cue(rings,31,36)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),subject(x3),intransitive(x4),weight(x1,0.94),weight(x2,0.94),weight(x3,0.98),weight(x4,0.94)]).
spans(n9,[at(x1,6,12),at(x2,13,19),at(x3,25,30),at(x4,31,36)]).
vocabulary(n9,[n(animal),v(enter),n(alarm),v(ring)]).
doubt(n9,"doubtful parse: \"rings\" is read as a verb").

sentence(n10,"If a cat enters, the alarm rings.").
lft(n10,basic,[n(cat,x1),v(enter,x2),n(alarm,x3),v(ring,x4)]).
lft(n10,semrels,[n(cat,x1),v(enter,x2),sr(agent,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
lft(n10,full,[n(cat,x1),v(enter,x2),sr(agent,x2,x1),n(alarm,x3),v(ring,x4),sr(agent,x4,x3),sr(association,x4,x2)]).
words(n10,[w('If',if,'-'),w(a,a,'-'),w(cat,cat,x1),w(enters,enter,x2),w(',',',','-'),w(the,the,'-'),w(alarm,alarm,x3),w(rings,ring,x4),w('.','.','-')]).
frame(n10,1,enter,[arg0([a,cat])]).
frame(n10,2,ring,[arg0([the,alarm]),argm([a,cat])]).
qualifiers(n10,[preposition(x2,cue(if,0,2)),linked(x2),structure([group([link(cue(if,0,2),[x1,x2]),x3,x4])]),predicate(x2,present,cue(enters,9,15)),predicate(x4,present,cue(rings,27,32)),animate(x1),indefinite(x1,marked),subject(x1),intransitive(x2),definite(x3,[]),subject(x3),intransitive(x4),weight(x1,0.94),weight(x2,0.94),weight(x3,0.98),weight(x4,0.94)]).
spans(n10,[at(x1,5,8),at(x2,9,15),at(x3,21,26),at(x4,27,32)]).
vocabulary(n10,[n(cat),v(enter),n(alarm),v(ring)]).
doubt(n10,"doubtful parse: \"rings\" is read as a verb").

sentence(n11,"The firm sent a draft contract.").
lft(n11,basic,[n(firm,x1),ne(company,x1),v(send,x2),n(draft,x3),n(contract,x4)]).
lft(n11,semrels,[n(firm,x1),ne(company,x1),v(send,x2),sr(agent,x2,x1),n(draft,x3),n(contract,x4),sr(association,x4,x3),sr(theme,x2,x4)]).
lft(n11,full,[n(firm,x1),ne(company,x1),v(send,x2),sr(agent,x2,x1),n(draft,x3),n(contract,x4),sr(association,x4,x3),sr(theme,x2,x4)]).
words(n11,[w('The',the,'-'),w(firm,firm,x1),w(sent,send,x2),w(a,a,'-'),w(draft,draft,x3),w(contract,contract,x4),w('.','.','-')]).
frame(n11,1,send,[arg0([the,firm]),arg1([a,draft,contract])]).
qualifiers(n11,[structure([group([x1,x2,x4,x3])]),predicate(x2,past,cue(sent,9,13)),animate(x1),definite(x1,[]),subject(x1),compound(x3),description(x4,[x3]),indefinite(x4,marked),weight(x1,0.94),weight(x2,0.89),weight(x3,0.96),weight(x4,0.92)]).
spans(n11,[at(x1,4,8),at(x2,9,13),at(x3,16,21),at(x4,22,30)]).
vocabulary(n11,[n(firm),v(send),n(draft),n(contract)]).

sentence(n12,"The firm sent a contract.").
lft(n12,basic,[n(firm,x1),ne(company,x1),v(send,x2),n(contract,x3)]).
lft(n12,semrels,[n(firm,x1),ne(company,x1),v(send,x2),sr(agent,x2,x1),n(contract,x3),sr(theme,x2,x3)]).
lft(n12,full,[n(firm,x1),ne(company,x1),v(send,x2),sr(agent,x2,x1),n(contract,x3),sr(theme,x2,x3)]).
words(n12,[w('The',the,'-'),w(firm,firm,x1),w(sent,send,x2),w(a,a,'-'),w(contract,contract,x3),w('.','.','-')]).
frame(n12,1,send,[arg0([the,firm]),arg1([a,contract])]).
qualifiers(n12,[structure([group([x1,x2,x3])]),predicate(x2,past,cue(sent,9,13)),animate(x1),definite(x1,[]),subject(x1),indefinite(x3,marked),weight(x1,0.94),weight(x2,0.89),weight(x3,0.92)]).
spans(n12,[at(x1,4,8),at(x2,9,13),at(x3,16,24)]).
vocabulary(n12,[n(firm),v(send),n(contract)]).

% Pairs, with their gold scores
pair(n1,n2,none).
pair(n3,n4,none).
pair(n5,n6,none).
pair(n7,n8,none).
pair(n9,n10,none).
pair(n11,n12,none).

% Lexical chains between the words above
chain(n,bird,sparrow,[hyponym,hyponym]).
chain(n,sparrow,bird,[hypernym,hypernym]).
chain(v,enter,ship,[hyponym,hyponym]).
chain(v,ship,send,[synonym]).

% What each word is a kind of, for proves/2
broader(n,alarm,[dismay,consternation,fear,fearfulness,fright,emotion,feeling,state,attribute,abstraction,abstract_entity,entity]).
broader(n,animal,[animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,bird,[vertebrate,craniate,chordate,animal,animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,cat,[true_cat,feline,felid,carnivore,placental,placental_mammal,eutherian,eutherian_mammal,mammal,mammalian,vertebrate,craniate,chordate,animal,animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,contract,[written_agreement,agreement,understanding,legal_document,legal_instrument,official_document,instrument,statement,document,written_document,papers,message,content,subject_matter,substance,writing,written_material,piece_of_writing,communication,written_communication,written_language,black_and_white,abstraction,abstract_entity,entity]).
broader(n,draft,[bill_of_exchange,order_of_payment,negotiable_instrument,legal_document,legal_instrument,official_document,instrument,document,written_document,papers,writing,written_material,piece_of_writing,written_communication,written_language,black_and_white,communication,abstraction,abstract_entity,entity]).
broader(n,firm,[house,business_firm,business,concern,business_concern,business_organization,business_organisation,enterprise,organization,organisation,social_group,group,grouping,abstraction,abstract_entity,entity]).
broader(n,kayak,[canoe,small_boat,boat,vessel,watercraft,craft,vehicle,conveyance,transport,instrumentality,instrumentation,artifact,artefact,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,lena,[lena_river,river,stream,watercourse,body_of_water,water,thing,physical_entity,entity]).
broader(n,order,[command,bid,bidding,dictation,speech_act,act,deed,human_action,human_activity,event,psychological_feature,abstraction,abstract_entity,entity]).
broader(n,sparrow,[true_sparrow,passerine,passeriform_bird,bird,vertebrate,craniate,chordate,animal,animate_being,beast,brute,creature,fauna,organism,being,living_thing,animate_thing,whole,unit,object,physical_object,physical_entity,entity]).
broader(n,vendor,[seller,marketer,vender,trafficker,merchant,merchandiser,businessperson,bourgeois,capitalist,person,individual,someone,somebody,mortal,soul,organism,being,causal_agent,cause,causal_agency,living_thing,animate_thing,physical_entity,whole,unit,entity,object,physical_object]).
broader(v,buy,[purchase,get,acquire]).
broader(v,enter,[come_in,get_into,get_in,go_into,go_in,move_into]).
broader(v,paint,[create,act,move]).
broader(v,refuse,[decline,react,respond,act,move]).
broader(v,ring,[peal,sound,go,cause_to_be_perceived]).
broader(v,send,[direct,move,displace]).
broader(v,ship,[transport,send,move,displace]).
broader(v,sing,[interpret,render,talk,speak,utter,mouth,verbalize,verbalise,perform,execute,do,communicate,intercommunicate,interact,act,move]).

% Axioms for the graded proof
linked_export(n).
word_axiom(animal,bird,axiom(n(animal),n(bird),link(wider,hypernym,0.54))).
word_axiom(animal,cat,axiom(n(animal),n(cat),link(wider,hypernym,0.33))).
word_axiom(animal,sparrow,axiom(n(animal),n(sparrow),link(wider,hypernym,0.42))).
word_axiom(bird,cat,axiom(n(bird),n(cat),link(similar,vector,0.29))).
word_axiom(bird,kayak,axiom(n(bird),n(kayak),link(similar,vector,0.27))).
word_axiom(bird,sparrow,axiom(n(bird),n(sparrow),link(wider,hypernym,0.62))).
word_axiom(contract,draft,axiom(n(contract),n(draft),link(similar,vector,0.22))).
word_axiom(contract,firm,axiom(n(contract),n(firm),link(similar,vector,0.28))).
word_axiom(contract,order,axiom(n(contract),n(order),link(similar,vector,0.23))).
word_axiom(contract,vendor,axiom(n(contract),n(vendor),link(similar,vector,0.22))).
word_axiom(draft,enter,axiom(n(draft),v(enter),link(similar,vector,0.21))).
word_axiom(firm,vendor,axiom(n(firm),n(vendor),link(similar,vector,0.2))).
word_axiom(kayak,lena,axiom(n(kayak),n(lena),link(similar,vector,0.21))).
word_axiom(kayak,ship,axiom(n(kayak),v(ship),link(similar,vector,0.27))).
word_axiom(order,send,axiom(n(order),v(send),link(similar,vector,0.35))).
word_axiom(vendor,buy,axiom(n(vendor),v(buy),link(similar,vector,0.28))).
word_axiom(vendor,ship,axiom(n(vendor),v(ship),link(similar,vector,0.23))).
word_axiom(buy,enter,axiom(v(buy),v(enter),link(similar,vector,0.28))).
word_axiom(buy,send,axiom(v(buy),v(send),link(similar,vector,0.25))).
word_axiom(enter,send,axiom(v(enter),v(send),link(similar,vector,0.28))).
word_axiom(send,ship,axiom(v(send),v(ship),link(similar,synonym,0.81))).

% Glossary and rules
kb_knowledge(signature(modifier(draft,privative),'words.pl',1)).
